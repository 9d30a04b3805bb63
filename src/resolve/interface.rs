//! Import lists and export lists.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::compatibility::is_private_method;
use super::definitions::ModuleId;
use super::error::{ErrorKind, Sort};
use super::loader::Origin;
use super::scope::{Entity, Import, Key, Names, Namespace};
use super::walk::Walker;
use super::{Resolver, suggest};
use crate::syntax::tree::{self as surface, Listed, Name};

impl<'a> Resolver<'a> {
    pub(super) fn import(
        &mut self,
        origin: Origin,
        written: &surface::Import<'a>,
        exports: Rc<Names<'a>>,
    ) -> Import<'a> {
        let mut hidden = FxHashSet::default();
        let mut chosen = None;
        if let Some(list) = &written.list {
            let mut listed = Names::default();
            for entry in list {
                listed.extend(self.imported_entry(origin, written, entry, &exports));
                // Only in a hiding list does a bare capitalised name also mean a constructor.
                if let (true, Listed::Type { name, .. }) = (written.is_hiding, entry) {
                    hidden.insert((Namespace::Term, name.text()));
                }
            }
            if written.is_hiding { hidden.extend(listed.into_keys()) } else { chosen = Some(listed) }
        }
        Import {
            module: written.module.written,
            span: written.module.span,
            qualifier: written.alias.unwrap_or(written.module).written,
            is_qualified: written.is_qualified,
            exports,
            chosen,
            hidden,
        }
    }

    fn imported_entry(
        &mut self,
        origin: Origin,
        import: &surface::Import<'a>,
        entry: &Listed<'a>,
        exports: &Names<'a>,
    ) -> Vec<(Key<'a>, Entity)> {
        let (namespace, name) = match entry {
            Listed::Value(name) => (Namespace::Term, name),
            Listed::Type { name, .. } | Listed::Module(name) => (Namespace::Type, name),
        };
        if let Some(&entity) = exports.get(&(namespace, name.written)) {
            return self.with_members(origin, entity, entry, |_, key, member| exports.get(&key) == Some(&member));
        }
        // Hiding what is not there is harmless, and lets a file work with several versions of a library.
        if !import.is_hiding && !self.recovery.is_excused(name.written) {
            let constructor = exports.get(&(Namespace::Term, name.written)).and_then(|entity| entity.constructor());
            let offered = exports.keys().filter(|key| key.0 == namespace).map(|key| key.1);
            let kind = ErrorKind::NotExported {
                module: import.module.written.to_owned(),
                name: name.written.to_owned(),
                similar: suggest::similar(name.written, offered),
                constructor_of: constructor.map(|id| self.definitions[self.definitions[id].parent].name.to_owned()),
            };
            self.report(name.span, kind);
            self.recovery.excuse(name.written);
            if let Listed::Type { all, members, .. } = entry {
                self.recovery.excuses_every_name |= all;
                members.iter().for_each(|member| self.recovery.excuse(member.written));
            }
        }
        Vec::new()
    }

    /// An entity and those of its available members that a list's entry asks for.
    fn with_members(
        &mut self,
        origin: Origin,
        entity: Entity,
        entry: &Listed<'a>,
        is_available: impl Fn(&Self, Key<'a>, Entity) -> bool,
    ) -> Vec<(Key<'a>, Entity)> {
        let keyed = |entity: Entity| (entity.key(&self.definitions), entity);
        let mut entries = vec![keyed(entity)];
        let Listed::Type { name, all, members } = entry else { return entries };
        let is_private = |value| origin == Origin::User && is_private_method(&self.definitions, value);
        let members_here =
            entity.members(&self.definitions).into_iter().filter(|member| !member.value().is_some_and(is_private));
        let available = members_here.map(keyed);
        let available: Names<'a> = available.filter(|&(key, member)| is_available(self, key, member)).collect();
        for member in members {
            let is_type = matches!(entity, Entity::Class(_)) && member.is_constructor();
            let key = (if is_type { Namespace::Type } else { Namespace::Term }, member.text());
            match available.get(&key) {
                Some(&found) => entries.push((key, found)),
                None => {
                    let kind = ErrorKind::NotAMember { parent: name.written.to_owned(), name: key.1.to_owned() };
                    self.report(member.span, kind);
                    self.recovery.excuse(key.1);
                }
            }
        }
        if *all {
            entries.extend(available);
        }
        entries
    }

    pub(super) fn exports(&mut self, origin: Origin, id: ModuleId, module: &surface::Module<'a>) -> Rc<Names<'a>> {
        let Some(list) = &module.exports else { return Rc::clone(&self.scope(id).own) };
        let mut exports = Names::with_capacity_and_hasher(list.len(), Default::default());
        for entry in list {
            let (Listed::Value(name) | Listed::Type { name, .. } | Listed::Module(name)) = entry;
            let (namespace, sort) = match entry {
                Listed::Value(_) => (Namespace::Term, Sort::Variable),
                _ => (Namespace::Type, Sort::Type),
            };
            let entries = if let Listed::Module(_) = entry {
                self.exported_module(id, name)
            } else if let Some(entity) = Walker::new(self, id).global(namespace, sort, name) {
                self.bundle_synonyms(id, entity, entry);
                self.with_members(origin, entity, entry, |resolver, key, member| {
                    resolver.scope(id).can_see(key, member)
                })
            } else {
                continue;
            };
            for (key, entity) in entries {
                if exports.insert(key, entity).is_some_and(|other| other != entity) {
                    self.report(name.span, ErrorKind::ConflictingExports(key.1.to_owned()));
                }
            }
        }
        Rc::new(exports)
    }

    /// A pattern synonym that is exported as a member of a type is one from then on.
    fn bundle_synonyms(&mut self, module: ModuleId, entity: Entity, entry: &Listed<'a>) {
        let (Entity::Type(parent), Listed::Type { members, .. }) = (entity, entry) else { return };
        for name in members {
            let scope = self.scope(module);
            let found = scope
                .own_named(Namespace::Term, name)
                .or_else(|| Some(scope.imported(Namespace::Term, name).next()?.1));
            let synonym = found.and_then(Entity::constructor).filter(|id| self.definitions.synonyms.contains_key(id));
            if let Some(synonym) = synonym {
                self.definitions.bundled.entry(parent).or_default().push(synonym);
            }
        }
    }

    /// `module M` means whatever is in scope both as `M.x` and as `x`.
    fn exported_module(&mut self, id: ModuleId, name: &Name<'a>) -> Vec<(Key<'a>, Entity)> {
        let scope = self.scope(id);
        let is_own = name.written == scope.module_name;
        let mut entries: Vec<_> = scope.own.iter().filter(|_| is_own).map(|(&key, &entity)| (key, entity)).collect();
        let is_unqualified = |&(key, entity): &(Key<'a>, Entity)| {
            !scope.own.contains_key(&key)
                && scope.imports.iter().any(|import| !import.is_qualified && import.get(key) == Some(entity))
        };
        let imports: Vec<_> = scope.imports.iter().filter(|import| import.qualifier == name.written).collect();
        entries.extend(imports.iter().flat_map(|import| import.entries()).filter(is_unqualified));
        if !is_own && imports.is_empty() && !self.recovery.excuses_every_name {
            self.report(name.span, ErrorKind::ModuleNotImported(name.written.to_owned()));
        }
        entries
    }
}
