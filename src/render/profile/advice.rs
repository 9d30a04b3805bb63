//! Words for a finding: what is wrong, and how it was mended or usually is.

use serde::Serialize;

use super::patch::cures;
use crate::observe::profile::{
    Accumulator, Cause, Container, FEWEST_LINKS, FEWEST_RETAINED, LibraryFunction, Link, LinkKind, Recursion,
    RetentionKind,
};
use crate::observe::remedy::Diagnosed;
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
    /// The remedy is in the patch. If not, it is only what usually helps.
    pub is_proved: bool,
}

impl Advice {
    /// What to call the remedy.
    pub fn label(&self) -> &'static str {
        if self.is_proved { "Remedy" } else { "Usual cure, not proved here" }
    }
}

/// Why it leaks, and the usual cure.
type Explanation = (String, String);

const WRITER: &str = "Keep the total in Control.Monad.State.Strict with `modify'`, or pass it on with a bang.";

pub fn advice(Diagnosed { finding, cures: proved, was_hidden }: &Diagnosed, counts: &Counts) -> Advice {
    let (strategy, is_finished) = (counts.strategy, counts.outcome.ending() == Ending::Value);
    let size = format!("{}{}", if finding.is_lower_bound { "At least " } else { "" }, grouped(finding.size));
    let mut path = Vec::new();
    let (mut problem, usual) = match &finding.cause {
        Cause::ThunkChain { thunks, frames, is_ever_forced, accumulator } => {
            let (why, usual) = chain(accumulator);
            let quotes: Vec<String> = thunks.iter().map(|it| quoted(it)).collect();
            let of = if thunks.is_empty() { String::new() } else { format!(" of {}", listed(&quotes)) };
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
            (format!("{size} thunks{of} pile up, each waiting for the one before. {why}{end}"), usual)
        }
        Cause::Retained { retention_kind, path: links } => {
            path.extend(links.iter().enumerate().map(|(index, it)| link(it, index + 1 == links.len())));
            let (why, usual) = retained(*retention_kind, links);
            (format!("{size} nodes stay in memory, because {why}."), usual)
        }
        Cause::DeepStack(recursion) => {
            let (why, usual) = deep_stack(recursion, &finding.function);
            (format!("{size} frames wait at once. {why}"), usual)
        }
    };
    if *was_hidden {
        problem += " This shows only once the leak above is mended.";
    } else if !is_finished {
        problem += " The run did not finish, so the leak may be larger.";
    }
    if strategy != Strategy::Need {
        problem += &format!(" This is by {}; by need, as in Haskell, it may differ.", strategy.name());
    }
    let is_proved = !proved.is_empty();
    Advice { problem, path, remedy: if is_proved { cures(proved) } else { usual }, is_proved }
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

fn chain(accumulator: &Accumulator) -> Explanation {
    const BANG: &str = "Evaluate each result before the next is built on it, with a bang or `$!`.";
    let (why, usual) = match accumulator {
        Accumulator::IdleSeq => (
            "The `seq` is inside the thunk, so it does nothing until the thunk is evaluated.".into(),
            "Force the accumulator outside the thunk, with a bang.",
        ),
        Accumulator::Parameter => ("The accumulator is passed on unevaluated.".into(), BANG),
        Accumulator::Unforced => ("Nothing forces them on the way.".into(), BANG),
        Accumulator::Field(container) => {
            let holder = match container {
                Container::Tuple(2) => "the pair".into(),
                Container::Tuple(_) => "the tuple".into(),
                Container::List => "the list".into(),
                Container::Record => "the record".into(),
                Container::Constructor(name) => quoted(name),
            };
            let why = format!("They are stored in {holder}, and evaluating that does not evaluate what is in it.");
            (why, "Evaluate the fields too: with bangs, or by declaring them strict.")
        }
        Accumulator::Append => (
            "Each `++` is nested in the left operand of the next, and copies all that came before. So the time is \
             quadratic, with a strict fold too."
                .into(),
            "Add to the front with `:` and `reverse` once at the end, or produce the list directly.",
        ),
        Accumulator::Layers => (
            "Each is a lazy list drawn from the one before, so every element passes through all the layers.".into(),
            "Use one layer that does the work of all, or evaluate each list whole before it is passed on: \
             ‘length xs `seq` …’. A bang forces only its first cell.",
        ),
        Accumulator::Library(LibraryFunction { name, leak }) => match leak {
            Some(Leak::LeftFold(strict) | Leak::LazyResult(strict)) => {
                let why = format!("{} does not evaluate its result as it goes.", subject(name));
                return (why, format!("Use {}, which does.", replacement(strict)));
            }
            Some(Leak::LazyValues(module)) => {
                let why = format!("{} stores values in the map unevaluated.", subject(name));
                return (why, format!("Store them evaluated, as the functions of {module} do; `fmap` never does."));
            }
            Some(Leak::LazyLog) => ("A writer never evaluates its log as it goes.".into(), WRITER),
            Some(Leak::LazyState) => (
                "The state is passed on unevaluated.".into(),
                "Evaluate it at each step: that takes both the strict monad, and `modify'` or `put $! …`.",
            ),
            _ => (format!("{} makes them, and nothing forces them on the way.", subject(name)), BANG),
        },
    };
    (why, usual.into())
}

/// A function of the library, at the start of a sentence.
fn subject(name: &str) -> String {
    if name.is_empty() { "A function of the library".into() } else { quoted(&standalone(name)) }
}

fn replacement(Replacement { name, module }: &Replacement) -> String {
    module.as_ref().map_or_else(|| quoted(name), |module| format!("{} from {module}", quoted(name)))
}

fn retained(retention_kind: RetentionKind, path: &[Link]) -> Explanation {
    let is_named = |link: &&Link| matches!(link.kind, LinkKind::Value | LinkKind::Constant) && !link.name.is_empty();
    let data = path.iter().rev().find(is_named).map_or("the data".into(), |link| quoted(&link.name));
    match retention_kind {
        RetentionKind::SecondPass => (
            format!("one pass produces {data} while another waits to use it from the start"),
            "Do both in one pass, with one strict accumulator for each. Or, if the data is cheap to make, make it \
             afresh for each pass."
                .into(),
        ),
        RetentionKind::Constant => (
            "a top-level constant keeps all that is evaluated of it for as long as it may be used again".into(),
            format!(
                "Unless it is meant as a table of results, use {data} only once, or make it a function, so that each \
                 use makes its own."
            ),
        ),
        RetentionKind::PendingResults(count) => (
            format!("{} results that need them are still unevaluated", grouped(count)),
            "Evaluate each result when it is made, with a bang or `$!`, so that its input can go.".into(),
        ),
        RetentionKind::SharedTails => (
            "each choice for the first element is joined to every choice for the rest, and that list of tails is \
             made once and kept to be used again"
                .into(),
            "Let the recursion be the outer loop, as in `[x : rest | rest <- go (n - 1), x <- xs]`, so that each tail \
             is finished with before the next is made. The results then come in another order."
                .into(),
        ),
    }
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

fn deep_stack(recursion: &Recursion, function: &str) -> Explanation {
    const ACCUMULATE: &str = "Carry the result so far in an extra parameter with a bang, as in `go !acc …`, so that \
                              the call comes last and needs no frame.";
    let (why, usual) = match recursion {
        Recursion::Own { call, within } => {
            let waiting = within.as_ref().map_or("there is work left to do after it".into(), |it| {
                format!("{} waits for its result", quoted(it))
            });
            (format!("{} is not a tail call: {waiting}.", quoted(call)), ACCUMULATE)
        }
        Recursion::NoTailCalls => ("Every caller keeps its frame.".into(), "Leave out --no-tail-calls."),
        Recursion::DefaultMethod => (
            format!(
                "The instance leaves {} to its default, which waits for the result of its second action. In a loop, \
                 that action is all the rest of the loop.",
                quoted(function)
            ),
            "Define the method.",
        ),
        Recursion::Library(LibraryFunction { name, leak }) => match leak {
            Some(Leak::RightFold) => (
                format!(
                    "{} goes to the end before anything is combined, because its function needs the result for the rest.",
                    subject(name)
                ),
                "Fold from the left with `foldl'`, if the order of combining does not matter.",
            ),
            Some(Leak::DeepInTextbook) => {
                (format!("The textbook's {} waits for its recursive call.", quoted(name)), "Use --library real.")
            }
            Some(Leak::LazyLog) => (
                "A writer's `>>=` joins the log of its first action to that of all the rest, so it waits for the \
                 rest even when that is the last statement. The strict Writer does so too."
                    .into(),
                WRITER,
            ),
            Some(Leak::LazyMonad(module)) => {
                let why = "A lazy monad starts from its last action, and asks each for the result of the one before.";
                return (why.into(), format!("Use its strict version, {module}."));
            }
            Some(Leak::Collects(discarding)) => {
                let instead = replacement(discarding);
                return (
                    format!("{} holds each result until the last action is done.", subject(name)),
                    format!("Use {instead} if the results are not needed, or `foldM` to combine them on the way."),
                );
            }
            Some(Leak::ChainsActions) => (
                "Each is an action that has more to do once the one within it is done.".into(),
                "Leave nothing to do after the recursive call: carry any result so far in a parameter with a bang.",
            ),
            _ => (format!("{} recurses before it can give its result.", subject(name)), ACCUMULATE),
        },
    };
    (why, usual.into())
}
