//! What a frame holds, and the helpers that push and pop the frames for which no code is written.
//!
//! Code to save each live register at each call would grow with the square of a procedure that has many of both. Such
//! frames, and the seldom used ones that wait for the collector, are filled from the live set as the program runs.

use super::blocks::{BlockId, Class, Operand, Procedure, STACK};
use super::code::Body;
use super::layout::{EntryPoint, Header, MANY_RAWS, MOST_POINTERS, WORD, Word, kind, small};
use super::memory::{load, store};
use super::runtime::Runtime;

impl Procedure {
    /// The words of the frame that resumes at a block, from its header down.
    pub fn frame(&self, resume: BlockId, entry: EntryPoint) -> Vec<Operand> {
        let (mut pointers, mut raws) = (Vec::from_iter(self.thunk.map(Operand::from)), Vec::new());
        self.blocks[resume].live.for_each(|register| match self.classes[register.0 as usize] {
            _ if Some(register) == self.thunk => {}
            Class::Pointer => pointers.push(register.into()),
            Class::Raw | Class::Float => raws.push(register.into()),
        });
        if pointers.len() >= MOST_POINTERS {
            pointers.insert(1, Operand::Immediate(small(pointers.len() as i64 + 1) as i64));
        }
        if raws.len() >= MANY_RAWS {
            raws.insert(0, Operand::Immediate(raws.len() as i64 + 1));
        }
        let kind = if self.thunk.is_some() { kind::UPDATING_FRAME } else { kind::FRAME };
        let header = Header::new(kind, pointers.len().min(MOST_POINTERS), raws.len().min(MANY_RAWS), entry.0);
        [&[header.into()], &pointers[..], &raws].concat()
    }
}

impl Runtime<'_, '_> {
    fn frame_of(&self, entry: EntryPoint) -> Vec<Operand> {
        let Body::Generated { procedure, block, .. } = self.code.info[entry.index()].body else {
            unreachable!("a frame resumes code that has been written")
        };
        self.code.procedures[procedure].frame(block, entry)
    }

    /// # Safety
    /// The registers that are live at the entry point hold their values.
    pub(super) unsafe fn push_frame(&mut self, entry: EntryPoint) {
        let words = self.frame_of(entry);
        let top = self.top().0 + words.len() as u64 * WORD;
        for (index, word) in (0..).zip(words) {
            let word = match word {
                Operand::Register(register) => self.heap.register(register),
                Operand::Immediate(word) => word as Word,
            };
            store(top - index * WORD, word);
        }
        self.heap.set_register(STACK, top);
    }

    /// # Safety
    /// The top frame is one that [`Runtime::push_frame`] pushed.
    pub(super) unsafe fn pop_frame(&mut self) {
        let top = self.top();
        for (index, word) in (0..).zip(self.frame_of(top.header().entry())) {
            if let Operand::Register(register) = word {
                self.heap.set_register(register, load(top.0 - index * WORD));
            }
        }
        self.heap.set_register(STACK, top.below().0);
    }
}
