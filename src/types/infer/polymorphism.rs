//! Opening a scheme: with unknowns where it is used, and with skolems where code is checked against it.

use crate::resolve::tree::LocalId;
use crate::syntax::Span;
use crate::types::error::Cause;
use crate::types::model::{Binder, Level, Scheme, Substitution, Ty, VariableInfo};
use crate::types::tree::Evidence;
use crate::types::{Checker, Equalities};

impl<'a> Checker<'a> {
    pub(in crate::types) fn unknowns_for(&self, variables: &[Ty]) -> Substitution {
        variables.iter().map(|&variable| (variable, self.unknown())).collect()
    }

    pub(in crate::types) fn anonymous_variable(&self, level: Level) -> Ty {
        self.types.variable(VariableInfo { name: None, written: None, level, binder: Binder::Other })
    }

    pub(in crate::types) fn skolems_for(&self, variables: &[Ty], binder: Binder) -> Substitution {
        let skolem = |variable: Ty| match self.types.as_variable(variable) {
            Some(info) => self.types.variable(VariableInfo { level: self.level, binder, ..info }),
            None => Ty::ERROR,
        };
        variables.iter().map(|&variable| (variable, skolem(variable))).collect()
    }

    /// Lets the written names of the variables stand for their replacements.
    pub(super) fn bring_into_scope(&mut self, substitution: &[(Ty, Ty)]) {
        for &(variable, replacement) in substitution {
            if let Some(id) = self.types.as_variable(variable).and_then(|info| info.written) {
                self.scoped.insert(id, replacement);
            }
        }
    }

    /// The body of a scheme at one use. The dictionaries that it needs are added to `dictionaries`.
    pub(super) fn instantiate_with(
        &mut self,
        scheme: &Scheme,
        substitution: &[(Ty, Ty)],
        origin: (Span, Cause),
        dictionaries: &mut Vec<&'a Evidence<'a>>,
    ) -> Ty {
        for constraint in &scheme.context {
            let (span, cause) = self.inferred_origins.get(constraint).copied().unwrap_or(origin);
            dictionaries.extend(self.want_all(&[self.types.substitute(*constraint, substitution)], span, cause));
        }
        self.types.substitute(scheme.body, substitution)
    }

    pub(super) fn instantiate(&mut self, mut ty: Ty, origin: (Span, Cause)) -> (Ty, Vec<&'a Evidence<'a>>) {
        let mut dictionaries = Vec::new();
        while let Some(scheme) = self.types.as_scheme(ty) {
            ty = self.instantiate_with(&scheme, &self.unknowns_for(&scheme.variables), origin, &mut dictionaries);
        }
        (ty, dictionaries)
    }

    /// Enters the code that must have type `ty`. Gives the type's body, and the dictionaries that the code takes.
    pub(super) fn skolemise(&mut self, mut ty: Ty, binder: Binder, is_own_signature: bool) -> (Ty, Vec<LocalId>) {
        if is_own_signature && ty == Ty::ERROR {
            return (ty, self.assume(&[Ty::ERROR]));
        }
        let mut dictionaries = Vec::new();
        while let Some(scheme) = self.types.as_scheme(ty) {
            self.level += 1;
            let skolems = self.skolems_for(&scheme.variables, binder);
            if is_own_signature {
                self.bring_into_scope(&skolems);
            }
            let outer = std::mem::take(&mut self.equalities);
            dictionaries.extend(self.assume(&self.types.substitute_all(&scheme.context, &skolems)));
            self.equalities = if self.equalities == Equalities::None { outer } else { Equalities::Hypothetical };
            ty = self.types.substitute(scheme.body, &skolems);
        }
        (ty, dictionaries)
    }
}
