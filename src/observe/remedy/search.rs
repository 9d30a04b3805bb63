//! Finds a few candidates that together cure one leak.
//!
//! One edit often shows no gain until another is made too. So candidates are added up, likeliest first, until the leak
//! goes, and then each that proves needless is taken out again. All that is judged on the start of the run.

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::Draft;
use super::edit::{Candidate, Cure};
use super::patch::Figures;
use super::trial::{Bench, Glimpse, Version, Window};
use super::{identity, is_gone};
use crate::observe::Profile;
use crate::observe::profile::{Cause, RetentionKind};

/// The first window ends when the run has this fraction of its peak, but no less than `SMALLEST_WINDOW`.
const FIRST_WINDOW: usize = 16;
const SMALLEST_WINDOW: usize = 3000;
/// Within a window, to cut the space this many times is promising, and this many leaves nothing to look for.
const PROMISING: usize = 3;
const CONCLUSIVE: usize = 25;
/// Candidates are added one at a time at first, and one more at a time after every so many.
const STRIDE_GROWS_AFTER: usize = 4;
const MOST_TRIED_ALONE: usize = 8;

/// Indices of candidates.
type Choice = Vec<usize>;

struct Search<'s, 'b> {
    bench: &'s mut Bench<'b>,
    version: &'s Version,
    window: Window,
    seen: FxHashMap<Choice, Glimpse>,
}

/// The next version, and the cures that lead to it.
pub(super) fn improve(bench: &mut Bench<'_>, version: &Version) -> Option<(Version, Vec<Cure>)> {
    let mut refuted = FxHashSet::default();
    for window in windows(&version.profile) {
        let mut search = Search { bench, version, window, seen: FxHashMap::default() };
        for ladder in ladders(version) {
            let Some(choice) = search.climb(&ladder).filter(|choice| refuted.insert(choice.clone())) else { continue };
            let cures: Vec<Cure> = search.chosen(&choice).iter().map(|it| it.cure.clone()).collect();
            let may_repeat_work = cures.iter().any(|cure| matches!(cure, Cure::Afresh(_)));
            let next = search.bench.prove(search.draft(&choice), may_repeat_work);
            if let Some(next) = next.filter(|next| is_better(&next.profile, &version.profile)) {
                return Some((next, cures));
            }
        }
    }
    None
}

/// Another leak may hold the peak up, so it is enough that one has gone.
fn is_better(new: &Profile, old: &Profile) -> bool {
    let [after, before] = [new, old].map(|profile| Figures::of(&profile.counts).space());
    let has_lost_one = old.findings.iter().any(|finding| is_gone(identity(finding), new));
    2 * after <= before || has_lost_one && after <= before + before / 8
}

/// A short window first. Data that is in use may fill that one, so the second reaches the peak.
fn windows(profile: &Profile) -> Vec<Window> {
    let so_far = profile.samples.iter().scan((0, 0), |(stack, heap), sample| {
        (*stack, *heap) = (sample.stack.max(*stack), sample.heap.max(*heap));
        Some(Window { steps: sample.step, space: *stack + *heap })
    });
    let so_far: Vec<Window> = so_far.collect();
    let peak = so_far.last().map_or(0, |last| last.space);
    let levels = [(peak / FIRST_WINDOW).max(SMALLEST_WINDOW).min(peak), peak];
    let mut windows: Vec<Window> =
        levels.iter().filter_map(|&level| so_far.iter().find(|it| it.space >= level).copied()).collect();
    windows.dedup();
    windows
}

/// The orders in which to add candidates up.
fn ladders(version: &Version) -> Vec<Choice> {
    let candidates = &version.proposals.candidates;
    let (rewrites, small): (Choice, Choice) = (0..candidates.len()).partition(|&it| candidates[it].cure.is_rewrite());
    let alone = |choice: &Choice| choice.iter().take(MOST_TRIED_ALONE).map(|&it| vec![it]).collect::<Vec<_>>();
    let mut ladders = alone(&rewrites);
    let is_too_lazy = version.profile.findings.first().is_none_or(|first| {
        matches!(
            first.cause,
            Cause::ThunkChain { .. } | Cause::Retained { retention_kind: RetentionKind::PendingResults(_), .. }
        )
    });
    ladders.insert(if is_too_lazy { 0 } else { ladders.len() }, small.clone());
    // A rewrite may need a bang to go with it, and a small edit may have been spoilt by an earlier one.
    ladders.push([&rewrites[..], &small].concat());
    ladders.extend(alone(&small));
    ladders
}

impl<'s> Search<'s, '_> {
    fn chosen(&self, choice: &[usize]) -> Vec<&'s Candidate> {
        choice.iter().map(|&index| &self.version.proposals.candidates[index]).collect()
    }

    fn draft(&self, choice: &[usize]) -> Draft {
        self.version.draft.with(&self.chosen(choice), &self.version.proposals.code)
    }

    fn glimpse(&mut self, choice: &[usize]) -> Glimpse {
        let chosen = self.chosen(choice);
        let clashes = |(index, one): (usize, &&Candidate)| chosen[..index].iter().any(|other| one.clashes_with(other));
        if let Some(&known) = self.seen.get(choice) {
            known
        } else if self.bench.is_spent() || chosen.iter().enumerate().any(clashes) {
            Glimpse::Broken
        } else {
            let glimpse = self.bench.glimpse(&self.draft(choice), self.window, self.window.space / PROMISING);
            *self.seen.entry(choice.into()).or_insert(glimpse)
        }
    }

    /// The fewest of a ladder's candidates that do about as well as any number of them, if that is promising.
    fn climb(&mut self, ladder: &[usize]) -> Option<Choice> {
        let (mut kept, mut best) = (Choice::new(), None::<(Choice, usize)>);
        let (mut next, mut singly_until) = (0, 0);
        while next < ladder.len() && best.as_ref().is_none_or(|best| best.1 * CONCLUSIVE > self.window.space) {
            let stride = if next < singly_until { 1 } else { 1 + next / STRIDE_GROWS_AFTER };
            let end = ladder.len().min(next + stride);
            let choice = [&kept[..], &ladder[next..end]].concat();
            match self.glimpse(&choice) {
                Glimpse::Broken if end > next + 1 => {
                    singly_until = end;
                    continue;
                }
                Glimpse::Broken => {}
                Glimpse::Leaks if best.is_some() => {}
                Glimpse::Leaks => kept = choice,
                Glimpse::Fits(space) => {
                    if best.as_ref().is_none_or(|best| !is_about(best.1, space)) {
                        best = Some((choice.clone(), space));
                    }
                    kept = choice;
                }
            }
            next = end;
        }
        best.map(|(choice, space)| self.prune(choice, space))
    }

    fn prune(&mut self, mut choice: Choice, space: usize) -> Choice {
        let does_as_well = |glimpse| matches!(glimpse, Glimpse::Fits(it) if is_about(it, space));
        if let [_, _, .., last] = choice[..]
            && does_as_well(self.glimpse(&[last]))
        {
            return vec![last];
        }
        for index in (0..choice.len()).rev() {
            let fewer = [&choice[..index], &choice[index + 1..]].concat();
            if !fewer.is_empty() && does_as_well(self.glimpse(&fewer)) {
                choice = fewer;
            }
        }
        choice
    }
}

/// Whether `space` is not much more than `least`.
fn is_about(space: usize, least: usize) -> bool {
    space <= 2 * least + 16
}
