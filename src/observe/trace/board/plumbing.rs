//! What the board leaves out: the library, a monad's own methods, and putting on and taking off newtypes.

use super::super::Tracer;
use super::super::reasoning::Taken;
use crate::core::{Author, Form, Function, Shown};
use crate::machine::{Activation, Frame, Node};
use crate::observe::term::{Shape, Term};
use crate::observe::trace::Rule;
use crate::types::tree::ExprKind;

/// Whether it is a lambda in a newtype: `P (\s -> …)`, `P $ \s -> …` or `P {parse = \s -> …}`.
fn is_wrapped_lambda(body: &Term<'_>) -> bool {
    let parts = body.children();
    let is_newtype = |part: &&Term<'_>| part.as_constructor().is_some_and(|it| it.form == Form::Newtype);
    parts.iter().any(is_newtype)
        && parts.last().is_some_and(|last| matches!(last.shape, Shape::Lambda { .. } | Shape::LambdaCase(_)))
}

impl<'a> Tracer<'_, 'a> {
    /// Whether the subject mentions it.
    fn is_in_subject(&self, function: &Function<'_>) -> bool {
        let top_level = function.public_name.unwrap_or(function.name);
        self.entry.value.callees.values().any(|callee| callee.function.name == top_level)
    }

    /// Whether its code is the reader's business.
    pub(in crate::observe::trace) fn is_on_board(&self, function: &Function<'_>) -> bool {
        self.folds.is_opened(function)
            || match (function.author, function.is_plumbing()) {
                (Author::User, false) => true,
                (Author::User, true) | (Author::Library, false) => self.is_in_subject(function),
                _ => false,
            }
    }

    pub(super) fn shows_statements_of(&self, function: &Function<'_>) -> bool {
        self.is_on_board(function) && self.folds.is_selected(function)
    }

    pub(super) fn takes_board_line(&mut self, taken: Taken<'a>) -> bool {
        if let Some(&known) = self.board.takes_line.get(&taken.step.id) {
            return known;
        }
        let (Rule::Equation(equation), function) = (self.rule(taken).0, taken.step.owner) else { return false };
        let is_wrapper = is_wrapped_lambda(equation.body());
        let takes_line = match function.author {
            _ if self.folds.is_opened(function) => true,
            Author::Library if function.is_plumbing() && equation.is_runner() => false,
            Author::Library => self.is_in_subject(function) && !is_wrapper,
            _ if equation.unwrapped_newtype().is_some() => false,
            _ if is_wrapper => self.is_in_subject(function),
            _ => self.is_on_board(function),
        } && self.folds.is_selected(function);
        self.board.takes_line.insert(taken.step.id, takes_line);
        takes_line
    }

    /// Whether a frame would show code that the board leaves out. What it waits for is then a side calculation.
    pub(super) fn is_plumbing_frame(&self, index: usize) -> bool {
        let regions = &self.folds.regions;
        let region = regions[..regions.partition_point(|region| region.depth <= index)].last();
        match self.machine.stack.frames[index] {
            // A folded call is shown as the call.
            _ if region.is_some_and(|region| region.folded.is_some()) => false,
            Frame::Select(_) => true,
            Frame::Resume(waiting) => !self.is_on_board(waiting.code.closure.owner) && !self.is_plain_call(&waiting),
            _ => false,
        }
    }

    /// Whether a waiting closure reads as a call, with no lambda of a monad's own among its arguments.
    fn is_plain_call(&self, waiting: &Activation<'a>) -> bool {
        let innermost = waiting.code.debug_info.as_ref().and_then(|info| info.contexts[waiting.address as usize]);
        let is_call =
            std::iter::successors(innermost, |context| context.outer).all(|context| match context.waiting.shown {
                Shown::Expr(expr) => matches!(expr.kind, ExprKind::Apply(..)),
                shown => matches!(shown, Shown::Apply(_) | Shown::Coercion(_)),
            });
        let heap = &self.machine.store.heap;
        is_call
            && !matches!(waiting.code.closure.shown, Shown::Walker(_) if waiting.code.closure.owner.is_plumbing())
            && !self.machine.stack.slots_of(waiting)[..waiting.code.arity].iter().any(|&argument| {
                matches!(heap.get(heap.follow(argument)), Some(Node::Function(code, _))
                    if code.closure.owner.is_plumbing() && !self.is_on_board(code.closure.owner))
            })
    }
}
