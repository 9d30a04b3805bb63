//! What the commands that write a page have in common.

use super::trace::tracer;
use crate::cli::arguments::Subject;
use crate::cli::job::Job;
use crate::cli::status::Refusal;
use crate::core::Program;
use crate::observe::trace::{End, LineKind, Options, Pictures, Progress, View};
use crate::render::html::{BOUNDS, Files, Heading, Run};
use crate::render::verdict::Verdict;
use crate::run::Strategy;

/// The subject, on one line.
pub fn title(subject: &Subject) -> String {
    subject.expr.as_deref().unwrap_or("main").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `how` names the strategies.
pub fn heading(subject: &Subject, how: &str) -> Heading {
    let file = subject.source.file.as_deref().and_then(|file| file.file_name()).filter(|name| *name != "-");
    let place = file.map(|name| format!(", in {}", name.display())).unwrap_or_default();
    Heading { subject: title(subject), detail: format!("by {how}{place}") }
}

pub fn files(job: &Job) -> Files<'static> {
    Files::new(job.sources, job.interpreter.lowerer.definitions())
}

pub struct Traced {
    pub run: Run<'static>,
    pub end: End,
    /// See [`crate::observe::trace::Tracer::unmatched_names`].
    pub unmatched: Vec<String>,
}

/// A trace with a picture for each line.
pub fn traced(job: &mut Job, strategy: Strategy, options: &Options) -> Result<Traced, Refusal> {
    if options.view == View::Machine {
        return Err(Refusal::usage("a page shows steps, not the machine's transitions; leave out --view machine"));
    }
    // A line gets its picture from the step after it, so the tracer must not stop at the last one wanted.
    let pictures = Some(Pictures { bounds: BOUNDS, are_beside_lines: true });
    let mut host = job.contained_host();
    let mut tracer = tracer(job, &mut host, strategy, Options { to: u64::MAX, pictures, ..options.clone() });
    let mut lines = Vec::new();
    let end = loop {
        match tracer.next_line() {
            Progress::Line(line) => {
                let is_last = line.step >= options.to && line.kind != LineKind::Question;
                lines.push(*line);
                if is_last {
                    break End::Reached;
                }
            }
            Progress::Waiting => {}
            Progress::Ended(end) => break end,
        }
    };
    let unmatched = tracer.unmatched_names().into_iter().map(str::to_owned).collect();
    let location = tracer.location.take();
    drop(tracer);
    let last_step = lines.last().map_or(0, |line| line.step);
    let verdict = Verdict::of_trace(&end, location, last_step, options.max_lines, &job.settings.limits);
    let result = end.outcome().result().map(String::from);
    Ok(Traced { run: Run { title: format!("by {}", strategy.name()), lines, verdict, result }, end, unmatched })
}
