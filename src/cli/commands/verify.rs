//! `needful verify`

use std::path::PathBuf;

use clap::Args;

use crate::cli::arguments::{ReductionName, Source};
use crate::cli::console::Invocation;
use crate::cli::files::{cannot_read, read_source};
use crate::cli::output::OutputArguments;
use crate::workspace::{Answer, Command, Exercise, Refusal, Request};

#[derive(Args, Debug)]
#[command(mut_arg("file", |file| file.required(true).index(1)))]
#[command(before_help = "Examples:
  needful verify lambda.hs answer.txt
  needful verify lambda.hs answer.txt -s name --every-step
  needful verify lambda.hs -e 'square (1 + 2)' answers/*.txt -o marks.csv

Formats: text, json, csv")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A calculation: a term, and then lines that begin with = or an arrow; or - for standard input
    #[arg(index = 2, required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// The question: the term that each answer must start from
    #[arg(short, long, value_name = "EXPR", allow_hyphen_values = true)]
    expr: Option<String>,
    /// Accept only this strategy's steps [default: any]
    #[arg(short, long, value_enum, ignore_case = true)]
    strategy: Option<ReductionName>,
    /// Accept only one step a line
    #[arg(long)]
    every_step: bool,
    #[command(flatten)]
    output: OutputArguments,
}

impl Arguments {
    pub fn invocation(&self) -> Result<Invocation<'_>, Refusal> {
        let read = |path: &PathBuf| read_source(path).map_err(|error| Refusal::usage(cannot_read(path, &error)));
        let files = self.answers.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let answers = files.into_iter().map(|file| Answer { name: file.name, bytes: file.bytes }).collect();
        let exercise = Exercise { reduction: self.strategy.map(|name| name.0), wants_every_step: self.every_step };
        let request = Request { expression: self.expr.clone(), ..Request::default() };
        Ok(Invocation {
            source: &self.source,
            command: Command::Verify(exercise, answers),
            request,
            output: &self.output,
        })
    }
}
