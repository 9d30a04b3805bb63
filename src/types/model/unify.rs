//! Making two types equal, by solving unknowns or, under a GADT match, by refining variables.

use std::rc::Rc;

use ena::unify::{NoError, UnifyKey, UnifyValue};

use super::{Binder, Level, Node, Scheme, Substitution, Ty, Types, VariableInfo};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unknown(pub(super) u32);

#[derive(Clone, Copy, Debug)]
pub enum Slot {
    Open(Level),
    Solved(Ty),
}

impl UnifyKey for Unknown {
    type Value = Slot;

    fn index(&self) -> u32 {
        self.0
    }

    fn from_index(index: u32) -> Self {
        Unknown(index)
    }

    fn tag() -> &'static str {
        "Unknown"
    }
}

impl UnifyValue for Slot {
    type Error = NoError;

    fn unify_values(left: &Slot, right: &Slot) -> Result<Slot, NoError> {
        Ok(match (*left, *right) {
            (Slot::Open(left), Slot::Open(right)) => Slot::Open(left.min(right)),
            (Slot::Solved(ty), _) | (_, Slot::Solved(ty)) => Slot::Solved(ty),
        })
    }
}

/// The innermost reason why two types cannot be equal.
#[derive(Clone, Copy, Debug)]
pub enum Clash {
    Different(Ty, Ty),
    /// An unknown would have to contain itself.
    Infinite,
    /// This variable would be used outside the code that it is bound in.
    Escapes(Ty),
}

impl Types<'_> {
    /// Fails, and changes nothing, unless the types can be made equal at once.
    pub fn unify(&self, left: Ty, right: Ty) -> Result<(), Clash> {
        let work = || {
            self.equate(left, right)?;
            self.deferred.borrow().first().map_or(Ok(()), |&(left, right)| Err(Clash::Different(left, right)))
        };
        self.attempt(work, true)
    }

    /// Gives the equalities that wait for a stuck family, which the caller must see to. Changes nothing if it fails.
    pub fn unify_or_defer(&self, left: Ty, right: Ty) -> Result<Vec<(Ty, Ty)>, Clash> {
        self.attempt(|| self.equate(left, right), true).map(|()| self.deferred.take())
    }

    /// Whether the types could be made equal in pairs. Changes nothing.
    pub fn could_unify(&self, left: &[Ty], right: &[Ty]) -> bool {
        self.attempt(|| left.iter().zip(right).try_for_each(|(&left, &right)| self.equate(left, right)), false).is_ok()
    }

    fn attempt(&self, work: impl FnOnce() -> Result<(), Clash>, keep: bool) -> Result<(), Clash> {
        self.refuel();
        self.deferred.borrow_mut().clear();
        let snapshot = self.unknowns.borrow_mut().snapshot();
        let outcome = work();
        let mut unknowns = self.unknowns.borrow_mut();
        if keep && outcome.is_ok() {
            unknowns.commit(snapshot);
        } else {
            unknowns.rollback_to(snapshot);
        }
        outcome
    }

    fn equate(&self, left: Ty, right: Ty) -> Result<(), Clash> {
        let (resolved_left, resolved_right) = (self.resolve(left), self.resolve(right));
        if resolved_left == resolved_right || !self.spend() {
            return Ok(());
        }
        match (self.entry(resolved_left).node, self.entry(resolved_right).node) {
            (Node::Unknown(left), Node::Unknown(right)) => {
                self.unknowns.borrow_mut().union(left, right);
                Ok(())
            }
            (Node::Unknown(key), _) => self.solve(key, resolved_left, right),
            (_, Node::Unknown(key)) => self.solve(key, resolved_right, left),
            // What the faulty code would have decided is left undecided in silence.
            (Node::Error, _) | (_, Node::Error) => {
                self.unknowns_in(&[left, right]).into_iter().try_for_each(|unknown| self.equate(unknown, Ty::ERROR))
            }
            (Node::Family(_), _) | (_, Node::Family(_)) => {
                if self.match_one(&[], resolved_left, resolved_right, &mut Vec::new()) {
                    return Ok(());
                }
                // Only solving an unknown can move a stuck call.
                if self.unknowns_in(&[resolved_left, resolved_right]).is_empty() {
                    return Err(Clash::Different(left, right));
                }
                self.deferred.borrow_mut().push((resolved_left, resolved_right));
                Ok(())
            }
            (Node::Apply(f, a), Node::Apply(g, b)) => {
                // Clashing heads are reported as the whole applications: `Maybe a` against `[a]`.
                self.equate(f, g).map_err(|clash| match clash {
                    Clash::Different(head, _) if head == f => Clash::Different(left, right),
                    other => other,
                })?;
                self.equate(a, b)
            }
            (Node::Forall(_), Node::Forall(_)) => {
                let (lefts, rights) = self.open_alike(left, right).ok_or(Clash::Different(left, right))?;
                lefts.into_iter().zip(rights).try_for_each(|(left, right)| self.equate(left, right))
            }
            (first, second) if first == second => Ok(()),
            _ => Err(Clash::Different(left, right)),
        }
    }

    /// The body and then the context of each of two schemes, over the same skolems. Nothing if they differ in form.
    pub fn open_alike(&self, left: Ty, right: Ty) -> Option<(Vec<Ty>, Vec<Ty>)> {
        let (left, right) = (self.as_scheme(left)?, self.as_scheme(right)?);
        if left.variables.len() != right.variables.len() || left.context.len() != right.context.len() {
            return None;
        }
        let skolem = |&variable: &Ty| {
            let name = self.as_variable(variable).and_then(|info| info.name);
            self.variable(VariableInfo { name, written: None, level: Level::MAX, binder: Binder::Other })
        };
        let shared: Vec<Ty> = left.variables.iter().map(skolem).collect();
        let open = |scheme: &Scheme| {
            let substitution: Substitution = scheme.variables.iter().copied().zip(shared.iter().copied()).collect();
            self.substitute_all(&[&[scheme.body], &scheme.context[..]].concat(), &substitution)
        };
        Some((open(&left), open(&right)))
    }

    fn solve(&self, key: Unknown, unknown: Ty, solution: Ty) -> Result<(), Clash> {
        let is_call = matches!(self.entry(self.follow(solution)).node, Node::Family(_));
        let solution = if is_call { self.resolve(solution) } else { solution };
        if let Err(clash) = self.confine(solution, unknown, self.level(unknown), &mut Vec::new()) {
            // `a ~ F a` is no infinite type: the call may yet reduce.
            let Node::Family(_) = self.view(solution) else { return Err(clash) };
            self.deferred.borrow_mut().push((unknown, solution));
            return Ok(());
        }
        let solved = Slot::Solved(self.follow(solution));
        self.unknowns.borrow_mut().union_value(key, solved);
        Ok(())
    }

    /// Checks that `ty` is free of `unknown` and of variables deeper than `level`, and lifts its unknowns to `level`.
    fn confine(&self, ty: Ty, unknown: Ty, level: Level, bound: &mut Vec<Ty>) -> Result<(), Clash> {
        let ty = self.follow(ty);
        let entry = self.entry(ty);
        if entry.is_closed || !self.spend() {
            return Ok(());
        }
        match entry.node {
            Node::Unknown(_) if ty == unknown => return Err(Clash::Infinite),
            Node::Unknown(_) => self.lift(ty, level),
            Node::Variable(_) if self.level(ty) > level && !bound.contains(&ty) => return Err(Clash::Escapes(ty)),
            Node::Family(applied) => self.confine(applied, unknown, level, bound)?,
            Node::Apply(function, argument) => {
                self.confine(function, unknown, level, bound)?;
                self.confine(argument, unknown, level, bound)?;
            }
            Node::Forall(index) => {
                let scheme = self.scheme(index);
                bound.extend(&scheme.variables);
                for &part in scheme.context.iter().chain([&scheme.body]) {
                    self.confine(part, unknown, level, bound)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves an open unknown out to `level`, if it is deeper.
    pub fn lift(&self, unknown: Ty, level: Level) {
        if let Node::Unknown(key) = self.entry(unknown).node {
            self.unknowns.borrow_mut().union_value(key, Slot::Open(level));
        }
    }

    /// Takes it as known that two types are equal, inside a scope at `level`. The scope's own variables are replaced
    /// for good; outer ones are refined, which lasts as long as [`Types::refinements`] holds them.
    pub fn assume(&mut self, left: Ty, right: Ty, level: Level) -> Result<(), Clash> {
        let (left, right) = (self.resolve(left), self.resolve(right));
        for (call, other) in [(left, right), (right, left)] {
            if let Node::Family(applied) = self.entry(call).node
                && !self.contains_after_refining(other, call)
            {
                Rc::make_mut(&mut self.refinements).calls.push((applied, other));
                return Ok(());
            }
        }
        let depth = |ty: Ty| self.as_variable(ty).map(|info| info.level);
        let (deeper, other) = if depth(left) >= depth(right) { (left, right) } else { (right, left) };
        match (depth(deeper), self.entry(deeper).node, self.entry(other).node) {
            _ if deeper == other => {}
            (Some(_), _, _) if self.contains_after_refining(other, deeper) => return Err(Clash::Infinite),
            (Some(depth), _, _) if depth >= level => {
                let key = self.unknowns.get_mut().new_key(Slot::Solved(other));
                self.unknown_nodes.get_mut().push(deeper);
                self.entries.get_mut()[deeper.0 as usize].node = Node::Unknown(key);
            }
            (_, Node::Unknown(_), _) | (_, _, Node::Unknown(_)) | (_, Node::Error, _) | (_, _, Node::Error) => {
                return self.unify(left, right);
            }
            (Some(_), _, _) => Rc::make_mut(&mut self.refinements).variables.push((deeper, other)),
            (_, Node::Apply(f, a), Node::Apply(g, b)) => {
                self.assume(f, g, level)?;
                self.assume(a, b, level)?;
            }
            _ => return self.unify(left, right),
        }
        Ok(())
    }

    fn contains_after_refining(&self, ty: Ty, part: Ty) -> bool {
        let part = self.fingerprint(&[part]);
        self.fingerprint(&[ty]).windows(part.len().max(1)).any(|window| window == part)
    }
}
