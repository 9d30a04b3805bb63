//! What a command needs of whoever gave it: a place for its report, and a world for its program.

use std::io::{self, Cursor, Read};

use super::Refusal;
use crate::primitives::{Host, OpenMode, Process, Stream};

/// The form of a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    #[default]
    Text,
    Json,
    Csv,
    #[cfg_attr(feature = "cli", value(alias = "md"))]
    Markdown,
    #[cfg_attr(feature = "cli", value(alias = "tex"))]
    Latex,
    #[cfg_attr(feature = "cli", value(alias = "htm"))]
    Html,
    Svg,
    #[cfg_attr(feature = "cli", value(alias = "gv"))]
    Dot,
    #[cfg_attr(feature = "cli", value(alias = "xml"))]
    Junit,
    #[cfg_attr(feature = "cli", value(alias = "patch"))]
    Diff,
}

impl Format {
    /// As `--format` takes it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Refuses a format that is not among those that a command offers.
    pub fn among(self, offered: &[Format]) -> Result<Format, Refusal> {
        if offered.contains(&self) { Ok(self) } else { Err(Refusal::usage(Format::not_offered(&self.name(), offered))) }
    }

    /// Says what a command writes in place of the format of that name.
    pub fn not_offered(name: &str, offered: &[Format]) -> String {
        let names: Vec<String> = offered.iter().map(|format| format.name()).collect();
        format!("this command writes {}, but not {name}", names.join(", "))
    }
}

/// How a report is to look.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// One of the command's [formats](super::Command::formats).
    pub format: Format,
    /// The columns to wrap text at: at least 20.
    pub width: usize,
    /// Whether text holds a terminal's colour codes.
    pub is_coloured: bool,
    /// The report is text, and goes where the real host's standard output does. So what the program prints can appear as
    /// it comes, and need not be kept for the report.
    pub shares_output: bool,
}

impl Default for Style {
    fn default() -> Self {
        Style { format: Format::Text, width: 100, is_coloured: false, shares_output: false }
    }
}

/// Gives the content that a file has when a program first opens it in some mode, or why it cannot be opened so.
pub type Files = fn(&str, OpenMode) -> io::Result<Vec<u8>>;

/// Whoever gives a workspace a command. By default the program has no input and no files, and its effects stay in memory.
pub trait Frontend {
    /// How the report is to look.
    fn style(&self) -> Style;

    /// Takes the next part of the report. A refusal ends the command.
    fn write(&mut self, text: &str) -> Result<(), Refusal>;

    /// Takes text that belongs on standard error, with its line ends.
    fn complain(&mut self, text: &str);

    /// Standard input, for runs whose effects stay in memory. It is asked for once a command.
    fn input(&self) -> Box<dyn Read> {
        Box::new(io::empty())
    }

    /// The files that such runs can read.
    fn files(&self) -> Option<Files> {
        None
    }

    /// A host whose effects are real, for `run`, `count` and `profile`. If there are `output` streams, they take the
    /// place of its standard output and standard error.
    fn real_host(&self, _process: Process, _output: Option<[Box<dyn Stream>; 2]>) -> Option<Box<dyn Host>> {
        None
    }

    /// The name of a source file as a diff should give it: relative to the current folder, if that is known.
    fn path_from_here(&self, name: &str) -> String {
        name.to_owned()
    }

    /// One of several runs begins, such as `n = 3, by name`.
    fn run_begins(&mut self, _label: &str) {}

    /// A run that may have [shown its progress](super::Request::progress) has ended.
    fn run_ends(&mut self) {}
}

/// A front end that keeps all that it is given.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    /// How the report is to look.
    pub style: Style,
    /// The whole of the program's standard input.
    pub input: Vec<u8>,
    /// What the `needful` command would write to standard output.
    pub report: String,
    /// What it would write to standard error.
    pub messages: String,
}

impl Transcript {
    /// With no input.
    pub fn new(format: Format) -> Transcript {
        Transcript { style: Style { format, ..Style::default() }, ..Transcript::default() }
    }
}

impl Frontend for Transcript {
    fn style(&self) -> Style {
        self.style
    }

    fn write(&mut self, text: &str) -> Result<(), Refusal> {
        self.report += text;
        Ok(())
    }

    fn complain(&mut self, text: &str) {
        self.messages += text;
    }

    fn input(&self) -> Box<dyn Read> {
        Box::new(Cursor::new(self.input.clone()))
    }
}
