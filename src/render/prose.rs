//! Sentences about the user's source, and paragraphs of them.

use textwrap::{Options, WordSplitter, fill};
use unicode_width::UnicodeWidthStr;

use super::shortened;
use crate::observe::Excerpt;

const WIDTH: usize = 88;
const WIDEST_CODE: usize = 60;

/// Code within a sentence.
pub fn quoted(code: &str) -> String {
    let code = shortened(code, WIDEST_CODE);
    if code.contains('`') { format!("‘{code}’") } else { format!("`{code}`") }
}

/// A function's name on its own. That of a local one starts with its owner's, which decides on brackets: `(<+>.go)`.
pub fn standalone(name: &str) -> String {
    let is_operator = name.starts_with(|first: char| !first.is_alphanumeric() && !"_([".contains(first));
    if is_operator { format!("({name})") } else { name.to_owned() }
}

/// One of the user's functions, or the expression that was given on its own.
pub fn owner(function: &str) -> String {
    if function.is_empty() { "the expression".into() } else { standalone(function) }
}

/// `FILE:LINE`, without folders; nothing within the expression.
pub fn line_of(place: &Excerpt) -> Option<String> {
    let name = place.file.rsplit(['/', '\\']).next().unwrap_or_default();
    (!place.is_in_expression()).then(|| format!("{name}:{}", place.line))
}

/// "pow2, sharing.hs:18".
pub fn whereabouts(function: &str, place: Option<&Excerpt>) -> String {
    match place.and_then(line_of) {
        Some(line) if function.is_empty() => line,
        Some(line) => format!("{}, {line}", owner(function)),
        None => owner(function),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// Fills lines, the first after `lead` and the others under its end. Quoted code is not broken.
pub fn paragraph(lead: &str, text: &str) -> String {
    /// Stands for a space within code while the lines are filled.
    const TIE: char = '\u{2007}';
    let mut closing = None;
    let tied = text.chars().map(|character| {
        closing = match (closing, character) {
            (None, '`') => Some('`'),
            (None, '‘') => Some('’'),
            _ => closing.filter(|&closing| closing != character),
        };
        if character == ' ' && closing.is_some() { TIE } else { character }
    });
    let indent = " ".repeat(lead.width());
    let options = Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent).break_words(false);
    fill(&tied.collect::<String>(), options.word_splitter(WordSplitter::NoHyphenation)).replace(TIE, " ") + "\n"
}
