//! Representational equality: whether the values of one type are, at run time, those of another.

use crate::resolve::definitions::{ModuleId, TypeBody};
use crate::syntax::tree::Role;
use crate::types::Checker;
use crate::types::model::{Node, Ty};

/// How many newtypes one comparison may unwrap. A recursive one could be unwrapped for ever.
const MAX_UNWRAPPINGS: u32 = 1_000;

/// The innermost parts of two types that keep them from having one representation.
type Difference = (Ty, Ty);

struct Search {
    /// Only the newtypes whose constructors this module can name are unwrapped.
    module: ModuleId,
    unwrappings_left: u32,
}

impl Checker<'_> {
    /// Whether `Coercible left right` holds in a module. No unknown is solved.
    pub(in crate::types) fn coercible(&mut self, left: Ty, right: Ty, module: ModuleId) -> Result<(), Difference> {
        self.compare_at(Role::Representational, left, right, &mut Search { module, unwrappings_left: MAX_UNWRAPPINGS })
    }

    fn compare_at(&mut self, role: Role, left: Ty, right: Ty, search: &mut Search) -> Result<(), Difference> {
        if role == Role::Phantom || self.types.are_equal(left, right) {
            return Ok(());
        }
        if role == Role::Nominal {
            return Err((left, right));
        }
        let Err(difference) = self.compare_parts(left, right, search) else { return Ok(()) };
        match (self.unwrap_visible(left, search), self.unwrap_visible(right, search)) {
            (None, None) => Err(difference),
            // Both at once if they are one newtype, which keeps two recursive types in step.
            (Some(inner), Some(other)) if self.types.head(left) == self.types.head(right) => {
                self.compare_at(role, inner, other, search).map_err(|_| difference)
            }
            (Some(inner), None) => self.compare_at(role, inner, right, search),
            (inner, Some(other)) => self
                .compare_at(role, left, other, search)
                .or_else(|difference| inner.map_or(Err(difference), |it| self.compare_at(role, it, right, search))),
        }
    }

    fn compare_parts(&mut self, left: Ty, right: Ty, search: &mut Search) -> Result<(), Difference> {
        let (head, arguments) = self.types.spine(left);
        let (other_head, other_arguments) = self.types.spine(right);
        let (lefts, rights, mut roles) = match (self.types.view(head), self.types.view(other_head)) {
            (Node::Error, _) | (_, Node::Error) => return Ok(()),
            (Node::Constructor(id), Node::Constructor(other)) if id == other => {
                (arguments, other_arguments, self.roles(id))
            }
            (Node::Forall(_), Node::Forall(_)) => {
                let (lefts, rights) = self.types.open_alike(left, right).ok_or((left, right))?;
                (lefts, rights, vec![Role::Representational])
            }
            _ => return Err((left, right)),
        };
        roles.resize(lefts.len(), Role::Nominal);
        for ((first, second), role) in lefts.into_iter().zip(rights).zip(roles) {
            // `Set Int` against `Set Age` says more than `Int` against `Age`.
            self.compare_at(role, first, second, search)
                .map_err(|inner| if role == Role::Nominal { (left, right) } else { inner })?;
        }
        Ok(())
    }

    fn unwrap_visible(&mut self, ty: Ty, search: &mut Search) -> Option<Ty> {
        let (head, arguments) = self.types.spine(ty);
        let Node::Constructor(id) = self.types.view(head) else { return None };
        let TypeBody::Newtype(constructor) = self.definitions()[id].body else { return None };
        search.unwrappings_left = search.unwrappings_left.checked_sub(1)?;
        self.resolver.has_in_scope(search.module, constructor).then(|| self.unwrap_newtype(id, &arguments))?
    }
}
