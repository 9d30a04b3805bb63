//! Runs the machine to its halt, and puts that in the user's terms.

use crate::core::{Author, BindingKind, Broken, Site};
use crate::interpreter::Interpreter;
use crate::lower::EntryPoint;
use crate::machine::{Evaluation, Frame, Halt, Machine, Node, Observer, Unobserved, Value};
use crate::primitives::Host;
use crate::run::{Call, Failure, MOST_CALLS_LISTED, MOST_NESTED_EXCEPTIONS, Outcome, Settings};

/// Performs the subject, or prints it as GHCi would.
pub fn run<'a>(
    interpreter: &mut Interpreter<'a>,
    entry: EntryPoint<'a>,
    host: &mut dyn Host,
    settings: Settings,
) -> Outcome {
    perform(interpreter.machine(entry.program, host, settings, Unobserved))
}

/// Performs the action that a machine is about to evaluate.
pub fn perform(mut machine: Machine<'_, '_, Unobserved>) -> Outcome {
    machine.perform();
    let halt = machine.run();
    conclude(&mut machine, halt, |_, _| Outcome::Value(None))
}

/// Describes a halt. The machine must be as it stopped, and is of no further use for counting.
pub fn conclude<'a, O: Observer<'a>>(
    machine: &mut Machine<'_, 'a, O>,
    halt: Halt,
    on_value: impl FnOnce(&mut Machine<'_, 'a, O>, Value) -> Outcome,
) -> Outcome {
    match halt {
        Halt::Value(value) => on_value(machine, value),
        Halt::Raised(exception) => uncaught(machine, exception),
        Halt::Loop(thunk) => Outcome::Loop(cycle(machine, thunk)),
        Halt::Limit(limit) => Outcome::Limit(limit),
        Halt::Broken(Broken(fault)) => Outcome::Broken(fault),
    }
}

/// Applies a function, uncounted, and evaluates the whole of its result.
pub(super) fn apply_fully<'a, O: Observer<'a>>(
    machine: &mut Machine<'_, 'a, O>,
    function: Value,
    arguments: &[Value],
) -> Halt {
    machine.stop_counting();
    machine.start(function, arguments);
    Evaluation::new(machine, false, true).finish(machine)
}

fn uncaught<'a, O: Observer<'a>>(machine: &mut Machine<'_, 'a, O>, mut exception: Value) -> Outcome {
    let failure = pending_calls(machine);
    for _ in 0..MOST_NESTED_EXCEPTIONS {
        machine.unwind(exception);
        let describe = machine.store.base_value("describeUncaught");
        let pair = match apply_fully(machine, describe, &[exception]) {
            Halt::Value(pair) => pair,
            Halt::Raised(inner) => {
                exception = inner;
                continue;
            }
            other => return conclude(machine, other, |_, _| Outcome::Value(None)),
        };
        let store = &machine.store;
        let Some(&[status, message, ..]) = store.heap.get(pair).map(Node::children) else { break };
        return failure.described(store.evaluated(status).and_then(Value::as_small_int), &store.text(message));
    }
    failure.undescribed()
}

fn pending_calls<'a, O: Observer<'a>>(machine: &Machine<'_, 'a, O>) -> Failure {
    let mut tail_calls = u64::from(machine.running.tail_calls);
    let mut sites: Vec<&Site> = machine.site_of(machine.running.site).into_iter().collect();
    // Whether the last site listed is that of a call whose own frame, if it left one, lies further down.
    let mut is_inherited = true;
    for frame in machine.stack.frames.iter().rev() {
        let Frame::Resume(waiting) = frame else { continue };
        tail_calls += u64::from(waiting.tail_calls);
        let own = machine.site_of(waiting.code.instructions[waiting.address as usize].site);
        // A closure that waits for an operand or a pattern is listed by the call that reached it.
        let Some(site) = own.or(machine.site_of(waiting.site)) else { continue };
        let is_listed = sites.last().is_some_and(|last| last.span == site.span);
        if !is_listed || (own.is_some() && !is_inherited) {
            sites.push(site);
        } else if own.is_some() && sites.len() == 1 {
            tail_calls += 1;
        }
        is_inherited = own.is_none() && (is_inherited || !is_listed);
    }
    Failure { tail_calls: tail_calls.saturating_sub(1), ..Failure::at(&sites) }
}

/// The named thunks under evaluation, from the one that was entered again.
fn cycle<'a, O: Observer<'a>>(machine: &Machine<'_, 'a, O>, entered: Value) -> Vec<Call> {
    let thunks = machine.stack.frames.iter().filter_map(|frame| match frame {
        Frame::Update(thunk) => Some(*thunk),
        _ => None,
    });
    let codes = thunks.skip_while(|&thunk| thunk != entered).filter_map(|thunk| match machine.store.heap.get(thunk) {
        Some(Node::Evaluating(code)) if code.closure.owner.author == Author::User => Some(*code),
        _ => None,
    });
    let mut calls: Vec<Call> = codes
        .filter_map(|code| {
            let name = if code.kind == BindingKind::Constant { code.closure.owner.name } else { code.var?.name };
            (!name.is_empty()).then(|| Call { name: name.to_owned(), span: code.closure.span, times: 1 })
        })
        .take(MOST_CALLS_LISTED)
        .collect();
    if calls.is_empty() {
        let site = machine.site_of(machine.running.site);
        calls.extend(site.map(|site| Call { name: String::new(), span: site.span, times: 1 }));
    }
    calls
}
