//! One file a command: its arguments, and what they ask of a workspace.

pub mod check;
pub mod compare;
pub mod completions;
pub mod count;
pub mod explain;
pub mod graph;
mod over;
pub mod profile;
pub mod run;
pub mod test;
pub mod trace;
pub mod verify;
