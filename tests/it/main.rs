//! Tests that use the `needful` command as its users do.

#![allow(clippy::unwrap_used, dead_code)]

mod common;
mod explain;
mod help;
mod generated;
mod library_space;
mod manual;
mod count;
mod interrupt;
mod library_space;
mod machine;
mod profile;
mod programs;
mod repl;
#[cfg(unix)]
mod repl_terminal;
mod session;
mod traces;
