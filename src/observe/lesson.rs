//! Where a strategy's work differs from the work by need.

use super::outline::contains;
use super::{Counts, Suspension, Thunks};
use crate::run::{Ending, Outcome};

/// A function that another strategy calls more often, or a constant of the user's that it evaluates more often.
pub struct ExtraCalls<'c> {
    pub function: &'c str,
    pub is_constant: bool,
    pub calls: u64,
    pub by_need: u64,
}

/// The user's function with the most extra calls; the library's if the user's have none.
pub fn extra_calls<'c>(other: &'c Counts, by_need: &Counts) -> Option<ExtraCalls<'c>> {
    let tallies = other
        .calls
        .iter()
        .rev()
        .filter(|tally| !(tally.is_library && tally.is_constant))
        .map(|tally| (tally, by_need.calls_of(&tally.name)));
    let extra = tallies.filter(|&(tally, by_need)| tally.count > by_need);
    let (tally, by_need) = extra.max_by_key(|&(tally, by_need)| (!tally.is_library, tally.count - by_need))?;
    Some(ExtraCalls { function: &tally.name, is_constant: tally.is_constant, calls: tally.count, by_need })
}

/// The expression whose evaluating again matters most by name, and its thunks by need.
pub fn repeated<'c>(by_name: &'c Counts, by_need: &Counts) -> Option<(&'c Suspension, Thunks)> {
    /// A call of the user's is taken to cost as much as this many other expressions.
    const COST_OF_CALL: u64 = 100;
    let again = |it: &Suspension| it.thunks.evaluated.saturating_sub(it.thunks.created - it.thunks.never_needed);
    let repeats = by_name.suspensions.iter().filter(|it| again(it) > 0);
    let worst = match by_name.outcome {
        // What was repeated seldom is not why a run went on so long.
        Outcome::Limit(_) => repeats.max_by_key(|it| again(it) * if it.calls_user { COST_OF_CALL } else { 1 }),
        _ => repeats.max_by_key(|it| (it.calls_user, again(it))),
    }?;
    let same = by_need.suspensions.iter().find(|it| it.source == worst.source && it.position == worst.position);
    Some((worst, same?.thunks))
}

/// The expression, never needed at least once, whose evaluation by value matters most. A run that failed or reached a
/// limit can blame only one that it was still evaluating.
pub fn needless<'c>(by_value: &Counts, by_need: &'c Counts) -> Option<&'c Suspension> {
    let unneeded = by_need.suspensions.iter().filter(|suspension| suspension.thunks.never_needed > 0);
    if by_value.outcome.ending() == Ending::Value {
        let suspect = extra_calls(by_value, by_need).map(|extra| extra.function);
        let weight = |it: &&Suspension| (it.calls_user, Some(it.function.as_str()) == suspect, it.thunks.never_needed);
        return unneeded.rev().max_by_key(weight);
    }
    let entered = |it: &Suspension| by_value.unfinished_calls.iter().position(|&(call, _)| contains(it.span, call));
    let blamed = unneeded.filter_map(|it| Some((it, entered(it)?)));
    blamed.min_by_key(|&(it, depth)| (it.thunks.evaluated > 0, depth)).map(|(it, _)| it)
}

/// The expression that a run by value was deep within when it stopped, such as a call that gives an infinite list.
pub fn unfinished<'c>(by_value: &Counts, by_need: &'c Counts) -> Option<&'c Suspension> {
    const DEEP: usize = 100;
    let calls = &by_value.unfinished_calls;
    let deepest = (0..calls.len()).max_by_key(|&index| calls[index].1).filter(|&index| calls[index].1 >= DEEP)?;
    calls[..=deepest].iter().rev().find_map(|&(call, _)| {
        let around = by_need.suspensions.iter().filter(|it| contains(it.span, call));
        around.min_by_key(|it| it.span.end - it.span.start)
    })
}
