//! `compare --over`: each strategy's steps, stack and heap against a variable.

use indexmap::IndexMap;
use serde::Serialize;

use crate::observe::Counts;
use crate::observe::growth::{Growth, growth};
use crate::render::chart::{self, Axis, Chart, Series, Style};
use crate::render::grouped;
use crate::render::json::{self, CountReport, Object, Printed, keyword};
use crate::render::markup::{self, Remark};
use crate::render::prose::{listed, paragraph};
use crate::render::sheet::Sheet;
use crate::render::table::Table;
use crate::render::verdict::Verdict;
use crate::run::{Ending, Limit, Outcome, Strategy};

pub struct Run {
    pub at: u64,
    pub counts: Counts,
    pub printed: Printed,
}

impl Run {
    fn has_reached_limit(&self) -> bool {
        matches!(self.counts.outcome, Outcome::Limit(limit) if limit != Limit::Interrupt)
    }
}

/// In order of the variable's value. A strategy that reaches a limit is not tried at larger values.
pub struct Sweep {
    pub variable: String,
    pub expression: String,
    pub runs: Vec<Run>,
}

/// A title, a key and a figure.
type Measure = (&'static str, &'static str, fn(&Counts) -> u64);

const MEASURES: [Measure; 3] = [
    ("steps", "steps", |counts| counts.steps),
    ("peak stack", "peak_stack", |counts| counts.peak_stack as u64),
    ("peak heap", "peak_heap", |counts| counts.peak_heap as u64),
];

impl Sweep {
    fn by(&self, strategy: Strategy) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(move |run| run.counts.strategy == strategy)
    }

    fn rows(&self) -> impl Iterator<Item = &[Run]> {
        self.runs.chunk_by(|one, other| one.at == other.at)
    }

    fn unfinished(&self, strategy: Strategy) -> impl Iterator<Item = &Run> {
        self.by(strategy).filter(|run| run.counts.outcome.ending() != Ending::Value)
    }

    /// Only a run that finished has a figure.
    fn points(&self, strategy: Strategy, figure: fn(&Counts) -> u64) -> Vec<(u64, u64)> {
        let finished = self.by(strategy).filter(|run| run.counts.outcome.ending() == Ending::Value);
        finished.map(|run| (run.at, figure(&run.counts))).collect()
    }

    fn growth(&self, strategy: Strategy, figure: fn(&Counts) -> u64) -> Option<Growth> {
        // A run that reaches a limit has no figure, but it does show that the figures were not constant.
        let has_outgrown = self.by(strategy).any(Run::has_reached_limit);
        growth(&self.points(strategy, figure)).filter(|&growth| !(has_outgrown && growth == Growth::Constant))
    }

    fn growth_in_words(&self, strategy: Strategy, figure: fn(&Counts) -> u64) -> Option<String> {
        Some(match self.growth(strategy, figure)? {
            Growth::Linearithmic => format!("{0} log {0}", self.variable),
            growth => keyword(growth),
        })
    }

    pub fn charts(&self) -> Vec<Chart> {
        let chart = |&(title, _, figure): &Measure| {
            let series = Strategy::ALL.map(|strategy| {
                let growth = self.growth_in_words(strategy, figure).map(|growth| format!(": {growth}"));
                Series {
                    name: format!("by {}{}", strategy.name(), growth.unwrap_or_default()),
                    points: self.points(strategy, figure),
                    gaps: self.unfinished(strategy).map(|run| run.at).collect(),
                }
            });
            let across = Axis::fitting(self.rows().map(|row| row[0].at));
            let up =
                Axis::comparing(series.iter().filter_map(|series| series.points.iter().map(|point| point.1).max()));
            Chart {
                title: title.into(),
                x_label: self.variable.clone(),
                across,
                up,
                style: Style::Lines,
                series: series.into(),
            }
        };
        MEASURES.iter().map(chart).collect()
    }
}

pub fn text(sweep: &Sweep) -> String {
    let mut table = Table::default();
    let columns = || MEASURES.iter().flat_map(|measure| Strategy::ALL.map(|strategy| (measure, strategy)));
    let is_first = |strategy: Strategy| strategy == Strategy::ALL[0];
    let mut row = |label: String, cell: &dyn Fn(&Measure, Strategy) -> String| {
        let cells = columns().flat_map(|(measure, strategy)| {
            is_first(strategy).then(|| "│".into()).into_iter().chain([cell(measure, strategy)])
        });
        table.row(label, cells);
    };
    row(String::new(), &|measure, strategy| {
        if is_first(strategy) { measure.0.replace("peak ", "") } else { String::new() }
    });
    row(sweep.variable.clone(), &|_, strategy| strategy.name().into());
    for runs in sweep.rows() {
        row(grouped(runs[0].at), &|measure, strategy| match runs.iter().find(|run| run.counts.strategy == strategy) {
            Some(run) if run.counts.outcome.ending() == Ending::Value => grouped(measure.2(&run.counts)),
            Some(run) => keyword(run.counts.outcome.ending()),
            None => String::new(),
        });
    }
    let mut parts = vec![table.to_string()];
    parts.extend(sweep.charts().iter().filter(|chart| !chart.is_empty()).map(chart::terminal));
    parts.extend(
        [failures(sweep).iter().map(|it| paragraph("", it)).collect(), growths(sweep)]
            .into_iter()
            .filter(|part| !part.is_empty()),
    );
    parts.join("\n")
}

/// A sentence for each strategy and each way and place in which its runs did not finish.
fn failures(sweep: &Sweep) -> Vec<String> {
    const MOST_VALUES_NAMED: usize = 6;
    let mut alike: IndexMap<_, (Vec<&Run>, Verdict)> = IndexMap::new();
    for run in Strategy::ALL.into_iter().flat_map(|strategy| sweep.unfinished(strategy)) {
        let verdict = Verdict::of(&run.counts);
        // The expression is read afresh for each value, so its text tells a place where its column cannot.
        let place = verdict.place.as_ref().map(|it| (it.function.clone(), it.source.text.clone()));
        alike.entry((run.counts.strategy.name(), verdict.label(), place)).or_insert((Vec::new(), verdict)).0.push(run);
    }
    let sentence = |(runs, verdict): (Vec<&Run>, Verdict)| {
        let (first, rest) = (runs[0], &runs[1..]);
        let mut others: Vec<String> = rest.iter().take(MOST_VALUES_NAMED).map(|run| grouped(run.at)).collect();
        others.extend((rest.len() > others.len()).then(|| format!("{} more", rest.len() - others.len())));
        let after = match rest {
            _ if first.has_reached_limit() => " (larger values were not tried)".into(),
            [] => String::new(),
            _ => format!(" (and likewise at {})", listed(&others)),
        };
        let (strategy, clause) = (first.counts.strategy.name(), verdict.clause.unwrap_or_default());
        format!("By {strategy}, at {} = {}: {clause}{after}", sweep.variable, grouped(first.at))
    };
    alike.into_values().map(sentence).collect()
}

fn growths(sweep: &Sweep) -> String {
    let mut table = Table::with_text_columns(4);
    table.row("growth", Strategy::ALL.map(|strategy| format!("by {}", strategy.name())));
    let mut is_any_unclear = false;
    for (title, _, figure) in MEASURES {
        let words = Strategy::ALL.map(|strategy| sweep.growth_in_words(strategy, figure));
        is_any_unclear |= words.contains(&None);
        table.row(format!("  {title}"), words.map(|words| words.unwrap_or_else(|| "?".into())));
    }
    let doubt = format!(
        "? marks figures that do not clearly fit one of constant, logarithmic, linear, {0} log {0}, quadratic, cubic \
         and exponential. That takes five runs that finish, with {0} at least doubling; a wider range may settle it.",
        sweep.variable
    );
    if is_any_unclear { format!("{table}\n{}", paragraph("", &doubt)) } else { table.to_string() }
}

pub fn svg(sweep: &Sweep) -> String {
    let remarks = failures(sweep).into_iter().map(|text| Remark { text: format!("✕ {text}"), is_failure: true });
    markup::document(chart::svg(&sweep.expression, &remarks.collect::<Vec<_>>(), &sweep.charts()))
}

pub fn csv(sweep: &Sweep) -> String {
    let mut sheet = Sheet::new(&[&[sweep.variable.as_str()][..], &super::columns()].concat());
    for run in &sweep.runs {
        sheet.row(&[&[run.at.to_string()][..], &super::cells(&run.counts, &run.printed)].concat());
    }
    sheet.finish()
}

pub fn json(sweep: &Sweep) -> String {
    #[derive(Serialize)]
    struct Report<'r> {
        variable: &'r str,
        runs: Vec<Row<'r>>,
        growth: Object<&'r str, Object<&'r str, Option<Growth>>>,
    }
    #[derive(Serialize)]
    struct Row<'r> {
        at: u64,
        #[serde(flatten)]
        reports: Object<&'r str, CountReport<'r>>,
    }
    let rows = sweep.rows().map(|runs| {
        let reports = runs.iter().map(|run| (run.counts.strategy.name(), CountReport::new(&run.counts, &run.printed)));
        Row { at: runs[0].at, reports: Object(reports.collect()) }
    });
    let of = |strategy| Object(MEASURES.map(|(_, key, figure)| (key, sweep.growth(strategy, figure))).into());
    let growth = Object(Strategy::ALL.map(|strategy| (strategy.name(), of(strategy))).into());
    json::text(&Report { variable: &sweep.variable, runs: rows.collect(), growth })
}
