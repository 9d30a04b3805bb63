//! A space leak, with what is needed to explain it.

use serde::Serialize;

use crate::observe::Excerpt;
use crate::resolve::pragmas::Leak;
use crate::syntax::Span;

#[derive(Clone, Debug)]
pub struct Finding {
    /// The user's function; the library's only if the expression given on its own called that directly.
    pub function: String,
    pub place: Excerpt,
    /// That place, and the others that have a part in it.
    pub sites: Vec<Span>,
    /// In nodes or in frames.
    pub size: usize,
    /// The heap grew some more after it was examined.
    pub is_lower_bound: bool,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    ThunkChain,
    Retained,
    DeepStack,
}

impl Finding {
    pub fn kind(&self) -> FindingKind {
        match self.cause {
            Cause::ThunkChain { .. } => FindingKind::ThunkChain,
            Cause::Retained { .. } => FindingKind::Retained,
            Cause::DeepStack(_) => FindingKind::DeepStack,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Cause {
    ThunkChain {
        /// The user's expressions that are suspended; none if the library's are.
        thunks: Vec<String>,
        /// The frames that forcing the chain took, if that was the stack at its deepest.
        frames: usize,
        is_ever_forced: bool,
        accumulator: Accumulator,
    },
    Retained {
        retention_kind: RetentionKind,
        /// From the retainer to the data.
        path: Vec<Link>,
    },
    DeepStack(Recursion),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LibraryFunction {
    /// As the user wrote it, where that is known. Empty if no program can import it.
    pub name: String,
    /// What the library declares of it that explains the finding.
    pub leak: Option<Leak>,
}

/// Where the thunks of a chain are put.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Accumulator {
    /// A parameter of the user's function.
    Parameter,
    /// The same, where the thunk starts with a `seq` that was meant to force it.
    IdleSeq,
    Field(Container),
    /// A binding, or an argument of something else.
    Unforced,
    /// The left operand of `++`.
    Append,
    /// Each thunk is a lazy list that is drawn from the one before.
    Layers,
    Library(LibraryFunction),
}

/// What has the fields that thunks are put in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Container {
    /// Of this many components.
    Tuple(usize),
    List,
    Record,
    Constructor(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetentionKind {
    /// One pass makes a lazy structure while another waits to start on it.
    SecondPass,
    Constant,
    /// This many unevaluated results each retain their own input.
    PendingResults(usize),
    /// A list is paired with each element of another, as in `replicateM`.
    SharedTails,
}

#[derive(Clone, Debug)]
pub struct Link {
    pub kind: LinkKind,
    pub name: String,
    pub source: Option<Excerpt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    /// A call of the named function, which waits for the source.
    Waiting,
    /// An expression that is still to be evaluated.
    Pending,
    /// A thunk of the named library function, which the source called.
    LibraryPending,
    Constant,
    Closure,
    /// The value of the source, which may have a name.
    Value,
    /// A constructor that the source applied. The last link is the first cell of the data.
    Constructor,
    /// The same of a type whose constructors are hidden, by the name of the type.
    Part,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recursion {
    /// The user's call, and the expression that waits for it if that is known.
    Own {
        call: String,
        within: Option<String>,
    },
    Library(LibraryFunction),
    /// Tail calls were turned off.
    NoTailCalls,
    /// The finding's function is a method that an instance does not define.
    DefaultMethod,
}
