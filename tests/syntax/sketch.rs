//! Prints a resolved tree with every bracket and brace, so that a test can state its shape.

use crate::resolve::definitions::Definitions;
use crate::resolve::tree::*;
use crate::syntax::Literal;

pub struct Sketch<'r, 'a>(pub &'r Definitions<'a>);

fn joined<T>(items: &[T], separator: &str, show: impl Fn(&T) -> String) -> String {
    items.iter().map(show).collect::<Vec<_>>().join(separator)
}

fn literal(literal: &Literal) -> String {
    match literal {
        Literal::Integer(whole) => whole.to_string(),
        Literal::Fraction { mantissa, exponent } => format!("{mantissa}e{exponent}"),
        Literal::Char(code) => format!("#{code}"),
        Literal::String(codes) => format!("#{codes:?}"),
    }
}

impl Sketch<'_, '_> {
    /// A recursive group is marked `rec`.
    pub fn groups(&self, groups: &[Group<'_>]) -> String {
        joined(groups, "; ", |group| {
            let bindings = joined(&group.bindings, "; ", |binding| match &binding.kind {
                BindingKind::Equations { name, clauses } => {
                    joined(clauses, "; ", |clause| format!("{}{}", self.variable(name), self.clause(clause)))
                }
                BindingKind::Pattern { pattern, rhs } => self.pattern(pattern) + &self.rhs(rhs),
            });
            if group.is_recursive { format!("rec {{{bindings}}}") } else { bindings }
        })
    }

    /// A variable of another of the user's modules is qualified.
    fn variable(&self, variable: &Variable<'_>) -> String {
        match *variable {
            Variable::Local(local) => local.name.to_owned(),
            Variable::Global(id) => match &self.0[self.0[id].module] {
                module if module.is_library || module.name == "Main" => self.0[id].name.to_owned(),
                module => format!("{}.{}", module.name, self.0[id].name),
            },
        }
    }

    fn clause(&self, clause: &Clause<'_>) -> String {
        joined(&clause.patterns, "", |pattern| format!(" {}", self.pattern(pattern))) + &self.rhs(&clause.rhs)
    }

    fn rhs(&self, rhs: &Rhs<'_>) -> String {
        let branches = self.branches(&rhs.branches);
        if rhs.bindings.is_empty() { branches } else { format!("{branches} where {{{}}}", self.groups(&rhs.bindings)) }
    }

    fn branches(&self, branches: &[Guarded<'_>]) -> String {
        joined(branches, "", |branch| match &branch.guards[..] {
            [] => format!(" = {}", self.expr(branch.body)),
            guards => format!(" | {} = {}", self.statements(guards, ", "), self.expr(branch.body)),
        })
    }

    fn statements(&self, statements: &[Statement<'_>], separator: &str) -> String {
        joined(statements, separator, |statement| match &statement.kind {
            StatementKind::Bind(pattern, source) => format!("{} <- {}", self.pattern(pattern), self.expr(source)),
            StatementKind::Let(groups) => format!("let {{{}}}", self.groups(groups)),
            StatementKind::Expr(expr) => self.expr(expr),
        })
    }

    fn expr(&self, expr: &Expr<'_>) -> String {
        let e = |expr: &Expr<'_>| self.expr(expr);
        let optional = |expr: &Option<&Expr<'_>>| expr.map_or("_".to_owned(), e);
        let alternatives = |clauses: &[Clause<'_>]| joined(clauses, ";", |clause| self.clause(clause));
        match &expr.kind {
            ExprKind::Variable(variable) => self.variable(variable),
            ExprKind::Constructor(id) => self.0[*id].name.to_owned(),
            ExprKind::Literal(value) | ExprKind::Exact(value) => literal(value),
            ExprKind::Apply(function, arguments) => {
                let argument = |argument: &Argument<'_>| {
                    if let Argument::Value(value) = argument { e(value) } else { "@T".to_owned() }
                };
                format!("({} {})", e(function), joined(arguments, " ", argument))
            }
            ExprKind::Infix { left, operator, right } => format!("({} {} {})", e(left), e(operator), e(right)),
            ExprKind::Negate(operand) => format!("(-{})", e(operand)),
            ExprKind::LeftSection { left, operator } => format!("({} {} _)", e(left), e(operator)),
            ExprKind::RightSection { operator, right } => format!("(_ {} {})", e(operator), e(right)),
            ExprKind::Lambda(patterns, body) => {
                format!("(\\{} -> {})", joined(patterns, " ", |p| self.pattern(p)), e(body))
            }
            ExprKind::LambdaCase(clauses) => format!("\\case {{{} }}", alternatives(clauses)),
            ExprKind::Let(groups, body) => format!("(let {{{}}} in {})", self.groups(groups), e(body)),
            ExprKind::If(condition, yes, no) => format!("(if {} then {} else {})", e(condition), e(yes), e(no)),
            ExprKind::MultiIf(branches) => format!("(if{})", self.branches(branches)),
            ExprKind::Case(subject, clauses) => format!("case {} of {{{} }}", e(subject), alternatives(clauses)),
            ExprKind::Do(statements, last) if statements.is_empty() => format!("do {{{}}}", e(last)),
            ExprKind::Do(statements, last) => format!("do {{{}; {}}}", self.statements(statements, "; "), e(last)),
            ExprKind::Comprehension(element, qualifiers) => {
                format!("[{} | {}]", e(element), self.statements(qualifiers, ", "))
            }
            ExprKind::Tuple(components) => format!("({})", joined(components, ", ", optional)),
            ExprKind::List(elements) => format!("[{}]", joined(elements, ", ", |element| e(element))),
            ExprKind::Range { from, then, to } => format!("[{}, {} .. {}]", e(from), optional(then), optional(to)),
            ExprKind::Record(id, fields) => format!("{}{{{}}}", self.0[*id].name, joined(fields, ", ", optional)),
            ExprKind::Update(subject, fields) => {
                format!(
                    "{}{{{}}}",
                    e(subject),
                    joined(fields, ", ", |(id, value)| format!("{} = {}", self.0[*id].name, e(value)))
                )
            }
            ExprKind::Annotated(subject, _) => format!("({} :: T)", e(subject)),
            ExprKind::Projection { record, name, .. } => format!("{}.{name}", e(record)),
            ExprKind::Hole { .. } => "_".to_owned(),
        }
    }

    fn pattern(&self, pattern: &Pattern<'_>) -> String {
        let p = |pattern: &&Pattern<'_>| self.pattern(pattern);
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Error => "_".to_owned(),
            PatternKind::Variable(variable) => self.variable(variable),
            PatternKind::As(variable, inner) => format!("{}@{}", self.variable(variable), p(inner)),
            PatternKind::Literal(value) => literal(value),
            PatternKind::Constructor(id, fields) if fields.is_empty() => self.0[*id].name.to_owned(),
            PatternKind::Constructor(id, fields) => format!("({} {})", self.0[*id].name, joined(fields, " ", p)),
            PatternKind::Record(id, fields) => {
                format!(
                    "{}{{{}}}",
                    self.0[*id].name,
                    joined(fields, ", ", |(index, field)| format!("{index} = {}", p(field)))
                )
            }
            PatternKind::List(elements) => format!("[{}]", joined(elements, ", ", p)),
            PatternKind::Lazy(inner) => format!("~{}", p(inner)),
            PatternKind::Bang(inner) => format!("!{}", p(inner)),
            PatternKind::View(view, inner) => format!("({} -> {})", self.expr(view), p(inner)),
            PatternKind::Annotated { pattern, .. } => format!("({} :: T)", p(pattern)),
        }
    }
}
