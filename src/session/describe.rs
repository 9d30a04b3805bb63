//! Types, declarations and equations, for `:type`, `:info`, `:browse` and `:source`.

use super::{Checked, Session};
use crate::resolve::Entity;
use crate::resolve::definitions::{ClassId, Definitions, InstanceId, Item, TypeBody, TypeId, ValueId, ValueKind};
use crate::resolve::tree::{BindingKind, ExprKind, Variable};
use crate::syntax::{Associativity, Fixity, Span, is_operator, prefix};

fn fixity_line(name: &str, fixity: Fixity) -> Option<String> {
    let keyword = match fixity.associativity {
        Associativity::Left => "infixl",
        Associativity::Right => "infixr",
        Associativity::None => "infix",
    };
    let is_operator = is_operator(name);
    let written = if is_operator { name.to_owned() } else { format!("`{name}`") };
    (is_operator || fixity != Fixity::default()).then(|| format!("{keyword} {} {written}", fixity.precedence))
}

impl<'a> Session<'a> {
    fn definitions(&self) -> &Definitions<'a> {
        self.interpreter.lowerer.front.checker.definitions()
    }

    /// What a name means, as a type and as a term. An operator may be in brackets.
    pub fn meanings(&mut self, name: &str) -> Vec<Entity> {
        let inner = name.strip_prefix(['(', '`']).and_then(|name| name.strip_suffix([')', '`']));
        let is_name = |inner: &&str| !inner.is_empty() && !inner.starts_with(',');
        self.resolver().meanings(inner.filter(is_name).unwrap_or(name))
    }

    /// A variable has its type as it was declared, and anything else its most general one.
    pub fn type_of(&mut self, text: &str) -> Checked<String> {
        let inferred = self.front().type_of(text)?;
        let variable = self.meanings(text).into_iter().find_map(Entity::value);
        Ok(variable.map_or(inferred, |value| self.front().checker.describe_value(value)))
    }

    pub fn kind_of(&mut self, text: &str) -> Checked<String> {
        let front = self.front();
        front.checker.kind_of(text).map_err(|errors| front.describe(&errors))
    }

    pub fn signature(&mut self, value: ValueId) -> String {
        format!("{} :: {}", prefix(self.definitions()[value].name), self.front().checker.describe_value(value))
    }

    /// Its declaration or type, where it comes from, and its fixity or instances.
    pub fn info(&mut self, entity: Entity) -> String {
        let mut lines = vec![self.declaration(entity)];
        let definitions = self.definitions();
        let (origin, fixity) = match entity {
            Entity::Value(id) => {
                let value = &definitions[id];
                let is_member_of =
                    |parent| definitions.is_importable(parent) && definitions.public_members(parent).contains(&entity);
                let origin = match value.kind {
                    ValueKind::Method(class, _) if is_member_of(Entity::Class(class)) => {
                        Some(format!("a method of {}", definitions[class].name))
                    }
                    ValueKind::Field(parent) if is_member_of(Entity::Type(parent)) => {
                        Some(format!("a field of {}", definitions[parent].name))
                    }
                    _ => None,
                };
                (origin, fixity_line(value.name, value.fixity))
            }
            Entity::Constructor(id) => {
                let constructor = &definitions[id];
                let origin = format!("a constructor of {}", definitions[constructor.parent].name);
                (Some(origin), fixity_line(constructor.name, constructor.fixity))
            }
            Entity::Type(_) | Entity::Class(_) => (None, None),
        };
        let place = self.origin(entity.span(definitions));
        lines.push(format!("  -- {}", origin.map_or(place.clone(), |origin| format!("{origin}, {place}"))));
        lines.extend(fixity);
        let instances = match entity {
            Entity::Type(id) => self.visible_instances(None, Some(id)),
            Entity::Class(id) => self.visible_instances(Some(id), None),
            _ => Vec::new(),
        };
        lines
            .extend(instances.into_iter().map(|id| format!("instance {}", self.front().checker.describe_instance(id))));
        lines.join("\n")
    }

    fn origin(&self, span: Span) -> String {
        let place = self.sources().place(span);
        match place.file {
            _ if self.sources().text(span.file).is_empty() => "built in".to_owned(),
            file if file.starts_with("Needful/") => "defined in the library".to_owned(),
            _ => format!("defined at {place}"),
        }
    }

    /// Those whose class and type can both be named.
    fn visible_instances(&mut self, class: Option<ClassId>, of: Option<TypeId>) -> Vec<InstanceId> {
        let checker = &self.front().checker;
        let mut instances = checker.instances_about(class, of);
        instances.retain(|&id| {
            let parts =
                [Some(Entity::Class(checker.definitions()[id].class)), checker.instance_type(id).map(Entity::Type)];
            parts.into_iter().flatten().all(|part| checker.resolver().is_visible(part))
        });
        instances
    }

    /// The declarations of a module, or of the file and the prompt. Nothing if there is no such module.
    pub fn browse(&mut self, module: Option<&str>) -> Option<Vec<String>> {
        let contents = self.resolver().contents(module)?;
        let members: rustc_hash::FxHashSet<Entity> =
            contents.iter().flat_map(|&entity| self.definitions().public_members(entity)).collect();
        let outermost = contents.into_iter().filter(|entity| !members.contains(entity));
        Some(outermost.map(|entity| self.declaration(entity)).collect())
    }

    fn declaration(&mut self, entity: Entity) -> String {
        match entity {
            Entity::Value(id) => self.signature(id),
            Entity::Constructor(id) => {
                format!("{} :: {}", prefix(self.definitions()[id].name), self.front().checker.describe_constructor(id))
            }
            Entity::Type(id) => self.type_declaration(id),
            Entity::Class(id) => {
                let whole = self.written_around(self.definitions()[id].span);
                let head = whole.split_once("where").map_or(whole.to_owned(), |(head, _)| format!("{head}where"));
                let methods: Vec<ValueId> =
                    self.definitions().public_members(entity).iter().filter_map(|it| it.value()).collect();
                let lines = methods.into_iter().filter_map(|method| {
                    let written = self.resolver().signature(method).ok()??;
                    Some(format!(
                        "\n  {} :: {}",
                        prefix(self.definitions()[method].name),
                        self.sources().slice(written.span)
                    ))
                });
                head + &lines.collect::<String>()
            }
        }
    }

    /// As it was written, unless it is built in or its constructors are the library's secret.
    fn type_declaration(&self, id: TypeId) -> String {
        let (definitions, resolver) = (self.definitions(), self.interpreter.lowerer.front.checker.resolver());
        let definition = &definitions[id];
        let parameters: Vec<&str> = definition.parameters.iter().map(|binder| binder.variable.name).collect();
        let is_hidden = |&constructor| !resolver.is_visible(Entity::Constructor(constructor));
        let is_abstract = definitions[definition.module].is_library
            && resolver.is_visible(Entity::Type(id))
            && definition.body.constructors().iter().any(is_hidden);
        match (definition.name, &definition.body) {
            ("[]", _) => "data [a] = [] | a : [a]".to_owned(),
            (name, _) if name.starts_with('(') => format!("data ({0}) = ({0})", parameters.join(", ")),
            (name, TypeBody::Data(_) | TypeBody::Newtype(_)) if is_abstract || name == "->" => {
                [vec!["data", &prefix(name)], parameters].concat().join(" ")
            }
            _ => self.written_around(definition.span).to_owned(),
        }
    }

    /// The line that a span starts in, and the lines indented under it.
    fn written_around(&self, span: Span) -> &'a str {
        let text = self.sources().text(span.file);
        let rest = &text[text[..span.start as usize].rfind('\n').map_or(0, |newline| newline + 1)..];
        let indentation = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
        let mut lines = rest.split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        let under = lines.take_while(|line| line.trim().is_empty() || indentation(line) > indentation(first));
        rest[..first.len() + under.map(str::len).sum::<usize>()].trim()
    }

    /// The equations that define a name. A method's are those of each instance, or only of the one for the type `at`.
    pub fn source(&mut self, entity: Entity, at: Option<TypeId>) -> String {
        let value = match entity {
            Entity::Value(value) => value,
            Entity::Constructor(id) => return self.type_declaration(self.definitions()[id].parent),
            Entity::Type(id) => return self.type_declaration(id),
            Entity::Class(id) => return self.written_around(self.definitions()[id].span).to_owned(),
        };
        let signature = self.signature(value);
        match self.definitions()[value].kind {
            ValueKind::Field(parent) => self.type_declaration(parent),
            ValueKind::Primitive => format!("{signature}\n-- built in, with no equations"),
            ValueKind::Bound => format!("{signature}\n{}", self.equations(Item::Value(value), "").unwrap_or_default()),
            ValueKind::Method(class, index) => {
                let mut parts = vec![signature];
                for instance in self.visible_instances(Some(class), None) {
                    if at.is_none_or(|at| self.front().checker.instance_type(instance) == Some(at)) {
                        let heading = format!("instance {} where", self.front().checker.describe_instance(instance));
                        parts.extend(
                            self.equations(Item::Method(instance, index), "  ").map(|it| format!("{heading}\n{it}")),
                        );
                    }
                }
                if at.is_none() || parts.len() == 1 {
                    let default = self.equations(Item::Default(class, index), "");
                    parts.extend(default.map(|equations| format!("-- in any other instance\n{equations}")));
                }
                parts.join("\n\n")
            }
        }
    }

    /// Where the library only gives another function's name, that function's equations follow.
    fn equations(&mut self, item: Item, margin: &str) -> Option<String> {
        let binding = self.resolver().binding(item).ok()?;
        let place = self.sources().place(binding.span);
        let lines = self.sources().slice(binding.span).lines().enumerate().map(|(index, line)| {
            let spaces = line.len() - line.trim_start_matches(' ').len();
            format!("{margin}{}", &line[if index == 0 { 0 } else { spaces.min(place.column - 1) }..])
        });
        let mut text = lines.collect::<Vec<_>>().join("\n");
        if let BindingKind::Equations { clauses, .. } = &binding.kind
            && let [clause] = &clauses[..]
            && let ([], [branch]) = (&clause.patterns[..], &clause.rhs.branches[..])
            && let ExprKind::Variable(Variable::Global(target)) = branch.body.kind
            && self.definitions()[target].kind == ValueKind::Bound
            && self.definitions()[self.definitions()[target].module].is_library
            && !self.resolver().is_visible(Entity::Value(target))
        {
            text.extend(self.equations(Item::Value(target), margin).map(|more| format!("\n{more}")));
        }
        Some(text)
    }
}
