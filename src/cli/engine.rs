//! Which engine `run` uses.

use std::cell::Cell;
use std::io::{self, Read};
use std::rc::Rc;

use clap::{Args, ValueEnum};

use super::job::Job;
use super::status::Refusal;
use crate::core::Program;
use crate::lower::Order;
use crate::observe;
use crate::primitives::{Host, MemoryHost, OpenMode};
use crate::run::{Limits, Outcome, Settings, Strategy};

/// The machine takes about as long over this many steps as the optimiser does over a small program.
const SHORT_RUN_STEPS: u64 = 20_000;
const SHORT_RUN_BYTES: usize = 4 << 20;

#[cfg(feature = "native")]
const HAS_NATIVE: bool = crate::native::IS_SUPPORTED;
#[cfg(not(feature = "native"))]
const HAS_NATIVE: bool = false;

#[derive(Args, Debug)]
pub struct EngineArguments {
    /// What runs the program; by default, whichever suits it
    #[arg(long, value_enum, help_heading = "Evaluation")]
    engine: Option<Engine>,
    /// Collect garbage every few allocations, to test the collector
    #[arg(long, hide = true)]
    collect_always: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Engine {
    /// The machine that traces and counts
    Machine,
    /// Optimised machine code, by need only
    Native,
    /// The machine, on what the optimiser gives
    #[value(hide = true)]
    Optimised,
}

impl EngineArguments {
    pub fn choose(&self, job: &mut Job, order: Order) -> Result<Engine, Refusal> {
        job.settings.collects_always = self.collect_always;
        let Settings { strategy, limits, keeps_callers, .. } = job.settings;
        let for_machine = [
            (strategy != Strategy::Need, "--strategy"),
            (order != Order::Left, "--order"),
            (keeps_callers, "--no-tail-calls"),
            (limits.steps != u64::MAX, "--max-steps"),
            (limits.stack != usize::MAX, "--max-stack"),
        ];
        match (self.engine, for_machine.into_iter().find(|(is_given, _)| *is_given)) {
            (Some(Engine::Native | Engine::Optimised), Some((_, flag))) => {
                Err(Refusal::usage(format!("only the machine can honour {flag}; leave out --engine")))
            }
            (Some(Engine::Native), _) if !HAS_NATIVE => Err(Refusal::usage("this build has no native engine")),
            (Some(Engine::Native), _) | (None, None) if needs_checks(job) => Ok(Engine::Machine),
            (Some(engine), _) => Ok(engine),
            (None, None) if HAS_NATIVE && !is_short(job) => Ok(Engine::Native),
            (None, _) => Ok(Engine::Machine),
        }
    }
}

/// Native code trusts types, and the machine checks them. So the machine runs whatever is not trusted, or may break
/// the type system.
fn needs_checks(job: &Job) -> bool {
    let modules = &job.interpreter.lowerer.definitions().modules;
    job.process.sandboxed || modules.iter().any(|it| ["System.IO.Unsafe", "Control.Monad.ST.Unsafe"].contains(&it.name))
}

/// Rehearses the program with no real effects. One that soon ends, having read nothing, is left to the machine, which
/// starts sooner and says more about a failure.
fn is_short(job: &mut Job) -> bool {
    let has_read = Rc::new(Cell::new(false));
    let input = Noted(has_read.clone());
    let mut host = MemoryHost::new(job.process.clone(), input.clone())
        .with_files(move |_, mode| if mode == OpenMode::Write { Ok(Vec::new()) } else { input.refuse() });
    let limits = Limits { steps: SHORT_RUN_STEPS, memory: SHORT_RUN_BYTES, ..job.settings.limits };
    let outcome = observe::run(&mut job.interpreter, job.entry, &mut host, Settings { limits, ..job.settings });
    !matches!(outcome, Outcome::Limit(_)) && !has_read.get()
}

/// Input that only notes that it was asked for.
#[derive(Clone)]
struct Noted(Rc<Cell<bool>>);

impl Noted {
    fn refuse<T>(&self) -> io::Result<T> {
        self.0.set(true);
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl Read for Noted {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.refuse()
    }
}

impl Engine {
    pub fn run(self, job: &mut Job, host: &mut dyn Host) -> Outcome {
        let (entry, settings) = (job.entry, job.settings);
        let outcome = match self {
            Engine::Optimised => {
                Some(job.interpreter.with_optimised_machine(entry.program, host, settings, observe::perform))
            }
            #[cfg(feature = "native")]
            Engine::Native => crate::native::run(job.interpreter.optimiser(), entry.program, host, settings),
            _ => None,
        };
        outcome.unwrap_or_else(|| observe::run(&mut job.interpreter, entry, host, settings))
    }
}
