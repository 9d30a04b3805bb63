//! Where a strategy's work differs from the work by need.

use super::{Counts, Outcome, Suspension, Thunks};

/// A function that another strategy calls more often.
pub struct ExtraCalls<'c> {
    pub function: &'c str,
    pub calls: u64,
    pub by_need: u64,
}

/// The user's function with the most extra calls; the library's if the user's have none.
pub fn extra_calls<'c>(other: &'c Counts, by_need: &Counts) -> Option<ExtraCalls<'c>> {
    let tallies = other.calls.iter().rev().map(|tally| (tally, by_need.calls_of(&tally.name)));
    let extra = tallies.filter(|&(tally, by_need)| tally.count > by_need);
    let (tally, by_need) = extra.max_by_key(|&(tally, by_need)| (!tally.is_library, tally.count - by_need))?;
    Some(ExtraCalls { function: &tally.name, calls: tally.count, by_need })
}

/// The expression whose evaluating again matters most by name, and its thunks by need.
pub fn repeated<'c>(by_name: &'c Counts, by_need: &Counts) -> Option<(&'c Suspension, Thunks)> {
    let again = |thunks: Thunks| thunks.evaluated.saturating_sub(thunks.created - thunks.never_needed);
    let repeats = by_name.suspensions.iter().filter(|suspension| again(suspension.thunks) > 0);
    let worst = repeats.max_by_key(|suspension| (suspension.calls_user, again(suspension.thunks)))?;
    let same = by_need.suspensions.iter().find(|it| it.source == worst.source && it.position == worst.position);
    Some((worst, same?.thunks))
}

/// The expression, never needed at least once, whose evaluation by value matters most.
pub fn needless<'c>(by_value: &Counts, by_need: &'c Counts) -> Option<&'c Suspension> {
    let mut unneeded = by_need.suspensions.iter().filter(|suspension| suspension.thunks.never_needed > 0);
    if let Outcome::Error(failure) = &by_value.outcome {
        // Only an expression that the failure came from is to blame for it.
        let is_within =
            |it: &&Suspension| failure.calls.iter().any(|call| super::outline::contains(it.span, call.span));
        return unneeded.find(is_within);
    }
    let suspect = extra_calls(by_value, by_need).map(|extra| extra.function);
    unneeded.rev().max_by_key(|it| (it.calls_user, Some(it.function.as_str()) == suspect, it.thunks.never_needed))
}
