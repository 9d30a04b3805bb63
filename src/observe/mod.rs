//! Running a program and reporting on it: outcomes, counts and traces.

mod breakdown;
mod count;
pub mod explain;
pub mod graph;
pub mod growth;
pub mod lesson;
mod location;
mod outcome;
mod outline;
pub mod profile;
pub mod readback;
pub mod remedy;
pub mod term;
pub mod trace;

pub use breakdown::{BranchCount, Position, Suspension};
pub use count::{Counter, Counts, Purpose, Tally, Thunks, count, evaluate};
pub use location::Location;
pub use outcome::{conclude, perform, run};
pub use outline::{BranchKind, Excerpt};
pub use profile::{Profile, profile};
