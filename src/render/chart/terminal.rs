//! A chart drawn with characters.

use std::fmt::Write;

use super::{Chart, Style};
use crate::render::grouped;

const COLUMNS: usize = 64;
const AREA_ROWS: usize = 6;
const LINE_ROWS: usize = 9;
/// Wide enough that the charts of most reports line up.
const NARROWEST_MARGIN: usize = 9;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const MARKS: [char; 3] = ['+', '×', '○'];
const SHARED: char = '●';

/// From the bottom row up.
type Grid = Vec<[char; COLUMNS]>;

pub fn terminal(chart: &Chart) -> String {
    let grid = if chart.style == Style::Area { area(chart) } else { marks(chart) };
    let mut labels = vec![String::new(); grid.len()];
    if chart.up.is_logarithmic {
        chart.up.ticks().into_iter().for_each(|tick| labels[cell(chart.up.fraction(tick), grid.len())] = grouped(tick));
    } else if chart.style == Style::Lines {
        labels[0] = grouped(chart.up.least);
    }
    labels[grid.len() - 1] = grouped(chart.up.most);
    let margin = labels.iter().map(String::len).fold(NARROWEST_MARGIN, usize::max);
    let mut text = format!("{}{}{}\n", chart.title, chart.up.remark(), legend(chart, &grid));
    for (label, row) in labels.iter().zip(&grid).rev() {
        let edge = if label.is_empty() { '│' } else { '┤' };
        _ = writeln!(text, "{label:>margin$} {edge}{}", String::from_iter(row).trim_end());
    }
    let origin = if chart.style == Style::Area { "0" } else { "" };
    _ = writeln!(text, "{origin:>margin$} └{}", "─".repeat(COLUMNS));
    let (least, most) = (grouped(chart.across.least), grouped(chart.across.most));
    let room = COLUMNS.saturating_sub(least.len() + most.len());
    _ = writeln!(text, "{:margin$}  {least}{:^room$}{most}", "", format!("{}{}", chart.x_label, chart.across.remark()));
    text
}

fn cell(fraction: f64, cells: usize) -> usize {
    (fraction * (cells - 1) as f64).round() as usize
}

fn legend(chart: &Chart, grid: &Grid) -> String {
    if chart.style == Style::Area {
        return String::new();
    }
    let entries = MARKS.iter().zip(&chart.series).filter(|(_, series)| !series.points.is_empty());
    let entries =
        entries.map(|(mark, series)| format!("   {mark} {}", series.name.split(':').next().unwrap_or_default()));
    let shared = grid.iter().any(|row| row.contains(&SHARED)).then(|| format!("   {SHARED} several"));
    entries.chain(shared).collect()
}

/// A point stands for all the way back to the point before, and each column shows its highest.
fn area(chart: &Chart) -> Grid {
    let (mut heights, mut start) = ([0; COLUMNS], 0);
    for &(x, y) in chart.series.iter().flat_map(|series| &series.points) {
        let across = chart.across.fraction(x) * COLUMNS as f64;
        let end = (across.ceil() as usize).clamp(start + 1, COLUMNS);
        let height = (chart.up.fraction(y) * (8 * AREA_ROWS) as f64).ceil() as usize;
        heights[start..end].iter_mut().for_each(|tallest| *tallest = height.max(*tallest));
        start = (across as usize).min(COLUMNS - 1);
    }
    (0..AREA_ROWS).map(|row| heights.map(|height| EIGHTHS[height.saturating_sub(8 * row).min(8)])).collect()
}

fn marks(chart: &Chart) -> Grid {
    let mut grid = vec![[' '; COLUMNS]; LINE_ROWS];
    for (mark, series) in MARKS.into_iter().zip(&chart.series) {
        for &(x, y) in &series.points {
            let place = &mut grid[cell(chart.up.fraction(y), LINE_ROWS)][cell(chart.across.fraction(x), COLUMNS)];
            *place = if [' ', mark].contains(place) { mark } else { SHARED };
        }
    }
    grid
}
