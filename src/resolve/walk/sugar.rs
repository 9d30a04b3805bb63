//! A small vocabulary for the code that an extension's syntax stands for, with overloaded lists and record dots.

use super::Walker;
use super::expressions::{REPORTED, WrittenExpr};
use crate::resolve::scope::Namespace;
use crate::resolve::tree::{Argument, Expr, ExprKind, Pattern, PatternKind, TypeKind, Variable};
use crate::syntax::tree::Name;
use crate::syntax::{Extension, Literal, Span};

const IS_LIST: &str = "GHC.IsList";

impl<'a> Walker<'_, 'a> {
    /// A function of the library, whatever the module imports.
    pub(super) fn library_function(&mut self, span: Span, module: &str, name: &'a str) -> &'a Expr<'a> {
        let value =
            self.resolver.library_exports(module).and_then(|exports| exports.get(&(Namespace::Term, name))?.value());
        let kind = value.map_or(REPORTED, |value| self.mention(value));
        self.new_expr(span, kind)
    }

    /// Whatever has this name here.
    pub(super) fn in_scope(&mut self, span: Span, name: &'a str) -> &'a Expr<'a> {
        let (kind, _) = self.named(&Name::plain(name, span));
        self.new_expr(span, kind)
    }

    /// The function that some syntax calls: the library's, unless RebindableSyntax is on.
    pub(super) fn syntax_function(&mut self, span: Span, module: &str, name: &'a str) -> &'a Expr<'a> {
        if self.has(Extension::RebindableSyntax) {
            self.in_scope(span, name)
        } else {
            self.library_function(span, module, name)
        }
    }

    pub(super) fn call(&self, span: Span, function: &'a Expr<'a>, arguments: &[&'a Expr<'a>]) -> &'a Expr<'a> {
        self.new_expr(span, application(function, arguments))
    }

    pub(super) fn literal(&self, span: Span, literal: Literal) -> &'a Expr<'a> {
        self.new_expr(span, ExprKind::Literal(self.resolver.arenas.literals.alloc(literal)))
    }

    /// One component stands for itself.
    pub(super) fn tuple_pattern(&mut self, span: Span, components: Vec<&'a Pattern<'a>>) -> &'a Pattern<'a> {
        if let [only] = components[..] {
            return only;
        }
        let constructor = self.tuple(span, components.len());
        self.new_pattern(span, PatternKind::Constructor(constructor, components))
    }

    pub(super) fn tuple_expression(&mut self, span: Span, components: Vec<&'a Expr<'a>>) -> &'a Expr<'a> {
        let kind = match components[..] {
            [only] => return only,
            [] => ExprKind::Constructor(self.tuple(span, 0)),
            _ => ExprKind::Tuple(components.into_iter().map(Some).collect()),
        };
        self.new_expr(span, kind)
    }

    /// `record.a.b`, or with no record `\r -> r.a.b`.
    pub(super) fn projection(
        &mut self,
        span: Span,
        record: Option<WrittenExpr<'a>>,
        fields: &[Name<'a>],
    ) -> &'a Expr<'a> {
        let parameter = Variable::Local(self.resolver.fresh_local("r"));
        let start = match record {
            Some(record) => self.expression(record),
            None => self.new_expr(span, ExprKind::Variable(parameter)),
        };
        let selected = fields.iter().fold(start, |record, field| {
            let label = self.new_type(
                field.span,
                TypeKind::Literal(self.resolver.arenas.literals.alloc(Literal::string(field.written))),
            );
            let getter = ExprKind::Apply(
                self.syntax_function(field.span, "GHC.Records", "getField"),
                vec![Argument::Type(label)],
            );
            self.new_expr(
                span.to(field.span),
                ExprKind::Projection { record, name: field.written, getter: self.new_expr(field.span, getter) },
            )
        });
        if record.is_some() {
            return selected;
        }
        self.new_expr(span, ExprKind::Lambda(vec![self.new_pattern(span, PatternKind::Variable(parameter))], selected))
    }

    /// A list in brackets, with its length unless it is a range.
    pub(super) fn overloaded_list(&mut self, span: Span, list: ExprKind<'a>, length: Option<usize>) -> ExprKind<'a> {
        if !self.has(Extension::OverloadedLists) {
            return list;
        }
        let function = self.syntax_function(span, IS_LIST, if length.is_some() { "fromListN" } else { "fromList" });
        let length = length.map(|length| self.literal(span, Literal::Integer(length.into())));
        application(function, &length.into_iter().chain([self.new_expr(span, list)]).collect::<Vec<_>>())
    }

    pub(super) fn overloaded_list_pattern(&mut self, span: Span, list: PatternKind<'a>) -> PatternKind<'a> {
        if !self.has(Extension::OverloadedLists) {
            return list;
        }
        PatternKind::View(self.syntax_function(span, IS_LIST, "toList"), self.new_pattern(span, list))
    }
}

pub(super) fn application<'a>(function: &'a Expr<'a>, arguments: &[&'a Expr<'a>]) -> ExprKind<'a> {
    ExprKind::Apply(function, arguments.iter().copied().map(Argument::Value).collect())
}
