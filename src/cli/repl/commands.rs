//! What each of the prompt's commands does.

use std::path::{Path, PathBuf};
use std::process;

use clap::ValueEnum;

use super::table::{self, Action};
use super::{Done, Repl, say};
use crate::cli::arguments::StrategyName;
use crate::cli::interrupt;
use crate::workspace::{Host, Refusal};

impl Repl<'_> {
    /// `text` is what follows the colon.
    pub(super) fn command(&mut self, text: &str) -> Done {
        if let Some(command) = text.strip_prefix('!') {
            return shell(command, None);
        }
        if text == "}" {
            return Err(Refusal::usage("this :} ends a block that no :{ began"));
        }
        let end = text.find(|it: char| !it.is_alphabetic() && it != '?').unwrap_or(text.len());
        let (command, argument) = (table::find(&text[..end])?, text[end..].trim());
        if argument.is_empty() && command.needs_argument() && command.action != Action::Report {
            return Err(Refusal::usage(format!("something is missing: {}", command.usage())));
        }
        let typed = |of: Result<String, Refusal>| say(&format!("{argument} :: {}", of?));
        let mut words = argument.split_whitespace();
        match command.action {
            Action::Load => self.load(source_file(argument)?),
            Action::Reload => self.load(self.file.clone()),
            Action::Edit => self.edit(source_file(argument)?),
            Action::Module => self.module(argument),
            Action::Main => self.main(argument),
            Action::Type => typed(self.workspace.borrow_mut().type_of(argument)),
            Action::Kind => typed(self.workspace.borrow_mut().kind_of(argument)),
            Action::Info => words.try_for_each(|name| say(&self.workspace.borrow_mut().info(name)?)),
            Action::Browse => self.workspace.borrow_mut().browse(words.next())?.iter().try_for_each(|line| say(line)),
            Action::Source => {
                say(&self.workspace.borrow_mut().equations(words.next().unwrap_or_default(), words.next())?)
            }
            Action::Sprint => words.try_for_each(|name| say(&self.workspace.borrow_mut().sprint(name)?)),
            Action::Step => self.step(argument),
            Action::Report => self.report(command.name, argument),
            Action::Explain => self.explain(argument),
            Action::Strategy => self.choose_strategy(argument),
            Action::Set | Action::Unset => words.try_for_each(|option| self.set(option, command.action == Action::Set)),
            Action::Folder => self.change_folder(&path(argument)?),
            Action::Help => say(&table::help()),
            Action::Quit => {
                self.is_over = true;
                Ok(())
            }
        }
    }

    fn module(&mut self, argument: &str) -> Done {
        let mut modules = argument.trim_start_matches(['+', '-']).split_whitespace();
        if !argument.starts_with('-') {
            return modules.try_for_each(|module| self.enter(&format!("import {module}")));
        }
        modules.try_for_each(|module| self.workspace.borrow_mut().remove_import(module))
    }

    fn main(&mut self, argument: &str) -> Done {
        let given = [vec![self.host.process().arguments[0].clone()], words(argument)?].concat();
        let usual = std::mem::replace(&mut self.host.process().arguments, given);
        let done = self.enter("main");
        self.host.process().arguments = usual;
        done
    }

    fn choose_strategy(&mut self, name: &str) -> Done {
        if name.is_empty() {
            return say(&format!("call-by-{}", self.strategy.name()));
        }
        let unknown = |_| Refusal::usage(format!("there is no strategy `{name}`; choose need, name or value"));
        self.strategy = StrategyName::from_str(name, true).map_err(unknown)?.into();
        Ok(())
    }

    fn set(&mut self, option: &str, is_on: bool) -> Done {
        match (option, option.strip_prefix("-X")) {
            ("+s", _) => self.shows_cost = is_on,
            ("+t", _) => self.shows_types = is_on,
            (_, Some(name)) => {
                let pragma = if is_on { name.to_owned() } else { format!("No{name}") };
                self.workspace.borrow_mut().set_extension(&pragma)?;
                self.extensions.push(pragma);
            }
            _ => return Err(Refusal::usage(format!("there is no option {option}; there are +s, +t and -XNAME"))),
        }
        Ok(())
    }

    fn edit(&mut self, file: Option<PathBuf>) -> Done {
        let file = file.or_else(|| self.file.clone());
        let file = file.ok_or_else(|| Refusal::usage("no file is loaded; name one, as in :edit notes.hs"))?;
        let editor =
            ["VISUAL", "EDITOR"].into_iter().find_map(|name| std::env::var(name).ok().filter(|it| !it.is_empty()));
        shell(
            &editor.ok_or_else(|| Refusal::usage("set the environment variable EDITOR to your editor"))?,
            Some(&file),
        )?;
        self.load(Some(file))
    }

    fn change_folder(&mut self, folder: &Path) -> Done {
        let cannot = |error| Refusal::usage(format!("cannot change to {}: {error}", folder.display()));
        let file = self.file.as_deref().map(std::path::absolute).transpose().map_err(cannot)?;
        std::env::set_current_dir(folder).map_err(cannot)?;
        self.file = file;
        Ok(())
    }
}

/// Splits as a shell does.
pub fn words(text: &str) -> Result<Vec<String>, Refusal> {
    shlex::split(text).ok_or_else(|| Refusal::usage("a quotation is not closed"))
}

/// A path may be quoted or escaped, and need not be.
fn path(text: &str) -> Result<PathBuf, Refusal> {
    let unquoted = shlex::split(text).filter(|words| words.len() == 1 && !Path::new(text).exists());
    let path = PathBuf::from(unquoted.map_or(text.to_owned(), |mut words| words.remove(0)));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(within), Some(home)) => Ok(home.join(within)),
        _ if text == "-" => Err(Refusal::usage("standard input is the prompt's own; give a file")),
        _ => Ok(path),
    }
}

/// As in GHCi, the extension may be left out.
fn source_file(text: &str) -> Result<Option<PathBuf>, Refusal> {
    let path = path(text)?;
    let extended = ["hs", "lhs"].map(|extension| path.with_added_extension(extension));
    let found = extended.into_iter().find(|extended| !path.is_file() && extended.is_file());
    Ok((!text.is_empty()).then(|| found.unwrap_or(path)))
}

fn shell(command: &str, file: Option<&Path>) -> Done {
    let mut shell = process::Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    match file {
        _ if cfg!(windows) => shell.args(["/C", command]).args(file),
        Some(file) => shell.args(["-c", &format!("{command} \"$1\""), "sh"]).arg(file),
        None => shell.args(["-c", command]),
    };
    // Ctrl-C is for the command, and must not end the prompt.
    interrupt::catch();
    shell.status().map(drop).map_err(|error| Refusal::usage(format!("cannot run a shell: {error}")))
}
