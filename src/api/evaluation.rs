//! What to evaluate and how, and the three things that can be done with it.

use std::io::Cursor;

use super::{Counts, Error, Program, Report, Trace};
use crate::interpreter::Interpreter;
use crate::lower::{self, Entry, Library};
use crate::observe::trace::{self, Tracer};
use crate::observe::{self, Counter};
use crate::primitives::{MemoryHost, Process};
use crate::run::{Limits, Settings, Strategy};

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
    limits: Limits,
    max_lines: usize,
}

impl<'p> Evaluation<'p> {
    pub(super) fn new(program: &'p Program, expression: &'p str) -> Self {
        let limits = Limits { steps: 100_000_000, ..Limits::default() };
        let max_lines = trace::Options::default().max_lines;
        Evaluation { program, expression, strategy: Strategy::Need, input: "", limits, max_lines }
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
        Evaluation { limits: Limits { steps, ..self.limits }, ..self }
    }

    /// In bytes, for heap and stack together. The default is 2 GiB.
    pub fn max_memory(self, memory: usize) -> Self {
        Evaluation { limits: Limits { memory, ..self.limits }, ..self }
    }

    /// How many steps a trace shows. The default is 500.
    pub fn max_lines(self, max_lines: usize) -> Self {
        Evaluation { max_lines, ..self }
    }

    /// Performs an action, or prints a value as GHCi would. Either way the answer is in [`Report::output`].
    pub fn run(self) -> Result<Report, Error> {
        self.evaluate(Library::Real, true, |interpreter, entry, host, settings| {
            let outcome = observe::run(interpreter, entry, host, settings);
            Report::new(&outcome, &self.limits, host)
        })
    }

    /// Evaluates the whole value, or performs the action, and counts the work.
    pub fn count(self) -> Result<Counts, Error> {
        self.evaluate(Library::Real, false, |interpreter, entry, host, settings| {
            let counts = observe::count(interpreter, entry, host, settings);
            Counts::new(&counts, Report::new(&counts.outcome, &self.limits, host))
        })
    }

    /// Records the reduction. As in `needful trace`, `length` has its textbook form.
    pub fn trace(self) -> Result<Trace, Error> {
        self.evaluate(Library::Textbook, false, |interpreter, entry, host, settings| {
            let options = trace::Options { max_lines: self.max_lines, ..trace::Options::default() };
            let listener = host.listener();
            let machine = interpreter.machine(entry.value, host, Tracer::settings(settings), Counter::default());
            let (lines, end) = Tracer::new(machine, entry, listener, options).collect();
            Trace::new(&lines, &end, self.max_lines, Report::new(end.outcome(), &self.limits, host))
        })
    }

    fn evaluate<T>(
        self,
        library: Library,
        needs_show: bool,
        observe: impl for<'a> FnOnce(&mut Interpreter<'a>, Entry<'a>, &mut MemoryHost, Settings) -> T,
    ) -> Result<T, Error> {
        self.program.interpret(lower::Options { library, ..lower::Options::default() }, |interpreter| {
            let entry = interpreter.expression(self.expression, needs_show)?;
            let process = Process { arguments: vec!["needful".into()], ..Process::default() };
            let mut host = MemoryHost::new(process, Cursor::new(self.input.to_owned()));
            let settings = Settings { strategy: self.strategy, limits: self.limits, ..Settings::default() };
            Ok(observe(interpreter, entry, &mut host, settings))
        })
    }
}
