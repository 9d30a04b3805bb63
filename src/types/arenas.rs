//! Where the checked tree lives.

use typed_arena::Arena;

use super::tree::{Binding, Clause, Dictionaries, Evidence, Expr, Group, Guarded, Instance, Pattern, Statement};

#[derive(Default)]
pub struct Arenas<'a> {
    pub(super) exprs: Arena<Expr<'a>>,
    pub(super) patterns: Arena<Pattern<'a>>,
    pub(super) statements: Arena<Statement<'a>>,
    pub(super) clauses: Arena<Clause<'a>>,
    pub(super) branches: Arena<Guarded<'a>>,
    pub(super) groups: Arena<Group<'a>>,
    pub(super) bindings: Arena<Binding<'a>>,
    pub(super) instances: Arena<Instance<'a>>,
    pub(super) evidence: Arena<Evidence<'a>>,
    pub(super) dictionaries: Arena<Dictionaries<'a>>,
}
