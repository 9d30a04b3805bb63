//! The marks of a class, with a row for each submission.

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::{TestOutcome, TestResult, count, printable};
use crate::render::sheet::Sheet;
use crate::render::table::Table;
use crate::render::{counted, json, shortened};

/// The tests of one student's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// As it was given.
    pub folder: String,
    /// Or else why none could be run.
    pub tests: Result<Vec<TestResult>, String>,
}

impl Submission {
    /// Whether it ran, and no test failed.
    pub fn is_faultless(&self) -> bool {
        self.tests.as_ref().is_ok_and(|tests| !tests.iter().any(|test| test.outcome.is_failure()))
    }

    fn outcome(&self) -> &'static str {
        if self.tests.is_ok() { "ran" } else { "rejected" }
    }

    fn results(&self) -> &[TestResult] {
        self.tests.as_deref().unwrap_or_default()
    }

    fn rejection(&self) -> Option<&str> {
        self.tests.as_ref().err().map(String::as_str)
    }

    /// Each outcome under its test's file and name, and how many tests of that name came before.
    fn by_column(&self) -> IndexMap<(&str, &str, usize), TestOutcome> {
        let mut seen: IndexMap<(&str, &str), usize> = IndexMap::new();
        let columns = self.results().iter().map(|test| {
            let (file, name) = (test.file.as_str(), test.name.as_str());
            ((file, name, *seen.entry((file, name)).and_modify(|before| *before += 1).or_default()), test.outcome)
        });
        columns.collect()
    }
}

pub fn text(class: &[Submission]) -> String {
    const WIDEST_REMARK: usize = 120;
    let mut table = Table::with_text_columns(3);
    table.row("folder", ["passed".into(), "did not pass".into()]);
    for submission in class {
        let (mark, remark) = match &submission.tests {
            Ok(tests) => {
                let failures = tests.iter().filter(|test| test.outcome.is_failure()).map(|test| match test.outcome {
                    TestOutcome::Fail => test.name.clone(),
                    other => format!("{} ({})", test.name, other.name()),
                });
                (format!("{}/{}", count(tests, TestOutcome::Pass), tests.len()), Vec::from_iter(failures).join(", "))
            }
            Err(why) => {
                let opening = why.lines().take(2).map(|line| line.trim().replace("-->", "at"));
                ("rejected".into(), Vec::from_iter(opening).join(" "))
            }
        };
        table.row(&submission.folder, [mark, shortened(&remark, WIDEST_REMARK)]);
    }
    let faultless = class.iter().filter(|submission| submission.is_faultless()).count();
    let rejected = class.iter().filter(|submission| submission.tests.is_err()).count();
    let all = counted(class.len() as u64, "submission");
    let faulty = class.len() - faultless - rejected;
    printable(format!("{table}\n{all}: {faultless} passed, {faulty} failed a test, {rejected} rejected\n"))
}

pub fn json(class: &[Submission]) -> String {
    #[derive(Serialize)]
    struct Row<'r> {
        folder: &'r str,
        outcome: &'r str,
        message: Option<&'r str>,
        tests: &'r [TestResult],
    }
    #[derive(Serialize)]
    struct Report<'r> {
        submissions: Vec<Row<'r>>,
    }
    let rows = class.iter().map(|it| Row {
        folder: &it.folder,
        outcome: it.outcome(),
        message: it.rejection(),
        tests: it.results(),
    });
    json::text(&Report { submissions: rows.collect() })
}

/// A suite may have other cases for one submission than for the next, so the columns are those of them all.
pub fn csv(class: &[Submission]) -> String {
    let rows: Vec<_> = class.iter().map(Submission::by_column).collect();
    let columns: IndexSet<_> = rows.iter().flat_map(|row| row.keys().copied()).collect();
    let names = columns.iter().map(|&(_, name, _)| name);
    let mut sheet =
        Sheet::new(&Vec::from_iter(["folder", "outcome", "passed"].into_iter().chain(names).chain(["message"])));
    for (submission, row) in class.iter().zip(&rows) {
        let passed = count(submission.results(), TestOutcome::Pass);
        let mut cells = vec![submission.folder.clone(), submission.outcome().into(), passed.to_string()];
        cells.extend(columns.iter().map(|column| row.get(column).map(|outcome| outcome.name()).unwrap_or_default()));
        cells.push(submission.rejection().unwrap_or_default().into());
        sheet.row(&cells);
    }
    sheet.finish()
}
