//! Where a report goes, and in which format.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::sink::Sink;
use super::status::{Refusal, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "tex")]
    Latex,
    #[value(alias = "htm")]
    Html,
    Svg,
    #[value(alias = "gv")]
    Dot,
}

impl Format {
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    fn extension(self) -> String {
        match self {
            Format::Text => "txt".into(),
            Format::Markdown => "md".into(),
            Format::Latex => "tex".into(),
            _ => self.name(),
        }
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
    let Some((_, nearest)) = UNWRITTEN.iter().find(|(names, _)| names.contains(&&*extension)) else { return Ok(()) };
    let nearest = nearest.iter().find(|format| offered.contains(format)).unwrap_or(&offered[0]);
    let instead = path.with_extension(nearest.extension());
    Err(Refusal::usage(format!(
        "this command writes {}, but not {extension}; write {} and convert that",
        names(offered),
        instead.display()
    )))
}

fn names(formats: &[Format]) -> String {
    formats.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
}

#[derive(clap::Args, Debug, Default)]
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
        let format = self.format.or(by_extension).unwrap_or(offered[0]);
        if !offered.contains(&format) {
            return Err(Refusal::usage(format!("this command writes {}, but not {}", names(offered), format.name())));
        }
        let sink = match path {
            Some(path) => Sink::to(path).map_err(|error| cannot_write(&path.display(), &error))?,
            None => Sink::Standard(io::stdout()),
        };
        Ok(Output { format, name: path.map(Path::to_owned), sink: BufWriter::new(sink) })
    }
}

pub struct Output {
    pub format: Format,
    name: Option<PathBuf>,
    sink: BufWriter<Sink>,
}

impl Output {
    /// Whether it is text on standard output, where the program's own output can go too.
    pub fn is_plain(&self) -> bool {
        self.format == Format::Text && self.name.is_none()
    }

    pub fn is_terminal(&self) -> bool {
        self.name.is_none() && io::stdout().is_terminal()
    }

    pub fn wants_colour(&self) -> bool {
        self.is_plain() && wants_colour(&io::stdout())
    }

    /// The columns to wrap text at.
    pub fn width(&self) -> usize {
        let of_terminal =
            terminal_size::terminal_size().filter(|_| self.is_terminal()).map(|(width, _)| width.0.into());
        of_terminal.or_else(|| std::env::var("COLUMNS").ok()?.parse().ok()).unwrap_or(100).max(20)
    }

    fn refusal(name: Option<&Path>, error: &io::Error) -> Refusal {
        cannot_write(&name.map_or("the output".into(), |name| name.display().to_string()), error)
    }

    pub fn write(&mut self, text: &str) -> Result<(), Refusal> {
        self.sink.write_all(text.as_bytes()).map_err(|error| Output::refusal(self.name.as_deref(), &error))
    }

    pub fn flush(&mut self) -> Result<(), Refusal> {
        self.sink.flush().map_err(|error| Output::refusal(self.name.as_deref(), &error))
    }

    /// Writes the rest, and puts a file in its place.
    pub fn finish(mut self, text: &str) -> Result<(), Refusal> {
        self.write(text)?;
        self.flush()?;
        self.sink.into_parts().0.commit().map_err(|error| Output::refusal(self.name.as_deref(), &error))
    }
}

/// A reader that has gone away wants nothing more, so that is no error.
pub fn cannot_write(name: &dyn std::fmt::Display, error: &io::Error) -> Refusal {
    match error.kind() {
        ErrorKind::BrokenPipe => Refusal { status: Status::Finished, message: String::new() },
        _ => Refusal::usage(format!("cannot write {name}: {error}")),
    }
}

pub fn wants_colour(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|setting| setting.is_empty())
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn complain(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}
