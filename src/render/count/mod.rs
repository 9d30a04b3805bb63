//! `count` as text, as CSV and beside the source.

mod lines;
mod sheet;

use std::cmp::Reverse;

pub use lines::lines;
pub use sheet::csv;

use super::prose::{paragraph, standalone, whereabouts};
use super::table::Table;
use super::verdict::Verdict;
use super::{counted, grouped, shortened};
use crate::observe::{Counts, Position, Suspension, Tally, Thunks};
use crate::run::Ending;

const WIDEST_RESULT: usize = 200;
const WIDEST_EXPRESSION: usize = 28;
const MOST_OWN_ROWS: usize = 15;
const MOST_LIBRARY_ROWS: usize = 8;

/// The result or what went wrong, and the totals.
pub fn heading(counts: &Counts) -> String {
    let result = counts.outcome.result().map(|result| shortened(result, WIDEST_RESULT) + "\n");
    let ending = result.or_else(|| Some(paragraph("", &Verdict::of(counts).sentence()?)));
    format!("{}{}\n", ending.map_or(String::new(), |ending| ending + "\n"), totals(counts))
}

pub fn totals(counts: &Counts) -> String {
    format!(
        "By {}{}: {}, peak stack {}, peak heap {}",
        counts.strategy.name(),
        if counts.outcome.ending() == Ending::Value { "" } else { ", until then" },
        counted(counts.steps, "step"),
        counted(counts.peak_stack as u64, "frame"),
        counted(counts.peak_heap as u64, "node"),
    )
}

/// The report with each list cut to its largest rows.
pub fn text(counts: &Counts) -> String {
    report(counts, MOST_OWN_ROWS, MOST_LIBRARY_ROWS)
}

pub fn full_text(counts: &Counts) -> String {
    report(counts, usize::MAX, usize::MAX)
}

fn report(counts: &Counts, own_rows: usize, library_rows: usize) -> String {
    let rows = |is_wanted: fn(&Tally) -> bool| counts.calls.iter().filter(move |tally| is_wanted(tally)).map(named);
    let helpers = counts.helper_calls.iter().map(|tally| match tally.name.as_str() {
        "" => ("internal functions".into(), tally.count),
        name => (format!("helpers of {}", standalone(name)), tally.count),
    });
    let internal = (counts.internal_primitives > 0).then(|| ("internal operations".into(), counts.internal_primitives));
    let sections = [
        tallies("Calls", rows(|it| !it.is_library && !it.is_constant), own_rows),
        tallies("Constants evaluated", rows(|it| !it.is_library && it.is_constant), own_rows),
        thunks(counts, own_rows),
        tallies("Library calls", rows(|it| it.is_library && !it.is_constant).chain(helpers), library_rows),
        tallies("Library constants evaluated", rows(|it| it.is_library && it.is_constant), library_rows),
        tallies("Primitives", counts.primitives.iter().map(named).chain(internal), library_rows),
    ];
    sections.into_iter().flatten().fold(heading(counts), |report, section| format!("{report}\n{section}"))
}

/// The rows to show and those to add up, which are never just one.
fn cut<T>(rows: &[T], most: usize) -> (&[T], &[T]) {
    rows.split_at(if rows.len() > most.saturating_add(1) { most } else { rows.len() })
}

fn others(count: usize) -> String {
    format!("  {} others (--all)", grouped(count))
}

fn named(tally: &Tally) -> (String, u64) {
    (standalone(&tally.name), tally.count)
}

fn tallies(title: &str, rows: impl Iterator<Item = (String, u64)>, most: usize) -> Option<Table> {
    let mut rows: Vec<(String, u64)> = rows.collect();
    rows.sort_by_key(|&(_, count)| Reverse(count));
    let (shown, rest) = cut(&rows, most);
    let mut table = Table::default();
    table.row(title, []);
    shown.iter().for_each(|(label, count)| table.row(format!("  {label}"), [grouped(count)]));
    if !rest.is_empty() {
        table.row(others(rest.len()), [grouped(rest.iter().map(|(_, count)| count).sum::<u64>())]);
    }
    (!rows.is_empty()).then_some(table)
}

/// "argument 1 of pow2".
pub(super) fn position(position: &Position) -> String {
    match position {
        Position::Binding(name) if name.is_empty() => "pattern binding".into(),
        Position::Binding(_) => "binding".into(),
        Position::Argument(index, name) if name.is_empty() => format!("argument {index}"),
        Position::Argument(index, name) => format!("argument {index} of {}", standalone(name)),
        Position::Element(index) => format!("element {index}"),
        Position::Field(name) => format!("field {name}"),
        Position::RestOfBlock => "rest of the do block".into(),
        Position::RestOfComprehension => "rest of the comprehension".into(),
        Position::Other => String::new(),
    }
}

fn thunks(counts: &Counts, most: usize) -> Option<Table> {
    let mut suspensions: Vec<&Suspension> = counts.suspensions.iter().collect();
    let activity = |it: Thunks| it.created + it.evaluated + it.reused;
    suspensions.sort_by_key(|it| (it.position == Position::RestOfBlock, Reverse(activity(it.thunks))));
    let (shown, rest) = cut(&suspensions, most);
    let mut table = Table::with_text_columns(3);
    table.row("Thunks", ["", "", "made", "evaluated", "reused", "never needed"].map(String::from));
    let mut row = |label: String, [role, place]: [String; 2], thunks: Thunks| {
        let figures = [thunks.created, thunks.evaluated, thunks.reused, thunks.never_needed].map(grouped);
        table.row(label, [role, place].into_iter().chain(figures));
    };
    for Suspension { function, position: role, source, thunks, .. } in shown {
        let label = match role {
            Position::Binding(name) if !name.is_empty() => format!("{name} = {}", source.text),
            _ => source.text.clone(),
        };
        let label = format!("  {}", shortened(&label, WIDEST_EXPRESSION));
        row(label, [position(role), whereabouts(function, Some(source))], *thunks);
    }
    if !rest.is_empty() {
        row(others(rest.len()), Default::default(), rest.iter().fold(Thunks::default(), |sum, it| sum + it.thunks));
    }
    let has_library = counts.library_thunks != Thunks::default();
    if has_library {
        row("  in the library".into(), Default::default(), counts.library_thunks);
    }
    if suspensions.len() + usize::from(has_library) > 1 {
        row("  total".into(), Default::default(), counts.thunks);
    }
    (counts.thunks != Thunks::default()).then_some(table)
}
