//! `needful run`

use clap::Args;

use crate::cli::arguments::{Defaults, StrategyArgument, Subject};
use crate::cli::engine::EngineArguments;
use crate::cli::job::Job;
use crate::cli::output::{Format, OutputArguments};
use crate::cli::status::{Refusal, Status};
use crate::cli::{cgroup, interrupt};
use crate::observe::Location;
use crate::render::json::{self, Header};
use crate::render::verdict::Verdict;

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful run primes.hs
  needful run -e 'take 5 (iterate (* 2) 1)'
  needful run wc.hs -- notes.txt

Formats: text, json")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    engine: EngineArguments,
    #[command(flatten)]
    output: OutputArguments,
}

const DEFAULTS: Defaults =
    Defaults { steps: u64::MAX, memory: half_of_available, needs_show: true, ..Defaults::OBSERVING };

fn half_of_available() -> u64 {
    let Ok(mut system) = sysinfo::System::new() else { return (Defaults::OBSERVING.memory)() };
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    system.available_memory().min(cgroup::room().unwrap_or(u64::MAX)) / 2
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let mut job = Job::new("run", &arguments.subject, arguments.strategy.get(), DEFAULTS)?;
    let output = arguments.output.open(&[Format::Text, Format::Json])?;
    interrupt::set_nothing_to_save(output.is_plain() && !job.interpreter.is_lent());
    let engine = arguments.engine.choose(&mut job, arguments.subject.lowering(DEFAULTS).order)?;
    let (outcome, printed) = job.hosted(output.is_plain(), |job, host| engine.run(job, host))?;
    let report = match output.format {
        Format::Json => {
            let verdict = Verdict::new(&outcome, Location::of_failure(&outcome, job.sources), &job.settings.limits);
            json::text(&Header::new(job.settings.strategy, verdict, outcome.result(), &printed))
        }
        _ => crate::cli::job::output_as_text(&printed).to_owned(),
    };
    output.finish(&report)?;
    Ok(job.conclude(&outcome))
}
