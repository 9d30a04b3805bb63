//! Uses of pattern synonyms. Each is declared as a constructor that is never built, and is replaced here.

use super::Walker;
use super::expressions::REPORTED;
use crate::resolve::definitions::{ConstructorId, ValueId};
use crate::resolve::error::ErrorKind;
use crate::resolve::scope::Namespace;
use crate::resolve::tree::{ExprKind, Pattern, PatternKind, Variable};
use crate::syntax::Span;

/// A synonym of Data.Sequence, which needs no `Maybe` around its view. All the names are defined by `module`.
struct Synonym {
    module: &'static str,
    name: &'static str,
    builder: &'static str,
    view: &'static str,
    viewed_as: &'static str,
}

const SYNONYMS: [Synonym; 2] = [
    Synonym { module: "Needful.Sequence.Tree", name: ":<|", builder: "<|", view: "viewl", viewed_as: ":<" },
    Synonym { module: "Needful.Sequence.Tree", name: ":|>", builder: "|>", view: "viewr", viewed_as: ":>" },
];

impl<'a> Walker<'_, 'a> {
    /// The builder, the view and the view's constructor, if this is a synonym.
    fn synonym(&self, id: ConstructorId) -> Option<(ValueId, ValueId, ConstructorId)> {
        let (resolver, definitions) = (&self.resolver, &self.resolver.definitions);
        let synonym = SYNONYMS.iter().find(|synonym| synonym.name == definitions[id].name)?;
        let module = definitions[definitions[id].parent].module;
        if !definitions[module].is_library || definitions[module].name != synonym.module {
            return None;
        }
        let viewed_as = resolver.scope(module).own(Namespace::Term, synonym.viewed_as)?.constructor()?;
        Some((resolver.top_level(module, synonym.builder)?, resolver.top_level(module, synonym.view)?, viewed_as))
    }

    pub(super) fn mention(&mut self, value: ValueId) -> ExprKind<'a> {
        self.mentions.push(value);
        ExprKind::Variable(Variable::Global(value))
    }

    pub(super) fn is_synonym(&self, id: ConstructorId) -> bool {
        self.resolver.definitions.synonyms.contains_key(&id) || self.synonym(id).is_some()
    }

    pub(super) fn constructor_expression(&mut self, span: Span, id: ConstructorId) -> ExprKind<'a> {
        if let Some(synonym) = self.resolver.definitions.synonyms.get(&id) {
            let Some(builder) = synonym.builder else {
                self.report(span, ErrorKind::OnlyAPattern(self.resolver.definitions[id].name.to_owned()));
                return REPORTED;
            };
            return self.mention(builder);
        }
        self.synonym(id).map_or(ExprKind::Constructor(id), |(builder, ..)| self.mention(builder))
    }

    pub(super) fn constructor_pattern(
        &mut self,
        span: Span,
        id: ConstructorId,
        fields: Vec<&'a Pattern<'a>>,
    ) -> PatternKind<'a> {
        let (view, viewed_as, fields) =
            match (self.resolver.definitions.synonyms.get(&id).copied(), self.resolver.base_constructor("Just")) {
                (Some(synonym), Some(just)) => (synonym.matcher, just, vec![self.tuple_pattern(span, fields)]),
                _ if let Some((_, view, viewed_as)) = self.synonym(id) => (view, viewed_as, fields),
                _ => return PatternKind::Constructor(id, fields),
            };
        let view = self.mention(view);
        PatternKind::View(
            self.new_expr(span, view),
            self.new_pattern(span, PatternKind::Constructor(viewed_as, fields)),
        )
    }
}
