//! Guesses at what an unknown name was meant to be. None of this runs unless there is an error.

use super::Resolver;
use super::definitions::ModuleId;
use super::error::Hints;
use super::scope::{Key, Namespace};
use crate::syntax::tree::Name;

/// Where a student's missing name most often lives.
const USUAL_MODULES: [&str; 8] =
    ["Prelude", "Data.List", "Data.Char", "Data.Maybe", "Control.Monad", "Data.Map", "Data.Set", "System.IO"];

/// The few candidates that a slip of the fingers could have turned into this name.
pub fn similar<'c>(name: &str, candidates: impl Iterator<Item = &'c str>) -> Vec<String> {
    const LONGEST_COMPARED: usize = 100;
    let is_word = |name: &str| name.starts_with(|first: char| first.is_alphabetic() || first == '_');
    // One slip turns any short word into any other.
    let allowed = if is_word(name) { (name.len() / 3).min(3) } else { usize::from(name.len() > 1) };
    let lower = name.to_lowercase();
    let mut near: Vec<(usize, &str)> = candidates
        .filter(|other| *other != name && is_word(other) == is_word(name))
        .filter(|other| other.len() <= LONGEST_COMPARED && other.len().abs_diff(name.len()) <= allowed)
        .map(|other| (strsim::osa_distance(&lower, &other.to_lowercase()), other))
        .filter(|&(distance, _)| distance <= allowed)
        .collect();
    near.sort_unstable();
    near.dedup();
    near.iter()
        .take_while(|(distance, _)| *distance == near[0].0)
        .take(3)
        .map(|(_, other)| (*other).to_owned())
        .collect()
}

impl<'a> Resolver<'a> {
    pub(super) fn hints(&mut self, module: ModuleId, namespace: Namespace, name: &Name<'a>, locals: &[&str]) -> Hints {
        let scope = self.scope(module);
        let (qualifier, key) = (name.qualifier(), (namespace, name.text()));
        let answering = || scope.imports.iter().filter(|import| import.answers_to(qualifier));
        let other = if namespace == Namespace::Term { Namespace::Type } else { Namespace::Term };
        let elsewhere = scope.imports.iter().find(|import| import.get(key).is_some());
        let is_visible = |namespace, name: &Name<'a>| {
            scope.own_named(namespace, name).is_some() || scope.imported(namespace, name).next().is_some()
        };
        let mut hints = Hints {
            similar: self.similar_names(module, namespace, name, locals),
            qualified: elsewhere
                .filter(|_| qualifier.is_none())
                .map(|import| format!("{}.{}", import.qualifier, key.1)),
            left_out_by: answering().find(|import| import.exports.contains_key(&key)).map(|import| import.span),
            is_in_other_namespace: is_visible(other, name),
            qualifier: qualifier.map(str::to_owned),
            follows_constructor: qualifier
                .is_some_and(|qualifier| is_visible(Namespace::Term, &Name::plain(qualifier, name.span))),
            ..Hints::default()
        };
        let is_unknown_qualifier = answering().count() == 0;
        if !self.definitions[module].is_library && (qualifier.is_none() || is_unknown_qualifier) {
            hints.modules = self.modules_exporting(key, qualifier);
        }
        hints
    }

    pub(super) fn similar_names(
        &self,
        module: ModuleId,
        namespace: Namespace,
        name: &Name<'a>,
        locals: &[&str],
    ) -> Vec<String> {
        let (scope, qualifier) = (self.scope(module), name.qualifier());
        let imported = scope
            .imports
            .iter()
            .filter(|import| import.answers_to(qualifier))
            .flat_map(|import| import.entries())
            .map(|(key, _)| key);
        let own = scope.defined().map(|(key, _)| key).filter(|_| qualifier.is_none());
        let visible = own.chain(imported).filter(|key| key.0 == namespace).map(|key| key.1);
        let similar = similar(name.text(), visible.chain(locals.iter().copied().filter(|_| qualifier.is_none())));
        let prefix = &name.written[..name.written.len() - name.text().len()];
        similar.into_iter().map(|near| format!("{prefix}{near}")).collect()
    }

    /// Loads the library into a resolver of its own, so that its instances do not enter the program.
    fn modules_exporting(&mut self, key: Key<'a>, qualifier: Option<&str>) -> Vec<String> {
        let mut modules = self.library.public_modules();
        let catalogue = self.catalogue.get_or_insert_with(|| {
            let mut catalogue = Box::new(Resolver::new(self.syntax, self.arenas, self.sources));
            catalogue.library = self.library.clone();
            catalogue.load_base();
            catalogue
        });
        modules.retain(|module| catalogue.library_exports(module).is_some_and(|exports| exports.contains_key(&key)));
        modules.sort_by_key(|module| {
            let suits =
                |qualifier| module == qualifier || module.split('.').skip(1).any(|part| part.starts_with(qualifier));
            let usual = USUAL_MODULES.iter().position(|usual| usual == module);
            (!qualifier.is_some_and(suits), usual.unwrap_or(USUAL_MODULES.len()), module.len())
        });
        modules
    }
}
