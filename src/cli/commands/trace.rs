//! `needful trace`

use clap::{Args, ValueEnum};

use crate::cli::arguments::{ReductionName, Subject, number, saturating_size};
use crate::cli::console::Invocation;
use crate::cli::output::OutputArguments;
use crate::workspace::{Command, Reduction, Selection, Strategy, TraceOptions, View};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful trace -e 'length (take 2 (map even [1,2,3,4]))'
  needful trace factorial.hs -e 'fac 3' -s value
  needful trace parser.hs -e 'parse number \"12a\"' --view board
  needful trace stack.hs -e 'addRec 1 5' --view stack
  needful trace streams.hs -e 'fibs !! 5' -o steps.html
  needful trace primes.hs --break sieve --skip mod -o notes.tex

Formats: text, json, markdown, latex, html")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    /// How arguments and `let` bindings are evaluated
    #[arg(short, long, value_enum, ignore_case = true, default_value = "need", help_heading = "Evaluation")]
    strategy: ReductionName,
    #[command(flatten)]
    trace: TraceArguments,
    #[command(flatten)]
    output: OutputArguments,
}

/// What a trace shows.
#[derive(Args, Debug)]
#[command(next_help_heading = "Trace")]
pub struct TraceArguments {
    /// How much of the machine to show
    #[arg(long, value_enum, default_value_t = ViewName::Steps)]
    view: ViewName,
    /// Mark and count every redex of each line
    #[arg(long)]
    redexes: bool,
    /// Put each line's step number in the margin
    #[arg(short, long)]
    numbered: bool,
    /// Start at this step
    #[arg(long, value_name = "STEP", value_parser = number)]
    from: Option<u64>,
    /// Stop at this step or, with `whnf`, at weak head normal form
    #[arg(long, value_name = "STEP", value_parser = stop)]
    to: Option<Stop>,
    /// How much to say beside each line
    #[arg(long, value_enum, default_value_t = ReasonsName::Full)]
    reasons: ReasonsName,
    /// Start at the first call of this function, or the first that matches, as in 'ins 80 _'
    #[arg(long = "break", value_name = "CALL", allow_hyphen_values = true)]
    start: Option<String>,
    /// Show only the steps of this function
    #[arg(long, value_name = "NAME", value_delimiter = ',', allow_hyphen_values = true)]
    only: Vec<String>,
    /// Leave out the steps of this function or local constant
    #[arg(long, value_name = "NAME", value_delimiter = ',', allow_hyphen_values = true)]
    skip: Vec<String>,
    /// Step through a library function that would take one line
    #[arg(long, value_name = "NAME", value_delimiter = ',', allow_hyphen_values = true)]
    into: Vec<String>,
    /// Stop after showing N steps
    #[arg(long, value_name = "N", value_parser = number, default_value = "500")]
    max_lines: u64,
    /// Elide a term beyond about N names and numbers [default: 160, or 5000 in JSON]
    #[arg(long, value_name = "N", value_parser = number)]
    max_term: Option<u64>,
    /// Wrap lines at N columns [default: the terminal's width, or 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(20..))]
    width: Option<u16>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ViewName {
    /// One line a step
    Steps,
    /// What a lecturer writes: your own equations and `do` statements, with no plumbing
    Board,
    /// The tree of your functions' calls, with arguments and results
    Calls,
    /// Suspended arithmetic on known numbers as its result
    Brief,
    /// Every heap node as a binding
    Lets,
    /// The frames that are waiting at each step
    Stack,
    /// Every transition, with its rule
    Machine,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ReasonsName {
    /// The rule, and what needed the step
    Full,
    /// The rule alone
    Short,
    /// Nothing
    None,
}

#[derive(Clone, Copy, Debug)]
enum Stop {
    Step(u64),
    Whnf,
}

fn stop(text: &str) -> Result<Stop, String> {
    if text.eq_ignore_ascii_case("whnf") {
        return Ok(Stop::Whnf);
    }
    number(text).map(Stop::Step).map_err(|fault| format!("{fault}, or `whnf`"))
}

impl TraceArguments {
    pub fn options(&self) -> TraceOptions {
        TraceOptions {
            view: match self.view {
                ViewName::Steps => View::Steps,
                ViewName::Board => View::Board,
                ViewName::Calls => View::Calls,
                ViewName::Brief => View::Brief,
                ViewName::Lets => View::Lets,
                ViewName::Stack => View::Stack,
                ViewName::Machine => View::Machine,
            },
            marks_redexes: self.redexes,
            is_numbered: self.numbered,
            from: self.from,
            to: if let Some(Stop::Step(step)) = self.to { Some(step) } else { None },
            stops_at_whnf: matches!(self.to, Some(Stop::Whnf)),
            has_reasons: !matches!(self.reasons, ReasonsName::None),
            has_remarks: matches!(self.reasons, ReasonsName::Full),
            selection: Selection {
                start: self.start.clone(),
                only: self.only.clone(),
                skip: self.skip.clone(),
                into: self.into.clone(),
            },
            max_lines: saturating_size(self.max_lines),
            max_term: self.max_term.map(saturating_size),
            width: self.width.map(usize::from),
            ..TraceOptions::default()
        }
    }
}

impl Arguments {
    pub fn invocation(&self) -> Invocation<'_> {
        let (command, strategy) = match self.strategy.0 {
            Reduction::By(strategy) => (Command::Trace(self.trace.options()), strategy),
            Reduction::In(order) => (Command::Reduce(order, self.trace.options()), Strategy::default()),
        };
        self.subject.invocation(command, strategy, &self.output)
    }
}
