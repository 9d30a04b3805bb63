//! `needful run`

use clap::Args;

use crate::cli::arguments::{StrategyArgument, Subject, memory_limit};
use crate::cli::console::Invocation;
use crate::cli::memory;
use crate::cli::output::OutputArguments;
use crate::workspace::{Command, Engine, Pass};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful run primes.hs
  needful run -e 'take 5 (iterate (* 2) 1)'
  needful run wc.hs -- notes.txt

Formats: text, json")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    strategy: StrategyArgument,
    /// What runs the program; by default, whichever suits it
    #[arg(long, value_enum, help_heading = "Evaluation")]
    engine: Option<Engine>,
    /// Collect garbage every few allocations, to test the collector
    #[arg(long, hide = true)]
    collect_always: bool,
    /// Leave out these passes of the optimiser, to place a fault
    #[arg(long, hide = true, value_enum, value_delimiter = ',')]
    without: Vec<Pass>,
    #[command(flatten)]
    output: OutputArguments,
}

impl Arguments {
    pub fn invocation(&self) -> Invocation<'_> {
        let mut invocation = self.subject.invocation(Command::Run(self.engine), self.strategy.get(), &self.output);
        invocation.request.collects_always = self.collect_always;
        invocation.request.skipped_passes.clone_from(&self.without);
        if let Some(bytes) = self.subject.max_memory.or_else(memory::half_of_available) {
            invocation.request.max_memory = memory_limit(bytes);
        }
        invocation
    }
}
