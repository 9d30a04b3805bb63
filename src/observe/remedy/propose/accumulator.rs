//! Turns a recursion that waits for its own result into a loop that carries the result so far.

use super::recursion::{self, Combination, Equation, Leaf, Step};
use super::survey::{Survey, name_of};
use crate::observe::outline::{Name, contains};
use crate::observe::remedy::edit::{Candidate, Cure, Edit};
use crate::resolve::pragmas::Hint;
use crate::syntax::Span;
use crate::types::tree::{Expr, Pattern, PatternKind};

/// How far the equations move in, to stand under a `where`.
const INDENT: usize = 4;

struct Loop<'l, 's, 'a> {
    survey: &'l Survey<'s, 'a>,
    span: Span,
    name: &'a str,
    equations: Vec<Equation<'a>>,
    accumulator: String,
}

pub fn accumulators(survey: &Survey<'_, '_>) -> Vec<Candidate> {
    let blamed = survey.equations().filter(|(binding, ..)| survey.is_suspect(binding.span));
    let candidates = blamed.filter_map(|(binding, variable, clauses)| {
        let name = survey.spelling(variable);
        if !clauses.iter().all(|it| !it.patterns.is_empty() && survey.text(it.head).starts_with(name)) {
            return None;
        }
        let equations = clauses.iter().map(|it| recursion::read(survey, variable.into(), it)).collect::<Option<_>>()?;
        let accumulator = survey.unused_name("acc", binding.span, &[]);
        let it = Loop { survey, span: binding.span, name, equations, accumulator };
        it.steps().next()?;
        let candidate = it.starting_at_its_base().or_else(|| it.by_its_operation())?;
        Some(candidate.needing(survey.bang_patterns(binding.span.file)))
    });
    candidates.collect()
}

impl<'a> Loop<'_, '_, 'a> {
    fn leaves(&self) -> impl Iterator<Item = &Leaf<'a>> {
        self.equations.iter().flat_map(|equation| &equation.leaves)
    }

    fn steps(&self) -> impl Iterator<Item = &Step<'a>> {
        self.leaves().filter_map(|leaf| if let Leaf::Step(step) = leaf { Some(step) } else { None })
    }

    /// The value that a base case gives, or returns.
    fn value_of(&self, base: &'a Expr<'a>) -> Option<&'a Expr<'a>> {
        if self.steps().any(|step| step.is_action) { self.survey.returned(base) } else { Some(base) }
    }

    fn candidate(&self, edits: Vec<Edit>) -> Candidate {
        Candidate::new(Cure::Accumulator(self.name.into()), 2, edits)
    }

    /// Where every base case gives one value that needs no parameter, the loop starts from that.
    fn starting_at_its_base(&self) -> Option<Candidate> {
        let survey = self.survey;
        let bases =
            self.leaves().filter_map(|leaf| if let Leaf::Base(base) = leaf { Some(self.value_of(base)) } else { None });
        let bases: Vec<&Expr> = bases.collect::<Option<_>>()?;
        let first = *bases.first()?;
        let text = survey.one_line(first.span)?;
        let is_open =
            survey.exprs.iter().any(|it| contains(first.span, it.span) && matches!(name_of(it), Some(Name::Local(_))));
        if is_open || bases.iter().any(|base| survey.text(base.span) != text) {
            return None;
        }
        self.under_where(&survey.argument(first, &[]), &|_| self.accumulator.clone())
    }

    /// Otherwise each step must apply one operation that commutes, which the base cases then apply too.
    fn by_its_operation(&self) -> Option<Candidate> {
        let (survey, accumulator) = (self.survey, &self.accumulator);
        let operation = |step: &Step<'a>| {
            let Combination::Around(whole) = step.result else { return None };
            let call = survey.call(whole);
            let [left, right] = call.arguments[..] else { return None };
            let other = [(left, right), (right, left)].into_iter().find(|it| it.0.span == step.call.span)?.1;
            Some((call.function, other))
        };
        let operations: Vec<(&Expr, &Expr)> = self.steps().map(operation).collect::<Option<_>>()?;
        let function = operations.first()?.0;
        let identity =
            survey.hints(function).find_map(|hint| if let Hint::Commutes(it) = hint { Some(it) } else { None })?;
        operations.iter().all(|it| name_of(it.0) == name_of(function)).then_some(())?;
        let written = survey.text(function.span).trim_matches(['(', ')', '`']);
        let base = |base: &'a Expr<'a>| match (crate::syntax::is_operator(written), survey.argument(base, &[])) {
            (true, value) => format!("{accumulator} {written} {value}"),
            (false, value) => format!("{written} {accumulator} {value}"),
        };
        if let Some(identity) = identity {
            return self.under_where(identity, &base);
        }
        // With no value to start from, the first step starts a copy of the function.
        let whole_file = Span { start: 0, end: survey.sources.text(self.span.file).len() as u32, ..self.span };
        let helper = survey.unused_name(self.name, whole_file, &[]);
        let copy = survey.text_with(self.span, &self.as_loop(&helper, &base)?);
        let gap = if survey.definition_around(self.span) == self.span { "\n" } else { "" };
        let mut edits = vec![survey.lines_after(self.span, &format!("{gap}{}{copy}", survey.margin(self.span)))];
        for (step, (_, other)) in self.steps().zip(operations) {
            edits.push(Edit::replace(step.span, self.call(&helper, &survey.argument(other, &[]), step.call)?));
        }
        Some(self.candidate(edits))
    }

    /// The equations become those of a local loop, which the function starts.
    fn under_where(&self, start: &str, base: &dyn Fn(&'a Expr<'a>) -> String) -> Option<Candidate> {
        let (survey, name) = (self.survey, self.name);
        let helper = survey.unused_name(if name == "go" { "loop" } else { "go" }, self.span, &[]);
        // With no signature and no parameters, the function could no longer be overloaded.
        let arity =
            if survey.signature(name, self.span).is_some() { 0 } else { self.equations.first()?.clause.patterns.len() };
        let mut parameters: Vec<String> = Vec::new();
        for index in 0..arity {
            let mut patterns = self.equations.iter().map(|equation| equation.clause.patterns[index]);
            let named = patterns.find(|it| matches!(it.kind, PatternKind::Variable(_))).map(|it| survey.text(it.span));
            let own = named.map(|it| it.to_owned()).filter(|it| !parameters.contains(it));
            parameters.push(own.unwrap_or_else(|| survey.unused_name("input", self.span, &parameters)));
        }
        let parameters: String = parameters.iter().map(|it| format!(" {it}")).collect();
        let (margin, indent) = (survey.margin(self.span), " ".repeat(INDENT));
        let opening = format!("{name}{parameters} = {helper} {start}{parameters}\n{margin}  where\n{margin}{indent}");
        let edits = [vec![Edit::before(self.span, opening)], self.as_loop(&helper, base)?].concat();
        Some(Candidate { indents: Some((self.span, INDENT)), ..self.candidate(edits) })
    }

    fn as_loop(&self, helper: &str, base: &dyn Fn(&'a Expr<'a>) -> String) -> Option<Vec<Edit>> {
        let (survey, mut edits) = (self.survey, Vec::new());
        for Equation { clause, leaves, naming } in &self.equations {
            let named = naming.as_ref().map(|it| (survey.text(it.binder), it.pattern));
            let (parameter, so_far) = match named {
                Some((_, Some(pattern @ Pattern { kind: PatternKind::Constructor { fields, .. }, .. }))) => {
                    let variables = fields.iter().filter(|it| matches!(it.1.kind, PatternKind::Variable(_)));
                    let bangs: Vec<Edit> = variables.map(|it| survey.bang(it.1.span)).collect();
                    let [banged, plain] = [&bangs[..], &[]].map(|edits| survey.text_with(pattern.span, edits));
                    let enclosed = |text: String| if text.starts_with('(') { text } else { format!("({text})") };
                    (enclosed(banged), enclosed(plain))
                }
                _ => {
                    let name = named.map_or(&*self.accumulator, |it| it.0.trim_start_matches('!'));
                    (format!("!{name}"), name.to_owned())
                }
            };
            let head = Span { end: clause.head.start + self.name.len() as u32, ..clause.head };
            edits.push(Edit::replace(head, format!("{helper} {parameter}")));
            for leaf in leaves {
                edits.push(match leaf {
                    Leaf::Base(value) => {
                        let value = self.value_of(value)?;
                        let text = if named.is_some() && base(value) == self.accumulator {
                            so_far.clone()
                        } else {
                            base(value)
                        };
                        Edit::replace(survey.bracketed(value.span), text)
                    }
                    Leaf::TailCall(call) => Edit::replace(call.span, self.call(helper, &so_far, call)?),
                    Leaf::Step(step) => {
                        Edit::replace(step.span, self.call(helper, &self.next(step, &so_far)?, step.call)?)
                    }
                });
            }
            edits.extend(naming.as_ref().map(|it| it.removal.clone()));
        }
        Some(edits)
    }

    /// The accumulator after a step, as an argument.
    fn next(&self, step: &Step<'a>, so_far: &str) -> Option<String> {
        let survey = self.survey;
        let text = match step.result {
            Combination::Around(whole) => {
                survey.argument(whole, &[Edit::replace(survey.bracketed(step.call.span), so_far)])
            }
            Combination::Named(whole) => survey.argument(whole, &[]),
            Combination::Mapped(function) => format!("({})", survey.applied(function, &[so_far])?),
        };
        Some(text).filter(|text| !text.contains('\n'))
    }

    /// A call of the loop with the arguments of a recursive call.
    fn call(&self, helper: &str, so_far: &str, recursive: &'a Expr<'a>) -> Option<String> {
        self.survey.one_line(recursive.span)?;
        let arguments = self.survey.call(recursive).arguments.into_iter().map(|it| self.survey.argument(it, &[]));
        Some(format!("{helper} {so_far} {}", arguments.collect::<Vec<_>>().join(" ")))
    }
}
