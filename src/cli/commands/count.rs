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
  needful count sharing.hs -e 'pow2 10' -s name
  needful count homework.hs --lines

Formats: text, json, csv")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// Put the count of each equation, guard and branch beside the source
    #[arg(long)]
    lines: bool,
    /// List every function and binding, and not only the busiest
    #[arg(long, conflicts_with = "lines")]
    all: bool,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    output: OutputArguments,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let mut job = Job::new("count", &arguments.subject, arguments.strategy.get(), Defaults::OBSERVING)?;
    job.show_progress();
    let output = arguments.output.open(&[Format::Text, Format::Json, Format::Csv])?;
    job.report_in(output.format);
    let (counts, printed) =
        job.hosted(output.is_plain(), |job, host| observe::count(&mut job.interpreter, job.entry, host, job.settings))?;
    let sources = job.sources;
    let report = match output.format {
        Format::Json if arguments.lines => {
            json::text(&CountReport::new(&counts, &printed).with_lines(&counts, sources))
        }
        Format::Json => json::text(&CountReport::new(&counts, &printed)),
        Format::Csv => render::count::csv(&counts, &printed, sources, arguments.lines),
        _ if arguments.lines => {
            job.after_output(&printed) + &render::count::lines(&counts, sources, output.wants_colour())
        }
        _ if arguments.all => job.after_output(&printed) + &render::count::full_text(&counts),
        _ => job.after_output(&printed) + &render::count::text(&counts),
    };
    output.finish(&report)?;
    Ok(job.conclude(&counts.outcome))
}
