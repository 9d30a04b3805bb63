//! Tests that use the `needful` command as its users do.

#![allow(clippy::unwrap_used, dead_code)]

mod common;
mod library_space;
mod programs;
