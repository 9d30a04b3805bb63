//! `compare --over`

use crate::observe::{Counts, Purpose};
use crate::render::compare::over::{self, Run, Sweep};
use crate::run::{Ending, Strategy};
use crate::workspace::job::Job;
use crate::workspace::request::Defaults;
use crate::workspace::state::State;
use crate::workspace::{Format, Frontend, Refusal, Request, Status};

/// A variable of the expression, and the values to give it.
#[derive(Clone, Debug)]
pub struct Over {
    /// Its name.
    pub variable: String,
    /// In increasing order.
    pub values: Vec<u64>,
}

pub fn report(
    state: &mut State,
    over: &Over,
    request: &Request,
    frontend: &mut dyn Frontend,
) -> Result<Status, Refusal> {
    let Over { variable, values } = over;
    let Some(expression) = &request.expression else {
        return Err(Refusal::usage(format!(
            "--over needs an expression that uses {variable}, as in: -e 'fib {variable}'"
        )));
    };
    let first = *values.first().ok_or_else(|| Refusal::usage(format!("--over needs values for {variable}")))?;
    // On a line of its own, an expression of several lines keeps its layout.
    let gap = if expression.contains('\n') { "\n" } else { " " };
    let binding = |value: u64| format!("let {{ {variable} = {value} }} in{gap}");
    let bound = |value: u64| binding(value) + expression;
    let request = Request { expression: Some(bound(first)), ..request.clone() };
    let mut job = Job::new(state, &request, Defaults::COMPARE, frontend)?;
    job.prepare_to_count();
    let mut sweep = Sweep { variable: variable.clone(), expression: expression.clone(), runs: Vec::new() };
    let mut strategies = Strategy::ALL.to_vec();
    for &at in values {
        if strategies.is_empty() {
            break;
        }
        job.turn_to(&bound(at))?;
        for (mut counts, printed) in job.count_each(&strategies, &format!("{variable} = {at}, "), Purpose::Figures) {
            strategies.retain(|&it| it != counts.strategy || counts.outcome.ending() != Ending::Limit);
            leave_out(&binding(at), &mut counts);
            sweep.runs.push(Run { at, counts, printed });
        }
    }
    job.finish(&match job.style.format {
        Format::Json => over::json(&sweep),
        Format::Csv => over::csv(&sweep),
        Format::Svg => over::svg(&sweep),
        _ => over::text(&sweep),
    })?;
    Ok(job.status_of_comparison())
}

/// Makes places in the expression count from where the user's own text starts.
fn leave_out(binding: &str, counts: &mut Counts) {
    let suspended = counts.suspensions.iter_mut().map(|suspension| &mut suspension.source);
    for place in suspended.chain(counts.location.as_mut().map(|it| &mut it.source)).filter(|it| it.is_in_expression()) {
        if binding.ends_with('\n') {
            place.line = (place.line - 1).max(1);
        } else {
            place.column = place.column.saturating_sub(binding.chars().count()).max(1);
        }
    }
}
