//! Independent jobs, on all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};

use super::memory;

/// Each worker reserves a stack, for which a cap on the address space leaves no room.
pub fn workers(jobs: usize) -> usize {
    let is_capped = memory::within_cap(u64::MAX) != u64::MAX;
    if is_capped { 1 } else { thread::available_parallelism().map_or(1, NonZero::get).min(jobs).max(1) }
}

/// The results, in the order of the jobs. A terminal shows how many are done, and any message that `work` sets.
pub fn map<J: Sync, R: Send>(jobs: &[J], work: impl Fn(&J, &ProgressBar) -> R + Sync) -> Vec<R> {
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len} {wide_msg}").expect("the template is well formed");
    let (bar, next) = (ProgressBar::new(jobs.len() as u64).with_style(style), AtomicUsize::new(0));
    let take_jobs = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(job) = jobs.get(index) else { return done };
            done.push((index, work(job, &bar)));
            bar.inc(1);
        }
    };
    let mut results = thread::scope(|scope| {
        let spawn =
            |_| thread::Builder::new().spawn_scoped(scope, || stacker::grow(memory::stack_bytes(), take_jobs)).ok();
        let others: Vec<_> = (1..workers(jobs.len())).filter_map(spawn).collect();
        let mut results = take_jobs();
        for other in others {
            results.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    bar.finish_and_clear();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
