//! What may be assumed at a place: the dictionaries of enclosing signatures and matches, and their equalities.

use std::rc::Rc;

use crate::resolve::definitions::ClassId;
use crate::resolve::tree::LocalId;
use crate::types::Checker;
use crate::types::infer::VariableType;
use crate::types::model::{Level, Refinements, Ty};
use crate::types::tree::{Evidence, Proof};

const MAX_IMPLIED: usize = 500;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ScopeId(usize);

#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub class: ClassId,
    pub constraint: Ty,
    pub evidence: &'a Evidence<'a>,
}

#[derive(Default)]
struct Scope<'a> {
    parent: Option<ScopeId>,
    givens: Vec<Given<'a>>,
    /// Those of the enclosing scopes too.
    refinements: Rc<Refinements>,
}

/// Scopes outlive the code that opens them, since its constraints may be solved much later.
pub struct Scopes<'a> {
    all: Vec<Scope<'a>>,
    pub current: ScopeId,
}

impl Default for Scopes<'_> {
    fn default() -> Self {
        Scopes { all: vec![Scope::default()], current: ScopeId::default() }
    }
}

impl<'a> Scopes<'a> {
    /// Innermost first.
    pub fn givens(&self) -> impl Iterator<Item = &Given<'a>> {
        let scopes = std::iter::successors(Some(self.current), |id| self.all[id.0].parent);
        scopes.flat_map(|id| &self.all[id.0].givens)
    }
}

/// The level and scope to restore after code that may have opened scopes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ScopeMark {
    level: Level,
    scope: ScopeId,
}

impl<'a> Checker<'a> {
    pub(in crate::types) fn scope_mark(&self) -> ScopeMark {
        ScopeMark { level: self.level, scope: self.scopes.current }
    }

    pub(in crate::types) fn restore_scope(&mut self, mark: ScopeMark) {
        self.level = mark.level;
        self.switch_scope(mark.scope);
    }

    pub(super) fn switch_scope(&mut self, scope: ScopeId) {
        self.scopes.current = scope;
        self.types.refinements = Rc::clone(&self.scopes.all[scope.0].refinements);
    }

    /// Opens a scope in which a context holds, and names a dictionary for each of its class constraints.
    pub(in crate::types) fn assume(&mut self, context: &[Ty]) -> Vec<LocalId> {
        if context.is_empty() {
            return Vec::new();
        }
        let (mut dictionaries, mut givens, mut equalities) = (Vec::new(), Vec::new(), Vec::new());
        for &constraint in context {
            match self.types.as_equality(constraint) {
                Some(sides) => equalities.push(sides),
                None => {
                    let (dictionary, evidence) = self.fresh_dictionary(constraint);
                    dictionaries.push(dictionary);
                    self.implied_by(constraint, evidence, &mut givens, &mut equalities);
                }
            }
        }
        while !equalities.is_empty() {
            self.equalities = self.equalities.max(crate::types::Equalities::Proved);
            let in_sight = self.scopes.givens().chain(&givens).copied();
            let is_closed = |given: &Given| {
                self.abstracted(given.class, &self.types.spine(given.constraint).1)
                    .is_some_and(|inner| self.parts_of(inner).is_none())
            };
            let closed: Vec<Given> = in_sight.filter(is_closed).collect();
            for (left, right) in std::mem::take(&mut equalities) {
                if (left, right) == (Ty::ERROR, Ty::ERROR) {
                    Rc::make_mut(&mut self.types.refinements).is_incomplete = true;
                }
                // Equalities that cannot hold belong to code that cannot be reached, which is checked without them.
                let _ = self.types.assume(left, right, self.level);
            }
            // What has been learnt may show the parts of a constraint such as `All Show types`.
            closed.into_iter().for_each(|given| self.implied_by_parts(given, &mut givens, &mut equalities));
        }
        let refinements = Rc::clone(&self.types.refinements);
        self.scopes.all.push(Scope { parent: Some(self.scopes.current), givens, refinements });
        self.scopes.current = ScopeId(self.scopes.all.len() - 1);
        dictionaries
    }

    /// A variable whose type is the constraint.
    pub(in crate::types) fn fresh_dictionary(&mut self, constraint: Ty) -> (LocalId, &'a Evidence<'a>) {
        let id = self.resolver.fresh_local("dictionary").id;
        self.locals.insert(id, VariableType::of(constraint));
        (id, self.proven(Proof::Given(id)))
    }

    /// Adds a constraint and all that its superclasses bring. One with an error brings an equality between errors.
    pub(in crate::types) fn implied_by(
        &mut self,
        constraint: Ty,
        evidence: &'a Evidence<'a>,
        givens: &mut Vec<Given<'a>>,
        equalities: &mut Vec<(Ty, Ty)>,
    ) {
        let Some((class, _)) = self.types.as_constraint(constraint) else {
            return equalities.push((Ty::ERROR, Ty::ERROR));
        };
        if givens.iter().any(|given| given.class == class && self.types.are_equal(given.constraint, constraint)) {
            return;
        }
        let given = Given { class, constraint, evidence };
        givens.push(given);
        self.implied_by_parts(given, givens, equalities);
    }

    fn implied_by_parts(&mut self, given: Given<'a>, givens: &mut Vec<Given<'a>>, equalities: &mut Vec<(Ty, Ty)>) {
        let (Given { class, evidence, .. }, arguments) = (given, self.types.spine(given.constraint).1);
        let declared = self.class_type(class);
        let parts = match self.abstracted(class, &arguments) {
            // A family can stand for endlessly many constraints.
            Some(inner) => self.parts_of(inner).filter(|_| givens.len() < MAX_IMPLIED).unwrap_or_default(),
            None => self.types.substitute_all(&declared.superclasses, &declared.at(&arguments)),
        };
        let mut index = 0;
        for superclass in parts {
            if let Some(sides) = self.types.as_equality(superclass) {
                equalities.push(sides);
                continue;
            }
            let selected = self.proven(Proof::Superclass { of: evidence, index });
            self.implied_by(superclass, selected, givens, equalities);
            index += 1;
        }
    }

    pub(super) fn find_given(&self, class: ClassId, fits: impl Fn(&Self, Ty) -> bool) -> Option<&'a Evidence<'a>> {
        let mut givens = self.scopes.givens();
        givens.find(|given| given.class == class && fits(self, given.constraint)).map(|given| given.evidence)
    }
}
