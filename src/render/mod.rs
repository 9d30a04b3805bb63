//! Reports as text and as data.

pub mod chart;
pub mod compare;
pub mod count;
pub mod explain;
pub mod json;
pub mod outcome;
pub mod profile;
pub mod prose;
mod sheet;
mod table;
pub mod trace;

/// A number with its thousands marked: 1,234,567.
pub fn grouped(number: impl std::fmt::Display) -> String {
    let digits = number.to_string();
    let groups: Vec<&[u8]> = digits.as_bytes().rchunks(3).rev().collect();
    String::from_utf8_lossy(&groups.join(&b',')).into_owned()
}

/// "1 step", "1,000 steps".
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// The start of a text, on one line of at most `width` characters.
pub fn shortened(text: &str, width: usize) -> String {
    let line = text.lines().next().unwrap_or_default();
    if line.len() == text.len() && line.chars().nth(width).is_none() {
        return line.to_owned();
    }
    line.chars().take(width - 1).chain(['…']).collect()
}
