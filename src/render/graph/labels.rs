//! The words in and above a node.

use std::borrow::Cow;

use super::POINTER;
use crate::observe::graph::{Caption, Fold, FoldOf, Graph, GraphNode, Id, NodeKind, Part};
use crate::render::counted;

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

pub(super) fn name(node: &GraphNode) -> Option<Cow<'_, str>> {
    Some(match node.caption.as_ref()? {
        Caption::Variable(name) => name.into(),
        Caption::Result => "result".into(),
        Caption::Guard => "guard".into(),
        Caption::FramesBelow(frames) => counted(*frames as u64, "more frame").into(),
    })
}

/// A node's name, unless another has it too.
pub fn unique_name(graph: &Graph, id: Id) -> Option<Cow<'_, str>> {
    let named = graph.nodes.iter().find(|node| node.id == id)?;
    name(named).filter(|_| graph.nodes.iter().all(|node| node.id == id || node.caption != named.caption))
}

pub(super) fn label(node: &GraphNode) -> Cow<'_, [Part]> {
    let Some(Fold { count, is_exact, of }) = node.fold else { return (&node.label).into() };
    let noun = match of {
        FoldOf::Cells => "more cell",
        FoldOf::Thunks => "more thunk",
        FoldOf::Alike => "more node",
        FoldOf::Subgraph => "node",
    };
    let mut label =
        vec![Part::plain(format!("{}{}", if is_exact { "" } else { "at least " }, counted(count as u64, noun)))];
    label.extend(node.label.iter().flat_map(|pointer| [Part::plain(" "), pointer.clone()]));
    if node.successor.is_some_and(|successor| successor.is_leftward) {
        label.reverse();
    }
    label.into()
}

/// A whole label, with a dot for each pointer that has no name.
pub(super) fn label_text(node: &GraphNode) -> String {
    label(node).iter().map(|part| if part.text.is_empty() { POINTER } else { &part.text }).collect()
}

/// Each pointer's target, and the words on its arrow. Several pointers with no name are told apart by their order.
pub fn pointers(node: &GraphNode) -> Vec<(Id, String)> {
    let pointers = node.label.iter().filter_map(|part| Some((part.target?, &part.text)));
    let (dots, mut dot) = (pointers.clone().filter(|(_, name)| name.is_empty()).count(), 0);
    let labelled = pointers.map(|(target, name)| {
        dot += usize::from(name.is_empty());
        (target, if name.is_empty() && dots > 1 { dot.to_string() } else { name.clone() })
    });
    labelled.collect()
}
