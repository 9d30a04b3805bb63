//! The globals behind a variable, for the prompt to force and to look at.

use super::Lowerer;
use super::globals::Target;
use crate::core::{Global, Program};
use crate::resolve::definitions::{Item, LineKind, ValueId, ValueKind};
use crate::resolve::tree::Variable;
use crate::types::parts::pattern_variables;
use crate::types::tree::BindingKind;

impl<'a> Lowerer<'a> {
    /// For a variable of a top-level pattern binding: the match, and the variable's place in the bundle that it gives.
    pub fn match_of(&mut self, value: ValueId) -> Option<(&'a Global<'a>, usize)> {
        let is_bound = self.definitions()[value].kind == ValueKind::Bound;
        let binding = is_bound.then(|| self.checked(Item::Value(value)))??;
        let BindingKind::Pattern { pattern, .. } = binding.kind else { return None };
        let variables = pattern_variables(pattern);
        let index = variables.iter().position(|variable| matches!(variable, Variable::Global(id) if *id == value))?;
        let Variable::Global(first) = variables[0] else { return None };
        Some((self.global(Target::Pattern(first)), index))
    }

    /// The globals made so far for a variable, each with the dictionaries that it is fixed at.
    pub fn uses_of(&self, value: ValueId) -> Vec<(&'a Global<'a>, String)> {
        let uses = self.records.iter().filter_map(|record| match &record.target {
            Target::Item(item, dictionaries) if *item == Item::Value(value) => Some((record.global, dictionaries)),
            _ => None,
        });
        let type_of = |&dictionary: &usize| match self.records[dictionary].target {
            Target::Dictionary(instance, _) => {
                Some(self.definitions()[self.front.checker.instance_type(instance)?].name)
            }
            _ => None,
        };
        let types = |dictionaries: &Vec<usize>| {
            let mut names: Vec<&str> = dictionaries.iter().filter_map(type_of).collect();
            names.dedup();
            names.join(", ")
        };
        uses.map(|(global, dictionaries)| (global, types(dictionaries))).collect()
    }

    /// A constant typed at the prompt with no signature has its most general type, as in GHCi. Unlike there, it is
    /// evaluated once for each type that it is used at.
    pub(super) fn is_shared_by_type(&mut self, value: ValueId) -> bool {
        let resolver = self.front.checker.resolver_mut();
        resolver.line_of(value) == Some(LineKind::Definitions) && matches!(resolver.signature(value), Ok(None))
    }
}
