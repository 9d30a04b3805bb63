//! What the commands that evaluate have in common: loading the subject, its surroundings, and reporting its end.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;

use super::arguments::{Defaults, Source, Subject};
use super::contained::{Replay, Unavailable, original};
use super::files::{Folders, cannot_read, read_source};
use super::host::{SystemHost, process};
use super::output::{Format, cannot_write, complain, wants_colour};
use super::repl::Held;
use super::status::{Refusal, Status};
use super::{interrupt, progress};
use crate::diagnostics::{self, Diagnostic};
use crate::interpreter::{Arenas, Interpreter};
use crate::lower::{self, Entry};
use crate::observe::{self, Counts};
use crate::primitives::{Host, MemoryHost, Process};
use crate::render::counted;
use crate::render::json::Printed;
use crate::render::outcome::{blame_strategy, message};
use crate::run::{Limit, Limits, Outcome, Settings, Strategy};
use crate::syntax::Sources;

/// More than any report prints of a result that it cuts short.
const LONGEST_RESULT: u32 = 1000;

/// The arenas last as long as the process, which ends sooner for not freeing them.
pub fn arenas() -> &'static Arenas<'static> {
    Box::leak(Box::default())
}

pub fn rendered(diagnostics: &[Diagnostic], sources: &Sources) -> String {
    diagnostics::render_all(diagnostics, sources, wants_colour(&io::stderr()))
}

pub fn rejection(diagnostics: &[Diagnostic], sources: &Sources) -> Refusal {
    Refusal { status: Status::Rejected, message: rendered(diagnostics, sources) }
}

pub fn load(source: &Source, options: lower::Options) -> Result<Interpreter<'static>, Refusal> {
    let path = source.file.as_deref();
    let read = |path| read_source(path).map_err(|error| Refusal::usage(cannot_read(path, &error)));
    let file = path.map(read).transpose()?;
    let file = file.as_ref().map(|file| (file.name.as_str(), &file.bytes[..]));
    let arenas = arenas();
    Interpreter::load(arenas, file, &mut Folders::new(path, &source.included), options)
        .map_err(|diagnostics| rejection(&diagnostics, arenas.sources()))
}

type Count = fn(&mut Interpreter<'static>, Entry<'static>, &mut dyn Host, Settings) -> Counts;

pub struct Job {
    pub interpreter: Held,
    pub entry: Entry<'static>,
    pub settings: Settings,
    pub sources: &'static Sources<'static>,
    pub process: Process,
    input: Replay,
    /// The files that contained runs have written, in memory only.
    unwritten: Rc<RefCell<BTreeSet<PathBuf>>>,
}

impl Job {
    /// `command` is for the message that shows how to give an expression.
    pub fn new(command: &str, subject: &Subject, strategy: Strategy, defaults: Defaults) -> Result<Job, Refusal> {
        Job::evaluating(subject.expr.as_deref(), command, subject, strategy, defaults)
    }

    /// The same, with `expr` in place of the subject's own expression.
    pub fn evaluating(
        expr: Option<&str>,
        command: &str,
        subject: &Subject,
        strategy: Strategy,
        defaults: Defaults,
    ) -> Result<Job, Refusal> {
        let file = subject.source.file.as_deref();
        if file.is_none() && expr.is_none() {
            return Err(Refusal::usage(format!("give a file or an expression, as in: needful {command} -e '1 + 2'")));
        }
        let mut interpreter = Held::new(&subject.source, subject.lowering(defaults))?;
        let sources = interpreter.arenas.sources();
        let entry = match expr {
            Some(text) => interpreter.expression(text, defaults.needs_show).map(Some),
            None => interpreter.main(),
        };
        let path = file.map_or("needful".into(), |file| file.display().to_string());
        let Some(entry) = entry.map_err(|diagnostics| rejection(&diagnostics, sources))? else {
            let advice = format!("say what to evaluate, as in: needful {command} {path} -e 'EXPRESSION'");
            return Err(Refusal::usage(format!("{path} has no `main`; {advice}")));
        };
        let name = file.and_then(|file| file.file_name()?.to_str()).unwrap_or("needful");
        let process = process(name, &subject.arguments, subject.sandbox);
        let mut settings = Settings { strategy, ..subject.settings(defaults) };
        settings.limits.interrupt = Some(interrupt::catch());
        Ok(Job { interpreter, entry, settings, sources, process, input: Replay::default(), unwritten: Rc::default() })
    }

    /// Goes on to another expression in the same file.
    pub fn turn_to(&mut self, expr: &str) -> Result<(), Refusal> {
        self.entry = self.interpreter.expression(expr, false).map_err(|errors| rejection(&errors, self.sources))?;
        Ok(())
    }

    /// Makes a long run show how far it has got, if standard error is a terminal.
    pub fn show_progress(&mut self) {
        self.settings.progress = progress::reporter();
    }

    /// Only JSON and CSV hold the whole result, and showing a large one can cost more than computing it.
    pub fn report_in(&mut self, format: Format) {
        self.settings.longest_result = (!matches!(format, Format::Json | Format::Csv)).then_some(LONGEST_RESULT);
    }

    /// Surroundings in which what the program writes stays in memory. Each sees the same standard input.
    pub fn contained_host(&self) -> MemoryHost {
        MemoryHost::new(self.process.clone(), self.input.rewound())
            .with_files(original)
            .listing_writes(self.unwritten.clone())
    }

    /// Says which files the program believes that it has written.
    pub fn name_unwritten(&self) {
        const MOST_NAMED: usize = 20;
        let files = self.unwritten.take();
        let mut names: Vec<String> = files.iter().take(MOST_NAMED).map(|path| path.display().to_string()).collect();
        names.extend((files.len() > MOST_NAMED).then(|| format!("and {} more", files.len() - MOST_NAMED)));
        if !names.is_empty() {
            complain(&format!("note: kept in memory and not written: {}; `run` writes files", names.join(", ")));
        }
    }

    /// Does some work with the program's effects real. Unless `is_printed`, what it prints is kept and given back.
    pub fn hosted<T>(
        &mut self,
        is_printed: bool,
        work: impl FnOnce(&mut Job, &mut dyn Host) -> T,
    ) -> Result<(T, Printed), Refusal> {
        let (mut kept, process) = (MemoryHost::new(Process::default(), io::empty()), self.process.clone());
        let mut host =
            if is_printed { SystemHost::new(process) } else { SystemHost::writing_to(process, kept.output_streams()) };
        let result = work(self, &mut host);
        progress::clear();
        host.flush().map_err(|error| cannot_write(&"the program's output", &error))?;
        Ok((result, Printed { output: kept.output(), errors: kept.errors() }))
    }

    /// Counts under each strategy in turn, with effects contained. After Ctrl-C the rest stop at once, and say so.
    /// `label` starts the line of progress.
    pub fn count_each(&mut self, strategies: &[Strategy], label: &str, count: Count) -> Vec<(Counts, Printed)> {
        let runs = strategies.iter().map(|&strategy| {
            progress::set_label(format!("{label}by {}: ", strategy.name()));
            let settings = Settings { strategy, ..self.settings };
            let mut host = self.contained_host();
            let counts = count(&mut self.interpreter, self.entry, &mut host, settings);
            progress::clear();
            (counts, Printed { output: host.output(), errors: host.errors() })
        });
        runs.collect()
    }

    /// How a report in text starts: with what the program printed, if that was kept, and then a new line.
    pub fn after_output(&self, printed: &Printed) -> String {
        format!("{}{}", output_as_text(printed), if self.entry.is_action { "\n" } else { "" })
    }

    /// Explains a bad outcome on standard error, and gives the exit status.
    pub fn conclude(&mut self, outcome: &Outcome) -> Status {
        let note = self.fault_of_strategy(outcome);
        let colour = wants_colour(&io::stderr());
        if let Some(message) = message(outcome, &self.settings.limits, note, self.sources, colour) {
            complain(&message);
        }
        Status::of(outcome)
    }

    /// Tries another strategy briefly, to see if only this one is to blame.
    pub fn fault_of_strategy(&mut self, outcome: &Outcome) -> Option<String> {
        const MOST_STEPS: u64 = 10_000_000;
        let other = match (outcome, self.settings.strategy) {
            (Outcome::Value(_) | Outcome::Exit(_) | Outcome::Limit(Limit::Interrupt), _) => return None,
            (Outcome::Limit(Limit::Stack), Strategy::Need) => Strategy::Value,
            (_, Strategy::Need) => return None,
            _ => Strategy::Need,
        };
        blame_strategy(self.settings.strategy, &self.rehearse(other, MOST_STEPS))
    }

    /// For a trace that was cut short: says so if the run seems endless under this strategy alone.
    pub fn endless_by_strategy(&mut self) -> Option<String> {
        const MOST_STEPS: u64 = 200_000;
        let strategy = Some(self.settings.strategy).filter(|&strategy| strategy != Strategy::Need)?;
        let blame = blame_strategy(strategy, &self.rehearse(Strategy::Need, MOST_STEPS))?;
        matches!(self.rehearse(strategy, MOST_STEPS), Outcome::Limit(Limit::Steps)).then(|| {
            format!(
                "it has not ended after {} either; {blame}",
                counted(MOST_STEPS.min(self.settings.limits.steps), "step")
            )
        })
    }

    /// How the subject ends, with no effects and no input.
    fn rehearse(&mut self, strategy: Strategy, most_steps: u64) -> Outcome {
        let limits = Limits { steps: self.settings.limits.steps.min(most_steps), ..self.settings.limits };
        let settings =
            Settings { strategy, limits, progress: None, longest_result: Some(LONGEST_RESULT), ..self.settings };
        let mut host = MemoryHost::new(self.process.clone(), Unavailable).with_files(original);
        observe::evaluate(&mut self.interpreter, self.entry, &mut host, settings)
    }
}

/// What a program wrote to standard output. Text has no place for its standard error, which is passed on.
pub fn output_as_text(printed: &Printed) -> &str {
    _ = io::stderr().write_all(printed.errors.as_bytes());
    &printed.output
}
