//! A step's reason, in the form that traces have.

use super::{Expr, Kind, LARGEST_TERM, Law, Rewriter, Step};
use crate::observe::term::{Clause, Term, resugar, walk_mut};
use crate::observe::trace::Rule;
use crate::syntax::Span;

impl Step<'_> {
    /// The source of the branch that was chosen.
    pub fn span(&self) -> Option<Span> {
        let (Law::Clause { branch, .. } | Law::Guard(branch)) = &self.law else { return None };
        if let Kind::Branch(span) = branch.kind { span } else { None }
    }
}

impl<'a> Rewriter<'_, 'a> {
    pub fn rule(&self, step: &Step<'a>) -> Rule<'a> {
        let head = step.redex.head();
        match &step.law {
            Law::Clause { clause, branch } => self.rule_of_clause(head, clause, branch),
            Law::Guard(branch) => Rule::Guard(self.writer().branch(branch)),
            Law::Beta if matches!(head.kind, Kind::Lambda) => Rule::Lambda(self.part(head)),
            Law::Beta => Rule::Section(self.part(head).flat()),
            Law::If(condition) => Rule::If { condition: *condition },
            Law::Evident => Rule::Evaluated { redex: self.part(&step.redex), result: self.part(&step.result) },
        }
    }

    /// One branch of one clause of `head`.
    pub(super) fn rule_of_clause(&self, head: &Expr<'a>, clause: &Expr<'a>, branch: &Expr<'a>) -> Rule<'a> {
        let chosen = Kind::Clause.of([clause.scope().0, &[Kind::Guards.of([branch.clone()])]].concat());
        let written = |name: Option<&Term<'a>>| -> Clause<'a> {
            if chosen.size > LARGEST_TERM {
                return Clause::plain(Term::elided(), Term::elided());
            }
            let mut clause = self.writer().naming_functions().clause(name, &chosen);
            walk_mut::clause(&mut |term: &mut Term<'a>| *term = resugar(term.take()), &mut clause);
            clause
        };
        match head.kind {
            Kind::Case | Kind::Function(None) => Rule::Alternative(written(None)),
            _ => Rule::Equation(written(Some(&self.part(head)))),
        }
    }
}
