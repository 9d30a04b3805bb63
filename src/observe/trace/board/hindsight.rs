//! Reads moments once the run has gone past them. For each, the heap is put back as it was, except that plumbing keeps
//! the value that it has since been found to have. Afterwards the heap is restored, so the run is not disturbed.

use std::rc::Rc;

use slotmap::SecondaryMap;

use super::super::snapshots::Position;
use super::super::visibility::Visibility;
use super::super::{Snapshot, Tracer};
use super::moment::{Moment, MomentId};
use crate::core::{Coercion, Form};
use crate::machine::{Frame, Node, NodeKey, Value};
use crate::observe::term::{Meaning, Shape, Term};
use crate::resolve::pragmas::{Leak, Pragma};
use crate::run::Strategy;

/// Hindsight reaches over this many thunks, which are all kept alive meanwhile.
const MOST_THUNKS: usize = 50_000;
/// A longer list is clearer as the expression that makes it.
const LONGEST_SETTLED_LIST: usize = 16;

/// A thunk that has been entered. The times are the first moments to see that.
#[derive(Clone)]
struct Past<'a> {
    thunk: Value,
    suspension: Node<'a>,
    entered: MomentId,
    updated: Option<MomentId>,
    /// The thunk whose update frame it shared.
    shares_with: Option<Value>,
    /// It is skipped, or only a lazy pattern looks at it, so no line would show its steps in place.
    is_out_of_sight: bool,
}

#[derive(Clone)]
pub(super) struct Read<'a> {
    pub term: Term<'a>,
    pub snapshot: Option<Rc<Snapshot<'a>>>,
}

#[derive(Default)]
pub(super) struct History<'a> {
    pub read: Vec<Read<'a>>,
    unread: Vec<Moment<'a>>,
    thunks: SecondaryMap<NodeKey, Past<'a>>,
    /// For the function within each action that the user's code has made, a node that reads as that code, unwrapped.
    pub actions: SecondaryMap<NodeKey, Value>,
}

impl<'a> History<'a> {
    fn now(&self) -> MomentId {
        self.read.len() + self.unread.len()
    }

    pub fn is_full(&self) -> bool {
        self.thunks.len() >= MOST_THUNKS
    }

    fn past(&self, thunk: Value) -> Option<&Past<'a>> {
        self.thunks.get(thunk.as_node()?)
    }

    fn updated(&self, past: &Past<'a>) -> Option<MomentId> {
        past.shares_with.map_or(past.updated, |other| self.past(other)?.updated)
    }

    /// Whether it was evaluated without a line.
    fn is_silent(&self, past: &Past<'a>) -> bool {
        self.updated(past) == Some(past.entered)
    }
}

/// The list monad appends what its later choices give. Around the work in hand, none is written as nothing.
fn drop_spent_alternatives(term: &mut Term<'_>) {
    term.for_each_child_mut(drop_spent_alternatives);
    let Shape::Apply { function, arguments, .. } = &mut term.shape else { return };
    let appends = matches!(function.meaning(), Some(Meaning::Global(Some(global)))
        if global.function.pragmas.contains(&Pragma::Leak(Leak::Appends)));
    if let [left, right] = &mut arguments[..]
        && appends
        && right.is_empty_list()
        && left.all().any(|part| part.marks.is_changed || part.marks.is_next)
    {
        *term = left.take();
    }
}

impl<'a> Tracer<'_, 'a> {
    fn is_by_name(&self) -> bool {
        self.machine.store.settings.strategy == Strategy::Name
    }

    pub(super) fn add_moment(&mut self, moment: Moment<'a>) -> MomentId {
        // By name no value is kept, so there is nothing to wait for.
        if self.is_by_name() {
            let read = self.read_moment(moment);
            self.board.history.read.push(read);
        } else {
            self.board.history.unread.push(moment);
        }
        self.board.history.now() - 1
    }

    pub(super) fn note_entered(&mut self, thunk: Value, suspension: Node<'a>) {
        let (Some(key), false) = (thunk.as_node(), self.is_by_name()) else { return };
        self.hold(thunk);
        suspension.children().iter().for_each(|&captured| self.hold(captured));
        let shares_with = match self.machine.store.heap.get(thunk) {
            Some(&Node::Indirect(other, _)) => Some(other),
            _ => None,
        };
        let mut below = self.machine.stack.frames.iter().rev().skip(1).filter(|it| !matches!(it, Frame::Coerce(_)));
        let is_out_of_sight = self.folds.visibility() == Visibility::Skipped
            || (shares_with.is_none() && matches!(below.next(), Some(Frame::Select(_))));
        let entered = self.board.history.now();
        let past = Past { thunk, suspension, entered, updated: None, shares_with, is_out_of_sight };
        self.board.history.thunks.insert(key, past);
    }

    pub(super) fn note_updated(&mut self, thunk: Value) {
        let now = self.board.history.now();
        let Some(past) = thunk.as_node().and_then(|key| self.board.history.thunks.get_mut(key)) else { return };
        past.updated = Some(now);
        let heap = &self.machine.store.heap;
        if let Some(&Node::Indirect(value, Some(code))) = heap.get(thunk)
            && let Some(&Node::Coerced(coercion, _)) = heap.get(value)
            && let Some(function) = heap.bare(value).as_node()
            && self.is_action(value)
            && self.is_on_board(code.closure.owner)
            && !self.board.history.actions.contains_key(function)
        {
            let unwrapped =
                self.machine.store.heap.allocate(Node::Coerced(Coercion { wraps: false, ..coercion }, thunk));
            self.hold(unwrapped);
            self.board.history.actions.insert(function, unwrapped);
        }
    }

    /// Whether a value is a function in a newtype, which says less than the code that gave it.
    pub(super) fn is_action(&self, value: Value) -> bool {
        let heap = &self.machine.store.heap;
        matches!(heap.get(heap.follow(value)), Some(Node::Coerced(..)))
            && matches!(heap.get(heap.bare(value)), Some(Node::Function(..) | Node::Partial(..)))
    }

    /// Whether a list is short, and its whole spine was evaluated without a line.
    fn is_settled_list(&self, mut list: Value) -> bool {
        let (store, history) = (&self.machine.store, &self.board.history);
        for _ in 0..=LONGEST_SETTLED_LIST {
            let is_silent = history.past(list).is_none_or(|past| history.is_silent(past));
            let Some(cell) = store.evaluated(list).filter(|_| is_silent) else { return false };
            match store.heap.get(cell) {
                Some(Node::Constructor(_, fields)) => list = fields.padded()[1],
                _ => return true,
            }
        }
        false
    }

    /// Whether a thunk is shown by its value even before it was entered. Of the user's own thunks only structures are,
    /// so that suspended arithmetic stays in sight.
    fn is_settled(&self, past: &Past<'a>) -> bool {
        let (store, history) = (&self.machine.store, &self.board.history);
        let (Some(value), Node::Thunk { code, .. }) = (store.evaluated(past.thunk), &past.suspension) else {
            return false;
        };
        match (store.constructor_of(value), store.heap.get(value)) {
            _ if past.is_out_of_sight => true,
            _ if !history.is_silent(past) => false,
            (_, Some(Node::Function(..) | Node::Partial(..))) => false,
            (Some(list), _) if matches!(list.form, Form::Cons | Form::Nil) => self.is_settled_list(past.thunk),
            (Some(constructor), _) if constructor.arity > 0 => true,
            _ => !self.is_on_board(code.closure.owner),
        }
    }

    /// What a thunk's node is to hold from each moment on, starting with the first.
    fn states(&self, past: &Past<'a>) -> Vec<(MomentId, Node<'a>)> {
        let heap = &self.machine.store.heap;
        let (Node::Thunk { code, .. }, Some(last)) = (&past.suspension, heap.get(past.thunk)) else {
            return Vec::new();
        };
        let is_action = self.is_action(past.thunk);
        let value = Node::Indirect(heap.follow(past.thunk), Some(code));
        let before = if !is_action && self.is_settled(past) { value.clone() } else { past.suspension.clone() };
        let during = if past.shares_with.is_some() { last.clone() } else { past.suspension.clone() };
        let after = if is_action { past.suspension.clone() } else { value };
        let updated = self.board.history.updated(past).map(|updated| (updated, after));
        [(0, before), (past.entered, during)].into_iter().chain(updated).collect()
    }

    /// Reads every moment that is waiting, and lets go of what was kept for them.
    pub(super) fn read_moments(&mut self) {
        let moments = std::mem::take(&mut self.board.history.unread);
        let pasts = || self.board.history.thunks.values().filter(|_| !moments.is_empty());
        let present: Vec<(Value, Node)> =
            pasts().filter_map(|past| Some((past.thunk, self.machine.store.heap.get(past.thunk)?.clone()))).collect();
        let mut changes: Vec<(MomentId, Value, Node)> = pasts()
            .flat_map(|past| self.states(past).into_iter().map(|(from, node)| (from, past.thunk, node)))
            .collect();
        changes.sort_by_key(|&(from, ..)| from);
        let mut changes = changes.into_iter().peekable();
        for moment in moments {
            while let Some((_, thunk, node)) = changes.next_if(|&(from, ..)| from <= self.board.history.read.len()) {
                *self.machine.store.heap.node_mut(thunk) = node;
            }
            let read = self.read_moment(moment);
            self.board.history.read.push(read);
        }
        present.into_iter().for_each(|(thunk, node)| *self.machine.store.heap.node_mut(thunk) = node);
        (self.board.history.thunks, self.board.history.actions) = Default::default();
        self.board.reruns.clear();
        self.held.clear();
        self.release_watched();
    }

    fn read_moment(&mut self, mut moment: Moment<'a>) -> Read<'a> {
        let mut reader = self.reader();
        let mut read =
            reader.levels(&moment.stack, &moment.regions, moment.result_context(), moment.focus, moment.marks);
        let is_cut = moment.is_cut && read.lowest_frame == 0;
        // Hindsight may leave the focus no place in the calculation's term, which is still the one to show. Only a side
        // calculation within the running closure has no frame of its own, and is the innermost level.
        if moment.first == 0 || !moment.stack.frames.is_empty() {
            read.levels.truncate(1);
        }
        let mut term = read.levels.pop().map_or_else(Term::elided, |level| reader.finish(&level.term));
        if is_cut {
            term = term.within_elided();
        }
        drop_spent_alternatives(&mut term);
        // A mutable cell is not put back as it was.
        term.visit_mut(&mut |part| {
            if let Shape::Opaque(contents) = &mut part.shape {
                *contents = vec![Term::elided()];
            }
        });
        let (mut stack, mut regions) = (std::mem::take(&mut moment.stack), std::mem::take(&mut moment.regions));
        let mut swap = |this: &mut Self| {
            std::mem::swap(&mut this.machine.stack, &mut stack);
            std::mem::swap(&mut this.folds.regions, &mut regions);
        };
        swap(self);
        let snapshot = self.snapshot_beside(&term, Position::Redex(moment.focus), moment.result_context());
        swap(self);
        Read { term, snapshot }
    }
}
