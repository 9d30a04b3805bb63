//! Places the nodes of one picture, or of several in a row, so that each has the same place in all of them.
//!
//! A list or a chain is strung into one wide vertex, so that it reads along a row. `rust-sugiyama` layers and orders
//! those vertices and spaces them.

use rust_sugiyama::configure::{Config, RankingType};
use rustc_hash::{FxHashMap, FxHashSet};

use super::shapes::{HEIGHT, NAME_HEIGHT, Shape};
use crate::observe::graph::{Graph, Id, Sequel};

/// The room between two rows, for arrows to bend in.
pub const GUTTER: f64 = 30.0;
const ROW: f64 = NAME_HEIGHT + HEIGHT + GUTTER;
const GAP: f64 = 28.0;
const MARGIN: f64 = 24.0;
/// A longer list goes on in the next row.
const WIDEST_RUN: f64 = 1100.0;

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

/// A node over all the pictures.
#[derive(Default)]
struct Life {
    id: Id,
    /// By the picture's index.
    widths: FxHashMap<usize, f64>,
    targets: Vec<usize>,
    sequel: Option<(usize, bool)>,
    parents: usize,
}

impl Life {
    fn widest(&self) -> f64 {
        self.widths.values().copied().fold(0.0, f64::max)
    }

    /// A cell may have been a wide thunk, but not once its tail was there.
    fn widest_beside(&self, other: &Life) -> f64 {
        self.widths.iter().filter(|(when, _)| other.widths.contains_key(when)).fold(0.0, |most, it| it.1.max(most))
    }
}

fn lives(graphs: &[&Graph]) -> Vec<Life> {
    let (mut lives, mut index) = (Vec::<Life>::new(), FxHashMap::<Id, usize>::default());
    for node in graphs.iter().flat_map(|graph| &graph.nodes) {
        index.entry(node.id).or_insert_with(|| {
            lives.push(Life { id: node.id, ..Life::default() });
            lives.len() - 1
        });
    }
    for (when, graph) in graphs.iter().enumerate() {
        for node in &graph.nodes {
            let own = index[&node.id];
            lives[own].widths.insert(when, Shape::of(node).width);
            let sequel = node.sequel.map(|Sequel { target, is_leftward }| (index[&target], is_leftward));
            lives[own].sequel = sequel.or(lives[own].sequel);
            for target in node.targets().map(|target| index[&target]) {
                if !lives[own].targets.contains(&target) {
                    lives[own].targets.push(target);
                    lives[target].parents += 1;
                }
            }
        }
    }
    lives
}

/// Nodes side by side, each with its distance from the left.
#[derive(Default)]
struct Run {
    members: Vec<(usize, f64)>,
    width: f64,
}

impl Run {
    fn of(nodes: &[usize], lives: &[Life]) -> Run {
        let mut run = Run::default();
        for &node in nodes {
            let clear_of = |&(earlier, x): &(usize, f64)| x + lives[earlier].widest_beside(&lives[node]) + GAP;
            // An element that hangs from a cell has the room below it.
            let below = run.members.last().map_or(0.0, |&(cell, x)| x + widest_element(cell, lives));
            let x = run.members.iter().map(clear_of).fold(below, f64::max);
            run.members.push((node, x));
            run.width = run.width.max(x + lives[node].widest());
        }
        run
    }
}

fn widest_element(cell: usize, lives: &[Life]) -> f64 {
    let is_own = |&&target: &&usize| lives[target].parents == 1 && lives[cell].sequel.is_some_and(|it| it.0 != target);
    lives[cell].targets.iter().filter(is_own).map(|&it| lives[it].widest() + GAP).fold(0.0, f64::max)
}

fn runs(lives: &[Life]) -> Vec<Run> {
    let sequels: FxHashSet<usize> = lives.iter().filter_map(|life| Some(life.sequel?.0)).collect();
    // What is left after the true beginnings lies on a cycle.
    let starts = (0..lives.len()).filter(|node| !sequels.contains(node)).chain(0..lives.len());
    let (mut is_taken, mut runs) = (vec![false; lives.len()], Vec::new());
    for start in starts {
        let mut next = Some(start);
        while let Some(first) = next.filter(|&node| !is_taken[node]) {
            let is_leftward = lives[first].sequel.is_some_and(|(_, is_leftward)| is_leftward);
            let (mut nodes, mut width) = (Vec::new(), 0.0);
            while let Some(node) = next.filter(|&node| !is_taken[node] && width < WIDEST_RUN) {
                is_taken[node] = true;
                nodes.push(node);
                next = lives[node].sequel.filter(|sequel| sequel.1 == is_leftward).map(|sequel| sequel.0);
                let own = next.map_or(0.0, |next| lives[node].widest_beside(&lives[next]));
                width += widest_element(node, lives).max(own + GAP);
            }
            if is_leftward {
                nodes.reverse();
            }
            runs.push(Run::of(&nodes, lives));
        }
    }
    runs.sort_by_key(|run| run.members.iter().map(|member| member.0).min());
    runs
}

/// The arrows between runs that decide the layers: none that closes a cycle, and none that a longer way implies.
/// The last vertex stands above all the roots, which joins the graph into one piece.
fn layering_edges(runs: &[Run], lives: &[Life]) -> Vec<Vec<usize>> {
    let members = runs.iter().enumerate().flat_map(|(index, run)| run.members.iter().map(move |it| (it.0, index)));
    let run_of: FxHashMap<usize, usize> = members.collect();
    let targets = |run: &Run| run.members.iter().flat_map(|it| &lives[it.0].targets).map(|it| run_of[it]).collect();
    let mut edges: Vec<Vec<usize>> = runs.iter().map(targets).collect();
    edges.push((0..runs.len()).collect());
    // What lies below each vertex that the search has finished with.
    let mut below: Vec<Option<FxHashSet<usize>>> = vec![None; edges.len()];
    let (mut is_entered, mut path) = (vec![false; edges.len()], vec![(runs.len(), 0)]);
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

impl Layout {
    pub fn of(graphs: &[&Graph]) -> Layout {
        let lives = lives(graphs);
        let runs = runs(&lives);
        let edges = layering_edges(&runs, &lives);
        // The library starts from its first vertex, and takes a vertex's edges last first.
        let number = |vertex: usize| ((vertex + 1) % edges.len()) as u32;
        let widths = std::iter::once(0.0).chain(runs.iter().map(|run| run.width));
        let vertices: Vec<(u32, (f64, f64))> = (0..).zip(widths.map(|width| (width, ROW - GAP))).collect();
        let pairs = edges.iter().enumerate().flat_map(|(from, to)| to.iter().rev().map(move |&to| (from, to)));
        let pairs: Vec<(u32, u32)> = pairs.map(|(from, to)| (number(from), number(to))).collect();
        let config = Config { vertex_spacing: GAP, ranking_type: RankingType::Up, ..Config::default() };
        let laid_out = rust_sugiyama::from_vertices_and_edges(&vertices, &pairs, &config);
        let centres = laid_out.iter().flat_map(|piece| &piece.0).filter(|(vertex, _)| *vertex > 0);
        let lefts: Vec<(&Run, f64, f64)> =
            centres.map(|&(vertex, (x, y))| (&runs[vertex - 1], x - runs[vertex - 1].width / 2.0, y)).collect();
        let (left, highest) =
            lefts.iter().fold((f64::MAX, f64::MAX), |least, it| (least.0.min(it.1), least.1.min(it.2)));
        let mut layout = Layout { places: FxHashMap::default(), width: 0.0, height: 0.0 };
        for (run, x, y) in lefts {
            let (x, row) = (x - left + MARGIN, ((y - highest) / ROW).round() as usize);
            let place = |&(node, offset): &(usize, f64)| (lives[node].id, Place { x: (x + offset).round(), row });
            layout.places.extend(run.members.iter().map(place));
            layout.width = layout.width.max((x + run.width + MARGIN).ceil());
            layout.height = layout.height.max(top(row) + HEIGHT + GUTTER);
        }
        layout
    }
}
