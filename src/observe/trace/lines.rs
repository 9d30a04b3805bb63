//! Turns steps into lines: which calculation each belongs to, and when a side calculation opens.

use super::moments::Scene;
use super::{End, Line, LineKind, SideId, Tracer, View};
use crate::core::{Reason, Role, Step};
use crate::machine::{Activation, Op, Value};
use crate::observe::readback::{Alias, Chain, Demand, Focus, Manner, Nodes, Reader};
use crate::observe::term::{Binding, Marks, Shape, Term};

const LATEST_CALLS: usize = 3;
const MOST_FRAMES_SHOWN: usize = 12;

/// The machine as it reads around one focus.
pub(super) struct Reading<'a> {
    /// The terms of the side calculations that are not open yet, and always the last one, which holds the focus.
    terms: Vec<(Term<'a>, Option<Demand<'a>>)>,
    sides: Vec<SideId>,
    pub demand: Option<(Demand<'a>, bool)>,
    /// The name of the node that the focus is, and its number of uses, if it is shared.
    pub sharing: Option<(String, usize)>,
}

impl<'a> Reading<'a> {
    pub fn term(&self) -> &Term<'a> {
        &self.terms[self.terms.len() - 1].0
    }

    pub fn focus(&self) -> &Term<'a> {
        self.term().all().find(|part| part.marks.is_next || part.marks.is_changed).unwrap_or(self.term())
    }

    /// Whether the focus lies in a guard that does nothing but compare values.
    fn is_plain_comparison(&self) -> bool {
        let is_comparison = |name: &str| matches!(name, "==" | "/=" | "<" | "<=" | ">" | ">=" | "&&" | "||");
        let compares = |part: &Term<'_>| match part.as_call() {
            Some((function, _)) => is_comparison(function.text()) || function.as_constructor().is_some(),
            None => match &part.shape {
                Shape::Let { bindings, .. } => {
                    bindings.shown.iter().all(|it| matches!(it, Binding::Value(it) if it.is_simple()))
                }
                shape => part.is_atom() || matches!(shape, Shape::List(_) | Shape::Tuple(_)),
            },
        };
        let is_guard = matches!(self.sides.last(), Some(SideId { role: Role::Guard(_), .. }));
        is_guard && self.focus().as_call().is_some() && self.term().all().all(compares)
    }
}

/// What took the steps of one line.
#[derive(Clone, Copy)]
pub(super) enum Cause<'a> {
    Step(&'a Step<'a>, Activation<'a>),
    Folded(Alias),
}

impl<'a> Tracer<'_, 'a> {
    /// `known` says how many calculations, from the whole term inwards, need not be written out unless they hold the
    /// focus; it is given those that are under way.
    fn read(&mut self, focus: Focus<'a>, marks: Marks, known: impl Fn(&[SideId]) -> usize) -> Reading<'a> {
        let mut reader = Reader::new(&mut self.machine.store, &mut self.memory, self.manner);
        let read =
            reader.levels(&self.machine.stack, &self.folds.regions, self.evaluation.surroundings(), focus, marks);
        let mut sides: Vec<SideId> =
            self.open.iter().copied().take_while(|side| side.frame < read.lowest_frame).collect();
        let elided = sides.len();
        sides.extend(read.levels.iter().filter_map(|level| level.demand.map(|demand| demand.side())));
        // Names that no line may ever show are not kept.
        reader.keeps_names = marks == Marks::CHANGED;
        let first = known(&sides).saturating_sub(elided).min(read.levels.len() - 1);
        let terms = read.levels[first..].iter().map(|level| (reader.finish(&level.term), level.demand)).collect();
        let sharing = reader.sharing_of(&read.levels[read.levels.len() - 1].term, |term| term.marks == marks);
        Reading { terms, sides, demand: read.demand, sharing }
    }

    pub(super) fn new_line(&mut self, kind: LineKind, depth: usize, mut term: Term<'a>) -> Line<'a> {
        let mut reader = Reader::new(&mut self.machine.store, &mut self.memory, self.manner);
        let redexes = self.options.marks_redexes.then(|| reader.mark_redexes(&mut term));
        Line {
            kind,
            step: self.machine.steps,
            depth,
            term,
            reason: String::new(),
            rule_length: usize::MAX,
            is_reason_evident: false,
            span: None,
            output: String::new(),
            errors: String::new(),
            redexes,
            stack: Vec::new(),
            frames_below: 0,
            transition: None,
            calls: self.options.pictures.map(|_| self.machine.observer.calls()).unwrap_or_default(),
            moment: None,
        }
    }

    /// Adds a line for each term of a reading that starts a calculation.
    fn open_calculations(&mut self, reading: &Reading<'a>, count: usize, step: u64) {
        let first_depth = reading.sides.len() + 1 - reading.terms.len();
        for (index, (term, demand)) in reading.terms.iter().enumerate().skip(reading.terms.len().saturating_sub(count))
        {
            let kind = if first_depth + index == 0 { LineKind::Start } else { LineKind::Question };
            let line = self.new_line(kind, first_depth + index, term.clone());
            let reason = demand.map(|demand| self.question(demand)).unwrap_or_default();
            self.lines.push_back(Line { reason, step, ..line });
        }
        self.open.clone_from(&reading.sides);
    }

    /// Starts the trace at this point of the run.
    pub(super) fn begin(&mut self, focus: Focus<'a>) {
        self.is_started = true;
        self.effects();
        if self.options.view == View::Machine {
            self.control = Some(focus);
        }
        let mut reading = self.read(focus, Marks::CHANGED, |_| 0);
        reading.terms.iter_mut().for_each(|(term, _)| term.visit_mut(&mut |part| part.marks = Marks::default()));
        self.open_calculations(&reading, usize::MAX, self.machine.steps);
        self.add_stack(focus);
        self.check_end();
    }

    /// The instruction of `running` has just taken a step.
    pub(super) fn stepped(&mut self, op: &'a Op<'a>, running: Activation<'a>) {
        let Some(step) = op.step().filter(|step| self.folds.is_selected(step.owner)) else { return };
        let after = match step.result {
            Some(result) => Focus::Source(result, running),
            None => Focus::Result(self.result_of(&running), running),
        };
        self.show(Cause::Step(step, running), Focus::Source(step.redex, running), after);
    }

    pub(super) fn folded_line(&mut self, call: Alias, height: usize, result: Focus<'a>) {
        self.show(Cause::Folded(call), Focus::CallAt(call, height), result);
    }

    fn show(&mut self, cause: Cause<'a>, before: Focus<'a>, after: Focus<'a>) {
        if !self.is_started {
            if self.machine.steps >= self.options.from && self.options.selection.start.is_none() {
                self.begin(after);
            }
            return;
        }
        let open = self.open.clone();
        let still_open = |sides: &[SideId]| 1 + sides.iter().zip(&open).take_while(|(side, open)| side == open).count();
        if let (Cause::Step(..), false) = (cause, self.options.needs_redexes()) {
            let reading = self.read(after, Marks::CHANGED, |_| usize::MAX);
            if still_open(&reading.sides) > reading.sides.len() {
                if self.has_room() {
                    self.open.clone_from(&reading.sides);
                    self.add_line(cause, after, reading, None);
                }
                return;
            }
        }
        let scene = Scene::Redex(before);
        let before = self.read(before, Marks::NEXT, still_open);
        let unopened = before.sides.len() + 1 - still_open(&before.sides);
        if unopened > 0 && before.is_plain_comparison() {
            return self.note_comparison(&before, after);
        }
        let is_continued = matches!(cause, Cause::Folded(alias) if alias.dropped > 0 && self.last_call == Some(alias.call))
            && self.lines.back().is_some_and(|line| line.depth == before.sides.len())
            && !before.focus().children().last().is_some_and(|call| matches!(call.shape, Shape::Range { .. }));
        if !is_continued && !self.has_room() {
            return self.capture(scene);
        }
        let earlier = if is_continued { self.lines.pop_back() } else { None };
        let last_step = self.lines.back().map_or(self.machine.steps, |line| line.step);
        self.open_calculations(&before, unopened, last_step);
        self.capture(scene);
        if let Some(line) = self.lines.back_mut().filter(|line| line.depth == before.sides.len() && !is_continued) {
            line.term.mark_next_as_in(before.term());
        }
        match cause {
            Cause::Step(Step { reason: Reason::Equation { .. }, .. }, _) if self.options.view == View::Stack => {
                self.note_call(before.focus().flat());
            }
            Cause::Step(Step { result: Some(_), .. }, _) => self.pass_allocations(),
            _ => {}
        }
        let reading = self.read(after, Marks::CHANGED, |_| usize::MAX);
        self.add_line(cause, after, reading, Some(&before));
        if let (Some(earlier), Some(line)) = (earlier, self.lines.back_mut()) {
            line.output.insert_str(0, &earlier.output);
            line.errors.insert_str(0, &earlier.errors);
        }
    }

    /// `reading` is around the step's result, and `before` around its redex, if that has been read.
    fn add_line(&mut self, cause: Cause<'a>, after: Focus<'a>, mut reading: Reading<'a>, before: Option<&Reading<'a>>) {
        let Some((term, _)) = reading.terms.pop() else { return };
        let mut line = self.new_line(LineKind::Step, before.unwrap_or(&reading).sides.len(), term);
        self.give_reason(&mut line, cause, before.unwrap_or(&reading), after);
        [line.output, line.errors] = self.effects();
        self.last_call = if let Cause::Folded(alias) = cause { Some(alias.call) } else { None };
        self.lines.push_back(line);
        self.add_stack(after);
        self.check_end();
    }

    /// Counts a line against the limit, or ends the trace.
    pub(super) fn has_room(&mut self) -> bool {
        self.steps_shown += 1;
        if self.steps_shown > self.options.max_lines {
            self.end.get_or_insert(End::OutOfLines);
        }
        self.end.is_none()
    }

    pub(super) fn check_end(&mut self) {
        if self.machine.steps >= self.options.to {
            self.end.get_or_insert(End::Reached);
        }
    }

    fn note_comparison(&mut self, before: &Reading<'a>, after: Focus<'a>) {
        let is_logical = before.focus().as_call().is_some_and(|(operator, _)| matches!(operator.text(), "&&" | "||"));
        if let (Some(&SideId { frame, .. }), Focus::Result(truth, _) | Focus::Value(truth), false) =
            (before.sides.last(), after, is_logical)
        {
            let truth = Reader::new(&mut self.machine.store, &mut self.memory, self.manner).read_value(truth);
            self.comparisons.push((frame, format!("{} is {}", before.focus().flat(), truth.flat())));
        }
    }

    /// The comparisons that led to a choice among guards.
    pub(super) fn take_comparisons(&mut self, reason: Reason<'a>) -> Vec<String> {
        let height = self.machine.stack.frames.len();
        let is_choice = matches!(reason, Reason::Equation { .. } | Reason::Alternative { .. } | Reason::Guard(_));
        let own = self.comparisons.extract_if(.., |(frame, _)| is_choice && *frame >= height);
        own.filter(|(frame, _)| *frame == height).map(|(_, comparison)| comparison).collect()
    }

    /// Adds to the chain of calls that the top of the stack has gone through.
    fn note_call(&mut self, call: String) {
        let height = self.machine.stack.frames.len();
        if self.chains.last().is_none_or(|(at, _)| *at != height) {
            self.chains.push((height, Chain::default()));
        }
        if let Some((_, chain)) = self.chains.last_mut() {
            chain.tail_calls += u64::from(!chain.latest.is_empty());
            chain.latest.drain(..chain.latest.len().saturating_sub(LATEST_CALLS - 1));
            chain.latest.push(call);
        }
    }

    fn add_stack(&mut self, focus: Focus<'a>) {
        if let Some(line) = self.lines.back_mut().filter(|_| self.options.view == View::Stack) {
            let mut reader = Reader::new(&mut self.machine.store, &mut self.memory, self.manner);
            (line.stack, line.frames_below) =
                reader.stack_rows(&self.machine.stack, &self.folds.regions, focus, MOST_FRAMES_SHOWN);
            for row in line.stack.iter_mut().filter(|row| row.function.is_some()) {
                if let Ok(found) = self.chains.binary_search_by_key(&row.height, |(height, _)| *height) {
                    row.chain = self.chains[found].1.clone();
                }
            }
        }
    }

    /// What the program has written since the last line.
    pub(super) fn effects(&mut self) -> [String; 2] {
        // A host in memory fails only when it is full, and the program hears of that itself.
        _ = self.machine.host.flush();
        self.listener.news()
    }

    /// Gives the last line what a call wrote before it failed.
    pub(super) fn attach_last_effects(&mut self) {
        let [output, errors] = self.effects();
        if let Some(line) = self.lines.back_mut() {
            line.output += &output;
            line.errors += &errors;
        }
    }

    /// Bookkeeping after the last step may still change how the value reads, and its sharing no longer matters.
    pub(super) fn final_line(&mut self, value: Value) {
        let manner = Manner { nodes: Nodes::InPlace, ..self.manner };
        let mut term = Reader::new(&mut self.machine.store, &mut self.memory, manner).read_value(value);
        if self.entry.is_action {
            term = Term::apply(Term::library("return"), [term]);
        }
        let last_line =
            self.lines.back().filter(|line| line.depth == 0).map(|line| line.term.flat()).unwrap_or_default();
        self.final_term = term.flat();
        if self.final_term != last_line && !(last_line.contains('…') && self.final_term.contains('…')) {
            let line = self.new_line(if self.is_started { LineKind::Step } else { LineKind::Start }, 0, term);
            self.lines.push_back(Line { reason: "the value, written out".into(), ..line });
        }
        self.attach_last_effects();
    }
}
