//! `test`: finds a file's properties, suites and examples, and runs each within limits of its own.

mod doctest;
mod examples;
mod find;
mod harness;

use std::io;

use super::job::contained;
use super::request::Defaults;
use super::{Files, Format, ModuleFinder, Options, Refusal, Request, SourceFile, Workspace};
use crate::primitives::{MemoryHost, Process};
use crate::render::outcome::summary;
use crate::render::test::{self, class, junit};
pub use crate::render::test::{TestOutcome, TestResult, class::Submission};
use crate::run::{Limit, Outcome};

/// A file to test, and how. Effects stay in memory, and standard input is empty.
///
/// ```
/// use needful::workspace::{NoModules, Request, SourceFile, TestOutcome, Testing};
///
/// let file = SourceFile { name: "Laws.hs".into(), bytes: "prop_small n = n < 3".into() };
/// let results = Testing::new(&file, &Request::default()).run(&mut NoModules)?;
/// assert_eq!((results[0].outcome, results[0].counterexample.as_deref()), (TestOutcome::Fail, Some("3")));
/// # Ok::<(), needful::workspace::Refusal>(())
/// ```
pub struct Testing<'t> {
    /// The file that holds the tests.
    pub file: &'t SourceFile,
    /// The limits of each test, and the process that it runs in. An interrupt counts as a test's time running out.
    pub request: &'t Request,
    /// For the workspaces that are loaded.
    pub options: Options,
    /// Decides which cases a property is tried on.
    pub seed: i64,
    /// The files that tests can read.
    pub files: Option<Files>,
    /// What a `trace` command needs, beside the file's name, to find the same modules.
    pub trace_flags: Vec<String>,
    /// Is told a test's name whenever a run of it begins.
    pub run_begins: &'t dyn Fn(&str),
}

impl<'t> Testing<'t> {
    /// The formats of [`Testing::report`] and [`Testing::class_report`].
    pub const FORMATS: &'static [Format] = &[Format::Text, Format::Json, Format::Csv, Format::Junit];

    /// With the usual seed, and no files.
    pub fn new(file: &'t SourceFile, request: &'t Request) -> Self {
        let options = Options::default();
        Testing { file, request, options, seed: 0, files: None, trace_flags: Vec::new(), run_begins: &|_| () }
    }

    /// The results in the order of the source. A program with errors is refused, and so is a file with no tests.
    pub fn run(&self, modules: &mut dyn ModuleFinder) -> Result<Vec<TestResult>, Refusal> {
        let mut workspace = self.load(modules)?;
        let found = workspace.with(find::tests)?;
        let mut results: Vec<Vec<TestResult>> = Vec::new();
        for definition in &found.definitions {
            results.push(workspace.with(|state| harness::run(self, state, definition))?);
        }
        results
            .extend(examples::run(self, workspace, modules, &found.comments)?.into_iter().map(|result| vec![result]));
        results.retain(|group| !group.is_empty());
        results.sort_by_key(|group| group[0].line);
        if results.is_empty() {
            return Err(Refusal::usage(format!(
                "{} has no tests: no `prop_…`, no `-- >>>` example, and no top-level HUnit `Test` or hspec `Spec`; \
                 if its `main` runs the tests, use `needful run`",
                self.file.name
            )));
        }
        Ok(results.concat())
    }

    /// The results of one or more files.
    pub fn report(tests: &[TestResult], format: Format) -> String {
        match format {
            Format::Json => test::json(tests),
            Format::Csv => test::csv(tests),
            Format::Junit => junit::of_files(tests),
            _ => test::text(tests),
        }
    }

    /// The results of a class.
    pub fn class_report(submissions: &[Submission], format: Format) -> String {
        match format {
            Format::Json => class::json(submissions),
            Format::Csv => class::csv(submissions),
            Format::Junit => junit::of_class(submissions),
            _ => class::text(submissions),
        }
    }

    fn load(&self, modules: &mut dyn ModuleFinder) -> Result<Workspace, Refusal> {
        let mut workspace = Workspace::load(Some(self.file), modules, self.options);
        workspace.accepted().map(|()| workspace)
    }

    fn host(&self, arguments: &[String]) -> MemoryHost {
        let arguments = [std::slice::from_ref(&self.file.name), arguments].concat();
        contained(&Process { arguments, ..self.request.process.clone() }, io::empty(), self.files)
    }

    fn result(&self, name: &str, line: usize, (outcome, message): (TestOutcome, String)) -> TestResult {
        let file = self.file.name.clone();
        TestResult { name: name.into(), file, line, outcome, counterexample: None, message, trace: None }
    }

    /// The outcome and the message for a run that gave no answer.
    fn unanswered(&self, outcome: &Outcome) -> (TestOutcome, String) {
        let said = summary(outcome, &self.request.settings(Defaults::COUNT).limits);
        let said = said.unwrap_or_else(|| "exited before the test had ended".into());
        match outcome {
            Outcome::Limit(Limit::Interrupt) => (TestOutcome::Limit, "out of time; --max-time raises the limit".into()),
            Outcome::Limit(_) => (TestOutcome::Limit, said),
            _ => (TestOutcome::Error, said),
        }
    }

    fn trace_command(&self, expression: &str, flags: &[&str]) -> String {
        let program = std::iter::once(&self.file.name).chain(&self.trace_flags).map(String::as_str);
        let words = program.chain(["-e", expression]).chain(flags.iter().copied());
        format!("needful trace {}", Vec::from_iter(words.map(shell_word)).join(" "))
    }
}

/// Single quotes leave Haskell as it is, where a general quoter would fill it with backslashes.
fn shell_word(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || "-_./".contains(it));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
