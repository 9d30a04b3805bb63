//! Heap graphs as SVG, DOT and text.

mod arrows;
pub mod dot;
pub mod layout;
mod runs;
mod shapes;
mod spacing;
pub mod svg;
pub mod text;

use crate::observe::graph::{GraphNode, NodeKind};

/// A pointer to a node that has no name.
pub const POINTER: &str = "●";

/// What a legend calls each kind of node.
pub fn kind_name(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::Pending => "on the stack",
        NodeKind::Evaluating => "under evaluation",
        NodeKind::Thunk => "thunk",
        NodeKind::Value => "value",
        NodeKind::Function => "function",
        NodeKind::Fold => "folded",
    }
}

/// A whole label, with a dot for each pointer that has no name.
fn label_text(node: &GraphNode) -> String {
    node.label.iter().map(|part| if part.text.is_empty() { POINTER } else { &part.text }).collect()
}
