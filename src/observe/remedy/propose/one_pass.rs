//! One strict fold in place of several passes over a list.

use super::pipeline::Pass;
use super::survey::Survey;
use crate::observe::outline::{Name, contains};
use crate::observe::profile::FindingKind;
use crate::observe::remedy::edit::{Candidate, Cure, Edit};
use crate::resolve::pragmas::Replacement;
use crate::syntax::Span;
use crate::types::parts::plain_body;
use crate::types::tree::{Binding, Expr, ExprKind};

const MOST_PASSES: usize = 6;

pub fn fusions(survey: &Survey<'_, '_>) -> Vec<Candidate> {
    if !survey.has_finding(FindingKind::Retained) {
        return Vec::new();
    }
    let is_shared = |(name, uses): &(&Name, &Vec<&Expr>)| {
        name.global().is_none() && (2..=MOST_PASSES).contains(&uses.len()) && survey.distance(uses[0].span) <= 1
    };
    let mut lists: Vec<_> = survey.mentions.iter().filter(is_shared).map(|(_, uses)| uses).collect();
    lists.sort_by_key(|uses| uses[0].span);
    lists.into_iter().filter_map(|uses| fused(survey, uses)).collect()
}

fn fused<'a>(survey: &Survey<'_, 'a>, uses: &[&'a Expr<'a>]) -> Option<Candidate> {
    let mut passes: Vec<Pass> = uses.iter().filter_map(|it| Pass::over(survey, it)).collect();
    // Other uses may look only at the start of the list, as `null` does.
    passes.get(1)?;
    passes.sort_by_key(|pass| pass.expr.span);
    let (list, place) = (survey.text(uses[0].span), uses[0].span);
    let named: Vec<Option<(&Binding, &str)>> = passes.iter().map(|pass| naming(survey, pass)).collect();
    let scope = survey.definition_around(place);
    let element = survey.unused_name("x", scope, &[]);
    let [mut results, mut parameters, mut starts, mut steps]: [Vec<String>; 4] = Default::default();
    for ((pass, named), letter) in passes.iter().zip(&named).zip('a'..) {
        let so_far = survey.unused_name(&letter.to_string(), scope, &[]);
        let (start, step) = pass.start_and_step(survey, [list, &so_far, &element])?;
        let reducer = survey.text(survey.call(pass.expr).function.span);
        let reducer = if reducer.chars().all(|it| it.is_ascii_alphabetic()) { reducer } else { "result" };
        let invented = || survey.invented_name(&format!("the{}{}", reducer[..1].to_uppercase(), &reducer[1..]), place);
        results.push(named.map_or_else(invented, |it| it.1.into()));
        parameters.push(format!("!{so_far}"));
        starts.push(start);
        steps.push(step);
    }
    let (fold, import) =
        survey.bring(&Replacement { name: "foldl'".into(), module: Some("Data.List".into()) }, None, place.file)?;
    let [bound, parameters, starts, steps] = [&results, &parameters, &starts, &steps].map(|it| it.join(", "));
    let binding = format!("({bound}) = {fold} (\\({parameters}) {element} -> ({steps})) ({starts}) {list}");
    let first_named = named.iter().flatten().next().map(|it| it.0.span);
    let mut edits = match first_named {
        Some(first) => vec![Edit::replace(first, binding)],
        None => bound_around(survey, &passes, &binding)?,
    };
    for ((pass, named), result) in passes.iter().zip(&named).zip(results) {
        match named {
            Some((binding, _)) if Some(binding.span) == first_named => {}
            Some((binding, _)) => edits.push(without_binding(survey, binding.span)),
            None => edits.push(Edit::replace(survey.bracketed(pass.expr.span), result)),
        }
    }
    let candidate = Candidate::new(Cure::OnePass(list.into()), survey.rank(place, 1), edits);
    Some(candidate.needing(import).needing(survey.bang_patterns(place.file)))
}

/// The local binding whose whole right-hand side a pass is, and its name.
fn naming<'a>(survey: &Survey<'_, 'a>, pass: &Pass<'a>) -> Option<(&'a Binding<'a>, &'a str)> {
    survey.equations().find_map(|(binding, name, clauses)| {
        let is_whole = clauses[0].patterns.is_empty() && plain_body(&clauses[0].rhs)?.span == pass.expr.span;
        is_whole.then(|| (binding, survey.spelling(name)))
    })
}

/// A `let` statement goes with its only binding.
fn without_binding(survey: &Survey<'_, '_>, binding: Span) -> Edit {
    let is_alone = |statement: Span| {
        statement.end == binding.end && survey.text(Span { end: binding.start, ..statement }).trim() == "let"
    };
    let around =
        survey.statements.iter().map(|it| it.span).filter(|&it| contains(it, binding)).find(|&it| is_alone(it));
    survey.without_item(around.unwrap_or(binding))
}

/// Adds a binding where all the passes can see it: as a statement, in a `where`, or in a `let` around them.
fn bound_around<'a>(survey: &Survey<'_, 'a>, passes: &[Pass<'a>], binding: &str) -> Option<Vec<Edit>> {
    let all = passes.first()?.expr.span.to(passes.last()?.expr.span);
    let smallest = survey.ancestors(passes[0].expr).find(|it| contains(it.span, all));
    if let Some(Expr { kind: ExprKind::Do(statements, last), .. }) = smallest {
        let mut items = statements.iter().map(|it| it.span).chain([last.span]);
        return Some(vec![survey.item_before(items.find(|it| it.end > all.start)?, &format!("let {binding}"))]);
    }
    let clauses = survey.equations().flat_map(|(_, _, clauses)| clauses);
    let clause = clauses.filter(|it| contains(it.span, all)).last();
    let binds = |it: &Expr| match it.kind {
        ExprKind::Let(_, body) => it.span.start < body.span.start,
        _ => {
            matches!(it.kind, ExprKind::Lambda(_) | ExprKind::Case(..) | ExprKind::Do(..) | ExprKind::Comprehension(..))
        }
    };
    match clause {
        Some(clause)
            if !survey.ancestors(passes[0].expr).take_while(|it| contains(clause.span, it.span)).any(binds) =>
        {
            let end = clause.rhs.branches.last().map(|last| match last.body.kind {
                ExprKind::Let(_, body) => body.span.end,
                _ => last.body.span.end,
            })?;
            let local =
                survey.bindings.iter().map(|it| it.span).filter(|it| contains(clause.span, *it) && it.start > end);
            Some(vec![match local.min() {
                Some(first) => survey.lines_after(clause.span, &(survey.margin(first) + binding)),
                None => survey.lines_after(clause.span, &format!("{}  where {binding}", survey.margin(clause.span))),
            }])
        }
        _ => {
            let inner = smallest?;
            let [open, close] = if survey.is_open(inner) { ["", ""] } else { ["(", ")"] };
            Some(vec![Edit::before(inner.span, format!("{open}let {binding} in ")), Edit::after(inner.span, close)])
        }
    }
}
