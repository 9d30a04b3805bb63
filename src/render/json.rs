//! The JSON form of each report. Keys may be added, but none is changed or removed.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::verdict::Verdict;
use crate::observe::{BranchCount, BranchKind, Counts, Excerpt, Position, Suspension, Tally, Thunks};
use crate::run::Strategy;
use crate::syntax::Sources;

/// What a program printed.
#[derive(Clone, Debug, Default)]
pub struct Printed {
    pub output: String,
    pub errors: String,
}

/// The keys that every report starts with.
#[derive(serde::Serialize)]
pub struct Header<'r> {
    strategy: &'static str,
    #[serde(flatten)]
    verdict: Verdict,
    result: Option<&'r str>,
    output: &'r str,
    error_output: &'r str,
}

impl<'r> Header<'r> {
    pub fn new(strategy: Strategy, verdict: Verdict, result: Option<&'r str>, printed: &'r Printed) -> Self {
        Header { strategy: strategy.name(), verdict, result, output: &printed.output, error_output: &printed.errors }
    }

    /// For an order of reduction that is no strategy of the machine's.
    pub fn by(self, order: &'static str) -> Self {
        Header { strategy: order, ..self }
    }
}

/// An object whose keys keep their order.
pub struct Object<K, V>(pub Vec<(K, V)>);

impl<K: Serialize, V: Serialize> Serialize for Object<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.0.len()))?;
        self.0.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
        map.end()
    }
}

#[derive(serde::Serialize)]
pub struct CountReport<'r> {
    #[serde(flatten)]
    header: Header<'r>,
    steps: u64,
    calls: Object<&'r str, u64>,
    /// The keys of `calls` that are constants, and count evaluations.
    constants: Vec<&'r str>,
    helper_calls: u64,
    primitives: Object<&'r str, u64>,
    internal_primitives: u64,
    thunks: Thunks,
    peak_stack: usize,
    peak_heap: usize,
    bindings: Vec<BindingReport<'r>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Vec<LineReport<'r>>>,
}

#[derive(serde::Serialize)]
struct BindingReport<'r> {
    function: &'r str,
    name: Option<&'r str>,
    position: String,
    #[serde(flatten)]
    source: &'r Excerpt,
    #[serde(flatten)]
    thunks: Thunks,
}

#[derive(serde::Serialize)]
struct LineReport<'r> {
    kind: BranchKind,
    file: &'r str,
    line: usize,
    column: usize,
    count: u64,
}

impl<'r> CountReport<'r> {
    pub fn new(counts: &'r Counts, printed: &'r Printed) -> Self {
        let by_name = |tallies: &'r [Tally]| Object(tallies.iter().map(|it| (it.name.as_str(), it.count)).collect());
        let binding = |it: &'r Suspension| BindingReport {
            function: &it.function,
            name: if let Position::Binding(name) = &it.position {
                Some(name.as_str()).filter(|it| !it.is_empty())
            } else {
                None
            },
            position: super::count::position(&it.position),
            source: &it.source,
            thunks: it.thunks,
        };
        CountReport {
            header: Header::new(counts.strategy, Verdict::of(counts), counts.outcome.result(), printed),
            steps: counts.steps,
            calls: by_name(&counts.calls),
            constants: counts.calls.iter().filter(|tally| tally.is_constant).map(|tally| tally.name.as_str()).collect(),
            helper_calls: counts.helper_calls.iter().map(|tally| tally.count).sum(),
            primitives: by_name(&counts.primitives),
            internal_primitives: counts.internal_primitives,
            thunks: counts.thunks,
            peak_stack: counts.peak_stack,
            peak_heap: counts.peak_heap,
            bindings: counts.suspensions.iter().map(binding).collect(),
            lines: None,
        }
    }

    /// Adds the count of each equation, guard and branch.
    pub fn with_lines<'a: 'r>(self, counts: &Counts, sources: &Sources<'a>) -> Self {
        let line = |choice: &BranchCount| {
            let place = sources.place(choice.span);
            LineReport {
                kind: choice.kind,
                file: place.file,
                line: place.line,
                column: place.column,
                count: choice.count,
            }
        };
        CountReport { lines: Some(counts.choices.iter().map(line).collect()), ..self }
    }
}

/// The word that stands for a plain enum's variant in JSON, for the other formats to use too.
pub fn keyword(variant: impl Serialize) -> String {
    serde_json::to_value(variant).ok().and_then(|word| Some(word.as_str()?.to_owned())).unwrap_or_default()
}

pub fn text(report: &impl Serialize) -> String {
    serde_json::to_string_pretty(report).expect("a report has only string keys") + "\n"
}
