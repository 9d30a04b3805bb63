//! Reports as text and as data.

pub mod chart;
pub mod compare;
pub mod count;
pub mod explain;
pub mod graph;
pub mod html;
pub mod json;
mod markup;
mod numbers;
pub mod outcome;
pub mod profile;
pub mod prose;
mod sheet;
mod table;
pub mod test;
pub mod trace;
pub mod verdict;

pub use numbers::{counted, grouped};

/// The start of a text, on one line of at most `width` characters.
pub fn shortened(text: &str, width: usize) -> String {
    let line = text.lines().next().unwrap_or_default();
    if line.len() == text.len() && line.chars().nth(width).is_none() {
        return line.to_owned();
    }
    line.chars().take(width - 1).chain(['…']).collect()
}
