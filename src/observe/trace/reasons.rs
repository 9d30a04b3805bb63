//! The words beside a line: the equation used or the arithmetic done, and why it was needed.

use super::lines::{Cause, Reading};
use super::{Line, Tracer};
use crate::core::{Reason, Role, Step};
use crate::machine::Activation;
use crate::observe::readback::{Demand, Focus, Reader};
use crate::observe::term::{self, Shape, Term};
use crate::syntax::Span;
use crate::types::tree::Statement;

impl<'m, 'a> Tracer<'m, 'a> {
    fn quoter(&mut self) -> Reader<'_, 'm, 'a> {
        Reader::for_quoting(&mut self.machine.store, &mut self.memory)
    }

    /// Source text on one line.
    fn quote(&self, span: Span) -> String {
        self.machine.store.program.sources().slice(span).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn pattern_of(&mut self, statement: &'a Statement<'a>) -> String {
        match self.quoter().written_statement(statement) {
            term::Statement::Bind { pattern, .. } => pattern.flat(),
            _ => String::new(),
        }
    }

    /// The rule that a step used, and its source.
    pub(super) fn rule(&mut self, step: &'a Step<'a>, running: Activation<'a>) -> (String, Option<Span>) {
        let (words, span) = match step.reason {
            Reason::Equation { clause, branch } => {
                (self.quoter().written_clause(Some(step.owner), clause, branch).flat("="), clause.head.to(branch.span))
            }
            Reason::Alternative { clause, branch } => {
                let alternative = self.quoter().written_clause(None, clause, branch).flat("->");
                (format!("the alternative {alternative}"), clause.head.to(branch.span))
            }
            Reason::Guard(branch) => {
                (format!("the guard {}", self.quoter().written_branch(branch).flat()), branch.span)
            }
            Reason::Lambda(clause) => {
                (format!("applying {}", self.quoter().written_lambda(clause).flat()), clause.span)
            }
            Reason::Section(span) => (format!("applying the section {}", self.quote(span)), span),
            Reason::If { condition: true, branch } => ("the condition is True, so the then branch".into(), branch),
            Reason::If { condition: false, branch } => ("the condition is False, so the else branch".into(), branch),
            Reason::RecordUpdate(span) => ("updating the record".into(), span),
            Reason::PatternBinding(span) => (self.quote(span), span),
            Reason::Statement { statement, matched } => {
                let pattern = self.pattern_of(statement);
                let words = match (matched, statement.monad) {
                    (true, Some(_)) => format!("binding {pattern}"),
                    (true, None) => format!("the next {pattern}"),
                    (false, _) => format!("no match for {pattern}"),
                };
                (words, statement.span)
            }
            Reason::Exhausted(statement) => (format!("no more {}", self.pattern_of(statement)), statement.span),
            Reason::Filter { statement, holds } => {
                let condition = self.quoter().written_statement(statement).flat();
                (format!("{condition} is {}", if holds { "True" } else { "False" }), statement.span)
            }
            Reason::Supplied => return (format!("the field {}", Term::function(step.owner, None).text()), None),
            Reason::Primitive(primitive) => {
                let words = match (step.result, primitive.name) {
                    (None, _) => {
                        let result = self.result_of(&running);
                        let mut reader = Reader::for_quoting(&mut self.machine.store, &mut self.memory);
                        equation(
                            &reader.read_source(&self.machine.stack, step.redex, &running),
                            &reader.read_value(result),
                        )
                    }
                    (_, "seq") => "seq has evaluated its first argument".into(),
                    (_, ">>=") => ">>= passes the action's result on".into(),
                    _ => "on to the next action".into(),
                };
                return (words, None);
            }
        };
        (words, Some(span))
    }

    pub(super) fn give_reason(
        &mut self,
        line: &mut Line<'a>,
        cause: Cause<'a>,
        before: &Reading<'a>,
        after: Focus<'a>,
    ) {
        let mut remarks = Vec::new();
        match cause {
            Cause::Step(step, running) => {
                (line.reason, line.span) = self.rule(step, running);
                let comparisons = self.take_comparisons(step.reason);
                remarks.extend((!comparisons.is_empty()).then(|| format!("as {}", comparisons.join(" and "))));
            }
            Cause::Folded(alias) => {
                let mut call = self.quoter().read_node(alias.call);
                let result = match after {
                    Focus::Call(next) => self.quoter().read_node(next.call),
                    Focus::Value(value) => self.quoter().read_value(value),
                    _ => Term::elided(),
                };
                let name = call.head().text().to_owned();
                line.is_reason_evident = std::ptr::eq(before.focus(), before.term()) && line.depth > 0;
                line.reason = match alias.dropped {
                    _ if matches!((&call.shape, after), (Shape::Range { .. }, Focus::Call(_))) => {
                        format!("the first cell of {}", call.flat())
                    }
                    1.. if name.is_empty() => format!("the next cell of {}", call.flat()),
                    1.. => format!("by the library's {name}"),
                    0 if is_action_result(&result) => {
                        // By now a reference holds what the action left in it.
                        call.visit_mut(&mut |part| {
                            if let Shape::Opaque(contents) = &mut part.shape {
                                *contents = vec![Term::elided()];
                            }
                        });
                        format!("performing {}", call.flat())
                    }
                    0 => equation(&call, &result),
                };
            }
        }
        remarks.extend(before.sharing.as_ref().map(|(name, uses)| match uses {
            2 => format!("shared by both uses of {name}"),
            _ => format!("shared by all {uses} uses of {name}"),
        }));
        // The same demand is not told again while the work for it goes on.
        let demand = before.demand.filter(|(demand, _)| self.open.last() != Some(&demand.side()));
        let earlier = std::mem::replace(&mut self.last_demand, demand.map(|(demand, _)| demand.side()));
        let is_news = |&(_, is_direct): &(Demand, bool)| is_direct || earlier != self.last_demand;
        remarks.extend(demand.filter(is_news).map(|(demand, _)| format!("for {}", self.demander(demand))));
        line.is_reason_evident &= remarks.is_empty();
        line.rule_length = line.reason.len();
        remarks.iter().for_each(|remark| line.reason = format!("{}, {remark}", line.reason));
    }

    fn demander(&self, demand: Demand<'a>) -> String {
        let owner = demand
            .by
            .filter(|function| !function.is_private())
            .map(|function| function.name)
            .filter(|name| !name.is_empty());
        let within = owner.map(|name| format!(" in {}", crate::syntax::prefix(name))).unwrap_or_default();
        match demand.role {
            Role::Pattern(span) if self.quote(span).contains("<-") => format!("the generator {}", self.quote(span)),
            Role::Pattern(span) => format!("the pattern {}{within}", self.quote(span)),
            Role::Guard(span) => format!("the guard {}{within}", self.quote(span)),
            Role::Binding => format!("a binding{within}"),
            Role::Operand => "the call above".into(),
        }
    }

    /// Why a side calculation is made.
    pub(super) fn question(&self, demand: Demand<'a>) -> String {
        match demand.role {
            Role::Guard(span) => format!("the guard {}", self.quote(span)),
            _ => format!("for {}", self.demander(demand)),
        }
    }
}

fn equation(redex: &Term<'_>, result: &Term<'_>) -> String {
    let is_truth = result.as_constructor().is_some_and(|it| matches!(it.name, "True" | "False"));
    let (redex, result) = match (&redex.shape, redex.flat(), result.flat()) {
        (Shape::Negate(operand), _, result) => {
            (Term::apply(Term::library("negate"), [(**operand).clone()]).flat(), result)
        }
        (_, redex, result) if redex == result => return format!("building {redex}"),
        (_, redex, result) => (redex, result),
    };
    format!("{redex} {} {result}", if is_truth { "is" } else { "=" })
}

fn is_action_result(term: &Term<'_>) -> bool {
    term.as_call().is_some_and(|(function, _)| function.text() == "return")
}
