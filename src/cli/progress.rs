//! A line on the terminal that shows how far a long run has got.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// A run that ends or prints sooner than this needs no sign of life.
const DELAY: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Progress {
    quiet_since: Option<Instant>,
    /// The program has left the cursor within a line, which must not be drawn over.
    is_within_line: bool,
    label: String,
    bar: Option<ProgressBar>,
}

thread_local! {
    static PROGRESS: RefCell<Progress> = RefCell::default();
}

/// What a machine should tell of its steps, if anyone is watching.
pub fn reporter() -> Option<fn(u64)> {
    io::stderr().is_terminal().then_some(report)
}

/// Says which of several runs is under way.
pub fn set_label(label: String) {
    PROGRESS.with_borrow_mut(|progress| progress.label = label);
}

fn report(steps: u64) {
    PROGRESS.with_borrow_mut(|progress| {
        if progress.is_within_line || progress.quiet_since.get_or_insert_with(Instant::now).elapsed() < DELAY {
            return;
        }
        let bar = progress.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {msg}{human_pos} steps (Ctrl-C stops and reports)");
            let style = style.expect("the template is well formed");
            ProgressBar::no_length().with_style(style).with_message(progress.label.clone())
        });
        bar.set_position(steps);
    });
}

/// Takes the line away until the run next reports.
pub fn clear() {
    PROGRESS.with_borrow_mut(|progress| progress.bar.take().iter().for_each(ProgressBar::finish_and_clear));
}

/// Takes the line away for a while, because the program is about to write this to the terminal.
pub fn make_way(bytes: &[u8]) {
    clear();
    PROGRESS
        .with_borrow_mut(|progress| (progress.quiet_since, progress.is_within_line) = (None, !bytes.ends_with(b"\n")));
}

/// Makes ready for another command, with the terminal's cursor at the start of a line.
pub fn end_line() {
    clear();
    if PROGRESS.take().is_within_line {
        super::output::complain("");
    }
}
