//! `needful graph`

use clap::Args;

use crate::cli::arguments::{StrategyArgument, Subject, number};
use crate::cli::console::Invocation;
use crate::cli::output::OutputArguments;
use crate::workspace::{Command, GraphOptions};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful graph streams.hs -e 'fibs !! 5' --at 14 -o fibs.svg
  needful graph -e 'let xs = 1 : 2 : xs in xs'
  needful graph -e 'foldl (+) 0 [1 .. 1000]' --at 3000 --format dot | dot -Tpdf > chain.pdf

Formats: text, svg, dot, latex (TikZ), json")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// Draw the heap after this step, as `trace --numbered` counts them [default: the last]
    #[arg(long, value_name = "STEP", value_parser = number)]
    at: Option<u64>,
    /// Fold long runs and far parts beyond about N nodes
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u16).range(5..=2000))]
    max_nodes: u16,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    output: OutputArguments,
}

impl Arguments {
    pub fn invocation(&self) -> Invocation<'_> {
        let options = GraphOptions { at: self.at, max_nodes: self.max_nodes.into() };
        self.subject.invocation(Command::Graph(options), self.strategy.get(), &self.output)
    }
}
