//! Where in the user's source a run ended, if it did not finish.

use serde::Serialize;

use super::Excerpt;
use crate::machine::{Frame, Machine, Observer};
use crate::run::Outcome;
use crate::syntax::Sources;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Location {
    /// Empty for the expression that was given on its own.
    pub function: String,
    #[serde(flatten)]
    pub source: Excerpt,
}

impl Location {
    /// Where an exception was thrown, or the value that needs itself.
    pub fn of_failure(outcome: &Outcome, sources: &Sources<'_>) -> Option<Location> {
        let call = match outcome {
            Outcome::Error(failure) => failure.calls.first(),
            Outcome::Loop(cycle) => cycle.first(),
            _ => None,
        }?;
        Some(Location { function: call.name.clone(), source: Excerpt::new(call.span, sources) })
    }

    /// The innermost of the user's calls that are under way.
    pub(super) fn of_machine<'a, O: Observer<'a>>(machine: &Machine<'_, 'a, O>) -> Option<Location> {
        let mut sites = std::iter::once(machine.running.site).chain(waiting_sites(machine).rev());
        let site = sites.find_map(|site| machine.site_of(site))?;
        let source = Excerpt::new(site.span, machine.store.program.sources());
        Some(Location { function: site.function.path.clone(), source })
    }
}

/// For each waiting closure from the bottom of the stack, the call that reached it and the call that it waits for.
pub(super) fn waiting_sites<O>(machine: &Machine<'_, '_, O>) -> impl DoubleEndedIterator<Item = u32> {
    let sites = machine.stack.frames.iter().filter_map(|frame| match frame {
        Frame::Resume(it) => Some([it.site, it.code.instructions[it.address as usize].site]),
        _ => None,
    });
    sites.flatten()
}
