//! The JSON form of each report. Keys may be added, but none is changed or removed.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::outcome::summary;
use crate::machine::{Limits, Strategy};
use crate::observe::{Counts, Ending, Outcome, Tally, Thunks};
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
    outcome: Ending,
    result: Option<&'r str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place<'r>>,
    output: &'r str,
    error_output: &'r str,
}

#[derive(serde::Serialize)]
struct Place<'r> {
    function: &'r str,
    file: &'r str,
    line: usize,
    column: usize,
}

impl<'r> Header<'r> {
    pub fn with_message(self, message: Option<String>) -> Self {
        Header { message, ..self }
    }

    pub fn new<'a: 'r>(
        strategy: Strategy,
        outcome: &'r Outcome,
        printed: &'r Printed,
        limits: &Limits,
        sources: &Sources<'a>,
    ) -> Self {
        let call = match outcome {
            Outcome::Error(failure) => failure.calls.first(),
            Outcome::Loop(cycle) => cycle.first(),
            _ => None,
        };
        Header {
            strategy: strategy.name(),
            outcome: outcome.ending(),
            result: outcome.result(),
            message: summary(outcome, limits),
            place: call.map(|call| {
                let place = sources.place(call.span);
                Place { function: &call.name, file: place.file, line: place.line, column: place.column }
            }),
            output: &printed.output,
            error_output: &printed.errors,
        }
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
    primitives: Object<&'r str, u64>,
    thunks: Thunks,
    peak_stack: usize,
    peak_heap: usize,
}

impl<'r> CountReport<'r> {
    pub fn new<'a: 'r>(counts: &'r Counts, printed: &'r Printed, limits: &Limits, sources: &Sources<'a>) -> Self {
        let by_name = |tallies: &'r [Tally]| Object(tallies.iter().map(|it| (it.name.as_str(), it.count)).collect());
        CountReport {
            header: Header::new(counts.strategy, &counts.outcome, printed, limits, sources),
            steps: counts.steps,
            calls: by_name(&counts.calls),
            primitives: by_name(&counts.primitives),
            thunks: counts.thunks,
            peak_stack: counts.peak_stack,
            peak_heap: counts.peak_heap,
        }
    }
}

pub fn text(report: &impl Serialize) -> String {
    serde_json::to_string_pretty(report).expect("a report has only string keys") + "\n"
}
