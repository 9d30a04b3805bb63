//! Counts what a run evaluates.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::breakdown::{BranchCount, Suspension, choices, suspensions};
use super::location::{Location, waiting_sites};
use super::outcome::{apply_fully, conclude};
use super::outline::Outline;
use super::readback::{Memory, ReadOptions, Reader};
use crate::core::{Author, Function, Reason, Step};
use crate::interpreter::Interpreter;
use crate::lower::EntryPoint;
use crate::machine::{Code, Evaluation, Halt, Machine, Observer, Unobserved};
use crate::primitives::Host;
use crate::run::{Limits, Outcome, Settings, Strategy};
use crate::syntax::Span;

/// What became of suspended expressions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Thunks {
    /// Suspensions made.
    pub created: u64,
    /// By name, one thunk may be evaluated many times.
    pub evaluated: u64,
    /// Uses that found the value ready.
    pub reused: u64,
    /// Those that were never evaluated.
    pub never_needed: u64,
}

impl std::ops::Add for Thunks {
    type Output = Thunks;

    fn add(self, more: Thunks) -> Thunks {
        Thunks {
            created: self.created + more.created,
            evaluated: self.evaluated + more.evaluated,
            reused: self.reused + more.reused,
            never_needed: self.never_needed + more.never_needed,
        }
    }
}

/// How often a function's equations were chosen, or a primitive was done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub name: String,
    pub is_library: bool,
    /// It has no parameters, so it is evaluated and not called.
    pub is_constant: bool,
    pub count: u64,
}

#[derive(Clone, Debug)]
pub struct Counts {
    pub strategy: Strategy,
    pub limits: Limits,
    pub outcome: Outcome,
    /// Where it ended, if it did not finish.
    pub location: Option<Location>,
    pub steps: u64,
    /// The user's functions and then the library's, each most often called first.
    pub calls: Vec<Tally>,
    /// The calls of library functions that no program can import, under the public function that they are local to.
    /// The name is empty for the rest.
    pub helper_calls: Vec<Tally>,
    pub primitives: Vec<Tally>,
    /// How often primitives that no program can import were done.
    pub internal_primitives: u64,
    pub thunks: Thunks,
    /// The part of `thunks` that the library made.
    pub library_thunks: Thunks,
    /// The rest, by the expression that was suspended.
    pub suspensions: Vec<Suspension>,
    pub choices: Vec<BranchCount>,
    /// Only for [`Purpose::Lesson`]: the user's calls that were under way when a run by value failed or reached a
    /// limit, outermost first, and the frames of each.
    pub unfinished_calls: Vec<(Span, usize)>,
    pub peak_stack: usize,
    pub peak_heap: usize,
}

impl Counts {
    pub fn calls_of(&self, function: &str) -> u64 {
        self.calls.iter().find(|tally| tally.name == function).map_or(0, |tally| tally.count)
    }

    /// Of the library's helpers too, but not of constants.
    pub fn total_calls(&self) -> u64 {
        self.calls.iter().chain(&self.helper_calls).filter(|tally| !tally.is_constant).map(|tally| tally.count).sum()
    }
}

/// Tables indexed by the ids of steps and of codes.
#[derive(Default)]
pub struct Counter<'a> {
    steps: Vec<(u64, Option<&'a Step<'a>>)>,
    thunks: Vec<(Thunks, Option<&'a Code<'a>>)>,
}

#[inline(always)]
fn row<C: Clone + Default, T: Copy>(table: &mut Vec<(C, Option<T>)>, id: usize, subject: T) -> &mut C {
    #[cold]
    fn grow<C: Clone + Default, T: Copy>(table: &mut Vec<(C, Option<T>)>, id: usize) {
        table.resize(id + 1, (C::default(), None));
    }
    if table.len() <= id {
        grow(table, id);
    }
    let row = &mut table[id];
    row.1 = Some(subject);
    &mut row.0
}

impl<'a> Observer<'a> for Counter<'a> {
    #[inline(always)]
    fn step(&mut self, step: &'a Step<'a>) {
        *row(&mut self.steps, step.id, step) += 1;
    }

    #[inline(always)]
    fn suspended(&mut self, code: &'a Code<'a>) {
        let thunks = row(&mut self.thunks, code.id, code);
        thunks.created += 1;
        thunks.never_needed += 1;
    }

    #[inline(always)]
    fn evaluating(&mut self, code: &'a Code<'a>, is_first: bool) {
        let thunks = row(&mut self.thunks, code.id, code);
        thunks.evaluated += 1;
        // A top-level constant is evaluated without having been suspended.
        thunks.never_needed = thunks.never_needed.saturating_sub(is_first.into());
    }

    #[inline(always)]
    fn reused(&mut self, code: &'a Code<'a>) {
        row(&mut self.thunks, code.id, code).reused += 1;
    }
}

impl<'a> Counter<'a> {
    /// Each step that was taken, and how often.
    pub fn steps(&self) -> impl Iterator<Item = (&'a Step<'a>, u64)> {
        self.steps.iter().filter_map(|&(count, step)| Some((step?, count)))
    }

    /// The counts of each binding whose thunks are the program's own.
    pub fn thunks(&self) -> impl Iterator<Item = (&'a Code<'a>, Thunks)> {
        self.thunks.iter().filter_map(|&(thunks, code)| Some((code.filter(|code| code.kind.is_counted())?, thunks)))
    }

    pub(super) fn step_with_id(&self, id: usize) -> Option<&'a Step<'a>> {
        self.steps.get(id)?.1
    }

    pub(super) fn total_thunks(&self, is_wanted: impl Fn(Author) -> bool) -> Thunks {
        let wanted = self.thunks().filter(|(code, _)| is_wanted(code.closure.owner.author));
        wanted.fold(Thunks::default(), |total, (_, more)| total + more)
    }

    /// Adds up the steps under the name that `counted_under` gives each, if any.
    fn tallies(&self, counted_under: impl Fn(&'a Step<'a>) -> Option<(&'a Function<'a>, &'a str)>) -> Vec<Tally> {
        let mut totals: BTreeMap<(bool, &str), (u64, bool)> = BTreeMap::new();
        for (step, count) in self.steps() {
            if let Some((function, name)) = counted_under(step) {
                let (total, is_constant) = totals.entry((function.is_library, name)).or_insert((0, true));
                *total += count;
                *is_constant &= unfolds_constant(step);
            }
        }
        let tally = |(&(is_library, name), &(count, is_constant)): (&(bool, &str), &(u64, bool))| {
            // Lecture notes redefine `map`, and the library's own use of its `map` must not be added to theirs.
            let is_hidden = is_library && totals.contains_key(&(false, name));
            let name = if is_hidden { format!("Library.{name}") } else { name.to_owned() };
            Tally { name, is_library, is_constant, count }
        };
        let mut tallies: Vec<Tally> = totals.iter().map(tally).collect();
        tallies.sort_by_key(|tally| (tally.is_library, std::cmp::Reverse(tally.count)));
        tallies
    }

    pub(super) fn calls(&self) -> Vec<Tally> {
        self.tallies(|step| called(step).and_then(named))
    }

    fn helper_calls(&self) -> Vec<Tally> {
        let helper = |step| called(step).filter(|function| !function.is_nameable() && !unfolds_constant(step));
        self.tallies(|step| helper(step).map(|function| (function, function.public_name.unwrap_or_default())))
    }

    fn internal_primitives(&self) -> u64 {
        let is_internal = |step| primitive(step).is_some_and(|function| !function.is_nameable());
        self.steps().filter(|&(step, _)| is_internal(step)).map(|(_, count)| count).sum()
    }
}

fn called<'a>(step: &Step<'a>) -> Option<&'a Function<'a>> {
    matches!(step.reason, Reason::Equation { .. } | Reason::Supplied).then_some(step.owner)
}

fn primitive<'a>(step: &Step<'a>) -> Option<&'a Function<'a>> {
    if let Reason::Primitive(function) = step.reason { Some(function) } else { None }
}

fn unfolds_constant(step: &Step<'_>) -> bool {
    matches!(step.reason, Reason::Equation { clause, .. } if clause.patterns.is_empty())
}

fn named<'a>(function: &'a Function<'a>) -> Option<(&'a Function<'a>, &'a str)> {
    function.is_nameable().then_some((function, &function.path))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Figures,
    /// Also what [`lesson`](super::lesson) needs to explain a run by value that did not finish.
    Lesson,
}

/// Evaluates the whole of the subject, or performs it.
pub fn count<'a>(
    interpreter: &mut Interpreter<'a>,
    entry: EntryPoint<'a>,
    host: &mut dyn Host,
    settings: Settings,
    purpose: Purpose,
) -> Counts {
    let outline = Outline::new(interpreter, entry);
    let mut machine = interpreter.machine(entry.value, host, Settings { counts: true, ..settings }, Counter::default());
    let mut evaluation = start(&mut machine, entry);
    let halt = evaluation.finish(&mut machine);
    let counter = std::mem::take(&mut machine.observer);
    let is_listed =
        purpose == Purpose::Lesson && settings.strategy == Strategy::Value && !matches!(halt, Halt::Value(_));
    let unfinished_calls = if is_listed { unfinished_calls(&machine) } else { Vec::new() };
    Counts { unfinished_calls, ..counts_of(&mut machine, &counter, &outline, entry, &evaluation, halt) }
}

/// The same for less, where only the outcome matters.
pub fn evaluate<'a>(
    interpreter: &mut Interpreter<'a>,
    entry: EntryPoint<'a>,
    host: &mut dyn Host,
    settings: Settings,
) -> Outcome {
    let mut machine = interpreter.machine(entry.value, host, settings, Unobserved);
    let mut evaluation = start(&mut machine, entry);
    let halt = evaluation.finish(&mut machine);
    shown_outcome(&mut machine, entry, &evaluation, halt)
}

/// The report on a machine that has just halted for good.
pub(super) fn counts_of<'a, O: Observer<'a>>(
    machine: &mut Machine<'_, 'a, O>,
    counter: &Counter<'a>,
    outline: &Outline<'a>,
    entry: EntryPoint<'a>,
    evaluation: &Evaluation,
    halt: Halt,
) -> Counts {
    // Showing the result changes the settings and the figures.
    let Settings { strategy, limits, .. } = machine.store.settings;
    let (steps, peak_stack, peak_heap) = (machine.steps, machine.stack.peak, machine.peak_heap());
    let (outcome, location) = located_outcome(machine, entry, evaluation, halt);
    Counts {
        strategy,
        limits,
        outcome,
        location,
        steps,
        calls: counter.calls(),
        helper_calls: counter.helper_calls(),
        primitives: counter.tallies(|step| primitive(step).and_then(named)),
        internal_primitives: counter.internal_primitives(),
        thunks: counter.total_thunks(|_| true),
        library_thunks: counter.total_thunks(|author| author != Author::User),
        suspensions: suspensions(counter, outline),
        choices: choices(counter, outline),
        unfinished_calls: Vec::new(),
        peak_stack,
        peak_heap,
    }
}

fn unfinished_calls<'a, O: Observer<'a>>(machine: &Machine<'_, 'a, O>) -> Vec<(Span, usize)> {
    let mut frames: IndexMap<u32, usize, FxBuildHasher> = IndexMap::default();
    waiting_sites(machine).chain([machine.running.site]).for_each(|site| *frames.entry(site).or_default() += 1);
    frames.into_iter().filter_map(|(site, frames)| Some((machine.site_of(site)?.span, frames))).collect()
}

/// Follows the evaluation of a subject. An action's result is evaluated only if it is to be shown.
pub(super) fn start<'a, O: Observer<'a>>(machine: &mut Machine<'_, 'a, O>, entry: EntryPoint<'a>) -> Evaluation {
    Evaluation::new(machine, entry.is_action, !entry.is_action || entry.show.is_some())
}

const LARGEST_UNSHOWN_RESULT: usize = 5000;

/// The outcome of a machine that has just halted for good, and where it ended if it did not finish.
pub(super) fn located_outcome<'a, O: Observer<'a>>(
    machine: &mut Machine<'_, 'a, O>,
    entry: EntryPoint<'a>,
    evaluation: &Evaluation,
    halt: Halt,
) -> (Outcome, Option<Location>) {
    let innermost = if let Halt::Value(_) = halt { None } else { Location::of_machine(machine) };
    let outcome = shown_outcome(machine, entry, evaluation, halt);
    let location = Location::of_failure(&outcome, machine.store.program.sources()).or(innermost);
    (outcome, location)
}

/// The outcome, with any result shown. One that is cyclic or has no `Show` instance is read back instead.
fn shown_outcome<'a, O: Observer<'a>>(
    machine: &mut Machine<'_, 'a, O>,
    entry: EntryPoint<'a>,
    evaluation: &Evaluation,
    halt: Halt,
) -> Outcome {
    conclude(machine, halt, |machine, value| match entry.show {
        Some(show) if !evaluation.is_cyclic() => {
            machine.stop_counting();
            let show = machine.store.suspend(show);
            let halt = match machine.store.settings.longest_result {
                Some(longest) => {
                    let (start, longest) =
                        (machine.store.base_value("showStart"), machine.store.heap.int(longest.into()));
                    apply_fully(machine, start, &[longest, show, value])
                }
                None => apply_fully(machine, show, &[value]),
            };
            conclude(machine, halt, |machine, text| Outcome::Value(Some(machine.store.text(text))))
        }
        None if entry.is_action => Outcome::Value(None),
        _ => {
            let mut memory = Memory::default();
            let read_options = ReadOptions::of(Strategy::Name, LARGEST_UNSHOWN_RESULT);
            Outcome::Value(Some(Reader::new(&mut machine.store, &mut memory, read_options).read_value(value).flat()))
        }
    })
}
