//! Strings nodes into runs that stand side by side: a list's cells, the elements below them, a chain of thunks.

use rustc_hash::{FxHashMap, FxHashSet};

use super::shapes::Shape;
use crate::observe::graph::{Graph, Id, NodeKind, Sequel};

pub const GAP: f64 = 28.0;
/// A longer list goes on in the next row.
const WIDEST_RUN: f64 = 900.0;

pub struct Pointer {
    pub target: usize,
    /// Where it leaves its node, and in how many pictures it is seen.
    pub x: f64,
    pub pictures: usize,
}

/// A node over all the pictures of a layout.
#[derive(Default)]
pub struct Life {
    pub id: Id,
    /// By the picture's index.
    widths: FxHashMap<usize, f64>,
    pub pointers: Vec<Pointer>,
    sequel: Option<(usize, bool)>,
    /// If it is a cell, its first field.
    element: Option<usize>,
    /// It is a value that leads on to another.
    is_list: bool,
}

impl Life {
    pub fn widest(&self) -> f64 {
        self.widths.values().copied().fold(0.0, f64::max)
    }

    pub fn narrowest(&self) -> f64 {
        self.widths.values().copied().fold(f64::MAX, f64::min)
    }

    /// The room that it needs on the left of another, if they are ever seen together. A cell may have been a wide
    /// thunk, but not once its tail was there.
    fn room_before(&self, other: &Life) -> Option<f64> {
        let together = self.widths.iter().filter(|(when, _)| other.widths.contains_key(when));
        together.map(|(_, width)| width + GAP).reduce(f64::max)
    }
}

pub fn lives(graphs: &[&Graph]) -> Vec<Life> {
    let (mut lives, mut index) = (Vec::<Life>::new(), FxHashMap::<Id, usize>::default());
    for node in graphs.iter().flat_map(|graph| &graph.nodes) {
        index.entry(node.id).or_insert_with(|| {
            lives.push(Life { id: node.id, ..Life::default() });
            lives.len() - 1
        });
    }
    for (when, graph) in graphs.iter().enumerate() {
        for node in &graph.nodes {
            let (life, shape) = (&mut lives[index[&node.id]], Shape::of(node));
            life.widths.insert(when, shape.width);
            let sequel = node.sequel.map(|Sequel { target, is_leftward }| (index[&target], is_leftward));
            life.sequel = sequel.or(life.sequel);
            life.is_list |= node.kind == NodeKind::Value && sequel.is_some();
            for port in &shape.ports {
                let target = index[&port.target];
                if node.kind == NodeKind::Value && port.is_first && !port.is_last {
                    life.element = Some(target);
                }
                match life.pointers.iter_mut().find(|pointer| pointer.target == target) {
                    Some(known) => {
                        known.pictures += 1;
                        known.x += (port.x - known.x) / known.pictures as f64;
                    }
                    None => life.pointers.push(Pointer { target, x: port.x, pictures: 1 }),
                }
            }
        }
    }
    lives
}

/// Nodes side by side, each with its distance from the left.
#[derive(Default)]
pub struct Run {
    pub members: Vec<(usize, f64)>,
    pub width: f64,
    /// The node that it goes on with in a later row, if it was too long for one.
    pub continuation: Option<usize>,
}

impl Run {
    /// The least distance from the left at which a node clears all the members.
    fn clearance(&self, node: usize, lives: &[Life]) -> Option<f64> {
        self.members
            .iter()
            .filter_map(|&(member, x)| Some(x + lives[member].room_before(&lives[node])?))
            .reduce(f64::max)
    }

    /// The least distance from its start to that of a run on its right, if they are ever seen together.
    pub fn distance_to(&self, other: &Run, lives: &[Life]) -> Option<f64> {
        other.members.iter().filter_map(|&(node, x)| Some(self.clearance(node, lives)? - x)).reduce(f64::max)
    }

    fn push(&mut self, node: usize, x: f64, lives: &[Life]) {
        self.members.push((node, x));
        self.width = self.width.max(x + lives[node].widest());
    }
}

struct Stringer<'l> {
    lives: &'l [Life],
    is_taken: Vec<bool>,
    /// The nodes that belong below a cell, and so in no chain. A list's own elements may be lists, which stay whole.
    elements: FxHashSet<usize>,
    runs: Vec<Run>,
}

impl Stringer<'_> {
    /// The nodes that follow on from one, from left to right.
    fn chain(&mut self, first: usize) -> Vec<usize> {
        let is_leftward = self.lives[first].sequel.is_some_and(|(_, is_leftward)| is_leftward);
        let (mut nodes, mut next) = (Vec::new(), Some(first));
        while let Some(node) =
            next.filter(|&node| !self.is_taken[node] && (node == first || !self.elements.contains(&node)))
        {
            self.is_taken[node] = true;
            nodes.push(node);
            next = self.lives[node].sequel.filter(|sequel| sequel.1 == is_leftward).map(|sequel| sequel.0);
        }
        if is_leftward {
            nodes.reverse();
        }
        nodes
    }

    fn string(&mut self, nodes: &[usize]) {
        let (lives, mut cells, mut below) = (self.lives, Run::default(), Run::default());
        for &node in nodes {
            if cells.clearance(node, lives).is_some_and(|x| x > WIDEST_RUN) {
                (cells.continuation, below.continuation) = (Some(node), Some(node));
                self.runs.extend([std::mem::take(&mut cells), std::mem::take(&mut below)]);
            }
            let element = lives[node].element.filter(|&it| self.elements.contains(&it) && !self.is_taken[it]);
            let after_last = cells.members.last().map_or(0.0, |last| last.1);
            let clearances = [cells.clearance(node, lives), element.and_then(|it| below.clearance(it, lives))];
            let x = clearances.into_iter().flatten().fold(after_last, f64::max);
            cells.push(node, x, lives);
            if let Some(element) = element {
                self.is_taken[element] = true;
                below.push(element, x, lives);
            }
        }
        self.runs.extend([cells, below]);
    }
}

/// In the order in which their nodes first appear.
pub fn runs(lives: &[Life]) -> Vec<Run> {
    let elements: FxHashSet<usize> =
        lives.iter().filter_map(|life| life.element).filter(|&node| !lives[node].is_list).collect();
    let sequels: FxHashSet<usize> = lives.iter().filter_map(|life| Some(life.sequel?.0)).collect();
    let mut starts: Vec<usize> = (0..lives.len()).collect();
    // What is left after the true beginnings lies on a cycle.
    starts.sort_by_key(|node| (elements.contains(node), sequels.contains(node)));
    let mut stringer = Stringer { lives, is_taken: vec![false; lives.len()], elements, runs: Vec::new() };
    for start in starts {
        let nodes = stringer.chain(start);
        stringer.string(&nodes);
    }
    stringer.runs.retain(|run| !run.members.is_empty());
    stringer.runs.sort_by_key(|run| run.members.iter().map(|member| member.0).min());
    stringer.runs
}
