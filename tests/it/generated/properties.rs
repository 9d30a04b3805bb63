//! What must hold of every program: the engines agree, and so do the strategies.

use std::collections::BTreeMap;

use needful::workspace::{Engine, Library, Refusal, Request};
use needful::{Counts, Ending, Report, Strategy, Workspace};

use super::outputs::{BOTTOM, Witness};
use super::program::{Program, module, reports};

/// A program that takes longer than this by need is put aside.
const MOST_STEPS: u64 = 50_000;
const MOST_STEPS_COUNTED: u64 = 10_000;
const MOST_STEPS_COLLECTED: u64 = 1000;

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

pub struct Session<'t> {
    pub workspace: Workspace,
    library: Library,
    pub tally: &'t mut Tally,
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Fault {
        Fault { property: "it is accepted", detail: refusal.message }
    }
}

/// What a program's report prints, unless it takes too long, and the first fault that it shows.
pub struct Checked {
    pub printed: Option<String>,
    pub verdict: Verdict,
}

/// Checks programs together, since loading and optimising the library costs more than any of them. It fails as a whole
/// only if it cannot tell which program is at fault.
pub fn check(programs: &[&Program], library: Library, tally: &mut Tally) -> Verdict<Vec<Checked>> {
    let mut session = Session { workspace: Workspace::from_text("Generated.hs", &module(programs)), library, tally };
    session.workspace.accepted()?;
    let mut checked = Vec::new();
    for program in programs {
        let printed = session.report(program)?;
        let verdict = printed.as_ref().map_or(Ok(()), |printed| session.observations_agree(program, printed));
        checked.push(Checked { printed, verdict });
    }
    for &Run { name, engine, collects_always, rounds } in RUNS {
        let action = format!("{} :: IO ()", reports(&brief(programs, &checked), rounds));
        let request = Request { collects_always, ..session.request(&action, Strategy::Need, u64::MAX) };
        let Report { ending, message, output: printed, .. } = session.workspace.run(&request, Some(engine), b"")?;
        require(ending == Ending::Value, "every engine ends", || format!("{engine:?}: {message:?}"))?;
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

impl Session<'_> {
    pub fn request(&self, expression: &str, strategy: Strategy, steps: u64) -> Request {
        let library = Some(self.library);
        Request { strategy, library, max_steps: Some(steps), max_memory: 256 << 20, ..Request::expression(expression) }
    }

    pub fn count(&mut self, expression: &str, strategy: Strategy) -> Verdict<Counts> {
        let counts = self.workspace.count(&self.request(expression, strategy, MOST_STEPS_COUNTED), b"")?;
        require(!counts.report.is_stuck, "the machine is not stuck", || {
            format!("by {strategy:?}: {:?}", counts.report)
        })?;
        Ok(counts)
    }

    fn report(&mut self, program: &Program) -> Verdict<Option<String>> {
        let request = self.request(&program.report(1), Strategy::Need, MOST_STEPS);
        let report = self.workspace.run(&request, Some(Engine::Machine), b"")?;
        if report.ending == Ending::Limit {
            self.tally.note("programs put aside as too long");
            return Ok(None);
        }
        require(report.ending == Ending::Value, "it ends by need", || format!("{report:?}"))?;
        self.tally.note("programs run");
        Ok(Some(report.output))
    }

    fn observations_agree(&mut self, program: &Program, printed: &str) -> Verdict {
        let subject = &format!("{} 2 :: {}", program.subject, program.result);
        let need = self.count(subject, Strategy::Need)?;
        let Report { ending, result, output, .. } = &need.report;
        let is_as_run = match ending {
            Ending::Value => printed.starts_with(&format!("{output}{}\n", result.as_deref().unwrap_or("()"))),
            Ending::Limit => true,
            _ => {
                printed.strip_prefix(output).and_then(|rest| rest.lines().next()).is_some_and(|it| it.contains(BOTTOM))
            }
        };
        require(is_as_run, "count ends as run does", || format!("{:?}, but\n{printed}", need.report))?;
        self.tally.note(if *ending == Ending::Value { "programs with a value" } else { "programs without" });
        if need.steps <= MOST_STEPS_COLLECTED {
            self.collection_changes_nothing(subject, [Strategy::Need, Strategy::Name][program.subject.len() % 5 / 4])?;
        }
        let (name, value) = (self.count(subject, Strategy::Name)?, self.count(subject, Strategy::Value)?);
        if !program.has_handler {
            self.strategies_agree(&need, &name, &value)?;
        }
        // Traces cost the most, so each program gets one.
        let runs =
            [(Strategy::Need, &need), (Strategy::Name, &name), (Strategy::Need, &need), (Strategy::Value, &value)];
        let (strategy, counts) = runs[program.subject.len() % 4];
        self.trace_is_true(program, subject, strategy, counts)
    }

    fn collection_changes_nothing(&mut self, subject: &str, strategy: Strategy) -> Verdict {
        let [seldom, always] = [false, true].map(|collects_always| {
            let request = Request { collects_always, ..self.request(subject, strategy, 2 * MOST_STEPS_COLLECTED) };
            self.workspace.run(&request, Some(Engine::Machine), b"")
        });
        let (seldom, always) = (seldom?, always?);
        self.tally.note("programs run with the machine collecting always");
        require(seldom == always, "collection changes nothing", || {
            format!("by {strategy:?}: {seldom:?}, but {always:?}")
        })
    }

    fn strategies_agree(&mut self, need: &Counts, name: &Counts, value: &Counts) -> Verdict {
        // Only by value may a program fail that has a value.
        for (other, label, may_fail) in
            [(name, "need compared with name", false), (value, "need compared with value", true)]
        {
            let (need, other) = (&need.report, &other.report);
            let may_differ = may_fail && other.ending != Ending::Value;
            if other.ending != Ending::Limit && need.ending != Ending::Limit && !may_differ {
                let agree = (other.ending, &other.result, &other.output) == (need.ending, &need.result, &need.output);
                require(agree, "strategies agree", || format!("{label}: {need:?}, but {other:?}"))?;
                self.tally.note(label);
            }
        }
        let more = need.calls.iter().find(|&(function, count)| count > name.calls.get(function).unwrap_or(&0));
        require(name.report.ending != Ending::Value || more.is_none(), "need makes no more calls than name", || {
            format!("{more:?}, but by name {:?}", name.calls)
        })
    }
}
