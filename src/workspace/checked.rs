//! What `check` says of several files.

use serde::Serialize;

use super::{Problem, Status};
use crate::render::json;

/// A file, and what is wrong with it.
#[derive(Clone, Debug)]
pub struct CheckedFile {
    /// As it was given.
    pub name: String,
    /// Or else why it could not be read.
    pub problems: Result<Vec<Problem>, String>,
}

#[derive(Serialize)]
struct Report<'r> {
    files: Vec<FileReport<'r>>,
}

#[derive(Serialize)]
struct FileReport<'r> {
    file: &'r str,
    outcome: &'r str,
    message: Option<&'r String>,
    problems: Vec<ProblemReport<'r>>,
}

#[derive(Serialize)]
struct ProblemReport<'r> {
    severity: &'r str,
    file: &'r str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    message: &'r str,
    text: &'r str,
}

impl CheckedFile {
    /// What `check` exits with, given this file alone.
    pub fn status(&self) -> Status {
        match &self.problems {
            Err(_) => Status::Usage,
            Ok(problems) if problems.iter().any(|problem| problem.is_error) => Status::Rejected,
            Ok(_) => Status::Finished,
        }
    }

    /// Each whole message.
    pub fn messages(&self) -> Vec<&str> {
        match &self.problems {
            Ok(problems) => problems.iter().map(|problem| &*problem.text).collect(),
            Err(why) => vec![why],
        }
    }

    /// The report of `check --format json`.
    pub fn json(files: &[CheckedFile]) -> String {
        json::text(&Report { files: files.iter().map(CheckedFile::report).collect() })
    }

    fn report(&self) -> FileReport<'_> {
        let outcome = match self.status() {
            Status::Finished => "accepted",
            Status::Rejected => "rejected",
            _ => "unreadable",
        };
        let problems =
            self.problems.iter().flatten().map(|Problem { is_error, file, range, message, text, .. }| ProblemReport {
                severity: if *is_error { "error" } else { "warning" },
                file,
                line: range.start.line,
                column: range.start.column,
                end_line: range.end.line,
                end_column: range.end.column,
                message,
                text,
            });
        FileReport { file: &self.name, outcome, message: self.problems.as_ref().err(), problems: problems.collect() }
    }
}
