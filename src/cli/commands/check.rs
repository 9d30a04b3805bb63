//! `needful check`

use clap::Args;

use crate::cli::arguments::Source;
use crate::cli::files::Folders;
use crate::cli::job::{self, rejection, rendered};
use crate::cli::output::complain;
use crate::cli::status::{Refusal, Status};
use crate::{load, lower};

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
        let arenas = job::arenas();
        let faults = load::check_library(&arenas.front, &mut Folders::new(None, &[]));
        return if faults.is_empty() { Ok(Status::Finished) } else { Err(rejection(&faults, arenas.sources())) };
    }
    if arguments.source.file.is_none() {
        return Err(Refusal::usage("give the file to check, as in: needful check homework.hs"));
    }
    let mut interpreter = job::load(&arguments.source, lower::Options::default())?;
    let (sources, front) = (interpreter.arenas.sources(), &mut interpreter.lowerer.front);
    front.main().map_err(|errors| rejection(&errors, sources))?;
    let mut warnings = front.lints();
    warnings.append(&mut front.warnings);
    warnings.sort_by_key(|warning| warning.primary.span);
    if !warnings.is_empty() {
        complain(&rendered(&warnings, sources));
    }
    Ok(Status::Finished)
}
