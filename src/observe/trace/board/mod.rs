//! The board: a line for each equation of the user's functions and each statement of a `do` block.
//!
//! The run is first recorded as entries, each in the calculation that it belongs to. Their terms are read later, when
//! it is known what the plumbing in them comes to.

mod hindsight;
mod lines;
mod moment;
mod plumbing;

use rustc_hash::FxHashMap;
use slotmap::SecondaryMap;

use self::hindsight::History;
use self::moment::MomentId;
use super::reasoning::Taken;
use super::visibility::Visibility;
use super::{Line, LineKind, Rule, Tracer};
use crate::core::{Reason, Shown};
use crate::machine::{Activation, Control, Frame, Node, NodeKey, Object, Transition, Value};
use crate::observe::readback::{Alias, Focus};
use crate::observe::term::{Marks, Term};

/// How many `if`s and `case`s after an entry are taken into its line. A loop through lambdas has no end of them.
const MOST_BRANCHES: usize = 8;

#[derive(Clone, Copy)]
enum Kind {
    /// With the term just before it.
    Equation(MomentId),
    /// A statement's pattern met this value.
    Bound(MomentId),
    Unmatched,
    /// A statement with no pattern is done.
    Done,
}

/// What takes a line.
struct BoardEntry<'a> {
    kind: Kind,
    after: MomentId,
    /// All but its term and its depth.
    line: Line<'a>,
    rule: Rule<'a>,
}

/// A place between the entries of a calculation.
#[derive(Clone, Copy, Default)]
struct InsertionPoint {
    calculation: usize,
    /// How many entries, of any calculation, come before it.
    order: usize,
}

/// The evaluation of one term: the subject, or one that only plumbing or a guard is waiting for.
#[derive(Default)]
struct Calculation<'a> {
    question: Option<(MomentId, u64)>,
    /// Each with its order.
    entries: Vec<(usize, BoardEntry<'a>)>,
    sides: Vec<(usize, usize)>,
    result: Option<(MomentId, u64)>,
    /// It starts in the middle of a `do` block.
    is_continuation: bool,
}

/// A calculation that is under way, in the frames from `base` up.
#[derive(Clone, Copy, Default)]
struct Open {
    calculation: usize,
    base: usize,
    /// Its frames below this are known not to be plumbing.
    clear_to: usize,
}

#[derive(Default)]
pub(super) struct Board<'a> {
    /// Whether each equation takes a line, by the id of its step.
    takes_line: FxHashMap<usize, bool>,
    history: History<'a>,
    main: Calculation<'a>,
    /// Calculation `n + 1`. The main one is 0.
    sides: Vec<Calculation<'a>>,
    outermost: Open,
    open: Vec<Open>,
    entries: usize,
    /// Where each thunk was made.
    made: SecondaryMap<NodeKey, InsertionPoint>,
    /// The runs under way of actions that were evaluated earlier, each with the height of the stack.
    reruns: Vec<(usize, Alias)>,
    /// While the last entry's closure is running: the height of the stack, and how many more branches it may take in.
    latest: Option<(usize, usize)>,
    /// The main calculation's last line so far.
    last_term: Option<Term<'a>>,
    /// What was written to standard output and to standard error before there was an entry to take it.
    early_output: (String, String),
}

impl<'a> Board<'a> {
    fn innermost(&mut self) -> &mut Open {
        self.open.last_mut().unwrap_or(&mut self.outermost)
    }

    fn calculation(&mut self, index: usize) -> &mut Calculation<'a> {
        index.checked_sub(1).map_or(&mut self.main, |side| &mut self.sides[side])
    }

    fn place(&mut self) -> InsertionPoint {
        InsertionPoint { calculation: self.innermost().calculation, order: self.entries }
    }

    /// Forgets what was known of the frames from this height up.
    fn lower_to(&mut self, height: usize) {
        while self.open.pop_if(|open| open.base > height).is_some() {}
        while self.reruns.pop_if(|(run, _)| *run > height).is_some() {}
        let innermost = self.innermost();
        innermost.clear_to = innermost.clear_to.min(height);
        self.latest = self.latest.filter(|&(entered, _)| entered <= height);
    }
}

impl<'a> Tracer<'_, 'a> {
    /// Notes the result of a side calculation, or the start of an action that takes no equation this time.
    pub(super) fn before_board_transition(&mut self) {
        let height = self.machine.stack.frames.len();
        match self.machine.control {
            Control::Return(value) => {
                if let Some(open) = self.board.open.pop_if(|open| open.base == height)
                    && !self.is_action(value)
                {
                    let result = self.moment(height, Focus::Value(value), Marks::CHANGED);
                    self.board.calculation(open.calculation).result = Some((result, self.machine.steps));
                }
            }
            Control::Apply(function, count) => {
                if let Some(action) = function.as_node().and_then(|key| self.board.history.actions.get(key).copied())
                    && self.board.reruns.last().is_none_or(|&(run, _)| run < height)
                {
                    let call = self.keep_call(action, count as usize);
                    self.hold(call.call);
                    self.board.reruns.push((height, call));
                }
            }
            _ => {}
        }
    }

    /// `suspension` is the thunk that it entered, if any, as it was before.
    pub(super) fn after_board_transition(&mut self, transition: Option<Transition<'a>>, suspension: Option<Node<'a>>) {
        self.board.lower_to(self.machine.stack.frames.len());
        let is_shown = self.folds.visibility() == Visibility::Shown;
        match transition {
            Some(Transition::Let { object: Object::Thunk(_) | Object::Recursive, node }) => {
                let place = self.board.place();
                node.as_node().into_iter().for_each(|key| _ = self.board.made.insert(key, place));
            }
            Some(Transition::Thunk { thunk, .. }) => {
                suspension.into_iter().for_each(|suspension| self.note_entered(thunk, suspension));
                let running = self.machine.running;
                let closure = running.code.closure;
                if is_shown && matches!(closure.shown, Shown::Do(..)) && self.shows_statements_of(closure.owner) {
                    self.enter(None, Focus::Started(running), |_| (Kind::Done, Rule::Then));
                }
            }
            Some(Transition::Update { thunk }) => self.note_updated(thunk),
            Some(Transition::Step { step, at }) if is_shown => self.board_step(Taken { step, at, result: None }),
            _ => {}
        }
        if self.board.history.is_full() {
            self.read_moments();
        }
    }

    fn board_step(&mut self, taken @ Taken { step, at, .. }: Taken<'a>) {
        let Some(after) = step.result.map(|shown| Focus::Source(shown, at)) else { return };
        match step.reason {
            Reason::Equation { .. } if self.takes_board_line(taken) => {
                self.enter(Some(taken), after, |this| {
                    let base = this.board.innermost().base;
                    let before = this.moment(base, Focus::Source(step.redex, at), Marks::NEXT);
                    (Kind::Equation(before), this.rule(taken).0)
                });
            }
            Reason::Statement { statement, matched }
                if statement.monad.is_some() && self.shows_statements_of(step.owner) =>
            {
                self.enter(Some(taken), after, |this| {
                    let given = this.machine.stack.slots_of(&at)[0];
                    let kind = if matched { Kind::Bound(this.moment_of_value(given)) } else { Kind::Unmatched };
                    (kind, this.rule(taken).0)
                });
            }
            Reason::If { .. } | Reason::Alternative { .. } | Reason::Guard(_) if self.is_on_board(step.owner) => {
                self.take_in_branch(at, after);
            }
            _ => {}
        }
    }

    /// Makes the last entry's line show the branch that its right-hand side has chosen.
    fn take_in_branch(&mut self, at: Activation<'a>, after: Focus<'a>) {
        let is_awaited = at.code.debug_info.as_ref().is_some_and(|info| info.contexts[at.address as usize].is_some());
        let Some((height, room @ 1..)) = self.board.latest else { return };
        if height == self.machine.stack.frames.len() && !is_awaited {
            self.board.latest = Some((height, room - 1));
            let Open { calculation, base, .. } = *self.board.innermost();
            let after = self.moment(base, after, Marks::CHANGED);
            self.board.calculation(calculation).entries.last_mut().into_iter().for_each(|last| last.1.after = after);
        }
    }

    /// Adds an entry. `describe` is called once its calculation is the innermost.
    fn enter(
        &mut self,
        taken: Option<Taken<'a>>,
        after: Focus<'a>,
        describe: impl FnOnce(&mut Self) -> (Kind, Rule<'a>),
    ) {
        if self.machine.steps >= self.options.from && self.options.selection.start.is_none() {
            self.transcript.start();
        }
        let [output, errors] = self.transcript.news(self.machine.host);
        if !self.transcript.has_started() || !self.transcript.reserve_line() {
            return self.board.add_output(&output, &errors);
        }
        let is_new = self.open_calculation(after);
        let Open { calculation, base, .. } = *self.board.innermost();
        let (kind, rule) = describe(self);
        let is_equation = matches!(kind, Kind::Equation(_));
        let rerun = self.board.reruns.iter().find(|&&(height, _)| height >= base).copied();
        let question = match (kind, rerun) {
            _ if !is_new => None,
            (Kind::Equation(before), _) => Some(before),
            (_, Some((height, call))) => Some(self.moment(base, Focus::CallAt(call, height), Marks::NEXT)),
            (_, None) => None,
        };
        let after = self.moment(base, after, Marks::CHANGED);
        let span = taken.and_then(|taken| self.rule(taken).1);
        let mut line = Line { span, ..self.new_line(LineKind::Step, 0, Term::elided()) };
        // What was written is the doing of the statement that is now done, or else of an earlier line.
        if is_equation {
            self.board.add_output(&output, &errors);
        } else {
            (line.output, line.errors) = (output, errors);
        }
        let (order, steps) = (self.board.entries, self.machine.steps);
        let own = self.board.calculation(calculation);
        if is_new {
            own.question = question.map(|moment| (moment, steps - u64::from(taken.is_some())));
            own.is_continuation = question.is_none();
        }
        own.entries.push((order, BoardEntry { kind, after, line, rule }));
        self.board.entries += 1;
        self.board.latest = Some((self.machine.stack.frames.len(), MOST_BRANCHES));
        self.transcript.end_if_reached(steps);
    }

    /// Makes the calculation that holds the focus the innermost. True if it has had no line yet.
    fn open_calculation(&mut self, focus: Focus<'a>) -> bool {
        let height = self.machine.stack.frames.len();
        let Open { calculation, base: outer, clear_to } = *self.board.innermost();
        let plumbing = (clear_to.max(outer)..height).rev().find(|&index| self.is_plumbing_frame(index));
        if plumbing.is_none() {
            self.board.innermost().clear_to = height;
        }
        let base = self.base_of_visible(plumbing.map_or(outer, |index| index + 1), focus);
        if base == outer {
            return calculation == 0 && self.board.last_term.is_none() && self.board.main.entries.is_empty();
        }
        // Earlier lines already show what a lazy pattern selects, so the work behind it goes where it was put off.
        let frames = &self.machine.stack.frames;
        let put_off = match (frames[base - 1], frames[base..].iter().find(|it| !matches!(it, Frame::Coerce(_)))) {
            (Frame::Select(_), Some(Frame::Update(thunk))) => thunk.as_node().and_then(|key| self.board.made.get(key)),
            _ => None,
        };
        let place = put_off.copied().unwrap_or_else(|| self.board.place());
        self.board.sides.push(Calculation::default());
        let side = self.board.sides.len();
        self.board.calculation(place.calculation).sides.push((place.order, side));
        self.board.open.push(Open { calculation: side, base, clear_to: base });
        true
    }

    /// The machine has come to a part of the result, and its stack is gone.
    pub(super) fn close_board_calculations(&mut self) {
        self.board.open.clear();
        self.board.reruns.clear();
        (self.board.outermost.clear_to, self.board.latest) = (0, None);
    }

    /// Keeps a value from the collector until the lines that may show it have been read.
    pub(super) fn hold(&mut self, value: Value) {
        if value.as_node().is_some() {
            self.held.push(value);
            self.machine.watched.push(value);
        }
    }
}
