//! Traces: the machine is moved one transition at a time, and read back at each step that is not folded away.

mod cover;
mod folding;
mod lines;
mod moments;
mod reasons;
mod transitions;

use std::collections::VecDeque;
use std::rc::Rc;

pub use cover::Selection;
pub use moments::{Moment, Pictures};

use super::Location;
use super::count::{Counter, Tally, located_outcome, start};
use super::readback::{Chain, Focus, Identities, Manner, Memory, Nodes, SideId, StackRow};
use super::term::Term;
use crate::core::Operator;
use crate::lower::Entry;
use crate::machine::{Control, Evaluation, Halt, Machine, Op};
use crate::primitives::Listener;
use crate::run::{Limit, Outcome, Settings};
use crate::syntax::Span;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Steps,
    Brief,
    Lets,
    Stack,
    Machine,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub view: View,
    /// See [`Manner::size`].
    pub size: usize,
    pub max_lines: usize,
    /// The steps to show.
    pub from: u64,
    pub to: u64,
    pub selection: Selection,
    pub marks_redexes: bool,
    /// Marks in each line the redex of the next step, which takes a second reading of the machine.
    pub marks_next: bool,
    /// Gives each line a [`Moment`].
    pub pictures: Option<Pictures>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            view: View::Steps,
            size: 160,
            max_lines: 500,
            from: 0,
            to: u64::MAX,
            selection: Selection::default(),
            marks_redexes: false,
            marks_next: true,
            pictures: None,
        }
    }
}

impl Options {
    /// Whether every step must be read before it is taken, and not only one that opens a side calculation.
    fn needs_redexes(&self) -> bool {
        self.marks_next || self.pictures.is_some() || !matches!(self.view, View::Steps | View::Brief)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// The term that the trace starts from.
    Start,
    /// The term that a side calculation starts from.
    Question,
    Step,
}

pub struct Line<'a> {
    pub kind: LineKind,
    /// The steps taken so far.
    pub step: u64,
    /// How many side calculations it lies within.
    pub depth: usize,
    pub term: Term<'a>,
    pub reason: String,
    /// How many bytes of the reason state the rule; remarks follow.
    pub rule_length: usize,
    /// The reason only repeats the line before and this one.
    pub is_reason_evident: bool,
    /// The source of the equation, branch or lambda that was used.
    pub span: Option<Span>,
    /// What the step wrote to standard output and to standard error.
    pub output: String,
    pub errors: String,
    pub redexes: Option<usize>,
    /// In the stack view: the control and the top frames, and how many frames lie below those.
    pub stack: Vec<StackRow<'a>>,
    pub frames_below: usize,
    /// In the machine view.
    pub transition: Option<Transition>,
    /// With pictures: the calls so far, and the heap and the stack.
    pub calls: Vec<Tally>,
    pub moment: Option<Rc<Moment<'a>>>,
}

/// A rule of the machine, and what it did to the stack and to the heap.
#[derive(Clone, Debug, Default)]
pub struct Transition {
    pub rule: &'static str,
    pub stack: String,
    pub heap: String,
}

#[derive(Clone, Debug)]
pub enum End {
    Outcome(Outcome),
    /// There are more steps than `max_lines`.
    OutOfLines,
    /// The step `to` has been shown.
    Reached,
}

pub enum Progress<'a> {
    Line(Box<Line<'a>>),
    /// The next line may be a while: the machine is busy, or about to wait for input.
    Waiting,
    Ended(End),
}

pub struct Tracer<'m, 'a> {
    pub machine: Machine<'m, 'a, Counter<'a>>,
    pub memory: Memory<'a>,
    /// With pictures, the latest. A run that ends before its trace starts has one too.
    pub last_moment: Option<Rc<Moment<'a>>>,
    identities: Identities,
    options: Options,
    manner: Manner,
    entry: Entry<'a>,
    evaluation: Evaluation,
    listener: Listener,
    folds: cover::Folds,
    /// The last line is held back until the next step has marked its redex.
    lines: VecDeque<Line<'a>>,
    steps_shown: usize,
    is_started: bool,
    /// The side calculations that are under way, outermost first.
    open: Vec<SideId>,
    /// The comparisons that guards have made without taking a line, each with the frame that will tell of it.
    comparisons: Vec<(usize, String)>,
    /// What the last line's step was needed for, and the folded call that it was part of.
    last_demand: Option<SideId>,
    last_call: Option<crate::machine::Value>,
    /// The value that the run ended with, as its last line has it.
    pub final_term: String,
    /// Where the run ended, if it failed or reached a limit.
    pub location: Option<Location>,
    /// In the stack view, the calls made at each height of the stack since it was last lower.
    chains: Vec<(usize, Chain)>,
    /// In the machine view, what the running closure stands for just now.
    control: Option<Focus<'a>>,
    /// The caller has been told that the next transition reads input.
    has_warned: bool,
    end: Option<End>,
}

/// How many transitions go by before the caller is told to flush.
const PATIENCE: usize = 200_000;
/// `--from` runs at full speed to this many steps short, and then watches, so as to know which calls are folded.
const RUN_UP: u64 = 2000;

impl<'m, 'a> Tracer<'m, 'a> {
    /// The settings for a machine that can be traced.
    pub fn settings(settings: Settings) -> Settings {
        Settings { is_traceable: true, ..settings }
    }

    /// Takes a traceable machine that is about to evaluate the entry's value, and a listener to its host.
    pub fn new(
        mut machine: Machine<'m, 'a, Counter<'a>>,
        entry: Entry<'a>,
        listener: Listener,
        options: Options,
    ) -> Self {
        let mut manner = Manner::of(machine.store.settings.strategy, options.size);
        match options.view {
            View::Brief => manner.is_brief = true,
            View::Lets => manner.nodes = Nodes::Bound,
            View::Machine => manner.nodes = Nodes::Named,
            View::Steps | View::Stack => {}
        }
        let mut tracer = Tracer {
            evaluation: start(&mut machine, entry),
            machine,
            memory: Memory::default(),
            last_moment: None,
            identities: Identities::default(),
            manner,
            entry,
            listener,
            folds: cover::Folds::new(options.selection.clone()),
            options,
            lines: VecDeque::new(),
            steps_shown: 0,
            is_started: false,
            open: Vec::new(),
            comparisons: Vec::new(),
            last_demand: None,
            last_call: None,
            final_term: String::new(),
            location: None,
            chains: Vec::new(),
            control: None,
            has_warned: false,
            end: None,
        };
        if tracer.options.from == 0 && tracer.options.selection.start.is_none() {
            let running = tracer.machine.running;
            tracer.pass_allocations();
            tracer.begin(Focus::Started(running));
        }
        tracer
    }

    /// The names given to `--break`, `--only`, `--skip` and `--into` that no call has had so far.
    pub fn unmatched_names(&self) -> Vec<&str> {
        self.folds.unmatched()
    }

    pub fn next_line(&mut self) -> Progress<'a> {
        for _ in 0..PATIENCE {
            let is_waiting = !self.has_warned && self.options.pictures.is_none() && self.is_about_to_read();
            let is_whole = self.options.pictures.is_none() || self.lines.front().is_some_and(|it| it.moment.is_some());
            let is_ready = self.lines.len() > 1 && is_whole || self.end.is_some() || is_waiting;
            if let Some(line) = self.lines.pop_front_if(|_| is_ready) {
                return Progress::Line(Box::new(line));
            }
            if let Some(end) = &self.end {
                return Progress::Ended(end.clone());
            }
            self.has_warned = is_waiting;
            if is_waiting {
                break;
            }
            self.machine.heed_interrupt();
            let halt = match self.options.from.checked_sub(RUN_UP).filter(|&near| self.machine.steps < near) {
                Some(near) => self.machine.run_until(near),
                None if self.options.view == View::Machine => self.watch_transition(),
                None => self.advance(),
            };
            halt.into_iter().for_each(|halt| self.halted(halt));
        }
        Progress::Waiting
    }

    /// Every line, and how the trace ended.
    pub fn collect(&mut self) -> (Vec<Line<'a>>, End) {
        let mut lines = Vec::new();
        loop {
            match self.next_line() {
                Progress::Line(line) => lines.push(*line),
                Progress::Waiting => {}
                Progress::Ended(end) => return (lines, end),
            }
        }
    }

    /// The instruction that is about to be executed.
    fn next_op(&self) -> Option<&'a Op<'a>> {
        let running = &self.machine.running;
        matches!(self.machine.control, Control::Run).then(|| &running.code.instructions[running.address as usize].op)
    }

    fn is_about_to_read(&self) -> bool {
        matches!(self.next_op(), Some(Op::Operate(operation, _))
            if matches!(operation.operator, Operator::Primitive(primitive) if primitive.name().starts_with("primHandleRead")))
    }

    /// In the let-floated view, a step's line shows the nodes that it goes on to allocate.
    fn pass_allocations(&mut self) {
        while self.options.view == View::Lets && self.next_op().is_some_and(Op::allocates) {
            self.machine.transition();
        }
    }

    fn halted(&mut self, halt: Halt) {
        if !matches!(halt, Halt::Value(_)) {
            self.capture(moments::Scene::of(&halt));
        }
        self.folds.abandon(0);
        self.open.clear();
        self.chains.clear();
        let Some(halt) = self.evaluation.proceed(&mut self.machine, halt).filter(|_| self.end.is_none()) else {
            return;
        };
        match halt {
            Halt::Value(value) if !self.entry.is_action || self.entry.show.is_some() => self.final_line(value),
            _ => self.attach_last_effects(),
        }
        self.capture(moments::Scene::of(&halt));
        let steps = self.machine.steps;
        let outcome;
        (outcome, self.location) = located_outcome(&mut self.machine, self.entry, &self.evaluation, halt);
        self.machine.steps = steps;
        self.end = Some(End::Outcome(outcome));
    }
}

impl End {
    /// A trace that is cut short has reached a limit.
    pub fn outcome(&self) -> &Outcome {
        match self {
            End::Outcome(outcome) => outcome,
            End::OutOfLines | End::Reached => &Outcome::Limit(Limit::Steps),
        }
    }
}
