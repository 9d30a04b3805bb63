//! What both engines are given and give back: the settings of a run, and its outcome.

mod outcome;
mod settings;
mod strategy;

pub use outcome::{Call, Ending, Failure, Outcome};
pub(crate) use outcome::{MOST_CALLS_LISTED, MOST_NESTED_EXCEPTIONS};
pub(crate) use settings::stress_gap;
pub use settings::{Limit, Limits, Settings};
pub use strategy::Strategy;
