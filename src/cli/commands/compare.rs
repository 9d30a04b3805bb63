//! `needful compare`

use clap::Args;

use super::over::{self, Over};
use super::pages;
use super::trace::{self, TraceArguments};
use crate::cli::arguments::{Defaults, Subject};
use crate::cli::interrupt;
use crate::cli::job::Job;
use crate::cli::output::{Format, OutputArguments};
use crate::cli::status::{Refusal, Status};
use crate::render::trace::{columns, markdown};
use crate::run::Strategy;
use crate::{observe, render};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful compare streams.hs -e 'take 3 (from 4)'
  needful compare -e '(\\x -> x + x) (1 + 2)' --trace
  needful compare sharing.hs -e 'pow2 3' -o compare.html
  needful compare sharing.hs -e 'pow2 n' --over n=1..12

Formats: text, json, csv, markdown, html; with --over also svg")]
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

const DEFAULTS: Defaults = Defaults { steps: 10_000_000, ..Defaults::OBSERVING };

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    if let Some(over) = &arguments.over {
        return over::main(over, &arguments.subject, &arguments.output, DEFAULTS);
    }
    let formats = [Format::Text, Format::Json, Format::Markdown, Format::Html, Format::Csv];
    let output = arguments.output.open(&formats[..formats.len() - usize::from(arguments.trace)])?;
    let is_traced = arguments.trace || output.format == Format::Html;
    // The table counts the steps that the traces show.
    let defaults = if is_traced { Defaults { library: trace::DEFAULTS.library, ..DEFAULTS } } else { DEFAULTS };
    let mut job = Job::new("compare", &arguments.subject, Strategy::Need, defaults)?;
    job.show_progress();
    job.report_in(output.format);
    let options = arguments.shown.options(output.format)?;
    let (runs, printed): (Vec<_>, Vec<_>) =
        job.count_each(&Strategy::ALL, "", observe::count_for_lesson).into_iter().unzip();
    job.settings.progress = None;
    let traced = Strategy::ALL.into_iter().take_while(|_| is_traced && !interrupt::has_happened());
    if output.format == Format::Html {
        let traces = traced.map(|strategy| Ok(pages::traced(&mut job, strategy, &options)?.run));
        let traces: Vec<_> = traces.collect::<Result<_, Refusal>>()?;
        let heading = pages::heading(&arguments.subject, "value, by name and by need");
        output.finish(&render::html::comparison(&heading, &traces, &runs, &pages::files(&job)))?;
        job.name_unwritten();
        return Ok(interrupt::status());
    }
    let columns: Vec<_> = traced.map(|strategy| trace::column(&mut job, strategy, &options).0).collect();
    let traces = |colour| match columns[..] {
        [] => String::new(),
        _ => columns::text(&columns, arguments.shown.width(&output), colour),
    };
    let report = match output.format {
        Format::Json => render::compare::json(&runs, &printed, &columns),
        Format::Csv => render::compare::csv(&runs, &printed),
        Format::Markdown => markdown::fenced(&(traces(false) + &render::compare::text(&runs))),
        _ => traces(output.wants_colour()) + &render::compare::text(&runs),
    };
    output.finish(&report)?;
    job.name_unwritten();
    Ok(interrupt::status())
}
