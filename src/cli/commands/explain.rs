//! `needful explain`

use clap::Args;

use crate::cli::arguments::Source;
use crate::cli::console::Invocation;
use crate::cli::output::OutputArguments;
use crate::workspace::{Command, Refusal, Request};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful explain factorial.hs
  needful explain stack.hs addIter
  needful explain stack.hs foldl --format json

Formats: text, json, markdown")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A function of the file or of the Prelude; without it, every definition in the file
    name: Option<String>,
    #[command(flatten)]
    output: OutputArguments,
}

impl Arguments {
    pub fn invocation(&self) -> Result<Invocation<'_>, Refusal> {
        if self.source.file.is_none() {
            return Err(Refusal::usage("give the file to explain, as in: needful explain factorial.hs"));
        }
        let command = Command::Explain(self.name.clone());
        Ok(Invocation { source: &self.source, command, request: Request::default(), output: &self.output })
    }
}
