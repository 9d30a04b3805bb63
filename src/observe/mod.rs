//! Running a program and reporting on it: outcomes, counts and traces.

mod count;
pub mod explain;
mod outcome;
pub mod readback;
pub mod term;
pub mod trace;

pub use count::{Counter, Counts, Tally, Thunks, count};
pub use outcome::{Call, Ending, Failure, Outcome, run};
