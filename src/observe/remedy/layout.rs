//! Keeps blocks aligned. An edit before a `do` or a `let` moves the block's first item, so the others must follow.

use std::collections::BTreeMap;

use super::edit::{Edit, edited};
use crate::syntax::{FileId, Span};

const TAB_STOP: usize = 8;
const OPENERS: [&str; 6] = ["do", "let", "of", "where", "case", "if"];

pub(super) fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || "_'".contains(character)
}

/// The offsets at which a name stands in a text as a whole word.
pub(super) fn occurrences<'t>(text: &'t str, name: &'t str) -> impl Iterator<Item = usize> + 't {
    let is_whole = move |&at: &usize| {
        !text[..at].ends_with(is_name_character) && !text[at + name.len()..].starts_with(is_name_character)
    };
    text.match_indices(name).map(|(at, _)| at).filter(is_whole)
}

/// The column at the end of a text, as layout counts it.
fn width(text: &str) -> usize {
    text.chars().fold(0, |column, character| match character {
        '\n' => 0,
        '\t' => column + TAB_STOP - column % TAB_STOP,
        _ => column + 1,
    })
}

fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The offsets of the items that open a block on the line of its keyword, left to right.
fn first_items(line: &str) -> Vec<usize> {
    let item = |keyword: &str, at: usize| {
        let rest = line[at + keyword.len()..].trim_start();
        let opens = match keyword {
            "case" => line[..at].ends_with('\\'),
            "if" => rest.starts_with('|'),
            _ => true,
        };
        (opens && !rest.is_empty() && !rest.starts_with("--") && !rest.starts_with('{'))
            .then(|| line.len() - rest.len())
    };
    let mut items: Vec<usize> =
        OPENERS.iter().flat_map(|&word| occurrences(line, word).filter_map(move |at| item(word, at))).collect();
    items.sort_unstable();
    items
}

/// Moves a line sideways, and keeps as much of its margin as it can.
fn moved(file: FileId, start: usize, line: &str, by: isize) -> Edit {
    let margin = margin(line);
    let wanted = width(margin).saturating_add_signed(by);
    let fits = |&length: &usize| margin.get(..length).is_some_and(|kept| width(kept) <= wanted);
    let kept = (0..=margin.len()).rfind(fits).unwrap_or(0);
    let span = Span { file, start: (start + kept) as u32, end: (start + margin.len()) as u32 };
    Edit::replace(span, " ".repeat(wanted - width(&margin[..kept])))
}

/// The edits of one file, after those to its margins that they call for.
pub(super) fn realigned(file: FileId, code: &str, edits: Vec<Edit>, indents: &[(Span, usize)]) -> Vec<Edit> {
    let with_start = |start: &mut usize, line| Some((std::mem::replace(start, *start + str::len(line) + 1), line));
    let lines: Vec<(usize, &str)> = code.split('\n').scan(0, with_start).collect();
    let (mut shifts, mut margins) = (BTreeMap::new(), Vec::new());
    for (index, &(start, line)) in lines.iter().enumerate().filter(|(_, (_, line))| !line.trim().is_empty()) {
        let indent = indents.iter().find(|(span, _)| (span.start as usize) < start && start < span.end as usize);
        let shift = shifts.get(&index).copied().or(indent.map(|it| it.1.cast_signed())).unwrap_or(0);
        let covers =
            |edit: &Edit| edit.range().contains(&start) && (edit.range().start < start || edit.text.is_empty());
        let is_replaced = edits.iter().any(covers);
        let own_margin = (shift != 0 && !is_replaced).then(|| moved(file, start, line, shift));
        let is_here = |edit: &&Edit| (start..start + line.len()).contains(&edit.range().start);
        let here: Vec<&Edit> = own_margin.iter().chain(edits.iter().filter(is_here)).collect();
        for item in if here.is_empty() { Vec::new() } else { first_items(line) } {
            let earlier = here.iter().copied().filter(|edit| edit.range().start < start + item);
            let (old, new) = (width(&line[..item]), width(&edited(&line[..item], start, earlier)));
            let is_code = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with("--");
            let below = lines.iter().enumerate().skip(index + 1).filter(|(_, (_, line))| is_code(line));
            let block = below.take_while(|(_, (_, line))| width(margin(line)) >= old);
            shifts.extend(block.map(|(index, _)| (index, new.cast_signed() - old.cast_signed())));
        }
        margins.extend(own_margin);
    }
    [margins, edits].concat()
}
