//! A persistent set of registers.
//!
//! Liveness keeps a set for every block, and neighbouring blocks' sets differ little. Sharing their common parts keeps
//! the analysis near linear where thousands of registers are live across thousands of blocks.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::blocks::Register;

/// A big-endian Patricia tree whose leaves are bitmaps, as in Haskell's `IntSet`.
#[derive(Clone, Debug, Default)]
pub struct RegisterSet(Option<Rc<Node>>);

/// The members from `first` up to `first + (1 << height)`.
#[derive(Debug)]
struct Node {
    first: u32,
    height: u32,
    len: usize,
    members: Members,
}

#[derive(Debug)]
enum Members {
    Leaf(u64),
    /// Neither half is empty.
    Halves([Rc<Node>; 2]),
}

const LEAF_HEIGHT: u32 = u64::BITS.ilog2();

fn bit(member: u32) -> u64 {
    1 << (member % u64::BITS)
}

impl Node {
    fn leaf(member: u32, bits: u64) -> Rc<Node> {
        let (first, len) = (member >> LEAF_HEIGHT << LEAF_HEIGHT, bits.count_ones() as usize);
        Rc::new(Node { first, height: LEAF_HEIGHT, len, members: Members::Leaf(bits) })
    }

    /// Joins two trees whose ranges do not overlap.
    fn link(one: Rc<Node>, other: Rc<Node>) -> Rc<Node> {
        let (height, len) = ((one.first ^ other.first).ilog2() + 1, one.len + other.len);
        let halves = if one.first < other.first { [one, other] } else { [other, one] };
        Rc::new(Node { first: halves[0].first >> height << height, height, len, members: Members::Halves(halves) })
    }

    fn covers(&self, member: u32) -> bool {
        (self.first ^ member) >> self.height == 0
    }

    fn half_for(&self, member: u32) -> usize {
        (member >> (self.height - 1) & 1) as usize
    }

    fn contains(&self, member: u32) -> bool {
        self.covers(member)
            && match &self.members {
                Members::Leaf(bits) => bits & bit(member) != 0,
                Members::Halves(halves) => halves[self.half_for(member)].contains(member),
            }
    }

    /// The member must be there.
    fn without(&self, member: u32) -> Option<Rc<Node>> {
        match &self.members {
            Members::Leaf(bits) => (self.len > 1).then(|| Node::leaf(member, bits ^ bit(member))),
            Members::Halves(halves) => {
                let (changed, other) = (&halves[self.half_for(member)], &halves[1 - self.half_for(member)]);
                Some(changed.without(member).map_or_else(|| other.clone(), |rest| Node::link(rest, other.clone())))
            }
        }
    }

    fn union(one: &Rc<Node>, other: &Rc<Node>) -> Rc<Node> {
        let (wide, narrow) = if one.height >= other.height { (one, other) } else { (other, one) };
        let merged = match (&wide.members, &narrow.members) {
            _ if Rc::ptr_eq(one, other) => return one.clone(),
            _ if !wide.covers(narrow.first) => return Node::link(one.clone(), other.clone()),
            (Members::Leaf(bits), Members::Leaf(more)) => Node::leaf(wide.first, bits | more),
            (Members::Halves([a, b]), Members::Halves([c, d])) if wide.height == narrow.height => {
                Node::link(Node::union(a, c), Node::union(b, d))
            }
            (Members::Halves(halves), _) => {
                let half = wide.half_for(narrow.first);
                Node::link(Node::union(&halves[half], narrow), halves[1 - half].clone())
            }
            (Members::Leaf(_), Members::Halves(_)) => unreachable!("a leaf is the narrowest tree"),
        };
        // Keeping an operand that already had everything preserves the sharing.
        [one, other].into_iter().find(|operand| operand.len == merged.len).cloned().unwrap_or(merged)
    }

    fn walk(&self, enters: &mut impl FnMut(&Node) -> bool, visit: &mut impl FnMut(Register)) {
        match self.members {
            _ if !enters(self) => {}
            Members::Halves(ref halves) => halves.iter().for_each(|half| half.walk(enters, visit)),
            Members::Leaf(mut bits) => {
                while bits != 0 {
                    visit(Register(self.first + bits.trailing_zeros()));
                    bits &= bits - 1;
                }
            }
        }
    }
}

impl RegisterSet {
    pub fn len(&self) -> usize {
        self.0.as_ref().map_or(0, |node| node.len)
    }

    pub fn insert(&mut self, Register(member): Register) {
        if !self.0.as_ref().is_some_and(|node| node.contains(member)) {
            *self = self.union(&RegisterSet(Some(Node::leaf(member, bit(member)))));
        }
    }

    /// Says whether it was there.
    pub fn remove(&mut self, Register(member): Register) -> bool {
        let Some(node) = self.0.as_ref().filter(|node| node.contains(member)) else { return false };
        self.0 = node.without(member);
        true
    }

    /// Takes time only for the parts that the two do not share.
    pub fn union(&self, other: &RegisterSet) -> RegisterSet {
        RegisterSet(match (&self.0, &other.0) {
            (Some(one), Some(other)) => Some(Node::union(one, other)),
            (only, None) | (None, only) => only.clone(),
        })
    }

    /// In increasing order.
    pub fn for_each(&self, mut visit: impl FnMut(Register)) {
        self.0.iter().for_each(|node| node.walk(&mut |_| true, &mut visit));
    }

    /// Visits every member of any of the sets, entering a part that they share only once. Gives the memory that they
    /// take together.
    pub fn for_each_in<'s>(sets: impl Iterator<Item = &'s RegisterSet>, mut visit: impl FnMut(Register)) -> usize {
        let mut seen = FxHashSet::default();
        for root in sets.flat_map(|set| &set.0) {
            root.walk(&mut |node| seen.insert(std::ptr::from_ref(node)), &mut visit);
        }
        seen.len() * size_of::<(Node, [usize; 2])>()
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
            let register = Register(random.u32(..700) * random.u32(1..3));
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
            assert_eq!((set.len(), members), (model.len(), Vec::from_iter(model)));
        }
    }
}
