//! Which engine runs a program that is not observed.

use super::input::Unavailable;
use super::job::Subject;
use super::{Refusal, Request};
use crate::lower::Order;
use crate::observe;
use crate::optimise::Pass;
use crate::primitives::{Host, MemoryHost, OpenMode, Process};
use crate::run::{Limits, Outcome, Settings, Strategy};

/// The machine takes about as long over this many steps as the optimiser does over a small program.
const SHORT_RUN_STEPS: u64 = 20_000;
const SHORT_RUN_BYTES: usize = 4 << 20;

#[cfg(feature = "native")]
const HAS_NATIVE: bool = crate::native::IS_SUPPORTED;
#[cfg(not(feature = "native"))]
const HAS_NATIVE: bool = false;

/// What runs a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Engine {
    /// The machine that traces and counts
    Machine,
    /// Optimised machine code, by need only
    Native,
    /// The machine, on what the optimiser gives
    #[cfg_attr(feature = "cli", value(hide = true))]
    Optimised,
}

impl Engine {
    /// The engine that is asked for, if it can honour the request, or else the one that suits the subject.
    pub(super) fn choose(asked: Option<Engine>, subject: &mut Subject, request: &Request) -> Result<Engine, Refusal> {
        let Settings { strategy, limits, keeps_callers, .. } = subject.settings;
        let for_machine = [
            (strategy != Strategy::Need, "--strategy"),
            (request.order != Order::Left, "--order"),
            (keeps_callers, "--no-tail-calls"),
            (limits.steps != u64::MAX, "--max-steps"),
            (limits.stack != usize::MAX, "--max-stack"),
        ];
        match (asked, for_machine.into_iter().find(|(is_given, _)| *is_given)) {
            (Some(Engine::Native | Engine::Optimised), Some((_, flag))) => {
                Err(Refusal::usage(format!("only the machine can honour {flag}; leave out --engine")))
            }
            (Some(Engine::Native), _) if !HAS_NATIVE => Err(Refusal::usage("this build has no native engine")),
            (Some(engine), _) => Ok(engine),
            (None, None) if HAS_NATIVE && !is_short(subject, &request.process) => Ok(Engine::Native),
            (None, _) => Ok(Engine::Machine),
        }
    }

    pub(super) fn run(self, subject: &mut Subject, host: &mut dyn Host, skipped: &[Pass]) -> Outcome {
        let (interpreter, entry, settings) = (&mut *subject.interpreter, subject.entry, subject.settings);
        let outcome = match self {
            // It is only for testing the optimiser, which a browser is spared from downloading.
            Engine::Optimised if !cfg!(target_family = "wasm") => {
                Some(interpreter.with_optimised_machine(entry.program, skipped, host, settings, observe::perform))
            }
            #[cfg(feature = "native")]
            Engine::Native => crate::native::run(interpreter.optimiser(skipped), entry.program, host, settings),
            _ => None,
        };
        outcome.unwrap_or_else(|| observe::run(interpreter, entry, host, settings))
    }
}

/// Tries the program with no real effects. One that soon ends, having read nothing, is left to the machine, which
/// starts sooner and says more about a failure.
fn is_short(subject: &mut Subject, process: &Process) -> bool {
    let input = Unavailable::default();
    let files = input.clone();
    let mut host = MemoryHost::new(process.clone(), input.clone())
        .with_files(move |_, mode| if mode == OpenMode::Write { Ok(Vec::new()) } else { files.refuse() });
    let limits = Limits { steps: SHORT_RUN_STEPS, memory: SHORT_RUN_BYTES, ..subject.settings.limits };
    let outcome = observe::run(subject.interpreter, subject.entry, &mut host, Settings { limits, ..subject.settings });
    !matches!(outcome, Outcome::Limit(_)) && !input.was_asked()
}
