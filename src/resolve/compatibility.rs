//! Where the library's shape differs from that of GHC 9.0.2, and must not show in a user's program.

use super::Entity;
use super::definitions::{Definitions, Item, ValueId, ValueKind};
use super::pragmas::{Pragma, Subject};

/// What each module has gained since: a line `Module adds`, and then the names on indented lines.
const ADDITIONS: &str = include_str!("../../prelude/additions.txt");

pub fn is_addition(module: &str, name: &str) -> bool {
    let from_heading = ADDITIONS.lines().skip_while(|line| line.strip_suffix(" adds") != Some(module));
    let mut names = from_heading.skip(1).take_while(|line| line.starts_with(' ')).flat_map(str::split_whitespace);
    names.any(|added| added.trim_start_matches("type:") == name)
}

/// Whether this is a method that GHC's class lacks. Users see it as a plain function, or not at all.
pub fn is_private_method(definitions: &Definitions<'_>, value: ValueId) -> bool {
    let is_function = definitions.pragmas(Subject::Item(Item::Value(value))).contains(&Pragma::NotAMethod);
    matches!(definitions[value].kind, ValueKind::Method(..))
        && (is_function || !definitions.is_importable(Entity::Value(value)))
}

impl Definitions<'_> {
    /// The constructors, fields or methods that a program can name as such.
    pub fn public_members(&self, parent: Entity) -> Vec<Entity> {
        let mut members = parent.members(self);
        members.retain(|&it| self.is_importable(it) && !it.value().is_some_and(|value| is_private_method(self, value)));
        members
    }
}
