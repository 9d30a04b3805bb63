//! `needful compare`

use clap::Args;

use super::over;
use super::trace::TraceArguments;
use crate::cli::arguments::Subject;
use crate::cli::console::Invocation;
use crate::cli::output::OutputArguments;
use crate::workspace::{Command, CompareOptions, Over, Strategy};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful compare streams.hs -e 'take 3 (from 4)'
  needful compare -e '(\\x -> x + x) (1 + 2)' --trace
  needful compare sharing.hs -e 'pow2 3' -o compare.html
  needful compare sharing.hs -e 'pow2 n' --over n=1..12

Formats: text, json, csv, markdown, latex, html; with --over also svg")]
#[command(mut_group("TraceArguments", |group| group.requires("trace")))]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// Show each strategy's trace too
    #[arg(long, conflicts_with = "over")]
    trace: bool,
    /// Give a variable of the expression each of these values, and show the growth: n=1..20, n=10,20..100, n=1,10,100
    #[arg(long, value_name = "VARIABLE=VALUES", value_parser = over::parse)]
    over: Option<Over>,
    #[command(flatten)]
    shown: TraceArguments,
    #[command(flatten)]
    output: OutputArguments,
}

impl Arguments {
    pub fn invocation(&self) -> Invocation<'_> {
        let command = match &self.over {
            Some(over) => Command::CompareOver(over.clone()),
            None => Command::Compare(CompareOptions { shows_traces: self.trace, traces: self.shown.options() }),
        };
        self.subject.invocation(command, Strategy::Need, &self.output)
    }
}
