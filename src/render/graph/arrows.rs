//! Routes the arrows of one picture. They bend only between rows, and cross a row only where it has no node.

use rustc_hash::FxHashMap;

use super::layout::{GUTTER, Layout, top};
use super::shapes::{CHARACTER, HEIGHT, NAME_HEIGHT, Port, Shape};
use crate::observe::graph::Id;

/// How far an arrow keeps from a node that it passes, and from another arrow.
const CLEARANCE: f64 = 11.0;
const LANE: f64 = 6.0;
/// Arrows meet a node this far from its corners and from each other.
const INSET: f64 = 10.0;
/// An arrow stops short, for its head.
const HEAD: f64 = 6.0;

#[derive(Clone, Copy)]
struct PlacedShape<'s, 'g> {
    shape: &'s Shape<'g>,
    left: f64,
    right: f64,
    row: usize,
}

#[derive(Default)]
struct Router<'s, 'g> {
    nodes: FxHashMap<Id, PlacedShape<'s, 'g>>,
    /// By row, the stretches that nodes take, and the lanes of the arrows that cross it with their targets.
    blocked: FxHashMap<usize, Vec<(f64, f64)>>,
    lanes: FxHashMap<usize, Vec<(f64, Id)>>,
    /// Where arrows already meet each node: on its top if the flag is set.
    arrivals: FxHashMap<(Id, bool), Vec<f64>>,
}

fn nearest(candidates: impl Iterator<Item = f64>, preferred: f64) -> Option<f64> {
    candidates.min_by(|one, other| (one - preferred).abs().total_cmp(&(other - preferred).abs()))
}

/// An S between two vertical stretches.
fn bend(from: f64, from_y: f64, to: f64, to_y: f64) -> String {
    if (from - to).abs() < 1.0 {
        return format!("V{to_y}");
    }
    let middle = (from_y + to_y) / 2.0;
    format!("V{from_y}C{from:.0} {middle} {to:.0} {middle} {to:.0} {to_y}")
}

impl<'s, 'g> Router<'s, 'g> {
    /// A free place to cross a row. Arrows to one node share a lane if it is near.
    fn crossing(&mut self, row: usize, preferred: f64, target: Id) -> f64 {
        let (blocked, lanes) = (self.blocked.entry(row).or_default(), self.lanes.entry(row).or_default());
        let is_clear = |x: f64| blocked.iter().all(|&(left, right)| x <= left - CLEARANCE || x >= right + CLEARANCE);
        let edges = blocked.iter().flat_map(|&(left, right)| [left - CLEARANCE, right + CLEARANCE]);
        let clear = nearest(edges.chain([preferred]).filter(|&x| is_clear(x)), preferred).unwrap_or(preferred);
        let is_free = |x: f64| lanes.iter().all(|&(lane, to)| to == target || (lane - x).abs() >= LANE - 1.0);
        let beside = [0.0, 1.0, -1.0, 2.0, -2.0].map(|lanes| clear + lanes * LANE);
        let x = beside.into_iter().find(|&x| is_clear(x) && is_free(x)).unwrap_or(clear);
        lanes.push((x, target));
        x
    }

    /// A place on a node's top or bottom that is clear of its name, of its own pointers and of other arrows.
    fn arrival(&mut self, target: PlacedShape<'s, 'g>, is_top: bool, preferred: f64) -> f64 {
        let name = if is_top { target.shape.name_width } else { 0.0 };
        let (first, last) = (target.left + name + INSET, target.right - INSET);
        let taken = self.arrivals.entry((target.shape.node.id, is_top)).or_default();
        let ports = target.shape.ports.iter().filter(|_| !is_top).map(|port| target.left + port.x);
        let others: Vec<f64> = taken.iter().copied().chain(ports).collect();
        let best = preferred.max(first).min(last).round();
        let beside = others.iter().flat_map(|x| [x - INSET, x + INSET]).chain([best]);
        let is_free =
            |&x: &f64| x >= first - 1.0 && x <= last + 1.0 && others.iter().all(|it| (it - x).abs() >= INSET - 1.0);
        let x = nearest(beside.filter(is_free), preferred).unwrap_or(best);
        taken.push(x);
        x
    }

    /// A straight arrow to the next node of the row, if the pointer is at the end that faces it.
    fn sideways(&self, source: PlacedShape<'s, 'g>, port: Port, target: PlacedShape<'s, 'g>) -> Option<String> {
        let (is_right, y) = (target.left > source.left, top(source.row) + HEIGHT / 2.0);
        let (from, to) = if is_right { (source.right, target.left) } else { (source.left, target.right) };
        let is_between = |&(left, right): &(f64, f64)| left >= from.min(to) && right <= from.max(to);
        let faces = if is_right { port.is_last } else { port.is_first };
        let is_other = source.shape.node.id != port.target;
        (faces && is_other && !self.blocked[&source.row].iter().any(is_between)).then(|| {
            let start = if port.is_dot { source.left + port.x } else { from };
            format!("M{start:.0} {y}H{:.0}", if is_right { to - HEAD } else { to + HEAD })
        })
    }

    fn route(&mut self, source: PlacedShape<'s, 'g>, port: Port) -> Option<String> {
        let target = *self.nodes.get(&port.target)?;
        if let Some(path) = self.sideways(source, port, target).filter(|_| source.row == target.row) {
            return Some(path);
        }
        let bottom = |row: usize| top(row) + HEIGHT;
        let mut x = (source.left + port.x).round();
        let is_under_name = port.x < source.shape.name_width + CHARACTER / 2.0;
        let leaves_upward = target.row < source.row && !is_under_name;
        let inset = if port.is_dot { HEIGHT / 2.0 } else { 4.0 };
        let mut path =
            format!("M{x} {}", if leaves_upward { top(source.row) + inset } else { bottom(source.row) - inset });
        let middle = (target.left + target.right) / 2.0;
        if target.row > source.row {
            for row in source.row + 1..=target.row {
                let aim = x + (middle - x) / (target.row - row + 1) as f64;
                let next =
                    if row < target.row { self.crossing(row, aim, port.target) } else { self.arrival(target, true, x) };
                path += &bend(x, bottom(row - 1), next, top(row) - NAME_HEIGHT + 4.0);
                x = next;
            }
            return Some(format!("{path}V{}", top(target.row) - HEAD));
        }
        if !leaves_upward {
            // It turns below its own row, to a node of that row or to a way up through it.
            let is_level = target.row == source.row;
            let preferred = if port.target == source.shape.node.id { source.left } else { x };
            let next = if is_level {
                self.arrival(target, false, preferred)
            } else {
                self.crossing(source.row, x, port.target)
            };
            let (y, depth) = (bottom(source.row) + HEAD, (12.0 + (next - x).abs() / 16.0).min(GUTTER).round());
            path += &format!("V{y}C{x} {low} {next:.0} {low} {next:.0} {}V{y}", y + 1.0, low = y + depth);
            if is_level {
                return Some(path);
            }
            x = next;
        }
        for row in (target.row..source.row).rev() {
            let aim = x + (middle - x) / (row - target.row + 1) as f64;
            let next =
                if row > target.row { self.crossing(row, aim, port.target) } else { self.arrival(target, false, x) };
            path += &bend(x, top(row + 1) - NAME_HEIGHT + 2.0, next, bottom(row) + HEAD + 1.0);
            x = next;
        }
        Some(format!("{path}V{}", bottom(target.row) + HEAD))
    }
}

/// Each arrow's target and its SVG path.
pub fn routes(shapes: &[Shape<'_>], layout: &Layout) -> Vec<(Id, String)> {
    let mut router = Router::default();
    for shape in shapes {
        let place = layout.places[&shape.node.id];
        let placed = PlacedShape { shape, left: place.x, right: place.x + shape.width, row: place.row };
        router.blocked.entry(place.row).or_default().push((placed.left, placed.right));
        router.nodes.insert(shape.node.id, placed);
    }
    let pointers = shapes.iter().flat_map(|shape| shape.ports.iter().map(|&port| (shape.node.id, port)));
    pointers.filter_map(|(source, port)| Some((port.target, router.route(router.nodes[&source], port)?))).collect()
}
