//! `count` as CSV: one row for each figure, so that a spreadsheet can filter by kind.

use crate::observe::{Counts, Location, Position, Thunks};
use crate::render::json::{Printed, keyword};
use crate::render::sheet::Sheet;
use crate::render::verdict::Verdict;
use crate::syntax::Sources;

const HEADER: [&str; 12] = [
    "kind",
    "name",
    "text",
    "position",
    "function",
    "file",
    "line",
    "column",
    "count",
    "evaluated",
    "reused",
    "never_needed",
];

pub fn csv(counts: &Counts, printed: &Printed, sources: &Sources, with_lines: bool) -> String {
    let mut sheet = Sheet::new(&HEADER);
    let mut row = |kind: &str, name: &str, details: &[(&str, String)]| {
        let cell = |column: &str| details.iter().find(|detail| detail.0 == column).map_or("", |detail| &detail.1);
        sheet.row(&[kind, name].into_iter().chain(HEADER[2..].iter().map(|column| cell(column))).collect::<Vec<_>>());
    };
    let verdict = Verdict::of(counts);
    let texts = [
        ("strategy", Some(counts.strategy.name().into())),
        ("outcome", Some(keyword(counts.outcome.ending()))),
        ("cause", Some(keyword(verdict.cause))),
        ("result", counts.outcome.result().map(String::from)),
        ("message", verdict.message),
        ("output", Some(printed.output.clone()).filter(|text| !text.is_empty())),
        ("error_output", Some(printed.errors.clone()).filter(|text| !text.is_empty())),
    ];
    texts.into_iter().for_each(|(name, text)| text.into_iter().for_each(|text| row("run", name, &[("text", text)])));
    let totals =
        [("steps", counts.steps), ("peak_stack", counts.peak_stack as u64), ("peak_heap", counts.peak_heap as u64)];
    totals.into_iter().for_each(|(name, count)| row("total", name, &[("count", count.to_string())]));
    row("total", "thunks", &figures(counts.thunks));
    for tally in &counts.calls {
        let kind = match (tally.is_library, tally.is_constant) {
            (false, false) => "call",
            (false, true) => "constant",
            (true, false) => "library call",
            (true, true) => "library constant",
        };
        row(kind, &tally.name, &[("count", tally.count.to_string())]);
    }
    counts.helper_calls.iter().for_each(|tally| row("helper call", &tally.name, &[("count", tally.count.to_string())]));
    if counts.internal_primitives > 0 {
        row("internal primitive", "", &[("count", counts.internal_primitives.to_string())]);
    }
    counts.primitives.iter().for_each(|tally| row("primitive", &tally.name, &[("count", tally.count.to_string())]));
    let place = |file: &str, line: usize, column: usize| {
        [("file", file.to_owned()), ("line", line.to_string()), ("column", column.to_string())]
    };
    if let Some(Location { function, source }) = verdict.place {
        let words = [("text", source.text), ("function", function)];
        row("run", "place", &[&words[..], &place(&source.file, source.line, source.column)].concat());
    }
    for suspension in &counts.suspensions {
        let name = if let Position::Binding(name) = &suspension.position { name } else { "" };
        let (source, position) = (&suspension.source, super::position(&suspension.position));
        let words = [("text", source.text.clone()), ("position", position), ("function", suspension.function.clone())];
        row(
            "thunks",
            name,
            &[&words[..], &place(&source.file, source.line, source.column), &figures(suspension.thunks)].concat(),
        );
    }
    row("library thunks", "", &figures(counts.library_thunks));
    for choice in counts.choices.iter().filter(|_| with_lines) {
        let at = sources.place(choice.span);
        let details =
            [("text", crate::render::shortened(sources.slice(choice.span), 200)), ("count", choice.count.to_string())];
        row("branch", &keyword(choice.kind), &[&details[..], &place(at.file, at.line, at.column)].concat());
    }
    sheet.finish()
}

fn figures(thunks: Thunks) -> [(&'static str, String); 4] {
    let Thunks { created, evaluated, reused, never_needed } = thunks;
    [("count", created), ("evaluated", evaluated), ("reused", reused), ("never_needed", never_needed)]
        .map(|(column, figure)| (column, figure.to_string()))
}
