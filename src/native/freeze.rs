//! Moves interrupted frames into the thunks that they were evaluating, and back when those are needed again.
//!
//! A *segment* is the frames from a thunk's updating frame up to the next thunk's. The thunk then points at an array:
//! the next thunk, a block of bytes with the segment's words, each pointer in the segment, and one object for each
//! piece of code in it, by which the collector learns which constants it needs. GHC's `AP_STACK` does the same job.

use rustc_hash::FxHashSet;

use super::blocks::STACK;
use super::code::Routine;
use super::engine::FIRST_NULLARY;
use super::layout::{Header, WORD, Word, kind};
use super::memory::{field, header, load, slot, store};
use super::runtime::Runtime;
use super::stack::{Frame, Stack};
use crate::primitives::Engine;
use crate::run::Limit;

const FROZEN: Header = Header::new(kind::THUNK, 1, 0, Routine::Thaw.entry().0);

/// The bytes start with the thunk's header as a black hole, and with whether the segment waits for another thunk.
const PREAMBLE: u64 = 2;

unsafe fn pointer_slots(top: Frame, floor: Frame) -> impl Iterator<Item = u64> {
    Stack::frames(top, floor).flat_map(|frame| (0..frame.pointers()).map(move |index| frame.slot(index)))
}

/// The thunk whose segment starts at this frame. A thunk that is about to make a tail call has a second updating
/// frame, and may have become an alias.
unsafe fn thunk_based_at(frame: Frame) -> Option<Word> {
    let updated = |frame: Frame| (frame.header().kind() == kind::UPDATING_FRAME).then(|| load::<Word>(frame.slot(0)));
    updated(frame).filter(|&thunk| header(thunk).kind() == kind::BLACK_HOLE && updated(frame.below()) != Some(thunk))
}

impl Runtime<'_, '_> {
    /// The top frame must wait for no value, and the watermark must be lifted. The frames must then be dropped.
    pub(super) unsafe fn freeze_above(&mut self, floor: Frame) {
        let (mut top, mut awaited) = (self.top(), None);
        for frame in Stack::frames(self.top(), floor) {
            if let Some(thunk) = thunk_based_at(frame) {
                self.freeze(thunk, top, frame.below(), awaited);
                (top, awaited) = (frame.below(), Some(thunk));
            }
        }
    }

    unsafe fn freeze(&mut self, thunk: Word, top: Frame, floor: Frame, awaited: Option<Word>) {
        let length = (top.0 - floor.0) / WORD;
        let words = self.heap.new_bytes(((PREAMBLE + length) * WORD) as usize);
        let segment = (1..=length).map(|index| load::<Word>(floor.0 + index * WORD));
        let content = [header(thunk).0, awaited.is_some().into()].into_iter().chain(segment);
        (1..).zip(content).for_each(|(index, word)| store(slot(words, index), word));

        let mut held = vec![awaited.unwrap_or(FIRST_NULLARY), words];
        held.extend(pointer_slots(top, floor).map(|address| load::<Word>(address)));
        let entries: FxHashSet<_> = Stack::frames(top, floor).map(|frame| frame.header().entry()).collect();
        held.extend(entries.into_iter().map(|entry| self.heap.object(Header::new(kind::THUNK, 0, 1, entry.0), &[0])));
        let array = self.heap.new_array(held.len(), FIRST_NULLARY);
        (1..).zip(held).for_each(|(index, word)| store(slot(array, index), word));

        store(thunk, FROZEN.0);
        self.heap.write(slot(thunk, 0), array);
    }

    /// Puts a frozen thunk's segment on the stack, and goes on with it.
    pub(super) unsafe fn thaw(&mut self, thunk: Word) -> Result<(), Limit> {
        let array = field(thunk, 0);
        let (awaited, words) = (field(array, 1), field(array, 2));
        let (length, floor) = (field(words, 0) / WORD - PREAMBLE, self.top());
        let top = Frame(floor.0 + length * WORD);
        if top.0 - self.stack.bottom().0 >= self.stack.capacity() {
            return Err(Limit::Memory);
        }
        (1..=length).for_each(|index| store(floor.0 + index * WORD, field(words, PREAMBLE + index)));
        (3..).zip(pointer_slots(top, floor)).for_each(|(index, address)| store(address, field(array, index)));
        store(thunk, field(words, 1));
        self.heap.set_register(STACK, top.0);
        if field(words, 2) != 0 {
            self.apply(awaited, &[]);
        } else {
            self.resume();
        }
        Ok(())
    }
}
