//! The results of a file's tests, and of a class's.

pub mod class;
pub mod junit;

use std::fmt::Write;

use serde::Serialize;

use super::sheet::Sheet;
use super::{counted, json};

/// How a test ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TestOutcome {
    /// It holds.
    Pass,
    /// It does not hold.
    Fail,
    /// It threw an exception, or is no test that can be run.
    Error,
    /// It ran out of steps, memory or time.
    Limit,
    /// An hspec item that is marked as not written yet.
    Pending,
}

impl TestOutcome {
    /// As reports write it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether it makes the whole run a failure.
    pub fn is_failure(self) -> bool {
        !matches!(self, TestOutcome::Pass | TestOutcome::Pending)
    }
}

/// What came of one property, example, HUnit case or hspec item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TestResult {
    /// A property's name, an example's line, or a suite's name and the labels that lead to the case.
    pub name: String,
    /// The name of the source.
    pub file: String,
    /// From 1.
    pub line: usize,
    /// How it ended.
    pub outcome: TestOutcome,
    /// The smallest case that fails, a value on each line; at a limit, the case that was being tried.
    pub counterexample: Option<String>,
    /// What went wrong or, for a property that holds, how it was tested.
    pub message: String,
    /// The command that shows how a failure comes about.
    pub trace: Option<String>,
}

fn count(tests: &[TestResult], outcome: TestOutcome) -> usize {
    tests.iter().filter(|test| test.outcome == outcome).count()
}

impl TestResult {
    /// The message, the counterexample and the command, on lines of their own.
    fn details(&self) -> String {
        let heading = if self.outcome == TestOutcome::Limit { "while trying" } else { "counterexample" };
        // hspec's own message holds the counterexample, indented.
        let case = self.counterexample.as_ref().filter(|case| !self.message.contains(&textwrap::indent(case, "  ")));
        let case = case.map(|case| format!("{heading}:\n{}", textwrap::indent(case, "  ")));
        let trace = self.trace.as_ref().map(|command| format!("to see why: {command}"));
        let parts = [Some(self.message.trim_end().to_owned()).filter(|it| !it.is_empty()), case, trace];
        parts.into_iter().flatten().map(|part| part + "\n").collect()
    }
}

/// A test's text can be anything, and must not steer the terminal.
fn printable(text: String) -> String {
    text.replace(|it: char| it.is_control() && !matches!(it, '\n' | '\t'), "\u{fffd}")
}

pub fn text(tests: &[TestResult]) -> String {
    let mut report = String::new();
    for test in tests {
        let TestResult { name, file, line, outcome, message, .. } = test;
        _ = match outcome.is_failure() {
            true => writeln!(report, "{:<7} {name}   ({file}:{line})", outcome.name().to_uppercase()),
            false => writeln!(report, "{:<7} {name}", outcome.name()),
        };
        // That a property passed is said already, unless there are labels or discards to tell of.
        if *outcome != TestOutcome::Pass || message.contains(['%', ';']) {
            report += &textwrap::indent(&test.details(), "          ");
        }
    }
    let kinds = [
        (TestOutcome::Pass, "passed"),
        (TestOutcome::Fail, "failed"),
        (TestOutcome::Error, "with an error"),
        (TestOutcome::Limit, "at a limit"),
        (TestOutcome::Pending, "pending"),
    ];
    let totals = kinds.iter().map(|&(outcome, words)| (count(tests, outcome), words)).filter(|&(count, _)| count > 0);
    let totals: Vec<String> = totals.map(|(count, words)| format!("{count} {words}")).collect();
    printable(format!("{report}\n{}: {}\n", counted(tests.len() as u64, "test"), totals.join(", ")))
}

pub fn json(tests: &[TestResult]) -> String {
    #[derive(Serialize)]
    struct Report<'r> {
        tests: &'r [TestResult],
    }
    json::text(&Report { tests })
}

pub fn csv(tests: &[TestResult]) -> String {
    let mut sheet = Sheet::new(&["file", "line", "name", "outcome", "counterexample", "message"]);
    for TestResult { file, line, name, outcome, counterexample, message, .. } in tests {
        let case = counterexample.as_deref().unwrap_or_default();
        sheet.row(&[file.as_str(), &line.to_string(), name, &outcome.name(), case, message]);
    }
    sheet.finish()
}
