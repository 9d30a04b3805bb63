//! What HTML and SVG have in common. Both are built with `maud`, which escapes all text.

use maud::{Markup, html};

use super::shortened;
use super::verdict::Verdict;

/// A sentence in a picture takes at most this many lines.
const MOST_LINES: usize = 4;
/// The height of each.
pub const REMARK_LINE: f64 = 19.0;

/// A finished document. XML has no way to write most control characters.
pub fn document(markup: Markup) -> String {
    let is_unwritable =
        |it: char| it.is_control() && !matches!(it, '\n' | '\t') || matches!(it, '\u{fffe}' | '\u{ffff}');
    markup.into_string().replace(is_unwritable, "\u{fffd}") + "\n"
}

/// A line of a picture that says how a run ended.
pub struct Remark {
    pub text: String,
    pub is_failure: bool,
}

impl Remark {
    pub fn of(verdict: &Verdict) -> Remark {
        Remark { text: verdict.sentence().unwrap_or("Finished.".into()), is_failure: verdict.is_failure() }
    }

    /// SVG does not wrap text, so this gives a remark for each line.
    pub fn wrapped(&self, columns: usize) -> Vec<Remark> {
        let text = shortened(&self.text, MOST_LINES * columns);
        textwrap::wrap(&text, columns).iter().map(|line| Remark { text: line.to_string(), ..*self }).collect()
    }
}

/// As SVG, with the first line's baseline at `y`.
pub fn remarks(lines: &[Remark], x: f64, y: f64) -> Markup {
    html! {
        @for (index, Remark { text, is_failure }) in lines.iter().enumerate() {
            @let colour = if *is_failure { "#c2255c" } else { "#46505f" };
            text.remark.failed[*is_failure] x=(x) y=(y + REMARK_LINE * index as f64)
                style={ "font: 13px sans-serif; fill: " (colour) } { (text) }
        }
    }
}

/// A coordinate, to a tenth of a pixel.
pub fn tenths(coordinate: f64) -> f64 {
    (coordinate * 10.0).round() / 10.0
}
