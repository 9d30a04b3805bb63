//! What the stack held at its deepest, and whether that was a recursion or a chain of thunks being forced.

use rustc_hash::FxHashMap;

use super::census::cost_centre;
use super::recorder::{CostCentre, FrameRecord, Recorder, is_users};
use super::{Content, RawShare};
use crate::core::Site;
use crate::machine::{Code, Machine, Op};

/// A call that waits, or a thunk under evaluation.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct FrameOwner {
    /// The id of its code.
    pub code: usize,
    /// The user's call, if it is one, as an index of the machine's sites.
    pub site: u32,
    pub centre: CostCentre,
}

pub(super) struct PeakStack<'a> {
    pub parts: Vec<RawShare<'a>>,
    /// By the id of their code, how many thunks of a chain were under evaluation, and the frames that they took.
    pub chains: FxHashMap<(usize, CostCentre), (usize, usize)>,
    /// The other frames, each under the call or thunk that it works for.
    pub recursions: FxHashMap<FrameOwner, usize>,
}

impl<'a> PeakStack<'a> {
    pub fn new<O>(machine: &Machine<'_, 'a, O>, recorder: &Recorder<'a>) -> Self {
        let frames = &recorder.deepest[..];
        let mut peak = PeakStack { parts: Vec::new(), chains: FxHashMap::default(), recursions: FxHashMap::default() };
        let is_in_chain = peak.find_chains(frames, machine.store.codes.len());
        let mut owners: FxHashMap<Option<FrameOwner>, usize> = FxHashMap::default();
        let mut owner = None;
        for (frame, is_in_chain) in frames.iter().zip(is_in_chain) {
            owner = frame_owner(frame).or(owner);
            *owners.entry(owner).or_default() += 1;
            if let Some(owner) = owner.filter(|_| !is_in_chain) {
                *peak.recursions.entry(owner).or_default() += 1;
            }
        }
        let codes = &machine.store.codes;
        let part = |(owner, size): (Option<FrameOwner>, usize)| {
            let library = owner.map(|owner| codes[owner.code]).filter(|code| !is_users(code));
            let what = library.map_or(Content::Frames, |code| {
                Content::LibraryFrames(code.closure.owner.public_name.map(String::from))
            });
            RawShare { what, site: owner.and_then(|owner| owner.site(machine, recorder)), size }
        };
        peak.parts = owners.into_iter().map(part).collect();
        peak
    }

    /// Marks the frames that belong to forcing a chain of thunks. Age tells that from a recursion: a recursion allocates
    /// each thunk on the way down, so the inner ones are younger, while the inner thunks of a chain were made first.
    fn find_chains(&mut self, frames: &[FrameRecord<'a>], codes: usize) -> Vec<bool> {
        let mut is_in_chain = vec![false; frames.len()];
        let (mut latest, mut accounted) = (vec![None::<usize>; codes], 0);
        for (index, frame) in frames.iter().enumerate().filter(|(_, frame)| frame.address().is_none()) {
            let Some(code) = frame.code else { continue };
            if let Some(outer) = latest[code.id].replace(index).filter(|&outer| frames[outer].time > frame.time) {
                let between = &mut is_in_chain[outer.max(accounted)..index];
                between.fill(true);
                let chain = self.chains.entry((code.id, cost_centre(code, frame.centre))).or_insert((1, 0));
                *chain = (chain.0 + 1, chain.1 + between.len());
                accounted = index;
            }
        }
        is_in_chain
    }
}

/// Nothing for a frame that only waits for an operand, which is charged to the owner of the frame below it.
fn frame_owner(frame: &FrameRecord<'_>) -> Option<FrameOwner> {
    let code: &Code = frame.code?;
    let site = match frame.address().map(|address| &code.instructions[address]) {
        Some(call) if matches!(call.op, Op::Call(..)) => call.site,
        Some(_) => return None,
        None => 0,
    };
    let is_own = site != 0 || frame.address().is_none();
    let centre = if is_own { cost_centre(code, frame.centre) } else { frame.centre };
    Some(FrameOwner { code: code.id, site, centre })
}

impl FrameOwner {
    pub fn site<'a, O>(self, machine: &Machine<'_, 'a, O>, recorder: &Recorder<'a>) -> Option<Site<'a>> {
        match machine.store.site(self.site) {
            Some(&Site { function, span }) => Some(Site { function, span }),
            None => recorder.site(self.centre, &machine.store.codes),
        }
    }
}
