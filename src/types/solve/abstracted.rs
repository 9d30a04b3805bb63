//! Constraints that are not a class applied to types: variables, calls of families, and quantified constraints.
//!
//! Each is wrapped in a built-in class, so that it takes one dictionary whatever it turns out to be. That dictionary
//! holds those of the constraint's parts, as if they were its superclasses.

use std::rc::Rc;

use super::{Pass, Rule, Wanted};
use crate::resolve::definitions::ClassId;
use crate::syntax::Literal;
use crate::types::Checker;
use crate::types::model::{Binder, Level, Node, Scheme, Ty};
use crate::types::tree::{Evidence, Proof};

/// The name of the wrapping class, which no message shows.
pub const ABSTRACT: &str = "AbstractConstraint";

/// Deeper than any code, so that no unknown of the program can stand for a variable of a quantified constraint.
const INNERMOST: Level = Level::MAX / 2;

impl<'a> Checker<'a> {
    pub(in crate::types) fn abstract_constraint(&self, constraint: Ty) -> Ty {
        self.types.constraint(self.base_class(ABSTRACT), &[constraint])
    }

    /// What a constraint wraps, if it is of the wrapping class.
    pub(super) fn abstracted(&self, class: ClassId, arguments: &[Ty]) -> Option<Ty> {
        arguments.first().copied().filter(|_| self.library_class_name(class) == Some(ABSTRACT))
    }

    /// Nothing while its form is not known, and for a quantified constraint.
    pub(super) fn parts_of(&self, constraint: Ty) -> Option<Vec<Ty>> {
        match self.types.head(constraint) {
            Node::Class(_) | Node::Equality => Some(vec![constraint]),
            Node::Constructor(id) if self.definitions()[id].name.starts_with('(') => {
                Some(self.types.spine(constraint).1.into_iter().map(|part| self.abstract_constraint(part)).collect())
            }
            _ => None,
        }
    }

    /// Proves a quantified constraint by assuming its context. Gives `false` if it met a limit.
    pub(super) fn reduce_quantified(&mut self, scheme: &Scheme, wanted: Wanted<'a>, pass: &mut Pass<'a>) -> bool {
        let mark = self.scope_mark();
        self.level = self.level.max(INNERMOST) + 1;
        let skolems = self.skolems_for(&scheme.variables, Binder::Other);
        let parameters = self.assume(&self.types.substitute_all(&scheme.context, &skolems));
        let constraint = self.abstract_constraint(self.types.substitute(scheme.body, &skolems));
        let evidence = &*self.arenas.evidence.alloc(Evidence::default());
        wanted.prove(if parameters.is_empty() { Proof::Same(evidence) } else { Proof::Function(parameters, evidence) });
        let part = Wanted { constraint, evidence, scope: self.scopes.current, depth: wanted.depth + 1, ..wanted };
        let is_within_limits = self.reduce(part, pass);
        self.restore_scope(mark);
        is_within_limits
    }

    /// A given quantified constraint that concludes this one, itself or through a superclass, and what it needs.
    /// A given whose form was not known when it was assumed counts too.
    pub(super) fn quantified_rule(&mut self, constraint: Ty) -> Option<(Rule<'a>, Vec<Ty>)> {
        let quantified = self.scopes.givens().filter(|given| self.library_class_name(given.class) == Some(ABSTRACT));
        let plain = |body| Rc::new(Scheme { variables: Vec::new(), context: Vec::new(), body });
        let quantified = quantified.filter_map(|given| {
            let inner = self.types.spine(given.constraint).1.pop()?;
            Some((self.types.as_scheme(inner).unwrap_or_else(|| plain(inner)), given.evidence))
        });
        quantified.collect::<Vec<_>>().into_iter().find_map(|(scheme, function)| {
            let (result, mut implied) = (&*self.arenas.evidence.alloc(Evidence::default()), Vec::new());
            self.implied_by(self.abstract_constraint(scheme.body), result, &mut implied, &mut Vec::new());
            implied.into_iter().find_map(|given| {
                let mut found = self.types.match_all(&scheme.variables, &[given.constraint], &[constraint])?;
                found.extend(self.unknowns_for(&scheme.variables));
                let rule = Rule::Quantified { function, result, selected: given.evidence };
                Some((rule, self.types.substitute_all(&scheme.context, &found)))
            })
        })
    }

    /// The text of the first `TypeError` in a type.
    pub(super) fn custom_error(&self, ty: Ty) -> Option<String> {
        match self.types.view(ty) {
            Node::Family(applied) if self.library_head(applied) == Some("TypeError") => {
                Some(self.message(self.types.spine(applied).1.pop()?))
            }
            Node::Apply(function, argument) => self.custom_error(function).or_else(|| self.custom_error(argument)),
            _ => None,
        }
    }

    fn message(&self, message: Ty) -> String {
        match (self.library_head(message), &self.types.spine(message).1[..]) {
            (Some("'Text"), &[text]) if let Some(Literal::String(codes)) = self.types.as_literal(text) => {
                codes.into_iter().filter_map(char::from_u32).collect()
            }
            (Some("'ShowType"), &[shown]) => self.print(shown),
            (Some(":<>:"), &[left, right]) => self.message(left) + &self.message(right),
            (Some(":$$:"), &[above, below]) => self.message(above) + "\n" + &self.message(below),
            _ => self.print(message),
        }
    }

    fn library_head(&self, ty: Ty) -> Option<&'a str> {
        let (Node::Constructor(id), definitions) = (self.types.head(ty), self.definitions()) else { return None };
        definitions[definitions[id].module].is_library.then_some(definitions[id].name)
    }
}
