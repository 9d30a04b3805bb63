//! The command line, and the arguments that several commands share.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};

use super::commands::{check, compare, count, explain, graph, profile, run, test, trace, verify};
use super::console::Invocation;
use super::output::OutputArguments;
use super::{host, memory, progress};
use crate::workspace::{self, Library, Order, Reduction, ReductionOrder, Request, Strategy};

/// Runs Haskell, prints its reduction as a textbook would, and counts what sharing saves.
#[derive(Parser, Debug)]
#[command(name = "needful", version, args_conflicts_with_subcommands = true, arg_required_else_help = true)]
#[command(before_help = "Examples:
  needful primes.hs
  needful trace -e 'take 2 (map (* 2) [1 ..])'
  needful compare sharing.hs -e 'pow2 10'")]
pub struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Arguments,
}

impl CommandLine {
    /// `needful FILE` means `needful run FILE`.
    pub fn into_command(self) -> Command {
        self.command.unwrap_or(Command::Run(self.run))
    }
}

#[derive(Subcommand, Debug)]
pub enum Command {
    /// Run `main`, or print an expression as GHCi would
    Run(run::Arguments),
    /// Print the reduction, as a textbook would
    Trace(trace::Arguments),
    /// Count what was evaluated
    Count(count::Arguments),
    /// Put the three strategies side by side
    Compare(compare::Arguments),
    /// Draw the heap
    Graph(graph::Arguments),
    /// Show a definition desugared and let-floated, with its tail calls marked
    Explain(explain::Arguments),
    /// Chart the stack and the heap over time, and find space leaks
    Profile(profile::Arguments),
    /// Check a reduction that was written by hand
    Verify(verify::Arguments),
    /// Report errors and warnings, without running
    Check(check::Arguments),
    /// Run a file's properties, examples and suites, or mark a class
    Test(test::Arguments),
    /// Do all of that at a prompt like GHCi's
    Repl(super::repl::Arguments),
    /// Write the script that lets a shell complete these commands
    Completions(super::commands::completions::Arguments),
}

/// The program.
#[derive(Args, Debug)]
pub struct Source {
    /// A Haskell file, or - for standard input
    pub file: Option<PathBuf>,
    /// Also look for imported modules in DIR
    #[arg(short = 'i', long = "include", value_name = "DIR")]
    pub included: Vec<PathBuf>,
}

/// What to evaluate, and within which limits.
#[derive(Args, Debug)]
pub struct Subject {
    #[command(flatten)]
    pub source: Source,
    /// Evaluate EXPR, in the scope of the whole file, instead of `main`
    #[arg(short, long, value_name = "EXPR", allow_hyphen_values = true)]
    pub expr: Option<String>,
    /// The order of a primitive's operands, and of arguments passed by value
    #[arg(long, value_enum, default_value_t = OrderName::Left, help_heading = "Evaluation")]
    order: OrderName,
    /// Keep every caller's frame, as Python does
    #[arg(long, help_heading = "Evaluation")]
    no_tail_calls: bool,
    /// Whether `length` is `1 + length xs` or GHC's, which takes no stack
    #[arg(long, value_enum, help_heading = "Evaluation")]
    library: Option<LibraryName>,
    /// Stop after N steps
    #[arg(long, value_name = "N", value_parser = number, help_heading = "Limits")]
    max_steps: Option<u64>,
    /// Overflow the stack past N frames
    #[arg(long, value_name = "N", value_parser = number, help_heading = "Limits")]
    max_stack: Option<u64>,
    /// Stop when heap and stack need more than SIZE, such as 200M or 4G
    #[arg(long, value_name = "SIZE", value_parser = size, help_heading = "Limits")]
    pub max_memory: Option<u64>,
    /// Make every use of a file or of the environment an IO error
    #[arg(long, help_heading = "Limits")]
    pub sandbox: bool,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARGS")]
    pub arguments: Vec<String>,
}

impl Subject {
    pub fn request(&self, strategy: Strategy) -> Request {
        let name = self.source.file.as_deref().and_then(|file| file.file_name()?.to_str()).unwrap_or("needful");
        let usual = Request::default();
        Request {
            expression: self.expr.clone(),
            strategy,
            order: if self.order == OrderName::Left { Order::Left } else { Order::Right },
            library: self.library.map(|name| match name {
                LibraryName::Real => Library::Real,
                LibraryName::Textbook => Library::Textbook,
            }),
            keeps_callers: self.no_tail_calls,
            max_steps: self.max_steps,
            max_stack: self.max_stack.map(saturating_size),
            max_memory: memory_limit(self.max_memory.unwrap_or(usual.max_memory as u64)),
            process: host::process(name, &self.arguments, self.sandbox),
            progress: progress::reporter(),
            ..usual
        }
    }

    pub fn invocation<'i>(
        &'i self,
        command: workspace::Command,
        strategy: Strategy,
        output: &'i OutputArguments,
    ) -> Invocation<'i> {
        Invocation { source: &self.source, command, request: self.request(strategy), output }
    }
}

pub fn memory_limit(wanted: u64) -> usize {
    saturating_size(memory::within_cap(wanted))
}

pub fn saturating_size(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

#[derive(Args, Clone, Copy, Debug)]
pub struct StrategyArgument {
    /// How arguments and `let` bindings are evaluated
    #[arg(short, long, value_enum, ignore_case = true, default_value_t = StrategyName::Need, help_heading = "Evaluation")]
    strategy: StrategyName,
}

impl StrategyArgument {
    pub fn get(self) -> Strategy {
        self.strategy.into()
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum StrategyName {
    /// Suspended, and evaluated at most once, as in Haskell
    #[value(aliases = ["call-by-need", "by-need", "lazy"])]
    Need,
    /// Suspended, and evaluated at every use
    #[value(aliases = ["call-by-name", "by-name", "cbn", "normal", "normal-order", "outermost"])]
    Name,
    /// Evaluated before the call
    #[value(aliases = ["call-by-value", "by-value", "cbv", "strict", "eager", "applicative", "applicative-order", "innermost"])]
    Value,
}

impl From<StrategyName> for Strategy {
    fn from(name: StrategyName) -> Strategy {
        match name {
            StrategyName::Need => Strategy::Need,
            StrategyName::Name => Strategy::Name,
            StrategyName::Value => Strategy::Value,
        }
    }
}

/// A strategy, or one of the two orders that go on under a lambda.
#[derive(Clone, Copy, Debug)]
pub struct ReductionName(pub Reduction);

impl ValueEnum for ReductionName {
    /// The orders come first, since their names are also aliases of strategies.
    fn value_variants<'a>() -> &'a [Self] {
        &[
            ReductionName(Reduction::In(ReductionOrder::Normal)),
            ReductionName(Reduction::In(ReductionOrder::Applicative)),
            ReductionName(Reduction::By(Strategy::Need)),
            ReductionName(Reduction::By(Strategy::Name)),
            ReductionName(Reduction::By(Strategy::Value)),
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (alias, help) = match self.0 {
            Reduction::By(strategy) => return StrategyName::from_str(strategy.name(), false).ok()?.to_possible_value(),
            Reduction::In(ReductionOrder::Normal) => ("normal-order", "Leftmost outermost, under lambdas too"),
            Reduction::In(ReductionOrder::Applicative) => {
                ("applicative-order", "Leftmost innermost, under lambdas too")
            }
        };
        Some(PossibleValue::new(self.0.name()).alias(alias).help(help))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum OrderName {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LibraryName {
    Textbook,
    Real,
}

/// A count, written as reports write it or as Haskell does: 1000000, 1,000,000, 1_000_000, 1e6 or 10^6.
pub fn number(text: &str) -> Result<u64, String> {
    let digits = text.replace([',', '_'], "");
    let power = |base: u64, exponent: &str| base.checked_pow(exponent.parse().ok()?);
    let value = match (digits.split_once('^'), digits.split_once('e')) {
        (Some((base, exponent)), _) => base.parse().ok().and_then(|base| power(base, exponent)),
        (_, Some((factor, exponent))) => factor.parse::<u64>().ok().and_then(|it| it.checked_mul(power(10, exponent)?)),
        _ => digits.parse().ok(),
    };
    value.ok_or_else(|| "expected a whole number, such as 5000 or 1e9".into())
}

/// Bytes, with K, M, G and T as powers of 1024.
pub fn size(text: &str) -> Result<u64, String> {
    let parsed = parse_size::Config::new().with_binary().parse_size(text);
    parsed.map_err(|_| "expected a size, such as 200M or 4G".into())
}
