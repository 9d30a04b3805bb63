//! The frames of the stack, each on its own.

use super::stack::{Focus, Plugged, Region};
use super::{Form, Reader, reference};
use crate::core::{Function, Role, Shown};
use crate::machine::{Activation, Frame, Stack, Value};
use crate::observe::term::{Binding, Marks, Shape, Term};

/// One frame on its own, with a hole for what it waits for.
pub struct StackRow<'a> {
    pub term: Term<'a>,
    pub function: Option<&'a Function<'a>>,
    /// How many frames lie below it.
    pub height: usize,
    pub chain: TailCalls,
    pub is_update: bool,
}

/// The calls that one frame has been used for, each a tail call of the one before.
#[derive(Clone, Default)]
pub struct TailCalls {
    pub tail_calls: u64,
    pub latest: Vec<String>,
}

impl<'a> Reader<'_, '_, 'a> {
    /// The focus and then the top frames, each on its own.
    pub fn stack_rows(
        &mut self,
        stack: &Stack<'a>,
        regions: &[Region],
        focus: Focus<'a>,
        most: usize,
    ) -> (Vec<StackRow<'a>>, usize) {
        let running =
            if let Focus::Source(_, running) | Focus::Result(_, running) = focus { Some(running) } else { None };
        let control = self.plug_focus(stack, focus, Marks::CHANGED);
        let mut rows = vec![self.row(control, running, stack.frames.len())];
        let (mut index, mut regions) = (stack.frames.len(), regions.iter().rev().peekable());
        while index > 0 && rows.len() <= most {
            while regions.next_if(|region| region.folded.is_none() && region.depth >= index).is_some() {}
            if let Some(&Region { depth, folded: Some(call) }) = regions.next_if(|region| region.folded.is_some()) {
                let plugged = Plugged::new(self.alias(call));
                rows.push(self.row(plugged, None, depth));
                index = depth;
                continue;
            }
            index -= 1;
            rows.push(self.frame_row(stack, index));
        }
        (rows, index)
    }

    pub fn frame_row(&mut self, stack: &Stack<'a>, index: usize) -> StackRow<'a> {
        let mut plugged = Plugged::new(Shape::Hole.into());
        match stack.frames[index] {
            Frame::Update(thunk) => {
                let name = self.name_alone(thunk);
                StackRow {
                    term: Term::definition(Binding::plain(name, plugged.term)),
                    function: None,
                    height: index,
                    chain: TailCalls::default(),
                    is_update: true,
                }
            }
            frame => {
                self.frame(stack, index, &mut plugged);
                self.row(plugged, if let Frame::Resume(waiting) = frame { Some(waiting) } else { None }, index)
            }
        }
    }

    /// A piece of an activation's source, without what waits for it.
    pub fn read_source(&mut self, stack: &Stack<'a>, shown: Shown<'a>, activation: &Activation<'a>) -> Term<'a> {
        let term = self.whole(shown, &mut Self::scope(stack, activation));
        self.expand_all();
        self.finish(&term)
    }

    fn row(&mut self, plugged: Plugged<'a>, activation: Option<Activation<'a>>, height: usize) -> StackRow<'a> {
        let guards =
            plugged.detached.into_iter().rev().filter(|level| level.demand.is_some_and(|it| it.role != Role::Binding));
        let term = guards
            .fold(plugged.term, |call, guard| Shape::Guarding { call: call.into(), guard: guard.term.into() }.into());
        self.expand_all();
        StackRow {
            term: self.finish(&term),
            function: activation.map(|activation| activation.code.closure.owner).filter(|owner| !owner.is_private()),
            height,
            chain: TailCalls::default(),
            is_update: false,
        }
    }

    /// A node's name, which it is given now if it has none.
    pub fn name_alone(&mut self, node: Value) -> Term<'a> {
        let entry = match self.value(node).shape {
            Shape::Node(entry) => entry,
            _ => self.entry((node, 0), Form::Plain, None),
        };
        let options = self.options;
        self.options.node_style = super::NodeStyle::Named;
        let name = self.finish(&reference(entry));
        self.options = options;
        name
    }
}
