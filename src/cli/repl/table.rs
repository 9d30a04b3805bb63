//! The prompt's commands by name: their help, their abbreviations, and what completes their arguments.

use crate::workspace::Refusal;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Load,
    Reload,
    Edit,
    Module,
    Main,
    Type,
    Kind,
    Info,
    Browse,
    Source,
    Sprint,
    Step,
    /// The command of the same name, on the prompt's program.
    Report,
    Explain,
    Strategy,
    Set,
    Unset,
    Folder,
    Help,
    Quit,
}

pub struct PromptCommand {
    pub name: &'static str,
    pub action: Action,
    /// As in GHCi, its first letter is enough.
    has_initial: bool,
    argument: &'static str,
    summary: &'static str,
}

const fn ghci(name: &'static str, action: Action, argument: &'static str, summary: &'static str) -> PromptCommand {
    PromptCommand { name, action, has_initial: true, argument, summary }
}

const fn other(name: &'static str, action: Action, argument: &'static str, summary: &'static str) -> PromptCommand {
    PromptCommand { has_initial: false, ..ghci(name, action, argument, summary) }
}

pub const COMMANDS: &[PromptCommand] = &[
    other("trace", Action::Report, "EXPR", "print the reduction, as a textbook would"),
    other("step", Action::Step, "EXPR", "go through the reduction line by line, forward and back"),
    other("count", Action::Report, "EXPR", "count what is evaluated"),
    other("compare", Action::Report, "EXPR", "put the three strategies side by side"),
    other("profile", Action::Report, "EXPR", "chart the stack and the live heap"),
    other("graph", Action::Report, "EXPR", "draw the heap, as in :graph take 3 ones -o ones.svg"),
    other("explain", Action::Explain, "[NAME]", "show a definition of the file desugared and let-floated"),
    other("strategy", Action::Strategy, "[need|name|value]", "show or change how expressions are evaluated"),
    other("sprint", Action::Sprint, "NAME...", "show what is evaluated so far, forcing nothing"),
    other("source", Action::Source, "NAME [TYPE]", "show a function's equations; a method's, for that type"),
    ghci("type", Action::Type, "EXPR", "show the type of an expression"),
    ghci("kind", Action::Kind, "TYPE", "show the kind of a type"),
    ghci("info", Action::Info, "NAME...", "show a name's declaration, fixity and instances"),
    ghci("browse", Action::Browse, "[MODULE]", "list a module's names, or your own"),
    ghci("load", Action::Load, "[FILE]", "load a file, and forget what was typed here"),
    ghci("reload", Action::Reload, "", "load the same file again"),
    ghci("edit", Action::Edit, "[FILE]", "open the file in $EDITOR, and then load it"),
    ghci("module", Action::Module, "[+|-]MODULE...", "add or remove imports"),
    other("main", Action::Main, "[ARG...]", "run main with these arguments"),
    other("set", Action::Set, "+s|+t|-XNAME", "print each line's cost or type; switch an extension on"),
    other("unset", Action::Unset, "+s|+t|-XNAME", "undo that"),
    other("cd", Action::Folder, "FOLDER", "change the current folder"),
    ghci("help", Action::Help, "", "show this list"),
    ghci("quit", Action::Quit, "", "leave, as Ctrl-D does"),
];

/// The command that a word is the name, the initial or the only beginning of.
pub fn find(word: &str) -> Result<&'static PromptCommand, Refusal> {
    let word = if word == "?" { "help" } else { word };
    let begun: Vec<&PromptCommand> =
        COMMANDS.iter().filter(|command| !word.is_empty() && command.name.starts_with(word)).collect();
    let preferred = begun.iter().find(|command| command.name == word || word.len() == 1 && command.has_initial);
    match (preferred, &begun[..]) {
        (Some(command), _) | (None, [command]) => Ok(command),
        (None, []) => {
            let near = COMMANDS.iter().find(|command| word.len() > 2 && strsim::osa_distance(command.name, word) == 1);
            let advice = near.map_or(":help lists them".to_owned(), |near| format!("did you mean :{}?", near.name));
            Err(Refusal::usage(format!("there is no command :{word}; {advice}")))
        }
        (None, several) => {
            let names: Vec<String> = several.iter().map(|command| format!(":{}", command.name)).collect();
            Err(Refusal::usage(format!(":{word} could be {}", names.join(" or "))))
        }
    }
}

impl PromptCommand {
    pub fn usage(&self) -> String {
        format!(":{} {}", self.name, self.argument)
    }

    pub fn needs_argument(&self) -> bool {
        !self.argument.is_empty() && !self.argument.ends_with(']')
    }
}

pub fn help() -> String {
    let haskell = [
        ("EXPR", "print its value or perform it, and call the result `it`"),
        ("f x = ...", "define a function, or declare a type, a class, an instance or an import"),
        ("x <- ACTION", "perform an action and name its result"),
        (":{ ... :}", "enter several lines as one"),
        (":! COMMAND", "run a shell command"),
    ];
    let commands = COMMANDS.iter().map(|command| (command.usage(), command.summary));
    let rows = haskell.into_iter().map(|(usage, summary)| (usage.to_owned(), summary)).chain(commands);
    let table: String = rows.map(|(usage, summary)| format!("  {usage:<28} {summary}\n")).collect();
    format!(
        "{table}
Any unique beginning names a command. The first six take the options that they take in a shell,
as in `:trace --view stack fac 3`, and start from the definitions, with nothing evaluated.
Tab completes. Ctrl-C stops an evaluation, and what was evaluated stays so."
    )
}
