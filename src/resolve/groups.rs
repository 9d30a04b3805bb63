//! Sorting bindings into strongly connected groups.

use petgraph::algo::tarjan_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::tree::{Binding, Group};

/// One binding mentions a variable of another. Both are indices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Use {
    pub user: usize,
    pub used: usize,
    pub has_signature: bool,
}

pub fn groups<'a>(bindings: Vec<Binding<'a>>, mut uses: Vec<Use>) -> Vec<Group<'a>> {
    uses.sort_unstable();
    uses.dedup();
    let components = components(bindings.len(), uses.iter().map(|edge| (edge.user, edge.used)));
    // Each binding's group, and its index there.
    let mut places = vec![(0, 0); bindings.len()];
    for (group, members) in components.iter().enumerate() {
        members.iter().enumerate().for_each(|(index, &member)| places[member] = (group, index));
    }
    let mut inner_uses = vec![Vec::new(); components.len()];
    for edge in uses.into_iter().filter(|edge| places[edge.user].0 == places[edge.used].0) {
        inner_uses[places[edge.user].0].push(Use { user: places[edge.user].1, used: places[edge.used].1, ..edge });
    }
    let mut groups: Vec<Group<'a>> = std::iter::zip(&components, inner_uses)
        .map(|(members, uses)| {
            let unsigned = uses.iter().filter(|edge| !edge.has_signature).map(|edge| (edge.user, edge.used));
            Group {
                is_recursive: !uses.is_empty(),
                bindings: Vec::with_capacity(members.len()),
                inference_order: self::components(members.len(), unsigned),
            }
        })
        .collect();
    std::iter::zip(bindings, places).for_each(|(binding, (group, _))| groups[group].bindings.push(binding));
    groups
}

/// In dependency order, and otherwise in order of index. The edges must be sorted.
fn components(count: usize, edges: impl DoubleEndedIterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    if count == 1 {
        return vec![vec![0]];
    }
    let mut graph = DiGraph::<(), ()>::with_capacity(count, 0);
    (0..count).for_each(|_| _ = graph.add_node(()));
    // The graph yields a node's edges newest first.
    edges.rev().for_each(|(from, to)| _ = graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ()));
    let sorted = |mut nodes: Vec<NodeIndex>| {
        nodes.sort_unstable();
        nodes.into_iter().map(NodeIndex::index).collect()
    };
    tarjan_scc(&graph).into_iter().map(sorted).collect()
}
