//! `compare` as one table and its lesson.

mod lesson;
pub mod over;

pub(super) use lesson::lesson;

use super::json::{CountReport, Object, Printed, keyword};
use super::prose::{paragraph, standalone};
use super::sheet::Sheet;
use super::table::Table;
use super::trace::columns::Column;
use super::trace::json::StepRecord;
use super::verdict::Verdict;
use super::{grouped, shortened};
use crate::observe::{Counts, Tally};

const WIDEST_CELL: usize = 20;
const MOST_FUNCTIONS: usize = 8;

pub(super) fn table(runs: &[Counts]) -> Table {
    let mut table = Table::default();
    let mut row = |label: &str, cell: &dyn Fn(&Counts) -> String| table.row(label, runs.iter().map(cell));
    row("", &|run| format!("by {}", run.strategy.name()));
    row("outcome", &outcome);
    row("steps", &|run| grouped(run.steps));
    row("calls", &|run| grouped(run.total_calls()));
    for name in busiest(runs, |tally| !tally.is_constant) {
        row(&format!("  {}", standalone(name)), &|run| grouped(run.calls_of(name)));
    }
    for name in busiest(runs, |tally| tally.is_constant && !tally.is_library) {
        row(&format!("{} evaluated", standalone(name)), &|run| grouped(run.calls_of(name)));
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

/// Why and where each run that did not finish stopped.
pub(super) fn notes(runs: &[Counts]) -> Vec<String> {
    runs.iter().filter_map(|run| Some(format!("By {}: {}", run.strategy.name(), Verdict::of(run).clause?))).collect()
}

pub fn text(runs: &[Counts]) -> String {
    let parts = [notes(runs), lesson(runs)].into_iter().filter(|sentences| !sentences.is_empty());
    let parts = parts.map(|sentences| sentences.iter().map(|sentence| paragraph("", sentence)).collect::<String>());
    parts.fold(table(runs).to_string(), |report, part| report + "\n" + &part)
}

fn outcome(run: &Counts) -> String {
    run.outcome.result().map_or_else(|| Verdict::of(run).label().into(), |result| shortened(result, WIDEST_CELL))
}

/// Each run's report, with its trace if there is one, under the name of its strategy.
pub fn json(runs: &[Counts], printed: &[Printed], traces: &[Column]) -> String {
    #[derive(serde::Serialize)]
    struct Report<'r> {
        #[serde(flatten)]
        counts: CountReport<'r>,
        #[serde(skip_serializing_if = "Option::is_none")]
        trace: Option<Vec<StepRecord>>,
        /// A trace may stop before the run does.
        #[serde(skip_serializing_if = "Option::is_none")]
        trace_message: Option<&'r str>,
    }
    let reports = runs.iter().zip(printed).enumerate().map(|(index, (run, printed))| {
        let trace = traces.get(index).map(|column| column.lines.iter().map(StepRecord::from).collect());
        let trace_message = traces.get(index).and_then(|column| column.ending.as_deref());
        (run.strategy.name(), Report { counts: CountReport::new(run, printed), trace, trace_message })
    });
    super::json::text(&Object(reports.collect()))
}

fn columns() -> Vec<&'static str> {
    let own = ["strategy", "outcome", "result", "steps", "calls", "thunks", "peak_stack", "peak_heap", "output"];
    [&own[..], &Verdict::COLUMNS].concat()
}

fn cells(run: &Counts, printed: &Printed) -> Vec<String> {
    let own = [
        run.strategy.name().into(),
        keyword(run.outcome.ending()),
        run.outcome.result().unwrap_or_default().into(),
        run.steps.to_string(),
        run.total_calls().to_string(),
        run.thunks.created.to_string(),
        run.peak_stack.to_string(),
        run.peak_heap.to_string(),
        printed.output.clone(),
    ];
    own.into_iter().chain(Verdict::of(run).cells()).collect()
}

pub fn csv(runs: &[Counts], printed: &[Printed]) -> String {
    let mut sheet = Sheet::new(&columns());
    runs.iter().zip(printed).for_each(|(run, printed)| sheet.row(&cells(run, printed)));
    sheet.finish()
}

/// The definitions worth a row: the user's own, or the library's if there are none.
fn busiest(runs: &[Counts], is_wanted: fn(&Tally) -> bool) -> Vec<&str> {
    let mut tallies: Vec<_> = runs.iter().flat_map(|run| &run.calls).filter(|tally| is_wanted(tally)).collect();
    tallies.sort_by_key(|tally| (tally.is_library, std::cmp::Reverse(tally.count)));
    let mut names: Vec<&str> = Vec::new();
    for tally in tallies.iter().take_while(|tally| tally.is_library == tallies[0].is_library) {
        if names.len() < MOST_FUNCTIONS && !names.contains(&tally.name.as_str()) {
            names.push(&tally.name);
        }
    }
    names
}
