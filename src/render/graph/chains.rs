//! Groups nodes into chains, each drawn along one row: a list's cells, the elements below them, or nested thunks.

use rustc_hash::{FxHashMap, FxHashSet};

use super::shapes::Shape;
use crate::observe::graph::{Graph, Id, NodeKind, Successor};

pub const GAP: f64 = 28.0;
/// A longer list goes on in the next row.
const WIDEST_CHAIN: f64 = 900.0;

pub struct Pointer {
    pub target: usize,
    /// Where it leaves its node, and in how many pictures it is seen.
    pub x: f64,
    pub pictures: usize,
}

/// A node over all the pictures of a layout.
#[derive(Default)]
pub struct NodeHistory {
    pub id: Id,
    /// By the picture's index.
    widths: FxHashMap<usize, f64>,
    pub pointers: Vec<Pointer>,
    successor: Option<(usize, bool)>,
    /// If it is a cell, its first field.
    element: Option<usize>,
    /// It is a value that leads on to another.
    is_list: bool,
}

impl NodeHistory {
    pub fn widest(&self) -> f64 {
        self.widths.values().copied().fold(0.0, f64::max)
    }

    pub fn narrowest(&self) -> f64 {
        self.widths.values().copied().fold(f64::MAX, f64::min)
    }

    /// The room that it needs on the left of another, if they are ever seen together. A cell may have been a wide
    /// thunk, but not once its tail was there.
    fn room_before(&self, other: &NodeHistory) -> Option<f64> {
        let together = self.widths.iter().filter(|(when, _)| other.widths.contains_key(when));
        together.map(|(_, width)| width + GAP).reduce(f64::max)
    }
}

pub fn histories(graphs: &[&Graph]) -> Vec<NodeHistory> {
    let (mut histories, mut index) = (Vec::<NodeHistory>::new(), FxHashMap::<Id, usize>::default());
    for node in graphs.iter().flat_map(|graph| &graph.nodes) {
        index.entry(node.id).or_insert_with(|| {
            histories.push(NodeHistory { id: node.id, ..NodeHistory::default() });
            histories.len() - 1
        });
    }
    for (when, graph) in graphs.iter().enumerate() {
        for node in &graph.nodes {
            let (history, shape) = (&mut histories[index[&node.id]], Shape::of(node));
            history.widths.insert(when, shape.width);
            let successor = node.successor.map(|Successor { target, is_leftward }| (index[&target], is_leftward));
            history.successor = successor.or(history.successor);
            history.is_list |= node.kind == NodeKind::Value && successor.is_some();
            for port in &shape.ports {
                let target = index[&port.target];
                if node.kind == NodeKind::Value && port.is_first && !port.is_last {
                    history.element = Some(target);
                }
                match history.pointers.iter_mut().find(|pointer| pointer.target == target) {
                    Some(known) => {
                        known.pictures += 1;
                        known.x += (port.x - known.x) / known.pictures as f64;
                    }
                    None => history.pointers.push(Pointer { target, x: port.x, pictures: 1 }),
                }
            }
        }
    }
    histories
}

/// Nodes side by side, each with its distance from the left.
#[derive(Default)]
pub struct Chain {
    pub members: Vec<(usize, f64)>,
    pub width: f64,
    /// The node that it goes on with in a later row, if it was too long for one.
    pub continuation: Option<usize>,
}

impl Chain {
    /// The least distance from the left at which a node clears all the members.
    fn clearance(&self, node: usize, histories: &[NodeHistory]) -> Option<f64> {
        self.members
            .iter()
            .filter_map(|&(member, x)| Some(x + histories[member].room_before(&histories[node])?))
            .reduce(f64::max)
    }

    /// The least distance from its start to that of a chain on its right, if they are ever seen together.
    pub fn distance_to(&self, other: &Chain, histories: &[NodeHistory]) -> Option<f64> {
        other.members.iter().filter_map(|&(node, x)| Some(self.clearance(node, histories)? - x)).reduce(f64::max)
    }

    fn push(&mut self, node: usize, x: f64, histories: &[NodeHistory]) {
        self.members.push((node, x));
        self.width = self.width.max(x + histories[node].widest());
    }
}

struct ChainBuilder<'l> {
    histories: &'l [NodeHistory],
    is_taken: Vec<bool>,
    /// The elements of lists, which go below their cells. An element that is itself a list is not among them.
    elements: FxHashSet<usize>,
    chains: Vec<Chain>,
}

impl ChainBuilder<'_> {
    /// The nodes that follow on from one, from left to right.
    fn follow(&mut self, first: usize) -> Vec<usize> {
        let is_leftward = self.histories[first].successor.is_some_and(|(_, is_leftward)| is_leftward);
        let (mut nodes, mut next) = (Vec::new(), Some(first));
        while let Some(node) =
            next.filter(|&node| !self.is_taken[node] && (node == first || !self.elements.contains(&node)))
        {
            self.is_taken[node] = true;
            nodes.push(node);
            next = self.histories[node]
                .successor
                .filter(|successor| successor.1 == is_leftward)
                .map(|successor| successor.0);
        }
        if is_leftward {
            nodes.reverse();
        }
        nodes
    }

    fn lay_out(&mut self, nodes: &[usize]) {
        let (histories, mut cells, mut below) = (self.histories, Chain::default(), Chain::default());
        for &node in nodes {
            if cells.clearance(node, histories).is_some_and(|x| x > WIDEST_CHAIN) {
                (cells.continuation, below.continuation) = (Some(node), Some(node));
                self.chains.extend([std::mem::take(&mut cells), std::mem::take(&mut below)]);
            }
            let element = histories[node].element.filter(|&it| self.elements.contains(&it) && !self.is_taken[it]);
            let after_last = cells.members.last().map_or(0.0, |last| last.1);
            let clearances = [cells.clearance(node, histories), element.and_then(|it| below.clearance(it, histories))];
            let x = clearances.into_iter().flatten().fold(after_last, f64::max);
            cells.push(node, x, histories);
            if let Some(element) = element {
                self.is_taken[element] = true;
                below.push(element, x, histories);
            }
        }
        self.chains.extend([cells, below]);
    }
}

/// In the order in which their nodes first appear.
pub fn chains(histories: &[NodeHistory]) -> Vec<Chain> {
    let elements: FxHashSet<usize> =
        histories.iter().filter_map(|history| history.element).filter(|&node| !histories[node].is_list).collect();
    let successors: FxHashSet<usize> = histories.iter().filter_map(|history| Some(history.successor?.0)).collect();
    let mut starts: Vec<usize> = (0..histories.len()).collect();
    // Start from the nodes that follow no other. Any that are left after those lie on a cycle.
    starts.sort_by_key(|node| (elements.contains(node), successors.contains(node)));
    let mut builder = ChainBuilder { histories, is_taken: vec![false; histories.len()], elements, chains: Vec::new() };
    for start in starts {
        let nodes = builder.follow(start);
        builder.lay_out(&nodes);
    }
    builder.chains.retain(|chain| !chain.members.is_empty());
    builder.chains.sort_by_key(|chain| chain.members.iter().map(|member| member.0).min());
    builder.chains
}
