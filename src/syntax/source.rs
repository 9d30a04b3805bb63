//! The texts of a program, and places in them.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

/// A range of bytes in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { end: last.end, ..self }
    }
}

/// Where a span starts, counted from 1 as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: usize,
    pub column: usize,
}

impl std::fmt::Display for Place<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}:{}:{}", self.file, self.line, self.column)
    }
}

struct File<'a> {
    name: &'a str,
    text: &'a str,
    line_starts: OnceCell<Vec<usize>>,
}

/// Every text that has been loaded. Files are added through a shared reference, since the library loads on demand.
#[derive(Default)]
pub struct Sources<'a> {
    files: RefCell<Vec<Rc<File<'a>>>>,
}

impl<'a> Sources<'a> {
    pub fn add(&self, name: &'a str, text: &'a str) -> FileId {
        let mut files = self.files.borrow_mut();
        files.push(Rc::new(File { name, text, line_starts: OnceCell::new() }));
        FileId(files.len() as u32 - 1)
    }

    fn file(&self, file: FileId) -> Rc<File<'a>> {
        Rc::clone(&self.files.borrow()[file.0 as usize])
    }

    pub fn name(&self, file: FileId) -> &'a str {
        self.file(file).name
    }

    pub fn text(&self, file: FileId) -> &'a str {
        self.file(file).text
    }

    pub fn slice(&self, span: Span) -> &'a str {
        &self.text(span.file)[span.start as usize..span.end as usize]
    }

    pub fn place(&self, span: Span) -> Place<'a> {
        let file = self.file(span.file);
        let starts = file
            .line_starts
            .get_or_init(|| std::iter::once(0).chain(file.text.match_indices('\n').map(|(at, _)| at + 1)).collect());
        let start = span.start as usize;
        let line = starts.partition_point(|&line_start| line_start <= start);
        Place { file: file.name, line, column: file.text[starts[line - 1]..start].chars().count() + 1 }
    }
}
