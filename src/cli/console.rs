//! The terminal, the disk and this process, as the front end of a workspace.

use std::io::{self, Read, Write};

use super::arguments::Source;
use super::files::{Folders, cannot_read, original, read_source};
use super::host::SystemHost;
use super::output::{Output, OutputArguments, wants_colour};
use super::{interrupt, memory, progress};
use crate::workspace::{
    Command, Files, Frontend, Host, Options, Process, Refusal, Request, Status, Stream, Style, Workspace,
};

/// How every workspace of this process is set up.
pub fn options() -> Options {
    Options { stack_bytes: memory::stack_bytes(), colours_messages: wants_colour(&io::stderr()), ..Options::default() }
}

/// Reads and checks a program, and refuses one that has errors.
pub fn load(source: &Source, options: Options) -> Result<Workspace, Refusal> {
    let path = source.file.as_deref();
    let read = |path| read_source(path).map_err(|error| Refusal::usage(cannot_read(path, &error)));
    let file = path.map(read).transpose()?;
    let mut workspace = Workspace::load(file.as_ref(), &mut Folders::new(path, &source.included), options);
    workspace.accepted().map(|()| workspace)
}

/// The program of a command that the process ends with, which it does sooner for not freeing it.
pub fn load_for_good(source: &Source) -> Result<&'static mut Workspace, Refusal> {
    Ok(Box::leak(Box::new(load(source, options())?)))
}

/// A command line, in a workspace's terms.
pub struct Invocation<'i> {
    pub source: &'i Source,
    pub command: Command,
    pub request: Request,
    pub output: &'i OutputArguments,
}

impl Invocation<'_> {
    /// Carries out the command on the prompt's program or, outside the prompt, on that of its own file.
    pub fn carry_out(mut self, prompt: Option<&mut Workspace>) -> Result<Status, Refusal> {
        let workspace = match prompt {
            Some(workspace) => workspace,
            None => load_for_good(self.source)?,
        };
        let mut console = Console(self.output.open(self.command.formats())?);
        if !matches!(self.command, Command::Explain(_)) {
            self.request.interrupt = Some(interrupt::catch());
        }
        let status = workspace.report(&self.command, &self.request, &mut console)?;
        console.0.commit().map(|()| status)
    }
}

pub struct Console(pub Output);

impl Frontend for Console {
    fn style(&self) -> Style {
        self.0.style()
    }

    fn write(&mut self, text: &str) -> Result<(), Refusal> {
        self.0.write(text)
    }

    fn complain(&mut self, text: &str) {
        _ = io::stderr().write_all(text.as_bytes());
    }

    fn input(&self) -> Box<dyn Read> {
        Box::new(InterruptibleInput)
    }

    fn files(&self) -> Option<Files> {
        Some(original)
    }

    fn real_host(&self, process: Process, output: Option<[Box<dyn Stream>; 2]>) -> Option<Box<dyn Host>> {
        Some(Box::new(match output {
            Some(streams) => SystemHost::writing_to(process, streams),
            None => SystemHost::new(process),
        }))
    }

    fn path_from_here(&self, name: &str) -> String {
        let relative = || {
            Some(
                std::fs::canonicalize(name)
                    .ok()?
                    .strip_prefix(std::fs::canonicalize(".").ok()?)
                    .ok()?
                    .display()
                    .to_string(),
            )
        };
        relative().unwrap_or_else(|| name.to_owned())
    }

    fn run_begins(&mut self, label: &str) {
        progress::set_label(format!("{label}: "));
    }

    fn run_ends(&mut self) {
        progress::clear();
    }
}

struct InterruptibleInput;

impl Read for InterruptibleInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        interrupt::read_input(buffer)
    }
}
