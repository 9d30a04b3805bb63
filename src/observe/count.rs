//! Counts what a run evaluates.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::breakdown::{Choice, Suspension, choices, suspensions};
use super::outcome::{apply_fully, conclude};
use super::outline::Outline;
use super::readback::{Manner, Memory, Reader};
use crate::core::{Author, Function, Reason, Step};
use crate::interpreter::Interpreter;
use crate::lower::Entry;
use crate::machine::{Code, Evaluation, Frame, Halt, Machine, Observer, Unobserved};
use crate::primitives::Host;
use crate::run::{Outcome, Settings, Strategy};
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
    pub count: u64,
}

#[derive(Clone, Debug)]
pub struct Counts {
    pub strategy: Strategy,
    pub outcome: Outcome,
    pub steps: u64,
    /// The user's functions and then the library's, each most often called first.
    pub calls: Vec<Tally>,
    pub primitives: Vec<Tally>,
    pub thunks: Thunks,
    /// The part of `thunks` that the library made.
    pub library_thunks: Thunks,
    /// The rest, by the expression that was suspended.
    pub suspensions: Vec<Suspension>,
    pub choices: Vec<Choice>,
    /// If it failed or reached a limit: the user's calls that were under way, outermost first, and the frames of each.
    pub under_way: Vec<(Span, usize)>,
    pub peak_stack: usize,
    pub peak_heap: usize,
}

impl Counts {
    pub fn calls_of(&self, function: &str) -> u64 {
        self.calls.iter().find(|tally| tally.name == function).map_or(0, |tally| tally.count)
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

    /// Adds up the steps by the function that `counted_under` names.
    fn tallies(&self, counted_under: impl Fn(&'a Step<'a>) -> Option<&'a Function<'a>>) -> Vec<Tally> {
        let mut totals: BTreeMap<(bool, &str), u64> = BTreeMap::new();
        for (step, count) in self.steps() {
            if let Some(function) = counted_under(step) {
                *totals.entry((function.is_library, &function.path)).or_default() += count;
            }
        }
        let tally = |(&(is_library, path), &count): (&(bool, &str), &u64)| {
            // Lecture notes redefine `map`, and the library's own use of its `map` must not be added to theirs.
            let is_hidden = is_library && totals.contains_key(&(false, path));
            Tally { name: if is_hidden { format!("Library.{path}") } else { path.to_owned() }, is_library, count }
        };
        let mut tallies: Vec<Tally> = totals.iter().map(tally).collect();
        tallies.sort_by_key(|tally| (tally.is_library, std::cmp::Reverse(tally.count)));
        tallies
    }

    pub(super) fn calls(&self) -> Vec<Tally> {
        self.tallies(|step| matches!(step.reason, Reason::Equation { .. } | Reason::Supplied).then_some(step.owner))
    }
}

/// Evaluates the whole of the subject, or performs it.
pub fn count<'a>(
    interpreter: &mut Interpreter<'a>,
    entry: Entry<'a>,
    host: &mut dyn Host,
    settings: Settings,
) -> Counts {
    let outline = Outline::new(interpreter, entry);
    let mut machine = interpreter.machine(entry.value, host, Settings { counts: true, ..settings }, Counter::default());
    let mut evaluation = start(&mut machine, entry);
    let halt = evaluation.finish(&mut machine);
    let counter = std::mem::take(&mut machine.observer);
    counts_of(&mut machine, &counter, &outline, entry, &evaluation, halt)
}

/// The same for less, where only the outcome matters.
pub fn evaluate<'a>(
    interpreter: &mut Interpreter<'a>,
    entry: Entry<'a>,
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
    entry: Entry<'a>,
    evaluation: &Evaluation,
    halt: Halt,
) -> Counts {
    let calls = counter.calls();
    let primitives = counter.tallies(|step| if let Reason::Primitive(name) = step.reason { Some(name) } else { None });
    Counts {
        strategy: machine.store.settings.strategy,
        steps: machine.steps,
        calls,
        primitives,
        thunks: counter.total_thunks(|_| true),
        library_thunks: counter.total_thunks(|author| author != Author::User),
        suspensions: suspensions(counter, outline),
        choices: choices(counter, outline),
        under_way: if let Halt::Value(_) = halt { Vec::new() } else { under_way(machine) },
        peak_stack: machine.stack.peak,
        peak_heap: machine.peak_heap(),
        outcome: shown_outcome(machine, entry, evaluation, halt),
    }
}

fn under_way<'a, O: Observer<'a>>(machine: &Machine<'_, 'a, O>) -> Vec<(Span, usize)> {
    let waiting = machine.stack.frames.iter().filter_map(|frame| match frame {
        Frame::Resume(it) => Some([it.site, it.code.instructions[it.address as usize].site]),
        _ => None,
    });
    let mut frames: IndexMap<u32, usize, FxBuildHasher> = IndexMap::default();
    waiting.flatten().chain([machine.running.site]).for_each(|site| *frames.entry(site).or_default() += 1);
    frames.into_iter().filter_map(|(site, frames)| Some((machine.site_of(site)?.span, frames))).collect()
}

/// Follows the evaluation of a subject. An action's result is evaluated only if it is to be shown.
pub(super) fn start<'a, O: Observer<'a>>(machine: &mut Machine<'_, 'a, O>, entry: Entry<'a>) -> Evaluation {
    Evaluation::new(machine, entry.is_action, !entry.is_action || entry.show.is_some())
}

const LARGEST_UNSHOWN_RESULT: usize = 5000;

/// The outcome, with any result shown. One that is cyclic or has no `Show` instance is read back instead.
pub(super) fn shown_outcome<'a, O: Observer<'a>>(
    machine: &mut Machine<'_, 'a, O>,
    entry: Entry<'a>,
    evaluation: &Evaluation,
    halt: Halt,
) -> Outcome {
    conclude(machine, halt, |machine, value| match entry.show {
        Some(show) if !evaluation.is_cyclic() => {
            machine.relax();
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
            let manner = Manner::of(Strategy::Name, LARGEST_UNSHOWN_RESULT);
            Outcome::Value(Some(Reader::new(&mut machine.store, &mut memory, manner).read_value(value).flat()))
        }
    })
}
