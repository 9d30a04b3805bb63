//! Arithmetic on huge integers, which may take minutes and cannot be stopped from within.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use dashu_int::IBig;

use super::{Engine, Fallible, Fault};

/// Below this size, any operation ends within some tens of milliseconds.
const LENGTHY_BITS: usize = 1 << 20;
const PATIENCE: Duration = Duration::from_millis(10);

/// Applies `operation` to numbers of about `bits` bits. If that will take long and the engine can be interrupted, it
/// is done on a thread of its own, which an interrupt abandons.
#[inline]
pub(super) fn interruptibly<E: Engine, T: Send + 'static>(
    engine: &E,
    bits: usize,
    operands: [E::Value; 2],
    operation: impl FnOnce(&IBig, &IBig) -> T + Send + 'static,
) -> Fallible<E, T> {
    let [a, b] = operands.map(|operand| engine.integer(operand));
    let Some(interrupt) = engine.interrupt().filter(|_| bits >= LENGTHY_BITS) else { return Ok(operation(&a, &b)) };
    let (a, b) = (a.into_owned(), b.into_owned());
    let (sender, receiver) = mpsc::channel();
    let worker = std::thread::Builder::new().spawn(move || sender.send(operation(&a, &b)).is_ok());
    while worker.is_ok() && !interrupt.load(Ordering::Relaxed) {
        match receiver.recv_timeout(PATIENCE) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Err(Fault::Memory)
}
