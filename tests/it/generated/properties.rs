//! What must hold of every program: the engines agree, and so do the strategies.

use std::collections::BTreeMap;
use std::io;

use needful::diagnostics::{self, Diagnostic};
use needful::interpreter::{Arenas, Interpreter};
use needful::lower::{self, Entry, Library};
use needful::observe::{self, Counts};
use needful::primitives::{MemoryHost, Process};
use needful::resolve::NoModules;
use needful::run::{Ending, Limits, Outcome, Settings, Strategy};

use super::outputs::{BOTTOM, Witness};
use super::program::{Program, module, reports};

/// A program that takes longer than this by need is put aside.
const MOST_STEPS: u64 = 50_000;
const MOST_STEPS_COUNTED: u64 = 10_000;
const MOST_STEPS_COLLECTED: u64 = 1000;

#[derive(Clone, Copy, Debug)]
enum Engine {
    Optimised,
    #[cfg(all(feature = "native", target_arch = "x86_64"))]
    Native,
}

/// A way to run the programs, which is compared with the machine as it usually runs.
struct Run {
    name: &'static str,
    engine: Engine,
    /// Every few allocations.
    collects_always: bool,
    rounds: usize,
}

/// The native engine compiles a path after 600 entries, or after 8 when it collects always.
const RUNS: &[Run] = &[
    Run { name: "the optimised core", engine: Engine::Optimised, collects_always: false, rounds: 1 },
    #[cfg(all(feature = "native", target_arch = "x86_64"))]
    Run { name: "native code", engine: Engine::Native, collects_always: false, rounds: 620 },
    #[cfg(all(feature = "native", target_arch = "x86_64"))]
    Run { name: "native code that collects always", engine: Engine::Native, collects_always: true, rounds: 10 },
];

pub struct Fault {
    pub property: &'static str,
    pub detail: String,
}

pub type Verdict<T = ()> = Result<T, Fault>;

pub fn require(holds: bool, property: &'static str, detail: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(Fault { property, detail: detail() }) }
}

/// How often each thing was checked.
#[derive(Debug, Default)]
pub struct Tally(pub BTreeMap<String, usize>);

impl Tally {
    pub fn note(&mut self, what: impl Into<String>) {
        *self.0.entry(what.into()).or_default() += 1;
    }

    pub fn add(&mut self, more: Tally) {
        more.0.into_iter().for_each(|(what, count)| *self.0.entry(what).or_default() += count);
    }
}

pub struct Session<'t, 'a> {
    pub interpreter: Interpreter<'a>,
    pub tally: &'t mut Tally,
}

pub fn host() -> MemoryHost {
    MemoryHost::new(Process::default(), io::empty())
}

pub fn settings(strategy: Strategy, steps: u64) -> Settings {
    Settings { strategy, limits: Limits { steps, memory: 256 << 20, ..Limits::default() }, ..Settings::default() }
}

fn rejection(errors: &[Diagnostic], arenas: &Arenas) -> Fault {
    Fault { property: "it is accepted", detail: diagnostics::render(&errors[0], arenas.sources(), false) }
}

/// What a program's report prints, unless it takes too long, and the first fault that it shows.
pub struct Checked {
    pub printed: Option<String>,
    pub verdict: Verdict,
}

/// Checks programs together, since loading and optimising the library costs more than any of them. It fails as a whole
/// only if it cannot tell which program is at fault.
pub fn check(programs: &[&Program], library: Library, tally: &mut Tally) -> Verdict<Vec<Checked>> {
    let (arenas, source) = (Arenas::default(), module(programs));
    let options = lower::Options { library, ..Default::default() };
    let interpreter = Interpreter::load(&arenas, Some(("Generated.hs", source.as_bytes())), &mut NoModules, options);
    let mut session = Session { interpreter: interpreter.map_err(|errors| rejection(&errors, &arenas))?, tally };
    let mut checked = Vec::new();
    for program in programs {
        let printed = session.report(program)?;
        let verdict = printed.as_ref().map_or(Ok(()), |printed| session.observations_agree(program, printed));
        checked.push(Checked { printed, verdict });
    }
    for &Run { name, engine, collects_always, rounds } in RUNS {
        let entry = session.entry(&format!("{} :: IO ()", reports(&brief(programs, &checked), rounds)))?;
        let printed = session.run(entry, engine, collects_always)?;
        Witness { name, property: "the engines agree", rounds }.compare(
            programs,
            &mut checked,
            &printed,
            session.tally,
        );
    }
    Ok(checked)
}

/// The programs that were not put aside.
pub fn brief<'p>(programs: &[&'p Program], checked: &[Checked]) -> Vec<&'p Program> {
    programs.iter().zip(checked).filter(|(_, it)| it.printed.is_some()).map(|(program, _)| *program).collect()
}

impl<'a> Session<'_, 'a> {
    pub fn entry(&mut self, text: &str) -> Verdict<Entry<'a>> {
        self.interpreter.expression(text, true).map_err(|errors| rejection(&errors, self.interpreter.arenas))
    }

    pub fn count(&mut self, entry: Entry<'a>, strategy: Strategy) -> Verdict<(Counts, String)> {
        let mut host = host();
        let counts = observe::count(&mut self.interpreter, entry, &mut host, settings(strategy, MOST_STEPS_COUNTED));
        let is_sound = !matches!(counts.outcome, Outcome::Broken(_));
        require(is_sound, "the machine is not stuck", || format!("by {strategy:?}: {:?}", counts.outcome))?;
        Ok((counts, host.output()))
    }

    fn report(&mut self, program: &Program) -> Verdict<Option<String>> {
        let (report, mut host) = (self.entry(&program.report(1))?, host());
        let outcome = observe::run(&mut self.interpreter, report, &mut host, settings(Strategy::Need, MOST_STEPS));
        if outcome.ending() == Ending::Limit {
            self.tally.note("programs put aside as too long");
            return Ok(None);
        }
        require(outcome.ending() == Ending::Value, "it ends by need", || format!("{outcome:?}"))?;
        self.tally.note("programs run");
        Ok(Some(host.output()))
    }

    fn observations_agree(&mut self, program: &Program, printed: &str) -> Verdict {
        let subject = self.entry(&format!("{} 2 :: {}", program.subject, program.result))?;
        let need = self.count(subject, Strategy::Need)?;
        let is_as_run = match &need.0.outcome {
            Outcome::Value(result) => {
                printed.starts_with(&format!("{}{}\n", need.1, result.as_deref().unwrap_or("()")))
            }
            Outcome::Limit(_) => true,
            _ => {
                printed.strip_prefix(&need.1).and_then(|rest| rest.lines().next()).is_some_and(|it| it.contains(BOTTOM))
            }
        };
        require(is_as_run, "count ends as run does", || {
            format!("{:?} after {:?}, but\n{printed}", need.0.outcome, need.1)
        })?;
        self.tally.note(if need.0.outcome.ending() == Ending::Value {
            "programs with a value"
        } else {
            "programs without"
        });
        if need.0.steps <= MOST_STEPS_COLLECTED {
            self.collection_changes_nothing(subject, [Strategy::Need, Strategy::Name][program.subject.len() % 5 / 4])?;
        }
        let (name, value) = (self.count(subject, Strategy::Name)?, self.count(subject, Strategy::Value)?);
        if !program.has_handler {
            self.strategies_agree(&need, &name, &value)?;
        }
        // Traces cost the most, so each program gets one.
        let traced = [&need, &name, &need, &value][program.subject.len() % 4];
        self.trace_is_true(program, subject, &traced.0, &traced.1)
    }

    fn collection_changes_nothing(&mut self, subject: Entry<'a>, strategy: Strategy) -> Verdict {
        let [seldom, always] = [false, true].map(|collects_always| {
            let (mut host, settings) =
                (host(), Settings { collects_always, ..settings(strategy, 2 * MOST_STEPS_COLLECTED) });
            (format!("{:?}", observe::run(&mut self.interpreter, subject, &mut host, settings)), host.output())
        });
        self.tally.note("programs run with the machine collecting always");
        require(seldom == always, "collection changes nothing", || {
            format!("by {strategy:?}: {seldom:?}, but {always:?}")
        })
    }

    fn strategies_agree(
        &mut self,
        need: &(Counts, String),
        name: &(Counts, String),
        value: &(Counts, String),
    ) -> Verdict {
        for (other, label) in [(name, "need compared with name"), (value, "need compared with value")] {
            let (ending, by_need) = (other.0.outcome.ending(), need.0.outcome.ending());
            // Only by value may a program fail that has a value.
            let may_differ = ending != Ending::Value && other.0.strategy == Strategy::Value;
            if ending != Ending::Limit && by_need != Ending::Limit && !may_differ {
                let agree = (ending, other.0.outcome.result(), &other.1) == (by_need, need.0.outcome.result(), &need.1);
                require(agree, "strategies agree", || {
                    format!("{label}: {:?}, but {:?}", (&need.0.outcome, &need.1), (&other.0.outcome, &other.1))
                })?;
                self.tally.note(label);
            }
        }
        let more = need.0.calls.iter().find(|it| {
            let by_name = name.0.calls.iter().filter(|other| other.name == it.name);
            it.count > by_name.map(|other| other.count).sum()
        });
        require(
            name.0.outcome.ending() != Ending::Value || more.is_none(),
            "need makes no more calls than name",
            || format!("{more:?}, but by name {:?}", name.0.calls),
        )
    }

    fn run(&mut self, entry: Entry<'a>, engine: Engine, collects_always: bool) -> Verdict<String> {
        let (mut host, settings) = (host(), Settings { collects_always, ..settings(Strategy::Need, u64::MAX) });
        let outcome = match engine {
            Engine::Optimised => {
                self.interpreter.with_optimised_machine(entry.program, &mut host, settings, observe::perform)
            }
            #[cfg(all(feature = "native", target_arch = "x86_64"))]
            Engine::Native => {
                needful::native::run(self.interpreter.optimiser(), entry.program, &mut host, settings).unwrap()
            }
        };
        require(outcome.ending() == Ending::Value, "every engine ends", || format!("{engine:?}: {outcome:?}"))?;
        Ok(host.output())
    }
}
