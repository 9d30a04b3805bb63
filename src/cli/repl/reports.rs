//! `:trace`, `:count` and the like, which are the commands of those names run on the prompt's program.

use clap::{CommandFactory, Parser};

use super::commands::words;
use super::{Done, Repl, load, options, say};
use crate::cli::arguments::CommandLine;
use crate::cli::dispatch;
use crate::workspace::{Refusal, Status, Workspace};

impl Repl<'_> {
    pub(super) fn report(&mut self, name: &str, text: &str) -> Done {
        let mut line = CommandLine::command();
        line.build();
        let arguments = line.find_subcommand(name).map(|command| self.arguments_for(command, text));
        run_command([vec![name.to_owned()], arguments.unwrap_or_default()].concat(), &mut self.workspace.borrow_mut())
    }

    pub(super) fn explain(&mut self, text: &str) -> Done {
        let file = self.file.as_ref().ok_or_else(|| Refusal::usage(":explain reads a file, and none is loaded"))?;
        let arguments = [vec!["explain".to_owned(), file.display().to_string()], words(text)?].concat();
        run_command(arguments, &mut load(self.subject, Some(file.clone()))?)
    }

    /// What a shell would give the command. With no expression, the subject is `main`.
    pub(super) fn arguments_for(&self, command: &clap::Command, text: &str) -> Vec<String> {
        let (mut arguments, expression) = options::separate(command, text);
        let names_strategy = arguments.iter().any(|word| word == "-s" || word.starts_with("--strategy"));
        if !names_strategy && command.get_arguments().any(|argument| argument.get_long() == Some("strategy")) {
            arguments.push(format!("--strategy={}", self.strategy.name()));
        }
        if self.subject.sandbox && !arguments.iter().any(|word| word == "--sandbox") {
            arguments.push("--sandbox".to_owned());
        }
        arguments.push(format!("--expr={}", if expression.is_empty() { "main" } else { expression }));
        arguments
    }
}

fn run_command(arguments: Vec<String>, workspace: &mut Workspace) -> Done {
    let Some(line) = parsed::<CommandLine>(arguments)? else { return Ok(()) };
    dispatch(line.into_command(), Some(workspace)).map(drop)
}

/// Nothing if the arguments asked for help, which has then been given.
pub fn parsed<P: Parser>(arguments: Vec<String>) -> Result<Option<P>, Refusal> {
    match P::try_parse_from(std::iter::once("needful".to_owned()).chain(arguments)) {
        Ok(parsed) => Ok(Some(parsed)),
        Err(help) if !help.use_stderr() => say(help.to_string().trim_end()).map(|()| None),
        Err(error) => {
            // The usage, and the advice about `--`, are for a shell.
            let text = error.to_string();
            let lines = text.lines().take_while(|line| !line.starts_with("Usage") && !line.starts_with("For more"));
            let message: Vec<&str> = lines.filter(|line| !line.is_empty() && !line.contains("'-- ")).collect();
            Err(Refusal { status: Status::Usage, message: message.join("\n") })
        }
    }
}
