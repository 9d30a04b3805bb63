//! Each built-in operation, written once for every engine.

mod engine;

pub use engine::{Engine, Fault};
