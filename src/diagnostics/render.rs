//! A diagnostic as text, with the lines that it speaks of.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Diagnostic, Label, Severity};
use crate::syntax::{FileId, Sources, Span};

/// The result holds `FILE:LINE:COLUMN`, and has no final newline.
pub fn render(diagnostic: &Diagnostic, sources: &Sources<'_>, colour: bool) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let mut group = Group::with_title(level.primary_title(&diagnostic.message));
    let main_file = diagnostic.primary.span.file;
    if sources.text(main_file).is_empty() {
        group = group.element(Origin::path(sources.name(main_file)).line(1).char_column(1));
    }
    let mut files = vec![main_file];
    for label in &diagnostic.related {
        if !files.contains(&label.span.file) {
            files.push(label.span.file);
        }
    }
    files.retain(|&file| !sources.text(file).is_empty());
    let group = group
        .elements(files.into_iter().map(|file| snippet(diagnostic, file, sources)))
        .elements(diagnostic.help.iter().map(|help| Level::HELP.message(help)));
    if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
}

/// Only the lines from the first label to the last are handed over, so the cost does not grow with the file.
fn snippet<'a, 's: 'a>(diagnostic: &'a Diagnostic, file: FileId, sources: &Sources<'s>) -> Snippet<'a, Annotation<'a>> {
    let related = diagnostic.related.iter().map(|label| (AnnotationKind::Context, label));
    let all = std::iter::once((AnnotationKind::Primary, &diagnostic.primary)).chain(related);
    let labels: Vec<(AnnotationKind, &Label)> = all.filter(|(_, label)| label.span.file == file).collect();
    let text = sources.text(file);
    let first = labels.iter().map(|(_, label)| label.span.start as usize).min().unwrap_or_default();
    let last = labels.iter().map(|(_, label)| label.span.end as usize).max().unwrap_or_default();
    let start = text[..first].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[last..].find('\n').map_or(text.len(), |newline| last + newline);
    let annotations = labels.into_iter().map(|(kind, Label { span, text })| {
        let label = Some(text.as_str()).filter(|text| !text.is_empty());
        kind.span(span.start as usize - start..span.end as usize - start).label(label)
    });
    Snippet::source(&text[start..end])
        .path(sources.name(file))
        .line_start(sources.place(Span { file, start: start as u32, end: start as u32 }).line)
        .annotations(annotations)
}

/// Several messages, with an empty line between each and the next.
pub fn render_all(diagnostics: &[Diagnostic], sources: &Sources, colour: bool) -> String {
    let each = diagnostics.iter().map(|diagnostic| render(diagnostic, sources, colour).trim_end().to_owned());
    each.collect::<Vec<_>>().join("\n\n")
}
