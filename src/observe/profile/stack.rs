//! What the stack held at its deepest, and whether that was a recursion or a chain of thunks being forced.

use rustc_hash::FxHashMap;

use super::recorder::{FrameRecord, Origin, Recorder, is_users};
use super::survey::origin_of;
use super::{Content, Part};
use crate::core::Site;
use crate::machine::{Code, Machine, Op};

/// A call that waits, or a thunk under evaluation.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Waiter {
    /// The id of its code.
    pub code: usize,
    /// The user's call, if it is one, as an index of the machine's sites.
    pub site: u32,
    pub origin: Origin,
}

pub(super) struct Analysis<'a> {
    pub parts: Vec<Part<'a>>,
    /// By the id of their code, how many thunks of a chain were under evaluation, and the frames that they took.
    pub chains: FxHashMap<(usize, Origin), (usize, usize)>,
    /// The other frames, each under the call or thunk that it works for.
    pub recursions: FxHashMap<Waiter, usize>,
}

impl<'a> Analysis<'a> {
    pub fn new<O>(machine: &Machine<'_, 'a, O>, recorder: &Recorder<'a>) -> Self {
        let frames = &recorder.deepest[..];
        let mut analysis =
            Analysis { parts: Vec::new(), chains: FxHashMap::default(), recursions: FxHashMap::default() };
        let is_in_chain = analysis.find_chains(frames, machine.store.codes.len());
        let mut owners: FxHashMap<Option<Waiter>, usize> = FxHashMap::default();
        let mut owner = None;
        for (frame, is_in_chain) in frames.iter().zip(is_in_chain) {
            owner = waiter(frame).or(owner);
            *owners.entry(owner).or_default() += 1;
            if let Some(owner) = owner.filter(|_| !is_in_chain) {
                *analysis.recursions.entry(owner).or_default() += 1;
            }
        }
        let codes = &machine.store.codes;
        let part = |(owner, size): (Option<Waiter>, usize)| {
            let library = owner.map(|owner| codes[owner.code]).filter(|code| !is_users(code));
            let what = library.map_or(Content::Frames, |code| {
                Content::LibraryFrames(code.closure.owner.public_name.map(String::from))
            });
            Part { what, site: owner.and_then(|owner| owner.site(machine, recorder)), size }
        };
        analysis.parts = owners.into_iter().map(part).collect();
        analysis
    }

    /// A recursion makes each thunk as it goes down, so the inner ones are younger. The inner ones of a chain are older.
    fn find_chains(&mut self, frames: &[FrameRecord<'a>], codes: usize) -> Vec<bool> {
        let mut is_in_chain = vec![false; frames.len()];
        let (mut latest, mut accounted) = (vec![None::<usize>; codes], 0);
        for (index, frame) in frames.iter().enumerate().filter(|(_, frame)| frame.address().is_none()) {
            let Some(code) = frame.code else { continue };
            if let Some(outer) = latest[code.id].replace(index).filter(|&outer| frames[outer].time > frame.time) {
                let between = &mut is_in_chain[outer.max(accounted)..index];
                between.fill(true);
                let chain = self.chains.entry((code.id, origin_of(code, frame.origin))).or_insert((1, 0));
                *chain = (chain.0 + 1, chain.1 + between.len());
                accounted = index;
            }
        }
        is_in_chain
    }
}

/// Nothing for a frame that only waits for an operand: it works for the one below.
fn waiter(frame: &FrameRecord<'_>) -> Option<Waiter> {
    let code: &Code = frame.code?;
    let site = match frame.address().map(|address| &code.instructions[address]) {
        Some(call) if matches!(call.op, Op::Call(..)) => call.site,
        Some(_) => return None,
        None => 0,
    };
    let is_own = site != 0 || frame.address().is_none();
    let origin = if is_own { origin_of(code, frame.origin) } else { frame.origin };
    Some(Waiter { code: code.id, site, origin })
}

impl Waiter {
    pub fn site<'a, O>(self, machine: &Machine<'_, 'a, O>, recorder: &Recorder<'a>) -> Option<Site<'a>> {
        match machine.store.site(self.site) {
            Some(&Site { function, span }) => Some(Site { function, span }),
            None => recorder.site(self.origin, &machine.store.codes),
        }
    }
}
