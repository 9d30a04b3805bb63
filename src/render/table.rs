//! Columns of text: a label on the left, and figures aligned on the right.

use maud::{Markup, html};
use unicode_width::UnicodeWidthStr;

#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<String>>,
    /// How many columns after the label are text too.
    more_text: usize,
}

impl Table {
    /// The first `count` columns, the label's included, are aligned on the left.
    pub fn with_text_columns(count: usize) -> Table {
        Table { rows: Vec::new(), more_text: count - 1 }
    }

    pub fn row(&mut self, label: impl Into<String>, cells: impl IntoIterator<Item = String>) {
        self.rows.push(std::iter::once(label.into()).chain(cells).collect());
    }
}

impl maud::Render for Table {
    fn render(&self) -> Markup {
        html! {
            table {
                @for row in &self.rows {
                    tr {
                        @for (column, cell) in row.iter().enumerate() {
                            td class=[(column <= self.more_text).then_some("text")] { (cell) }
                        }
                    }
                }
            }
        }
    }
}

impl std::fmt::Display for Table {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest = |column: usize| self.rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max();
        let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
        for row in &self.rows {
            let mut line = String::new();
            for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
                let padding = " ".repeat(width - cell.width());
                let gap = if column == 0 || *width == 0 { "" } else { "   " };
                line.extend(if column <= self.more_text { [gap, cell, &padding] } else { [gap, &padding, cell] });
            }
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
