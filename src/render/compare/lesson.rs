//! What a comparison teaches, in a sentence or two for each strategy that is not Haskell's.

use crate::observe::lesson::{extra_calls, needless, repeated, unfinished};
use crate::observe::{Counts, Position, Suspension};
use crate::render::prose::{line_of, quoted, standalone};
use crate::render::{counted, grouped};
use crate::run::{Ending, Limit, Outcome, Strategy};

/// Nothing if the comparison was interrupted, or if the program does not finish by need.
pub fn lesson(runs: &[Counts]) -> Vec<String> {
    let by = |strategy: Strategy| runs.iter().find(|run| run.strategy == strategy);
    let (Some(value), Some(name), Some(need)) = (by(Strategy::Value), by(Strategy::Name), by(Strategy::Need)) else {
        return Vec::new();
    };
    match need.outcome {
        _ if runs.iter().any(|run| matches!(run.outcome, Outcome::Limit(Limit::Interrupt))) => Vec::new(),
        Outcome::Value(_) | Outcome::Exit(_) => finished(value, name, need),
        Outcome::Loop(_) if name.outcome.ending() == Ending::Limit => {
            vec![
                "By name nothing is shared, so the loop is never noticed: each use starts the evaluation afresh."
                    .into(),
            ]
        }
        _ if runs.iter().all(|run| run.outcome.ending() == need.outcome.ending()) => {
            vec!["No strategy gives a value, so the order of evaluation is not to blame.".into()]
        }
        _ => Vec::new(),
    }
}

fn finished(value: &Counts, name: &Counts, need: &Counts) -> Vec<String> {
    let is_same = |run: &Counts| run.steps == need.steps && run.outcome.ending() == need.outcome.ending();
    let work = match (is_same(value), is_same(name)) {
        (true, true) => {
            vec!["All three take the same steps: nothing is evaluated needlessly, and nothing twice.".into()]
        }
        (true, false) => {
            vec![by_name(name, need), "By value takes the same steps as by need: nothing goes unused.".into()]
        }
        (false, true) => {
            vec![by_value(value, need), "By name takes the same steps as by need: no work is shared.".into()]
        }
        (false, false) => vec![by_value(value, need), by_name(name, need)],
    };
    work.into_iter().chain(space(value, need)).collect()
}

fn times(count: u64) -> String {
    match count {
        0 => "never".into(),
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{} times", grouped(count)),
    }
}

fn named(suspension: &Suspension) -> String {
    let what = match &suspension.position {
        Position::Binding(name) if !name.is_empty() => quoted(name),
        Position::RestOfComprehension => {
            format!("the rest of the comprehension {}", quoted(&suspension.source.text))
        }
        _ => quoted(&suspension.source.text),
    };
    line_of(&suspension.source).map_or(what.clone(), |line| format!("{what} ({line})"))
}

/// What the difference costs, as the end of a sentence.
fn cost(run: &Counts, need: &Counts) -> String {
    let Some(extra) = extra_calls(run, need) else {
        return format!("it takes {} instead of {}", counted(run.steps, "step"), grouped(need.steps));
    };
    let (name, verb) = (standalone(extra.function), if extra.is_constant { "evaluated" } else { "called" });
    match extra.by_need {
        0 => format!("{name} is {verb} {}, and by need never", times(extra.calls)),
        by_need => format!("{name} is {verb} {} instead of {}", times(extra.calls), times(by_need)),
    }
}

fn by_value(value: &Counts, need: &Counts) -> String {
    let ending = value.outcome.ending();
    let needless = needless(value, need);
    let culprit = match needless {
        Some(it) if it.thunks.evaluated == 0 => format!("{}, which is never needed", named(it)),
        Some(it) => format!("{} every time, though it is needed only {}", named(it), times(it.thunks.evaluated)),
        None if ending == Ending::Error => "an argument that is never needed".into(),
        None => "every argument and every element of a list, needed or not".into(),
    };
    match ending {
        Ending::Value if value.steps < need.steps => {
            format!("By value takes {} fewer than by need.", counted(need.steps - value.steps, "step"))
        }
        Ending::Value => format!("By value evaluates {culprit}. In all, {}.", cost(value, need)),
        Ending::Error => format!("By value fails because it evaluates {culprit}."),
        Ending::Loop => {
            "By value a definition cannot use itself, because it must be evaluated whole before it exists. \
             By need each part is evaluated only when it is asked for."
                .into()
        }
        Ending::Limit if need.thunks.never_needed == 0 => {
            "By value reaches a limit, because it builds each intermediate result whole.".into()
        }
        Ending::Limit => match unfinished(value, need).filter(|_| needless.is_none()) {
            Some(whole) => format!(
                "By value does not finish within the limit: it is still evaluating {}, which it must have whole. \
                 By need each part is evaluated only when it is asked for.",
                named(whole)
            ),
            None => format!("By value does not finish within the limit, because it evaluates {culprit}."),
        },
    }
}

fn by_name(name: &Counts, need: &Counts) -> String {
    let culprit = match repeated(name, need) {
        Some((it, _)) if name.outcome.ending() == Ending::Limit => format!("{} again at every use", named(it)),
        Some((it, by_need)) => {
            let (again, shared) = (times(it.thunks.evaluated), times(by_need.evaluated));
            format!(
                "{} again at every use: {again}, where by need evaluates it {shared} and shares the value",
                named(it)
            )
        }
        None => "each argument and constant again at every use".into(),
    };
    match name.outcome.ending() {
        Ending::Value if name.steps < need.steps => {
            format!("By name takes {} fewer than by need.", counted(need.steps - name.steps, "step"))
        }
        Ending::Value => format!("By name evaluates {culprit}. In all, {}.", cost(name, need)),
        Ending::Limit => format!("By name does not finish within the limit, because it evaluates {culprit}."),
        Ending::Error | Ending::Loop => "By name fails where by need does not.".into(),
    }
}

/// Laziness may cost space, or save it.
fn space(value: &Counts, need: &Counts) -> Option<String> {
    let size = |run: &Counts| run.peak_heap + run.peak_stack;
    let dwarfs = |one: &Counts, other: &Counts| size(one) > 4 * size(other) + 50;
    if value.outcome.ending() != Ending::Value {
        None
    } else if dwarfs(need, value) {
        Some("By need takes more space than by value, because work is put off; `needful profile` shows where.".into())
    } else {
        let streams = "By need takes less space than by value: it makes only what is used, and only when it is used.";
        dwarfs(value, need).then(|| streams.into())
    }
}
