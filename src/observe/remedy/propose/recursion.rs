//! Reads a function as a linear recursion: in each branch it stops, or calls itself once and perhaps adds to the result.

use super::survey::{Survey, name_of};
use super::text::between;
use crate::observe::outline::{Name, contains};
use crate::observe::remedy::edit::Edit;
use crate::resolve::pragmas::{Hint, Leak};
use crate::syntax::Span;
use crate::types::parts::{bare, pattern_variables, plain_body};
use crate::types::tree::{BindingKind, Clause, Expr, ExprKind, Group, Pattern, Statement, StatementKind};

/// An expression that gives the function's result.
pub enum Leaf<'a> {
    Base(&'a Expr<'a>),
    TailCall(&'a Expr<'a>),
    Step(Step<'a>),
}

pub struct Step<'a> {
    /// What a call of the loop would replace.
    pub span: Span,
    pub call: &'a Expr<'a>,
    pub result: Combination<'a>,
    /// Whether the call is an action, whose result is the one that is added to.
    pub is_action: bool,
}

/// How a step's result is made from that of its call.
#[derive(Clone, Copy)]
pub enum Combination<'a> {
    /// By an expression that has the call in it.
    Around(&'a Expr<'a>),
    /// By one that uses the variables which the call was bound to.
    Named(&'a Expr<'a>),
    /// By this function.
    Mapped(&'a Expr<'a>),
}

/// A binding or a statement that names the result of the recursive call.
pub struct Naming<'a> {
    pub call: &'a Expr<'a>,
    pub binder: Span,
    pub pattern: Option<&'a Pattern<'a>>,
    variables: Vec<Name>,
    pub removal: Edit,
}

pub struct Equation<'a> {
    pub clause: &'a Clause<'a>,
    pub leaves: Vec<Leaf<'a>>,
    pub naming: Option<Naming<'a>>,
}

struct Reader<'r, 's, 'a> {
    survey: &'r Survey<'s, 'a>,
    name: Name,
    equation: Equation<'a>,
}

/// Nothing if the equation mentions its function in any other way.
pub fn read<'a>(survey: &Survey<'_, 'a>, name: Name, clause: &'a Clause<'a>) -> Option<Equation<'a>> {
    let mut reader = Reader { survey, name, equation: Equation { clause, leaves: Vec::new(), naming: None } };
    reader.clause(clause)?;
    let calls = reader.equation.leaves.iter().filter_map(|leaf| match leaf {
        Leaf::Base(_) => None,
        Leaf::TailCall(call) | Leaf::Step(Step { call, .. }) => Some(call.span),
    });
    let calls: Vec<Span> = calls.collect();
    let is_read = |mention: &'a Expr<'a>| calls.iter().any(|&call| contains(call, mention.span));
    let is_linear = reader.mentions(name, clause.span).into_iter().all(is_read);
    is_linear.then_some(reader.equation)
}

impl<'a> Reader<'_, '_, 'a> {
    fn mentions(&self, name: Name, within: Span) -> Vec<&'a Expr<'a>> {
        self.survey.uses(name).iter().copied().filter(|it| contains(within, it.span)).collect()
    }

    fn is_call(&self, expr: &'a Expr<'a>) -> bool {
        let call = self.survey.call(expr);
        name_of(call.function) == Some(self.name)
            && call.arguments.len() == self.equation.clause.patterns.len()
            && self.mentions(self.name, expr.span).len() == 1
    }

    fn clause(&mut self, clause: &'a Clause<'a>) -> Option<()> {
        let last = clause.rhs.branches.last()?.body.span;
        self.bindings(clause.rhs.bindings, last)?;
        clause.rhs.branches.iter().try_for_each(|branch| self.result(branch.body))
    }

    /// Notes a binding of the call. `body` is what the bindings stand before or after.
    fn bindings(&mut self, groups: &'a [Group<'a>], body: Span) -> Option<()> {
        let (survey, body) = (self.survey, self.survey.bracketed(body));
        let bindings: Vec<_> = groups.iter().flat_map(|group| &group.bindings).collect();
        for binding in &bindings {
            let (binder, pattern, variables, rhs) = match &binding.kind {
                BindingKind::Equations { name, clauses: [only], .. } if only.patterns.is_empty() => {
                    (only.head, None, vec![*name], &only.rhs)
                }
                BindingKind::Pattern { pattern, rhs } => {
                    (pattern.span, Some(*pattern), pattern_variables(pattern), rhs)
                }
                BindingKind::Equations { .. } => continue,
            };
            let Some(call) = plain_body(rhs).filter(|body| self.is_call(body)) else { continue };
            let removal = match bindings.len() {
                1 if body.end <= binding.span.start => Edit::replace(Span { start: body.end, ..binding.span }, ""),
                1 => {
                    let start = survey.preceding(binding.span).trim_end().strip_suffix("let")?.len() as u32;
                    Edit::replace(Span { start, ..between(binding.span, body) }, "")
                }
                _ => survey.without_item(binding.span),
            };
            self.name_call(Naming {
                call,
                binder,
                pattern,
                variables: variables.into_iter().map(Name::from).collect(),
                removal,
            })?;
        }
        Some(())
    }

    fn name_call(&mut self, naming: Naming<'a>) -> Option<()> {
        self.equation.naming.replace(naming).is_none().then_some(())
    }

    fn result(&mut self, expr: &'a Expr<'a>) -> Option<()> {
        match &expr.kind {
            ExprKind::If(_, yes, no) => self.result(yes).and_then(|()| self.result(no)),
            ExprKind::MultiIf(branches) => branches.iter().try_for_each(|branch| self.result(branch.body)),
            ExprKind::Case(_, clauses) => clauses.iter().try_for_each(|clause| self.clause(clause)),
            ExprKind::Let(groups, body) => self.bindings(groups, body.span).and_then(|()| self.result(body)),
            ExprKind::Do([.., Statement { kind: StatementKind::Bind(pattern, call), span, .. }], last)
                if self.is_call(call) =>
            {
                let result = Combination::Named(self.survey.returned(last)?);
                self.equation.leaves.push(Leaf::Step(Step { span: *span, call, result, is_action: true }));
                let removal = self.survey.without_item(last.span);
                self.name_call(Naming {
                    call,
                    binder: pattern.span,
                    pattern: Some(pattern),
                    variables: Vec::new(),
                    removal,
                })
            }
            ExprKind::Do(_, last) => self.result(last),
            _ => self.leaf(expr).map(|leaf| self.equation.leaves.push(leaf)),
        }
    }

    fn leaf(&self, expr: &'a Expr<'a>) -> Option<Leaf<'a>> {
        let (survey, outer) = (self.survey, self.survey.call(expr));
        let step = |call, result, is_action| Some(Leaf::Step(Step { span: expr.span, call, result, is_action }));
        let is_used = |naming: &&Naming| naming.variables.iter().any(|&it| !self.mentions(it, expr.span).is_empty());
        match (&self.mentions(self.name, expr.span)[..], self.equation.naming.as_ref().filter(is_used)) {
            ([], None) => Some(Leaf::Base(expr)),
            ([], Some(naming)) => step(naming.call, Combination::Named(expr), false),
            ([_], None) if self.is_call(expr) => Some(Leaf::TailCall(expr)),
            // A constructor gives its result before the call is made, and so takes no stack.
            ([_], None) if matches!(bare(outer.function).kind, ExprKind::Constructor(_)) => None,
            ([mention], None) => {
                let call = survey.ancestors(mention).find(|it| self.is_call(it))?;
                let maps = survey.hints(outer.function).any(|hint| matches!(hint, Hint::Maps(_)));
                let chains_actions = |value| survey.definitions.leaks(value).any(|leak| *leak == Leak::ChainsActions);
                match outer.arguments[..] {
                    [function, action] if maps && action.span == call.span => {
                        step(call, Combination::Mapped(function), true)
                    }
                    // The rest of a loop's actions cannot be gathered up and run first.
                    _ if survey.global(outer.function).is_some_and(chains_actions) => None,
                    _ => step(call, Combination::Around(expr), false),
                }
            }
            _ => None,
        }
    }
}
