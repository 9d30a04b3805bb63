//! `needful compare`

use clap::Args;

use crate::cli::arguments::{Defaults, Subject};
use crate::cli::job::Job;
use crate::cli::output::{Format, OutputArguments};
use crate::cli::progress;
use crate::cli::status::{Refusal, Status};
use crate::machine::{Settings, Strategy};
use crate::render::json::{self, CountReport, Object};
use crate::{observe, render};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful compare streams.hs -e 'take 3 (from 4)'
  needful compare sharing.hs -e 'pow2 10' --format json

Formats: text, json")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    output: OutputArguments,
}

const DEFAULTS: Defaults = Defaults { steps: 10_000_000, ..Defaults::OBSERVING };

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let mut job = Job::new("compare", &arguments.subject, Strategy::Need, DEFAULTS)?;
    job.show_progress();
    let output = arguments.output.open(&[Format::Text, Format::Json])?;
    let (mut runs, mut printed) = (Vec::new(), Vec::new());
    for strategy in Strategy::ALL {
        progress::set_label(format!("by {}: ", strategy.name()));
        let settings = Settings { strategy, ..job.settings };
        let (counts, text) =
            job.hosted(false, |job, host| observe::count(&mut job.interpreter, job.entry, host, settings))?;
        runs.push(counts);
        printed.push(text);
    }
    let limits = job.settings.limits;
    let report = match output.format {
        Format::Json => {
            let reports = runs.iter().zip(&printed);
            json::text(&Object(
                reports
                    .map(|(run, text)| (run.strategy.name(), CountReport::new(run, text, &limits, job.sources)))
                    .collect(),
            ))
        }
        _ => render::compare::text(&runs, &limits),
    };
    output.finish(&report)?;
    Ok(Status::Finished)
}
