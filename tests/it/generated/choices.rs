//! The random choices that a program is made from, and shrinking.
//!
//! Any tree of choices gives a well-typed program, and zero is always the simplest choice. So shrinking needs to know
//! nothing of Haskell: it prunes the tree and generates again.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    choices: Vec<usize>,
    parts: Vec<Tree>,
}

/// Makes choices, at random or as a tree has them, and records them.
pub struct Chooser {
    random: Option<fastrand::Rng>,
    /// For each part under way, what is left to replay and what has been chosen.
    open: Vec<(Tree, Tree)>,
}

impl Chooser {
    pub fn seeded(seed: u64) -> Chooser {
        Chooser { random: Some(fastrand::Rng::with_seed(seed)), open: vec![Default::default()] }
    }

    pub fn replaying(tree: &Tree) -> Chooser {
        Chooser { random: None, open: vec![(tree.clone(), Tree::default())] }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let (given, made) = self.open.last_mut().unwrap();
        let choice = match &mut self.random {
            Some(random) => random.usize(..bound),
            None => given.choices.get(made.choices.len()).map_or(0, |choice| choice % bound),
        };
        made.choices.push(choice);
        choice
    }

    pub fn enter(&mut self) {
        let (given, made) = self.open.last_mut().unwrap();
        let part = given.parts.get_mut(made.parts.len()).map(std::mem::take).unwrap_or_default();
        self.open.push((part, Tree::default()));
    }

    pub fn leave(&mut self) {
        let (_, part) = self.open.pop().unwrap();
        self.open.last_mut().unwrap().1.parts.push(part);
    }

    pub fn finish(mut self) -> Tree {
        self.open.pop().unwrap().1
    }
}

impl Tree {
    /// The part that comes `index` places after this one, parents first.
    fn part(&mut self, index: &mut usize) -> Option<&mut Tree> {
        if *index == 0 {
            return Some(self);
        }
        *index -= 1;
        self.parts.iter_mut().find_map(|part| part.part(index))
    }

    /// Simpler trees to put in its place, boldest first.
    fn simpler(&self) -> Vec<Tree> {
        let mut simpler = vec![Tree::default()];
        simpler.extend(self.parts.iter().flat_map(|part| [part].into_iter().chain(&part.parts)).cloned());
        // A list of things starts with the choice of how many there are.
        for index in (0..self.parts.len()).filter(|_| matches!(self.choices[..], [count] if count > 0)) {
            let mut tree = self.clone();
            tree.choices[0] -= 1;
            tree.parts.remove(index);
            simpler.push(tree);
        }
        for (index, &choice) in self.choices.iter().enumerate().filter(|(_, choice)| **choice > 0) {
            for lower in [0, choice - 1] {
                let mut tree = self.clone();
                tree.choices[index] = lower;
                simpler.push(tree);
            }
        }
        simpler.dedup();
        simpler
    }

    /// Simplifies parts for as long as `improves` takes the result, which it must do only finitely often.
    pub fn shrink(mut self, mut improves: impl FnMut(&Tree) -> Option<Tree>) {
        let (mut index, mut has_improved) = (0, false);
        loop {
            let Some(part) = self.part(&mut { index }) else {
                if !std::mem::take(&mut has_improved) {
                    return;
                }
                index = 0;
                continue;
            };
            let better = part.simpler().into_iter().find_map(|simpler| {
                let mut whole = self.clone();
                *whole.part(&mut { index })? = simpler;
                improves(&whole)
            });
            match better {
                Some(better) => (self, has_improved) = (better, true),
                None => index += 1,
            }
        }
    }
}
