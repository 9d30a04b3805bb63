//! A heap graph as JSON.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::labels::{label, name};
use crate::observe::graph::{Graph, Id, NodeKind, Part};

#[derive(Serialize)]
struct GraphReport<'r> {
    nodes: Vec<NodeReport<'r>>,
    size: usize,
    is_size_exact: bool,
}

#[derive(Serialize)]
struct NodeReport<'r> {
    id: Id,
    kind: NodeKind,
    name: Option<Cow<'r, str>>,
    label: Cow<'r, [Part]>,
    /// How many nodes a fold stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
}

impl Serialize for Graph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nodes = self.nodes.iter().map(|node| NodeReport {
            id: node.id,
            kind: node.kind,
            name: name(node),
            label: label(node),
            count: node.fold.map(|fold| fold.count),
        });
        GraphReport { nodes: nodes.collect(), size: self.size, is_size_exact: self.is_size_exact }.serialize(serializer)
    }
}
