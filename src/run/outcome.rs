//! How a run ended, in the user's terms.

use super::Limit;
use crate::core::Site;
use crate::syntax::Span;

#[derive(Clone, Debug)]
pub enum Outcome {
    /// With the result as `show` prints it, if there is one to show.
    Value(Option<String>),
    /// The program called `exitWith`.
    Exit(u8),
    Error(Failure),
    /// Each of these thunks needs the next, and the last needs the first.
    Loop(Vec<Call>),
    Limit(Limit),
    Broken(String),
}

/// The four outcomes that reports tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// It finished.
    Value,
    /// An exception was not caught, or the program exited with a failure.
    Error,
    /// A value needs itself.
    Loop,
    /// It ran out of steps, lines or memory.
    Limit,
}

impl Outcome {
    pub fn ending(&self) -> Ending {
        match self {
            Outcome::Value(_) | Outcome::Exit(0) => Ending::Value,
            Outcome::Exit(_) | Outcome::Error(_) | Outcome::Broken(_) => Ending::Error,
            Outcome::Loop(_) => Ending::Loop,
            Outcome::Limit(_) => Ending::Limit,
        }
    }

    pub fn result(&self) -> Option<&str> {
        if let Outcome::Value(result) = self { result.as_deref() } else { None }
    }
}

/// An uncaught exception.
#[derive(Clone, Debug)]
pub struct Failure {
    pub message: String,
    /// Where it was thrown, and then the calls that were waiting, innermost first.
    pub calls: Vec<Call>,
    /// The waiting calls that there was no room for.
    pub more_calls: usize,
    /// How many tail calls on the way left no frame.
    pub tail_calls: u64,
}

/// A place in the user's source, and the function or variable that it belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// Empty for the expression that was given on its own.
    pub name: String,
    pub span: Span,
    /// How many such calls were waiting, one for the next.
    pub times: usize,
}

pub(crate) const MOST_CALLS_LISTED: usize = 12;
/// An exception's text may itself throw; GHC then reports that one.
pub(crate) const MOST_NESTED_EXCEPTIONS: usize = 8;

/// The status that `describeUncaught` gives for `UserInterrupt`.
const UNCAUGHT_INTERRUPT: i64 = -2;

impl Failure {
    /// With no message yet. The sites come innermost first.
    pub(crate) fn at(sites: &[&Site<'_>]) -> Failure {
        let mut failure = Failure { message: String::new(), calls: Vec::new(), more_calls: 0, tail_calls: 0 };
        for run in sites.chunk_by(|one, other| one.span == other.span) {
            if failure.calls.len() < MOST_CALLS_LISTED {
                failure.calls.push(Call { name: run[0].function.path.clone(), span: run[0].span, times: run.len() });
            } else {
                failure.more_calls += run.len();
            }
        }
        failure
    }

    /// Given what the library's `describeUncaught` said.
    pub(crate) fn described(self, status: Option<i64>, message: &str) -> Outcome {
        match (status, message.trim_end()) {
            (Some(UNCAUGHT_INTERRUPT), _) => Outcome::Limit(Limit::Interrupt),
            (Some(status), "") => Outcome::Exit(u8::try_from(status).unwrap_or(u8::MAX)),
            (_, message) => Outcome::Error(Failure { message: message.to_owned(), ..self }),
        }
    }

    pub(crate) fn undescribed(self) -> Outcome {
        self.described(None, "an exception whose text throws another")
    }
}
