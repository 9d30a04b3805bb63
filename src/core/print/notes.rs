//! What is learnt of a definition before it is printed.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::core::{Atom, Binding, Definition, Expr, Key, Label, Reason};
use crate::resolve::tree::Variable;
use crate::types::parts::pattern_variables;
use crate::types::tree::StatementKind;

/// What is learnt of a definition before it is printed.
#[derive(Default)]
pub(super) struct Notes<'a> {
    /// Each variable's own name, or else that of the first pattern variable bound to it.
    pub wanted: FxHashMap<u32, &'a str>,
    pub jumps: FxHashMap<Label, usize>,
    /// The handlers that are written at their one jump.
    pub handlers: FxHashMap<Label, &'a Expr<'a>>,
    pub dictionaries: FxHashSet<u32>,
}

impl<'a> Notes<'a> {
    pub(super) fn survey(&mut self, expr: &'a Expr<'a>, definition: &Definition<'a>) {
        let patterns = match expr {
            Expr::Step(step, _) => match step.reason {
                Reason::Equation { clause, .. } | Reason::Alternative { clause, .. } | Reason::Lambda(clause) => {
                    clause.patterns.clone()
                }
                Reason::Statement { statement, .. } => {
                    if let StatementKind::Bind(pattern, _) = statement.kind {
                        vec![pattern]
                    } else {
                        Vec::new()
                    }
                }
                _ => Vec::new(),
            },
            Expr::Let { bindings, .. } => {
                let named = bindings.iter().filter_map(Binding::var).filter(|var| !var.name.is_empty());
                self.wanted.extend(named.map(|var| (var.id, var.name)));
                Vec::new()
            }
            Expr::Jump(label) => {
                *self.jumps.entry(*label).or_default() += 1;
                Vec::new()
            }
            _ => Vec::new(),
        };
        for variable in patterns.into_iter().flat_map(pattern_variables) {
            if let (Variable::Local(local), Some(Atom::Var(var))) =
                (variable, definition.atoms.get(&Key::of_variable(variable)))
            {
                self.wanted.entry(var.id).or_insert(local.name);
            }
        }
        expr.children().into_iter().for_each(|child| self.survey(child, definition));
    }
}
