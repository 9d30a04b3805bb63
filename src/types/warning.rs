//! What is legal but probably a mistake, as data. `diagnostics::warnings` has the wording.

use super::Checker;
use super::tree::Implementation;
use crate::resolve::definitions::InstanceForm;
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
}

impl Warning {
    fn span(&self) -> Span {
        let (Warning::Unreachable { span, .. }
        | Warning::MissingPatterns { span, .. }
        | Warning::MissingMethods { span, .. }) = self;
        *span
    }
}

impl Checker<'_> {
    /// The warnings about the user's modules, in the order of the source. They are worked out only here.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings: Vec<Warning> = self.matches.iter().flat_map(|one| self.coverage_warnings(one)).collect();
        let definitions = self.definitions();
        for (&id, instance) in &self.instances {
            let (declared, class) = (&definitions[id], &definitions[definitions[id].class]);
            let missing =
                class.methods.iter().zip(&instance.methods).filter(|(_, how)| matches!(how, Implementation::Missing));
            let methods: Vec<String> = missing.map(|(method, _)| definitions[method.value].name.to_owned()).collect();
            let is_users =
                !definitions[declared.module].is_library && matches!(declared.form, InstanceForm::Written { .. });
            if is_users && !methods.is_empty() {
                warnings.push(Warning::MissingMethods { span: declared.span, class: class.name.to_owned(), methods });
            }
        }
        warnings.sort_by_key(Warning::span);
        warnings
    }
}
