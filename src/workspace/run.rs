//! A run that goes on only when it is asked to.

use ouroboros::self_referencing;

use super::job::{Subject, Unwritten, contained};
use super::request::Defaults;
use super::{Conclusion, Frontend, Refusal, Report, Request, Step, Style, TraceOptions, Workspace, on_stack};
use crate::observe::trace::{End, Progress, Tracer};
use crate::primitives::{Listener, MemoryHost};
use crate::render::json::Printed;
use crate::run::Limits;

/// Why a [`Run`] has stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The next line of its trace.
    Line {
        /// The line as data.
        step: Step,
        /// The line as `needful trace` prints it, in the front end's style.
        text: String,
    },
    /// It has worked for a slice of time, so that its caller can do something else.
    SliceSpent,
    /// It will give nothing more.
    Ended(Report),
}

/// A run that goes on only when it is asked to. Its effects stay in memory. Dropping it abandons it.
pub struct Run<'w> {
    /// Absent only while it is being dropped.
    engine: Option<Box<dyn Resumable + 'w>>,
    stack_bytes: usize,
    limits: Limits,
    max_lines: usize,
    last_step: u64,
    /// Is asked only at the end, for all that was printed.
    whole_output: Listener,
    unwritten: Unwritten,
    end: Option<(End, Report)>,
}

impl Workspace {
    /// Starts a run that stops at each line of its trace. The front end gives the style of the lines, and the files.
    pub fn start(
        &mut self,
        request: &Request,
        shown: &TraceOptions,
        frontend: &dyn Frontend,
    ) -> Result<Run<'_>, Refusal> {
        Run::new(request, shown, frontend, self.stack_bytes, |host| self.launch(host, request, shown, frontend.style()))
    }

    /// The same, for a run that owns its workspace, and so can be kept anywhere.
    pub fn into_run(
        self,
        request: &Request,
        shown: &TraceOptions,
        frontend: &dyn Frontend,
    ) -> Result<Run<'static>, Refusal> {
        Run::new(request, shown, frontend, self.stack_bytes, |host| {
            Ok(Box::new(Owning::try_new(self, |workspace| workspace.launch(host, request, shown, frontend.style()))?))
        })
    }

    fn launch<'w>(
        &'w mut self,
        host: MemoryHost,
        request: &Request,
        shown: &TraceOptions,
        style: Style,
    ) -> Result<Box<dyn Resumable + 'w>, Refusal> {
        let host = self.host.insert(host);
        Workspace::within(&mut self.state, self.stack_bytes, |state| {
            let tracer = Subject::new(state, request, Defaults::TRACE)?.tracer(host, shown.for_tracer(style)?);
            Ok(Box::new(Traced { tracer, shown: shown.clone(), style }) as Box<dyn Resumable>)
        })
    }
}

impl<'w> Run<'w> {
    fn new(
        request: &Request,
        shown: &TraceOptions,
        frontend: &dyn Frontend,
        stack_bytes: usize,
        launch: impl FnOnce(MemoryHost) -> Result<Box<dyn Resumable + 'w>, Refusal>,
    ) -> Result<Self, Refusal> {
        let unwritten = Unwritten::default();
        let host = contained(&request.process, frontend.input(), frontend.files()).listing_writes(unwritten.clone());
        Ok(Run {
            whole_output: host.listener(),
            engine: Some(launch(host)?),
            stack_bytes,
            limits: request.settings(Defaults::TRACE).limits,
            max_lines: shown.max_lines,
            last_step: 0,
            unwritten,
            end: None,
        })
    }

    /// Goes on until there is something to tell.
    pub fn resume(&mut self) -> Event {
        if let Some((_, report)) = &self.end {
            return Event::Ended(report.clone());
        }
        let engine = self.engine.as_mut().expect("it is there until the run is dropped");
        match on_stack(self.stack_bytes, || engine.resume()) {
            Stop::Paused(event) => {
                if let Event::Line { step, .. } = &event {
                    self.last_step = step.step;
                }
                event
            }
            Stop::Ended(end) => {
                engine.flush();
                let [output, errors] = self.whole_output.news();
                let report =
                    Report::of_trace(&end, self.max_lines, self.last_step, &self.limits, Printed { output, errors });
                self.end = Some((end, report.clone()));
                Event::Ended(report)
            }
        }
    }

    /// Frees the run, and gives what [`Workspace::conclude`] needs to explain its end.
    pub fn finish(mut self) -> Conclusion {
        let outcome = match self.end.take() {
            Some((End::Outcome(outcome), _)) => Some(outcome),
            _ => None,
        };
        Conclusion { outcome, unwritten: self.unwritten.clone() }
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        on_stack(self.stack_bytes, || self.engine = None);
    }
}

enum Stop {
    Paused(Event),
    Ended(End),
}

/// An engine at work. The trait hides the lifetime of the workspace's arenas, which no caller can name.
trait Resumable {
    fn resume(&mut self) -> Stop;
    /// Writes out what the program's handles have buffered.
    fn flush(&mut self);
}

struct Traced<'m, 'a> {
    tracer: Tracer<'m, 'a>,
    shown: TraceOptions,
    style: Style,
}

impl Resumable for Traced<'_, '_> {
    fn resume(&mut self) -> Stop {
        Stop::Paused(match self.tracer.next_line() {
            Progress::Line(line) => {
                // A new writer each time, since one leaves out what it has written before.
                let text = self.shown.writer(self.style).lines(std::slice::from_ref(&*line));
                Event::Line { step: Step::new(&line), text }
            }
            Progress::Waiting => Event::SliceSpent,
            Progress::Ended(end) => return Stop::Ended(end),
        })
    }

    fn flush(&mut self) {
        // Only a full file fails to flush, and then what fitted is the answer.
        _ = self.tracer.machine.host.flush();
    }
}

#[self_referencing]
struct Owning {
    workspace: Workspace,
    #[borrows(mut workspace)]
    #[covariant]
    engine: Box<dyn Resumable + 'this>,
}

impl Resumable for Owning {
    fn resume(&mut self) -> Stop {
        self.with_engine_mut(|engine| engine.resume())
    }

    fn flush(&mut self) {
        self.with_engine_mut(|engine| engine.flush());
    }
}
