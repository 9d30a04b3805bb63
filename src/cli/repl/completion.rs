//! What Tab completes: commands, files, modules, strategies, and the names in scope.

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::Shared;
use super::table::{self, Action};
use crate::workspace::Strategy;

pub struct Completion {
    workspace: Shared,
    files: FilenameCompleter,
}

impl Completion {
    pub fn new(workspace: Shared) -> Completion {
        Completion { workspace, files: FilenameCompleter::new() }
    }
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(&self, line: &str, position: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let typed = &line[..position];
        let before = typed.trim_end_matches(|it: char| it.is_alphanumeric() || "_'.".contains(it));
        // In `f.g` the dot is an operator, and in `Map.g` it is not.
        let mut word = &typed[before.len()..];
        while let Some((_, rest)) = word.split_once('.').filter(|_| !word.starts_with(char::is_uppercase)) {
            word = rest;
        }
        let command = typed.trim_start().strip_prefix(':').and_then(|rest| rest.split_whitespace().next());
        let action = command.and_then(|command| table::find(command).ok()).map(|command| command.action);
        let is_file = matches!(action, Some(Action::Load | Action::Edit | Action::Folder))
            || command.is_some_and(|command| command.starts_with('!'))
            || typed.matches('"').count() % 2 == 1;
        // `:step` has the workspace while it waits for a key.
        let Ok(mut workspace) = self.workspace.try_borrow_mut() else { return Ok((position, Vec::new())) };
        let mut names: Vec<String> = match action {
            _ if before.trim_start() == ":" => {
                table::COMMANDS.iter().map(|command| format!("{} ", command.name)).collect()
            }
            _ if is_file => return self.files.complete_path(line, position),
            // On an empty line, Tab indents.
            _ if typed.trim().is_empty() => return Ok((position, vec![pair("  ".to_owned())])),
            Some(Action::Strategy) => Strategy::ALL.map(|strategy| strategy.name().to_owned()).into(),
            Some(Action::Browse | Action::Module) => workspace.modules(),
            _ if typed.trim_start().starts_with("import ") => workspace.modules(),
            _ => {
                let mut names = workspace.names();
                names.retain(|name| word.contains('.') || !name.starts_with("Prelude.") && !name.starts_with("Main."));
                names
            }
        };
        names.retain(|name| name.starts_with(word));
        names.sort_unstable();
        names.dedup();
        Ok((position - word.len(), names.into_iter().map(pair).collect()))
    }
}

fn pair(name: String) -> Pair {
    Pair { display: name.clone(), replacement: name }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}

impl Validator for Completion {}

impl Helper for Completion {}
