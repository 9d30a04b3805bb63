//! One node as SVG: its outline, its name above it, and its label with a place for each pointer.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{kind_name, label_text};
use crate::observe::graph::{GraphNode, Id, NodeKind, Part};
use crate::render::markup::escaped;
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
        let (parts, length) = placed(&node.label);
        let name_width = node.name.as_ref().map_or(0.0, |name| shown_name(name).width() as f64 * NAME_CHARACTER + 2.0);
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

    fn label(&self) -> String {
        let (mut redex, mut dots, mut text, mut last) = (None::<(f64, f64)>, String::new(), String::new(), None);
        for (column, part) in &self.parts {
            let x = self.indent + *column as f64 * CHARACTER;
            if part.is_redex {
                redex = Some((redex.map_or(x, |(left, _)| left), x + columns(part) as f64 * CHARACTER));
            }
            match part.target {
                Some(_) if part.text.is_empty() => {
                    dots += &format!(r#"<circle cx="{:.1}" cy="{}" r="3.5"/>"#, x + CHARACTER / 2.0, HEIGHT / 2.0);
                }
                _ if last.replace(*column) == Some(*column) && part.text == "…" => {}
                Some(id) => text += &format!(r#"<tspan x="{x:.1}" data-node="{id}">{}</tspan>"#, escaped(&part.text)),
                None => text += &format!(r#"<tspan x="{x:.1}">{}</tspan>"#, escaped(&part.text)),
            }
        }
        let redex = redex.map_or(String::new(), |(left, right)| {
            let (x, width) = (left - 2.0, right - left + 4.0);
            format!(r#"<path class="redex" d="M{x:.1} 5h{width:.1}v18h-{width:.1}z"/>"#)
        });
        format!(r#"{redex}<text y="19" xml:space="preserve">{text}</text>{dots}"#)
    }

    /// Everything within the node's group, with its top left corner at the origin.
    pub fn markup(&self) -> String {
        let title = format!("{}: {}", kind_name(self.node.kind), shortened(&label_text(self.node), 400));
        let name = self.node.name.iter().map(|name| escaped(&shown_name(name)));
        let name: String = name.map(|name| format!(r#"<text class="name" x="1" y="-5">{name}</text>"#)).collect();
        format!(
            "<title>{}</title>{}{name}{}",
            escaped(&title),
            outline(self.node.kind, self.width, HEIGHT),
            self.label()
        )
    }
}

fn shown_name(name: &str) -> String {
    shortened(name, LONGEST_NAME)
}

pub fn class(kind: NodeKind) -> String {
    format!("node {kind:?}").to_lowercase()
}

pub fn outline(kind: NodeKind, width: f64, height: f64) -> String {
    let (half, point) = (height / 2.0, height / 3.0);
    let rectangle = |radius: f64| format!(r#"<rect class="box" width="{width}" height="{height}" rx="{radius}"/>"#);
    match kind {
        NodeKind::Value => rectangle(0.0),
        NodeKind::Pending => rectangle(4.0),
        NodeKind::Thunk | NodeKind::Evaluating => rectangle(half - 2.0),
        NodeKind::Function => {
            let right = width - point;
            format!(
                r#"<path class="box" d="M0 {half}L{point:.1} 0H{right:.1}L{width} {half}L{right:.1} {height}H{point:.1}z"/>"#
            )
        }
        NodeKind::Fold => {
            format!(r#"<rect class="box" x="3" y="3" width="{width}" height="{height}"/>{}"#, rectangle(0.0))
        }
    }
}
