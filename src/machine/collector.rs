//! When to collect, what the roots are, and the limits that are checked at the same moments.
//!
//! The collector marks and sweeps. A census marks only, to measure the live heap.

use std::sync::atomic::Ordering;

use super::heap::NODE_BYTES;
use super::marker::{Marker, Marks};
use super::stack::{Activation, Frame, Stack};
use super::store::Link;
use super::value::Value;
use super::{Control, Halt, Limit, Machine, Observer};
use crate::resolve::definitions::ValueId;

/// Small enough for the slots in use to stay in the processor's cache.
const SMALLEST_HEAP: usize = 8 * 1024;
const SMALLEST_OUTSIDE_BYTES: usize = 4 << 20;
const ACTIVATIONS_BETWEEN_POLLS: u32 = 4096;
/// Runs this short have their peak heap measured exactly. A longer one may be out by as many nodes, or a quarter.
const EXACT: usize = 1000;

#[derive(Clone, Copy)]
enum Root {
    Value(Value),
    UserValue(ValueId),
}

#[derive(Default)]
pub(super) struct Collector<'a> {
    marks: Marks<'a>,
    /// What the frames below the watermark hold, each once, with the lowest frame that holds it. Scanning a deep stack
    /// afresh each time would be quadratic.
    stack_roots: Vec<(usize, Root)>,
    of_instances: Option<&'a [ValueId]>,
    /// The sizes at which the next collection, and the next collection or census, are due.
    collect_at: usize,
    due_at: usize,
    outside_bytes_at: usize,
    most_nodes: usize,
    live: usize,
    peak_live: usize,
    /// The step count when a primitive was last refused memory.
    refused_at: Option<u64>,
}

/// Visits what the code of an activation can still use, from the instruction at `address` on.
fn for_each_live<'a>(
    marker: &mut Marker<'_, '_, 'a>,
    stack: &Stack<'a>,
    activation: &Activation<'a>,
    awaited: Option<u32>,
    mut visit: impl FnMut(&mut Marker<'_, '_, 'a>, Root),
) {
    let (code, slots) = (activation.code, stack.slots_of(activation));
    let address = activation.address as usize + usize::from(awaited.is_some());
    let live = code.live_at(address, marker.store);
    live.user_values.iter().for_each(|&value| visit(marker, Root::UserValue(value)));
    if address == 0 {
        // What was passed is live for this instant, even if it is never used.
        slots[..code.arity + code.captured.len()].iter().for_each(|&value| visit(marker, Root::Value(value)));
    }
    for &slot in live.slots.iter().filter(|&&slot| Some(slot) != awaited) {
        visit(marker, Root::Value(slots[slot as usize]));
    }
}

fn reach(marker: &mut Marker<'_, '_, '_>, root: Root) -> bool {
    match root {
        Root::Value(value) => marker.reach(value),
        Root::UserValue(value) => marker.reach_user_value(value),
    }
}

impl<'a, O: Observer<'a>> Machine<'_, 'a, O> {
    /// The most nodes that have been live at once, if the machine counts.
    pub fn peak_heap(&self) -> usize {
        self.collector.peak_live
    }

    #[inline(always)]
    pub(super) fn is_heap_due(&self) -> bool {
        self.store.heap.nodes.len() >= self.collector.due_at
    }

    pub(super) fn note_large_allocations(&mut self) {
        if self.store.heap.outside_bytes > self.collector.outside_bytes_at {
            (self.collector.collect_at, self.collector.due_at) = (0, 0);
        }
    }

    fn memory_in_use(&self) -> usize {
        self.store.heap.nodes.len() * NODE_BYTES + self.store.heap.outside_bytes + self.stack_bytes()
    }

    fn stack_bytes(&self) -> usize {
        self.running.base as usize * size_of::<Value>()
            + size_of_val(&self.stack.frames[..])
            + size_of_val(&self.collector.stack_roots[..])
    }

    /// Runs between two instructions, where every root is known.
    #[cold]
    pub(super) fn poll(&mut self) -> Control {
        let limits = self.store.settings.limits;
        if self.fuel == 0 {
            self.fuel = ACTIVATIONS_BETWEEN_POLLS;
            let idle = if self.idle.0 == self.steps { self.idle.1 + u64::from(self.fuel) } else { 0 };
            self.idle = (self.steps, idle);
        }
        let must_collect =
            self.store.heap.nodes.len() >= self.collector.collect_at || self.memory_in_use() > limits.memory;
        if must_collect {
            self.collect();
        } else if self.is_heap_due() {
            self.census();
        }
        // A heap that is nearly full would spend all its time being collected.
        let limit = if must_collect && self.memory_in_use() > limits.memory / 16 * 15 {
            Limit::Memory
        } else if self.stack.peak > limits.stack || self.running.base > u32::MAX / 2 {
            if self.stack.peak > limits.stack { Limit::Stack } else { Limit::Memory }
        } else if self.idle.1 > limits.steps.max(2 * u64::from(ACTIVATIONS_BETWEEN_POLLS)) {
            Limit::Bookkeeping
        } else if limits.interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Limit::Interrupt
        } else {
            return Control::Run;
        };
        self.stop(Halt::Limit(limit))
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

    /// Measures the live heap now.
    pub fn census(&mut self) {
        self.mark(false);
        self.schedule();
    }

    fn collect(&mut self) {
        let outside_bytes = self.mark(true);
        let (collector, store) = (&mut self.collector, &mut self.store);
        for (value, ids) in &store.constants {
            if value.is_some_and(|value| !collector.marks.has_reached(value)) {
                for &id in ids {
                    if let Link::Constant(_, thunk) = &mut store.links[id] {
                        *thunk = None;
                    }
                }
            }
        }
        let (heap, epoch) = (&mut store.heap, collector.marks.epoch);
        collector.most_nodes = collector.most_nodes.max(heap.nodes.len());
        heap.nodes.retain(|key, _| heap.marks[Value::node(key).top_half() as usize] >= epoch);
        heap.outside_bytes = outside_bytes;
        let kept = heap.nodes.len();
        // A sweep visits every slot that has ever been used, so each is used again before the next. An array costs as
        // much to mark as its elements would.
        let wanted = (2 * kept + outside_bytes / NODE_BYTES / 4).max(collector.most_nodes).max(SMALLEST_HEAP);
        let room = self.store.settings.limits.memory.saturating_sub(self.memory_in_use());
        self.collector.collect_at =
            if self.store.settings.collects_always { 0 } else { wanted.min(kept + room / NODE_BYTES) };
        self.collector.outside_bytes_at =
            outside_bytes + (outside_bytes + kept * NODE_BYTES).max(SMALLEST_OUTSIDE_BYTES).min(room / 2);
        self.schedule();
    }

    /// Sets the next census for when enough has been allocated to pass the peak by more than the contract allows.
    fn schedule(&mut self) {
        let collector = &mut self.collector;
        collector.due_at = collector.collect_at;
        if self.store.settings.counts {
            let slack = if self.steps < EXACT as u64 { 0 } else { EXACT.max(collector.peak_live / 3) };
            let unseen = collector.peak_live - collector.live + slack;
            collector.due_at = collector.due_at.min(self.store.heap.nodes.len() + unseen + 1);
        }
    }

    /// Marks what the program can still use and measures it; then, if `wholly`, all else that must be kept.
    /// Gives the memory that the marked nodes hold outside their slots.
    fn mark(&mut self, wholly: bool) -> usize {
        let Collector { marks, stack_roots, of_instances, .. } = &mut self.collector;
        let of_instances = *of_instances.get_or_insert_with(|| self.store.program.mentioned_by_instances());
        let (stack, mut marker) = (&mut self.stack, Marker::new(&mut self.store, marks));
        let unchanged = std::mem::replace(&mut stack.watermark, stack.frames.len());
        stack_roots.truncate(stack_roots.partition_point(|&(frame, _)| frame < unchanged));
        stack_roots.iter().for_each(|&(_, root)| _ = reach(&mut marker, root));
        for (index, frame) in stack.frames.iter().enumerate().skip(unchanged) {
            let mut visit =
                |marker: &mut Marker, root| stack_roots.extend(reach(marker, root).then_some((index, root)));
            match *frame {
                Frame::Resume(waiting) => {
                    let awaited = waiting.code.instructions[waiting.address as usize].into;
                    for_each_live(&mut marker, stack, &waiting, Some(awaited), visit);
                }
                Frame::Update(value) | Frame::Select(value) | Frame::Catch { handler: value, .. } => {
                    visit(&mut marker, Root::Value(value));
                }
                Frame::Apply { base, count } => {
                    let arguments = &stack.slots[base as usize..][..count as usize];
                    arguments.iter().for_each(|&argument| visit(&mut marker, Root::Value(argument)));
                }
                Frame::Perform | Frame::Coerce(_) => {}
            }
        }
        if self.halt.is_none() {
            for_each_live(&mut marker, stack, &self.running, None, |marker, root| _ = reach(marker, root));
        }
        self.roots.iter().for_each(|&root| _ = marker.reach(root));
        of_instances.iter().for_each(|&value| _ = marker.reach_user_value(value));
        marker.drain();
        let live = marker.data;
        if wholly {
            marker.reach_constants(None);
            self.watched.iter().for_each(|&value| _ = marker.reach(value));
            if marker.store.settings.is_traceable {
                let waiting =
                    stack.frames.iter().filter_map(|frame| if let Frame::Resume(it) = frame { Some(it) } else { None });
                for activation in waiting.chain([&self.running]) {
                    stack.slots_of(activation).iter().for_each(|&value| _ = marker.reach(value));
                }
            }
            marker.drain();
        }
        let outside_bytes = marker.outside_bytes;
        self.collector.live = live;
        self.collector.peak_live = self.collector.peak_live.max(live);
        outside_bytes
    }
}
