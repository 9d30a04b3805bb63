//! Words for how a run ended.

use bytesize::ByteSize;

use super::{counted, grouped};
use crate::diagnostics::{self, Diagnostic};
use crate::run::{Call, Failure, Limit, Limits, Outcome, Strategy};
use crate::syntax::Sources;

/// What went wrong, in one line; nothing for a run that finished.
pub fn summary(outcome: &Outcome, limits: &Limits) -> Option<String> {
    Some(match outcome {
        Outcome::Value(_) | Outcome::Exit(0) => return None,
        Outcome::Exit(status) => format!("exited with status {status}"),
        Outcome::Error(failure) => failure.message.clone(),
        Outcome::Loop(cycle) => loop_summary(cycle),
        Outcome::Limit(limit) => {
            let (event, detail) = limit_words(*limit, limits);
            event + &detail
        }
        Outcome::Broken(fault) => format!("the library cannot run this: {fault}"),
    })
}

fn loop_summary(cycle: &[Call]) -> String {
    match cycle.first().filter(|first| !first.name.is_empty()) {
        Some(first) => {
            let names: Vec<&str> = cycle.iter().chain([first]).map(|call| call.name.as_str()).collect();
            format!("<<loop>>: {} needs its own value: {}", first.name, names.join(" → "))
        }
        None => "<<loop>>: a value needs itself".into(),
    }
}

/// What happened, and the rest of the sentence. A place may go between them.
pub(super) fn limit_words(limit: Limit, limits: &Limits) -> (String, String) {
    let (event, detail, flag) = match limit {
        Limit::Steps => (format!("stopped after {}", counted(limits.steps, "step")), String::new(), "--max-steps"),
        Limit::Bookkeeping => {
            ("stopped".into(), ": evaluation goes on and on without taking a step".into(), "--max-steps")
        }
        Limit::Stack => {
            ("stack overflow".into(), format!(": more than {}", counted(limits.stack as u64, "frame")), "--max-stack")
        }
        Limit::Memory => (
            "out of memory".into(),
            format!(": more than {} is needed", ByteSize(limits.memory as u64)),
            "--max-memory",
        ),
        Limit::Interrupt => return ("interrupted".into(), String::new()),
    };
    (event, format!("{detail}; {flag} raises the limit"))
}

/// The whole message for standard error, with the source lines concerned. `note` is added as help.
pub fn message(
    outcome: &Outcome,
    limits: &Limits,
    note: Option<String>,
    sources: &Sources,
    colour: bool,
) -> Option<String> {
    let summary = summary(outcome, limits)?;
    let diagnostic = match outcome {
        Outcome::Exit(_) => return None,
        Outcome::Error(failure) => failure_diagnostic(failure, sources),
        Outcome::Loop(cycle) => loop_diagnostic(&summary, cycle),
        _ => None,
    };
    Some(match diagnostic {
        Some(mut diagnostic) => {
            diagnostic.help.extend(note);
            diagnostics::render(&diagnostic, sources, colour).trim_end().to_owned()
        }
        None => std::iter::once(format!("error: {summary}"))
            .chain(note.map(|note| format!("help: {note}")))
            .collect::<Vec<_>>()
            .join("\n"),
    })
}

fn owner(call: &Call) -> &str {
    if call.name.is_empty() { "the expression" } else { &call.name }
}

fn failure_diagnostic(failure: &Failure, sources: &Sources) -> Option<Diagnostic> {
    let (thrower, waiting) = failure.calls.split_first()?;
    let mut diagnostic = Diagnostic::error(&failure.message, thrower.span).label(format!("in {}", owner(thrower)));
    let mut lines: Vec<String> = (waiting.iter())
        .map(|call| {
            let times = if call.times > 1 { format!(", {} times", grouped(call.times)) } else { String::new() };
            format!("  {} at {}{times}", owner(call), sources.place(call.span))
        })
        .collect();
    lines.extend((failure.more_calls > 0).then(|| format!("  and {} more", grouped(failure.more_calls))));
    if !lines.is_empty() {
        diagnostic = diagnostic.help(format!("these calls were waiting, innermost first:\n{}", lines.join("\n")));
    }
    if failure.tail_calls > 0 {
        let calls = counted(failure.tail_calls, "tail call");
        diagnostic = diagnostic.help(format!("{calls} on the way left no frame; --no-tail-calls keeps them"));
    }
    Some(diagnostic)
}

fn loop_diagnostic(summary: &str, cycle: &[Call]) -> Option<Diagnostic> {
    let first = cycle.first()?;
    let needs = |index: usize| format!("{} needs {}", cycle[index].name, cycle[(index + 1) % cycle.len()].name);
    let diagnostic = Diagnostic::error(summary, first.span);
    if first.name.is_empty() {
        return Some(diagnostic);
    }
    Some((1..cycle.len()).fold(diagnostic.label(needs(0)), |it, index| it.related(cycle[index].span, needs(index))))
}

/// Says that a run which failed under `strategy` ends under another: by need, or by value if it failed by need.
pub fn blame_strategy(strategy: Strategy, otherwise: &Outcome) -> Option<String> {
    const IN_HASKELL: &str = "by need, as in Haskell,";
    let Outcome::Value(result) = otherwise else { return None };
    let gives =
        result.as_ref().map_or("it finishes".into(), |result| format!("it gives {}", super::shortened(result, 60)));
    let (cause, other) = match strategy {
        Strategy::Need => ("call-by-need puts work off until it is needed", "by value"),
        Strategy::Name => ("call-by-name evaluates an argument again at every use", IN_HASKELL),
        Strategy::Value => ("call-by-value evaluates every argument, needed or not", IN_HASKELL),
    };
    Some(format!("this happens only because {cause}; {other} {gives}"))
}
