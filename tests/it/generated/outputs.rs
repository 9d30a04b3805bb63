//! Sets what an engine or GHC printed beside what the machine printed.

use super::program::Program;
use super::properties::{Checked, Fault, Tally};

/// What a report prints where a result stops being defined. The exception follows.
pub const BOTTOM: &str = "_|_";

/// One who ran the reports of the programs that were not put aside, `rounds` times each.
pub struct Witness<'w> {
    pub name: &'w str,
    pub property: &'static str,
    pub rounds: usize,
}

impl Witness<'_> {
    /// A wrong answer outranks any other fault.
    pub fn compare(&self, programs: &[&Program], checked: &mut [Checked], reports: &str, tally: &mut Tally) {
        let mut reports = reports.split('\x0c');
        for (program, Checked { printed, verdict }) in programs.iter().zip(checked) {
            let Some(printed) = printed else { continue };
            let ours = printed.trim_end_matches('\x0c').repeat(self.rounds);
            let theirs = reports.next().unwrap_or_default();
            if ours == theirs {
                continue;
            }
            let mut pairs = ours.lines().chain(["the end"]).zip(theirs.lines().chain(["the end"]));
            match pairs.find(|&(ours, theirs)| ours != theirs && !(program.is_partial && may_swap(ours, theirs))) {
                Some((ours, theirs)) => {
                    let detail = format!("the machine: {ours:?}\n{}: {theirs:?}", self.name);
                    *verdict = Err(Fault { property: self.property, detail });
                }
                None => tally.note(format!("programs where {} met another of their failures first", self.name)),
            }
        }
    }
}

/// Whether two lines differ only in which failure of pure code they end with. Where two evaluations are both certain,
/// either may come first; but an action's exception has its place, and a protected binding is never evaluated.
fn may_swap(one: &str, other: &str) -> bool {
    let is_imprecise = |exception: &str| !exception.contains("user error") && !exception.contains("unprotected");
    match (one.split_once(BOTTOM), other.split_once(BOTTOM)) {
        (Some(one), Some(other)) => one.0 == other.0 && is_imprecise(one.1) && is_imprecise(other.1),
        _ => false,
    }
}
