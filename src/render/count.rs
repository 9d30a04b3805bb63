//! `count` as text.

use std::fmt::Write;

use super::table::Table;
use super::{grouped, shortened};
use crate::observe::{Counts, Tally};

const WIDEST_RESULT: usize = 200;

pub fn text(counts: &Counts) -> String {
    let mut report = String::new();
    if let Some(result) = counts.outcome.result() {
        _ = writeln!(report, "{}\n", shortened(result, WIDEST_RESULT));
    }
    let mut table = Table::default();
    table.row(format!("steps, by {}", counts.strategy.name()), [grouped(counts.steps)]);
    let (library, own): (Vec<&Tally>, Vec<&Tally>) = counts.calls.iter().partition(|tally| tally.is_library);
    for (title, tallies) in
        [("calls", own), ("library calls", library), ("primitives", counts.primitives.iter().collect())]
    {
        if !tallies.is_empty() {
            table.row(title, []);
            tallies.iter().for_each(|tally| table.row(format!("  {}", tally.name), [grouped(tally.count)]));
        }
    }
    let thunks = counts.thunks;
    table.row("thunks", []);
    table.row("  created", [grouped(thunks.created)]);
    table.row("  evaluated", [grouped(thunks.evaluated)]);
    table.row("  reused", [grouped(thunks.reused)]);
    table.row("  never needed", [grouped(thunks.never_needed)]);
    table.row("peak stack (frames)", [grouped(counts.peak_stack)]);
    table.row("peak heap (nodes)", [grouped(counts.peak_heap)]);
    report + &table.to_string()
}
