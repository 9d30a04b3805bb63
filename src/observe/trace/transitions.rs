//! The machine view: every transition, with its rule and what it does to the control, the stack and the heap.

use super::{Line, LineKind, Tracer, Transition};
use crate::core::{BindingKind, Shown};
use crate::machine::{Activation, Control, Frame, Halt, Node, Op, Value};
use crate::observe::readback::{Focus, Reader};
use crate::observe::term::Term;

impl<'m, 'a> Tracer<'m, 'a> {
    fn reader(&mut self) -> Reader<'_, 'm, 'a> {
        Reader::new(&mut self.machine.store, &mut self.memory, self.manner)
    }

    pub(super) fn watch_transition(&mut self) -> Option<Halt> {
        let (control, running, op) = (self.machine.control, self.machine.running, self.next_op());
        let (height, steps, top) =
            (self.machine.stack.frames.len(), self.machine.steps, self.machine.stack.frames.last().copied());
        let is_shown = self.is_started || self.has_reached_start();
        let popped = if is_shown && matches!(control, Control::Return(_)) { self.top_frame() } else { String::new() };
        let halt = self.machine.transition();
        self.folds.note_call(self.machine.running.code.closure.owner);
        let step = op.and_then(Op::step).filter(|_| self.machine.steps > steps);
        self.follow_control(control, running, step.map(|step| step.result));
        let Some(rule) = rule(control, op, top, self.machine.control, step.is_some()).filter(|_| is_shown) else {
            return halt;
        };
        let stack = match self.machine.stack.frames.len().cmp(&height) {
            std::cmp::Ordering::Greater => format!("push {}", self.top_frame()),
            std::cmp::Ordering::Less => format!("pop {popped}").trim_end().to_owned(),
            std::cmp::Ordering::Equal => String::new(),
        };
        let heap = match (control, op, top) {
            (_, Some(Op::Thunk(code, _)), _) if code.kind == BindingKind::Dictionary => return halt,
            (_, Some(op), _) if op.allocates() => self.binding(self.result_of(&running)),
            (Control::Return(_), _, Some(Frame::Update(thunk))) => self.binding(thunk),
            (Control::Enter(thunk), ..) if matches!(self.machine.store.heap.get(thunk), Some(Node::Evaluating(_))) => {
                format!("{} is a black hole", self.reader().name_alone(thunk).flat())
            }
            _ => String::new(),
        };
        if !self.has_room() {
            return halt;
        }
        self.is_started = true;
        let term = self.control_term();
        let mut line = self.new_line(LineKind::Step, 0, term);
        if let Some(step) = step {
            (line.reason, line.span) = self.rule(step, running);
        }
        [line.output, line.errors] = self.effects();
        self.lines.push_back(Line { transition: Some(Transition { rule, stack, heap }), ..line });
        self.check_end();
        halt
    }

    fn has_reached_start(&self) -> bool {
        let function = self.machine.running.code.closure.owner;
        self.machine.steps >= self.options.from && self.folds.is_start(function)
    }

    /// Keeps track of the source that the running closure stands for.
    fn follow_control(&mut self, before: Control, earlier: Activation<'a>, step: Option<Option<Shown<'a>>>) {
        let running = self.machine.running;
        let waiting = |activation: Activation<'a>, address: u32| {
            let context = activation.code.notes.as_ref()?.contexts[address as usize]?;
            Some(Focus::Source(context.waiting.shown, activation))
                .filter(|_| !matches!(context.waiting.shown, Shown::Coercion(_)))
        };
        let value = |this: &Self, address: u32| Focus::Value(this.result_of(&Activation { address, ..running }));
        self.control = match (before, self.machine.control, step) {
            (Control::Apply(function, count), Control::Run, _) => {
                Some(Focus::Call(self.keep_call(function, count as usize)))
            }
            (Control::Enter(_), Control::Run, _) => Some(Focus::Started(running)),
            (Control::Return(_), Control::Run, _) => {
                waiting(running, running.address - 1).or(Some(value(self, running.address - 1)))
            }
            (_, _, Some(Some(result))) => Some(Focus::Source(result, earlier)),
            (_, _, Some(None)) => waiting(earlier, earlier.address).or(Some(value(self, earlier.address))),
            _ => self.control,
        };
    }

    fn control_term(&mut self) -> Term<'a> {
        match (self.machine.control, self.control) {
            (Control::Apply(function, count), _) => {
                let call = self.keep_call(function, count as usize);
                self.reader().read_node(call.call)
            }
            (Control::Enter(value), _) => self.reader().read_value(value),
            (Control::Return(value), _) | (_, Some(Focus::Value(value) | Focus::Result(value, _))) => {
                self.value_term(value)
            }
            (_, Some(Focus::Call(call) | Focus::CallAt(call, _))) => self.reader().read_node(call.call),
            (_, Some(Focus::Source(shown, activation))) => self.source_term(shown, activation),
            (_, Some(Focus::Started(started))) => self.source_term(started.code.closure.shown, started),
            (_, None) => Term::elided(),
        }
    }

    fn value_term(&mut self, value: Value) -> Term<'a> {
        let value = self.machine.store.heap.follow(value);
        self.reader().read_node(value)
    }

    fn source_term(&mut self, shown: Shown<'a>, activation: Activation<'a>) -> Term<'a> {
        Reader::new(&mut self.machine.store, &mut self.memory, self.manner).read_source(
            &self.machine.stack,
            shown,
            &activation,
        )
    }

    fn binding(&mut self, node: Value) -> String {
        let content = self.value_term(node).flat();
        format!("{} = {content}", self.reader().name_alone(node).flat())
    }

    fn top_frame(&mut self) -> String {
        let Some(top) = self.machine.stack.frames.len().checked_sub(1) else { return String::new() };
        let row =
            Reader::new(&mut self.machine.store, &mut self.memory, self.manner).frame_row(&self.machine.stack, top);
        if row.is_update { format!("update {}", row.term.children()[0].flat()) } else { row.term.flat() }
    }
}

/// The name of a transition, unless it only moves a value or a jump within the running closure.
fn rule(
    before: Control,
    op: Option<&Op<'_>>,
    top: Option<Frame<'_>>,
    after: Control,
    is_step: bool,
) -> Option<&'static str> {
    Some(match (before, after) {
        (Control::Run, _) => match op? {
            Op::Thunk(..) | Op::Selector(..) => "suspend",
            Op::Function(..) => "close",
            Op::Construct(..) => "construct",
            Op::Tie(_) => "tie",
            Op::Force(_) | Op::ForceOnce(_) if !matches!(after, Control::Run) => "force",
            Op::Call(..) => "call",
            Op::TailCall(..) => "tail call",
            Op::Enter(_) => "continue",
            Op::Return(_) => "return",
            Op::Switch(..) | Op::SwitchNumber(..) => "match",
            Op::Step(_) if is_step => "step",
            Op::Quick { .. } | Op::Operate(..) if is_step => "primitive",
            Op::Operate(..) if !matches!(after, Control::Run) => "throw or catch",
            _ => return None,
        },
        (Control::Enter(_), Control::Run) => "enter",
        (Control::Enter(_), Control::Return(_)) => "value",
        (Control::Apply(..), Control::Run) => "apply",
        (Control::Apply(..), Control::Return(_)) => "partial",
        (Control::Apply(..), Control::Enter(_)) => "function first",
        (Control::Return(_), _) => match top? {
            Frame::Resume(_) => "resume",
            Frame::Update(_) => "update",
            Frame::Apply { .. } => "arguments",
            Frame::Perform => "perform",
            Frame::Select(_) => "select",
            Frame::Catch { .. } => "no exception",
            Frame::Unmask => "unmask",
            Frame::Coerce(_) => return None,
        },
        _ => return None,
    })
}
