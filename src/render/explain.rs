//! `explain` as text and as JSON.

use std::fmt::Write;

use serde::Serialize;

use super::shortened;
use crate::observe::explain::{Call, CallPosition, Explanation, Function};
use crate::syntax::{Sources, Span};

const WIDEST_CALL: usize = 40;

fn quoted(span: Span, sources: &Sources) -> String {
    shortened(&sources.slice(span).split_whitespace().take(WIDEST_CALL).collect::<Vec<_>>().join(" "), WIDEST_CALL)
}

/// The calls that are worth listing: a bare name only if it is part of the recursion.
fn listed(function: &Function) -> impl Iterator<Item = (&Call, bool)> {
    function
        .calls
        .iter()
        .zip(function.leads_back.iter().copied())
        .filter(|(call, leads_back)| !call.is_mention || *leads_back)
}

fn position_words(position: CallPosition) -> &'static str {
    match position {
        CallPosition::Tail => "tail call",
        CallPosition::Awaited => "not a tail call: work waits for its result",
        CallPosition::Suspended => "not a tail call: an argument or a binding",
        CallPosition::Field => "not a tail call: a constructor's field",
        CallPosition::Deferred => "not a tail call: inside a lambda",
    }
}

fn verdict(function: &Function, sources: &Sources) -> String {
    let name = &function.name;
    let partners = if function.partners.is_empty() {
        String::new()
    } else {
        let more =
            if function.more_partners > 0 { format!(" and {} more", function.more_partners) } else { String::new() };
        format!(", together with {}{more}", function.partners.join(" and "))
    };
    let own: Vec<CallPosition> =
        listed(function).filter(|(_, leads_back)| *leads_back).map(|(call, _)| call.position).collect();
    if !function.is_recursive {
        return format!("{name} is not recursive.");
    }
    if !function.is_tail_recursive {
        let consequence = match own {
            _ if own.contains(&CallPosition::Awaited) => " By any strategy, each call leaves a frame on the stack.",
            _ if own.contains(&CallPosition::Field)
                && own.iter().all(|it| matches!(it, CallPosition::Field | CallPosition::Tail)) =>
            {
                " By need that takes no stack, since the constructor is returned first; by value each call leaves a frame."
            }
            _ => "",
        };
        return format!("{name} is recursive{partners}, but not tail recursive.{consequence}");
    }
    let each = |words: &dyn Fn(&(String, Span)) -> String| {
        function.lazy_accumulators.iter().map(words).collect::<Vec<_>>().join(" and ")
    };
    if function.lazy_accumulators.is_empty() {
        return format!("{name} is tail recursive{partners}.");
    }
    format!(
        "{name} is tail recursive{partners}. By need, thunks pile up all the same: nothing forces {}, so each call adds another {}. \
         Write {} in the pattern, or use seq before the call.",
        each(&|(variable, _)| variable.clone()),
        each(&|(_, span)| format!("`{}`", quoted(*span, sources))),
        each(&|(variable, _)| format!("!{variable}")),
    )
}

/// A definition's own lines, moved to the left margin.
fn written(span: Span, sources: &Sources) -> String {
    let margin = " ".repeat(sources.place(span).column - 1);
    textwrap::dedent(&format!("{margin}{}", sources.slice(span)))
}

pub fn text(explanations: &[Explanation], sources: &Sources, width: usize) -> String {
    let section = |title: &str, body: &str| format!("{title}\n{}\n\n", textwrap::indent(body.trim_end(), "    "));
    let mut report = String::new();
    for explanation in explanations {
        let place = sources.place(explanation.span);
        let home =
            if explanation.is_library { "in the library".into() } else { format!("at {}:{}", place.file, place.line) };
        report += &section(&format!("{}, {home}", explanation.functions[0].name), &written(explanation.span, sources));
        report += &section("Desugared to lambda and case", &explanation.desugared);
        report += &section("Let-floated", &explanation.floated);
        for function in &explanation.functions {
            let calls: Vec<(usize, String, &str)> = listed(function)
                .map(|(call, _)| {
                    (sources.place(call.span).line, quoted(call.span, sources), position_words(call.position))
                })
                .collect();
            let widest = calls.iter().map(|call| call.1.chars().count()).max().unwrap_or(0);
            let rows: Vec<String> =
                calls.iter().map(|(line, call, words)| format!("line {line:<4} {call:widest$}   {words}")).collect();
            if !rows.is_empty() {
                report += &section(&format!("Calls in {}", function.name), &rows.join("\n"));
            }
            _ = writeln!(report, "{}\n", textwrap::fill(&verdict(function, sources), width));
        }
    }
    report.trim_end().to_owned() + "\n"
}

#[derive(Serialize)]
pub struct Report<'r> {
    functions: Vec<FunctionReport<'r>>,
}

#[derive(Serialize)]
struct FunctionReport<'r> {
    name: &'r str,
    line: usize,
    recursive: bool,
    tail_recursive: bool,
    recursive_with: &'r [String],
    lazy_accumulators: Vec<&'r str>,
    verdict: String,
    calls: Vec<CallReport>,
    source: String,
    /// A local function is part of the forms of the definition around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    desugared: Option<&'r str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    let_floated: Option<&'r str>,
}

#[derive(Serialize)]
struct CallReport {
    expr: String,
    line: usize,
    column: usize,
    tail: bool,
    recursive: bool,
}

impl<'r> Report<'r> {
    pub fn new(explanations: &'r [Explanation], sources: &Sources) -> Self {
        let call = |(call, recursive): (&Call, bool)| {
            let place = sources.place(call.span);
            let tail = call.position == CallPosition::Tail;
            CallReport { expr: quoted(call.span, sources), line: place.line, column: place.column, tail, recursive }
        };
        let entries = |explanation: &'r Explanation| {
            explanation.functions.iter().enumerate().map(move |(index, function)| FunctionReport {
                name: &function.name,
                line: sources.place(function.span).line,
                recursive: function.is_recursive,
                tail_recursive: function.is_tail_recursive,
                recursive_with: &function.partners,
                lazy_accumulators: function.lazy_accumulators.iter().map(|(name, _)| name.as_str()).collect(),
                verdict: verdict(function, sources),
                calls: listed(function).map(call).collect(),
                source: written(function.span, sources),
                desugared: (index == 0).then_some(&explanation.desugared),
                let_floated: (index == 0).then_some(&explanation.floated),
            })
        };
        Report { functions: explanations.iter().flat_map(entries).collect() }
    }
}
