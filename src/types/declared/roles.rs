//! Role inference, as in "Safe zero-cost coercions for Haskell" (Breitner, Eisenberg, Peyton Jones and Weirich).
//!
//! A parameter starts at its annotation, or else at phantom, and rises until it covers every use in the constructors.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::resolve::definitions::{TypeBody, TypeId};
use crate::syntax::tree::Role;
use crate::types::Checker;
use crate::types::error::{DeclarationProblem, Problem};
use crate::types::model::{Node, Ty};

pub type Roles = FxHashMap<TypeId, Vec<Role>>;

/// The types whose roles are being inferred together, since they may mention each other.
#[derive(Default)]
struct Estimates {
    roles: Roles,
    /// For each type, those whose constructors mention it, and so must be looked at again when its roles rise.
    users: FxHashMap<TypeId, FxHashSet<TypeId>>,
    pending: Vec<TypeId>,
}

impl Checker<'_> {
    /// One for each argument that the type takes.
    pub(in crate::types) fn roles(&mut self, id: TypeId) -> Vec<Role> {
        let mut estimates = Estimates::default();
        self.estimate(id, id, &mut estimates);
        while let Some(next) = estimates.pending.pop() {
            let roles = self.roles_needed(next, &mut estimates);
            if estimates.roles.insert(next, roles.clone()) != Some(roles) {
                estimates.pending.extend(&estimates.users[&next]);
            }
        }
        self.declared.roles.extend(estimates.roles);
        self.declared.roles[&id].clone()
    }

    /// An annotation must give every parameter a role, and none that is lower than its uses need.
    pub(super) fn validate_roles(&mut self, id: TypeId) {
        let Some(annotation) = self.definitions()[id].roles else { return };
        let (name, inferred) = (self.definitions()[id].name.to_owned(), self.roles(id));
        let mut pairs = annotation.roles.iter().zip(&inferred).enumerate();
        let too_low =
            pairs.find_map(|(position, (&written, &needed))| Some((position, written.filter(|&it| it < needed)?)));
        let problem = match too_low {
            _ if annotation.roles.len() != inferred.len() => {
                DeclarationProblem::RoleCount { name, takes: inferred.len(), given: annotation.roles.len() }
            }
            Some((position, written)) => {
                DeclarationProblem::RoleTooLow { name, position, written, needed: inferred[position] }
            }
            None => return,
        };
        self.report(annotation.span, Problem::Declaration(problem));
    }

    /// The roles of a type as far as they are known, for a constructor of `user`.
    fn estimate(&mut self, id: TypeId, user: TypeId, estimates: &mut Estimates) -> Vec<Role> {
        if let Some(known) = self.declared.roles.get(&id) {
            return known.clone();
        }
        estimates.users.entry(id).or_default().insert(user);
        let begin = || {
            estimates.pending.push(id);
            self.initial_roles(id)
        };
        estimates.roles.entry(id).or_insert_with(begin).clone()
    }

    fn initial_roles(&mut self, id: TypeId) -> Vec<Role> {
        let least = match self.definitions()[id].body {
            TypeBody::DataFamily => Role::Nominal,
            _ if self.is_primitive_type(id) => Role::Representational,
            _ => Role::Phantom,
        };
        let written = self.definitions()[id].roles.map_or(&[][..], |annotation| &annotation.roles);
        (0..self.type_arity(id)).map(|position| written.get(position).copied().flatten().unwrap_or(least)).collect()
    }

    /// A type's estimate, raised to what its constructors need under the estimates of the types that they mention.
    fn roles_needed(&mut self, id: TypeId, estimates: &mut Estimates) -> Vec<Role> {
        let mut roles = estimates.roles[&id].clone();
        for constructor in self.constructors_of(id) {
            let constructor = self.constructor_type(constructor);
            let arguments = self.types.spine(constructor.result).1;
            let mut uses: Vec<(Ty, Role)> = constructor.context.iter().map(|&it| (it, Role::Nominal)).collect();
            uses.extend(constructor.fields.iter().map(|&field| (field, Role::Representational)));
            // A GADT's result says that an argument equals something, unless that is a variable met for the first time.
            for ((position, &argument), role) in arguments.iter().enumerate().zip(&mut roles) {
                if self.types.as_variable(argument).is_none() || arguments[..position].contains(&argument) {
                    *role = Role::Nominal;
                    uses.push((argument, Role::Nominal));
                }
            }
            for (variable, needed) in self.variable_uses(uses, id, estimates) {
                if let Some((_, role)) = arguments.iter().zip(&mut roles).find(|(argument, _)| **argument == variable) {
                    *role = needed.max(*role);
                }
            }
        }
        roles
    }

    /// Each occurrence of a variable in types that are used at these roles, with the role of that occurrence.
    fn variable_uses(
        &mut self,
        mut pending: Vec<(Ty, Role)>,
        user: TypeId,
        estimates: &mut Estimates,
    ) -> Vec<(Ty, Role)> {
        let mut uses = Vec::new();
        while let Some((ty, role)) = pending.pop() {
            let (head, arguments) = self.types.spine(ty);
            match (role, self.types.view(head)) {
                (Role::Phantom, _) => {}
                (Role::Nominal, _) | (_, Node::Family(_)) => {
                    uses.extend(self.types.free_variables(&[ty]).into_iter().map(|part| (part, Role::Nominal)));
                }
                (_, Node::Constructor(id)) => {
                    let roles = self.estimate(id, user, estimates).into_iter().chain(std::iter::repeat(Role::Nominal));
                    pending.extend(arguments.into_iter().zip(roles));
                }
                _ if let Some(scheme) = self.types.as_scheme(head) => {
                    pending.extend(scheme.context.iter().map(|&constraint| (constraint, Role::Nominal)));
                    pending.push((scheme.body, role));
                }
                // Nothing is known of how a variable treats its arguments.
                _ => {
                    uses.push((head, role));
                    pending.extend(arguments.into_iter().map(|argument| (argument, Role::Nominal)));
                }
            }
        }
        uses
    }
}
