//! Lines typed at the prompt. Each is a module of its own, whose names hide those of the file and of earlier lines.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::definitions::{InstanceForm, Item, LineKind, ModuleId, ValueId, ValueKind};
use super::loader::{Origin, whole_import};
use super::scope::{Entity, Import, Namespace, Scope};
use super::tree::{Argument, BindingKind, Expr, ExprKind, Guarded, Pattern, PatternKind, Type, UserModule, Variable};
use super::walk::Walker;
use super::{Error, Loaded, ModuleFinder, Resolver, groups::groups};
use crate::syntax::tree::{self as surface, Name};
use crate::syntax::{self, Extensions, Line, Span, Text};

/// No source can write this as a qualifier, so `Main.x` stays the file's `x`.
const QUALIFIER: &str = "<prompt>";

#[derive(Default)]
pub(super) struct Prompt<'a> {
    /// How things stood before the latest line.
    before: Option<Before<'a>>,
    withdrawn: FxHashSet<ModuleId>,
}

struct Before<'a> {
    main_module: ModuleId,
    imports: Vec<Import<'a>>,
    next_module: u32,
    loaded: Vec<(Origin, &'a str)>,
}

/// An expression, and the top-level variables that it mentions.
pub type Resolved<'a> = (&'a Expr<'a>, Vec<ValueId>);

impl<'a> Resolver<'a> {
    pub fn parse_line(&mut self, name: &str, text: &str) -> Result<Line<'a>, Vec<Error>> {
        let text = Text::decode(self.syntax, self.sources, name, text.as_bytes()).map_err(|error| vec![error]);
        let line = text.and_then(|text| syntax::parse_line(self.syntax, text, self.extensions()));
        self.parsed(line).ok_or_else(|| self.take_errors())
    }

    /// Reads a type in the scope of the main module. Its variables need no `forall`.
    pub fn written_type(&mut self, text: &str) -> Result<&'a Type<'a>, Vec<Error>> {
        let text = Text::new(self.sources, "<type>", self.syntax.keep(text));
        let written = self.parsed(syntax::parse_type(self.syntax, text, self.extensions()));
        let resolved = written.map(|written| self.prompt_walker().signature(written));
        self.unless_errors(resolved)?.ok_or_else(Vec::new)
    }

    pub(super) fn prompt_walker(&mut self) -> Walker<'_, 'a> {
        let mut walker = Walker::new(self, self.main_module);
        walker.is_at_prompt = true;
        walker
    }

    pub(super) fn extensions(&self) -> Extensions {
        self.scope(self.main_module).extensions
    }

    /// As a `LANGUAGE` pragma would, for the lines to come. False if there is no such extension.
    pub fn set_extension(&mut self, name: &str) -> bool {
        let extensions = self.extensions().after_pragma(name);
        extensions.map(|extensions| self.scope_mut(self.main_module).extensions = extensions).is_some()
    }

    /// Undoes every import of a module. False if there was none.
    pub fn remove_import(&mut self, module: &str) -> bool {
        let imports = &mut self.scope_mut(self.main_module).imports;
        imports.extract_if(.., |import| import.module == module).count() > 0
    }

    /// Loads a line of declarations, which comes last among the modules. It stands until [`Resolver::withdraw_line`].
    pub fn declare_line(&mut self, line: &'a surface::Module<'a>, finder: &mut dyn ModuleFinder) -> Loaded<'a> {
        let id = self.open_line(line, LineKind::Definitions);
        for import in &line.imports {
            let Some(exports) = self.find_module(Origin::User, import.module, finder) else { continue };
            let import = self.import(Origin::User, import, exports);
            let imports = &mut self.scope_mut(id).imports;
            // As in a file, this takes the place of the Prelude's implicit import.
            imports.retain(|other| (other.module, other.is_qualified, import.module) != ("Prelude", false, "Prelude"));
            imports.push(import);
        }
        if !self.is_broken {
            let methods = self.declare(&[(id, line)]);
            let resolved = self.resolve_user_module(id, line, methods);
            self.progress.user_modules.push(resolved);
        }
        self.close_line()
    }

    /// Declares `it` as a value.
    pub fn declare_it(&mut self, value: Resolved<'a>) -> Loaded<'a> {
        self.declare_with(None, value, LineKind::Definitions)
    }

    /// Declares the variables of a pattern, or else `it`, as the result of an action:
    /// `Just pattern = performAtPrompt action`. Matching that performs the action and leaves its result unevaluated.
    pub fn declare_result(&mut self, pattern: Option<&'a surface::Expr<'a>>, action: Resolved<'a>) -> Loaded<'a> {
        let (action, mentions) = action;
        let node = |kind| &*self.arenas.exprs.alloc(Expr { span: action.span, kind });
        let perform = self.base_value("performAtPrompt").expect("the library defines performAtPrompt");
        let call =
            node(ExprKind::Apply(node(ExprKind::Variable(Variable::Global(perform))), vec![Argument::Value(action)]));
        let pattern = pattern.unwrap_or_else(|| self.syntax.it(action.span));
        self.declare_with(Some(pattern), (call, mentions), LineKind::Result)
    }

    /// The right-hand side was resolved beforehand, so that the binding is not recursive.
    fn declare_with(&mut self, left: Option<&'a surface::Expr<'a>>, right: Resolved<'a>, kind: LineKind) -> Loaded<'a> {
        let (body, mentions) = right;
        let line =
            self.syntax.left_side(left, left.map_or(body.span, |left| left.span.to(body.span)), self.extensions());
        let id = self.open_line(line, kind);
        self.declare(&[(id, line)]);
        let mut binding = Walker::new(self, id).top_level_binding(&line.values.bindings[0]);
        binding.mentions.extend(mentions);
        let rhs = match &mut binding.kind {
            BindingKind::Equations { clauses, .. } => &mut clauses[0].rhs,
            BindingKind::Pattern { pattern, rhs } => {
                let just = self.base_constructor("Just").expect("the library defines Just");
                let kind = PatternKind::Constructor(just, vec![*pattern]);
                *pattern = self.arenas.patterns.alloc(Pattern { span: pattern.span, kind });
                rhs
            }
        };
        rhs.branches.push(Guarded { span: body.span, guards: Vec::new(), body });
        let module =
            &*self.arenas.modules.alloc(UserModule { id, groups: groups(vec![binding], vec![]), defaults: None });
        let binding = &module.groups[0].bindings[0];
        self.bindings.extend(binding.globals().into_iter().map(|value| (Item::Value(value), binding)));
        self.progress.user_modules.push(module);
        self.close_line()
    }

    /// The variable `it`, as it is now, for printing what was written at `span`.
    pub fn it(&mut self, span: Span) -> Result<Resolved<'a>, Vec<Error>> {
        self.written_expression(self.syntax.it(span))
    }

    /// The table of earlier names moves on from line to line, since a line that has been resolved needs it no more.
    fn open_line(&mut self, line: &surface::Module<'a>, kind: LineKind) -> ModuleId {
        let (main_module, next_module) = (self.main_module, self.definitions.modules.len() as u32);
        let previous = self.scope_mut(main_module);
        let (imports, own, name) =
            (std::mem::take(&mut previous.imports), Rc::clone(&previous.own), previous.module_name);
        let mut scope = Scope::new(QUALIFIER, line.extensions);
        scope.earlier = std::mem::take(&mut previous.earlier);
        scope.earlier.extend(own.iter());
        scope.imports.clone_from(&imports);
        if name != QUALIFIER {
            let written = surface::Import { is_qualified: true, ..whole_import(Name::plain(name, line.name.span)) };
            scope.imports.push(self.import(Origin::User, &written, own));
        }
        let loaded = self.progress.finished.keys().filter(|key| key.0 == Origin::User).copied().collect();
        self.prompt.before = Some(Before { main_module, imports, next_module, loaded });
        self.scopes.push(scope);
        self.is_broken = false;
        self.main_module = self.add_module(Origin::User, line, self.scopes.len() - 1);
        let module = &mut self.definitions.modules[self.main_module.0 as usize];
        // `Typeable` tells types apart by their modules' names.
        (module.name, module.options.line) = (self.syntax.keep(format!("Line{next_module}")), Some(kind));
        self.main_module
    }

    fn close_line(&mut self) -> Loaded<'a> {
        let mut modules = std::mem::take(&mut self.progress.user_modules);
        modules.retain(|_| !self.is_broken);
        self.warnings.clear();
        self.recovery.has_failed = !self.errors.is_empty();
        Loaded { modules, errors: self.take_errors(), warnings: Vec::new() }
    }

    /// Takes back the latest line, and the user's modules that it was the first to import.
    pub fn withdraw_line(&mut self) {
        let Some(before) = self.prompt.before.take() else { return };
        let earlier = std::mem::take(&mut self.scope_mut(self.main_module).earlier);
        self.main_module = before.main_module;
        self.recovery = Default::default();
        let scope = self.scope_mut(before.main_module);
        (scope.earlier, scope.imports) = (earlier, before.imports);
        self.progress.finished.retain(|key, _| key.0 == Origin::Library || before.loaded.contains(key));
        let (definitions, withdrawn) = (&mut self.definitions, &mut self.prompt.withdrawn);
        let added = (before.next_module..definitions.modules.len() as u32).map(ModuleId);
        withdrawn.extend(added.filter(|&id| !definitions[id].is_library));
        // Their equations may be wrong, and so must never be asked for.
        let values = definitions.values.iter_mut().filter(|value| value.kind == ValueKind::Bound);
        values.filter(|value| withdrawn.contains(&value.module)).for_each(|value| value.kind = ValueKind::Primitive);
        for instance in definitions.instances.iter_mut().filter(|it| withdrawn.contains(&it.module)) {
            if let InstanceForm::Written { defines, .. } = &mut instance.form {
                defines.fill(false);
            }
        }
        let classes = definitions.classes.iter_mut().filter(|class| withdrawn.contains(&class.module));
        classes.flat_map(|class| &mut class.methods).for_each(|method| method.has_default = false);
    }

    pub fn is_withdrawn(&self, module: ModuleId) -> bool {
        self.prompt.withdrawn.contains(&module)
    }

    /// The user's variables that a later line can still reach.
    pub fn values_in_use(&self) -> Vec<ValueId> {
        let is_in_file = |module: ModuleId| {
            let definition = &self.definitions[module];
            !definition.is_library && definition.options.line.is_none()
        };
        let values = (0..).map(ValueId).zip(&self.definitions.values);
        let of_files = values.filter(|(_, value)| value.kind == ValueKind::Bound && is_in_file(value.module));
        let named = self.scope(self.main_module).defined().filter_map(|(_, entity)| entity.value());
        of_files.map(|(id, _)| id).chain(self.defined_at_prompt(named.collect())).collect()
    }

    /// A variable bound by an action that these variables depend on.
    pub fn result_behind(&self, values: &[ValueId]) -> Option<ValueId> {
        let is_result = |&id: &ValueId| self.line_of(id) == Some(LineKind::Result);
        self.defined_at_prompt(values.to_vec()).into_iter().find(is_result)
    }

    pub fn line_of(&self, value: ValueId) -> Option<LineKind> {
        self.definitions[self.definitions[value].module].options.line
    }

    /// The prompt's own variables among these and among all that they mention.
    fn defined_at_prompt(&self, mut pending: Vec<ValueId>) -> Vec<ValueId> {
        let (mut seen, mut found) = (FxHashSet::default(), Vec::new());
        while let Some(value) = pending.pop() {
            if let Some(binding) = self.line_of(value).and(self.bindings.get(&Item::Value(value)))
                && seen.insert(value)
            {
                found.push(value);
                pending.extend(binding.globals().iter().chain(&binding.mentions));
            }
        }
        found
    }

    /// What a name means at the prompt: as a type or class, and as a variable or constructor.
    pub fn meanings(&mut self, written: &str) -> Vec<Entity> {
        let name = Name::qualified(self.syntax.keep(written), self.definitions[super::builtin::FUNCTION].span);
        let is_syntax = matches!(written, "[]" | ":" | "->") || written.starts_with('(');
        let module = if is_syntax { super::builtin::MODULE } else { self.main_module };
        let find = |resolver: &Self, namespace| {
            let scope = resolver.scope(module);
            scope.own_named(namespace, &name).or_else(|| Some(scope.imported(namespace, &name).next()?.1))
        };
        let namespaces = [Namespace::Type, Namespace::Term];
        if namespaces.iter().all(|&namespace| find(self, namespace).is_none()) {
            self.import_on_demand(self.main_module, &name);
        }
        namespaces.into_iter().filter_map(|namespace| find(self, namespace)).collect()
    }

    /// Whether the prompt can name it at all.
    pub fn is_visible(&self, entity: Entity) -> bool {
        let is_syntax = self.sources.text(entity.span(&self.definitions).file).is_empty();
        is_syntax || self.scope(self.main_module).can_see(entity.key(&self.definitions), entity)
    }

    /// Every way to write a name that is in scope.
    pub fn visible_names(&self) -> Vec<String> {
        let scope = self.scope(self.main_module);
        let imported = scope.imports.iter().flat_map(|import| {
            import.entries().flat_map(move |((_, name), _)| {
                let plain = (!import.is_qualified).then(|| name.to_owned());
                plain.into_iter().chain([format!("{}.{name}", import.qualifier)])
            })
        });
        scope.defined().map(|(key, _)| key.1.to_owned()).chain(imported).collect()
    }

    /// What a module exports; or, given none, what the file and the prompt define. In the order of the source.
    pub fn contents(&mut self, module: Option<&str>) -> Option<Vec<Entity>> {
        let scope = self.scope(self.main_module);
        let mut entities: Vec<Entity> = match module {
            None => scope.defined().filter(|(key, _)| key.1 != "it").map(|(_, entity)| entity).collect(),
            Some(name) if name == scope.module_name => scope.own.values().copied().collect(),
            Some(name) => match scope.imports.iter().find(|it| it.module == name || it.qualifier == name) {
                Some(import) => import.exports.values().copied().collect(),
                None if self.public_modules().iter().all(|public| public != name) => return None,
                None => self.library_exports(name)?.values().copied().collect(),
            },
        };
        entities.sort_by_key(|entity| entity.span(&self.definitions));
        Some(entities)
    }
}
