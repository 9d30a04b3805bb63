//! Slides the chains of a layout along their rows by the barycentre method, so that arrows are short and straight.
//!
//! The layout library knows only the centres of whole chains, and gives each a place of its own. Here chains that are
//! never in the same picture may share one.

use rustc_hash::FxHashMap;

const SWEEPS: usize = 12;

/// It is at rest when the chain `to` starts at `offset` from the start of the chain `from`.
pub struct Spring {
    pub from: usize,
    pub to: usize,
    pub offset: f64,
    pub weight: f64,
}

/// Where a chain stands.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub x: f64,
    pub row: usize,
    pub width: f64,
}

/// Places chains as near their targets as their order allows: midway between packing them rightwards and leftwards.
fn settle(targets: &[(usize, f64)], mut distance: impl FnMut(usize, usize) -> Option<f64>) -> Vec<f64> {
    let mut rightward: Vec<f64> = targets.iter().map(|target_of| target_of.1).collect();
    let mut leftward = rightward.clone();
    let pairs = (0..targets.len()).flat_map(|left| (left + 1..targets.len()).map(move |right| (left, right)));
    let apart = pairs.filter_map(|(left, right)| Some((left, right, distance(targets[left].0, targets[right].0)?)));
    let apart: Vec<(usize, usize, f64)> = apart.collect();
    for &(left, right, distance) in &apart {
        rightward[right] = rightward[right].max(rightward[left] + distance);
    }
    for &(left, right, distance) in apart.iter().rev() {
        leftward[left] = leftward[left].min(leftward[right] - distance);
    }
    rightward.iter().zip(leftward).map(|(one, other)| (one + other) / 2.0).collect()
}

/// `distance` is the least from the start of one chain to that of another on its right, if they are ever seen together.
pub fn refine(placements: &mut [Placement], springs: &[Spring], distance: impl Fn(usize, usize) -> Option<f64>) {
    let mut neighbours: Vec<Vec<(usize, f64, f64)>> = vec![Vec::new(); placements.len()];
    for spring in springs.iter().filter(|spring| spring.from != spring.to) {
        neighbours[spring.to].push((spring.from, spring.offset, spring.weight));
        neighbours[spring.from].push((spring.to, -spring.offset, spring.weight));
    }
    let mut rows: Vec<Vec<usize>> =
        vec![Vec::new(); placements.iter().map(|placement| placement.row + 1).max().unwrap_or(0)];
    placements.iter().enumerate().for_each(|(chain, placement)| rows[placement.row].push(chain));
    let mut distances: FxHashMap<(usize, usize), Option<f64>> = FxHashMap::default();
    for sweep in 0..SWEEPS {
        // The first sweep looks only upwards, which puts a node's children in the order of its pointers.
        // The others keep that order.
        let is_heeded = |chain: Placement, other: Placement| sweep > 0 || other.row < chain.row;
        for index in 0..rows.len() {
            let row = &rows[if sweep % 2 == 0 { index } else { rows.len() - 1 - index }];
            let target_of = |&chain: &usize| {
                let heeded = neighbours[chain].iter().filter(|it| is_heeded(placements[chain], placements[it.0]));
                let (sum, weight) = heeded.fold((0.0, 0.0), |(sum, all), &(other, offset, weight)| {
                    (sum + (placements[other].x + offset) * weight, all + weight)
                });
                (chain, if weight > 0.0 { sum / weight } else { placements[chain].x })
            };
            let mut targets: Vec<(usize, f64)> = row.iter().map(target_of).collect();
            let centre = |&(chain, x): &(usize, f64)| if sweep == 0 { x } else { placements[chain].x } + placements[chain].width / 2.0;
            targets.sort_by(|one, other| centre(one).total_cmp(&centre(other)));
            let places = settle(&targets, |left, right| {
                *distances.entry((left, right)).or_insert_with(|| distance(left, right))
            });
            targets.iter().zip(places).for_each(|(&(chain, _), x)| placements[chain].x = x);
        }
    }
}
