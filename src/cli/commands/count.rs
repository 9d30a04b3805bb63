//! `needful count`

use clap::Args;

use crate::cli::arguments::{StrategyArgument, Subject};
use crate::cli::console::Invocation;
use crate::cli::output::OutputArguments;
use crate::workspace::{Command, CountDetail};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful count sharing.hs -e 'pow2 10'
  needful count sharing.hs -e 'pow2 10' -s name
  needful count homework.hs --lines

Formats: text, json, csv")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// Put the count of each equation, guard and branch beside the source
    #[arg(long)]
    lines: bool,
    /// List every function and binding, and not only the busiest
    #[arg(long, conflicts_with = "lines")]
    all: bool,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    output: OutputArguments,
}

impl Arguments {
    pub fn invocation(&self) -> Invocation<'_> {
        let detail = match (self.lines, self.all) {
            (true, _) => CountDetail::Lines,
            (_, true) => CountDetail::All,
            _ => CountDetail::Busiest,
        };
        self.subject.invocation(Command::Count(detail), self.strategy.get(), &self.output)
    }
}
