//! Where a report goes, and in which format.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::sink::Sink;
use crate::workspace::{Format, Refusal, Status, Style};

fn usual_extension(format: Format) -> String {
    match format {
        Format::Text => "txt".into(),
        Format::Markdown => "md".into(),
        Format::Latex => "tex".into(),
        Format::Junit => "xml".into(),
        _ => format.name(),
    }
}

/// The extensions of formats that no command writes, and the formats that convert to them, best first.
const UNWRITTEN: [(&[&str], &[Format]); 6] = [
    (
        &[
            "png", "jpg", "jpeg", "gif", "webp", "avif", "heic", "bmp", "tif", "tiff", "ico", "svgz", "emf", "mp4",
            "webm",
        ],
        &[Format::Svg, Format::Latex, Format::Html],
    ),
    (&["pdf", "ps", "eps", "dvi"], &[Format::Latex, Format::Svg, Format::Html]),
    (
        &["doc", "docx", "odt", "rtf", "epub", "ppt", "pptx", "odp", "rst", "adoc", "org", "typ", "ipynb"],
        &[Format::Markdown, Format::Html, Format::Svg],
    ),
    (&["xls", "xlsx", "ods", "tsv", "parquet"], &[Format::Csv, Format::Json]),
    (&["xml", "yaml", "yml", "toml", "jsonl"], &[Format::Json]),
    (&["zip", "gz", "tgz", "tar", "xz", "bz2", "zst", "7z", "exe"], &[]),
];

/// Refuses a name under which a report would pass for something that it is not.
fn refuse_unwritten(path: &Path, offered: &[Format]) -> Result<(), Refusal> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if offered.iter().any(|&format| usual_extension(format) == extension) {
        return Ok(());
    }
    let Some((_, nearest)) = UNWRITTEN.iter().find(|(names, _)| names.contains(&&*extension)) else { return Ok(()) };
    let nearest = nearest.iter().find(|format| offered.contains(format)).unwrap_or(&offered[0]);
    let instead = path.with_extension(usual_extension(*nearest));
    Err(Refusal::usage(format!(
        "{}; write {} and convert that",
        Format::not_offered(&extension, offered),
        instead.display()
    )))
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Output")]
pub struct OutputArguments {
    /// The form of the report
    #[arg(long, value_name = "FORMAT", hide_possible_values = true)]
    format: Option<Format>,
    /// Write the report to FILE, in the format that its extension names
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArguments {
    /// The first of the formats that a command offers is its default.
    pub fn open(&self, offered: &[Format]) -> Result<Output, Refusal> {
        let path = self.output.as_deref().filter(|path| *path != Path::new("-"));
        path.map_or(Ok(()), |path| refuse_unwritten(path, offered))?;
        let by_extension = path.and_then(Path::extension).and_then(|it| Format::from_str(it.to_str()?, true).ok());
        let format = self.format.or(by_extension).unwrap_or(offered[0]).among(offered)?;
        let sink = match path {
            Some(path) => Sink::to(path).map_err(|error| Refusal::cannot_write(path.display(), &error))?,
            None => Sink::Standard(io::stdout()),
        };
        Ok(Output { format, name: path.map(Path::to_owned), sink })
    }
}

pub struct Output {
    format: Format,
    name: Option<PathBuf>,
    sink: Sink,
}

impl Output {
    /// Text, on standard output.
    pub fn standard() -> Output {
        Output { format: Format::Text, name: None, sink: Sink::Standard(io::stdout()) }
    }

    pub fn style(&self) -> Style {
        let shares_output = self.format == Format::Text && self.name.is_none();
        let is_terminal = self.name.is_none() && io::stdout().is_terminal();
        let columns = is_terminal.then(terminal_size::terminal_size).flatten().map(|(width, _)| width.0.into());
        let columns = columns.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok());
        Style {
            format: self.format,
            width: columns.unwrap_or(Style::default().width).max(20),
            is_coloured: shares_output && wants_colour(&io::stdout()),
            shares_output,
        }
    }

    pub fn write(&mut self, text: &str) -> Result<(), Refusal> {
        let written = self.sink.write_all(text.as_bytes()).and_then(|()| self.sink.flush());
        written.map_err(|error| refusal(self.name.as_deref(), &error))
    }

    /// Puts a file in its place, now that the report is whole.
    pub fn commit(self) -> Result<(), Refusal> {
        self.sink.commit().map_err(|error| refusal(self.name.as_deref(), &error))
    }
}

fn refusal(name: Option<&Path>, error: &io::Error) -> Refusal {
    Refusal::cannot_write(name.unwrap_or(Path::new("the output")).display(), error)
}

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|setting| setting.is_empty())
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn complain(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

/// Says why a command gave up, and gives its status.
pub fn refuse(refusal: Refusal) -> Status {
    if !refusal.message.is_empty() {
        complain(&refusal.message);
    }
    refusal.status
}
