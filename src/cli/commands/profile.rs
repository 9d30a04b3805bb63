//! `needful profile`

use clap::Args;

use super::pages;
use crate::cli::arguments::{Defaults, StrategyArgument, Subject};
use crate::cli::job::Job;
use crate::cli::output::{Format, OutputArguments};
use crate::cli::status::{Refusal, Status};
use crate::{observe, render};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful profile -e 'foldl (+) 0 [1 .. 100000]'
  needful profile stack.hs -e 'twoPasses 100000' -o profile.html
  needful profile wc.hs -o space.svg -- notes.txt

Formats: text, json, csv, svg, html")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    output: OutputArguments,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let subject = &arguments.subject;
    let mut job = Job::new("profile", subject, arguments.strategy.get(), Defaults::OBSERVING)?;
    job.show_progress();
    let output = arguments.output.open(&[Format::Text, Format::Json, Format::Csv, Format::Svg, Format::Html])?;
    job.report_in(output.format);
    let (profile, printed) = job
        .hosted(output.is_plain(), |job, host| observe::profile(&mut job.interpreter, job.entry, host, job.settings))?;
    let file = subject.source.file.as_ref().map(|file| file.display().to_string());
    let title = subject.expr.clone().or(file).unwrap_or_default();
    let report = match output.format {
        Format::Json => render::profile::json(&profile, &printed),
        Format::Csv => render::profile::csv(&profile),
        Format::Svg => render::profile::svg(&profile, &title),
        Format::Html => {
            let heading = pages::heading(subject, profile.counts.strategy.name());
            render::html::profile(&heading, &profile, &printed, &pages::files(&job))
        }
        _ => job.after_output(&printed) + &render::profile::text(&profile),
    };
    output.finish(&report)?;
    Ok(job.conclude(&profile.counts.outcome))
}
