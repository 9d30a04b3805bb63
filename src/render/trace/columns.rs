//! Several traces of one subject: side by side if they fit, and otherwise one under another.

use super::latex::calculation;
use super::text::{Row, Writer};
use crate::observe::trace::Line;

const GAP: usize = 3;

pub struct Column<'a> {
    pub title: String,
    pub lines: Vec<Line<'a>>,
    /// How it ended, unless with a value.
    pub ending: Option<String>,
}

/// One calculation under another, each with a heading.
pub fn latex(columns: &[Column<'_>], width: usize) -> String {
    let section = |Column { title, lines, ending }: &Column| {
        let footer = ending.as_ref().map(|ending| format!("-- {ending}")).unwrap_or_default();
        format!("\\subsection*{{Call {title}}}\n{}", calculation(&mut Writer::new(width, false, false), lines, &footer))
    };
    columns.iter().map(section).collect()
}

pub fn text(columns: &[Column<'_>], width: usize, is_coloured: bool) -> String {
    let writer = || Writer::new(width, is_coloured, false);
    let rows: Vec<Vec<Row>> = columns.iter().map(|column| writer().rows(&column.lines)).collect();
    let widest =
        |(column, rows): (&Column, &Vec<Row>)| rows.iter().map(Row::width).fold(column.title.len(), usize::max);
    let widths: Vec<usize> = columns.iter().zip(&rows).map(widest).collect();
    let ending = |column: &Column| column.ending.as_ref().map(|ending| format!("{}: {ending}\n", column.title));
    if widths.iter().sum::<usize>() + GAP * (widths.len() - 1) > width {
        let stacked = |column: &Column| {
            format!("{}\n{}{}\n", column.title, writer().lines(&column.lines), ending(column).unwrap_or_default())
        };
        return columns.iter().map(stacked).collect();
    }
    let (mut text, painter) = (String::new(), writer());
    for index in 0..=rows.iter().map(Vec::len).max().unwrap_or(0) {
        let mut line = String::new();
        for ((column, rows), width) in columns.iter().zip(&rows).zip(&widths) {
            let (cell, used) = match index.checked_sub(1) {
                None => (column.title.clone(), column.title.len()),
                Some(index) => {
                    rows.get(index).map(|row| (painter.painted(&row.pieces), row.width())).unwrap_or_default()
                }
            };
            line += &(cell + &" ".repeat(width + GAP - used));
        }
        text += line.trim_end();
        text.push('\n');
    }
    text + &columns.iter().filter_map(ending).collect::<String>() + "\n"
}
