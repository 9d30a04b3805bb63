//! A persistent set of registers.
//!
//! Liveness keeps a set for every block, and neighbouring blocks' sets differ little. Sharing their common parts keeps
//! the analysis near linear where thousands of registers are live across thousands of blocks.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::blocks::{FIRST_FREE, Register};

/// A bit set whose words lie in a Braun tree: word 0 at the root, the odd words in the first subtree and the other
/// even ones in the second. It holds only registers from [`FIRST_FREE`] on.
#[derive(Clone, Debug, Default)]
pub struct RegisterSet(Option<Rc<Node>>);

#[derive(Clone, Debug, Default)]
struct Node {
    bits: u64,
    /// Counting the subtrees. Never zero.
    len: u32,
    subtrees: [RegisterSet; 2],
}

/// The index of a register's word, and its bit there.
fn locate(register: Register) -> (u32, u64) {
    let index = register.0 - FIRST_FREE.0;
    (index / u64::BITS, 1 << (index % u64::BITS))
}

/// Which subtree holds a word other than the first, and the word's index in it.
fn descend(word: u32) -> (usize, u32) {
    ((word as usize - 1) % 2, (word - 1) / 2)
}

impl RegisterSet {
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |node| node.len as usize)
    }

    pub fn insert(&mut self, register: Register) {
        let (word, bit) = locate(register);
        if self.word(word) & bit == 0 {
            self.flip(word, bit, 1);
        }
    }

    /// Says whether it was there.
    pub fn remove(&mut self, register: Register) -> bool {
        let (word, bit) = locate(register);
        let is_present = self.word(word) & bit != 0;
        if is_present {
            self.flip(word, bit, -1);
        }
        is_present
    }

    fn word(&self, word: u32) -> u64 {
        match &self.0 {
            None => 0,
            Some(node) if word == 0 => node.bits,
            Some(node) => node.subtrees[descend(word).0].word(descend(word).1),
        }
    }

    fn flip(&mut self, word: u32, bit: u64, change: i32) {
        let node = Rc::make_mut(self.0.get_or_insert_default());
        node.len = node.len.wrapping_add_signed(change);
        if node.len == 0 {
            self.0 = None;
        } else if word == 0 {
            node.bits ^= bit;
        } else {
            node.subtrees[descend(word).0].flip(descend(word).1, bit, change);
        }
    }

    /// Takes time only for the parts that the two do not share.
    pub fn union(&self, other: &RegisterSet) -> RegisterSet {
        let (Some(left), Some(right)) = (&self.0, &other.0) else {
            return RegisterSet(self.0.clone().or_else(|| other.0.clone()));
        };
        if Rc::ptr_eq(left, right) {
            return self.clone();
        }
        let bits = left.bits | right.bits;
        let subtrees = [0, 1].map(|side| left.subtrees[side].union(&right.subtrees[side]));
        let len = bits.count_ones() + (subtrees[0].len() + subtrees[1].len()) as u32;
        let superset = [left, right].into_iter().find(|node| node.len == len);
        RegisterSet(Some(superset.cloned().unwrap_or_else(|| Rc::new(Node { bits, len, subtrees }))))
    }

    /// In an order that depends only on the members.
    pub fn for_each(&self, mut visit: impl FnMut(Register)) {
        self.walk(0, 1, &mut |_| true, &mut visit);
    }

    /// Visits every member of any of the sets, entering a part that they share only once.
    pub fn for_each_in<'s>(sets: impl Iterator<Item = &'s RegisterSet>, mut visit: impl FnMut(Register)) {
        let mut seen = FxHashSet::default();
        sets.for_each(|set| set.walk(0, 1, &mut |node| seen.insert(Rc::as_ptr(node)), &mut visit));
    }

    /// The memory that some sets take together.
    pub fn bytes_of<'s>(sets: impl Iterator<Item = &'s RegisterSet>) -> usize {
        let mut seen = FxHashSet::default();
        sets.for_each(|set| set.walk(0, 1, &mut |node| seen.insert(Rc::as_ptr(node)), &mut |_| {}));
        seen.len() * size_of::<(Node, [usize; 2])>()
    }

    /// This subtree holds the words `first`, `first + stride` and so on.
    fn walk(
        &self,
        first: u32,
        stride: u32,
        enters: &mut impl FnMut(&Rc<Node>) -> bool,
        visit: &mut impl FnMut(Register),
    ) {
        let Some(node) = self.0.as_ref().filter(|node| enters(node)) else { return };
        let mut bits = node.bits;
        while bits != 0 {
            visit(Register(FIRST_FREE.0 + first * u64::BITS + bits.trailing_zeros()));
            bits &= bits - 1;
        }
        node.subtrees[0].walk(first + stride, 2 * stride, enters, visit);
        node.subtrees[1].walk(first + 2 * stride, 2 * stride, enters, visit);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn agrees_with_an_ordinary_set() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut versions = vec![(RegisterSet::default(), BTreeSet::new())];
        for _ in 0..3000 {
            let (mut set, mut model) = versions[random.usize(versions.len().saturating_sub(8)..versions.len())].clone();
            let register = Register(FIRST_FREE.0 + random.u32(..700));
            match random.u8(..4) {
                0 => {
                    let other = &versions[random.usize(..versions.len())];
                    (set, model) = (set.union(&other.0), &model | &other.1);
                }
                1 => assert_eq!(set.remove(register), model.remove(&register)),
                _ => {
                    set.insert(register);
                    model.insert(register);
                }
            }
            versions.push((set, model));
        }
        for (set, model) in versions {
            let mut members = Vec::new();
            set.for_each(|register| members.push(register));
            members.sort();
            assert_eq!((set.len(), members), (model.len(), Vec::from_iter(model)));
        }
    }
}
