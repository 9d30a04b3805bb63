//! What each of the prompt's commands does.

use std::path::{Path, PathBuf};
use std::process;

use clap::ValueEnum;

use super::table::{self, Action};
use super::{Done, Repl, say};
use crate::cli::arguments::StrategyName;
use crate::cli::interrupt;
use crate::cli::job::rejection;
use crate::cli::status::Refusal;
use crate::primitives::Host;
use crate::resolve::Entity;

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
        let (entry, argument) = (table::find(&text[..end])?, text[end..].trim());
        if argument.is_empty() && entry.needs_argument() && entry.action != Action::Report {
            return Err(Refusal::usage(format!("something is missing: {}", entry.usage())));
        }
        let sources = self.session.borrow().sources();
        let typed = |of: Result<String, Vec<_>>| match of {
            Ok(of) => say(&format!("{argument} :: {of}")),
            Err(errors) => Err(rejection(&errors, sources)),
        };
        let mut words = argument.split_whitespace();
        match entry.action {
            Action::Load => self.load(source_file(argument)?),
            Action::Reload => self.load(self.file.clone()),
            Action::Edit => self.edit(source_file(argument)?),
            Action::Module => self.module(argument),
            Action::Main => self.main(argument),
            Action::Type => typed(self.session.borrow_mut().type_of(argument)),
            Action::Kind => typed(self.session.borrow_mut().kind_of(argument)),
            Action::Info => words.try_for_each(|name| self.info(name)),
            Action::Browse => self.browse(words.next()),
            Action::Source => self.source(words.next().unwrap_or_default(), words.next()),
            Action::Sprint => words.try_for_each(|name| self.sprint(name)),
            Action::Step => self.step(argument),
            Action::Report => self.report(entry.name, argument),
            Action::Explain => self.explain(argument),
            Action::Strategy => self.choose_strategy(argument),
            Action::Set | Action::Unset => words.try_for_each(|option| self.set(option, entry.action == Action::Set)),
            Action::Folder => self.change_folder(&path(argument)?),
            Action::Help => say(&table::help()),
            Action::Quit => {
                self.is_over = true;
                Ok(())
            }
        }
    }

    /// Never empty.
    fn meanings(&self, name: &str) -> Result<Vec<Entity>, Refusal> {
        let meanings = self.session.borrow_mut().meanings(name);
        if meanings.is_empty() { Err(Refusal::usage(format!("`{name}` is not in scope"))) } else { Ok(meanings) }
    }

    fn info(&self, name: &str) -> Done {
        let meanings = self.meanings(name)?;
        meanings.into_iter().try_for_each(|entity| say(&self.session.borrow_mut().info(entity)))
    }

    fn source(&self, name: &str, at: Option<&str>) -> Done {
        let at = match at.map(|at| Ok((at, self.meanings(at)?[0]))).transpose()? {
            Some((_, Entity::Type(id))) => Some(id),
            Some((at, _)) => return Err(Refusal::usage(format!("`{at}` is not a type"))),
            None => None,
        };
        let entity = self.meanings(name)?[0];
        say(&self.session.borrow_mut().source(entity, at))
    }

    fn sprint(&self, name: &str) -> Done {
        let value = self.meanings(name)?.into_iter().find_map(Entity::value);
        let value = value.ok_or_else(|| Refusal::usage(format!("`{name}` is not a variable")))?;
        say(&self.session.borrow_mut().sprint(value))
    }

    fn browse(&self, module: Option<&str>) -> Done {
        let declarations = self.session.borrow_mut().browse(module);
        let missing = || Refusal::usage(format!("there is no module {}", module.unwrap_or_default()));
        declarations.ok_or_else(missing)?.iter().try_for_each(|declaration| say(declaration))
    }

    fn module(&mut self, argument: &str) -> Done {
        let mut modules = argument.trim_start_matches(['+', '-']).split_whitespace();
        if !argument.starts_with('-') {
            return modules.try_for_each(|module| self.enter(&format!("import {module}")));
        }
        modules.try_for_each(|module| match self.session.borrow_mut().resolver().remove_import(module) {
            true => Ok(()),
            false => Err(Refusal::usage(format!("{module} is not imported"))),
        })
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
                if !self.session.borrow_mut().resolver().set_extension(&pragma) {
                    return Err(Refusal::usage(format!("the extension {pragma} is not supported")));
                }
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
