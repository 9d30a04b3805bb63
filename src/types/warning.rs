//! What is legal but probably a mistake, as data. `diagnostics::warnings` has the wording.

use super::Checker;
use super::tree::{Implementation, Instance};
use crate::resolve::definitions::InstanceId;
use crate::syntax::Span;

#[derive(Clone, Debug)]
pub enum Warning {
    /// An equation, or else a branch of a `case`, that those before it leave nothing to match.
    Unreachable {
        span: Span,
        is_equation: bool,
        covered_by: Option<Span>,
    },
    /// The example is a whole left-hand side for a function, and a pattern for a `case`.
    MissingPatterns {
        span: Span,
        function: Option<String>,
        example: String,
    },
    MissingMethods {
        span: Span,
        class: String,
        methods: Vec<String>,
    },
    /// Two methods are left to defaults that only call each other.
    CircularDefaults {
        span: Span,
        methods: [&'static str; 2],
    },
}

/// The methods of the library's classes of which an instance must define at least one.
const ALTERNATIVES: [[&str; 2]; 15] = [
    ["==", "/="],
    ["compare", "<="],
    ["show", "showsPrec"],
    ["readsPrec", "readPrec"],
    ["<>", "sconcat"],
    ["mempty", "mconcat"],
    ["negate", "-"],
    ["recip", "/"],
    ["first", "***"],
    ["left", "+++"],
    ["bimap", "first"],
    ["bimap", "second"],
    ["<*>", "liftA2"],
    ["foldr", "foldMap"],
    ["traverse", "sequenceA"],
];

impl Warning {
    fn span(&self) -> Span {
        match self {
            Warning::Unreachable { span, .. }
            | Warning::MissingPatterns { span, .. }
            | Warning::MissingMethods { span, .. }
            | Warning::CircularDefaults { span, .. } => *span,
        }
    }
}

impl Checker<'_> {
    /// The warnings about the user's modules, in the order of the source. They are worked out only here.
    pub fn warnings(&self) -> Vec<Warning> {
        let of_matches = self.matches.iter().flat_map(|matching| self.coverage_warnings(matching));
        let of_instances = self.instances.iter().filter_map(|(&id, instance)| self.instance_warning(id, instance));
        let mut warnings: Vec<Warning> = of_matches.chain(of_instances).collect();
        warnings.sort_by_key(Warning::span);
        warnings
    }

    fn instance_warning(&self, id: InstanceId, instance: &Instance) -> Option<Warning> {
        let definitions = self.definitions();
        let span = self.visible(definitions[id].module, definitions[id].span)?;
        let class = &definitions[definitions[id].class];
        let names_of = |is_wanted: fn(&Implementation) -> bool| -> Vec<String> {
            let methods = class.methods.iter().zip(&instance.methods).filter(|(_, how)| is_wanted(how));
            methods.map(|(method, _)| definitions[method.value].name.to_owned()).collect()
        };
        let missing = names_of(|how| matches!(how, Implementation::Missing));
        if !missing.is_empty() {
            return Some(Warning::MissingMethods { span, class: class.name.to_owned(), methods: missing });
        }
        let defaults = names_of(|how| matches!(how, Implementation::Default));
        let are_defaults = |pair: &[&str; 2]| pair.iter().all(|name| defaults.iter().any(|default| default == name));
        let methods = ALTERNATIVES.into_iter().find(are_defaults).filter(|_| definitions[class.module].is_library)?;
        Some(Warning::CircularDefaults { span, methods })
    }
}
