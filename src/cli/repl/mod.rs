//! `needful repl`: reads lines, hands them to a [`Session`] or to a command, and prints what comes of them.

mod commands;
mod completion;
mod lending;
mod options;
mod reader;
mod reports;
mod stepper;
mod table;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use clap::Args;

pub use lending::Held;

use super::arguments::{Defaults, Source, StrategyArgument, Subject};
use super::files::Folders;
use super::host::{SystemHost, process};
use super::job::{self, rejection, rendered};
use super::output::{cannot_write, complain, wants_colour};
use super::status::{Refusal, Status};
use super::{interrupt, progress};
use crate::primitives::{Buffering, Host};
use crate::render::counted;
use crate::render::outcome::{message, summary};
use crate::run::{Limit, Outcome, Settings, Strategy};
use crate::session::{Reply, Session, World};
use crate::syntax::Line;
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

/// Ctrl-C is what stops a line.
const DEFAULTS: Defaults = Defaults { steps: u64::MAX, needs_show: true, ..Defaults::OBSERVING };

/// Shared with the line editor, which completes its names, and with the commands that borrow its program.
type Shared = Rc<RefCell<Session<'static>>>;

type Done = Result<(), Refusal>;

struct Repl<'r> {
    subject: &'r Subject,
    session: Shared,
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
    let (session, failure) = match load(subject, file.clone()) {
        Err(refusal) if is_terminal && refusal.status == Status::Rejected => (load(subject, None)?, Some(refusal)),
        loaded => (loaded?, None),
    };
    let session = Rc::new(RefCell::new(session));
    let mut repl = Repl {
        subject,
        reader: Reader::new(&session)?,
        session,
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

fn load(subject: &Subject, file: Option<PathBuf>) -> Result<Session<'static>, Refusal> {
    let source = Source { file, included: subject.source.included.clone() };
    job::load(&source, subject.lowering(DEFAULTS)).map(Session::new)
}

/// Writes a line to standard output.
fn say(text: &str) -> Done {
    writeln!(io::stdout(), "{text}").map_err(|error| cannot_write(&"the output", &error))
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
                Err(refusal) => _ = refusal.report(),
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
        let (mut session, failure) = match load(self.subject, file.clone()) {
            Ok(session) => (session, None),
            Err(unreadable) if unreadable.status == Status::Usage => return Err(unreadable),
            Err(rejected) => (load(self.subject, None)?, Some(rejected)),
        };
        self.extensions.iter().for_each(|extension| _ = session.resolver().set_extension(extension));
        self.session.replace(session);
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
        let (started, sources) = (Instant::now(), self.session.borrow().sources());
        let rejected = |errors: Vec<_>| rejection(&errors, sources);
        let line =
            self.session.borrow_mut().parse(&format!("<line {}>", self.reader.entry_line), text).map_err(rejected)?;
        // The heap that lasts is call-by-need's. Another strategy starts from nothing.
        if matches!(line, Line::Expression(_)) && self.strategy != Strategy::Need {
            return self.run_afresh(text);
        }
        let mut settings = self.subject.settings(DEFAULTS);
        settings.limits.interrupt = Some(interrupt::catch());
        let finder = &mut Folders::new(self.file.as_deref(), &self.subject.source.included);
        let reply = self.session.borrow_mut().enter(line, World { finder, host: &mut self.host, settings });
        self.host.flush().map_err(|error| cannot_write(&"the program's output", &error))?;
        self.host.reopen_input();
        self.relay(&reply.map_err(rejected)?, &settings, started)
    }

    fn relay(&mut self, reply: &Reply, settings: &Settings, started: Instant) -> Done {
        let sources = self.session.borrow().sources();
        reply.warning.iter().for_each(|warning| complain(&rendered(std::slice::from_ref(warning), sources)));
        if let Some(outcome) = &reply.outcome {
            if matches!(outcome, Outcome::Limit(Limit::Interrupt)) {
                self.is_over = !reader::is_terminal();
                progress::make_way(b"^C");
            }
            progress::end_line();
            let explained = message(outcome, &settings.limits, None, sources, wants_colour(&io::stderr()));
            explained.or_else(|| summary(outcome, &settings.limits)).iter().for_each(|text| complain(text));
        }
        if reply.has_forgotten {
            complain("note: to make room, your constants are unevaluated again");
        }
        for &value in reply.bound.iter().filter(|_| self.shows_types) {
            say(&self.session.borrow_mut().signature(value))?;
        }
        if self.shows_cost && reply.outcome.is_some() {
            say(&format!("({}, {:.1?})", counted(reply.steps, "step"), started.elapsed()))?;
        }
        Ok(())
    }
}
