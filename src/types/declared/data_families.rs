//! Data families. The family is the type that programs see; each instance is a hidden type that owns its constructors.

use super::ConstructorType;
use crate::resolve::definitions::{TypeBody, TypeId};
use crate::types::Checker;
use crate::types::model::{Node, Ty};

impl Checker<'_> {
    /// The variables and the left side of a data instance. Nothing for any other type.
    pub(in crate::types) fn data_instance(&mut self, id: TypeId) -> Option<(Vec<Ty>, Ty)> {
        let equation = *self.definitions().data_instances.get(&id)?;
        let (axiom, family) = (self.axiom(equation), self.types.constructor(self.definitions()[equation].family));
        Some((axiom.variables, self.types.apply_all(family, &axiom.patterns)))
    }

    /// The family of a data instance, and any other type itself.
    pub(in crate::types) fn family_or_own(&self, id: TypeId) -> TypeId {
        self.definitions().data_instances.get(&id).map_or(id, |&equation| self.definitions()[equation].family)
    }

    /// The declaration that has the constructors of a type, which may lack its last arguments.
    pub(in crate::types) fn declaration_of(&mut self, ty: Ty) -> Option<TypeId> {
        let Node::Constructor(head) = self.types.head(ty) else { return None };
        if !matches!(self.definitions()[head].body, TypeBody::DataFamily) {
            return Some(head);
        }
        let instances = self.definitions().data_instances.keys().copied();
        let stands = |id: TypeId| !self.resolver.is_withdrawn(self.definitions()[id].module);
        let instances: Vec<TypeId> = instances.filter(|&id| self.family_or_own(id) == head && stands(id)).collect();
        let arguments = self.types.spine(ty).1;
        instances.into_iter().find(|&id| {
            self.data_instance(id).is_some_and(|(variables, left)| {
                let patterns = self.types.spine(left).1;
                let missing = patterns.get(arguments.len()..).unwrap_or_default();
                missing.iter().all(|it| variables.contains(it))
                    && self.types.match_all(&variables, &patterns, &arguments).is_some()
            })
        })
    }

    /// Whether a constructor gives its own type, or for a data instance something that the instance covers.
    pub(super) fn gives_its_type(&mut self, parent: TypeId, constructor: &ConstructorType) -> bool {
        let Some((variables, left)) = self.data_instance(parent) else {
            return self.types.head(constructor.result) == Node::Constructor(parent);
        };
        let (patterns, arguments) = (self.types.spine(left).1, self.types.spine(constructor.result).1);
        self.types.head(constructor.result) == self.types.head(left)
            && self.types.match_all(&variables, &patterns, &arguments).is_some()
    }

    /// Whether a constructor's result is as general as its data instance.
    pub(super) fn spans_instance(&mut self, parent: TypeId, variables: &[Ty], result: Ty) -> Option<bool> {
        let (_, mut left) = self.data_instance(parent)?;
        while self.types.spine(left).1.len() < self.types.spine(result).1.len() {
            left = self.types.apply(left, self.anonymous_variable(0));
        }
        Some(self.types.match_all(variables, &[result], &[left]).is_some_and(|found| found.len() == variables.len()))
    }
}
