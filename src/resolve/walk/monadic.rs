//! Blocks of statements: `do`, `mdo` and `rec`, and comprehensions, which may be parallel or in any monad.

use std::ops::Range;

use super::patterns::Binds;
use super::{Block, LocalBinder, Walker};
use crate::resolve::tree::{Expr, ExprKind, Pattern, PatternKind, Statement, StatementKind};
use crate::syntax::tree::{self as surface, Name, StatementKind as Written};
use crate::syntax::{Extension, Span};

type Statements<'a> = &'a [surface::Statement<'a>];

/// Resolves what ends a block, in the scope of its statements.
pub(super) type Ending<'e, 'r, 'a> = &'e mut dyn FnMut(&mut Walker<'r, 'a>) -> &'a Expr<'a>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flavour {
    Do,
    RecursiveDo,
    /// A statement with no pattern is a condition.
    Comprehension,
}

impl<'r, 'a> Walker<'r, 'a> {
    pub(super) fn do_block(
        &mut self,
        whole: Span,
        written: Statements<'a>,
        flavour: Flavour,
        last: Ending<'_, 'r, 'a>,
    ) -> &'a Expr<'a> {
        let mut segments = if flavour == Flavour::RecursiveDo { self.recursive_segments(written) } else { Vec::new() };
        let (mut statements, mut joints, mut next) = (Vec::with_capacity(written.len()), Vec::new(), 0);
        let last = self.scoped(|walker| {
            while let Some(first) = written.get(next) {
                let segment = segments.pop_if(|segment| segment.start == next);
                next = segment.as_ref().map_or(next + 1, |segment| segment.end);
                let span = first.span.to(written[next - 1].span);
                let mut kind = match segment {
                    Some(segment) => walker.recursive(span, &written[segment]),
                    None => walker.statement(first),
                };
                if let (StatementKind::Expr(condition), Flavour::Comprehension) = (&mut kind, flavour) {
                    let guard = walker.syntax_function(span, "Control.Monad", "guard");
                    *condition = walker.call(span, guard, &[condition]);
                }
                let statement = Statement { span, kind };
                if walker.has(Extension::RebindableSyntax) {
                    joints.push(walker.joint(&statement));
                }
                statements.push(statement);
            }
            last(walker)
        });
        if joints.is_empty() {
            return self.new_expr(whole, ExprKind::Do(statements, last));
        }
        statements.into_iter().zip(joints).rfold(last, |rest, (statement, joint)| self.joined(statement, joint, rest))
    }

    pub(super) fn comprehension(
        &mut self,
        span: Span,
        written: Statements<'a>,
        element: Ending<'_, 'r, 'a>,
    ) -> &'a Expr<'a> {
        if self.has(Extension::MonadComprehensions) {
            return self.do_block(span, written, Flavour::Comprehension, &mut |walker| {
                let element = element(walker);
                walker.returned(element)
            });
        }
        let (qualifiers, element) = self.scoped(|walker| (walker.statements(written), element(walker)));
        self.new_expr(span, ExprKind::Comprehension(element, qualifiers))
    }

    fn returned(&mut self, value: &'a Expr<'a>) -> &'a Expr<'a> {
        let function = self.syntax_function(value.span, "Prelude", "return");
        self.call(value.span, function, &[value])
    }

    /// `(xs, ys) <- zip [xs | first] [ys | second]`, where `xs` and `ys` are the variables of the branches.
    pub(super) fn parallel(&mut self, span: Span, branches: &'a [Vec<surface::Statement<'a>>]) -> StatementKind<'a> {
        let sources: Vec<_> = branches.iter().map(|branch| self.branch(branch)).collect();
        let binds = Binds::Fresh { outer: self.locals.len() };
        let zip = match self.has(Extension::MonadComprehensions) {
            true => self.syntax_function(span, "Control.Monad.Zip", "mzip"),
            false => self.library_function(span, "Prelude", "zip"),
        };
        let sides: Vec<_> =
            sources.into_iter().map(|(names, source)| (self.binders_of(span, &names, binds), source)).collect();
        let zipped = sides.into_iter().rev().reduce(|(later, rest), (first, source)| {
            (self.tuple_pattern(span, vec![first, later]), self.call(span, zip, &[source, rest]))
        });
        zipped.map_or(StatementKind::Let(Vec::new()), |(pattern, source)| StatementKind::Bind(pattern, source))
    }

    /// The variables of a branch, and what gives each of their tuples in turn.
    fn branch(&mut self, written: Statements<'a>) -> (Vec<Name<'a>>, &'a Expr<'a>) {
        if let [surface::Statement { kind: Written::Bind(pattern, source), .. }] = written
            && let surface::ExprKind::Name(name) = pattern.kind
            && !name.is_constructor()
            && !self.has(Extension::Strict)
        {
            return (vec![name], self.expression(source));
        }
        let (span, outer) = (written[0].span.to(written[written.len() - 1].span), self.locals.len());
        let mut names = Vec::new();
        let source = self.comprehension(span, written, &mut |walker| {
            names = walker.locals.all_since(outer).iter().map(|it| Name::plain(it.local.name, it.span)).collect();
            walker.values_of(span, &names)
        });
        (names, source)
    }

    fn binders_of(&mut self, span: Span, names: &[Name<'a>], binds: Binds) -> &'a Pattern<'a> {
        let binders = names.iter().map(|name| self.punned(name, binds)).collect();
        self.tuple_pattern(span, binders)
    }

    fn values_of(&mut self, span: Span, names: &[Name<'a>]) -> &'a Expr<'a> {
        let values = names.iter().map(|name| self.in_scope(name.span, name.written)).collect();
        self.tuple_expression(span, values)
    }

    /// `xs <- mfix (\ ~xs -> do statements; return xs)`, where `xs` are the variables of the statements.
    pub(super) fn recursive(&mut self, span: Span, written: Statements<'a>) -> StatementKind<'a> {
        let names: Vec<Name> = written.iter().flat_map(|statement| self.bound_by_statement(statement)).collect();
        let binds = Binds::Fresh { outer: self.locals.len() };
        let function = self.scoped(|walker| {
            let early = walker.binders_of(span, &names, binds);
            let early = if names.len() == 1 { early } else { walker.new_pattern(span, PatternKind::Lazy(early)) };
            let body = walker.do_block(span, written, Flavour::Do, &mut |walker| {
                let values = walker.values_of(span, &names);
                walker.returned(values)
            });
            walker.new_expr(span, ExprKind::Lambda(vec![early], body))
        });
        let mfix = self.syntax_function(span, "Control.Monad.Fix", "mfix");
        StatementKind::Bind(self.binders_of(span, &names, binds), self.call(span, mfix, &[function]))
    }

    fn bound_by_statement(&mut self, statement: &'a surface::Statement<'a>) -> Vec<Name<'a>> {
        let mut names = Vec::new();
        match &statement.kind {
            Written::Bind(pattern, _) => self.gather_variables(pattern, &mut names),
            Written::Let(block) => names.extend(block.bindings.iter().flat_map(|binding| self.bound_by(binding))),
            Written::Recursive(inner) => names.extend(inner.iter().flat_map(|it| self.bound_by_statement(it))),
            Written::Expr(_) | Written::Parallel(_) => {}
        }
        names
    }

    /// The shortest runs of an `mdo` outside which nothing is used before it is bound, the last first.
    /// A trial walk finds those uses, and leaves any errors to the real one.
    fn recursive_segments(&mut self, written: Statements<'a>) -> Vec<Range<usize>> {
        let resolver = &*self.resolver;
        let (errors, warnings, reported) = (resolver.errors.len(), resolver.warnings.len(), resolver.reported.clone());
        let early_uses = self.scoped(|walker| {
            let block = walker.blocks.len();
            walker.blocks.push(Block::default());
            for (index, statement) in written.iter().enumerate() {
                for Name { written: name, span, .. } in walker.bound_by_statement(statement) {
                    let local = walker.resolver.fresh_local(name);
                    walker
                        .locals
                        .push(name, LocalBinder { local, span, owner: Some((block, index)), has_signature: false });
                }
            }
            for (index, statement) in written.iter().enumerate() {
                walker.blocks[block].current = Some(index);
                walker.statement(statement);
            }
            std::mem::take(&mut walker.blocks[block].uses)
        });
        self.resolver.errors.truncate(errors);
        self.resolver.warnings.truncate(warnings);
        self.resolver.reported = reported;
        let mut segments: Vec<Range<usize>> = Vec::new();
        for early in early_uses {
            match segments.last_mut() {
                Some(last) if early.user < last.end => last.end = last.end.max(early.used + 1),
                _ => segments.push(early.user..early.used + 1),
            }
        }
        segments.reverse();
        segments
    }
}
