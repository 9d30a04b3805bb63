//! Going on after errors. What a faulty declaration defines is *lost*: a use of it becomes a hole, with no error of
//! its own, and the checker takes a hole to fit anything. So one mistake is reported once, and hides no other.

use rustc_hash::FxHashSet;

use super::Resolver;
use super::definitions::{InstanceId, Item, ModuleId};
use super::scope::{Key, Namespace};
use crate::syntax::tree::Unreadable;

#[derive(Default)]
pub(super) struct Recovery<'a> {
    /// Whether the program, or the latest line at the prompt, has had an error.
    pub has_failed: bool,
    /// Names whose meaning in a module is not known. They hide its imports, as its own definitions do.
    lost: FxHashSet<(ModuleId, Key<'a>)>,
    /// Names that may be missing only because of an error that has been reported.
    excused: FxHashSet<&'a str>,
    /// A whole import is missing, and so any name may be.
    pub excuses_every_name: bool,
    /// The methods whose equations have errors.
    pub dropped: FxHashSet<Item>,
    /// Instances for a type that is not known. Their methods are checked, but they are never chosen.
    pub unusable: FxHashSet<InstanceId>,
    /// The classes and types that may lack an instance only because of an error.
    pub lacking_instances: FxHashSet<&'a str>,
    /// How many times a name has had no meaning, and how many of those times it had no excuse either.
    pub failed_lookups: usize,
    pub unexcused_lookups: usize,
}

impl<'a> Recovery<'a> {
    pub fn note(&mut self, module: ModuleId, unreadable: &Unreadable<'a>) {
        unreadable.terms.iter().for_each(|name| self.lose(module, (Namespace::Term, name)));
        unreadable.types.iter().for_each(|name| self.lose(module, (Namespace::Type, name)));
        self.excused.extend(&unreadable.mentioned);
        self.lacking_instances.extend(&unreadable.instances);
        self.excuses_every_name |= unreadable.may_define_anything;
    }

    pub fn lose(&mut self, module: ModuleId, key: Key<'a>) {
        self.lost.insert((module, key));
        self.excuse(key.1);
    }

    pub fn excuse(&mut self, name: &'a str) {
        self.excused.insert(name);
    }

    pub fn is_lost(&self, module: ModuleId, key: Key<'a>) -> bool {
        self.lost.contains(&(module, key))
    }

    pub fn is_excused(&self, name: &str) -> bool {
        self.excuses_every_name || self.excused.contains(name)
    }
}

impl Resolver<'_> {
    /// Whether the trees may have holes, for which errors have been reported.
    pub fn has_failed(&self) -> bool {
        self.recovery.has_failed
    }

    pub fn is_unusable(&self, instance: InstanceId) -> bool {
        self.recovery.unusable.contains(&instance)
    }

    /// Whether an instance of the class, or for the type, of this name may have been lost to an error.
    pub fn may_lack_instance(&self, name: &str) -> bool {
        self.recovery.lacking_instances.contains(name)
    }

    /// Nothing if the walk meets an error that a hole cannot stand for.
    pub(super) fn unless_broken<T>(&mut self, walk: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let was_broken = std::mem::take(&mut self.is_broken);
        let result = walk(self);
        (!std::mem::replace(&mut self.is_broken, was_broken)).then_some(result)
    }
}
