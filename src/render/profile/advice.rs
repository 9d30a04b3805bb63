//! Words for a finding: what is wrong, how to mend it, and whether GHC's optimiser would.

use serde::Serialize;

use crate::observe::profile::{
    Accumulator, Cause, Container, FEWEST_LINKS, FEWEST_RETAINED, Finding, LibraryFunction, Link, LinkKind, Recursion,
    RetentionKind,
};
use crate::observe::{Counts, Profile};
use crate::render::prose::{line_of, listed, owner, quoted, standalone};
use crate::render::{counted, grouped};
use crate::resolve::pragmas::{Leak, Replacement};
use crate::run::{Ending, Limit, Outcome, Strategy};

/// Code within a sentence is between backquotes.
#[derive(Serialize)]
pub struct Advice {
    pub problem: String,
    /// What holds retained data, from the root down.
    pub path: Vec<String>,
    pub remedy: String,
    pub optimised: &'static str,
}

const STRICTNESS_HELPS: &str =
    "would probably remove this chain, if it can see that the value is always needed. GHCi and runghc keep it.";
const SAME: &str = "would probably do the same.";

pub fn advice(finding: &Finding, counts: &Counts) -> Advice {
    let (strategy, is_finished) = (counts.strategy, counts.outcome.ending() == Ending::Value);
    let size = grouped(finding.size);
    let mut advice = match &finding.cause {
        Cause::ThunkChain { thunks, frames, is_ever_forced, accumulator } => {
            let (why, remedy, optimised) = chain(accumulator, thunks);
            let of = if thunks.is_empty() {
                String::new()
            } else {
                format!(" of {}", listed(&thunks.iter().map(|it| quoted(it)).collect::<Vec<_>>()))
            };
            let stack = counted(*frames as u64, "frame");
            let end = match frames {
                0 if *is_ever_forced => String::new(),
                0 if is_finished => " None of them was evaluated.".into(),
                0 => " None of them had been evaluated when the run ended.".into(),
                _ if is_finished => format!(" Evaluating them at last takes {stack} of stack."),
                _ if matches!(counts.outcome, Outcome::Limit(Limit::Stack)) => {
                    " Evaluating them overflows the stack.".into()
                }
                _ => format!(" Evaluating them had taken {stack} of stack when the run ended."),
            };
            let problem = format!("{size} thunks{of} pile up, each waiting for the one before. {why}{end}");
            Advice { problem, path: Vec::new(), remedy, optimised }
        }
        Cause::Retained { retention_kind, path } => retained(*retention_kind, path, &size),
        Cause::DeepStack(recursion) => deep_stack(recursion, &size),
    };
    if !is_finished {
        advice.problem += " The run did not finish, so the leak may be larger.";
    }
    if strategy != Strategy::Need {
        advice.problem += &format!(" This is by {}; by need, as in Haskell, it may differ.", strategy.name());
    }
    advice
}

pub fn no_findings(profile: &Profile) -> String {
    if profile.counts.outcome.ending() != Ending::Value {
        format!(
            "The run did not finish, so a leak is not ruled out. None was seen in its {}; one is reported from \
             {FEWEST_LINKS} frames or thunks.",
            counted(profile.counts.steps, "step")
        )
    } else if profile.counts.peak_heap >= FEWEST_RETAINED {
        "No leak found: no long chain of thunks, no deep recursion, and nothing held for a second pass. What fills the \
         heap is listed above."
            .into()
    } else if profile.counts.steps < 20 * FEWEST_LINKS as u64 {
        format!("No findings. A leak is reported from {FEWEST_LINKS} frames or thunks, so a larger input may show one.")
    } else {
        "No findings: stack and heap stay small.".into()
    }
}

/// Why the thunks stay suspended, the remedy, and what the optimiser would do.
fn chain(accumulator: &Accumulator, thunks: &[String]) -> (String, String, &'static str) {
    let bound = format!("`let !y = {} in …`", crate::render::shortened(thunks.first().map_or("…", String::as_str), 40));
    let unforced = "Nothing forces them on the way.".to_owned();
    match accumulator {
        Accumulator::Parameter { banged, has_idle_seq: true } => (
            "The `seq` is inside the thunk, so it does nothing until the thunk is evaluated.".into(),
            format!("Force the accumulator outside the thunk, with a bang: {}. The `seq` can then go.", quoted(banged)),
            STRICTNESS_HELPS,
        ),
        Accumulator::Parameter { banged, .. } => (
            "The accumulator is passed on unevaluated.".into(),
            format!("Force it at each call, with a bang: {}.", quoted(banged)),
            STRICTNESS_HELPS,
        ),
        Accumulator::Field { container, banged } => {
            let how = banged
                .as_ref()
                .map_or(format!("before they go in, with {bound}"), |it| format!("with bangs: {}", quoted(it)));
            let holder = match container {
                Container::Tuple(2) => "the pair".into(),
                Container::Tuple(_) => "the tuple".into(),
                Container::List => "the list".into(),
                Container::Record => "the record".into(),
                Container::Constructor { name, .. } => quoted(name),
            };
            let is_declarable = matches!(container, Container::Record | Container::Constructor { is_own: true, .. });
            let declare = if is_declarable { " Or declare them strict, as in `!Int`." } else { "" };
            let why = format!("Forcing {holder}, as `seq` and `foldl'` do, does not force what is in it.");
            (
                why,
                format!("Force the fields too, {how}.{declare}"),
                "may remove this chain if it sees the whole loop, but often does not.",
            )
        }
        Accumulator::Variable(name) => {
            (unforced, format!("Evaluate it where it is bound, with a bang: `!{name} = …`."), STRICTNESS_HELPS)
        }
        Accumulator::Argument { strict } => (
            unforced,
            format!("Evaluate it before it is passed on: {}.", strict.as_deref().map_or(bound, quoted)),
            SAME,
        ),
        Accumulator::Append => (
            "Each `++` is nested in the left operand of the next, which also makes the time quadratic.".into(),
            "Add to the front with `:` and `reverse` once at the end, or produce the list directly.".into(),
            SAME,
        ),
        Accumulator::Layers => (
            "Each is a lazy list drawn from the one before, so every element passes through all the layers.".into(),
            "Use one layer that does the work of all, or evaluate each list whole before it is passed on: \
             ‘length xs `seq` …’. A bang forces only its first cell."
                .into(),
            SAME,
        ),
        Accumulator::Library(function) => library_chain(&function.name, function.leak.as_ref()),
    }
}

/// A function of the library, at the start of a sentence.
fn subject(name: &str) -> String {
    if name.is_empty() { "A function of the library".into() } else { quoted(&standalone(name)) }
}

fn library_chain(name: &str, leak: Option<&Leak>) -> (String, String, &'static str) {
    let lazy = |strict: &Replacement| {
        let why = format!("{} does not evaluate its result as it goes.", subject(name));
        (why, format!("Use {}, which does.", replacement(strict)))
    };
    let (why, remedy) = match leak {
        Some(Leak::LeftFold(strict) | Leak::LazyResult(strict)) => lazy(strict),
        Some(Leak::LazyValues(module)) => (
            "A lazy map stores its values unevaluated.".into(),
            format!("Use the functions of {module} instead: its `map`, too, in place of `fmap`."),
        ),
        Some(Leak::LazyLog) => (
            "A writer never evaluates its log as it goes.".into(),
            "Keep the total in Control.Monad.State.Strict, with `modify'`.".into(),
        ),
        Some(Leak::LazyState) => (
            "The state is passed on unevaluated.".into(),
            "Use Control.Monad.State.Strict, and `modify'` or `put $! …`.".into(),
        ),
        _ => (
            format!("{} makes them, and nothing forces them on the way.", subject(name)),
            "Force each result before the next is built on it, with a bang or `$!`; or write the loop with `foldl'`."
                .into(),
        ),
    };
    (why, remedy, if let Some(Leak::LeftFold(_)) = leak { STRICTNESS_HELPS } else { SAME })
}

fn replacement(Replacement { name, module }: &Replacement) -> String {
    module.as_ref().map_or_else(|| quoted(name), |module| format!("{} from {module}", quoted(name)))
}

fn retained(retention_kind: RetentionKind, path: &[Link], size: &str) -> Advice {
    let name = path
        .iter()
        .rev()
        .find(|link| matches!(link.kind, LinkKind::Value | LinkKind::Constant) && !link.name.is_empty());
    let data = name.map_or("the data".into(), |link| quoted(&link.name));
    let (problem, remedy, optimised) = match retention_kind {
        RetentionKind::SecondPass => (
            format!("{size} nodes stay in memory, because one pass produces {data} while another waits to use it from the start."),
            "Do both in one pass, with one strict accumulator for each. Or, if the data is cheap to make, make it afresh for each pass.".into(),
            "would hold it too, and may even share two equal expressions that are written apart.",
        ),
        RetentionKind::Constant => (
            format!("{size} nodes stay in memory, because a top-level constant keeps all that is evaluated of it for as long as it may be used again."),
            format!("Unless it is meant as a table of results, use {data} only once, or make it a function, so that each use makes its own."),
            "would hold it too, and may float an expression that uses no argument back out of a function.",
        ),
        RetentionKind::PendingResults(count) => (
            format!("{size} nodes stay in memory only because {} results that need them are still unevaluated.", grouped(count)),
            "Evaluate each result when it is made, with a bang or `$!`, so that its input can go.".into(),
            SAME,
        ),
    };
    let links = path.iter().enumerate().map(|(index, it)| link(it, index + 1 == path.len()));
    Advice { problem, path: links.collect(), remedy, optimised }
}

fn link(link: &Link, is_last: bool) -> String {
    let code = link.source.as_ref().map_or(String::new(), |source| quoted(&source.text));
    let name = standalone(&link.name);
    let words = match link.kind {
        LinkKind::Waiting => format!("{}, which is waiting for {code}", owner(&link.name)),
        LinkKind::Pending => format!("{code}, still to be evaluated"),
        LinkKind::LibraryPending => format!("a thunk in {}, from {code}", super::library(&link.name)),
        LinkKind::Constant => format!("the constant {}", quoted(&name)),
        LinkKind::Closure => format!("the function {code}"),
        LinkKind::Value if link.name.is_empty() => format!("the value of {code}"),
        LinkKind::Value => quoted(&name),
        LinkKind::Constructor if is_last && link.name == ":" => "the cells of the list".into(),
        LinkKind::Constructor | LinkKind::Part if is_last => format!("the {name} nodes"),
        LinkKind::Constructor | LinkKind::Part => format!("a field of {name}"),
    };
    link.source.as_ref().and_then(line_of).map_or(words.clone(), |line| format!("{words} ({line})"))
}

fn deep_stack(recursion: &Recursion, size: &str) -> Advice {
    const ACCUMULATE: &str = "Carry the result so far in an extra parameter with a bang, as in `go !acc …`, so that the call comes last and needs no frame.";
    const DEEP: &str = "would be as deep, with smaller frames.";
    let (why, remedy, optimised) = match recursion {
        Recursion::Own { call, within } => {
            let waiting = within.as_ref().map_or("there is work left to do after it".into(), |it| {
                format!("{} waits for its result", quoted(it))
            });
            (format!("{} is not a tail call: {waiting}.", quoted(call)), ACCUMULATE.to_owned(), DEEP)
        }
        Recursion::NoTailCalls => {
            ("Every caller keeps its frame.".into(), "Leave out --no-tail-calls.".into(), "always makes tail calls.")
        }
        Recursion::Library(LibraryFunction { name, leak }) => match leak {
            Some(Leak::RightFold) => (
                format!(
                    "{} goes to the end of the list before anything is combined, because its function needs the \
                     result for the rest.",
                    subject(name)
                ),
                "Use `foldl'`, with the function's arguments the other way round.".into(),
                DEEP,
            ),
            Some(Leak::DeepInTextbook) => (
                format!("The textbook's {} waits for its recursive call.", quoted(name)),
                "Use --library real.".into(),
                "has one that takes no stack.",
            ),
            Some(Leak::LazyMonad(module)) => (
                "A lazy monad starts from its last action, and asks each for the result of the one before.".into(),
                format!("Import its strict version, {module}."),
                DEEP,
            ),
            Some(Leak::Collects(discarding)) => (
                format!("{} holds each result until the last action is done.", subject(name)),
                format!(
                    "Use {} if the results are not needed, or `foldM` to combine them on the way.",
                    replacement(discarding)
                ),
                DEEP,
            ),
            Some(Leak::ChainsActions) => (
                "The recursive call is not the last action: something is still to do after it.".into(),
                "Make it the last statement, and carry any result so far in an extra parameter with a bang.".into(),
                DEEP,
            ),
            _ => (format!("{} recurses before it can give its result.", subject(name)), ACCUMULATE.into(), DEEP),
        },
    };
    Advice { problem: format!("{size} frames wait at once. {why}"), path: Vec::new(), remedy, optimised }
}
