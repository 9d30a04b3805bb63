//! `needful completions`

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::cli::arguments::CommandLine;
use crate::cli::output::Output;
use crate::workspace::{Refusal, Status};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful completions bash > ~/.local/share/bash-completion/completions/needful
  needful completions zsh > ~/.zfunc/_needful
  needful completions fish > ~/.config/fish/completions/needful.fish")]
pub struct Arguments {
    /// The shell to write the script for
    shell: Shell,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut CommandLine::command(), "needful", &mut script);
    Output::standard().write(&String::from_utf8_lossy(&script))?;
    Ok(Status::Finished)
}
