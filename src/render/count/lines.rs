//! The source, with how often each equation, guard and branch was taken in the margin.

use std::fmt::Write;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::observe::{BranchCount, BranchKind, Counts};
use crate::render::grouped;
use crate::syntax::Sources;

const NEVER: &str = "never";

fn figure(choice: &BranchCount) -> String {
    if choice.count == 0 { NEVER.into() } else { grouped(choice.count) }
}

pub fn lines(counts: &Counts, sources: &Sources, colour: bool) -> String {
    let mut report = super::heading(counts);
    let width = counts.choices.iter().map(|choice| figure(choice).len()).max().unwrap_or(0);
    for choices in counts.choices.chunk_by(|one, other| one.span.file == other.span.file) {
        let file = choices[0].span.file;
        _ = writeln!(report, "\n{}", sources.name(file));
        annotate(&mut report, sources.text(file), choices, width, colour);
    }
    let branches = counts.choices.iter().filter(|choice| choice.kind != BranchKind::Binding);
    let (taken, all) = branches.fold((0, 0), |(taken, all), choice| (taken + usize::from(choice.count > 0), all + 1));
    match all {
        0 => report + "\nThe source has no equations, guards or branches to count.\n",
        _ => format!("{report}\nEquations, guards and branches taken: {} of {}\n", grouped(taken), grouped(all)),
    }
}

/// What starts a line has its count beside the line. Anything later on it is underlined, on a row of its own.
fn annotate(report: &mut String, text: &str, mut choices: &[BranchCount], width: usize, colour: bool) {
    /// A row for each would make a very long line's report quadratic.
    const LAST_COLUMN_UNDERLINED: usize = 400;
    let number_width = text.lines().count().to_string().len();
    let mut row = |choice: Option<&BranchCount>, number: &str, text: &str| {
        let row = format!("{:>width$} │ {number:>number_width$}  {text}", choice.map(figure).unwrap_or_default());
        let is_marked = colour && choice.is_some_and(|choice| choice.count == 0);
        let (on, off) = if is_marked { ("\x1b[31m", "\x1b[0m") } else { ("", "") };
        _ = writeln!(report, "{on}{}{off}", row.trim_end());
    };
    let mut start = 0;
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let end = start + line.len();
        let mut here;
        (here, choices) = choices.split_at(choices.partition_point(|choice| (choice.span.start as usize) < end));
        let before = |choice: &BranchCount| &line[..choice.span.start as usize - start];
        let is_keyword = |word: &str| ["then", "else", "where", "let", ",", "{", ";"].contains(&word);
        let starts_line = here.first().is_some_and(|first| before(first).split_whitespace().all(is_keyword));
        let whole = starts_line.then(|| here.split_off_first()).flatten();
        row(whole, &(index + 1).to_string(), line);
        // Within what was never reached there is nothing more to tell.
        let is_told = |part: &BranchCount| {
            whole.is_some_and(|whole| whole.count == 0 && part.count == 0 && part.span.end <= whole.span.end)
        };
        for choice in here.iter().filter(|part| !is_told(part)) {
            let covered = line[before(choice).len()..(choice.span.end as usize).min(end) - start].trim_end();
            if before(choice).len() > LAST_COLUMN_UNDERLINED {
                row(Some(choice), "", &format!("… {}", crate::render::shortened(covered, 60)));
                continue;
            }
            let blank = |it: char| if it == '\t' { "\t".into() } else { " ".repeat(it.width().unwrap_or(0)) };
            let indent: String = before(choice).chars().map(blank).collect();
            row(Some(choice), "", &(indent + &"^".repeat(covered.width().clamp(1, LAST_COLUMN_UNDERLINED))));
        }
        start = end;
    }
}
