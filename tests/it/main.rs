//! Tests that use the `needful` command as its users do.

#![allow(clippy::unwrap_used, dead_code)]

mod common;
mod help;
mod library_space;
mod programs;
mod repl;
#[cfg(unix)]
mod repl_terminal;
mod session;
