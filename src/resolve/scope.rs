//! What a module's top level can see. Imports share the exporting module's table, so none is copied.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::definitions::{ClassId, ConstructorId, Definitions, TypeId, ValueId};
use crate::syntax::tree::Name;
use crate::syntax::{Extensions, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    /// Variables and constructors.
    Term,
    /// Types and classes.
    Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entity {
    Value(ValueId),
    Constructor(ConstructorId),
    Type(TypeId),
    Class(ClassId),
}

pub type Key<'a> = (Namespace, &'a str);
pub type Names<'a> = FxHashMap<Key<'a>, Entity>;

impl Entity {
    pub fn value(self) -> Option<ValueId> {
        if let Entity::Value(id) = self { Some(id) } else { None }
    }

    pub fn constructor(self) -> Option<ConstructorId> {
        if let Entity::Constructor(id) = self { Some(id) } else { None }
    }

    pub fn key<'a>(self, definitions: &Definitions<'a>) -> Key<'a> {
        match self {
            Entity::Value(id) => (Namespace::Term, definitions[id].name),
            Entity::Constructor(id) => (Namespace::Term, definitions[id].name),
            Entity::Type(id) => (Namespace::Type, definitions[id].name),
            Entity::Class(id) => (Namespace::Type, definitions[id].name),
        }
    }

    pub fn span(self, definitions: &Definitions<'_>) -> Span {
        match self {
            Entity::Value(id) => definitions[id].span,
            Entity::Constructor(id) => definitions[id].span,
            Entity::Type(id) => definitions[id].span,
            Entity::Class(id) => definitions[id].span,
        }
    }

    /// The constructors and fields of a type, or the methods and associated types of a class.
    pub fn members(self, definitions: &Definitions<'_>) -> Vec<Entity> {
        let with_fields = |&id: &ConstructorId| {
            let fields = definitions[id].fields.iter().filter_map(|field| field.selector);
            let fields = fields.map(|id| Entity::Value(definitions.namesakes.get(&id).map_or(id, |all| all[0])));
            std::iter::once(Entity::Constructor(id)).chain(fields)
        };
        match self {
            Entity::Class(id) => {
                let methods = definitions[id].methods.iter().map(|method| Entity::Value(method.value));
                methods.chain(definitions[id].families.iter().copied().map(Entity::Type)).collect()
            }
            Entity::Type(id) => definitions[id]
                .body
                .constructors()
                .iter()
                .chain(definitions.bundled.get(&id).into_iter().flatten())
                .flat_map(with_fields)
                .collect(),
            Entity::Value(_) | Entity::Constructor(_) => Vec::new(),
        }
    }
}

pub struct Scope<'a> {
    pub module_name: &'a str,
    pub extensions: Extensions,
    pub own: Rc<Names<'a>>,
    /// At the prompt, what the file and the lines before define. It hides the imports.
    pub earlier: Names<'a>,
    pub imports: Vec<Import<'a>>,
}

#[derive(Clone)]
pub struct Import<'a> {
    pub module: &'a str,
    pub span: Span,
    pub qualifier: &'a str,
    pub is_qualified: bool,
    pub exports: Rc<Names<'a>>,
    /// The names in the import list, if there is one.
    pub chosen: Option<Names<'a>>,
    pub hidden: FxHashSet<Key<'a>>,
}

impl<'a> Import<'a> {
    pub fn get(&self, key: Key<'a>) -> Option<Entity> {
        self.chosen.as_ref().unwrap_or(&self.exports).get(&key).copied().filter(|_| !self.hidden.contains(&key))
    }

    pub fn entries(&self) -> impl Iterator<Item = (Key<'a>, Entity)> {
        let names = self.chosen.as_ref().unwrap_or(&self.exports);
        names.iter().map(|(&key, &entity)| (key, entity)).filter(|(key, _)| !self.hidden.contains(key))
    }

    /// Whether it brings a variable of that name.
    pub fn offers(&self, name: &str) -> bool {
        let import: &Import<'_> = self;
        import.get((Namespace::Term, name)).is_some()
    }

    /// Whether it would, if it had no list.
    pub fn could_offer(&self, name: &str) -> bool {
        let exports: &Names<'_> = &self.exports;
        exports.contains_key(&(Namespace::Term, name))
    }

    pub fn answers_to(&self, qualifier: Option<&str>) -> bool {
        qualifier.map_or(!self.is_qualified, |qualifier| qualifier == self.qualifier)
    }
}

impl<'a> Scope<'a> {
    pub fn new(module_name: &'a str, extensions: Extensions) -> Self {
        Scope { module_name, extensions, own: Rc::default(), earlier: Names::default(), imports: Vec::new() }
    }

    pub fn own(&self, namespace: Namespace, name: &str) -> Option<Entity> {
        let own: &Names<'_> = &self.own;
        own.get(&(namespace, name)).copied()
    }

    /// The module's own definition of a name, which may be qualified with the module's name.
    pub fn own_named(&self, namespace: Namespace, name: &Name<'a>) -> Option<Entity> {
        let defined = self.own(namespace, name.text()).or_else(|| self.earlier.get(&(namespace, name.text())).copied());
        defined.filter(|_| name.qualifier().is_none_or(|prefix| prefix == self.module_name))
    }

    /// Its own names, and the earlier ones that those do not hide.
    pub fn defined(&self) -> impl Iterator<Item = (Key<'a>, Entity)> {
        let earlier = self.earlier.iter().filter(|(key, _)| !self.own.contains_key(key));
        self.own.iter().chain(earlier).map(|(&key, &entity)| (key, entity))
    }

    /// Each import that offers the name, with what it offers.
    pub fn imported(&self, namespace: Namespace, name: &Name<'a>) -> impl Iterator<Item = (&Import<'a>, Entity)> {
        let (qualifier, key) = (name.qualifier(), (namespace, name.text()));
        let candidates = self.imports.iter().filter(move |import| import.answers_to(qualifier));
        candidates.filter_map(move |import| Some((import, import.get(key)?)))
    }

    /// Whether the entity can be named at all, with a qualifier or without.
    pub fn can_see(&self, key: Key<'a>, entity: Entity) -> bool {
        self.own.get(&key).or(self.earlier.get(&key)) == Some(&entity)
            || self.imports.iter().any(|import| import.get(key) == Some(entity))
    }
}
