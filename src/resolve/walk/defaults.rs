//! Default signatures. A default that has one is a variable of its own, which each instance that lacks the method uses.

use super::Walker;
use crate::resolve::Written;
use crate::resolve::definitions::{ClassId, Item, ValueId, ValueKind};
use crate::resolve::error::ErrorKind;
use crate::resolve::tree::{Binding, Type, TypeKind, Variable};
use crate::syntax::tree::{self as surface, Name};

impl<'a> Walker<'_, 'a> {
    /// Turns a default of the class into a variable with this signature.
    pub(super) fn declare_signed_default(&mut self, class: ClassId, name: Name<'a>, signature: &'a surface::Type<'a>) {
        let Some(index) = self.method_index(class, &name) else { return };
        let Some(default) = self.resolver.written_methods.remove(&Item::Default(class, index)) else {
            return self.report(name.span, ErrorKind::SignatureAlone(name.written.to_owned(), Vec::new()));
        };
        let written = Written { signature: Some(signature), ..default };
        let value = self.resolver.declare_hidden(self.module, name, ValueKind::Bound, written);
        self.resolver.signed_defaults.insert(value, class);
        let definitions = &mut self.resolver.definitions;
        let method = &mut definitions.classes[class.0 as usize].methods[index];
        method.signed_default = Some(value);
        definitions.values[value.0 as usize].fixity = definitions.values[method.value.0 as usize].fixity;
    }

    /// `forall parameters. Class parameters => signature`
    pub fn default_signature(&mut self, class: ClassId, written: &'a surface::Type<'a>) -> &'a Type<'a> {
        let variables = self.resolver.definitions[class].parameters.clone();
        self.bring_into_scope(&variables);
        let arguments = variables.iter().map(|binder| self.new_type(written.span, TypeKind::Variable(binder.variable)));
        let context = vec![self.type_application(written.span, TypeKind::Class(class), arguments)];
        let body = self.signature(written);
        self.new_type(written.span, TypeKind::Forall { variables, context, body })
    }

    pub fn signed_default(&mut self, class: ClassId, value: ValueId, written: &'a surface::Binding<'a>) -> Binding<'a> {
        self.bring_into_scope_of_body(&self.resolver.definitions[class].parameters.clone());
        let signature = self.top_level_signature(value).map(|(written, whole)| match whole.kind {
            TypeKind::Forall { body, .. } => (written, body),
            _ => (written, whole),
        });
        let binding = self.equations(Variable::Global(value), written, signature);
        // Only instances use it, so nothing else would keep it alive.
        self.mentions.push(value);
        Binding { mentions: self.take_mentions(), ..binding }
    }
}
