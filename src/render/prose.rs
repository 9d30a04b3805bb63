//! Sentences about the user's source, and paragraphs of them.

use unicode_width::UnicodeWidthStr;

use super::shortened;
use crate::observe::Excerpt;

const WIDTH: usize = 88;
const WIDEST_CODE: usize = 60;

/// Code within a sentence.
pub fn quoted(code: &str) -> String {
    format!("`{}`", shortened(code, WIDEST_CODE))
}

/// A name as it is written on its own: an operator has brackets.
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
    (name != "<expression>").then(|| format!("{name}:{}", place.line))
}

/// "pow2, sharing.hs:18".
pub fn whereabouts(function: &str, place: Option<&Excerpt>) -> String {
    match place.and_then(line_of) {
        Some(line) if function.is_empty() => line,
        Some(line) => format!("{}, {line}", owner(function)),
        None => owner(function),
    }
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
    let mut is_code = false;
    let words = text.split(|character| {
        is_code ^= character == '`';
        character == ' ' && !is_code
    });
    let (mut filled, mut column) = (lead.to_owned(), lead.width());
    for (index, word) in words.enumerate() {
        if index > 0 && column + 1 + word.width() > WIDTH {
            filled.push('\n');
            filled.push_str(&" ".repeat(lead.width()));
            column = lead.width();
        } else if index > 0 {
            filled.push(' ');
            column += 1;
        }
        filled.push_str(word);
        column += word.width();
    }
    filled + "\n"
}
