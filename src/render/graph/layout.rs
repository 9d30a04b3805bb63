//! Places the nodes of one picture, or of several in a row, so that each has the same place in all of them.
//!
//! A list or a chain is strung into one wide vertex, so that it reads along a row. `rust-sugiyama` layers and orders
//! those vertices and gives them places, which are then refined.

use rust_sugiyama::configure::{Config, RankingType};
use rustc_hash::{FxHashMap, FxHashSet};

use super::runs::{GAP, Life, Pointer, Run, lives, runs};
use super::shapes::{HEIGHT, NAME_HEIGHT};
use super::spacing::{Pull, Spot, refine};
use crate::observe::graph::{Graph, Id};

/// The room between two rows, for arrows to bend in.
pub const GUTTER: f64 = 30.0;
const ROW: f64 = NAME_HEIGHT + HEIGHT + GUTTER;
const MARGIN: f64 = 24.0;
/// Outweighs all the pointers of a run.
const WRAP_WEIGHT: f64 = 1e5;

#[derive(Clone, Copy)]
pub struct Place {
    pub x: f64,
    pub row: usize,
}

pub struct Layout {
    pub places: FxHashMap<Id, Place>,
    pub width: f64,
    pub height: f64,
}

/// The top of the nodes in a row.
pub fn top(row: usize) -> f64 {
    NAME_HEIGHT + 8.0 + row as f64 * ROW
}

/// The arrows between runs that decide the layers: none that closes a cycle, and none that a longer way implies.
/// The last vertex stands above all the roots, which joins the graph into one piece.
fn layering_edges(runs: usize, pulls: &[Pull]) -> Vec<Vec<usize>> {
    let mut edges: Vec<Vec<usize>> = vec![Vec::new(); runs];
    pulls.iter().for_each(|pull| edges[pull.from].push(pull.to));
    edges.push((0..runs).collect());
    // What lies below each vertex that the search has finished with.
    let mut below: Vec<Option<FxHashSet<usize>>> = vec![None; edges.len()];
    let (mut is_entered, mut path) = (vec![false; edges.len()], vec![(runs, 0)]);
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

/// Each run's row, and a first place in it.
fn layered(runs: &[Run], pulls: &[Pull]) -> Vec<Spot> {
    let edges = layering_edges(runs.len(), pulls);
    // The library starts from its first vertex, and takes a vertex's edges last first.
    let number = |vertex: usize| ((vertex + 1) % edges.len()) as u32;
    let widths = std::iter::once(0.0).chain(runs.iter().map(|run| run.width));
    let vertices: Vec<(u32, (f64, f64))> = (0..).zip(widths.map(|width| (width, ROW - GAP))).collect();
    let pairs = edges.iter().enumerate().flat_map(|(from, to)| to.iter().rev().map(move |&to| (from, to)));
    let pairs: Vec<(u32, u32)> = pairs.map(|(from, to)| (number(from), number(to))).collect();
    let config = Config { vertex_spacing: GAP, ranking_type: RankingType::Up, transpose: false, ..Config::default() };
    let mut spots = vec![Spot::default(); runs.len()];
    for (centres, ..) in rust_sugiyama::from_vertices_and_edges(&vertices, &pairs, &config) {
        for (vertex, (x, y)) in centres.into_iter().filter(|(vertex, _)| *vertex > 0) {
            let width = runs[vertex - 1].width;
            spots[vertex - 1] = Spot { x: x - width / 2.0, row: ((y / ROW).round() as usize).saturating_sub(1), width };
        }
    }
    spots
}

/// One for each pointer, which would have its target right below it; and one for each wrapped run, which goes on
/// from the left as text does.
fn pulls(runs: &[Run], lives: &[Life]) -> Vec<Pull> {
    let members = || runs.iter().enumerate().flat_map(|(at, run)| run.members.iter().map(move |it| (it.0, (at, it.1))));
    let place: FxHashMap<usize, (usize, f64)> = members().collect();
    let pointers = members().flat_map(|(node, place)| lives[node].pointers.iter().map(move |pointer| (place, pointer)));
    let pull = |((from, x), pointer): ((usize, f64), &Pointer)| {
        let (to, target_x) = place[&pointer.target];
        let middle = target_x + lives[pointer.target].narrowest() / 2.0;
        Pull { from, to, offset: x + pointer.x - middle, weight: pointer.pictures as f64 }
    };
    let wrap = |(from, run): (usize, &Run)| {
        Some(Pull { from, to: place[&run.continuation?].0, offset: 0.0, weight: WRAP_WEIGHT })
    };
    pointers.map(pull).chain(runs.iter().enumerate().filter_map(wrap)).collect()
}

impl Layout {
    pub fn of(graphs: &[&Graph]) -> Layout {
        let lives = lives(graphs);
        let runs = runs(&lives);
        let pulls = pulls(&runs, &lives);
        let mut spots = layered(&runs, &pulls);
        refine(&mut spots, &pulls, |left, right| runs[left].distance_to(&runs[right], &lives));
        let starts = runs.iter().zip(&spots).map(|(run, spot)| spot.x + run.members[0].1);
        let shift = MARGIN - starts.fold(f64::MAX, f64::min);
        let mut layout = Layout { places: FxHashMap::default(), width: 2.0 * MARGIN, height: ROW };
        for (run, Spot { x, row, width }) in runs.iter().zip(spots) {
            let place =
                |&(node, offset): &(usize, f64)| (lives[node].id, Place { x: (shift + x + offset).round(), row });
            layout.places.extend(run.members.iter().map(place));
            layout.width = layout.width.max((shift + x + width + MARGIN).ceil());
            layout.height = layout.height.max(top(row) + HEIGHT + GUTTER);
        }
        layout
    }
}
