//! Ctrl-C. It sets a flag that the engines watch, so that a command can still write its output and its report.

use std::cell::Cell;
use std::io::{self, BufRead, Read};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::output::complain;
use crate::workspace::Status;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

static HAS_NOTHING_TO_SAVE: AtomicBool = AtomicBool::new(false);

/// `timeout` sends its signal twice at once, which is not a user who insists.
const GRACE: Duration = Duration::from_millis(500);

/// From now on Ctrl-C sets the flag, which starts clear. Pressed again later, it ends the process.
pub fn catch() -> &'static AtomicBool {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let mut first = Instant::now();
        // Without a handler Ctrl-C still ends the process, only with no report.
        _ = ctrlc::set_handler(move || {
            if HAS_NOTHING_TO_SAVE.load(Ordering::Relaxed) {
                complain("error: interrupted");
                std::process::exit(Status::Interrupted.code().into());
            } else if !IS_INTERRUPTED.swap(true, Ordering::Relaxed) {
                first = Instant::now();
            } else if first.elapsed() > GRACE {
                std::process::exit(Status::Interrupted.code().into());
            }
        });
    });
    IS_INTERRUPTED.store(false, Ordering::Relaxed);
    &IS_INTERRUPTED
}

/// While a command has no output or report to save, Ctrl-C ends it at once. Compiling a huge definition does not
/// watch the flag.
pub fn set_nothing_to_save(has_nothing: bool) {
    HAS_NOTHING_TO_SAVE.store(has_nothing, Ordering::Relaxed);
}

pub fn has_happened() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Interrupts as Ctrl-C does, and gives the error with which a read then ends.
#[cfg(unix)]
pub fn raise() -> io::Error {
    IS_INTERRUPTED.store(true, Ordering::Relaxed);
    io::Error::other("interrupted")
}

/// Reads standard input, failing if Ctrl-C comes first.
pub fn read_input(buffer: &mut [u8]) -> io::Result<usize> {
    super::progress::clear();
    if let Some(has_more) = SHARED_INPUT.get() {
        return read_within_line(buffer, has_more);
    }
    #[cfg(unix)]
    await_input(&io::stdin(), Duration::MAX)?;
    io::stdin().read(buffer)
}

thread_local! {
    /// Present if the prompt and its programs share standard input. True if std's buffer of it is not empty.
    static SHARED_INPUT: Cell<Option<bool>> = const { Cell::new(None) };
}

/// From now on no read goes past the end of a line, so that each reader leaves the next line for the next.
pub fn share_input() {
    SHARED_INPUT.set(Some(false));
}

fn read_within_line(buffer: &mut [u8], has_more: bool) -> io::Result<usize> {
    if !has_more {
        #[cfg(unix)]
        await_input(&io::stdin(), Duration::MAX)?;
    }
    let mut input = io::stdin().lock();
    let ready = input.fill_buf()?;
    let count = ready.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default().read(buffer)?;
    SHARED_INPUT.set(Some(count < ready.len()));
    input.consume(count);
    Ok(count)
}

/// Whether there is something to read within `patience`.
#[cfg(unix)]
pub fn await_input(source: &impl std::os::fd::AsFd, patience: Duration) -> io::Result<bool> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    const GLANCE: Duration = Duration::from_millis(20);
    let start = Instant::now();
    while !has_happened() {
        let left = patience.saturating_sub(start.elapsed());
        let limit = Timespec::try_from(left.min(GLANCE)).ok();
        match poll(&mut [PollFd::new(source, PollFlags::IN)], limit.as_ref()) {
            Ok(0) if left <= GLANCE => return Ok(false),
            Ok(0) | Err(rustix::io::Errno::INTR) => {}
            ready => return Ok(ready? > 0),
        }
    }
    Err(raise())
}
