//! Primitive operations. The common cases of the trivial ones are written in line; everything else, and so every
//! failure, is left to the table of primitives.

use std::rc::Rc;

use super::Generator;
use super::places::{Place, UNIT};
use crate::native::blocks::{Binary, Class, Condition, Instruction, Operand, Width, argument, helper_argument};
use crate::native::code::Routine;
use crate::native::layout::{EVALUATED, PAYLOAD};
use crate::optimise::{Atom, Operator, Shape, Site};
use crate::primitives::Primitive;

impl<'a> Generator<'_, '_, 'a> {
    pub(super) fn tail_operation(&mut self, operator: Operator, operands: &[Atom<'a>], site: Site<'a>) {
        if operator == Operator::Catch {
            let words = [self.word(operands[0]), self.word(operands[1])];
            return self.tail_call_cell(Routine::Catch.cell().into(), &words, None);
        }
        let place = self.operation(operator, operands, site);
        if !matches!(operator, Operator::Raise | Operator::RaiseAction) {
            self.give(place);
        }
    }

    /// An element of an array is given unevaluated.
    pub(super) fn operation(&mut self, operator: Operator, operands: &[Atom<'a>], site: Site<'a>) -> Place {
        for (index, &operand) in operands.iter().enumerate().filter(|(index, _)| operator.needs_value(*index)) {
            self.evaluated(
                operand,
                Some(operator.operand_shape(index)).filter(|it| it.is_number()).unwrap_or(Shape::Value),
            );
        }
        let places: Vec<Place> = operands.iter().map(|&operand| self.place(operand)).collect();
        match operator {
            Operator::Raise | Operator::RaiseAction | Operator::Catch => {
                let routine = if operator == Operator::Catch { Routine::Catch } else { Routine::Raise };
                let words: Vec<Operand> = operands.iter().take(2).map(|&operand| self.word(operand)).collect();
                self.call_cell(routine.cell().into(), &words, Shape::Value, site)
            }
            Operator::Fence => places[0].clone(),
            Operator::Tag => self.tag(&places[0]),
            Operator::WithTag => Place::Small(self.operands(places[1].clone(), Shape::Int)[0]),
            Operator::Primitive(primitive) => {
                let result = self.primitive(primitive, &places, site);
                if primitive.is_action() { Place::Action(Rc::new(result)) } else { result }
            }
        }
    }

    fn tag(&mut self, place: &Place) -> Place {
        let word = match *place {
            Place::Small(raw) | Place::Int(raw, _) => return Place::Small(raw),
            Place::Value(word) => word,
            _ => return UNIT,
        };
        let (tag, done) = (self.register(Class::Raw), self.block());
        self.emit(Instruction::Binary(tag, Binary::ShiftRight, word, 1.into()));
        self.leave_if(true, (Condition::SharesBits, word, 1.into()), done);
        self.emit(Instruction::Load(tag, Width::Half, word, PAYLOAD - EVALUATED as i32));
        self.jump(done);
        self.current = done;
        Place::Small(tag.into())
    }

    /// Gives the word of the result, which for an action is its field.
    pub(super) fn ask_runtime(&mut self, primitive: Primitive, words: &[Operand], site: Site<'a>) -> Operand {
        words.iter().enumerate().for_each(|(index, &word)| self.assign(helper_argument(index), word));
        let result = self.helper(primitive as u32);
        let [failed, fine] = self.branch(Condition::Equal, result, 0);
        self.current = failed;
        self.aside(|this| {
            this.wait_for(Routine::Fault.cell().into(), &[], site);
            if let Some(result) = result.register().filter(|_| primitive.may_be_retried()) {
                this.assign(result, argument(0));
                this.jump(fine);
            }
        });
        self.current = fine;
        self.check_heap();
        result
    }

    fn in_general(&mut self, primitive: Primitive, places: &[Place], site: Site<'a>) -> Place {
        let words: Vec<Operand> = places.iter().map(|place| self.word_of(place.clone())).collect();
        let result = self.ask_runtime(primitive, &words, site);
        if primitive.is_action() || primitive.is_selection() { Place::Lazy(result) } else { Place::Value(result) }
    }

    fn primitive(&mut self, primitive: Primitive, places: &[Place], site: Site<'a>) -> Place {
        let (first, slow) = (self.current, self.block());
        let before = self.checks;
        let Some(quick) = self.in_line(primitive, places, self.fallback.unwrap_or(slow)) else {
            return self.in_general(primitive, places, site);
        };
        let mut written = std::iter::once(&self.blocks[first]).chain(&self.blocks[slow..]);
        if !written.any(|block| block.exit.successors().contains(&slow)) {
            return quick;
        }
        let (shape, done) = (quick.shape(), self.block());
        let (registers, merged) = self.fresh_place(shape);
        let finish = |this: &mut Self, place| {
            let operand = this.operands(place, shape)[0];
            this.assign(registers[0], operand);
            this.jump(done);
        };
        finish(self, quick.clone());
        let after = std::mem::replace(&mut self.checks, before);
        self.current = slow;
        let general = self.in_general(primitive, places, site);
        finish(self, general);
        (self.current, self.checks) = (done, self.checks.and(after));
        if let Place::Small(_) = quick { Place::Small(registers[0].into()) } else { merged }
    }
}
