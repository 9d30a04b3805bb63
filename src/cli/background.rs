//! The threads that let Ctrl-C break in on work which never looks at the interrupt flag.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::interrupt;
use crate::workspace::Background;

const GLANCE: Duration = Duration::from_millis(20);

#[derive(Debug)]
pub struct Threads;

impl Background for Threads {
    fn run(&self, work: Box<dyn FnOnce() + Send>) -> bool {
        run_unless(work, interrupt::has_happened)
    }

    fn watch(&self, alarm: &(dyn Fn() + Sync), work: &mut dyn FnMut()) {
        std::thread::scope(|scope| {
            let (_working, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                    interrupt::has_happened().then(alarm);
                }
            });
            work();
        });
    }
}

/// Runs `work` on another thread. False if it has been abandoned.
pub fn run_unless(work: Box<dyn FnOnce() + Send>, is_stopped: impl Fn() -> bool) -> bool {
    // The channel closes when the thread ends, or if it cannot start.
    let (working, ended) = mpsc::channel::<()>();
    _ = std::thread::Builder::new().spawn(move || {
        work();
        drop(working);
    });
    while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
        if is_stopped() {
            return false;
        }
    }
    true
}
