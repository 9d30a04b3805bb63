//! Bindings, clauses and statements. On one line a block has braces; broken, it uses layout.

use pretty::RcDoc;

use super::Printer;
use crate::observe::term::pieces::Doc;
use crate::observe::term::{Binding, Branch, Clause, Items, Shape, Statement, Term, walk};
use crate::syntax::print::{Context, align, block, bracketed, filled, hang, let_in, separated, text, when_flat};

/// The documents of each item, and an ellipsis for those that were cut.
pub(super) fn each<'t, T, D: IntoIterator<Item = Doc>>(items: &'t Items<T>, print: impl FnMut(&'t T) -> D) -> Vec<Doc> {
    items.shown.iter().flat_map(print).chain(items.is_cut.then(|| text("…"))).collect()
}

impl Printer {
    pub(super) fn clauses(&self, clauses: &Items<Clause<'_>>, sign: &str) -> Vec<Doc> {
        each(clauses, |clause| [self.clause(clause, sign, 0)])
    }

    fn equations(&self, binding: &Binding<'_>) -> Vec<Doc> {
        match binding {
            Binding::Value(only) => vec![self.clause(only, "=", 0)],
            Binding::Function(equations) => self.clauses(equations, "="),
        }
    }

    fn bindings(&self, bindings: &Items<Binding<'_>>) -> Vec<Doc> {
        each(bindings, |binding| self.equations(binding))
    }

    pub(super) fn definition(&self, binding: &Binding<'_>) -> Doc {
        separated(self.equations(binding)).group()
    }

    pub(super) fn let_in(&self, bindings: &Items<Binding<'_>>, body: &Term<'_>) -> Doc {
        let_in(separated(self.bindings(bindings)), RcDoc::line(), self.item(body)).group()
    }

    /// A `let` with a line for each equation. Those that bind plain names have their equals signs in a column.
    pub(super) fn stacked_let(&self, bindings: &Items<Binding<'_>>, body: &Term<'_>) -> Doc {
        let name_width = |binding: &Binding<'_>| match binding {
            Binding::Value(clause) if clause.is_simple() && clause.left.is_atom() => {
                Some(clause.left.text().chars().count())
            }
            _ => None,
        };
        let widest = bindings.shown.iter().filter_map(name_width).max().unwrap_or(0);
        let lines = each(bindings, |binding| match (binding, name_width(binding)) {
            (Binding::Value(clause), Some(width)) => vec![self.clause(clause, "=", widest - width)],
            _ => self.equations(binding),
        });
        let_in(RcDoc::intersperse(lines, RcDoc::hardline()), RcDoc::hardline(), self.item(body)).group()
    }

    pub(super) fn clause(&self, clause: &Clause<'_>, sign: &str, padding: usize) -> Doc {
        let left = self.term(&clause.left, Context::TOP.infix()).append(text(" ".repeat(padding)));
        let bindings = (!clause.bindings.is_empty())
            .then(|| RcDoc::line().append(block(text("where"), self.bindings(&clause.bindings))).nest(2));
        left.append(self.branches(&clause.branches, sign)).append(bindings).group()
    }

    pub(super) fn branches(&self, branches: &Items<Branch<'_>>, sign: &str) -> Doc {
        RcDoc::concat(each(branches, |branch| [self.branch(branch, sign)]))
    }

    pub(super) fn branch(&self, Branch { guards, body }: &Branch<'_>, sign: &str) -> Doc {
        let opens_block = match &body.shape {
            Shape::Do { statements, .. } => statements.len() > 1,
            Shape::Case { alternatives, .. } => !alternatives.is_empty(),
            _ => false,
        };
        let body = if opens_block { text(" ").append(self.item(body)) } else { hang(RcDoc::nil(), self.item(body)) };
        let result = text(format!(" {sign}")).append(body);
        if guards.is_empty() {
            return result;
        }
        let guards = filled(guards.iter().map(|guard| self.guard(guard)), ",", &RcDoc::line());
        RcDoc::line().append("| ").append(guards).append(result).nest(2)
    }

    /// A type at the end of a guard would take in the arrow after it.
    fn guard(&self, guard: &Statement<'_>) -> Doc {
        let (context, mut has_type) = (Context::TOP.followed(), false);
        let is_annotated = |part: &Term<'_>| matches!(part.shape, Shape::Annotated { .. });
        walk::statement(&mut |term: &Term<'_>| has_type |= term.all().any(is_annotated), guard);
        let enclosed = |term: &Term<'_>| bracketed(self.term(term, Context::TOP));
        match guard {
            Statement::Bind { pattern, source } if has_type => {
                self.term(pattern, context).append(" <- ").append(enclosed(source))
            }
            Statement::Expr(condition) if has_type => enclosed(condition),
            _ => self.statement(guard, context),
        }
    }

    pub(super) fn statement(&self, statement: &Statement<'_>, context: Context) -> Doc {
        match statement {
            Statement::Expr(term) => self.term(term, context),
            Statement::Bind { pattern, source } => hang(
                self.term(pattern, context.enclosed().followed()).append(" <-"),
                self.term(source, context.enclosed()),
            ),
            Statement::Let(bindings) => {
                let bindings = align(separated(self.bindings(bindings)));
                text("let ").append(when_flat("{ ")).append(bindings).append(when_flat(" }")).group()
            }
        }
    }

    /// One line of a `do` block.
    pub(super) fn block_statement(&self, statement: &Statement<'_>) -> Doc {
        // The `in` of a `let` that started a statement would start another.
        let is_let = matches!(statement, Statement::Expr(Term { shape: Shape::Let { .. }, .. }));
        self.statement(statement, if is_let { Context::TOP.followed() } else { Context::TOP }).nest(2)
    }

    /// It is written with `do`, since a plain lambda would be an error where the block calls `fail`.
    pub(super) fn continuation(&self, pattern: &Term<'_>, rest: &Term<'_>, context: Context) -> Doc {
        let first = self.term(pattern, context.enclosed().followed()).append(" <- return it'");
        let later = match &rest.shape {
            Shape::Do { statements, .. } => statements.iter().map(|it| self.block_statement(it)).collect(),
            _ => vec![self.block_statement(&Statement::Expr(rest.clone()))],
        };
        block(text("\\it' -> do"), std::iter::once(first).chain(later).collect())
    }
}
