//! Slides the runs of a layout along their rows, so that arrows are short and leave their pointers straight.
//!
//! The layout library knows only the centres of whole runs, and gives each a place of its own. Here runs that are
//! never in the same picture may share one.

use rustc_hash::FxHashMap;

const SWEEPS: usize = 12;

/// The run `to` would best start at `offset` from the start of the run `from`.
pub struct Pull {
    pub from: usize,
    pub to: usize,
    pub offset: f64,
    pub weight: f64,
}

/// Where a run stands.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub x: f64,
    pub row: usize,
    pub width: f64,
}

/// Places runs as near their wishes as their order allows: midway between packing them rightwards and leftwards.
fn settle(wishes: &[(usize, f64)], mut distance: impl FnMut(usize, usize) -> Option<f64>) -> Vec<f64> {
    let mut rightward: Vec<f64> = wishes.iter().map(|wish| wish.1).collect();
    let mut leftward = rightward.clone();
    let pairs = (0..wishes.len()).flat_map(|left| (left + 1..wishes.len()).map(move |right| (left, right)));
    let apart = pairs.filter_map(|(left, right)| Some((left, right, distance(wishes[left].0, wishes[right].0)?)));
    let apart: Vec<(usize, usize, f64)> = apart.collect();
    for &(left, right, distance) in &apart {
        rightward[right] = rightward[right].max(rightward[left] + distance);
    }
    for &(left, right, distance) in apart.iter().rev() {
        leftward[left] = leftward[left].min(leftward[right] - distance);
    }
    rightward.iter().zip(leftward).map(|(one, other)| (one + other) / 2.0).collect()
}

/// `distance` is the least from the start of one run to that of another on its right, if they are ever seen together.
pub fn refine(spots: &mut [Spot], pulls: &[Pull], distance: impl Fn(usize, usize) -> Option<f64>) {
    let mut neighbours: Vec<Vec<(usize, f64, f64)>> = vec![Vec::new(); spots.len()];
    for pull in pulls.iter().filter(|pull| pull.from != pull.to) {
        neighbours[pull.to].push((pull.from, pull.offset, pull.weight));
        neighbours[pull.from].push((pull.to, -pull.offset, pull.weight));
    }
    let mut rows: Vec<Vec<usize>> = vec![Vec::new(); spots.iter().map(|spot| spot.row + 1).max().unwrap_or(0)];
    spots.iter().enumerate().for_each(|(run, spot)| rows[spot.row].push(run));
    let mut distances: FxHashMap<(usize, usize), Option<f64>> = FxHashMap::default();
    for sweep in 0..SWEEPS {
        // The first sweep looks only upwards, which puts a node's children in the order of its pointers.
        // The others keep that order.
        let is_heeded = |run: Spot, other: Spot| sweep > 0 || other.row < run.row;
        for index in 0..rows.len() {
            let row = &rows[if sweep % 2 == 0 { index } else { rows.len() - 1 - index }];
            let wish = |&run: &usize| {
                let heeded = neighbours[run].iter().filter(|it| is_heeded(spots[run], spots[it.0]));
                let (sum, weight) = heeded.fold((0.0, 0.0), |(sum, all), &(other, offset, weight)| {
                    (sum + (spots[other].x + offset) * weight, all + weight)
                });
                (run, if weight > 0.0 { sum / weight } else { spots[run].x })
            };
            let mut wishes: Vec<(usize, f64)> = row.iter().map(wish).collect();
            let centre = |&(run, x): &(usize, f64)| if sweep == 0 { x } else { spots[run].x } + spots[run].width / 2.0;
            wishes.sort_by(|one, other| centre(one).total_cmp(&centre(other)));
            let places =
                settle(&wishes, |left, right| *distances.entry((left, right)).or_insert_with(|| distance(left, right)));
            wishes.iter().zip(places).for_each(|(&(run, _), x)| spots[run].x = x);
        }
    }
}
