//! What the user's definitions mention, from which a collector finds the top-level constants that are still needed.

use super::Lowerer;
use super::bindings::pattern_variables;
use crate::core::Program;
use crate::resolve::definitions::{ClassId, InstanceForm, InstanceId, Item, ValueId, ValueKind};
use crate::resolve::tree::Variable;
use crate::types::tree::BindingKind;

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
            }
        }
        items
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
