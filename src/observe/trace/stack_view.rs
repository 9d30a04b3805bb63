//! The stack view: the frames under each line, and the tail calls that each has been used for.

use super::{Tracer, ViewState};
use crate::observe::readback::{Focus, TailCalls};

const LATEST_CALLS: usize = 3;
const MOST_FRAMES_SHOWN: usize = 12;

/// The calls made at each height of the stack since it was last lower, from the bottom up.
#[derive(Default)]
pub(super) struct CallLog(Vec<(usize, TailCalls)>);

impl CallLog {
    pub fn note_call(&mut self, height: usize, call: String) {
        if self.0.last().is_none_or(|(at, _)| *at != height) {
            self.0.push((height, TailCalls::default()));
        }
        if let Some((_, chain)) = self.0.last_mut() {
            chain.tail_calls += u64::from(!chain.latest.is_empty());
            chain.latest.drain(..chain.latest.len().saturating_sub(LATEST_CALLS - 1));
            chain.latest.push(call);
        }
    }

    pub fn forget_above(&mut self, height: usize) {
        while self.0.pop_if(|(at, _)| *at > height).is_some() {}
    }
}

impl<'a> Tracer<'_, 'a> {
    /// In the stack view, gives the last line its frames.
    pub(super) fn add_stack(&mut self, focus: Focus<'a>) {
        let (ViewState::Stack(CallLog(log)), Some(line)) = (&self.view, self.transcript.lines.back_mut()) else {
            return;
        };
        let mut reader = self.options.reader(&mut self.machine.store, &mut self.memory);
        (line.stack, line.frames_below) =
            reader.stack_rows(&self.machine.stack, &self.folds.regions, focus, MOST_FRAMES_SHOWN);
        for row in line.stack.iter_mut().filter(|row| row.function.is_some()) {
            if let Ok(found) = log.binary_search_by_key(&row.height, |(height, _)| *height) {
                row.chain = log[found].1.clone();
            }
        }
    }
}
