//! The transitions that apply functions (EXACT, CALLK, PAP2, TCALL, PCALL) and return to frames (RET, UPDATE, RETFUN).

use super::code::Code;
use super::heap::{Node, Payload};
use super::store::Link;
use super::value::Value;
use super::{Activation, Control, Frame, Halt, Machine, Observer, Transition};
use crate::core::Coercion;

impl<'a, O: Observer<'a>> Machine<'_, 'a, O> {
    /// Starts a closure whose arguments and free variables are in place.
    #[inline(always)]
    pub(super) fn activate(&mut self, code: &'a Code<'a>, itself: Value) -> Control {
        self.running.code = code;
        self.running.address = 0;
        self.observer.activated(code, itself);
        if let Some(debug_info) = &code.debug_info {
            let slots = &mut self.stack.slots[self.running.base as usize..][debug_info.itself as usize..code.slots];
            slots.fill(Value::EMPTY);
            slots[0] = itself;
        }
        self.polling.fuel -= 1;
        if self.polling.fuel == 0 || self.is_heap_due() || self.stack.peak > self.store.settings.limits.stack {
            return self.poll();
        }
        Control::Run
    }

    #[inline(always)]
    fn call_exactly(&mut self, code: &'a Code<'a>, function: Value) -> Control {
        let control = self.activate(code, function);
        // A limit or an interrupt may have stopped it from starting.
        if let Control::Run = control {
            self.observer.transition(Transition::Exact { function });
        }
        control
    }

    /// Applies a function to the `count` arguments at the top of the stack.
    #[inline(always)]
    pub(super) fn apply(&mut self, function: Value, count: usize) -> Control {
        let base = self.running.base as usize;
        if let Some(id) = function.as_global() {
            if let Link::Function(code) = self.store.links[id]
                && code.arity == count
            {
                self.stack.make_room(base + code.extent);
                return self.call_exactly(code, function);
            }
        } else if let Some(&Node::Function(code, ref captures)) = self.store.heap.get(function)
            && code.arity == count
        {
            self.stack.make_room(base + code.extent);
            captures.spread(&mut self.stack.slots[base + count..]);
            return self.call_exactly(code, function);
        }
        self.apply_in_general(function, count)
    }

    #[inline(always)]
    fn apply_in_general(&mut self, function: Value, count: usize) -> Control {
        let base = self.running.base as usize;
        let arity = match (self.store.heap.get(function), function.as_global()) {
            (Some(Node::Function(code, _)), _) => code.arity,
            (Some(Node::Partial(inner, earlier)), _) => {
                let earlier = earlier.values();
                self.observer.opened(function);
                self.observer.transition(Transition::PCall);
                self.stack.make_room(base + count + earlier.len());
                self.stack.slots.copy_within(base..base + count, base + earlier.len());
                self.stack.slots[base..][..earlier.len()].copy_from_slice(earlier);
                return Control::Apply(*inner, (count + earlier.len()) as u32);
            }
            (Some(&Node::Indirect(target, None)), _) => return Control::Apply(target, count as u32),
            (Some(&Node::Indirect(target, Some(code))), _) => {
                self.observer.reused(code);
                return Control::Apply(self.store.heap.follow(target), count as u32);
            }
            (Some(&Node::Coerced(_, inner)), _) if self.store.evaluated(inner).is_some() => {
                return Control::Apply(inner, count as u32);
            }
            (None, Some(id)) => match self.store.links[id] {
                Link::Function(code) => code.arity,
                _ => return self.with_global(id, |resolved| Control::Apply(resolved, count as u32)),
            },
            (node, _) if node.is_none_or(Node::is_value) => return self.throw_wrong_type(),
            _ => {
                self.wait_with_arguments(count);
                self.observer.transition(Transition::TCall);
                return Control::Enter(function);
            }
        };
        let arguments = &mut self.stack.slots[base..][..count];
        if count < arity {
            let partial = self.store.heap.allocate(Node::Partial(function, Payload::new(arguments)));
            self.observer.made(partial);
            self.observer.transition(Transition::Pap2 { partial });
            return Control::Return(partial);
        }
        // The arguments that are left over go underneath, to wait for the call's result.
        arguments.rotate_left(arity);
        self.wait_with_arguments(count - arity);
        self.observer.transition(Transition::CallK);
        Control::Apply(function, arity as u32)
    }

    fn wait_with_arguments(&mut self, count: usize) {
        self.push(Frame::Apply { base: self.running.base, count: count as u32 });
        self.running.base += count as u32;
    }

    pub(super) fn with_global(&mut self, id: usize, then: impl FnOnce(Value) -> Control) -> Control {
        self.store.resolve_global(id).map_or_else(|broken| self.stop(Halt::Broken(broken)), then)
    }

    /// Gives a weak head normal form to the top frame.
    #[inline(always)]
    pub(super) fn return_to_frame(&mut self, value: Value) -> Control {
        match self.pop() {
            Some(Frame::Resume(waiting)) => {
                let into = waiting.code.instructions[waiting.address as usize].into;
                self.stack.slots[(waiting.base + into) as usize] = value;
                self.running = Activation { address: waiting.address + 1, ..waiting };
                self.observer.transition(Transition::Ret { at: waiting, value });
                if self.is_heap_due() { self.poll() } else { Control::Run }
            }
            Some(Frame::Update(thunk)) => {
                self.update(thunk, value);
                self.observer.transition(Transition::Update { thunk });
                Control::Return(value)
            }
            Some(Frame::Apply { base, count }) => {
                self.running.base = base;
                self.observer.transition(Transition::RetFun);
                Control::Apply(value, count)
            }
            Some(frame) => self.return_to_rare_frame(frame, value),
            None => self.stop(Halt::Value(value)),
        }
    }

    fn return_to_rare_frame(&mut self, frame: Frame<'a>, value: Value) -> Control {
        let (transition, control) = match frame {
            Frame::Coerce(coercion) => return Control::Return(self.coerce(coercion, value)),
            Frame::Select(selector) => (Transition::Select, self.select(selector, value)),
            Frame::Perform => (Transition::Perform, self.apply_to(value, &[self.store.wired.world])),
            Frame::Unmask => {
                self.unmask();
                (Transition::Unmask, Control::Return(value))
            }
            _ => (Transition::PopHandler, Control::Return(value)),
        };
        self.observer.transition(transition);
        control
    }

    /// Applies a function in place of whatever was running.
    pub(super) fn apply_to(&mut self, function: Value, arguments: &[Value]) -> Control {
        let base = self.running.base as usize;
        self.stack.make_room(base + arguments.len());
        self.stack.slots[base..][..arguments.len()].copy_from_slice(arguments);
        if arguments.is_empty() { Control::Enter(function) } else { Control::Apply(function, arguments.len() as u32) }
    }

    /// Puts a newtype's constructor on a value, or takes it off. Derived instances reuse the methods of the type
    /// within, so the constructor may be missing.
    pub(super) fn coerce(&mut self, coercion: Coercion<'a>, value: Value) -> Value {
        match self.store.heap.get(value) {
            _ if coercion.wraps => self.store.heap.allocate(Node::Coerced(coercion, value)),
            Some(&Node::Coerced(outer, inner)) if outer.newtype.id == coercion.newtype.id => inner,
            _ => value,
        }
    }
}
