//! `needful compare`

use clap::Args;

use super::over::{self, Over};
use crate::cli::arguments::{Defaults, Subject};
use crate::cli::interrupt;
use crate::cli::job::Job;
use crate::cli::output::{Format, OutputArguments};
use crate::cli::status::{Refusal, Status};
use crate::machine::Strategy;
use crate::render;

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful compare streams.hs -e 'take 3 (from 4)'
  needful compare sharing.hs -e 'pow2 n' --over n=1..12

Formats: text, json, csv; with --over also svg")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// Give a variable of the expression each of these values, and show the growth: n=1..20, n=10,20..100, n=1,10,100
    #[arg(long, value_name = "VARIABLE=VALUES", value_parser = over::parse)]
    over: Option<Over>,
    #[command(flatten)]
    output: OutputArguments,
}

const DEFAULTS: Defaults = Defaults { steps: 10_000_000, ..Defaults::OBSERVING };

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    if let Some(over) = &arguments.over {
        return over::main(over, &arguments.subject, &arguments.output, DEFAULTS);
    }
    let mut job = Job::new("compare", &arguments.subject, Strategy::Need, DEFAULTS)?;
    job.show_progress();
    let output = arguments.output.open(&[Format::Text, Format::Json, Format::Csv])?;
    let (runs, printed): (Vec<_>, Vec<_>) = job.count_each(&Strategy::ALL, "")?.into_iter().unzip();
    let limits = job.settings.limits;
    let report = match output.format {
        Format::Json => render::compare::json(&runs, &printed, &limits, job.sources),
        Format::Csv => render::compare::csv(&runs, &printed),
        _ => render::compare::text(&runs, &limits),
    };
    output.finish(&report)?;
    Ok(interrupt::status())
}
