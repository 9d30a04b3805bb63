//! A heap graph as SVG: a whole document, or the pieces that a page puts together.

use maud::{Markup, PreEscaped, html};
use unicode_width::UnicodeWidthStr;

use super::layout::{Layout, top};
use super::shapes::{CHARACTER, Shape, class, outline};
use super::{arrows, kind_name};
use crate::observe::graph::{Graph, Id, NodeKind};
use crate::render::markup::{self, REMARK_LINE, Remark};
use crate::render::shortened;
use crate::render::verdict::Verdict;

pub const STYLE: &str = include_str!("graph.css");

const LINE: f64 = 30.0;
const INDENT: f64 = 24.0;
const SAMPLE: f64 = 26.0;
const LONGEST_REMARK_LINE: usize = 80;
/// The width of a character of the legend or of a remark.
const SMALL_CHARACTER: f64 = 7.0;

pub struct DrawnNode {
    pub id: Id,
    pub class: String,
    pub x: f64,
    pub y: f64,
    /// What goes within its group.
    pub markup: Markup,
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

pub fn arrowhead() -> Markup {
    html! {
        marker #head markerUnits="userSpaceOnUse" markerWidth="9" markerHeight="9" refX="2.5" refY="4.5" orient="auto" {
            path d="M0 0.5L8.5 4.5L0 8.5z" {}
        }
    }
}

/// A small empty node, for a legend.
pub fn sample(kind: NodeKind) -> Markup {
    html! { g class=(class(kind).replace("node", "sample")) { (outline(kind, SAMPLE, 14.0)) } }
}

fn translation(x: f64, y: f64) -> String {
    format!("translate({x} {y})")
}

/// The legend, and its width.
fn legend(graph: &Graph, y: f64) -> (Markup, f64) {
    let mut x = INDENT;
    let mut advance = |kind| {
        let next = x + SAMPLE + 26.0 + kind_name(kind).len() as f64 * SMALL_CHARACTER;
        std::mem::replace(&mut x, next)
    };
    let markup = html! {
        @for kind in kinds([graph]) {
            g transform=(translation(advance(kind), y)) {
                (sample(kind))
                text.legend x=(SAMPLE + 8.0) y="11" { (kind_name(kind)) }
            }
        }
    };
    (markup, x)
}

pub fn document(graph: &Graph, caption: &str, verdict: &Verdict) -> String {
    let layout = Layout::of(&[graph]);
    let Drawing { nodes, arrows } = Drawing::of(graph, &layout);
    let (caption, remarks) = (shortened(caption, 100), Remark::of(verdict).wrapped(LONGEST_REMARK_LINE));
    let top = LINE + REMARK_LINE * remarks.len() as f64;
    let (legend, legend_width) = legend(graph, top + layout.height);
    let texts = remarks.iter().map(|line| line.text.width() as f64 * SMALL_CHARACTER);
    let widest_text = texts.fold(caption.width() as f64 * CHARACTER, f64::max);
    let (width, height) =
        (layout.width.max(legend_width).max(widest_text + 2.0 * INDENT).ceil(), top + layout.height + LINE);
    markup::document(html! {
        svg.heap xmlns="http://www.w3.org/2000/svg" role="img" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } {
            title { (caption) }
            style { (PreEscaped(STYLE)) }
            defs { (arrowhead()) }
            rect width="100%" height="100%" fill="white" {}
            text.caption x=(INDENT) y="22" { (caption) }
            (markup::remarks(&remarks, INDENT, 22.0 + REMARK_LINE))
            g transform=(translation(0.0, top)) {
                @for DrawnNode { id, class, x, y, markup } in nodes {
                    g class=(class) data-node=(id) transform=(translation(x, y)) { (markup) }
                }
                @for (_, route) in arrows { path.arrow d=(route) {} }
            }
            (legend)
        }
    })
}
