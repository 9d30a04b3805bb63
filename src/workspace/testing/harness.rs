//! Runs properties and suites through the modules under `Needful/Harness`, with a new machine for each test.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::find::{Definition, Kind};
use super::{TestOutcome, TestResult, Testing};
use crate::interpreter::Interpreter;
use crate::lower::EntryPoint;
use crate::observe;
use crate::run::{Limit, Outcome};
use crate::workspace::Refusal;
use crate::workspace::request::Defaults;
use crate::workspace::state::{Messages, State};

/// The order that lists a suite's cases, where any other number runs one.
const LIST: i64 = -1;

const CALLS: &[&str] = &["--view", "calls"];

#[derive(Deserialize)]
struct Answer {
    outcome: TestOutcome,
    message: String,
    counterexample: Vec<String>,
    /// An empty text and then the arguments, as Haskell; or nothing, if they are not the whole case.
    arguments: Vec<String>,
    /// QuickCheck's `replay` for the case, as Haskell.
    replay: String,
    /// Whether evaluating the call does the test's work.
    is_direct: bool,
}

struct Harness<'h, 'a> {
    testing: &'h Testing<'h>,
    interpreter: &'h mut Interpreter<'a>,
    messages: Messages<'a>,
    definition: &'h Definition,
}

pub fn run(testing: &Testing, state: &mut State, definition: &Definition) -> Result<Vec<TestResult>, Refusal> {
    let messages = Messages { is_coloured: false, ..state.messages };
    let interpreter = state.interpreter(testing.request.lowering(Defaults::COUNT))?;
    let mut harness = Harness { testing, interpreter, messages, definition };
    let results = match definition.kind {
        Kind::Property => harness.property().map(|result| vec![result]),
        Kind::HUnit => harness.suite("Needful.Harness.HUnit"),
        Kind::Hspec => harness.suite("Needful.Harness.Hspec"),
    };
    Ok(results.unwrap_or_else(|why| vec![testing.result(&definition.name, definition.line, why)]))
}

impl<'a> Harness<'_, 'a> {
    fn entry(&mut self, module: &'static str, function: &str) -> Result<EntryPoint<'a>, (TestOutcome, String)> {
        let front = &mut self.interpreter.lowerer.front;
        front.checker.resolver_mut().import_private(module);
        match front.checker.test_expression(&format!("{module}.{function} ({})", self.definition.name)) {
            Ok(subject) => Ok(self.interpreter.lowerer.entry(&subject)),
            Err(errors) => {
                let reasons = front.describe(&errors).into_iter().map(|error| error.message);
                Err((TestOutcome::Error, format!("it cannot be tested: {}", Vec::from_iter(reasons).join("; "))))
            }
        }
    }

    /// The answer or how the run ended without one, and what it wrote to standard error.
    fn ask<T: DeserializeOwned>(
        &mut self,
        entry: EntryPoint<'a>,
        name: &str,
        order: i64,
    ) -> (Result<T, Outcome>, String) {
        let Testing { seed, request, run_begins, .. } = self.testing;
        run_begins(name);
        let mut host = self.testing.host(&[seed.to_string(), order.to_string()]);
        let outcome = observe::evaluate(self.interpreter, entry, &mut host, request.settings(Defaults::COUNT));
        (outcome.result().and_then(|answer| serde_json::from_str(answer).ok()).ok_or(outcome), host.errors())
    }

    fn property(&mut self) -> Result<TestResult, (TestOutcome, String)> {
        const MODULE: &str = "Needful.Harness.Property";
        let Definition { name, line, .. } = self.definition;
        let entry = self.entry(MODULE, "run")?;
        let (ending, case) = match self.ask::<Answer>(entry, name, 0).0 {
            Ok(answer) => ((answer.outcome, answer.message.clone()), Some(answer)),
            // Showing every case would slow down all properties, so one that does not end is run again to see where.
            Err(outcome @ Outcome::Limit(Limit::Steps | Limit::Bookkeeping | Limit::Memory | Limit::Stack)) => {
                let watched = self.entry(MODULE, "runWatched")?;
                let (_, cases) = self.ask::<Answer>(watched, name, 0);
                (
                    self.testing.unanswered(&outcome),
                    cases.lines().rev().find_map(|case| serde_json::from_str(case).ok()),
                )
            }
            Err(outcome) => (self.testing.unanswered(&outcome), None),
        };
        let trace = case.as_ref().and_then(|case| self.trace_of_property(case));
        let counterexample = case.and_then(|case| joined(&case.counterexample));
        Ok(TestResult { counterexample, trace, ..self.testing.result(name, *line, ending) })
    }

    /// A call, if the arguments read back as Haskell; otherwise the test again from its seed. What a `Property` does
    /// happens within QuickCheck, where only the calls of the user's functions are worth seeing.
    fn trace_of_property(&mut self, case: &Answer) -> Option<String> {
        let (testing, name) = (self.testing, &self.definition.name);
        if !case.arguments.is_empty() {
            let call = format!("{name}{}", case.arguments.join(" "));
            if self.is_well_typed(&if case.is_direct { call.clone() } else { format!("if {call} then () else ()") }) {
                return Some(testing.trace_command(&call, &[]));
            }
            if let Some(checked) = self.qualified_if_need_be(|q| format!("{q}quickCheck ({call})")) {
                return Some(testing.trace_command(&checked, CALLS));
            }
        }
        let replay = Some(&case.replay).filter(|replay| !replay.is_empty())?;
        let again = |q: &str| format!("{q}quickCheckWith {q}stdArgs {{{q}replay = {replay}}} {name}");
        Some(testing.trace_command(&self.qualified_if_need_be(again)?, CALLS))
    }

    fn is_well_typed(&mut self, expression: &str) -> bool {
        self.interpreter.lowerer.front.expression(expression, false).is_ok()
    }

    /// The file may not import the names that an expression needs.
    fn qualified_if_need_be(&mut self, write: impl Fn(&str) -> String) -> Option<String> {
        let qualifier = match self.definition.kind {
            Kind::Property => "Test.QuickCheck.",
            Kind::HUnit => "Test.HUnit.",
            Kind::Hspec => "Test.Hspec.",
        };
        ["", qualifier].into_iter().map(write).find(|expression| self.is_well_typed(expression))
    }

    fn suite(&mut self, module: &'static str) -> Result<Vec<TestResult>, (TestOutcome, String)> {
        let (testing, Definition { name: suite, line, kind }) = (self.testing, self.definition);
        let entry = self.entry(module, "run")?;
        let cases: Vec<Vec<String>> = self.ask(entry, suite, LIST).0.map_err(|outcome| testing.unanswered(&outcome))?;
        let sources = self.messages.sources;
        let source: Vec<&str> =
            sources.named(&testing.file.name).map_or("", |file| sources.text(file)).lines().collect();
        let (mut results, mut line) = (Vec::new(), *line);
        for (order, case) in (0..).zip(&cases) {
            let Some((finder, labels)) = case.split_first() else { continue };
            line = labels.last().and_then(|label| line_of_label(&source, label, line)).unwrap_or(line);
            let name = [std::slice::from_ref(suite), labels].concat().join(" / ");
            let mut result = match self.ask::<Answer>(entry, &name, order).0 {
                Ok(Answer { outcome, message, counterexample, .. }) => TestResult {
                    counterexample: joined(&counterexample),
                    ..testing.result(&name, line, (outcome, message))
                },
                Err(outcome) => testing.result(&name, line, testing.unanswered(&outcome)),
            };
            if result.outcome.is_failure() {
                let alone = self.qualified_if_need_be(|q| match kind {
                    Kind::HUnit => format!("case {suite} of {} -> it", finder.replace("Test", &format!("{q}Test"))),
                    _ => format!("{q}hspec {suite}"),
                });
                let seed = testing.seed.to_string();
                let selection = ["--", "--match", finder, "--seed", &seed];
                let flags = [CALLS, if *kind == Kind::Hspec { &selection } else { &[] }].concat();
                result.trace = alone.map(|expression| testing.trace_command(&expression, &flags));
            }
            results.push(result);
        }
        Ok(results)
    }
}

fn joined(lines: &[String]) -> Option<String> {
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// The line where a label is written, looking first from that of the case before.
fn line_of_label(source: &[&str], label: &str, previous: usize) -> Option<usize> {
    let literal = format!("\"{label}\"");
    (previous..=source.len())
        .chain(1..previous)
        .find(|line| source.get(line - 1).is_some_and(|it| it.contains(&literal)))
}
