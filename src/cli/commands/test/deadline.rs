//! A limit on a test's time. Steps alone do not bound it, since arithmetic on huge numbers is one step.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use crate::cli::background;
use crate::workspace::Background;

const TICKS_A_SECOND: u64 = 10;

#[derive(Debug, Default)]
pub struct Deadline {
    pub has_passed: AtomicBool,
    ticks_left: AtomicU64,
}

thread_local! {
    static DEADLINE: &'static Deadline = Deadline::start();
}

impl Deadline {
    pub fn of_this_thread() -> &'static Deadline {
        DEADLINE.with(|deadline| *deadline)
    }

    fn start() -> &'static Deadline {
        let deadline: &'static Deadline = Box::leak(Box::default());
        thread::spawn(move || {
            loop {
                thread::sleep(Duration::from_millis(1000 / TICKS_A_SECOND));
                if deadline.ticks_left.fetch_update(Ordering::SeqCst, Ordering::SeqCst, |left| left.checked_sub(1))
                    == Ok(1)
                {
                    deadline.has_passed.store(true, Ordering::SeqCst);
                }
            }
        });
        deadline
    }

    pub fn set(&self, seconds: u64) {
        self.ticks_left.store(seconds.saturating_mul(TICKS_A_SECOND).saturating_add(1), Ordering::SeqCst);
        self.has_passed.store(false, Ordering::SeqCst);
    }
}

impl Background for Deadline {
    fn run(&self, work: Box<dyn FnOnce() + Send>) -> bool {
        background::run_unless(work, || self.has_passed.load(Ordering::SeqCst))
    }

    /// Tests run on the machine, which needs no alarm.
    fn watch(&self, _alarm: &(dyn Fn() + Sync), work: &mut dyn FnMut()) {
        work();
    }
}
