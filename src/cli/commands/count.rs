//! `needful count`

use clap::Args;

use crate::cli::arguments::{Defaults, StrategyArgument, Subject};
use crate::cli::job::Job;
use crate::cli::output::{Format, OutputArguments};
use crate::cli::status::{Refusal, Status};
use crate::render::json::{self, CountReport};
use crate::{observe, render};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful count sharing.hs -e 'pow2 10'
  needful count sharing.hs -e 'pow2 10' -s name --format json

Formats: text, json")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    output: OutputArguments,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let mut job = Job::new("count", &arguments.subject, arguments.strategy.get(), Defaults::OBSERVING)?;
    job.show_progress();
    let output = arguments.output.open(&[Format::Text, Format::Json])?;
    let (counts, printed) =
        job.hosted(output.is_plain(), |job, host| observe::count(&mut job.interpreter, job.entry, host, job.settings))?;
    let report = match output.format {
        Format::Json => json::text(&CountReport::new(&counts, &printed, &job.settings.limits, job.sources)),
        _ => printed.output + &render::count::text(&counts),
    };
    output.finish(&report)?;
    Ok(job.conclude(&counts.outcome))
}
