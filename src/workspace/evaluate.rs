//! Evaluations that give data, where a [command](super::Command) gives a document.

use std::io::Cursor;

use super::job::{Subject, contained, printed};
use super::request::Defaults;
use super::{Counts, Engine, Refusal, Report, Request, Style, Trace, TraceOptions, Workspace};
use crate::primitives::MemoryHost;

/// Each of these keeps the program's effects in memory: it starts with no files, and `input` is the whole of its standard
/// input. A program that fails or reaches a limit gives a report too.
impl Workspace {
    /// Performs an action, or prints a value as GHCi would. With no engine, whichever suits the program is used.
    pub fn run(&mut self, request: &Request, engine: Option<Engine>, input: &[u8]) -> Result<Report, Refusal> {
        self.evaluate(request, Defaults::RUN, input, |mut subject, host| {
            let outcome =
                Engine::choose(engine, &mut subject, request)?.run(&mut subject, host, &request.skipped_passes);
            Ok(Report::new(&outcome, &subject.settings.limits, printed(host)))
        })
    }

    /// Evaluates the whole value, or performs the action, and counts the work.
    pub fn count(&mut self, request: &Request, input: &[u8]) -> Result<Counts, Refusal> {
        self.evaluate(request, Defaults::COUNT, input, |mut subject, host| {
            let counts = subject.count(host);
            Ok(Counts::new(&counts, Report::new(&counts.outcome, &subject.settings.limits, printed(host))))
        })
    }

    /// Records the reduction.
    pub fn trace(&mut self, request: &Request, shown: &TraceOptions, input: &[u8]) -> Result<Trace, Refusal> {
        let (style, options) = (Style::default(), shown.for_tracer(Style::default())?);
        self.evaluate(request, Defaults::TRACE, input, |mut subject, host| {
            let mut tracer = subject.by(request.strategy).tracer(host, options);
            let ((lines, end), steps) = (tracer.collect(), tracer.machine.steps);
            drop(tracer);
            let last_step = lines.last().map_or(0, |line| line.step);
            let report = Report::of_trace(&end, shown.max_lines, last_step, &subject.settings.limits, printed(host));
            Ok(Trace::new(&lines, steps, report, shown.writer(style).lines(&lines)))
        })
    }

    fn evaluate<T>(
        &mut self,
        request: &Request,
        defaults: Defaults,
        input: &[u8],
        observe: impl FnOnce(Subject, &mut MemoryHost) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut host = contained(&request.process, Cursor::new(input.to_vec()), None);
        self.with(|state| observe(Subject::new(state, request, defaults)?, &mut host))
    }
}
