//! Reads an expression as a pass over a list: some maps and filters, and then a left fold.

use super::survey::{Survey, name_of};
use crate::observe::outline::contains;
use crate::observe::remedy::edit::Edit;
use crate::resolve::pragmas::Hint;
use crate::types::parts::{bare, plain_body};
use crate::types::tree::{Expr, ExprKind, PatternKind, Statement, StatementKind};

/// How many of the user's definitions, each in terms of the next, are looked into.
const DEEPEST: usize = 3;

pub struct Pass<'a> {
    pub expr: &'a Expr<'a>,
    /// What the list goes through. The last reduces it to a value.
    stages: Vec<Stage<'a>>,
}

#[derive(Clone)]
enum Stage<'a> {
    /// A function with all its arguments but the list.
    Call(&'a Expr<'a>, Vec<&'a Expr<'a>>),
    Comprehension(&'a Expr<'a>, &'a [Statement<'a>]),
}

impl<'a> Pass<'a> {
    pub fn over(survey: &Survey<'_, 'a>, list: &'a Expr<'a>) -> Option<Pass<'a>> {
        Pass::within(survey, list, 0)
    }

    fn within(survey: &Survey<'_, 'a>, list: &'a Expr<'a>, depth: usize) -> Option<Pass<'a>> {
        let mut pass = Pass { expr: list, stages: Vec::new() };
        while !pass.is_reduced(survey) {
            let outer = survey.parent(pass.expr)?;
            match outer.kind {
                ExprKind::Comprehension(element, qualifiers @ [first, ..]) if contains(first.span, pass.expr.span) => {
                    pass.stages.push(Stage::Comprehension(element, qualifiers));
                }
                _ => {
                    let call = survey.call(outer);
                    let (_, others) = call.arguments.split_last().filter(|it| bare(it.0).span == pass.expr.span)?;
                    pass.stages.extend(stages(survey, call.function, others, depth)?);
                }
            }
            pass.expr = outer;
        }
        Some(pass)
    }

    fn is_reduced(&self, survey: &Survey<'_, 'a>) -> bool {
        let Some(Stage::Call(function, _)) = self.stages.last() else { return false };
        survey.hints(function).any(|it| matches!(it, Hint::Pass { .. } | Hint::Folds))
    }

    /// The value that it starts from, and its next value after an element, in terms of these names.
    pub fn start_and_step(
        &self,
        survey: &Survey<'_, 'a>,
        [list, so_far, element]: [&str; 3],
    ) -> Option<(String, String)> {
        let (Stage::Call(reducer, arguments), earlier) = self.stages.split_last()? else { return None };
        let (mut value, mut conditions, mut list) = (element.to_owned(), Vec::new(), Some(list.to_owned()));
        for stage in earlier {
            match stage {
                Stage::Call(function, arguments) => {
                    let [argument] = arguments[..] else { return None };
                    let applied = survey.applied(argument, &[&value])?;
                    match survey.hints(function).next()? {
                        Hint::Filters => conditions.push(applied),
                        Hint::Transforms | Hint::Maps(_) => value = format!("({applied})"),
                        _ => return None,
                    }
                    list = list.map(|it| {
                        format!("({} {} {it})", survey.argument(function, &[]), survey.argument(argument, &[]))
                    });
                }
                Stage::Comprehension(result, qualifiers) => {
                    let StatementKind::Bind(pattern, _) = qualifiers[0].kind else { return None };
                    let edits: Vec<Edit> = survey.substitution(pattern, &value)?;
                    for qualifier in &qualifiers[1..] {
                        let StatementKind::Expr(condition) = qualifier.kind else { return None };
                        conditions.push(survey.text_with(condition.span, &edits));
                    }
                    (value, list) = (survey.argument(result, &edits), None);
                }
            }
        }
        let filled = |words: &[String]| {
            let meaning = |word: &String| match word.as_str() {
                "xs" => list.clone(),
                "acc" => Some(so_far.into()),
                "x" => Some(value.clone()),
                _ => Some(word.clone()),
            };
            Some(words.iter().map(meaning).collect::<Option<Vec<_>>>()?.join(" "))
        };
        let (start, step) = survey.hints(reducer).find_map(|hint| match (hint, &arguments[..]) {
            (Hint::Pass { start, step }, []) => filled(start).zip(filled(step)),
            (Hint::Folds, [function, start]) => {
                Some((survey.text(start.span).into(), survey.applied(function, &[so_far, &value])?))
            }
            _ => None,
        })?;
        let step = match &conditions[..] {
            [] => step,
            [only] => format!("if {only} then {step} else {so_far}"),
            all => format!("if ({}) then {step} else {so_far}", all.join(") && (")),
        };
        (!start.contains('\n') && !step.contains('\n')).then_some((start, step))
    }
}

/// The functions that are applied in turn: those of `f a . g`, or the one of `f a`. A definition of the user's that is
/// only such a pipeline is looked into.
fn stages<'a>(
    survey: &Survey<'_, 'a>,
    function: &'a Expr<'a>,
    arguments: &[&'a Expr<'a>],
    depth: usize,
) -> Option<Vec<Stage<'a>>> {
    let own =
        name_of(function).and_then(|name| survey.binding_of(name)).filter(|_| arguments.is_empty() && depth < DEEPEST);
    let of = |expr| {
        let call = survey.call(expr);
        stages(survey, call.function, &call.arguments, depth + usize::from(own.is_some()))
    };
    match (own, arguments) {
        (Some((_, [clause])), _) => match (plain_body(&clause.rhs)?, &clause.patterns[..]) {
            (body, []) => of(body),
            (body, [parameter]) => {
                let PatternKind::Variable(variable) = parameter.kind else { return None };
                let [only] = survey.uses(variable.into()) else { return None };
                Pass::within(survey, only, depth + 1).filter(|pass| pass.expr.span == body.span).map(|pass| pass.stages)
            }
            _ => None,
        },
        (_, [outer, inner]) if survey.is_declared(function, &Hint::Composes) => Some([of(inner)?, of(outer)?].concat()),
        _ => Some(vec![Stage::Call(function, arguments.to_vec())]),
    }
}
