//! What must hold of every trace: it agrees with the counts, and each main line is Haskell that means the same.

use needful::lower::Entry;
use needful::observe::trace::{End, Line, Options, Tracer};
use needful::observe::{Counter, Counts, evaluate};
use needful::run::{Ending, Strategy};

use super::program::Program;
use super::properties::{Fault, Session, Verdict, host, require, settings};

const MOST_LINES: usize = 150;
const LINES_EVALUATED: usize = 4;

struct Trace<'a> {
    lines: Vec<Line<'a>>,
    end: End,
    steps: u64,
    printed: String,
}

impl<'a> Session<'_, 'a> {
    fn trace(&mut self, entry: Entry<'a>, strategy: Strategy, max_lines: usize) -> Trace<'a> {
        let mut host = host();
        let (listener, settings) = (host.listener(), Tracer::settings(settings(strategy, 20_000)));
        let machine = self.interpreter.machine(entry.value, &mut host, settings, Counter::default());
        let mut tracer = Tracer::new(machine, entry, listener, Options { size: 2000, max_lines, ..Options::default() });
        let (lines, end) = tracer.collect();
        let printed = lines.iter().map(|line| line.output.as_str()).collect();
        Trace { lines, end, steps: tracer.machine.steps, printed }
    }

    pub fn trace_is_true(&mut self, program: &Program, subject: Entry<'a>, counts: &Counts, printed: &str) -> Verdict {
        let (strategy, ending) = (counts.strategy, counts.outcome.ending());
        if ending == Ending::Limit {
            return Ok(());
        }
        let trace = self.trace(subject, strategy, MOST_LINES);
        if let End::Outcome(outcome) = &trace.end {
            let traced = (outcome.ending(), outcome.result(), trace.steps, trace.printed.as_str());
            let counted = (ending, counts.outcome.result(), counts.steps, printed);
            require(traced == counted, "a trace agrees with count", || {
                format!("by {strategy:?}: {traced:?}, but {counted:?}")
            })?;
            let steps: Vec<u64> = trace.lines.iter().map(|line| line.step).chain([counts.steps]).collect();
            require(steps.is_sorted(), "a trace's steps are in order", || format!("by {strategy:?}: {steps:?}"))?;
            self.tally.note("traces compared with count");
        }
        let main: Vec<String> =
            trace.lines.iter().filter(|line| line.depth == 0).map(|line| line.term.flat()).collect();
        let Some(first) = main.first() else {
            return Err(Fault { property: "a trace has a line", detail: String::new() });
        };
        // Lines carry no types, so their numbers default to `Integer`, and overflow would change their meaning.
        let has_large = |line: &String| line.split(|it: char| !it.is_ascii_digit()).any(|digits| digits.len() > 9);
        if main.iter().any(has_large) {
            return Ok(());
        }
        if let Some(again) = self.parse_line(strategy, first)? {
            let second = self.trace(again, strategy, 1).lines[0].term.flat();
            require(*first == second, "a printed term parses to itself", || {
                format!("by {strategy:?}:\n{first}\n{second}")
            })?;
            self.tally.note("terms printed and parsed again");
        }
        // An action's later lines leave out the effects that are done, and a failure by value need not be one by need.
        if program.is_action() || strategy == Strategy::Value && ending != Ending::Value {
            return Ok(());
        }
        for line in main.iter().rev().step_by(main.len().div_ceil(LINES_EVALUATED)) {
            let Some(entry) = self.parse_line(strategy, &format!("({line}) :: {}", program.result))? else { continue };
            let outcome = evaluate(&mut self.interpreter, entry, &mut host(), settings(Strategy::Need, 10_000));
            let agrees = (outcome.ending(), outcome.result()) == (ending, counts.outcome.result());
            require(agrees || outcome.ending() == Ending::Limit, "a main line evaluates to the result", || {
                format!("by {strategy:?}: {line}\ngives {outcome:?}, not {:?}", counts.outcome)
            })?;
            self.tally.note("main lines evaluated");
        }
        Ok(())
    }

    fn is_top_level(&self, name: &str) -> bool {
        self.interpreter.lowerer.front.checker.definitions().values.iter().any(|value| value.name == name)
    }

    /// Nothing, for a line that cannot be expected to stand alone.
    fn parse_line(&mut self, strategy: Strategy, line: &str) -> Verdict<Option<Entry<'a>>> {
        let excuse = match self.entry(line) {
            Ok(entry) => return Ok(Some(entry)),
            Err(_) if line.contains('…') => "lines passed over as elided",
            // The state thread that is under way, and its cells, cannot be written down.
            Err(_) if line.contains('‹') => "lines passed over as holding mutable cells",
            Err(fault) if fault.detail.contains("nothing says which type") => {
                "lines passed over as ambiguous without their types"
            }
            Err(fault) if missing_name(&fault).is_some_and(|name| self.is_top_level(name)) => {
                "lines passed over as calling a private function of the library"
            }
            Err(fault) => {
                let property = if missing_name(&fault).is_some() {
                    "a main line's names are in scope"
                } else {
                    "a main line is Haskell"
                };
                return Err(Fault { property, detail: format!("by {strategy:?}: {line}\n{}", fault.detail) });
            }
        };
        self.tally.note(excuse);
        Ok(None)
    }
}

/// The variable that a rejected line uses but does not bind, if that is why it was rejected.
fn missing_name(fault: &Fault) -> Option<&str> {
    Some(fault.detail.strip_prefix("error: `")?.split_once("` is not defined")?.0)
}
