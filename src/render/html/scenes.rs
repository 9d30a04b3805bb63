//! Cuts a run into scenes. A scene has one layout, with a place for every node that any of its steps shows, so
//! nothing moves within it. One layout for a whole long run would leave each step's few nodes far apart.

use rustc_hash::FxHashSet;

use crate::observe::graph::{Graph, Id};

/// How many more places a scene may have than its fullest step needs, and than twice what its emptiest does.
const SPARE_PLACES: usize = 7;

pub(super) fn scenes<'s, 'g>(mut graphs: &'s [&'g Graph]) -> Vec<&'s [&'g Graph]> {
    let mut scenes = Vec::new();
    while !graphs.is_empty() {
        let (mut places, mut fewest, mut most) = (FxHashSet::<Id>::default(), usize::MAX, 0);
        let fits = |graph: &&&Graph| {
            places.extend(graph.nodes.iter().map(|node| node.id));
            (fewest, most) = (fewest.min(graph.nodes.len()), most.max(graph.nodes.len()));
            places.len() <= most.min(2 * fewest) + SPARE_PLACES
        };
        let scene;
        (scene, graphs) = graphs.split_at(graphs.iter().take_while(fits).count().max(1));
        scenes.push(scene);
    }
    scenes
}
