//! One node as SVG: its outline, its name above it, and its label with a place for each pointer.

use maud::{Markup, html};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::labels::{self, kind_name, label_text};
use crate::observe::graph::{GraphNode, Id, NodeKind, Part};
use crate::render::markup::tenths;
use crate::render::shortened;

pub const HEIGHT: f64 = 28.0;
/// The room above a node for its name.
pub const NAME_HEIGHT: f64 = 16.0;
/// Monospaced fonts are at most 0.6 of their size wide; `graph.css` has the sizes.
pub const CHARACTER: f64 = 8.4;
const NAME_CHARACTER: f64 = 7.3;
const PADDING: f64 = 10.0;
const LONGEST_LABEL: usize = 52;
const LONGEST_NAME: usize = 24;

/// Where a pointer leaves its node.
#[derive(Clone, Copy)]
pub struct Port {
    pub x: f64,
    pub target: Id,
    pub is_dot: bool,
    /// Nothing of the label lies to its left, or to its right.
    pub is_first: bool,
    pub is_last: bool,
}

pub struct Shape<'g> {
    pub node: &'g GraphNode,
    pub width: f64,
    pub name_width: f64,
    pub ports: Vec<Port>,
    /// The label as far as it is shown, each part with its first column.
    parts: Vec<(usize, Part)>,
    indent: f64,
}

fn columns(part: &Part) -> usize {
    part.text.width().max(1)
}

/// A long label is cut, but not before its redex. The pointers that are cut off leave from an ellipsis.
fn placed(label: &[Part]) -> (Vec<(usize, Part)>, usize) {
    let before_redex = label.iter().position(|part| part.is_redex).unwrap_or(0);
    let is_late = label[..before_redex].iter().map(columns).sum::<usize>() > LONGEST_LABEL * 2 / 3;
    let skipped = if is_late && label.iter().map(columns).sum::<usize>() > LONGEST_LABEL { before_redex } else { 0 };
    let ellipsis = |part: &Part| Part { text: "…".into(), target: part.target, is_redex: false };
    let mut parts: Vec<(usize, Part)> = label[..skipped].iter().map(|part| (0, ellipsis(part))).collect();
    let (mut column, mut is_cut) = (if skipped > 0 { 2 } else { 0 }, false);
    for part in &label[skipped..] {
        if !is_cut && column + columns(part) <= LONGEST_LABEL {
            parts.push((column, part.clone()));
            column += columns(part);
            continue;
        }
        if !std::mem::replace(&mut is_cut, true) && part.target.is_none() {
            let start = column;
            let fits = |it: &char| {
                let width = it.width().unwrap_or(0);
                (column + width <= LONGEST_LABEL).then(|| column += width).is_some()
            };
            parts.push((start, Part { text: part.text.chars().take_while(fits).collect(), ..part.clone() }));
        }
        parts.push((column, ellipsis(part)));
    }
    (parts, column + usize::from(is_cut))
}

impl<'g> Shape<'g> {
    pub fn of(node: &'g GraphNode) -> Self {
        let (parts, length) = placed(&labels::label(node));
        let name_width = labels::name(node).map_or(0.0, |name| shown_name(&name).width() as f64 * NAME_CHARACTER + 2.0);
        let padding = if node.kind == NodeKind::Function { PADDING + 5.0 } else { PADDING };
        let text_width = length as f64 * CHARACTER;
        // An arrow from above needs room beside the name.
        let width = (text_width + 2.0 * padding).max(name_width + 2.0 * PADDING).ceil();
        let indent = (width - text_width) / 2.0;
        let port = |(column, part): &(usize, Part)| {
            Some(Port {
                x: indent + (*column as f64 + columns(part) as f64 / 2.0) * CHARACTER,
                target: part.target?,
                is_dot: part.text.is_empty(),
                is_first: *column == 0,
                is_last: column + columns(part) == length,
            })
        };
        Shape { node, width, name_width, ports: parts.iter().filter_map(port).collect(), parts, indent }
    }

    fn label(&self) -> Markup {
        let left = |column: usize| tenths(self.indent + column as f64 * CHARACTER);
        let mut redex = self.parts.iter().filter(|(_, part)| part.is_redex);
        let redex = redex.next().map(|first| (first.0, redex.next_back().unwrap_or(first)));
        let (dots, mut words): (Vec<_>, Vec<_>) =
            self.parts.iter().partition(|(_, part)| part.target.is_some() && part.text.is_empty());
        // The pointers that are cut off share one ellipsis.
        words.dedup_by(|later, earlier| later.0 == earlier.0 && later.1.text == "…");
        html! {
            @if let Some((start, (column, last))) = redex {
                @let width = left(column + columns(last)) - left(start) + 4.0;
                path.redex d=(format!("M{:.1} 5h{width:.1}v18h-{width:.1}z", left(start) - 2.0)) {}
            }
            text y="19" "xml:space"="preserve" {
                @for (column, part) in words { tspan x=(left(*column)) data-node=[part.target] { (part.text) } }
            }
            @for (column, _) in dots { circle cx=(tenths(left(*column) + CHARACTER / 2.0)) cy=(HEIGHT / 2.0) r="3.5" {} }
        }
    }

    /// Everything within the node's group, with its top left corner at the origin.
    pub fn markup(&self) -> Markup {
        html! {
            title { (kind_name(self.node.kind)) ": " (shortened(&label_text(self.node), 400)) }
            (outline(self.node.kind, self.width, HEIGHT))
            @if let Some(name) = labels::name(self.node) { text.name x="1" y="-5" { (shown_name(&name)) } }
            (self.label())
        }
    }
}

fn shown_name(name: &str) -> String {
    shortened(name, LONGEST_NAME)
}

pub fn class(kind: NodeKind) -> String {
    format!("node {kind:?}").to_lowercase()
}

pub fn outline(kind: NodeKind, width: f64, height: f64) -> Markup {
    let (half, point) = (height / 2.0, tenths(height / 3.0));
    let rectangle = |radius: f64| html! { rect class="box" width=(width) height=(height) rx=(radius) {} };
    match kind {
        NodeKind::Value => rectangle(0.0),
        NodeKind::Pending => rectangle(4.0),
        NodeKind::Thunk | NodeKind::Evaluating => rectangle(half - 2.0),
        NodeKind::Function => {
            let right = tenths(width - point);
            let hexagon = format!("M0 {half}L{point} 0H{right}L{width} {half}L{right} {height}H{point}z");
            html! { path class="box" d=(hexagon) {} }
        }
        NodeKind::Fold => html! { rect class="box" x="3" y="3" width=(width) height=(height) {} (rectangle(0.0)) },
    }
}
