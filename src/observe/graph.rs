//! The heap as a graph of labelled nodes, small enough to draw.

use serde::Serialize;

use crate::machine::Value;

/// A node keeps its number from one picture of a run to the next, and passes it on to the value that updates it.
pub type Id = u32;

/// A shared name in a term: the heap node that it meant when the term was read, and its text.
pub type Name = (Value, String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NodeKind {
    /// Work that is on the stack and belongs to no thunk: the subject itself, or a guard.
    Pending,
    Evaluating,
    Thunk,
    Value,
    Function,
    /// Stands for nodes that are not drawn.
    Fold,
}

/// A stretch of a label.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Part {
    /// Empty for a pointer that has no name to show.
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Id>,
    /// It lies in the redex of the next step.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_redex: bool,
}

/// How a node leads on to the next of a list or a chain, which is drawn beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Successor {
    pub target: Id,
    /// As in `● + 3`, whose operand reads best on its left.
    pub is_leftward: bool,
}

/// What is written above a node.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Caption {
    Variable(String),
    Result,
    Guard,
    /// It is the top of a stack that has this many more frames.
    FramesBelow(usize),
}

/// Nodes that are counted and not drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    pub count: usize,
    /// False if there may be more.
    pub is_exact: bool,
    pub of: FoldOf,
}

/// The first three are the middle of a long chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldOf {
    Cells,
    Thunks,
    Alike,
    /// All that lies below a node.
    Subgraph,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphNode {
    pub id: Id,
    pub kind: NodeKind,
    pub caption: Option<Caption>,
    /// Of a fold, only the pointer to where its chain goes on.
    pub label: Vec<Part>,
    pub fold: Option<Fold>,
    pub successor: Option<Successor>,
}

#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// The roots come first.
    pub nodes: Vec<GraphNode>,
    /// The heap nodes that can be reached from those drawn.
    pub size: usize,
    /// False if counting stopped at [`Bounds::reach`], or if the stack was too deep to read.
    pub is_size_exact: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// About how many nodes are drawn before any are folded.
    pub nodes: usize,
    /// How many undrawn nodes may be walked to count them.
    pub reach: usize,
}

impl Default for Bounds {
    fn default() -> Self {
        Bounds { nodes: 100, reach: usize::MAX }
    }
}

impl Part {
    pub fn plain(text: impl Into<String>) -> Part {
        Part { text: text.into(), ..Part::default() }
    }
}
