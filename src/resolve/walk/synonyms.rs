//! The library's pattern synonyms. Each is declared as a constructor that is never built, so that it is imported and
//! has a fixity like any other, and is replaced here wherever it is used.

use super::Walker;
use crate::resolve::definitions::{ConstructorId, ValueId};
use crate::resolve::scope::Namespace;
use crate::resolve::tree::{ExprKind, Pattern, PatternKind, Variable};
use crate::syntax::Span;

/// All the names are defined by `module`.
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

    fn mention(&mut self, value: ValueId) -> ExprKind<'a> {
        self.mentions.push(value);
        ExprKind::Variable(Variable::Global(value))
    }

    pub(super) fn constructor_expression(&mut self, id: ConstructorId) -> ExprKind<'a> {
        self.synonym(id).map_or(ExprKind::Constructor(id), |(builder, ..)| self.mention(builder))
    }

    pub(super) fn constructor_pattern(
        &mut self,
        span: Span,
        id: ConstructorId,
        fields: Vec<&'a Pattern<'a>>,
    ) -> PatternKind<'a> {
        let Some((_, view, viewed_as)) = self.synonym(id) else { return PatternKind::Constructor(id, fields) };
        let view = self.mention(view);
        PatternKind::View(
            self.new_expr(span, view),
            self.new_pattern(span, PatternKind::Constructor(viewed_as, fields)),
        )
    }
}
