//! Arguments, files and the terminal. Nothing else in the crate touches the operating system.

mod arguments;
mod cgroup;
mod commands;
mod contained;
mod engine;
mod files;
mod host;
mod interrupt;
mod job;
mod memory;
mod output;
mod progress;
mod repl;
mod sink;
mod status;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Command, CommandLine};
use status::{Refusal, Status};

pub fn main() -> ExitCode {
    let command = CommandLine::parse().into_command();
    memory::exit_instead_of_aborting();
    let status = stacker::grow(memory::stack_bytes(), || dispatch(command)).unwrap_or_else(Refusal::report);
    ExitCode::from(status.code())
}

fn dispatch(command: Command) -> Result<Status, Refusal> {
    match command {
        Command::Run(arguments) => commands::run::main(&arguments),
        Command::Trace(arguments) => commands::trace::main(&arguments),
        Command::Count(arguments) => commands::count::main(&arguments),
        Command::Compare(arguments) => commands::compare::main(&arguments),
        Command::Explain(arguments) => commands::explain::main(&arguments),
        Command::Profile(arguments) => commands::profile::main(&arguments),
        Command::Graph(arguments) => commands::graph::main(&arguments),
        Command::Check(arguments) => commands::check::main(&arguments),
        Command::Repl(arguments) => repl::main(&arguments),
        Command::Completions(arguments) => commands::completions::main(&arguments),
    }
}
