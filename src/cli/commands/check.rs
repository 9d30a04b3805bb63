//! `needful check`

use clap::Args;

use crate::cli::arguments::Source;
use crate::cli::console;
use crate::cli::files::Folders;
use crate::cli::output::complain;
use crate::workspace::{Refusal, Status, Workspace};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful check homework.hs
  needful check -i src app/Main.hs")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Check every module of the library instead
    #[arg(long, hide = true)]
    library: bool,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    if arguments.library {
        return Workspace::check_library(&mut Folders::new(None, &[]), console::options()).map(|()| Status::Finished);
    }
    if arguments.source.file.is_none() {
        return Err(Refusal::usage("give the file to check, as in: needful check homework.hs"));
    }
    let problems = console::load_for_good(&arguments.source)?.problems();
    if !problems.is_empty() {
        complain(&problems.iter().map(|problem| &*problem.text).collect::<Vec<_>>().join("\n\n"));
    }
    Ok(if problems.iter().any(|problem| problem.is_error) { Status::Rejected } else { Status::Finished })
}
