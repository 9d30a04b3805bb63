//! What to evaluate and how, and the three things that can be done with it.

use super::{Error, Program};
use crate::workspace::{Counts, Engine, Report, Request, Strategy, Trace, TraceOptions};

/// An expression of a [`Program`], with a strategy, an input and limits.
///
/// Its effects stay in memory: it starts with no files and an empty environment, and what it prints is in the
/// [`Report`]. A program that fails or reaches a limit gives a report too; an [`Error`] means that the expression was
/// rejected.
///
/// ```
/// use needful::{Ending, Program};
///
/// let program = Program::load("Shout.hs", "import Data.Char\nmain = interact (map toUpper)")?;
/// assert_eq!(program.main().input("hello").run()?.output, "HELLO");
/// assert_eq!(program.expression("length [1 ..]").max_steps(1000).run()?.ending, Ending::Limit);
/// # Ok::<(), needful::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing is evaluated until `run`, `count` or `trace` is called"]
pub struct Evaluation<'p> {
    program: &'p Program,
    expression: &'p str,
    strategy: Strategy,
    input: &'p str,
    max_steps: u64,
    max_memory: usize,
    max_lines: usize,
}

impl<'p> Evaluation<'p> {
    pub(super) fn new(program: &'p Program, expression: &'p str) -> Self {
        let (max_memory, max_lines) = (Request::default().max_memory, TraceOptions::default().max_lines);
        Evaluation {
            program,
            expression,
            strategy: Strategy::Need,
            input: "",
            max_steps: 100_000_000,
            max_memory,
            max_lines,
        }
    }

    /// The default is call-by-need.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Evaluation { strategy, ..self }
    }

    /// The whole of standard input. The default is none.
    pub fn input(self, input: &'p str) -> Self {
        Evaluation { input, ..self }
    }

    /// The default is 100 million.
    pub fn max_steps(self, steps: u64) -> Self {
        Evaluation { max_steps: steps, ..self }
    }

    /// In bytes, for heap and stack together. The default is 2 GiB.
    pub fn max_memory(self, memory: usize) -> Self {
        Evaluation { max_memory: memory, ..self }
    }

    /// How many steps a trace shows. The default is 500.
    pub fn max_lines(self, max_lines: usize) -> Self {
        Evaluation { max_lines, ..self }
    }

    /// Performs an action, or prints a value as GHCi would. Either way the answer is in [`Report::output`].
    pub fn run(self) -> Result<Report, Error> {
        Ok(self.program.workspace().run(&self.request(), Some(Engine::Machine), self.input.as_bytes())?)
    }

    /// Evaluates the whole value, or performs the action, and counts the work.
    pub fn count(self) -> Result<Counts, Error> {
        Ok(self.program.workspace().count(&self.request(), self.input.as_bytes())?)
    }

    /// Records the reduction. As in `needful trace`, `length` has its textbook form.
    pub fn trace(self) -> Result<Trace, Error> {
        let shown = TraceOptions { max_lines: self.max_lines, ..TraceOptions::default() };
        Ok(self.program.workspace().trace(&self.request(), &shown, self.input.as_bytes())?)
    }

    fn request(self) -> Request {
        let Evaluation { strategy, max_steps, max_memory, .. } = self;
        Request { strategy, max_steps: Some(max_steps), max_memory, ..Request::expression(self.expression) }
    }
}
