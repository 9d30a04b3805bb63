//! Making two types equal, by solving unknowns or, under a GADT match, by refining variables.

use std::rc::Rc;

use ena::unify::{NoError, UnifyKey, UnifyValue};

use super::{Binder, Level, Node, Scheme, Substitution, Ty, Types, VariableInfo};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unknown(pub(super) u32);

#[derive(Clone, Copy, Debug)]
pub enum UnknownState {
    Open(Level),
    Solved(Ty),
}

impl UnifyKey for Unknown {
    type Value = UnknownState;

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

impl UnifyValue for UnknownState {
    type Error = NoError;

    fn unify_values(left: &UnknownState, right: &UnknownState) -> Result<UnknownState, NoError> {
        Ok(match (*left, *right) {
            (UnknownState::Open(left), UnknownState::Open(right)) => UnknownState::Open(left.min(right)),
            (UnknownState::Solved(ty), _) | (_, UnknownState::Solved(ty)) => UnknownState::Solved(ty),
        })
    }
}

/// The innermost reason why two types cannot be equal.
#[derive(Clone, Copy, Debug)]
pub enum UnifyError {
    Different(Ty, Ty),
    /// An unknown would have to contain itself.
    Infinite,
    /// This variable would be used outside the code that it is bound in.
    Escapes(Ty),
}

impl Types<'_> {
    /// Fails, and changes nothing, unless the types can be made equal at once.
    pub fn unify(&self, left: Ty, right: Ty) -> Result<(), UnifyError> {
        let work = || {
            self.equate(left, right)?;
            self.deferred.borrow().first().map_or(Ok(()), |&(left, right)| Err(UnifyError::Different(left, right)))
        };
        self.attempt(work, true)
    }

    /// Gives the equalities that wait for a stuck family, which the caller must see to. Changes nothing if it fails.
    pub fn unify_or_defer(&self, left: Ty, right: Ty) -> Result<Vec<(Ty, Ty)>, UnifyError> {
        self.attempt(|| self.equate(left, right), true).map(|()| self.deferred.take())
    }

    /// Whether the types could be made equal in pairs. Changes nothing.
    pub fn could_unify(&self, left: &[Ty], right: &[Ty]) -> bool {
        self.attempt(|| left.iter().zip(right).try_for_each(|(&left, &right)| self.equate(left, right)), false).is_ok()
    }

    fn attempt(&self, work: impl FnOnce() -> Result<(), UnifyError>, keep: bool) -> Result<(), UnifyError> {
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

    fn equate(&self, left: Ty, right: Ty) -> Result<(), UnifyError> {
        let (resolved_left, resolved_right) = (self.resolve(left), self.resolve(right));
        if resolved_left == resolved_right || !self.spend_fuel() {
            return Ok(());
        }
        match (self.stored(resolved_left).node, self.stored(resolved_right).node) {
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
                    return Err(UnifyError::Different(left, right));
                }
                self.deferred.borrow_mut().push((resolved_left, resolved_right));
                Ok(())
            }
            (Node::Apply(f, a), Node::Apply(g, b)) => {
                // Clashing heads are reported as the whole applications: `Maybe a` against `[a]`.
                self.equate(f, g).map_err(|clash| match clash {
                    UnifyError::Different(head, _) if head == f => UnifyError::Different(left, right),
                    other => other,
                })?;
                self.equate(a, b)
            }
            (Node::Forall(_), Node::Forall(_)) => {
                let (lefts, rights) = self.open_alike(left, right).ok_or(UnifyError::Different(left, right))?;
                lefts.into_iter().zip(rights).try_for_each(|(left, right)| self.equate(left, right))
            }
            (first, second) if first == second => Ok(()),
            _ => Err(UnifyError::Different(left, right)),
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

    fn solve(&self, key: Unknown, unknown: Ty, solution: Ty) -> Result<(), UnifyError> {
        let is_call = matches!(self.stored(self.prune(solution)).node, Node::Family(_));
        let solution = if is_call { self.resolve(solution) } else { solution };
        if let Err(clash) = self.occurs_check(solution, unknown, self.level(unknown), &mut Vec::new()) {
            // `a ~ F a` is no infinite type: the call may yet reduce.
            let Node::Family(_) = self.view(solution) else {
                // Nor is `m ~ ST (PrimState m)`: solve `m ~ ST s` first, and then `s ~ PrimState m`.
                let mut calls = Vec::new();
                let outline = self.without_calls_on(unknown, solution, &mut calls);
                if calls.is_empty() {
                    return Err(clash);
                }
                self.solve(key, unknown, outline)?;
                return calls.into_iter().try_for_each(|(name, call)| self.equate(name, call));
            };
            self.deferred.borrow_mut().push((unknown, solution));
            return Ok(());
        }
        let solved = UnknownState::Solved(self.prune(solution));
        self.unknowns.borrow_mut().union_value(key, solved);
        Ok(())
    }

    /// Puts a new unknown in place of each family's call that mentions `unknown`, and pairs the two in `calls`.
    fn without_calls_on(&self, unknown: Ty, ty: Ty, calls: &mut Vec<(Ty, Ty)>) -> Ty {
        let stored = self.stored(self.prune(ty));
        match stored.node {
            _ if stored.is_closed || !self.spend_fuel() => ty,
            Node::Family(_) if self.unknowns_in(&[ty]).contains(&unknown) => {
                let name = self.unknown(self.level(unknown));
                calls.push((name, ty));
                name
            }
            Node::Apply(function, argument) => {
                let [function, argument] = [function, argument].map(|part| self.without_calls_on(unknown, part, calls));
                self.apply(function, argument)
            }
            _ => ty,
        }
    }

    /// The occurs check and the skolem escape check: `ty` must be free of `unknown` and of skolems deeper than `level`.
    /// Also lowers the levels of its unknowns to `level`.
    fn occurs_check(&self, ty: Ty, unknown: Ty, level: Level, bound: &mut Vec<Ty>) -> Result<(), UnifyError> {
        let ty = self.prune(ty);
        let stored = self.stored(ty);
        if stored.is_closed || !self.spend_fuel() {
            return Ok(());
        }
        match stored.node {
            Node::Unknown(_) if ty == unknown => return Err(UnifyError::Infinite),
            Node::Unknown(_) => self.lower_level(ty, level),
            Node::Variable(_) if self.level(ty) > level && !bound.contains(&ty) => return Err(UnifyError::Escapes(ty)),
            Node::Family(applied) => self.occurs_check(applied, unknown, level, bound)?,
            Node::Apply(function, argument) => {
                self.occurs_check(function, unknown, level, bound)?;
                self.occurs_check(argument, unknown, level, bound)?;
            }
            Node::Forall(index) => {
                let scheme = self.scheme(index);
                bound.extend(&scheme.variables);
                for &part in scheme.context.iter().chain([&scheme.body]) {
                    self.occurs_check(part, unknown, level, bound)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Moves an open unknown out to `level`, if it is deeper.
    pub fn lower_level(&self, unknown: Ty, level: Level) {
        if let Node::Unknown(key) = self.stored(unknown).node {
            self.unknowns.borrow_mut().union_value(key, UnknownState::Open(level));
        }
    }

    /// Takes it as known that two types are equal, inside a scope at `level`. The scope's own variables are replaced
    /// for good; outer ones are refined, which lasts as long as [`Types::refinements`] holds them.
    pub fn assume(&mut self, left: Ty, right: Ty, level: Level) -> Result<(), UnifyError> {
        let (left, right) = (self.resolve(left), self.resolve(right));
        for (call, other) in [(left, right), (right, left)] {
            if let Node::Family(applied) = self.stored(call).node
                && !self.contains_after_refining(other, call)
            {
                Rc::make_mut(&mut self.refinements).calls.push((applied, other));
                return Ok(());
            }
        }
        let depth = |ty: Ty| self.as_variable(ty).map(|info| info.level);
        let (deeper, other) = if depth(left) >= depth(right) { (left, right) } else { (right, left) };
        match (depth(deeper), self.stored(deeper).node, self.stored(other).node) {
            _ if deeper == other => {}
            (Some(_), _, _) if self.contains_after_refining(other, deeper) => return Err(UnifyError::Infinite),
            (Some(depth), _, _) if depth >= level => {
                let key = self.unknowns.get_mut().new_key(UnknownState::Solved(other));
                self.unknown_nodes.get_mut().push(deeper);
                self.nodes.get_mut()[deeper.0 as usize].node = Node::Unknown(key);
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
