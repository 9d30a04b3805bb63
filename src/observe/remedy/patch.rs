//! The difference between two drafts, as data.

use serde::Serialize;
use similar::{DiffTag, TextDiff};

use super::draft::{Document, Draft, Role};

/// Edits that were seen to cure a program's leaks and to leave its output as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Patch {
    /// The files that change.
    pub files: Vec<PatchedText>,
    /// The expression that was given in place of `main`, if that changes.
    pub expression: Option<PatchedText>,
    /// The figures of the program as it is.
    pub before: Figures,
    /// Those of the patched program, on the same input.
    pub after: Figures,
}

/// The time and space that a run took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Figures {
    /// As `count` counts them.
    pub steps: u64,
    /// In frames.
    pub peak_stack: usize,
    /// In nodes.
    pub peak_heap: usize,
}

/// A file or an expression that a [`Patch`] changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PatchedText {
    /// The name under which it was loaded.
    pub file: String,
    /// The whole of its new text.
    pub text: String,
    /// The same as lines to replace, in order.
    pub changes: Vec<Change>,
    #[serde(skip)]
    original: String,
    #[serde(skip)]
    is_exact: bool,
}

/// Some lines, and those that take their place. None has its line end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Where it starts in the original, from 1.
    pub line: usize,
    /// The lines that go.
    pub removed: Vec<String>,
    /// The lines that come.
    pub added: Vec<String>,
}

impl Figures {
    pub(super) fn of(counts: &crate::observe::Counts) -> Figures {
        Figures { steps: counts.steps, peak_stack: counts.peak_stack, peak_heap: counts.peak_heap }
    }

    pub(super) fn space(self) -> usize {
        self.peak_stack + self.peak_heap
    }
}

impl Patch {
    pub(super) fn new(original: &Draft, mended: &Draft, before: Figures, after: Figures) -> Patch {
        let changed = |is_expression: bool| {
            let pairs = original.documents.iter().zip(&mended.documents);
            let wanted =
                pairs.filter(move |(old, new)| old.text != new.text && (old.role == Role::Expression) == is_expression);
            wanted.map(|(old, new)| PatchedText::new(old, new))
        };
        Patch { files: changed(false).collect(), expression: changed(true).next(), before, after }
    }
}

impl PatchedText {
    fn new(old: &Document, new: &Document) -> PatchedText {
        let diff = TextDiff::from_lines(&old.text, &new.text);
        let bare = |lines: &[&str]| {
            lines.iter().map(|line| line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).into()).collect()
        };
        let change = |(_, removed, added): (DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)| Change {
            line: removed.start + 1,
            removed: bare(&diff.old_slices()[removed]),
            added: bare(&diff.new_slices()[added]),
        };
        let changes = diff.ops().iter().map(|it| it.as_tag_tuple()).filter(|it| it.0 != DiffTag::Equal).map(change);
        let (file, text, original) = (old.name.clone(), new.text.clone(), old.text.clone());
        PatchedText { file, text, changes: changes.collect(), original, is_exact: old.is_exact }
    }

    /// A unified diff of the file at `path`, for `git apply` or `patch -p1`. There is none if it would have to quote
    /// bytes that are not UTF-8.
    pub fn diff(&self, path: &str) -> Option<String> {
        // Git ends a line at a line feed alone.
        let [old, new] = [&self.original, &self.text].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let path = if path.contains(' ') { format!("{path}\t") } else { path.to_owned() };
        let lines = TextDiff::configure().newline_terminated(true).diff_slices(&old, &new);
        let diff = lines.unified_diff().header(&format!("a/{path}"), &format!("b/{path}")).to_string();
        let is_damaged = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        (self.is_exact || is_damaged(&self.original) && !is_damaged(&diff)).then_some(diff)
    }
}

/// The line of the original that a line of a later draft comes from.
pub(super) fn original_line(original: &Document, later: &Document, line: usize) -> usize {
    let diff = TextDiff::from_lines(&original.text, &later.text);
    let part = diff.ops().iter().find(|part| part.new_range().contains(&(line - 1)));
    part.map_or(line, |part| {
        let (old, new) = (part.old_range(), part.new_range());
        old.start + (line - 1 - new.start).min(old.len().saturating_sub(1)) + 1
    })
}
