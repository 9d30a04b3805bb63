//! `needful compare --over`

use crate::cli::arguments::{Defaults, Subject, number};
use crate::cli::interrupt;
use crate::cli::job::Job;
use crate::cli::output::{Format, OutputArguments};
use crate::cli::status::{Refusal, Status};
use crate::observe;
use crate::render::compare::over::{self, Run, Sweep};
use crate::run::{Ending, Strategy};

const MOST_VALUES: u64 = 1000;

/// A variable, and the values to give it in increasing order.
#[derive(Clone, Debug)]
pub struct Over {
    variable: String,
    values: Vec<u64>,
}

/// `n=1..20`, `n=10,20..100` or `n=1,10,100`.
pub fn parse(text: &str) -> Result<Over, String> {
    let expected = || "expected a variable and its values, as in n=1..20, n=100,200..1000 or n=1,10,100".to_owned();
    let (variable, values) = text.split_once('=').ok_or_else(expected)?;
    let (variable, values) = (variable.trim(), values.trim().trim_start_matches('[').trim_end_matches(']'));
    let is_in_name = |it: char| it.is_alphanumeric() || "_'".contains(it);
    if !variable.starts_with(char::is_lowercase) || !variable.chars().all(is_in_name) {
        return Err(format!("`{variable}` is not the name of a variable"));
    }
    let (listed, last) = values.split_once("..").map_or((values, None), |(listed, last)| (listed, Some(last.trim())));
    let mut values = listed.split(',').map(|value| number(value.trim())).collect::<Result<Vec<u64>, _>>()?;
    if let Some(last) = last.map(number).transpose()? {
        let (first, gap) = match values[..] {
            [first] if first <= last => (first, 1),
            [first, second] if first < second && first <= last => (first, second - first),
            _ => return Err(format!("the range must increase; {}", expected())),
        };
        values = (0..=((last - first) / gap).min(MOST_VALUES)).map(|index| first + index * gap).collect();
    }
    values.sort_unstable();
    values.dedup();
    if values.len() as u64 > MOST_VALUES {
        return Err(format!("at most {MOST_VALUES} values can be tried; take larger steps, as in n=1000,2000..20000"));
    }
    Ok(Over { variable: variable.into(), values })
}

pub fn main(over: &Over, subject: &Subject, output: &OutputArguments, defaults: Defaults) -> Result<Status, Refusal> {
    let Over { variable, values } = over;
    let Some(expression) = &subject.expr else {
        return Err(Refusal::usage(format!(
            "--over needs an expression that uses {variable}, as in: -e 'fib {variable}'"
        )));
    };
    // On a line of its own, an expression of several lines keeps its layout.
    let gap = if expression.contains('\n') { "\n" } else { " " };
    let bound = |value: u64| format!("let {{ {variable} = {value} }} in{gap}{expression}");
    let mut job = Job::evaluating(Some(&bound(values[0])), "compare", subject, Strategy::Need, defaults)?;
    job.show_progress();
    let output = output.open(&[Format::Text, Format::Json, Format::Csv, Format::Svg])?;
    job.report_in(output.format);
    let mut sweep = Sweep { variable: variable.clone(), expression: expression.clone(), runs: Vec::new() };
    let mut strategies = Strategy::ALL.to_vec();
    for &at in values {
        if strategies.is_empty() {
            break;
        }
        job.turn_to(&bound(at))?;
        for (counts, printed) in job.count_each(&strategies, &format!("{variable} = {at}, "), observe::count) {
            strategies.retain(|&it| it != counts.strategy || counts.outcome.ending() != Ending::Limit);
            sweep.runs.push(Run { at, counts, printed });
        }
    }
    let report = match output.format {
        Format::Json => over::json(&sweep),
        Format::Csv => over::csv(&sweep),
        Format::Svg => over::svg(&sweep),
        _ => over::text(&sweep),
    };
    output.finish(&report)?;
    job.name_unwritten();
    Ok(interrupt::status())
}
