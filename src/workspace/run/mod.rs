//! A run that goes on only when it is asked to.

mod resumable;

use std::io::Read;

use super::input::Feed;
use super::job::{Subject, Unwritten, contained};
use super::request::Defaults;
use super::{Conclusion, Frontend, Refusal, Report, Request, Step, Style, TraceOptions, Workspace, on_stack};
use crate::observe::trace::End;
use crate::primitives::{Listener, MemoryHost};
use crate::render::json::Printed;
use crate::run::Limits;
use resumable::{Owning, Resumable, Stop, Traced, Untraced};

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
    /// It cannot go on until it is [fed](Run::feed), or its input is [closed](Run::close_input).
    NeedsInput,
    /// It has worked for a slice of time, so that its caller can do something else.
    SliceSpent,
    /// It has taken the steps that [`Run::resume_until`] allowed.
    StepReached,
    /// It will give nothing more.
    Ended(Report),
}

/// A run that goes on only when it is asked to. Its effects stay in memory. Dropping it abandons it.
///
/// Its standard input is the front end's, and then what it is fed. It cannot pause while it shows an exception or a
/// traced result, so it is [stuck](Report::is_stuck) if those need input that has not come.
///
/// ```
/// use needful::workspace::{Event, Request, Transcript, Workspace};
///
/// let mut workspace = Workspace::from_text("Echo.hs", "main = getLine >>= putStrLn . reverse");
/// let mut run = workspace.start(&Request::default(), None, &Transcript::default())?;
/// assert_eq!(run.resume(), Event::NeedsInput);
/// run.feed(b"drawer\n");
/// assert!(matches!(run.resume(), Event::Ended(report) if report.output == "reward\n"));
/// # Ok::<(), needful::workspace::Refusal>(())
/// ```
pub struct Run<'w> {
    /// Absent only while it is being dropped.
    engine: Option<Box<dyn Resumable + 'w>>,
    stack_bytes: usize,
    limits: Limits,
    max_lines: usize,
    input: Feed,
    new_output: Listener,
    /// Is asked only at the end, for all that was printed.
    whole_output: Listener,
    unwritten: Unwritten,
    end: Option<(End, Report)>,
}

impl Workspace {
    /// Starts a run on the machine. With `trace` it stops at each line, in the front end's style; without, it does what
    /// the command `run` does.
    pub fn start(
        &mut self,
        request: &Request,
        trace: Option<&TraceOptions>,
        frontend: &dyn Frontend,
    ) -> Result<Run<'_>, Refusal> {
        Run::new(request, trace, frontend, self.stack_bytes, |host| self.launch(host, request, trace, frontend.style()))
    }

    /// The same, for a run that owns its workspace, and so can be kept anywhere.
    pub fn into_run(
        self,
        request: &Request,
        trace: Option<&TraceOptions>,
        frontend: &dyn Frontend,
    ) -> Result<Run<'static>, Refusal> {
        Run::new(request, trace, frontend, self.stack_bytes, |host| {
            Ok(Box::new(Owning::launch(self, |workspace| workspace.launch(host, request, trace, frontend.style()))?))
        })
    }

    fn launch<'w>(
        &'w mut self,
        host: MemoryHost,
        request: &Request,
        trace: Option<&TraceOptions>,
        style: Style,
    ) -> Result<Box<dyn Resumable + 'w>, Refusal> {
        let host = self.host.insert(host);
        Workspace::within(&mut self.state, self.stack_bytes, |state| {
            let subject = Subject::new(state, request, defaults(trace))?;
            Ok(match trace {
                Some(shown) => Box::new(Traced::new(subject, host, shown, style)?) as Box<dyn Resumable>,
                None => Box::new(Untraced::new(subject, host)),
            })
        })
    }
}

fn defaults(trace: Option<&TraceOptions>) -> Defaults {
    if trace.is_some() { Defaults::TRACE } else { Defaults::RUN }
}

impl<'w> Run<'w> {
    fn new(
        request: &Request,
        trace: Option<&TraceOptions>,
        frontend: &dyn Frontend,
        stack_bytes: usize,
        launch: impl FnOnce(MemoryHost) -> Result<Box<dyn Resumable + 'w>, Refusal>,
    ) -> Result<Self, Refusal> {
        let (input, unwritten) = (Feed::default(), Unwritten::default());
        let host = contained(&request.process, frontend.input().chain(input.clone()), frontend.files());
        Ok(Run {
            new_output: host.listener(),
            whole_output: host.listener(),
            engine: Some(launch(host.listing_writes(unwritten.clone()))?),
            stack_bytes,
            limits: request.settings(defaults(trace)).limits,
            max_lines: trace.map_or(0, |shown| shown.max_lines),
            input,
            unwritten,
            end: None,
        })
    }

    /// Goes on until there is something to tell.
    pub fn resume(&mut self) -> Event {
        self.resume_until(u64::MAX)
    }

    /// The same, but no further than `step`; in a trace, than the first line at or past it.
    pub fn resume_until(&mut self, step: u64) -> Event {
        if let Some((_, report)) = &self.end {
            return Event::Ended(report.clone());
        }
        let (stack_bytes, engine) = (self.stack_bytes, self.engine());
        match on_stack(stack_bytes, || engine.resume(step)) {
            Stop::Paused(event) => event,
            Stop::Ended(end) => {
                engine.flush();
                let (last_step, [output, errors]) = (engine.step(), self.whole_output.news());
                let report =
                    Report::of_trace(&end, self.max_lines, last_step, &self.limits, Printed { output, errors });
                self.end = Some((end, report.clone()));
                Event::Ended(report)
            }
        }
    }

    /// The steps taken so far; in a trace, as of its latest line.
    pub fn step(&self) -> u64 {
        self.engine.as_ref().map_or(0, |engine| engine.step())
    }

    /// Adds to the program's standard input.
    pub fn feed(&mut self, bytes: &[u8]) {
        self.input.push(bytes);
    }

    /// Lets the program meet the end of its input, once it has read what it was given.
    pub fn close_input(&mut self) {
        self.input.close();
    }

    /// What the program has written to standard output and to standard error since this was last asked.
    pub fn take_output(&mut self) -> [String; 2] {
        self.engine().flush();
        self.new_output.news()
    }

    /// For a trace in the format HTML: its lines since this was last asked, each with its heap and stack, as the JSON
    /// that the pages' script reads. That form may change with any release.
    pub fn take_page_data(&mut self) -> Option<String> {
        let (stack_bytes, engine) = (self.stack_bytes, self.engine());
        on_stack(stack_bytes, || engine.take_page_data())
    }

    /// Frees the run, and gives what [`Workspace::conclude`] needs to explain its end.
    pub fn finish(mut self) -> Conclusion {
        let outcome = match self.end.take() {
            Some((End::Outcome(outcome), _)) => Some(outcome),
            _ => None,
        };
        Conclusion { outcome, unwritten: self.unwritten.clone() }
    }

    fn engine(&mut self) -> &mut (dyn Resumable + 'w) {
        self.engine.as_deref_mut().expect("it is there until the run is dropped")
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        on_stack(self.stack_bytes, || self.engine = None);
    }
}
