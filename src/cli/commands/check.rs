//! `needful check`

use std::path::PathBuf;

use clap::Args;
use indexmap::IndexSet;

use crate::cli::files::{Folders, cannot_read, read_source};
use crate::cli::output::{OutputArguments, complain};
use crate::cli::{console, parallel};
use crate::workspace::{CheckedFile, Format, Options, Refusal, Status, Workspace};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful check homework.hs
  needful check -i src app/Main.hs
  needful check week3/*.hs --format json

Formats: text, json")]
pub struct Arguments {
    /// Haskell files, or - for standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also look for imported modules in DIR
    #[arg(short = 'i', long = "include", value_name = "DIR")]
    included: Vec<PathBuf>,
    /// Check every module of the library instead
    #[arg(long, hide = true)]
    library: bool,
    #[command(flatten)]
    output: OutputArguments,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    if arguments.library {
        return Workspace::check_library(&mut Folders::new(None, &[]), console::options()).map(|()| Status::Finished);
    }
    if arguments.files.is_empty() {
        return Err(Refusal::usage("give the file to check, as in: needful check homework.hs"));
    }
    let mut output = arguments.output.open(&[Format::Text, Format::Json])?;
    let (style, usual) = (output.style(), console::options());
    let options = Options { colours_messages: usual.colours_messages && style.shares_output, ..usual };
    let checked = parallel::map(&arguments.files, |path, _| {
        let file = read_source(path).map_err(|error| Refusal::usage(cannot_read(path, &error)).message);
        let problems = file.map(|file| {
            Workspace::load(Some(&file), &mut Folders::new(Some(path), &arguments.included), options).problems()
        });
        CheckedFile { name: path.display().to_string(), problems }
    });
    // Several files may import one faulty module.
    let messages: IndexSet<&str> = checked.iter().flat_map(CheckedFile::messages).collect();
    let text = Vec::from_iter(messages).join("\n\n");
    match style.format {
        Format::Json => output.write(&CheckedFile::json(&checked))?,
        _ if text.is_empty() => {}
        _ if style.shares_output => complain(&text),
        _ => output.write(&(text + "\n"))?,
    }
    output.commit()?;
    let any = |status| checked.iter().any(|file| file.status() == status);
    Ok([Status::Usage, Status::Rejected].into_iter().find(|&status| any(status)).unwrap_or(Status::Finished))
}
