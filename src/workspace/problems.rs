//! What can be said of a program without running it: its errors, its warnings and its types.

use std::ops::Range;

use super::state::{Messages, State};
use super::{Options, Refusal, Workspace, on_stack};
use crate::diagnostics::{Diagnostic, Severity};
use crate::load;
use crate::resolve::error::{Error, ErrorKind};
use crate::resolve::{ModuleFinder, SourceFile};
use crate::syntax::{self, Extensions, Sources, Span, Text, parse_module};

/// A place in a source, which is the same however the file was encoded and its lines were ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// A program with an error does not run.
    pub is_error: bool,
    /// The name of the source.
    pub file: String,
    /// Where the mistake is.
    pub range: Range<Position>,
    /// What is wrong, in a sentence.
    pub message: String,
    /// The whole message, with the source lines and any help, as `needful check` words it.
    pub text: String,
}

/// A part of the source, and its type.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Typed {
    /// The expression, pattern or name.
    pub range: Range<Position>,
    /// In Haskell.
    pub type_text: String,
}

impl Workspace {
    /// Gives the errors, if the program was rejected when it was loaded.
    pub fn accepted(&mut self) -> Result<(), Refusal> {
        self.with(|state| state.accepted())
    }

    /// The errors or, if there are none, the warnings, in the order of the source.
    pub fn problems(&mut self) -> Vec<Problem> {
        self.with(|state| {
            let messages = state.messages;
            let problem = |diagnostic: Diagnostic| {
                let span = diagnostic.primary.span;
                Problem {
                    is_error: diagnostic.severity == Severity::Error,
                    file: messages.sources.name(span.file).to_owned(),
                    range: positions(span, messages.sources),
                    text: messages.text(std::slice::from_ref(&diagnostic)),
                    message: diagnostic.message,
                }
            };
            diagnostics(state).into_iter().map(problem).collect()
        })
    }

    /// The innermost expression, pattern or defined name that covers a range of a file, and its type. An empty range
    /// stands for the character after it.
    pub fn type_at(&mut self, file: &str, range: Range<Position>) -> Option<Typed> {
        self.with(|state| {
            let sources = state.messages.sources;
            let file = sources.named(file)?;
            let [start, end] = [range.start, range.end].map(|at| sources.offset(file, at.line, at.column));
            let (span, type_text) = state.front()?.type_at(Span { file, start: start?, end: end? })?;
            Some(Typed { range: positions(span, sources), type_text })
        })
    }

    /// Only parses a file, which is much quicker than to load it.
    pub fn check_syntax(file: &SourceFile, options: Options) -> Result<(), Refusal> {
        on_stack(options.stack_bytes, || {
            let (arenas, sources) = (syntax::Arenas::default(), Sources::default());
            let text = Text::decode(&arenas, &sources, &file.name, &file.bytes).map_err(|error| vec![error]);
            text.and_then(|text| parse_module(&arenas, text, Extensions::default())).map(drop).map_err(|errors| {
                let errors =
                    errors.into_iter().map(|error| Error { span: error.span, kind: ErrorKind::Syntax(error.kind) });
                let errors: Vec<Diagnostic> = errors.map(|error| Diagnostic::from(&error)).collect();
                Messages { sources: &sources, is_coloured: options.colours_messages }.rejection(&errors)
            })
        })
    }

    /// Checks every declaration of the library, where a program checks only those that it reaches.
    pub fn check_library(modules: &mut dyn ModuleFinder, options: Options) -> Result<(), Refusal> {
        on_stack(options.stack_bytes, || {
            let arenas = load::Arenas::default();
            let errors = load::check_library(&arenas, modules);
            let messages = Messages { sources: &arenas.sources, is_coloured: options.colours_messages };
            if errors.is_empty() { Ok(()) } else { Err(messages.rejection(&errors)) }
        })
    }
}

fn diagnostics(state: &mut State) -> Vec<Diagnostic> {
    let errors = state.errors.clone();
    let Some(front) = state.front().filter(|_| errors.is_empty()) else { return errors };
    front.main().err().unwrap_or_else(|| {
        let mut warnings = [front.lints(), front.warnings.clone()].concat();
        warnings.sort_by_key(|warning| warning.primary.span);
        warnings
    })
}

fn positions(span: Span, sources: &Sources) -> Range<Position> {
    let position = |start| {
        let place = sources.place(Span { start, ..span });
        Position { line: place.line, column: place.column }
    };
    position(span.start)..position(span.end)
}
