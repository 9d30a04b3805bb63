//! `:step`: a trace, one line at a time. The machine only goes forward, so going back shows a line that was kept.

use clap::{CommandFactory, Parser};

use super::reader::{self, Reader, Typed};
use super::reports::parsed;
use super::{Done, Repl, lending, say};
use crate::cli::arguments::{StrategyArgument, Subject};
use crate::cli::commands::trace::{self, TraceArguments};
use crate::cli::interrupt;
use crate::cli::job::Job;
use crate::cli::output::{Format, Output, OutputArguments};
use crate::cli::status::Refusal;
use crate::observe::trace::{End, Line, Options, Progress, Tracer};
use crate::render::trace::text::Writer;

/// Go through a reduction line by line
#[derive(Parser)]
#[command(name = ":step", override_usage = ":step [OPTIONS] EXPR", mut_arg("file", |file| file.hide(true)))]
struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    trace: TraceArguments,
}

const KEYS: &str = "Enter goes forward, b back, a number to that step, c on to the end; q stops.";

impl Repl<'_> {
    pub(super) fn step(&mut self, text: &str) -> Done {
        let mut command = Arguments::command();
        command.build();
        let Some(arguments) = parsed::<Arguments>(self.arguments_for(&command, text))? else { return Ok(()) };
        let (strategy, output) = (arguments.strategy.get(), OutputArguments::default().open(&[Format::Text])?);
        let options = arguments.trace.options(Format::Text)?;
        let mut job = lending::with_program_of(&self.session, || {
            Job::new("trace", &arguments.subject, strategy, trace::DEFAULTS)
        })?;
        let mut host = job.contained_host();
        let tracer = trace::tracer(&mut job, &mut host, strategy, Options { max_lines: usize::MAX, ..options.clone() });
        let width = arguments.trace.width(&output);
        let mut stepper =
            Stepper { tracer, lines: Vec::new(), end: None, at: 0, most: options.max_lines, width, output };
        stepper.converse(&mut self.reader)?;
        if let Some(End::Outcome(outcome)) = { stepper }.end {
            job.conclude(&outcome);
        }
        job.name_unwritten();
        Ok(())
    }
}

struct Stepper<'m> {
    tracer: Tracer<'m, 'static>,
    lines: Vec<Line<'static>>,
    end: Option<End>,
    /// The line that was shown last.
    at: usize,
    /// How many lines `c` shows before it asks again.
    most: usize,
    width: usize,
    output: Output,
}

impl Stepper<'_> {
    /// Any line that is not one of the keys ends the stepping, and is left for the prompt.
    fn converse(&mut self, reader: &mut Reader) -> Done {
        if reader::is_terminal() {
            say(KEYS)?;
        }
        let mut goes_on = self.show(0)?;
        while goes_on {
            let Typed::Text(text) = reader.key(&format!("step {}> ", self.lines[self.at].step))? else { break };
            interrupt::catch();
            goes_on = match (text.trim(), text.trim().parse::<u64>()) {
                ("" | "n" | ":step" | ":forward", _) => self.show(self.at + 1)?,
                ("b" | ":back", _) => self.show(self.at.saturating_sub(1))?,
                ("c" | ":continue", _) => self.show_more()?,
                ("q" | ":abandon", _) => false,
                ("?" | "h", _) => say(KEYS).map(|()| true)?,
                (_, Ok(step)) => self.show_step(step)?,
                _ => {
                    reader.put_back(text);
                    false
                }
            };
        }
        Ok(())
    }

    /// Whether there is such a line.
    fn reach(&mut self, index: usize) -> bool {
        while self.lines.len() <= index && self.end.is_none() {
            match self.tracer.next_line() {
                Progress::Line(line) => self.lines.push(*line),
                Progress::Waiting => {}
                Progress::Ended(end) => self.end = Some(end),
            }
        }
        index < self.lines.len()
    }

    /// False if the trace has ended before that line.
    fn show(&mut self, index: usize) -> Result<bool, Refusal> {
        if !self.reach(index) {
            return Ok(false);
        }
        self.at = index;
        // A new writer each time, since it leaves out what it has written before.
        let text = Writer::new(self.width, self.output.wants_colour(), true).lines(&self.lines[index..=index]);
        self.output.write(&text)?;
        self.output.flush().map(|()| true)
    }

    fn show_more(&mut self) -> Result<bool, Refusal> {
        for _ in 0..self.most {
            if !self.show(self.at + 1)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Shows the first line at or past a step, or else the last.
    fn show_step(&mut self, step: u64) -> Result<bool, Refusal> {
        const FURTHEST_JUMP: usize = 10_000;
        let limit = self.lines.len() + FURTHEST_JUMP;
        let found = (0..limit).find(|&index| !self.reach(index) || self.lines[index].step >= step);
        if found.is_none() {
            say(&format!("That is far ahead; `:step --from {step} EXPR` starts there."))?;
        }
        self.show(found.unwrap_or(limit).min(self.lines.len() - 1))
    }
}
