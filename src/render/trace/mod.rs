//! Traces as text, Markdown, LaTeX and JSON.

pub mod calculation;
pub mod columns;
pub mod json;
pub mod latex;
pub mod markdown;
mod reason;
pub mod text;
mod transition;

pub use reason::{reason, rule};

use super::{counted, grouped};
use crate::observe::trace::{End, Line, LineKind};

/// Why a trace stops before its run does.
pub fn cut_short(end: &End, max_lines: usize, last_step: u64) -> Option<String> {
    matches!(end, End::OutOfLines).then(|| {
        let (lines, step) = (counted(max_lines as u64, "line"), grouped(last_step));
        format!("the trace stops after {lines}, at step {step}; --max-lines raises the limit, and --from {last_step} goes on")
    })
}

/// The reason, with a long rule cut short, and the number of redexes if they were counted.
fn remark(line: &Line<'_>, width: usize) -> String {
    let reason = line.reason.as_ref().map(|it| reason::brief(it, width * 4 / 5)).unwrap_or_default();
    let reason = match (line.is_whnf, line.kind) {
        (false, _) => reason,
        (true, LineKind::Start) => "in weak head normal form already".into(),
        (true, _) => format!("{reason}, reaching weak head normal form"),
    };
    match line.redexes {
        Some(count) => format!("[{count} redex{}] {reason}", if count == 1 { "" } else { "es" }).trim_end().to_owned(),
        None => reason,
    }
}

/// What a step wrote, a line at a time, each with the name of its stream.
fn written<'l>(line: &'l Line<'_>) -> impl Iterator<Item = (&'static str, &'l str)> {
    let stream = |name: &'static str, text: &'l str| text.lines().map(move |text| (name, text));
    stream("stdout", &line.output).chain(stream("stderr", &line.errors))
}
