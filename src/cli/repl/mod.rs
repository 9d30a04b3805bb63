//! `needful repl`: reads lines, hands them to a [`Workspace`], and prints what comes of them.

mod commands;
mod completion;
mod options;
mod reader;
mod reports;
mod stepper;
mod table;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use clap::Args;

use super::arguments::{Source, StrategyArgument, Subject};
use super::console::{self, Console};
use super::files::Folders;
use super::host::{SystemHost, process};
use super::output::{Output, complain, refuse};
use super::{interrupt, progress};
use crate::workspace::{
    Buffering, Host, Options, PromptLine, Refusal, Reply, Request, Status, Strategy, Workspace, counted,
};
use reader::{Reader, Typed};

#[derive(Args, Debug)]
#[command(mut_arg("expr", |arg| arg.help("Enter EXPR before reading any input")))]
#[command(before_help = "Examples:
  needful repl
  needful repl streams.hs
  echo ':trace take 2 (from 4)' | needful repl streams.hs

At the prompt, :help lists the commands.")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    strategy: StrategyArgument,
}

/// Shared with the line editor, which completes its names.
type Shared = Rc<RefCell<Workspace>>;

type Done = Result<(), Refusal>;

struct Repl<'r> {
    subject: &'r Subject,
    workspace: Shared,
    reader: Reader,
    host: SystemHost,
    /// The file that was last asked for, whether or not it loaded.
    file: Option<PathBuf>,
    strategy: Strategy,
    extensions: Vec<String>,
    shows_cost: bool,
    shows_types: bool,
    is_over: bool,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let subject = &arguments.subject;
    if subject.source.file.as_deref().is_some_and(|file| file.as_os_str() == "-") {
        return Err(Refusal::usage("the prompt reads standard input, so the file cannot come from there too"));
    }
    let (file, is_terminal) = (subject.source.file.clone(), reader::is_terminal());
    // At a terminal the file can be mended and reloaded. A script would only go on to further errors.
    let (workspace, failure) = match load(subject, file.clone()) {
        Err(refusal) if is_terminal && refusal.status == Status::Rejected => (load(subject, None)?, Some(refusal)),
        loaded => (loaded?, None),
    };
    let workspace = Rc::new(RefCell::new(workspace));
    let mut repl = Repl {
        subject,
        reader: Reader::new(&workspace)?,
        workspace,
        host: SystemHost::new(process("needful", &subject.arguments, subject.sandbox)),
        file,
        strategy: arguments.strategy.get(),
        extensions: Vec::new(),
        shows_cost: false,
        shows_types: false,
        is_over: false,
    };
    if is_terminal {
        say(&format!("needful {}: :help lists the commands, :quit leaves", env!("CARGO_PKG_VERSION")))?;
        repl.host.handles().buffer_output(Buffering::None);
    }
    repl.announce(failure)?;
    subject.expr.iter().for_each(|first| repl.reader.put_back(first.clone()));
    repl.converse()
}

fn load(subject: &Subject, file: Option<PathBuf>) -> Result<Workspace, Refusal> {
    let Request { order, library, .. } = subject.request(Strategy::Need);
    let options = Options { prompt_order: order, prompt_library: library.unwrap_or_default(), ..console::options() };
    console::load(&Source { file, included: subject.source.included.clone() }, options)
}

/// Writes a line to standard output.
fn say(text: &str) -> Done {
    Output::standard().write(&format!("{text}\n"))
}

impl Repl<'_> {
    fn converse(&mut self) -> Result<Status, Refusal> {
        while !self.is_over {
            let prompt = match self.strategy {
                Strategy::Need => "needful> ".to_owned(),
                other => format!("needful (by {})> ", other.name()),
            };
            let done = match self.reader.entry(&prompt)? {
                Typed::Text(text) => self.answer(&text),
                Typed::Cancelled if reader::is_terminal() => Ok(()),
                Typed::Cancelled => return Ok(Status::Interrupted),
                Typed::End => break,
            };
            progress::end_line();
            match done {
                // Whoever was reading the output has gone.
                Err(Refusal { status: Status::Finished, .. }) => break,
                Err(refusal) => _ = refuse(refusal),
                Ok(()) => {}
            }
        }
        Ok(Status::Finished)
    }

    fn answer(&mut self, text: &str) -> Done {
        match text.trim().strip_prefix(':') {
            Some(command) => self.command(command),
            None if text.trim().is_empty() => Ok(()),
            None => self.enter(text),
        }
    }

    /// Starts again from a file, or from none. If it does not load, only the Prelude is in scope, as in GHCi.
    fn load(&mut self, file: Option<PathBuf>) -> Done {
        let (mut workspace, failure) = match load(self.subject, file.clone()) {
            Ok(workspace) => (workspace, None),
            Err(unreadable) if unreadable.status == Status::Usage => return Err(unreadable),
            Err(rejected) => (load(self.subject, None)?, Some(rejected)),
        };
        self.extensions.iter().for_each(|extension| _ = workspace.set_extension(extension));
        self.workspace.replace(workspace);
        self.file = file;
        // Nothing can refer to the old handles, whose files would stay locked.
        self.host = SystemHost::new(self.host.process().clone());
        if reader::is_terminal() {
            self.host.handles().buffer_output(Buffering::None);
        }
        self.announce(failure)
    }

    fn announce(&self, failure: Option<Refusal>) -> Done {
        let Some(file) = self.file.as_deref().map(std::path::Path::display) else { return Ok(()) };
        match failure {
            Some(failure) => complain(&format!("{}\n\n{file} is not loaded; :reload tries again.", failure.message)),
            None if reader::is_terminal() => say(&format!("Loaded {file}."))?,
            None => {}
        }
        Ok(())
    }

    /// A line of Haskell.
    fn enter(&mut self, text: &str) -> Done {
        let (started, name) = (Instant::now(), format!("<line {}>", self.reader.entry_line));
        let process = self.host.process().clone();
        let request = Request { process, interrupt: Some(interrupt::catch()), ..self.subject.request(self.strategy) };
        let modules = &mut Folders::new(self.file.as_deref(), &self.subject.source.included);
        let line = PromptLine { name: &name, text, modules, host: &mut self.host };
        let reply = self.workspace.borrow_mut().enter(line, &request, &mut Console(Output::standard()));
        self.host.reopen_input();
        self.relay(&reply?, started)
    }

    fn relay(&mut self, reply: &Reply, started: Instant) -> Done {
        if reply.status == Some(Status::Interrupted) {
            self.is_over = !reader::is_terminal();
            progress::make_way(b"^C");
        }
        progress::end_line();
        reply.messages.iter().for_each(|message| complain(message));
        if self.shows_types {
            reply.signatures.iter().try_for_each(|signature| say(signature))?;
        }
        if self.shows_cost && reply.status.is_some() {
            say(&format!("({}, {:.1?})", counted(reply.steps, "step"), started.elapsed()))?;
        }
        Ok(())
    }
}
