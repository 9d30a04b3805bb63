//! Turning what a group of bindings leaves unknown into type variables, and their constraints into parameters.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::resolve::tree::LocalId;
use crate::types::Checker;
use crate::types::model::{Level, Node, Ty};
use crate::types::solve::Wanted;
use crate::types::tree::{Equalities, Evidence, Proof};

/// What the bindings of one group are general in. They all take the same dictionaries.
#[derive(Default)]
pub struct Generalisation<'a> {
    variables: FxHashSet<Ty>,
    context: Vec<Ty>,
    pub dictionaries: Vec<LocalId>,
    /// The same dictionaries, to pass on in recursive uses.
    pub evidence: Vec<&'a Evidence<'a>>,
}

impl<'a> Checker<'a> {
    /// Leaves the level of a group that has these types and has collected the constraints from `first_wanted` on.
    pub(in crate::types) fn generalise(
        &mut self,
        types: &[Ty],
        first_wanted: usize,
        is_restricted: bool,
    ) -> Generalisation<'a> {
        let stuck = self.simplify_from(first_wanted);
        self.level -= 1;
        let outer = self.level;
        let mut candidates = Vec::new();
        for wanted in stuck {
            let parts = self.types.free_variables(&[wanted.constraint]);
            let (unknowns, variables): (Vec<Ty>, Vec<Ty>) =
                parts.iter().partition(|&&part| self.types.is_unknown(part));
            // A constraint on a variable that is bound inside the group cannot be left to its callers.
            if is_restricted || variables.iter().any(|&variable| self.types.level(variable) > outer) {
                unknowns.into_iter().for_each(|unknown| self.types.lower_level(unknown, outer));
                self.wanted.push(wanted);
            } else {
                candidates.push((wanted, unknowns));
            }
        }
        let chosen = self.connected_unknowns(types, &candidates, outer);
        let mut quantified = Vec::new();
        for (wanted, unknowns) in candidates {
            match unknowns.iter().any(|unknown| chosen.contains(unknown)) {
                true => quantified.push(wanted),
                false => self.wanted.push(wanted),
            }
        }

        let mut general = Generalisation::default();
        for unknown in chosen {
            let variable = self.anonymous_variable(outer + 1);
            let _ = self.types.unify(unknown, variable);
            general.variables.insert(variable);
        }
        self.abstract_over(&quantified, &mut general);
        general
    }

    /// The group's own unknowns that its types mention, and those that constraints tie to them.
    fn connected_unknowns(&self, types: &[Ty], constraints: &[(Wanted<'a>, Vec<Ty>)], outer: Level) -> FxHashSet<Ty> {
        let mut neighbours: FxHashMap<Ty, Vec<Ty>> = FxHashMap::default();
        for (_, unknowns) in constraints.iter().filter(|(_, unknowns)| unknowns.len() > 1) {
            for &unknown in unknowns {
                neighbours.entry(unknown).or_default().extend(unknowns);
            }
        }
        let (mut chosen, mut waiting) = (FxHashSet::default(), self.types.unknowns_in(types));
        while let Some(unknown) = waiting.pop() {
            if self.types.level(unknown) > outer && chosen.insert(unknown) {
                waiting.extend(neighbours.remove(&unknown).unwrap_or_default());
            }
        }
        chosen
    }

    /// Takes a dictionary for each distinct constraint that is not a superclass of another. An equality has none.
    fn abstract_over(&mut self, quantified: &[Wanted<'a>], general: &mut Generalisation<'a>) {
        let mut seen = FxHashSet::default();
        let mut parameters = Vec::new();
        let mut inherited: FxHashSet<Vec<Node>> = FxHashSet::default();
        for wanted in quantified {
            let key = self.types.fingerprint(&[wanted.constraint]);
            if !seen.insert(key.clone()) {
                continue;
            }
            if self.types.as_equality(wanted.constraint).is_some() {
                self.equalities = Equalities::Hypothetical;
                general.context.push(self.types.substitute(wanted.constraint, &[]));
            } else {
                let (dictionary, evidence) = self.fresh_dictionary(wanted.constraint);
                let mut implied = Vec::new();
                self.implied_by(wanted.constraint, evidence, &mut implied, &mut Vec::new());
                inherited.extend(implied.iter().skip(1).map(|given| self.types.fingerprint(&[given.constraint])));
                parameters.push((key, *wanted, dictionary, evidence, implied));
            }
        }
        let mut available = FxHashMap::default();
        for (_, wanted, dictionary, evidence, implied) in
            parameters.into_iter().filter(|(key, ..)| !inherited.contains(key))
        {
            available.extend(implied.iter().map(|given| (self.types.fingerprint(&[given.constraint]), given.evidence)));
            let constraint = self.types.substitute(wanted.constraint, &[]);
            if self
                .types
                .spine(constraint)
                .1
                .iter()
                .all(|&argument| matches!(self.types.head(argument), Node::Constructor(_)))
            {
                self.inferred_origins.insert(constraint, (wanted.span, wanted.cause));
            }
            general.context.push(constraint);
            general.dictionaries.push(dictionary);
            general.evidence.push(evidence);
        }
        for wanted in quantified {
            if let Some(&evidence) = available.get(&self.types.fingerprint(&[wanted.constraint])) {
                wanted.prove(Proof::Same(evidence));
            }
        }
    }

    pub(in crate::types) fn scheme_for(&self, ty: Ty, general: &Generalisation<'a>) -> Ty {
        let body = self.types.substitute(ty, &[]);
        let mut variables = self.types.free_variables(&[&[body][..], &general.context].concat());
        variables.retain(|variable| general.variables.contains(variable));
        self.types.forall(variables, general.context.clone(), body)
    }
}
