//! What the commands that write a page have in common.

use std::path::Path;

use crate::core::Program;
use crate::observe::trace::{End, LineKind, Options, Progress, View};
use crate::render::html::{Files, Heading, Run};
use crate::render::verdict::Verdict;
use crate::run::Strategy;
use crate::workspace::job::Job;
use crate::workspace::{Refusal, Request, STANDARD_INPUT};

/// The subject, on one line.
pub fn title(request: &Request) -> String {
    request.expression.as_deref().unwrap_or("main").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// `how` names the strategies.
pub fn heading(job: &Job, how: &str) -> Heading {
    let file = job.file.as_deref().filter(|&file| file != STANDARD_INPUT).and_then(|file| Path::new(file).file_name());
    let place = file.map(|name| format!(", in {}", name.display())).unwrap_or_default();
    Heading { subject: title(job.request), detail: format!("by {how}{place}") }
}

pub fn files<'a>(job: &Job<'_, 'a>) -> Files<'a> {
    Files::new(job.sources, job.subject.interpreter.lowerer.definitions())
}

pub struct Traced<'a> {
    pub run: Run<'a>,
    pub end: End,
    /// See [`crate::observe::trace::Tracer::unmatched_names`].
    pub unmatched: Vec<String>,
}

/// A trace with a picture for each line.
pub fn traced<'a>(job: &mut Job<'_, 'a>, strategy: Strategy, options: &Options) -> Result<Traced<'a>, Refusal> {
    if options.view == View::Machine {
        return Err(Refusal::usage("a page shows steps, not the machine's transitions; leave out --view machine"));
    }
    // A line gets its picture from the step after it, so the tracer must not stop at the last one wanted.
    let mut host = job.contained_host();
    let mut tracer = job.subject.by(strategy).tracer(&mut host, Options { to: u64::MAX, ..options.clone() });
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
            Progress::Waiting | Progress::NeedsInput => {}
            Progress::Ended(end) => break end,
        }
    };
    let unmatched = tracer.unmatched_names().into_iter().map(str::to_owned).collect();
    let location = tracer.location();
    drop(tracer);
    let last_step = lines.last().map_or(0, |line| line.step);
    let verdict = Verdict::of_trace(&end, location, last_step, options.max_lines, &job.limits());
    let result = end.outcome().result().map(String::from);
    Ok(Traced {
        run: Run { title: format!("by {}", strategy.name()), lines, verdict: Some(verdict), result },
        end,
        unmatched,
    })
}
