//! A heap graph as SVG: a whole document, or the pieces that a page puts together.

use unicode_width::UnicodeWidthStr;

use super::layout::{Layout, top};
use super::shapes::{CHARACTER, Shape, class, outline};
use super::{arrows, kind_name};
use crate::observe::graph::{Graph, Id, NodeKind};
use crate::render::markup::escaped;
use crate::render::shortened;

pub const STYLE: &str = include_str!("graph.css");
pub const ARROWHEAD: &str = r#"<marker id="head" markerUnits="userSpaceOnUse" markerWidth="9" markerHeight="9" refX="2.5" refY="4.5" orient="auto"><path d="M0 0.5L8.5 4.5L0 8.5z"/></marker>"#;

const LINE: f64 = 30.0;
const INDENT: f64 = 24.0;
const SAMPLE: f64 = 26.0;

pub struct DrawnNode {
    pub id: Id,
    pub class: String,
    pub x: f64,
    pub y: f64,
    /// What goes within its group.
    pub markup: String,
}

pub struct Drawing {
    pub nodes: Vec<DrawnNode>,
    /// Each arrow's target and its path.
    pub arrows: Vec<(Id, String)>,
}

impl Drawing {
    /// The layout has a place for each of the graph's nodes.
    pub fn of(graph: &Graph, layout: &Layout) -> Drawing {
        let shapes: Vec<Shape> = graph.nodes.iter().map(Shape::of).collect();
        let drawn = |shape: &Shape| {
            let (id, place) = (shape.node.id, layout.places[&shape.node.id]);
            DrawnNode { id, class: class(shape.node.kind), x: place.x, y: top(place.row), markup: shape.markup() }
        };
        Drawing { nodes: shapes.iter().map(drawn).collect(), arrows: arrows::routes(&shapes, layout) }
    }
}

/// The kinds of node that some graphs have, in the legend's order.
pub fn kinds<'g>(graphs: impl IntoIterator<Item = &'g Graph>) -> Vec<NodeKind> {
    let kinds = graphs.into_iter().flat_map(|graph| &graph.nodes).map(|node| node.kind);
    kinds.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// A small empty node, for a legend.
pub fn sample(kind: NodeKind) -> String {
    format!(r#"<g class="{}">{}</g>"#, class(kind).replace("node", "sample"), outline(kind, SAMPLE, 14.0))
}

/// The legend, and its width.
fn legend(graph: &Graph, y: f64) -> (String, f64) {
    let (mut markup, mut x) = (String::new(), INDENT);
    for kind in kinds([graph]) {
        let name = kind_name(kind);
        let words = format!(r#"<text class="legend" x="{}" y="11">{name}</text>"#, SAMPLE + 8.0);
        markup += &format!("<g transform=\"translate({x} {y})\">{}{words}</g>\n", sample(kind));
        x += SAMPLE + 26.0 + name.len() as f64 * 7.0;
    }
    (markup, x)
}

pub fn document(graph: &Graph, caption: &str) -> String {
    let layout = Layout::of(&[graph]);
    let drawing = Drawing::of(graph, &layout);
    let (caption, (legend, legend_width)) = (shortened(caption, 100), legend(graph, LINE + layout.height));
    let width = layout.width.max(legend_width).max(caption.width() as f64 * CHARACTER + 2.0 * INDENT).ceil();
    let (height, caption) = (layout.height + 2.0 * LINE, escaped(&caption));
    let node = |DrawnNode { id, class, x, y, markup }: &DrawnNode| {
        format!("<g class=\"{class}\" data-node=\"{id}\" transform=\"translate({x} {y})\">{markup}</g>\n")
    };
    let arrow = |(_, path): &(Id, String)| format!("<path class=\"arrow\" d=\"{path}\"/>\n");
    let body: String = drawing.nodes.iter().map(node).chain(drawing.arrows.iter().map(arrow)).collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="heap" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{caption}</title>
<style>
{STYLE}</style>
<defs>{ARROWHEAD}</defs>
<rect width="100%" height="100%" fill="white"/>
<text class="caption" x="{INDENT}" y="22">{caption}</text>
<g transform="translate(0 {LINE})">
{body}</g>
{legend}</svg>
"#
    )
}
