//! `compare` as one table.

use super::outcome::summary;
use super::table::Table;
use super::{grouped, shortened};
use crate::machine::Limits;
use crate::observe::{Counts, Ending};

const WIDEST_CELL: usize = 20;
const MOST_FUNCTIONS: usize = 8;

pub fn text(runs: &[Counts], limits: &Limits) -> String {
    let mut table = Table::default();
    let mut row = |label: &str, cell: &dyn Fn(&Counts) -> String| table.row(label, runs.iter().map(cell));
    row("", &|run| format!("by {}", run.strategy.name()));
    row("outcome", &|run| match (run.outcome.ending(), run.outcome.result()) {
        (_, Some(result)) => shortened(result, WIDEST_CELL),
        (Ending::Value, None) => "finished".into(),
        (Ending::Error, _) => "error".into(),
        (Ending::Loop, _) => "<<loop>>".into(),
        (Ending::Limit, _) => "did not finish".into(),
    });
    row("steps", &|run| grouped(run.steps));
    row("calls", &|run| grouped(run.calls.iter().map(|tally| tally.count).sum::<u64>()));
    for name in functions(runs) {
        let calls = |run: &Counts| run.calls.iter().find(|tally| tally.name == name).map_or(0, |tally| tally.count);
        row(&format!("  {name}"), &|run| grouped(calls(run)));
    }
    row("peak stack", &|run| grouped(run.peak_stack));
    row("peak heap", &|run| grouped(run.peak_heap));
    let note = |run: &Counts| Some(format!("By {}: {}\n", run.strategy.name(), summary(&run.outcome, limits)?));
    let notes: String = runs.iter().filter_map(note).collect();
    format!("{table}{}{notes}", if notes.is_empty() { "" } else { "\n" })
}

/// The functions worth a row: the user's own, or the library's if there are none.
fn functions(runs: &[Counts]) -> Vec<&str> {
    let mut tallies: Vec<_> = runs.iter().flat_map(|run| &run.calls).collect();
    tallies.sort_by_key(|tally| (tally.is_library, std::cmp::Reverse(tally.count)));
    let mut names: Vec<&str> = Vec::new();
    for tally in tallies.iter().take_while(|tally| tally.is_library == tallies[0].is_library) {
        if names.len() < MOST_FUNCTIONS && !names.contains(&tally.name.as_str()) {
            names.push(&tally.name);
        }
    }
    names
}
