//! `compare` as one table and its lesson.

mod lesson;
pub mod over;

pub(super) use lesson::lesson;

use super::json::{CountReport, Object, Printed, keyword};
use super::outcome::summary;
use super::prose::{paragraph, standalone};
use super::sheet::Sheet;
use super::table::Table;
use super::trace::columns::Column;
use super::trace::json::Entry;
use super::{grouped, shortened};
use crate::observe::Counts;
use crate::run::{Ending, Limits};
use crate::syntax::Sources;

const WIDEST_CELL: usize = 20;
const MOST_FUNCTIONS: usize = 8;

pub(super) fn table(runs: &[Counts]) -> Table {
    let mut table = Table::default();
    let mut row = |label: &str, cell: &dyn Fn(&Counts) -> String| table.row(label, runs.iter().map(cell));
    row("", &|run| format!("by {}", run.strategy.name()));
    row("outcome", &outcome);
    row("steps", &|run| grouped(run.steps));
    row("calls", &|run| grouped(run.calls.iter().map(|tally| tally.count).sum::<u64>()));
    for name in functions(runs) {
        row(&format!("  {}", standalone(name)), &|run| grouped(run.calls_of(name)));
    }
    if runs.iter().any(|run| run.thunks.created > 0) {
        row("thunks made", &|run| grouped(run.thunks.created));
        row("  evaluated", &|run| grouped(run.thunks.evaluated));
        row("  reused", &|run| grouped(run.thunks.reused));
        row("  never needed", &|run| grouped(run.thunks.never_needed));
    }
    row("peak stack", &|run| grouped(run.peak_stack));
    row("peak heap", &|run| grouped(run.peak_heap));
    table
}

/// Why each run that did not finish stopped.
pub(super) fn notes(runs: &[Counts], limits: &Limits) -> Vec<String> {
    let note = |run: &Counts| Some(format!("By {}: {}\n", run.strategy.name(), summary(&run.outcome, limits)?));
    runs.iter().filter_map(note).collect()
}

pub fn text(runs: &[Counts], limits: &Limits) -> String {
    let (table, notes) = (table(runs), notes(runs, limits).concat());
    let lesson: String = lesson(runs).iter().map(|sentence| paragraph("", sentence)).collect();
    [notes, lesson].iter().filter(|part| !part.is_empty()).fold(table.to_string(), |report, part| report + "\n" + part)
}

fn outcome(run: &Counts) -> String {
    match (run.outcome.ending(), run.outcome.result()) {
        (_, Some(result)) => shortened(result, WIDEST_CELL),
        (Ending::Value, None) => "finished".into(),
        (Ending::Error, _) => "error".into(),
        (Ending::Loop, _) => "<<loop>>".into(),
        (Ending::Limit, _) => "did not finish".into(),
    }
}

/// Each run's report, with its trace if there is one, under the name of its strategy.
pub fn json(runs: &[Counts], printed: &[Printed], traces: &[Column], limits: &Limits, sources: &Sources) -> String {
    #[derive(serde::Serialize)]
    struct Report<'r> {
        #[serde(flatten)]
        counts: CountReport<'r>,
        #[serde(skip_serializing_if = "Option::is_none")]
        trace: Option<Vec<Entry>>,
    }
    let reports = runs.iter().zip(printed).enumerate().map(|(index, (run, printed))| {
        let trace = traces.get(index).map(|column| column.lines.iter().map(Entry::from).collect());
        (run.strategy.name(), Report { counts: CountReport::new(run, printed, limits, sources), trace })
    });
    super::json::text(&Object(reports.collect()))
}

const COLUMNS: [&str; 9] =
    ["strategy", "outcome", "result", "steps", "calls", "thunks", "peak_stack", "peak_heap", "output"];

fn cells(run: &Counts, printed: &Printed) -> [String; 9] {
    [
        run.strategy.name().into(),
        keyword(run.outcome.ending()),
        run.outcome.result().unwrap_or_default().into(),
        run.steps.to_string(),
        run.calls.iter().map(|tally| tally.count).sum::<u64>().to_string(),
        run.thunks.created.to_string(),
        run.peak_stack.to_string(),
        run.peak_heap.to_string(),
        printed.output.clone(),
    ]
}

pub fn csv(runs: &[Counts], printed: &[Printed]) -> String {
    let mut sheet = Sheet::new(&COLUMNS);
    runs.iter().zip(printed).for_each(|(run, printed)| sheet.row(&cells(run, printed)));
    sheet.finish()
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
