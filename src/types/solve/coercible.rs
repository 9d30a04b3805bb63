//! Representational equality: whether the values of one type are, at run time, those of another.

use crate::resolve::definitions::{ClassId, ModuleId, TypeBody};
use crate::syntax::tree::Role;
use crate::types::Checker;
use crate::types::model::{Node, Ty};

/// How many newtypes one comparison may unwrap. A recursive one could be unwrapped for ever.
const MAX_UNWRAPPINGS: u32 = 1_000;

/// The innermost parts of two types that keep them from having one representation.
type Difference = (Ty, Ty);

struct Search {
    /// Only the newtypes whose constructors this module can name are unwrapped.
    module: Option<ModuleId>,
    unwrappings_left: u32,
    /// The pairs that are given to be coercible, less those that have led to the comparison at hand.
    givens: Vec<(Ty, Ty)>,
}

impl Search {
    fn spend(&mut self) -> bool {
        self.unwrappings_left.checked_sub(1).map(|left| self.unwrappings_left = left).is_some()
    }
}

impl Checker<'_> {
    /// Whether `Coercible left right` holds in a module. No unknown is solved.
    pub(in crate::types) fn coercible(
        &mut self,
        left: Ty,
        right: Ty,
        module: Option<ModuleId>,
    ) -> Result<(), Difference> {
        self.compare_at(Role::Representational, left, right, &mut self.search(module))
    }

    fn search(&self, module: Option<ModuleId>) -> Search {
        let givens = self.scopes.givens().filter(|given| self.library_class_name(given.class) == Some("Coercible"));
        let sides = |constraint| <[Ty; 2]>::try_from(self.types.spine(constraint).1).ok().map(Difference::from);
        Search {
            module,
            unwrappings_left: MAX_UNWRAPPINGS,
            givens: givens.filter_map(|it| sides(it.constraint)).collect(),
        }
    }

    /// What `Coercible left right` comes down to, which may solve its unknowns. Nothing if it is stuck or false.
    pub(super) fn coercion_needs(&mut self, class: ClassId, left: Ty, right: Ty) -> Option<Vec<Ty>> {
        if self.coercible(left, right, self.options.module).is_ok() {
            return Some(Vec::new());
        }
        if self.types.unknowns_in(&[left, right]).is_empty()
            || self.types.is_unknown(left)
            || self.types.is_unknown(right)
        {
            return None;
        }
        let search = &mut self.search(self.options.module);
        let (inner, other) = (self.unwrap_visible(left, search), self.unwrap_visible(right, search));
        if inner.or(other).is_some() {
            return Some(vec![self.types.constraint(class, &[inner.unwrap_or(left), other.unwrap_or(right)])]);
        }
        let need = |checker: &Self, (first, second, role)| match role {
            Role::Phantom => None,
            Role::Representational => Some(checker.types.constraint(class, &[first, second])),
            Role::Nominal => Some(checker.types.equality(first, second)),
        };
        Some(self.corresponding_parts(left, right)?.into_iter().filter_map(|pair| need(self, pair)).collect())
    }

    fn follows_from_givens(&mut self, left: Ty, right: Ty, search: &mut Search) -> bool {
        (0..search.givens.len()).any(|index| {
            let (first, second) = search.givens.remove(index);
            let follows = [(first, second), (second, first)].into_iter().any(|(from, to)| {
                self.types.are_equal(from, left)
                    && search.spend()
                    && self.compare_at(Role::Representational, to, right, search).is_ok()
            });
            search.givens.insert(index, (first, second));
            follows
        })
    }

    fn compare_at(&mut self, role: Role, left: Ty, right: Ty, search: &mut Search) -> Result<(), Difference> {
        if role == Role::Phantom || self.types.are_equal(left, right) {
            return Ok(());
        }
        if role == Role::Nominal {
            return Err((left, right));
        }
        let Err(difference) = self.compare_parts(left, right, search) else { return Ok(()) };
        if self.follows_from_givens(left, right, search) || self.follows_from_givens(right, left, search) {
            return Ok(());
        }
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

    /// The parts of two types of one form, each pair with the role that it has there.
    fn corresponding_parts(&mut self, left: Ty, right: Ty) -> Option<Vec<(Ty, Ty, Role)>> {
        let (lefts, rights, mut roles) = match (self.types.head(left), self.types.head(right)) {
            (Node::Error, _) | (_, Node::Error) => return Some(Vec::new()),
            (Node::Constructor(id), Node::Constructor(other)) if id == other => {
                (self.types.spine(left).1, self.types.spine(right).1, self.roles(id))
            }
            (Node::Constructor(_), Node::Constructor(_)) => return None,
            (Node::Forall(_), Node::Forall(_)) => {
                let (lefts, rights) = self.types.open_alike(left, right)?;
                (lefts, rights, vec![Role::Representational])
            }
            _ => {
                let (Node::Apply(f, a), Node::Apply(g, b)) = (self.types.view(left), self.types.view(right)) else {
                    return None;
                };
                (vec![f, a], vec![g, b], vec![Role::Representational])
            }
        };
        roles.resize(lefts.len(), Role::Nominal);
        Some(lefts.into_iter().zip(rights).zip(roles).map(|((first, second), role)| (first, second, role)).collect())
    }

    fn compare_parts(&mut self, left: Ty, right: Ty, search: &mut Search) -> Result<(), Difference> {
        for (first, second, role) in self.corresponding_parts(left, right).ok_or((left, right))? {
            // `Set Int` against `Set Age` says more than `Int` against `Age`.
            self.compare_at(role, first, second, search)
                .map_err(|inner| if role == Role::Nominal { (left, right) } else { inner })?;
        }
        Ok(())
    }

    fn unwrap_visible(&mut self, ty: Ty, search: &mut Search) -> Option<Ty> {
        let (id, arguments) = (self.declaration_of(ty)?, self.types.spine(ty).1);
        let TypeBody::Newtype(constructor) = self.definitions()[id].body else { return None };
        (search.spend() && self.resolver.has_in_scope(search.module, constructor))
            .then(|| self.unwrap_newtype(id, &arguments))?
    }
}
