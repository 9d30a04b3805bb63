//! Places the nodes of one picture, or of several in a row, so that each has the same place in all of them.
//!
//! This is a layered (Sugiyama) layout, in which each chain is one wide vertex. `rust-sugiyama` layers and orders
//! those vertices and gives them places, which are then refined.

use rust_sugiyama::configure::{Config, RankingType};
use rustc_hash::{FxHashMap, FxHashSet};

use super::chains::{Chain, GAP, NodeHistory, Pointer, chains, histories};
use super::shapes::{HEIGHT, NAME_HEIGHT};
use super::spacing::{Placement, Spring, refine};
use crate::observe::graph::{Graph, Id};

/// The room between two rows, for arrows to bend in.
pub const GUTTER: f64 = 30.0;
const ROW: f64 = NAME_HEIGHT + HEIGHT + GUTTER;
const MARGIN: f64 = 24.0;
/// Outweighs all the pointers of a chain.
const WRAP_WEIGHT: f64 = 1e5;

#[derive(Clone, Copy)]
pub struct Coordinates {
    pub x: f64,
    pub row: usize,
}

pub struct Layout {
    pub places: FxHashMap<Id, Coordinates>,
    pub width: f64,
    pub height: f64,
}

/// The top of the nodes in a row.
pub fn top(row: usize) -> f64 {
    NAME_HEIGHT + 8.0 + row as f64 * ROW
}

/// The arrows between chains that decide the layers: none that closes a cycle, and none that a longer way implies.
/// The last vertex stands above all the roots, which joins the graph into one piece.
fn layering_edges(chains: usize, springs: &[Spring]) -> Vec<Vec<usize>> {
    let mut edges: Vec<Vec<usize>> = vec![Vec::new(); chains];
    springs.iter().for_each(|spring| edges[spring.from].push(spring.to));
    edges.push((0..chains).collect());
    // What lies below each vertex that the search has finished with.
    let mut below: Vec<Option<FxHashSet<usize>>> = vec![None; edges.len()];
    let (mut is_entered, mut path) = (vec![false; edges.len()], vec![(chains, 0)]);
    while let Some((vertex, position)) = path.pop() {
        is_entered[vertex] = true;
        if let Some(&target) = edges[vertex].get(position) {
            path.push((vertex, position + 1));
            path.extend((!is_entered[target]).then_some((target, 0)));
            continue;
        }
        let further = edges[vertex].iter().filter_map(|&target| below[target].as_ref()).flatten();
        let mut reached: FxHashSet<usize> = further.copied().collect();
        edges[vertex].retain(|&target| below[target].is_some() && reached.insert(target));
        below[vertex] = Some(reached);
    }
    edges
}

/// Each chain's row, and a first place in it.
fn layered(chains: &[Chain], springs: &[Spring]) -> Vec<Placement> {
    let edges = layering_edges(chains.len(), springs);
    // The library starts from its first vertex, and takes a vertex's edges last first.
    let number = |vertex: usize| ((vertex + 1) % edges.len()) as u32;
    let widths = std::iter::once(0.0).chain(chains.iter().map(|chain| chain.width));
    let vertices: Vec<(u32, (f64, f64))> = (0..).zip(widths.map(|width| (width, ROW - GAP))).collect();
    let pairs = edges.iter().enumerate().flat_map(|(from, to)| to.iter().rev().map(move |&to| (from, to)));
    let pairs: Vec<(u32, u32)> = pairs.map(|(from, to)| (number(from), number(to))).collect();
    let config = Config { vertex_spacing: GAP, ranking_type: RankingType::Up, transpose: false, ..Config::default() };
    let mut placements = vec![Placement::default(); chains.len()];
    for (centres, ..) in rust_sugiyama::from_vertices_and_edges(&vertices, &pairs, &config) {
        for (vertex, (x, y)) in centres.into_iter().filter(|(vertex, _)| *vertex > 0) {
            let width = chains[vertex - 1].width;
            placements[vertex - 1] =
                Placement { x: x - width / 2.0, row: ((y / ROW).round() as usize).saturating_sub(1), width };
        }
    }
    placements
}

/// A spring for each pointer, which draws its target to right below it; and a stiff one for each wrapped chain, which goes on
/// from the left as text does.
fn springs(chains: &[Chain], histories: &[NodeHistory]) -> Vec<Spring> {
    let members =
        || chains.iter().enumerate().flat_map(|(at, chain)| chain.members.iter().map(move |it| (it.0, (at, it.1))));
    let place: FxHashMap<usize, (usize, f64)> = members().collect();
    let pointers =
        members().flat_map(|(node, place)| histories[node].pointers.iter().map(move |pointer| (place, pointer)));
    let spring = |((from, x), pointer): ((usize, f64), &Pointer)| {
        let (to, target_x) = place[&pointer.target];
        let middle = target_x + histories[pointer.target].narrowest() / 2.0;
        Spring { from, to, offset: x + pointer.x - middle, weight: pointer.pictures as f64 }
    };
    let wrap = |(from, chain): (usize, &Chain)| {
        Some(Spring { from, to: place[&chain.continuation?].0, offset: 0.0, weight: WRAP_WEIGHT })
    };
    pointers.map(spring).chain(chains.iter().enumerate().filter_map(wrap)).collect()
}

impl Layout {
    pub fn of(graphs: &[&Graph]) -> Layout {
        let histories = histories(graphs);
        let chains = chains(&histories);
        let springs = springs(&chains, &histories);
        let mut placements = layered(&chains, &springs);
        refine(&mut placements, &springs, |left, right| chains[left].distance_to(&chains[right], &histories));
        let starts = chains.iter().zip(&placements).map(|(chain, placement)| placement.x + chain.members[0].1);
        let shift = MARGIN - starts.fold(f64::MAX, f64::min);
        let mut layout = Layout { places: FxHashMap::default(), width: 2.0 * MARGIN, height: ROW };
        for (chain, Placement { x, row, width }) in chains.iter().zip(placements) {
            let place = |&(node, offset): &(usize, f64)| {
                (histories[node].id, Coordinates { x: (shift + x + offset).round(), row })
            };
            layout.places.extend(chain.members.iter().map(place));
            layout.width = layout.width.max((shift + x + width + MARGIN).ceil());
            layout.height = layout.height.max(top(row) + HEIGHT + GUTTER);
        }
        layout
    }
}
