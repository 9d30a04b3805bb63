//! A heap graph for Graphviz.

use super::labels::{self, label_text};
use crate::observe::graph::{Graph, GraphNode, NodeKind};
use crate::render::markup::Remark;
use crate::render::verdict::Verdict;

/// A quoted label. Graphviz reads backslashes and HTML's entities in it.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").replace('\n', "\\n"))
}

fn look(kind: NodeKind) -> &'static str {
    match kind {
        NodeKind::Pending => r##"style=filled, color="#e9ecf1", fillcolor="#e9ecf1""##,
        NodeKind::Evaluating => r##"style="rounded,filled", penwidth=3, color="#c2255c", fillcolor="#ffeef3""##,
        NodeKind::Thunk => r##"style="rounded,dashed,filled", color="#a86400", fillcolor="#fff6de""##,
        NodeKind::Value => r##"style=filled, color="#1f62b8", fillcolor="#e8f2ff""##,
        NodeKind::Function => r##"shape=cds, margin=0.15, style=filled, color="#6741d9", fillcolor="#f1edff""##,
        NodeKind::Fold => r##"shape=box3d, color="#5c6675""##,
    }
}

fn statements(node: &GraphNode) -> Vec<String> {
    let name = labels::name(node).iter().map(|name| format!("{name}:\n")).collect::<String>();
    let mut lines = vec![format!("n{} [label={}, {}]", node.id, quoted(&(name + &label_text(node))), look(node.kind))];
    for (target, label) in labels::pointers(node) {
        let weight = if node.successor.is_some_and(|successor| successor.target == target) { 20 } else { 1 };
        lines.push(format!("n{} -> n{target} [label={}, weight={weight}]", node.id, quoted(&label)));
    }
    lines
}

pub fn document(graph: &Graph, caption: &str, verdict: &Verdict) -> String {
    let caption = format!("{caption}\n{}", textwrap::fill(&Remark::of(verdict).text, 100));
    let head = [
        format!("graph [rankdir=LR, fontname=monospace, labelloc=t, label={}]", quoted(&caption)),
        "node [shape=box, fontname=monospace, fontsize=12]".into(),
        "edge [fontname=monospace, fontsize=10]".into(),
    ];
    let lines = head.into_iter().chain(graph.nodes.iter().flat_map(statements));
    format!("digraph heap {{\n{}}}\n", lines.map(|line| format!("  {line}\n")).collect::<String>())
}
