//! What the types of checked code say about its values at run time.

use super::model::{Node, Substitution, Ty};
use super::{Checker, Equalities};
use crate::resolve::definitions::{ConstructorId, InstanceId, Item, TypeBody, TypeId, ValueId};
use crate::resolve::tree::{LocalId, Variable};

/// More newtypes than this around one value are taken to be a cycle, as in `newtype Loop = Loop Loop`.
const MAX_WRAPPERS: usize = 100;

/// The type variables that known dictionaries fix, in one copy of an overloaded definition.
#[derive(Clone, Debug, Default)]
pub struct Specialisation(Substitution);

impl<'a> Checker<'a> {
    /// As declared or inferred, with its `forall` and context.
    pub fn variable_type(&mut self, variable: Variable<'a>) -> Ty {
        self.known(variable).ty
    }

    /// Without its quantifiers and context.
    pub fn unquantified_type(&mut self, id: ValueId) -> Ty {
        let ty = self.global(id).ty;
        self.types.as_scheme(ty).map_or(ty, |scheme| scheme.body)
    }

    /// The constructors of the newtypes that a type is made of, outermost first, and the type within them all.
    pub fn without_newtypes(&mut self, mut ty: Ty) -> (Vec<ConstructorId>, Ty) {
        let mut newtypes = Vec::new();
        while let Node::Constructor(id) = self.types.head(ty)
            && let TypeBody::Newtype(constructor) = self.definitions()[id].body
            && newtypes.len() < MAX_WRAPPERS
        {
            newtypes.push(constructor);
            ty = self.field_types(constructor, ty)[0];
        }
        (newtypes, ty)
    }

    /// The types of a constructor's fields in a value of type `whole`. One that recurs is `whole` itself.
    pub fn field_types(&mut self, id: ConstructorId, whole: Ty) -> Vec<Ty> {
        let constructor = self.constructor_type(id);
        let found = self.types.match_all(&constructor.variables, &[constructor.result], &[whole]);
        let fields = self.types.substitute_all(&constructor.fields, &found.unwrap_or_default());
        fields.into_iter().map(|field| if self.types.are_equal(field, whole) { whole } else { field }).collect()
    }

    /// What a primitive array holds.
    pub fn element_type(&self, array: Ty) -> Ty {
        self.types.spine(array).1.pop().unwrap_or(Ty::ERROR)
    }

    /// The type constructor that a value has at run time, with its arguments: newtypes, and any `forall` without a
    /// context, are looked through. Nothing for a type variable, or for a value that still takes dictionaries.
    pub fn representation(&mut self, mut ty: Ty, specialisation: &Specialisation) -> Option<(TypeId, Vec<Ty>)> {
        for _ in 0..MAX_WRAPPERS {
            let (head, arguments) = self.types.spine(ty);
            ty = match self.types.view(head) {
                Node::Constructor(id) if matches!(self.definitions()[id].body, TypeBody::Newtype(_)) => {
                    self.unwrap_newtype(id, &arguments)?
                }
                Node::Constructor(id) => return Some((id, arguments)),
                Node::Forall(_) => self.types.as_scheme(head).filter(|scheme| scheme.context.is_empty())?.body,
                _ => {
                    let &(_, fixed) = specialisation.0.iter().rfind(|&&(variable, _)| variable == head)?;
                    self.types.apply_all(fixed, &arguments)
                }
            };
        }
        None
    }

    /// The parameter and the result of a type that is [represented](Checker::representation) as a function.
    pub fn as_function(&mut self, ty: Ty, specialisation: &Specialisation) -> Option<(Ty, Ty)> {
        match self.representation(ty, specialisation)? {
            (head, parts) if self.types.view(Ty::ARROW) == Node::Constructor(head) => {
                Some((*parts.first()?, *parts.get(1)?))
            }
            _ => None,
        }
    }

    pub fn equalities_of(&self, item: Item) -> Equalities {
        self.equalities_of.get(&item).copied().unwrap_or_default()
    }

    /// The constraint that an instance proves, given those that the dictionaries of its context prove.
    pub fn dictionary_type(&mut self, id: InstanceId, parts: &[Ty]) -> Ty {
        let (mut context, head) = (self.instance_context(id), self.instance_head(id));
        context.retain(|&constraint| self.types.as_constraint(constraint).is_some());
        let fixed = context.iter().zip(parts).flat_map(|(&needed, &part)| self.variables_fixed_by(needed, part));
        let arguments = self.types.substitute_all(&head.arguments, &fixed.collect::<Substitution>());
        self.types.constraint(self.definitions()[id].class, &arguments)
    }

    /// Records that a dictionary parameter is given a dictionary of this [type](Checker::dictionary_type).
    pub fn specialise(&self, specialisation: &mut Specialisation, parameter: LocalId, dictionary: Ty) {
        if let Some(known) = self.locals.get(&parameter) {
            specialisation.0.extend(self.variables_fixed_by(known.ty, dictionary));
        }
    }

    /// The variables of a constraint, each with the part of a dictionary's type that stands in its place.
    fn variables_fixed_by(&self, constraint: Ty, dictionary: Ty) -> Substitution {
        let constraint = self.types.substitute(constraint, &[]);
        let variables = self.types.free_variables(&[constraint]);
        self.types.match_all(&variables, &[constraint], &[dictionary]).unwrap_or_default()
    }
}
