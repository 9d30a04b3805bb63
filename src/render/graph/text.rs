//! A heap graph as a list of its nodes.

use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthStr;

use super::{kind_name, labels};
use crate::observe::graph::{Graph, GraphNode, Id};
use crate::render::markup::Remark;
use crate::render::verdict::Verdict;

pub fn document(graph: &Graph, caption: &str, verdict: &Verdict) -> String {
    format!("-- {caption}\n-- {}\n{}", Remark::of(verdict).text, text(graph))
}

/// One line a node. Each is numbered in the order listed, and a pointer is its target's name and number.
pub fn text(graph: &Graph) -> String {
    let handle = |(index, node): (usize, &GraphNode)| {
        let name = labels::name(node).filter(|name| !name.contains(' ')).unwrap_or_default();
        (node.id, format!("{name}@{}", index + 1))
    };
    let handles: FxHashMap<Id, String> = graph.nodes.iter().enumerate().map(handle).collect();
    let column = handles.values().map(|handle| handle.width()).max().unwrap_or(0);
    let kinds = graph.nodes.iter().map(|node| kind_name(node.kind).len()).max().unwrap_or(0);
    let line = |node: &GraphNode| {
        let label = labels::label(node);
        let parts = label.iter().map(|part| part.target.map_or(&part.text, |target| &handles[&target]).as_str());
        let (handle, kind, label) = (&handles[&node.id], kind_name(node.kind), parts.collect::<String>());
        let remark =
            labels::name(node).into_iter().filter(|name| name.contains(' ')).map(|name| format!("  -- {name}"));
        format!(
            "{}{handle}  {kind:kinds$}  {label}{}\n",
            " ".repeat(column - handle.width()),
            remark.collect::<String>()
        )
    };
    graph.nodes.iter().map(line).collect()
}
