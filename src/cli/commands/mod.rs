//! One file a command: its arguments, and what it does.

pub mod check;
pub mod compare;
pub mod completions;
pub mod count;
pub mod explain;
pub mod graph;
mod over;
mod pages;
pub mod profile;
pub mod run;
pub mod trace;
