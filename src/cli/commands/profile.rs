//! `needful profile`

use clap::Args;

use crate::cli::arguments::{StrategyArgument, Subject};
use crate::cli::console::Invocation;
use crate::cli::output::OutputArguments;
use crate::workspace::Command;

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful profile -e 'foldl (+) 0 [1 .. 100000]'
  needful profile stack.hs -e 'twoPasses 100000' -o profile.html
  needful profile Main.hs --format diff | git apply
  needful profile wc.hs -o space.svg -- notes.txt

Formats: text, json, csv, svg, html, diff")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    output: OutputArguments,
}

impl Arguments {
    pub fn invocation(&self) -> Invocation<'_> {
        self.subject.invocation(Command::Profile, self.strategy.get(), &self.output)
    }
}
