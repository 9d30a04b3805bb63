//! Which of a file's definitions and comments are tests.

use rustc_hash::FxHashSet;

use super::doctest::{self, Comment};
use crate::resolve::definitions::{Item, ValueId};
use crate::types::{Checker, Specialisation};
use crate::workspace::Refusal;
use crate::workspace::state::State;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Property,
    HUnit,
    Hspec,
}

pub struct Definition {
    pub name: String,
    pub line: usize,
    pub kind: Kind,
}

#[derive(Default)]
pub struct Found {
    pub definitions: Vec<Definition>,
    pub comments: Vec<Comment>,
}

pub fn tests(state: &mut State) -> Result<Found, Refusal> {
    let sources = state.messages.sources;
    let file = state.file.as_deref().and_then(|name| sources.named(name));
    let (Some(file), Some(front)) = (file, state.front()) else { return Ok(Found::default()) };
    let checker = &mut front.checker;
    let values = checker.resolver().bound_values(front.main_module);
    let kinds: Vec<_> = values.into_iter().filter_map(|value| Some((value, kind_of(checker, value)?))).collect();
    let suites = kinds.iter().filter(|(_, kind)| *kind != Kind::Property);
    let parts: FxHashSet<_> = suites.flat_map(|&(suite, kind)| parts_of(checker, suite, kind)).collect();
    let definitions = kinds.into_iter().filter(|(value, _)| !parts.contains(value)).map(|(value, kind)| {
        let value = &checker.definitions()[value];
        Definition { name: value.name.into(), line: sources.place(value.span).line, kind }
    });
    let gaps = sources.comments(file).into_iter().map(|span| (sources.place(span).line, sources.slice(span)));
    Ok(Found { definitions: definitions.collect(), comments: gaps.flat_map(doctest::comments).collect() })
}

fn kind_of(checker: &mut Checker, value: ValueId) -> Option<Kind> {
    let (ty, known) = (checker.unquantified_type(value), Specialisation::default());
    let suite = checker.representation(ty, &known).and_then(|(head, arguments)| {
        let mut is_unit =
            |&ty| checker.representation(ty, &known).is_none_or(|(id, _)| checker.definitions()[id].name == "()");
        let takes_nothing = arguments.iter().all(&mut is_unit);
        let (head, definitions) = (&checker.definitions()[head], checker.definitions());
        match (definitions[head.module].is_library, definitions[head.module].name, head.name) {
            (true, "Test.HUnit.Base", "Test") => Some(Kind::HUnit),
            (true, "Needful.Hspec.Spec", "SpecM") if takes_nothing => Some(Kind::Hspec),
            _ => None,
        }
    });
    suite.or(checker.definitions()[value].name.starts_with("prop_").then_some(Kind::Property))
}

/// The other suites that one is built from, which would otherwise count twice.
fn parts_of(checker: &mut Checker, suite: ValueId, kind: Kind) -> Vec<ValueId> {
    let module = checker.definitions()[suite].module;
    let (mut seen, mut waiting, mut parts) = (FxHashSet::from_iter([suite]), vec![suite], Vec::new());
    while let Some(value) = waiting.pop() {
        let Ok(binding) = checker.resolver_mut().binding(Item::Value(value)) else { continue };
        for &mentioned in &binding.mentions {
            if checker.definitions()[mentioned].module == module && seen.insert(mentioned) {
                if kind_of(checker, mentioned) == Some(kind) { parts.push(mentioned) } else { waiting.push(mentioned) }
            }
        }
    }
    parts
}
