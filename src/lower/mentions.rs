//! What the user's definitions mention, from which a collector finds the top-level constants that are still needed.

use super::Lowerer;
use crate::core::Program;
use crate::resolve::definitions::{ClassId, InstanceForm, InstanceId, Item, ValueId, ValueKind};
use crate::resolve::tree::Variable;
use crate::types::parts::pattern_variables;
use crate::types::tree::{Binding, BindingKind};

impl<'a> Lowerer<'a> {
    pub(super) fn user_methods(&self) -> Vec<Item> {
        let definitions = self.definitions();
        let mut items = Vec::new();
        for (id, instance) in (0..).map(InstanceId).zip(&definitions.instances) {
            if let InstanceForm::Written { defines, .. } = &instance.form
                && !definitions[instance.module].is_library
            {
                items.extend((0..defines.len()).filter(|&index| defines[index]).map(|index| Item::Method(id, index)));
            }
        }
        for (id, class) in (0..).map(ClassId).zip(&definitions.classes) {
            if !definitions[class.module].is_library {
                let defaults = (0..class.methods.len()).filter(|&index| class.methods[index].has_default);
                items.extend(defaults.map(|index| Item::Default(id, index)));
                items.extend(class.methods.iter().filter_map(|method| method.signed_default.map(Item::Value)));
            }
        }
        items
    }

    /// Every top-level binding and method that the user wrote.
    pub fn user_bindings(&mut self) -> Vec<&'a Binding<'a>> {
        let definitions = self.definitions();
        let resolver = self.front.checker.resolver();
        let is_written = |&id: &ValueId| resolver.line_of(id).is_none() || definitions[id].name != "it";
        let values = resolver.values_in_use().into_iter().filter(is_written).map(Item::Value);
        let items: Vec<Item> = values.chain(self.user_methods()).collect();
        let mut bindings: Vec<_> = items.into_iter().filter_map(|item| self.checked(item)).collect();
        // A pattern binding is the binding of each of its variables.
        bindings.sort_by_key(|binding| binding.span);
        bindings.dedup_by_key(|binding| binding.span);
        bindings
    }

    pub(super) fn user_mentions(&mut self, items: &[Item]) -> &'a [ValueId] {
        let mut mentions = Vec::new();
        for &item in items {
            let Some(binding) = self.checked(item) else { continue };
            mentions.extend(binding.mentions);
            // The match of a pattern binding is kept under its first variable.
            if let BindingKind::Pattern { pattern, .. } = binding.kind
                && let Some(&Variable::Global(first)) = pattern_variables(pattern).first()
            {
                mentions.push(first);
            }
        }
        let definitions = self.definitions();
        mentions
            .retain(|&id| definitions[id].kind == ValueKind::Bound && !definitions[definitions[id].module].is_library);
        self.arenas.values.alloc_extend(mentions)
    }
}
