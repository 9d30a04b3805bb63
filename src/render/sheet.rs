//! Tables as CSV.

use std::borrow::Cow;

pub struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    pub fn new(header: &[&str]) -> Sheet {
        let mut sheet = Sheet(csv::Writer::from_writer(Vec::new()));
        sheet.row(header);
        sheet
    }

    /// A row must be as long as the header.
    pub fn row(&mut self, cells: &[impl AsRef<str>]) {
        let cells = cells.iter().map(|cell| as_text(cell.as_ref()).into_owned());
        self.0.write_record(cells).expect("rows of one length are written to memory");
    }

    pub fn finish(self) -> String {
        String::from_utf8_lossy(&self.0.into_inner().unwrap_or_default()).into_owned()
    }
}

/// A spreadsheet would take `+`, `==` or `-x` for a formula, unless an apostrophe comes first.
fn as_text(cell: &str) -> Cow<'_, str> {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_negative_number(cell);
    if is_formula || cell.starts_with(['\t', '\r', '\'']) { format!("'{cell}").into() } else { cell.into() }
}

/// As `show` writes one, of any length. A spreadsheet does not know `-Infinity`.
fn is_negative_number(cell: &str) -> bool {
    cell.strip_prefix('-').is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
        && cell.parse::<f64>().is_ok()
}
