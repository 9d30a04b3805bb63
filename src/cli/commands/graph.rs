//! `needful graph`

use clap::Args;
use serde::Serialize;

use super::trace::{DEFAULTS, tracer};
use crate::cli::arguments::{StrategyArgument, Subject, number};
use crate::cli::job::Job;
use crate::cli::output::{Format, OutputArguments, complain};
use crate::cli::status::{Refusal, Status};
use crate::observe::graph::{Bounds, Graph};
use crate::observe::trace::{End, Options, Pictures};
use crate::render::graph::{dot, svg, text};
use crate::render::verdict::Verdict;
use crate::render::{grouped, json};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful graph streams.hs -e 'fibs !! 5' --at 14 -o fibs.svg
  needful graph -e 'let xs = 1 : 2 : xs in xs'
  needful graph -e 'foldl (+) 0 [1 .. 1000]' --at 3000 --format dot | dot -Tpdf > chain.pdf

Formats: text, svg, dot, json")]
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

const FORMATS: [Format; 4] = [Format::Text, Format::Svg, Format::Dot, Format::Json];

#[derive(Serialize)]
struct Report<'r> {
    step: u64,
    #[serde(flatten)]
    verdict: &'r Verdict,
    #[serde(flatten)]
    graph: &'r Graph,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let strategy = arguments.strategy.get();
    let mut job = Job::new("graph", &arguments.subject, strategy, DEFAULTS)?;
    let output = arguments.output.open(&FORMATS)?;
    // No format of a graph has the shown result.
    job.settings.longest_result = Some(0);
    let bounds = Bounds { nodes: arguments.max_nodes.into(), ..Bounds::default() };
    let options = Options {
        from: arguments.at.unwrap_or(u64::MAX),
        max_lines: 0,
        pictures: Some(Pictures { bounds, are_beside_lines: false }),
        ..Options::default()
    };
    let mut host = job.contained_host();
    let mut tracer = tracer(&mut job, &mut host, strategy, options);
    let (lines, end) = tracer.collect();
    let step = lines.last().map_or(tracer.machine.steps, |line| line.step);
    let graph = tracer.last_moment.take().map(|moment| moment.graph.clone()).unwrap_or_default();
    let location = tracer.location.take();
    drop(tracer);
    let verdict = match &end {
        End::Outcome(outcome) => Verdict::new(outcome, location, &job.settings.limits),
        End::OutOfLines | End::Reached => Verdict::at_chosen_step(step),
    };
    let subject = super::pages::title(&arguments.subject);
    let caption = format!("{subject}, by {}, at step {}", strategy.name(), grouped(step));
    let report = match output.format {
        Format::Svg => svg::document(&graph, &caption, &verdict),
        Format::Dot => dot::document(&graph, &caption, &verdict),
        Format::Json => json::text(&Report { step, verdict: &verdict, graph: &graph }),
        _ => text::document(&graph, &caption, &verdict),
    };
    output.finish(&report)?;
    job.name_unwritten();
    if arguments.at.is_some_and(|at| at > step) {
        complain(&format!("warning: the run ends at step {}, so that is the heap drawn", grouped(step)));
    }
    Ok(match &end {
        End::Outcome(outcome) => job.conclude(outcome),
        End::OutOfLines | End::Reached => Status::Finished,
    })
}
