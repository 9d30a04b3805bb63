//! The walk over the checked tree.
//!
//! A visitor overrides the methods of the nodes that it cares for, and calls the `walk_` function to go on inside one.
//! Whatever binds variables is visited before the code that they scope over.

use super::tree::{
    Binding, BindingKind, Clause, Expr, ExprKind, Group, Guarded, Pattern, PatternKind, Rhs, Statement, StatementKind,
};

pub trait Visitor<'a>: Sized {
    fn visit_binding(&mut self, binding: &'a Binding<'a>) {
        walk_binding(self, binding);
    }

    fn visit_clause(&mut self, clause: &'a Clause<'a>) {
        walk_clause(self, clause);
    }

    fn visit_guarded(&mut self, branch: &'a Guarded<'a>) {
        walk_guarded(self, branch);
    }

    fn visit_statement(&mut self, statement: &'a Statement<'a>) {
        walk_statement(self, statement);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern<'a>) {
        walk_pattern(self, pattern);
    }

    fn visit_expr(&mut self, expr: &'a Expr<'a>) {
        walk_expr(self, expr);
    }
}

fn walk_groups<'a>(visitor: &mut impl Visitor<'a>, groups: &'a [Group<'a>]) {
    groups.iter().flat_map(|group| &group.bindings).for_each(|binding| visitor.visit_binding(binding));
}

pub fn walk_binding<'a>(visitor: &mut impl Visitor<'a>, binding: &'a Binding<'a>) {
    match &binding.kind {
        BindingKind::Equations { clauses, .. } => walk_clauses(visitor, clauses),
        BindingKind::Pattern { pattern, rhs } => {
            visitor.visit_pattern(pattern);
            walk_rhs(visitor, rhs);
        }
    }
}

fn walk_clauses<'a>(visitor: &mut impl Visitor<'a>, clauses: &'a [Clause<'a>]) {
    clauses.iter().for_each(|clause| visitor.visit_clause(clause));
}

pub fn walk_clause<'a>(visitor: &mut impl Visitor<'a>, clause: &'a Clause<'a>) {
    clause.patterns.iter().for_each(|pattern| visitor.visit_pattern(pattern));
    walk_rhs(visitor, &clause.rhs);
}

fn walk_rhs<'a>(visitor: &mut impl Visitor<'a>, rhs: &Rhs<'a>) {
    walk_groups(visitor, rhs.bindings);
    rhs.branches.iter().for_each(|branch| visitor.visit_guarded(branch));
}

pub fn walk_guarded<'a>(visitor: &mut impl Visitor<'a>, branch: &'a Guarded<'a>) {
    walk_statements(visitor, branch.guards);
    visitor.visit_expr(branch.body);
}

fn walk_statements<'a>(visitor: &mut impl Visitor<'a>, statements: &'a [Statement<'a>]) {
    statements.iter().for_each(|statement| visitor.visit_statement(statement));
}

pub fn walk_statement<'a>(visitor: &mut impl Visitor<'a>, statement: &'a Statement<'a>) {
    match statement.kind {
        StatementKind::Bind(pattern, source) => {
            visitor.visit_pattern(pattern);
            visitor.visit_expr(source);
        }
        StatementKind::Let(groups) => walk_groups(visitor, groups),
        StatementKind::Expr(expr) => visitor.visit_expr(expr),
    }
}

pub fn walk_pattern<'a>(visitor: &mut impl Visitor<'a>, pattern: &'a Pattern<'a>) {
    match &pattern.kind {
        PatternKind::Wildcard | PatternKind::Variable(_) | PatternKind::Literal(..) => {}
        PatternKind::Constructor { fields, .. } => fields.iter().for_each(|(_, field)| visitor.visit_pattern(field)),
        PatternKind::As(_, inner) | PatternKind::Lazy(inner) | PatternKind::Bang(inner) => visitor.visit_pattern(inner),
        PatternKind::View(view, inner) => {
            visitor.visit_expr(view);
            visitor.visit_pattern(inner);
        }
    }
}

pub fn walk_expr<'a>(visitor: &mut impl Visitor<'a>, expr: &'a Expr<'a>) {
    match &expr.kind {
        ExprKind::Variable(_) | ExprKind::Constructor(_) | ExprKind::Literal(..) => {}
        ExprKind::PassDictionaries(inner, _)
        | ExprKind::TakeDictionaries(_, inner)
        | ExprKind::Negate(inner, _)
        | ExprKind::Annotated(inner, _) => visitor.visit_expr(inner),
        ExprKind::Apply(function, arguments) => {
            visitor.visit_expr(function);
            arguments.iter().for_each(|argument| visitor.visit_expr(argument));
        }
        ExprKind::LeftSection { left: operand, operator } | ExprKind::RightSection { operator, right: operand } => {
            visitor.visit_expr(operator);
            visitor.visit_expr(operand);
        }
        ExprKind::Lambda(clause) => visitor.visit_clause(clause),
        ExprKind::LambdaCase(clauses) => walk_clauses(visitor, clauses),
        ExprKind::Let(groups, body) => {
            walk_groups(visitor, groups);
            visitor.visit_expr(body);
        }
        ExprKind::If(condition, yes, no) => [condition, yes, no].into_iter().for_each(|part| visitor.visit_expr(part)),
        ExprKind::MultiIf(branches) => branches.iter().for_each(|branch| visitor.visit_guarded(branch)),
        ExprKind::Case(subject, clauses) => {
            visitor.visit_expr(subject);
            walk_clauses(visitor, clauses);
        }
        ExprKind::Do(statements, last) | ExprKind::Comprehension(last, statements) => {
            walk_statements(visitor, statements);
            visitor.visit_expr(last);
        }
        ExprKind::Tuple(_, parts) | ExprKind::Record(_, _, parts) => {
            parts.iter().flatten().for_each(|part| visitor.visit_expr(part));
        }
        ExprKind::List(elements) => elements.iter().for_each(|element| visitor.visit_expr(element)),
        ExprKind::Update(record, fields) => {
            visitor.visit_expr(record);
            fields.iter().for_each(|(_, value)| visitor.visit_expr(value));
        }
    }
}
