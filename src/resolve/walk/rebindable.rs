//! RebindableSyntax: literals, negation, `if` and `do` call whatever is in scope under the standard names.

use super::Walker;
use super::sugar::application;
use crate::resolve::definitions::ConstructorId;
use crate::resolve::tree::{
    Clause, Expr, ExprKind, Guarded, Pattern, PatternKind, Rhs, Statement, StatementKind, Variable,
};
use crate::syntax::{Extension, Literal, Span};

/// What joins a statement to those after it, and what it calls if its pattern does not match.
#[derive(Clone, Copy, Default)]
pub(super) struct Joint<'a> {
    operator: Option<&'a Expr<'a>>,
    fail: Option<&'a Expr<'a>>,
}

impl<'a> Walker<'_, 'a> {
    /// Nothing where the syntax has its usual meaning.
    fn rebound(&mut self, span: Span, name: &'a str) -> Option<&'a Expr<'a>> {
        let function = self.has(Extension::RebindableSyntax).then(|| self.in_scope(span, name))?;
        let is_usual = matches!(function.kind, ExprKind::Variable(Variable::Global(id)) if self.resolver.base_value(name) == Some(id));
        (!is_usual).then_some(function)
    }

    pub(super) fn literal_expression(&mut self, span: Span, literal: &'a Literal) -> ExprKind<'a> {
        let conversion = match literal {
            Literal::Integer(_) => self.rebound(span, "fromInteger"),
            Literal::Fraction { .. } => self.rebound(span, "fromRational"),
            Literal::String(_) if self.has(Extension::OverloadedStrings) => self.rebound(span, "fromString"),
            _ => None,
        };
        conversion
            .map_or(ExprKind::Literal(literal), |it| application(it, &[self.new_expr(span, ExprKind::Exact(literal))]))
    }

    pub(super) fn negation(&mut self, sign: Span, operand: &'a Expr<'a>) -> ExprKind<'a> {
        self.rebound(sign, "negate").map_or(ExprKind::Negate(operand), |negate| application(negate, &[operand]))
    }

    pub(super) fn conditional(&mut self, span: Span, parts: [&'a Expr<'a>; 3]) -> ExprKind<'a> {
        self.rebound(span, "ifThenElse")
            .map_or(ExprKind::If(parts[0], parts[1], parts[2]), |it| application(it, &parts))
    }

    /// An overloaded literal becomes `((== literal) -> True)` if anything that it calls is rebound.
    pub(super) fn rebound_pattern(&mut self, pattern: &'a Pattern<'a>) -> &'a Pattern<'a> {
        let (span, PatternKind::Literal(literal), true) =
            (pattern.span, &pattern.kind, self.has(Extension::RebindableSyntax))
        else {
            return pattern;
        };
        let is_negative = match literal {
            Literal::Integer(number) | Literal::Fraction { mantissa: number, .. } => *number < 0.into(),
            Literal::String(_) if self.has(Extension::OverloadedStrings) => false,
            _ => return pattern,
        };
        let size = literal.negated().filter(|_| is_negative && !self.has(Extension::NegativeLiterals));
        let size = size.map(|size| &*self.resolver.arenas.literals.alloc(size));
        let converted = self.literal_expression(span, size.unwrap_or(literal));
        let mut right = self.new_expr(span, converted);
        let mut is_usual = matches!(right.kind, ExprKind::Literal(_)) && self.rebound(span, "==").is_none();
        if size.is_some() {
            let negated = self.negation(span, right);
            right = self.new_expr(span, negated);
            is_usual &= matches!(right.kind, ExprKind::Negate(_));
        }
        let Some(truth) = self.resolver.base_constructor("True").filter(|_| !is_usual) else { return pattern };
        let test = ExprKind::RightSection { operator: self.in_scope(span, "=="), right };
        let holds = self.new_pattern(span, PatternKind::Constructor(truth, Vec::new()));
        self.new_pattern(span, PatternKind::View(self.new_expr(span, test), holds))
    }

    pub(super) fn joint(&mut self, statement: &Statement<'a>) -> Joint<'a> {
        let span = statement.span;
        match statement.kind {
            StatementKind::Let(_) => Joint::default(),
            StatementKind::Expr(_) => Joint { operator: Some(self.in_scope(span, ">>")), fail: None },
            StatementKind::Bind(pattern, _) => Joint {
                operator: Some(self.in_scope(span, ">>=")),
                fail: self.can_fail(pattern).then(|| self.in_scope(pattern.span, "fail")),
            },
        }
    }

    /// A statement and the code that follows it, with no `do`.
    pub(super) fn joined(&mut self, statement: Statement<'a>, joint: Joint<'a>, rest: &'a Expr<'a>) -> &'a Expr<'a> {
        let span = statement.span.to(Span { end: rest.span.end.max(statement.span.end), ..rest.span });
        let (left, right) = match statement.kind {
            StatementKind::Let(groups) => return self.new_expr(span, ExprKind::Let(groups, rest)),
            StatementKind::Expr(action) => (action, rest),
            StatementKind::Bind(pattern, source) => (source, self.continuation(span, pattern, rest, joint.fail)),
        };
        joint.operator.map_or(rest, |operator| self.new_expr(span, ExprKind::Infix { left, operator, right }))
    }

    fn continuation(
        &mut self,
        span: Span,
        pattern: &'a Pattern<'a>,
        rest: &'a Expr<'a>,
        fail: Option<&'a Expr<'a>>,
    ) -> &'a Expr<'a> {
        let Some(fail) = fail else { return self.new_expr(span, ExprKind::Lambda(vec![pattern], rest)) };
        let head = pattern.span;
        let message = format!("Pattern match failure in do expression at {}", self.resolver.sources.place(head));
        let message = self.literal_expression(head, self.resolver.arenas.literals.alloc(Literal::string(&message)));
        let failure = self.call(head, fail, &[self.new_expr(head, message)]);
        let clauses =
            [(pattern, rest), (self.new_pattern(head, PatternKind::Wildcard), failure)].map(|(pattern, body)| {
                let rhs = Rhs { bindings: Vec::new(), branches: vec![Guarded { span, guards: Vec::new(), body }] };
                Clause { span, head, patterns: vec![pattern], rhs }
            });
        self.new_expr(span, ExprKind::LambdaCase(clauses.into()))
    }

    fn can_fail(&self, pattern: &Pattern<'a>) -> bool {
        let definitions = &self.resolver.definitions;
        let has_siblings = |id: ConstructorId| definitions[definitions[id].parent].body.constructors().len() > 1;
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Error | PatternKind::Variable(_) | PatternKind::Lazy(_) => false,
            PatternKind::Literal(_) | PatternKind::List(_) => true,
            PatternKind::Constructor(id, fields) => has_siblings(*id) || fields.iter().any(|it| self.can_fail(it)),
            PatternKind::Record(id, fields) => has_siblings(*id) || fields.iter().any(|(_, it)| self.can_fail(it)),
            PatternKind::As(_, inner)
            | PatternKind::Bang(inner)
            | PatternKind::View(_, inner)
            | PatternKind::Annotated { pattern: inner, .. } => self.can_fail(inner),
        }
    }
}
