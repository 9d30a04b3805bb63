//! Things that are checked by themselves: instances, their methods, the defaults of classes and library bindings.

use super::Expected;
use crate::resolve::definitions::{ClassId, InstanceForm, InstanceId, Item};
use crate::resolve::tree::{self as resolved, LocalId};
use crate::types::error::{Cause, Problem, Reason};
use crate::types::model::{Binder, Ty};
use crate::types::tree::{Binding, Implementation, Instance};
use crate::types::{Checker, Equalities};

impl<'a> Checker<'a> {
    pub(in crate::types) fn check_item(&mut self, item: Item) -> Option<&'a Binding<'a>> {
        let default = if let Item::Method(id, index) = item { self.signed_default(id, index) } else { None };
        let source = match item {
            Item::Method(id, index) if let Some(default) = default => self.use_of_default(id, index, default),
            Item::Method(id, index) if !self.definitions()[id].form.is_written() => self.derive_method(id, index)?,
            _ => {
                let outcome = self.resolver.binding(item);
                self.resolved(outcome)?
            }
        };
        (self.owner, self.equalities) = (Some(source.span), Equalities::None);
        let (mark, options) = (self.scope_mark(), self.options);
        let checked = match item {
            Item::Value(_) => self.check_signed(source),
            Item::Method(id, index) => {
                let (arguments, dictionaries) = self.enter_instance(id);
                let instance = &self.definitions()[id];
                let (class, reason) = (instance.class, Reason::Method(instance.span));
                self.options.overloaded_strings &= instance.form.is_written();
                if default.is_some() {
                    let parameters = self.class_type(class).at(&arguments);
                    self.bring_into_scope(&parameters);
                }
                let ty = self.method_type_at(class, index, &arguments);
                self.check_method(source, Expected::new(ty, reason), dictionaries)
            }
            Item::Default(class, index) => {
                let (arguments, dictionaries) = self.enter_class(class);
                let method = self.definitions()[class].methods[index].value;
                let span = self.written_signature(method).map_or(source.span, |written| written.span);
                let ty = self.method_type_at(class, index, &arguments);
                self.check_method(source, Expected::new(ty, Reason::Signature(span)), dictionaries)
            }
        };
        self.equalities_of.insert(item, self.equalities);
        self.options = options;
        self.restore_scope(mark);
        checked
    }

    /// Makes the instance's variables rigid and assumes its context. Gives its arguments and its dictionaries.
    fn enter_instance(&mut self, id: InstanceId) -> (Vec<Ty>, Vec<LocalId>) {
        let (context, instance) = (self.instance_context(id), self.instance_head(id));
        self.level += 1;
        let skolems = self.skolems_for(&instance.variables, Binder::Instance(self.definitions()[id].span));
        self.bring_into_scope(&skolems);
        let dictionaries = self.assume(&self.types.substitute_all(&context, &skolems));
        (self.types.substitute_all(&instance.arguments, &skolems), dictionaries)
    }

    fn enter_class(&mut self, id: ClassId) -> (Vec<Ty>, Vec<LocalId>) {
        let class = self.class_type(id);
        self.level += 1;
        let skolems = self.skolems_for(&class.parameters, Binder::Instance(self.definitions()[id].span));
        self.bring_into_scope(&skolems);
        let arguments = self.types.substitute_all(&class.parameters, &skolems);
        let dictionaries = self.assume(&[self.types.constraint(id, &arguments)]);
        (arguments, dictionaries)
    }

    fn check_method(
        &mut self,
        source: &'a resolved::Binding<'a>,
        mut expected: Expected,
        mut dictionaries: Vec<LocalId>,
    ) -> Option<&'a Binding<'a>> {
        let own_signature = matches!(expected.reason, Reason::Signature(_));
        let (body, own) = self.skolemise(expected.ty, Binder::Other, true);
        dictionaries.extend(own);
        expected.ty = body;
        // An instance signature must cover the class's type. Its variables then name the parts that they cover.
        if let (Some(&(_, written)), false) = (source.signatures.first(), own_signature) {
            let mut signed = self.signature(written);
            if let Some(scheme) = self.types.as_scheme(signed) {
                let fresh = self.unknowns_for(&scheme.variables);
                self.bring_into_scope(&fresh);
                signed = self.instantiate_with(&scheme, &fresh, (written.span, Cause::Signature), &mut Vec::new());
            }
            if self.unify_at(signed, body, written.span).is_err() {
                self.report(written.span, Problem::NarrowSignature { required: self.print(body) });
            }
            expected = Expected::new(signed, Reason::Signature(written.span));
        }
        self.check_equations(source, expected, dictionaries)
    }

    pub(in crate::types) fn check_instance(&mut self, id: InstanceId) -> &'a Instance<'a> {
        let mark = self.scope_mark();
        let (arguments, parameters) = self.enter_instance(id);
        let (class, span) = (self.definitions()[id].class, self.definitions()[id].span);
        self.owner = Some(span);
        let declared = self.class_type(class);
        let superclasses = self.types.substitute_all(&declared.superclasses, &declared.at(&arguments));
        let superclasses = self.want_all(&superclasses, span, Cause::Superclass);
        let (borrowed, defines) = match &self.definitions()[id].form {
            InstanceForm::Written { defines, .. } => (None, defines.clone()),
            _ => self.derived_methods(id, &arguments),
        };
        let methods =
            self.definitions()[class].methods.iter().zip(defines).map(|(method, is_defined)| match borrowed {
                Some(evidence) => Implementation::Borrowed(evidence),
                None if is_defined || method.signed_default.is_some() => Implementation::Own,
                None if method.has_default => Implementation::Default,
                None => Implementation::Missing,
            });
        let instance = Instance { parameters, superclasses, methods: methods.collect() };
        self.restore_scope(mark);
        self.arenas.instances.alloc(instance)
    }
}
