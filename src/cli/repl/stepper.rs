//! `:step`: a trace, one line at a time. The machine only goes forward, so going back shows a line that was kept.

use clap::{CommandFactory, Parser};

use super::reader::{self, Reader, Typed};
use super::reports::parsed;
use super::{Done, Repl, say};
use crate::cli::arguments::{StrategyArgument, Subject};
use crate::cli::commands::trace::TraceArguments;
use crate::cli::console::Console;
use crate::cli::interrupt;
use crate::cli::output::Output;
use crate::workspace::{Event, Refusal, Request, Run, TraceOptions};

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
        let request =
            Request { interrupt: Some(interrupt::catch()), ..arguments.subject.request(arguments.strategy.get()) };
        let asked = arguments.trace.options();
        let (most, shown) = (asked.max_lines, TraceOptions { max_lines: usize::MAX, is_numbered: true, ..asked });
        let (mut workspace, mut console) = (self.workspace.borrow_mut(), Console(Output::standard()));
        let mut run = workspace.start(&request, Some(&shown), &console)?;
        // It has the console's input, and will be fed no more.
        run.close_input();
        let mut stepper = Stepper { run, lines: Vec::new(), at: 0, most };
        stepper.converse(&mut self.reader)?;
        let conclusion = { stepper }.run.finish();
        workspace.conclude(conclusion, &request, &mut console).map(drop)
    }
}

struct Stepper<'w> {
    run: Run<'w>,
    lines: Vec<Line>,
    /// The line that was shown last.
    at: usize,
    /// How many lines `c` shows before it asks again.
    most: usize,
}

struct Line {
    step: u64,
    text: String,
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
        while self.lines.len() <= index {
            match self.run.resume() {
                Event::Line { step, text } => self.lines.push(Line { step: step.step, text }),
                Event::Ended(_) => return false,
                _ => {}
            }
        }
        true
    }

    /// False if the trace has ended before that line.
    fn show(&mut self, index: usize) -> Result<bool, Refusal> {
        if !self.reach(index) {
            return Ok(false);
        }
        self.at = index;
        Output::standard().write(&self.lines[index].text).map(|()| true)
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
