//! Breaks the live heap down: what its nodes are, which thunks form chains, and what holds the rest.
//!
//! Frames and thunks are holders. They are visited youngest first, and each is charged only with what no younger one
//! needs. So a list that one pass is walking while another waits is charged to the one that waits.

use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::recorder::{Birth, Origin, Recorder, is_users};
use super::retainers::{self, Retention};
use super::{Content, FEWEST_LINKS, Part, constructor_content};
use crate::machine::{Code, Heap, Machine, Node, NodeKey, Value, is_data};

/// A thunk that waits for fewer thunks than this, one within the next, is in no chain.
const SHORTEST_CHAIN: u32 = 16;
/// A holder of fewer nodes than this is not noted.
const SMALLEST_REGION: usize = 16;
/// Every new peak is surveyed while all surveys have seen fewer nodes than this, and one for every few steps.
const FREE_WORK: usize = 200_000;
const STEPS_A_NODE: u64 = 8;
/// What a survey takes for a link of a chain: its length, and its place on the trail.
pub(super) const BYTES_PER_NODE: usize = size_of::<u32>() + size_of::<(Value, usize)>();

/// The worst that any survey has seen of each suspect.
#[derive(Default)]
pub(super) struct Evidence<'a> {
    /// The thunks in chains, by the id of their code.
    pub chains: FxHashMap<(usize, Origin), usize>,
    pub retentions: FxHashMap<HolderKey, Retention<'a>>,
}

#[derive(Clone, Copy)]
pub(super) enum Holder<'a> {
    /// By its index in the stack.
    Frame(usize),
    Thunk(&'a Code<'a>),
    Constant(&'a Code<'a>),
}

/// The id of a holder's code, and its origin.
pub(super) type HolderKey = (Option<usize>, Origin);

/// What the holders with one key are charged with.
#[derive(Clone, Copy)]
pub(super) struct Region<'a> {
    pub nodes: usize,
    /// The cells that were added to a lazy structure while its holder waited.
    pub grown: usize,
    pub holders: usize,
    /// The holder with the most nodes, what it points to, and how many those are.
    pub largest: (Holder<'a>, Value, usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Constructor(usize),
    Thunk(usize),
    Selector,
    Function,
    Number,
    Array,
}

/// A node to visit, the birth of the node that led to it, and that one's constructor.
type Visit = (Value, Birth, Option<usize>);

struct Survey<'s, 'a> {
    heap: &'s Heap<'a>,
    recorder: &'s Recorder<'a>,
    seen: FixedBitSet,
    pending: Vec<Visit>,
    thunks: BinaryHeap<(u64, NodeKey)>,
    /// By slot, the length of the longest chain from each thunk; 0 until it is known.
    lengths: Vec<u32>,
    linked: FixedBitSet,
    trail: Vec<(Value, usize)>,
    /// With one of the nodes.
    kinds: FxHashMap<(Kind, Origin), (usize, Value)>,
    chains: FxHashMap<(usize, Origin), usize>,
    regions: FxHashMap<HolderKey, Region<'a>>,
}

/// Surveys the heap if it is at a new peak, and that is either cheap or well above the last.
pub(super) fn consider<'a>(machine: &mut Machine<'_, 'a, Recorder<'a>>) {
    let (live, recorder) = (machine.live_heap(), &machine.observer);
    let is_cheap = recorder.survey_work + live < FREE_WORK + (machine.steps / STEPS_A_NODE) as usize;
    if !machine.store.settings.counts || live <= recorder.surveyed + if is_cheap { 0 } else { recorder.surveyed / 4 } {
        return;
    }
    let Survey { kinds, chains, regions, .. } = Survey::of(machine);
    if machine.store.settings.limits.is_interrupted() {
        return;
    }
    let part = |(&(kind, origin), &(size, node)): (&(Kind, Origin), &(usize, Value))| Part {
        what: content(kind, node, machine),
        site: recorder.site(origin, &machine.store.codes),
        size,
    };
    let parts = kinds.iter().map(part).collect();
    let retentions: Vec<_> =
        regions.iter().filter_map(|(&key, region)| Some((key, retainers::judge(machine, key.1, region)?))).collect();
    let recorder = &mut machine.observer;
    (recorder.largest_heap, recorder.surveyed) = (parts, live);
    recorder.survey_work += live;
    for ((code, origin), links) in chains.into_iter().filter(|&(_, links)| links >= FEWEST_LINKS / 4) {
        // The first few thunks of each chain are not among its links.
        let thunks = kinds.get(&(Kind::Thunk(code), origin)).map_or(links, |&(all, _)| all.min(2 * links));
        let worst = recorder.evidence.chains.entry((code, origin)).or_default();
        *worst = thunks.max(*worst);
    }
    for (key, retention) in retentions {
        if recorder.evidence.retentions.get(&key).is_none_or(|earlier| earlier.nodes < retention.nodes) {
            recorder.evidence.retentions.insert(key, retention);
        }
    }
}

fn content<'a>(kind: Kind, node: Value, machine: &Machine<'_, 'a, Recorder<'a>>) -> Content {
    match kind {
        Kind::Constructor(_) => (machine.store.constructor_of(node))
            .map_or(Content::PartOf(None), |it| constructor_content(it, machine.store.program.definitions())),
        Kind::Thunk(id) if is_users(machine.store.codes[id]) => Content::Thunk(String::new()),
        Kind::Thunk(id) => Content::LibraryThunk(machine.store.codes[id].closure.owner.public_name.map(String::from)),
        Kind::Selector => Content::Selector,
        Kind::Function => Content::Function,
        Kind::Number => Content::Number,
        Kind::Array => Content::Array,
    }
}

/// The user's closures are their own origins.
pub(super) fn origin_of(code: &Code<'_>, maker: Origin) -> Origin {
    if is_users(code) { Origin::of_code(code) } else { maker }
}

impl<'s, 'a> Survey<'s, 'a> {
    fn of(machine: &'s Machine<'_, 'a, Recorder<'a>>) -> Self {
        let (heap, recorder) = (&machine.store.heap, &machine.observer);
        let (pending, thunks, trail, kinds, chains, regions) = Default::default();
        let (seen, lengths) = (FixedBitSet::with_capacity(heap.slots()), vec![0; heap.slots()]);
        let linked = seen.clone();
        let mut survey =
            Survey { heap, recorder, seen, pending, thunks, lengths, linked, trail, kinds, chains, regions };
        let limits = machine.store.settings.limits;
        let visit_thunks_since = |survey: &mut Self, time: u64| {
            while let Some(&(born, thunk)) = survey.thunks.peek().filter(|it| it.0 >= time && !limits.is_interrupted())
            {
                survey.thunks.pop();
                survey.visit_thunk(Value::node(thunk), born);
            }
        };
        machine.for_each_held(|depth, value| {
            let frame = recorder.frames.get(depth).filter(|_| depth < machine.stack.frames.len());
            match frame.filter(|frame| frame.address().is_some()) {
                Some(frame) => {
                    visit_thunks_since(&mut survey, frame.time + 1);
                    let key = (frame.code.map(|code| code.id), frame.origin);
                    survey.charge(Some((key, Holder::Frame(depth))), frame.time, value);
                }
                None => survey.charge(None, 0, value),
            }
        });
        visit_thunks_since(&mut survey, 0);
        // The result is wanted whole, so it is no leak.
        machine.roots.iter().for_each(|&result| survey.charge(None, 0, result));
        visit_thunks_since(&mut survey, 0);
        for (code, thunk) in machine.live_constants() {
            survey.charge(Some(((Some(code.id), Origin::of_code(code)), Holder::Constant(code))), 0, thunk);
        }
        visit_thunks_since(&mut survey, 0);
        survey
    }

    fn visit_thunk(&mut self, thunk: Value, born: u64) {
        let Some(node @ &Node::Thunk { code, .. }) = self.heap.get(thunk) else { return };
        let key = (Some(code.id), origin_of(code, self.recorder.birth(thunk).unwrap_or_default().origin));
        self.measure_chains(thunk);
        node.children().iter().for_each(|&child| self.charge(Some((key, Holder::Thunk(code))), born, child));
    }

    /// Visits what `root` leads to, as far as the next thunks, on the account of a holder that has waited `since` then.
    #[inline]
    fn charge(&mut self, holder: Option<(HolderKey, Holder<'a>)>, since: u64, root: Value) {
        if root.as_node().is_none() {
            return;
        }
        let (mut nodes, mut grown) = (0, 0);
        self.pending.push((root, Birth { origin: holder.map(|it| it.0.1).unwrap_or_default(), time: since }, None));
        while let Some((field, parent, parent_constructor)) = self.pending.pop() {
            let value = self.heap.follow(field);
            let (Some(key), Some(node)) = (value.as_node(), self.heap.get(value)) else { continue };
            if self.heap.is_literal(value) || self.seen.put(value.slot()) {
                continue;
            }
            // What a primitive builds in one go, such as a piece of input, has the birth of its first node.
            let recorded = self.recorder.birth(value);
            let birth = recorded.unwrap_or(parent);
            let (kind, origin) = match *node {
                Node::Constructor(constructor, _) => (Kind::Constructor(constructor.id), birth.origin),
                Node::Thunk { code, .. } | Node::Evaluating(code) => {
                    (Kind::Thunk(code.id), origin_of(code, birth.origin))
                }
                Node::Selector(..) => (Kind::Selector, birth.origin),
                Node::Function(code, _) => (Kind::Function, origin_of(code, birth.origin)),
                Node::Partial(..) | Node::Failed(_) => (Kind::Function, birth.origin),
                Node::Array(_) | Node::Bytes(_) => (Kind::Array, birth.origin),
                _ => (Kind::Number, birth.origin),
            };
            if is_data(node) {
                self.kinds.entry((kind, origin)).or_insert((0, value)).0 += 1;
                nodes += 1;
            }
            if let Node::Thunk { .. } = node {
                self.thunks.push((recorded.map_or(0, |birth| birth.time), key));
                continue;
            }
            let constructor = if let Kind::Constructor(id) = kind { Some(id) } else { None };
            let was_lazy = field != value || recorded.is_none();
            grown += usize::from(
                constructor.is_some() && constructor == parent_constructor && was_lazy && birth.time > since,
            );
            let function = if let Node::Partial(function, _) = node { Some(function) } else { None };
            let children = node.children().iter().rev().chain(function).filter(|child| child.as_node().is_some());
            self.pending.extend(children.map(|&child| (child, birth, constructor)));
        }
        if let Some((key, holder)) = holder.filter(|_| nodes >= SMALLEST_REGION) {
            let largest = (holder, root, nodes);
            let region = self.regions.entry(key).or_insert(Region { nodes: 0, grown: 0, holders: 0, largest });
            (region.nodes, region.grown, region.holders) =
                (region.nodes + nodes, region.grown + grown, region.holders + 1);
            if nodes > region.largest.2 {
                region.largest = largest;
            }
        }
    }

    /// Finds the length of the chain from this thunk, and from each further on in it. A chain may pass through tuples
    /// and records, as that of `r { count = count r + 1 }` does.
    fn measure_chains(&mut self, start: Value) {
        let heap = self.heap;
        let is_on_the_way = |value: &Value| match heap.get(*value) {
            Some(node @ Node::Constructor(constructor, _)) => constructor.family_size == 1 && is_data(node),
            Some(node @ (Node::Thunk { .. } | Node::Selector(..))) => is_data(node),
            _ => false,
        };
        if self.lengths[start.slot()] == 0 {
            self.lengths[start.slot()] = 1;
            self.trail.push((start, 0));
        }
        while let Some((value, index)) = self.trail.pop() {
            let Some(node) = heap.get(value) else { continue };
            let links = || node.children().iter().map(|&child| heap.follow(child)).filter(is_on_the_way);
            if let Some((offset, next)) = links().enumerate().skip(index).find(|(_, it)| self.lengths[it.slot()] == 0) {
                self.lengths[next.slot()] = 1;
                self.trail.extend([(value, offset + 1), (next, 0)]);
                continue;
            }
            let longest = links().map(|link| self.lengths[link.slot()]).max().unwrap_or(0);
            self.lengths[value.slot()] = (longest + u32::from(!node.is_value())).max(1);
            // A thunk that only hangs from a chain, and that nothing waits for, is no link of it.
            for link in links().filter(|link| self.lengths[link.slot()] >= SHORTEST_CHAIN) {
                if let Some(&Node::Thunk { code, .. }) = heap.get(link)
                    && !self.linked.put(link.slot())
                {
                    let origin = origin_of(code, self.recorder.birth(link).unwrap_or_default().origin);
                    *self.chains.entry((code.id, origin)).or_default() += 1;
                }
            }
        }
    }
}
