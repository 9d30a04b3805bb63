//! The types in declarations of data types, classes and instances.

use super::Walker;
use crate::resolve::Written;
use crate::resolve::compatibility::is_private_method;
use crate::resolve::definitions::{
    ClassId, ConstructorId, Equation, EquationOrigin, Instance, InstanceForm, InstanceHead, Item, Overlap, TypeBody,
    TypeId, ValueId, ValueKind,
};
use crate::resolve::error::{ErrorKind, Sort};
use crate::resolve::scope::Namespace;
use crate::resolve::tree::{Type, TypeKind, TypeVariable};
use crate::syntax::tree::{self as surface, Name, TypeForm};

impl<'a> Walker<'_, 'a> {
    pub fn type_definition(&mut self, id: TypeId, written: &'a surface::TypeDeclaration<'a>) {
        let parameters = self.binders(&written.head.parameters);
        let result_kind = written.result_kind.filter(|_| written.instance_head.is_none()).map(|kind| self.kind(kind));
        let of_family = written.instance_head.and_then(|left| self.data_instance(id, left));
        let definition = &mut self.resolver.definitions.types[id.0 as usize];
        (definition.parameters, definition.result_kind) = (parameters, result_kind);
        for (constructor, written) in std::iter::zip(definition.body.constructors().to_vec(), &written.constructors) {
            if written.result.is_some() {
                // A signature in GADT syntax has variables of its own.
                Walker::new(self.resolver, self.module).constructor_types(constructor, written);
            } else {
                self.scoped(|walker| walker.constructor_types(constructor, written));
                if let Some(equation) = of_family {
                    let definitions = &mut self.resolver.definitions;
                    let (Equation { variables, left, .. }, constructor) = (
                        &definitions.equations[equation.0 as usize],
                        &mut definitions.constructors[constructor.0 as usize],
                    );
                    constructor.variables.splice(..0, variables.iter().copied());
                    constructor.result = Some(left);
                }
            }
        }
        if let TypeForm::Synonym(meaning) = written.form {
            self.resolver.definitions.types[id.0 as usize].body = TypeBody::Synonym(self.closed_type(meaning));
        }
        self.equations_of(&written.equations, EquationOrigin::Closed(id));
        let name = written.head.name.written;
        for &(derived, strategy) in &written.deriving {
            let (variables, strategy, constraint) = self.scoped(|walker| {
                let variables = walker.bind_free_variables(strategy.via().into_iter().chain([derived]));
                (variables, strategy.map(|lender| walker.closed_type(lender)), walker.constraint(derived, Some(name)))
            });
            let Some((class, leading)) = constraint else { continue };
            if self.resolver.recovery.is_lost(self.module, (Namespace::Type, name)) {
                self.resolver.recovery.lacking_instances.insert(name);
                continue;
            }
            let form = InstanceForm::Derived { target: id, variables, leading };
            let instance = self.resolver.next_instance();
            self.resolver.definitions.instances.push(Instance {
                module: self.module,
                span: derived.span,
                class,
                form,
                strategy,
            });
            self.derive_representation(instance, id);
        }
    }

    fn constructor_types(&mut self, id: ConstructorId, written: &surface::Constructor<'a>) {
        let declared = || written.fields.iter().map(|field| field.declared);
        let variables = match (&written.forall, written.result) {
            (Some(binders), _) => self.binders(binders),
            (None, Some(result)) => {
                self.bind_free_variables(written.context.into_iter().chain(declared()).chain([result]))
            }
            (None, None) => Vec::new(),
        };
        let context = self.context(written.context);
        let result = written.result.map(|result| self.closed_type(result));
        for (index, declared) in declared().enumerate() {
            self.resolver.definitions.constructors[id.0 as usize].fields[index].declared = self.closed_type(declared);
        }
        let constructor = &mut self.resolver.definitions.constructors[id.0 as usize];
        (constructor.variables, constructor.context, constructor.result) = (variables, context, result);
    }

    /// The class and arguments of an instance's head, or of an entry in the `deriving` clause of `target`.
    fn constraint(
        &mut self,
        written: &'a surface::Type<'a>,
        target: Option<&'a str>,
    ) -> Option<(ClassId, Vec<&'a Type<'a>>)> {
        let unexcused = self.resolver.recovery.unexcused_lookups;
        let (head, arguments) = self.closed_type(written).spine();
        let mistake = match head.kind {
            TypeKind::Class(_) | TypeKind::Error => None,
            TypeKind::Constructor(id) => {
                Some((head.span, ErrorKind::NotAClass(self.resolver.definitions[id].name.to_owned())))
            }
            _ => Some((written.span, ErrorKind::BadInstanceHead)),
        };
        // A misspelt name may have been meant for a class or type that is in use.
        if mistake.is_some() || self.resolver.recovery.unexcused_lookups > unexcused {
            let definitions = &self.resolver.definitions;
            let known = arguments.iter().chain([&head]).filter_map(|part| match part.spine().0.kind {
                TypeKind::Class(id) => Some(definitions[id].name),
                TypeKind::Constructor(id) => Some(definitions[id].name),
                _ => None,
            });
            self.resolver.recovery.lacking_instances.extend(known.chain(target));
        }
        if let Some((span, kind)) = mistake {
            self.report(span, kind);
        }
        if let TypeKind::Class(class) = head.kind { Some((class, arguments)) } else { None }
    }

    /// Gives the class's default methods.
    pub fn class(&mut self, id: ClassId, written: &'a surface::Class<'a>) -> Vec<Item> {
        let parameters = self.binders(&written.head.parameters);
        let superclasses = self.context(written.context);
        let mut variables = |names: &[Name<'a>]| -> Vec<TypeVariable<'a>> {
            let kinds = names.iter().map(|name| self.type_variable(name));
            kinds
                .filter_map(|kind| if let TypeKind::Variable(variable) = kind { Some(variable) } else { None })
                .collect()
        };
        let dependencies = written.dependencies.iter().map(|(from, to)| (variables(from), variables(to))).collect();
        let mut defaults = self.methods(id, &written.body.values.bindings, |index| Item::Default(id, index));
        written
            .body
            .default_signatures
            .iter()
            .for_each(|&(name, signature)| self.declare_signed_default(id, name, signature));
        self.equations_of(&written.body.equations, EquationOrigin::Default(id));
        let class = &mut self.resolver.definitions.classes[id.0 as usize];
        (class.parameters, class.superclasses, class.dependencies) = (parameters, superclasses, dependencies);
        defaults.retain(|&index| class.methods[index].signed_default.is_none());
        defaults.iter().for_each(|&index| class.methods[index].has_default = true);
        let signed = class.methods.iter().filter_map(|method| method.signed_default.map(Item::Value));
        defaults.into_iter().map(|index| Item::Default(id, index)).chain(signed).collect()
    }

    /// Gives the methods that the instance defines.
    pub fn instance(&mut self, written: &'a surface::Instance<'a>) -> Vec<Item> {
        let of_lender = self.bind_free_variables(written.strategy.via());
        let strategy = written.strategy.map(|lender| self.closed_type(lender));
        let (variables, qualified) = match &written.head.kind {
            surface::TypeKind::Forall(binders, body) => (self.binders(binders), *body),
            _ => (self.bind_free_variables([written.head]), written.head),
        };
        let (context, constraint) = qualified.split_context();
        let context = self.context(context);
        let (constraint_found, is_known) = self.noting_lookups(|walker| walker.constraint(constraint, None));
        let Some((class, arguments)) = constraint_found else { return Vec::new() };
        let overlap = Overlap { overlapping: written.overlapping, overlappable: written.overlappable };
        let target = arguments.last().map(|last| &last.spine().0.kind);
        let head = InstanceHead { variables: [of_lender, variables].concat(), context, arguments, overlap };
        let id = self.resolver.next_instance();
        self.resolver.recovery.unusable.extend((!is_known).then_some(id));
        let item = |index| Item::Method(id, index);
        let mut defined = Vec::new();
        let form = match &written.body {
            Some(body) => {
                defined = self.methods(class, &body.values.bindings, item);
                self.associated.clone_from(&self.resolver.definitions[class].families);
                self.equations_of(&body.equations, EquationOrigin::Instance(id));
                self.instance_signatures(class, &body.values, item);
                let mut defines = vec![false; self.resolver.definitions[class].methods.len()];
                defined.iter().for_each(|&index| defines[index] = true);
                InstanceForm::Written { head, defines }
            }
            None => InstanceForm::Standalone(head),
        };
        self.resolver.definitions.instances.push(Instance {
            module: self.module,
            span: constraint.span,
            class,
            form,
            strategy,
        });
        if let (None, Some(&TypeKind::Constructor(target))) = (&written.body, target) {
            self.derive_representation(id, target);
        }
        defined.into_iter().map(item).collect()
    }

    /// Records which method each binding defines, and gives their indices.
    fn methods(
        &mut self,
        class: ClassId,
        bindings: &'a [surface::Binding<'a>],
        item: impl Fn(usize) -> Item,
    ) -> Vec<usize> {
        let mut indices = Vec::with_capacity(bindings.len());
        for binding in bindings {
            let Some(name) = binding.name else {
                self.report(binding.clauses[0].head, ErrorKind::PatternAsMethod);
                continue;
            };
            let Some(index) = self.method_index(class, &name) else { continue };
            let written = Written { signature: None, binding: Some(binding) };
            match self.resolver.written_methods.insert(item(index), written).and_then(|first| first.binding?.name) {
                Some(first) => {
                    let kind =
                        ErrorKind::Duplicate { sort: Sort::Variable, name: name.written.to_owned(), first: first.span };
                    self.report(name.span, kind);
                }
                None => indices.push(index),
            }
        }
        indices
    }

    fn instance_signatures(&mut self, class: ClassId, body: &surface::Declarations<'a>, item: impl Fn(usize) -> Item) {
        for &(name, signature) in &body.signatures {
            let Some(index) = self.method_index(class, &name) else { continue };
            match self.resolver.written_methods.get_mut(&item(index)) {
                Some(written) => written.signature = Some(signature),
                None => self.report(name.span, ErrorKind::SignatureAlone(name.written.to_owned(), Vec::new())),
            }
        }
    }

    pub(super) fn method_index(&mut self, class: ClassId, name: &Name<'a>) -> Option<usize> {
        let definitions = &self.resolver.definitions;
        let is_visible =
            |&value: &ValueId| definitions[self.module].is_library || !is_private_method(definitions, value);
        let value = self.resolver.top_level(definitions[class].module, name.text()).filter(is_visible);
        if let Some(ValueKind::Method(owner, index)) = value.map(|value| definitions[value].kind)
            && owner == class
        {
            return Some(index);
        }
        if self.resolver.is_full() {
            return None;
        }
        let methods = definitions[class].methods.iter().map(|method| method.value).filter(is_visible);
        let methods = methods.map(|method| definitions[method].name.to_owned()).collect();
        let (class, span) = (definitions[class].name.to_owned(), name.span);
        self.report(span, ErrorKind::NotAMethod { class, name: name.written.to_owned(), methods });
        None
    }
}
