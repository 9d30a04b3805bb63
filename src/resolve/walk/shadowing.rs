//! A table of local names in which a later entry hides an earlier one until it is dropped.

use rustc_hash::FxHashMap;

pub struct Shadowing<'a, T> {
    /// Each entry, with the index of the one that it hides.
    entries: Vec<(&'a str, T, Option<usize>)>,
    visible: FxHashMap<&'a str, usize>,
}

impl<'a, T: Copy> Shadowing<'a, T> {
    pub fn new() -> Self {
        Shadowing { entries: Vec::new(), visible: FxHashMap::default() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, name: &str) -> Option<T> {
        self.visible.get(name).map(|&index| self.entries[index].1)
    }

    /// An entry made since the table had this length.
    pub fn since(&mut self, length: usize, name: &str) -> Option<&mut T> {
        self.visible.get(name).filter(|&&index| index >= length).map(|&index| &mut self.entries[index].1)
    }

    /// The entries made since the table had this length, less those that are hidden.
    pub fn all_since(&self, length: usize) -> Vec<T> {
        (length..self.len())
            .filter(|&index| self.visible[self.entries[index].0] == index)
            .map(|index| self.entries[index].1)
            .collect()
    }

    pub fn push(&mut self, name: &'a str, entry: T) {
        let hidden = self.visible.insert(name, self.entries.len());
        self.entries.push((name, entry, hidden));
    }

    pub fn truncate(&mut self, length: usize) {
        for (name, _, hidden) in self.entries.drain(length..).rev() {
            match hidden {
                Some(index) => self.visible.insert(name, index),
                None => self.visible.remove(name),
            };
        }
    }

    pub fn names(&self) -> Vec<&'a str> {
        self.visible.keys().copied().collect()
    }
}
