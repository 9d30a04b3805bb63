//! When to collect, and what to mark.
//!
//! A whole collection marks and sweeps. While the heap is large, young collections in between take every marked node to
//! be live, and so cost only as much as the new nodes that survive. A census marks only, to measure the live heap.

use super::code::Code;
use super::heap::NODE_BYTES;
use super::marker::{Marker, Marks};
use super::roots::Root;
use super::stack::{Frame, Stack};
use super::value::Value;
use super::{Control, Halt, Link, Machine, Observer};
use crate::resolve::definitions::ValueId;
use crate::run::{Limit, stress_gap};

/// Few enough nodes to stay in the processor's cache.
const NURSERY: usize = 8 * 1024;
const SMALLEST_OUTSIDE_BYTES: usize = 4 << 20;
/// Runs this short have their peak heap measured exactly. A longer one may be out by as many nodes, or a quarter.
const EXACT: usize = 1000;
/// Censuses are closer than they need be until they have marked this many nodes, which takes a few milliseconds.
const WORK_FOR_PRECISION: usize = 400_000;
/// Even a run of few steps can make too many nodes to count again after each.
const WORK_FOR_EXACTNESS: usize = 1 << 24;
/// When the collector is being tested, a heap this small is checked whole after each young collection.
const MOST_NODES_CHECKED: usize = 500;

#[derive(Default)]
pub(super) struct Collector<'a> {
    marks: Marks<'a>,
    /// What the frames below `rooted` hold, each once, with the lowest frame that holds it. Scanning a deep stack
    /// afresh each time would be quadratic.
    stack_roots: Vec<(usize, Root)>,
    rooted: usize,
    scratch: Vec<Root>,
    pub(super) of_instances: Option<&'a [ValueId]>,
    /// The sizes at which the next whole collection, and the next collection or census of any kind, are due.
    collect_at: usize,
    due_at: usize,
    outside_bytes_at: usize,
    old_outside_bytes: usize,
    most_nodes: usize,
    /// How often the next collection has been planned.
    turns: u64,
    /// The live nodes at the last census; that and the survivors since, which is at least what is live; and the most.
    live: usize,
    live_at_most: usize,
    peak_live: usize,
    census_work: usize,
    depth_at_census: usize,
    /// The step count when a primitive was last refused memory.
    refused_at: Option<u64>,
    /// The file handles that the last whole marking reached.
    handles: Vec<i64>,
}

#[inline(always)]
fn reach(marker: &mut Marker<'_, '_, '_>, root: Root) -> bool {
    match root {
        Root::Value(value) => marker.reach(value),
        Root::UserValue(value) => marker.reach_user_value(value),
    }
}

/// Marks every slot of these frames, since read-back may show a variable that the program has done with.
fn reach_shown<'a>(marker: &mut Marker<'_, '_, 'a>, stack: &Stack<'a>, frames: &[Frame<'a>]) {
    for frame in frames {
        if let Frame::Resume(activation) = frame {
            stack.slots_of(activation).iter().for_each(|&value| _ = marker.reach(value));
        }
    }
}

impl<'a, O: Observer<'a>> Machine<'_, 'a, O> {
    /// The most nodes that have been live at once, if the machine counts.
    pub fn peak_heap(&self) -> usize {
        self.collector.peak_live
    }

    /// The nodes that were live when they were last measured.
    pub fn live_heap(&self) -> usize {
        self.collector.live
    }

    /// How many nodes all the measuring so far has marked.
    pub fn census_work(&self) -> usize {
        self.collector.census_work
    }

    /// The user's top-level constants that the last measuring found to be still needed, and their thunks.
    pub fn live_constants(&self) -> Vec<(&'a Code<'a>, Value)> {
        let values = self.store.constants.keys().flatten();
        let live = values.filter(|&&value| self.collector.marks.has_reached(value, self.store.heap.epoch));
        let mut constants: Vec<_> = live.flat_map(|&value| self.store.constant_thunks(Some(value))).collect();
        constants.sort_by_key(|(code, _)| code.id);
        constants
    }

    #[inline(always)]
    pub(super) fn is_heap_due(&self) -> bool {
        self.store.heap.nodes.len() >= self.collector.due_at
    }

    /// After a primitive, which may have taken much memory or time in few nodes.
    pub(super) fn note_large_allocations(&mut self) {
        let heap = &self.store.heap;
        if heap.outside_bytes > self.collector.outside_bytes_at {
            (self.collector.collect_at, self.collector.due_at) = (0, 0);
        } else if heap.remembered.len() > heap.nodes.len() + NURSERY {
            self.collector.due_at = 0;
        }
        self.heed_interrupt();
    }

    pub(super) fn memory_in_use(&self) -> usize {
        self.store.heap.nodes.len() * (NODE_BYTES + O::BYTES_PER_NODE)
            + self.store.heap.outside_bytes
            + self.running.base as usize * size_of::<Value>()
            + self.stack.frames.len() * (size_of::<Frame>() + O::BYTES_PER_FRAME)
            + self.evaluation_bytes
            + size_of_val(&self.collector.stack_roots[..])
    }

    /// Makes whichever collection or census is due. False if memory has run out.
    pub(super) fn tidy(&mut self) -> bool {
        let memory = self.store.settings.limits.memory;
        if self.store.heap.nodes.len() >= self.collector.collect_at || self.memory_in_use() > memory {
            self.collect();
            // A heap that is nearly full would spend all its time being collected.
            return self.memory_in_use() <= memory / 16 * 15;
        }
        if self.is_heap_due() {
            let has_generations = self.has_generations();
            if has_generations {
                self.collect_young();
            }
            if !has_generations || self.store.settings.counts && self.unseen_growth() <= NURSERY.min(self.slack() / 4) {
                self.mark(false);
            }
            self.schedule();
        }
        // A chain of thunks is at its longest when forcing it makes the stack grow.
        if self.store.settings.counts && self.stack.frames.len() > 16 * self.collector.depth_at_census + EXACT / 2 {
            self.collector.depth_at_census = self.stack.frames.len();
            self.census();
        }
        true
    }

    /// A small heap is better collected whole: a dead old cell would keep the rest of its list through a young one.
    fn has_generations(&self) -> bool {
        self.collector.collect_at > 2 * NURSERY || self.store.settings.collects_always
    }

    /// A primitive was refused memory, which garbage may be taking up.
    #[cold]
    pub(super) fn retry_after_collecting(&mut self) -> Control {
        if self.collector.refused_at.replace(self.steps) == Some(self.steps) {
            return self.stop(Halt::Limit(Limit::Memory));
        }
        self.collect();
        Control::Run
    }

    /// Closes the files that the program can no longer reach, and then has the primitive that asked tried again.
    #[cold]
    pub(super) fn retry_after_closing(&mut self) -> Control {
        self.collect();
        if let Some(control) = self.attend_to_interrupt(false) {
            return control;
        }
        // If an interrupt cut the marking short, the primitive asks again.
        if self.collector.collect_at > 0 {
            self.host.handles().close_all_but(std::mem::take(&mut self.collector.handles));
        }
        Control::Run
    }

    /// Measures the live heap now. The machine must be running a closure, or have halted.
    pub fn census(&mut self) {
        self.mark(false);
        self.schedule();
    }

    pub(super) fn collect(&mut self) {
        let Some(outside_bytes) = self.mark(true) else { return };
        let (collector, store) = (&mut self.collector, &mut self.store);
        for (value, ids) in &store.constants {
            if value.is_some_and(|value| !collector.marks.has_reached(value, store.heap.epoch)) {
                for &id in ids {
                    if let Link::Constant(_, thunk) = &mut store.links[id] {
                        *thunk = None;
                    }
                }
            }
        }
        let heap = &mut store.heap;
        collector.most_nodes = collector.most_nodes.max(heap.nodes.len());
        heap.nodes.retain(|key, _| heap.marks[Value::node(key).slot()] >= heap.epoch);
        heap.young.clear();
        (heap.outside_bytes, collector.old_outside_bytes) = (outside_bytes, outside_bytes);
        let kept = heap.nodes.len();
        // A sweep visits every slot that has ever been used, so each is used again before the next. An array costs as
        // much to mark as its elements would.
        let wanted = if store.settings.collects_always {
            kept + collector.most_nodes / 8 + 16
        } else {
            (2 * kept + outside_bytes / NODE_BYTES / 4 + NURSERY).max(collector.most_nodes / 8 * 7)
        };
        let room = self.store.settings.limits.memory.saturating_sub(self.memory_in_use());
        self.collector.collect_at = wanted.min(kept + room / (NODE_BYTES + O::BYTES_PER_NODE));
        self.collector.outside_bytes_at =
            outside_bytes + (outside_bytes + kept * NODE_BYTES).max(SMALLEST_OUTSIDE_BYTES).min(room / 2);
        self.schedule();
    }

    fn collect_young(&mut self) {
        let Collector { marks, rooted, scratch, .. } = &mut self.collector;
        let unchanged = std::mem::replace(&mut self.stack.watermark, self.stack.frames.len());
        *rooted = unchanged.min(*rooted);
        let (stack, mut marker) = (&self.stack, Marker::continuing(&mut self.store, marks));
        let changed = &stack.frames[unchanged..];
        stack.roots_of_activation(&self.running, false, marker.store, scratch);
        changed.iter().for_each(|frame| stack.roots_of_frame(frame, marker.store, scratch));
        scratch.drain(..).for_each(|root| _ = reach(&mut marker, root));
        self.roots.iter().chain(&self.watched).for_each(|&root| _ = marker.reach(root));
        let constants: Vec<Option<ValueId>> = marker.store.constants.keys().copied().collect();
        constants.into_iter().for_each(|of| _ = marker.reach_constants(of));
        if marker.store.settings.is_traceable {
            reach_shown(&mut marker, stack, changed);
            reach_shown(&mut marker, stack, &[Frame::Resume(self.running)]);
        }
        marker.drain();
        let (survivors, outside_bytes) = (marker.data, marker.outside_bytes);
        if self.store.settings.limits.is_interrupted() {
            return self.collector.collect_at = 0;
        }
        self.collector.live_at_most += survivors;
        self.collector.old_outside_bytes += outside_bytes;
        let heap = &mut self.store.heap;
        heap.outside_bytes = self.collector.old_outside_bytes;
        for key in heap.young.drain(..).rev() {
            if heap.marks[Value::node(key).slot()] < heap.epoch {
                heap.nodes.remove(key);
            }
        }
        if self.store.settings.collects_always && heap.nodes.len() < MOST_NODES_CHECKED {
            assert!(heap.is_intact(), "an old node points at one that was freed");
        }
    }

    /// How far the true peak may be above the measured one.
    fn slack(&self) -> usize {
        let Collector { peak_live, census_work, .. } = self.collector;
        let promised = EXACT.max(peak_live / 3);
        match self.steps {
            steps if steps < EXACT as u64 && census_work < WORK_FOR_EXACTNESS => 0,
            steps if census_work < WORK_FOR_PRECISION => promised.min((peak_live / 32).max(steps as usize / 256)),
            _ => promised,
        }
    }

    /// How many more nodes can be made before the heap might be further above its measured peak than that.
    fn unseen_growth(&self) -> usize {
        (self.collector.peak_live + self.slack()).saturating_sub(self.collector.live_at_most)
    }

    fn schedule(&mut self) {
        let settings = self.store.settings;
        let nursery = if self.has_generations() { NURSERY } else { usize::MAX };
        let unseen = if settings.counts { self.unseen_growth() + 1 } else { usize::MAX };
        self.collector.turns += 1;
        let allowed = if settings.collects_always { stress_gap(self.collector.turns) } else { nursery.min(unseen) };
        self.collector.due_at = self.collector.collect_at.min(self.store.heap.nodes.len().saturating_add(allowed));
    }

    /// Marks what the program can still use and measures it; then, if `wholly`, all else that must be kept.
    /// Gives the memory that the marked nodes hold outside their slots, unless it was interrupted.
    fn mark(&mut self, wholly: bool) -> Option<usize> {
        let Collector { marks, stack_roots, rooted, scratch, of_instances, .. } = &mut self.collector;
        let of_instances = *of_instances.get_or_insert_with(|| self.store.program.mentioned_by_instances());
        let depth = self.stack.frames.len();
        let unchanged = std::mem::replace(&mut self.stack.watermark, depth).min(std::mem::replace(rooted, depth));
        let (stack, mut marker) = (&self.stack, Marker::afresh(&mut self.store, marks));
        stack_roots.truncate(stack_roots.partition_point(|&(frame, _)| frame < unchanged));
        stack_roots.iter().for_each(|&(_, root)| _ = reach(&mut marker, root));
        for (index, frame) in stack.frames.iter().enumerate().skip(unchanged) {
            stack.roots_of_frame(frame, marker.store, scratch);
            stack_roots.extend(scratch.drain(..).filter(|&root| reach(&mut marker, root)).map(|root| (index, root)));
        }
        if self.halt.is_none() {
            stack.roots_of_activation(&self.running, false, marker.store, scratch);
            scratch.drain(..).for_each(|root| _ = reach(&mut marker, root));
        }
        self.roots.iter().for_each(|&root| _ = marker.reach(root));
        of_instances.iter().for_each(|&value| _ = marker.reach_user_value(value));
        marker.drain();
        let (live, work) = (marker.data, marker.scanned + stack_roots.len() + marker.store.constants.len());
        // What is kept only for a trace to show holds no file open.
        let handles = marker.store.settings.is_traceable.then(|| marker.handles.clone());
        if marker.store.settings.is_traceable && self.halt.is_none() {
            // A young collection takes it that what an unchanged frame shows is marked.
            reach_shown(&mut marker, stack, &stack.frames);
            reach_shown(&mut marker, stack, &[Frame::Resume(self.running)]);
        }
        if wholly {
            marker.reach_constants(None);
            self.watched.iter().for_each(|&value| _ = marker.reach(value));
        }
        marker.drain();
        let (outside_bytes, handles) = (marker.outside_bytes, handles.unwrap_or(marker.handles));
        let collector = &mut self.collector;
        collector.handles = handles;
        if self.store.settings.limits.is_interrupted() {
            collector.collect_at = 0;
            return None;
        }
        (collector.live, collector.live_at_most) = (live, live);
        collector.peak_live = collector.peak_live.max(live);
        collector.census_work += work + self.store.liveness_work.take();
        O::measured(self);
        Some(outside_bytes)
    }
}
