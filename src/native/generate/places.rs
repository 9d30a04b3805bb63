//! Where a variable's value is and in what form, and the conversions between forms.

use std::rc::Rc;

use super::Generator;
use crate::core::Constant;
use crate::native::blocks::{
    Binary, Class, Condition, HEAP, Instruction, Operand, Register, Width, helper, helper_argument,
};
use crate::native::code::Mention;
use crate::native::layout::{EVALUATED, Header, PAYLOAD, TAG_BITS, WORD, fits_small, kind};
use crate::optimise::{Atom, Shape, Var};

#[derive(Clone)]
pub(super) enum Place {
    /// A word that may be a thunk.
    Lazy(Operand),
    Value(Operand),
    /// A machine integer, and its word if that is at hand.
    Int(Operand, Option<Operand>),
    /// A machine integer that is known to be small: a character, a constructor's tag or a length.
    Small(Operand),
    Double(Operand, Option<Operand>),
    /// The fields of a type's only constructor, which has not been allocated.
    Fields(Rc<[Place]>),
    /// An `ActionResult`, which is never allocated: its word is that of its field, evaluated or not.
    Action(Rc<Place>),
}

pub(super) const UNIT: Place = Place::Small(Operand::Immediate(0));

/// The offset of a field from an evaluated pointer.
pub(super) const fn field_offset(index: usize) -> i32 {
    (index as i32 + 1) * WORD as i32 - EVALUATED as i32
}

pub(super) fn classes_of(shape: Shape) -> Vec<Class> {
    match shape {
        Shape::Lazy | Shape::Value => vec![Class::Pointer],
        Shape::Int => vec![Class::Raw],
        Shape::Double => vec![Class::Float],
        Shape::Fields(count) => vec![Class::Pointer; count.into()],
    }
}

impl Place {
    pub fn of_shape(shape: Shape, registers: &[Register]) -> Place {
        let first = registers[0].into();
        match shape {
            Shape::Lazy => Place::Lazy(first),
            Shape::Value => Place::Value(first),
            Shape::Int => Place::Int(first, None),
            Shape::Double => Place::Double(first, None),
            Shape::Fields(_) => Place::Fields(registers.iter().map(|&field| Place::Lazy(field.into())).collect()),
        }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Place::Lazy(_) => Shape::Lazy,
            Place::Value(_) | Place::Action(_) => Shape::Value,
            Place::Int(..) | Place::Small(_) => Shape::Int,
            Place::Double(..) => Shape::Double,
            Place::Fields(fields) => Shape::Fields(fields.len() as u8),
        }
    }

    /// The one operand that holds it, unless it is in parts.
    pub fn operand(&self) -> Option<Operand> {
        match *self {
            Place::Lazy(it) | Place::Value(it) | Place::Int(it, _) | Place::Small(it) | Place::Double(it, _) => {
                Some(it)
            }
            Place::Fields(_) | Place::Action(_) => None,
        }
    }

    /// The same value in a form that names no register, so that other procedures can use it.
    pub fn as_constant(&self) -> Option<Place> {
        let fixed = |word: Option<Operand>| word.filter(|word| word.register().is_none());
        fixed(self.operand())?;
        Some(match *self {
            Place::Int(raw, word) => Place::Int(raw, fixed(word)),
            Place::Double(raw, word) => Place::Double(raw, fixed(word)),
            _ => self.clone(),
        })
    }

    /// The static object that it is.
    pub fn mention(&self) -> Option<Mention> {
        match *self {
            Place::Lazy(Operand::Immediate(word)) | Place::Value(Operand::Immediate(word)) if word & 1 == 0 => {
                Some(Mention::Static(word as u64))
            }
            _ => None,
        }
    }
}

impl<'a> Generator<'_, '_, 'a> {
    pub(super) fn place(&mut self, atom: Atom<'a>) -> Place {
        let atom = self.code.optimiser.resolve(atom);
        let place = match (atom, atom.number()) {
            (Atom::Var(var), _) => self.places[&var].clone(),
            (Atom::Nullary(constructor), _) => Place::Small(i64::from(constructor.tag).into()),
            (_, Some(number)) if fits_small(number) => Place::Small(number.into()),
            (_, number) => {
                let word = self.code.static_word(self.heap, atom);
                let (operand, bits) = (Operand::Immediate(word as i64), |number: f64| (number.to_bits() as i64).into());
                match (atom, number) {
                    (Atom::Constant(Constant::Double(number)), _) => Place::Double(bits(*number), Some(operand)),
                    (Atom::Constant(Constant::Float(number)), _) => {
                        Place::Double(bits((*number).into()), Some(operand))
                    }
                    (_, Some(number)) => Place::Int(number.into(), Some(operand)),
                    _ if word & TAG_BITS == 0 => Place::Lazy(operand),
                    _ => Place::Value(operand),
                }
            }
        };
        place.mention().into_iter().for_each(|mention| self.mention(mention));
        place
    }

    pub(super) fn define(&mut self, var: Var, place: Place) {
        self.places.insert(var, place);
    }

    /// Changes the form of a variable for the rest of this path.
    pub(super) fn converted(&mut self, atom: Atom<'a>, convert: impl FnOnce(&mut Self, Place) -> Place) -> Place {
        let before = self.place(atom);
        let after = convert(self, before.clone());
        if let Atom::Var(var) = atom {
            self.replaced.push((var, before));
            self.places.insert(var, after.clone());
        }
        after
    }

    /// Writes a path that others do not pass through.
    pub(super) fn aside<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let (mark, checks) = (self.replaced.len(), self.checks);
        let result = write(self);
        self.places.extend(self.replaced.drain(mark..).rev());
        self.checks = checks;
        result
    }

    pub(super) fn fresh_place(&mut self, shape: Shape) -> (Vec<Register>, Place) {
        let registers: Vec<Register> = classes_of(shape).into_iter().map(|class| self.register(class)).collect();
        let place = Place::of_shape(shape, &registers);
        (registers, place)
    }

    pub(super) fn word(&mut self, atom: Atom<'a>) -> Operand {
        let place = self.converted(atom, Self::boxed);
        self.word_of(place)
    }

    /// The same value in a form that has a word.
    pub(super) fn boxed(&mut self, place: Place) -> Place {
        match place {
            Place::Int(raw, None) => Place::Int(raw, Some(self.word_of(place))),
            Place::Double(raw, None) => Place::Double(raw, Some(self.word_of(place))),
            Place::Fields(_) => Place::Value(self.word_of(place)),
            _ => place,
        }
    }

    pub(super) fn word_of(&mut self, place: Place) -> Operand {
        match place {
            Place::Lazy(word) | Place::Value(word) | Place::Int(_, Some(word)) | Place::Double(_, Some(word)) => word,
            Place::Small(raw) => self.tagged(raw),
            Place::Int(raw @ Operand::Immediate(number), None) if fits_small(number) => self.tagged(raw),
            Place::Int(raw, None) => {
                let (word, done) = (self.register(Class::Pointer), self.block());
                let [large, small] = self.branch(Condition::AddOverflows, raw, raw);
                self.current = large;
                self.assign(helper_argument(0), raw);
                self.emit(Instruction::Helper(word, helper::BOX_INT));
                self.jump(done);
                self.current = small;
                let tagged = self.tagged(raw);
                self.assign(word, tagged);
                self.jump(done);
                self.current = done;
                word.into()
            }
            Place::Double(raw, None) => self.object(Header::DOUBLE, &[raw]),
            Place::Fields(fields) => {
                let words: Vec<Operand> = fields.iter().map(|field| self.word_of(field.clone())).collect();
                self.object(Header::constructor(0, words.len()), &words)
            }
            Place::Action(result) => self.word_of((*result).clone()),
        }
    }

    pub(super) fn tagged(&mut self, raw: Operand) -> Operand {
        let doubled = self.raw(Binary::Add, raw, raw);
        self.compute(Class::Pointer, Binary::Add, doubled, 1)
    }

    /// Allocates a value.
    pub(super) fn object(&mut self, header: Header, words: &[Operand]) -> Operand {
        let bytes = (words.len() as u64 + 1) * WORD;
        self.reserve(bytes);
        self.fill(0, header, words);
        let object = self.compute(Class::Pointer, Binary::Add, HEAP, EVALUATED as i64);
        self.advance(HEAP, bytes as i64);
        object
    }

    /// Writes an object at an offset from the top of the heap.
    pub(super) fn fill(&mut self, offset: u64, header: Header, words: &[Operand]) {
        self.store(HEAP, offset as i32, header);
        (1..).zip(words).for_each(|(index, &word)| self.store(HEAP, (offset + index * WORD) as i32, word));
    }

    /// Replaces the thunk in a register, if it is one, with its value.
    fn force_register(&mut self, register: Register) {
        let done = self.block();
        self.leave_if(true, (Condition::SharesBits, register.into(), (TAG_BITS as i64).into()), done);
        self.through_update(register, done);
        if let Some(fallback) = self.fallback {
            self.jump(fallback);
        } else {
            let checks = self.checks;
            // A function leaves this check to the thunk that it waits for.
            if self.thunk.is_some() {
                self.check_stack();
            }
            let code = self.load(Class::Raw, Width::Half, register, PAYLOAD);
            self.wait_for(code, &[register.into()], None);
            self.assign(register, crate::native::blocks::argument(0));
            self.jump(done);
            self.checks = self.checks.and(checks);
        }
        self.current = done;
    }

    /// Goes to `done` with the value if the thunk in a register has been updated, and otherwise goes on.
    pub(super) fn through_update(&mut self, register: Register, done: usize) {
        let kind = self.load(Class::Raw, Width::Byte, register, 0);
        let [updated, suspended] = self.branch(Condition::Equal, kind, i64::from(kind::INDIRECTION));
        self.current = updated;
        self.emit(Instruction::Load(register, Width::Full, register.into(), WORD as i32));
        self.jump(done);
        self.current = suspended;
    }

    pub(super) fn in_register(&mut self, word: Operand) -> Register {
        word.register().unwrap_or_else(|| self.copy(Class::Pointer, word))
    }

    /// The same value in a form that can be had as `shape` with no more work.
    pub(super) fn shaped(&mut self, place: Place, shape: Shape) -> Place {
        match (place, shape) {
            (place, Shape::Lazy) => place,
            (Place::Lazy(word), Shape::Int) => self.unboxed_int(word, true),
            (Place::Value(word), Shape::Int) => self.unboxed_int(word, false),
            (Place::Lazy(word), _) => {
                let register = self.in_register(word);
                self.force_register(register);
                self.shaped(Place::Value(register.into()), shape)
            }
            (Place::Value(word), Shape::Double) => {
                Place::Double(self.load(Class::Float, Width::Full, word, field_offset(0)), Some(word))
            }
            (place, _) => place,
        }
    }

    fn unboxed_int(&mut self, word: Operand, may_be_thunk: bool) -> Place {
        let (word, raw) = (self.in_register(word), self.register(Class::Raw));
        let (small, done) = (self.block(), self.block());
        let is_small = (Condition::SharesBits, word.into(), 1.into());
        self.leave_if(true, is_small, small);
        if may_be_thunk {
            self.force_register(word);
            self.leave_if(true, is_small, small);
        }
        self.emit(Instruction::Load(raw, Width::Full, word.into(), field_offset(0)));
        self.jump(done);
        self.current = small;
        self.emit(Instruction::Binary(raw, Binary::ShiftRight, word.into(), 1.into()));
        self.jump(done);
        self.current = done;
        Place::Int(raw.into(), Some(word.into()))
    }

    pub(super) fn evaluated(&mut self, atom: Atom<'a>, shape: Shape) -> Place {
        self.converted(atom, |this, place| this.shaped(place, shape))
    }

    pub(super) fn field(&mut self, record: &Place, index: usize) -> Place {
        match record {
            Place::Fields(fields) => fields[index].clone(),
            Place::Action(result) => (**result).clone(),
            _ => {
                let word = self.word_of(record.clone());
                Place::Lazy(self.load(Class::Pointer, Width::Full, word, field_offset(index)))
            }
        }
    }

    /// The operands that pass a value in a shape.
    pub(super) fn operands(&mut self, place: Place, shape: Shape) -> Vec<Operand> {
        match (self.shaped(place, shape), shape) {
            (record, Shape::Fields(count)) => (0..count.into())
                .map(|index| {
                    let field = self.field(&record, index);
                    self.word_of(field)
                })
                .collect(),
            (Place::Int(raw, _) | Place::Small(raw), Shape::Int) | (Place::Double(raw, _), Shape::Double) => vec![raw],
            (place, _) => vec![self.word_of(place)],
        }
    }

    pub(super) fn arguments(&mut self, atoms: &[Atom<'a>], shapes: &[Shape]) -> Vec<Operand> {
        atoms.iter().zip(shapes).for_each(|(&atom, &shape)| _ = self.evaluated(atom, shape));
        let mut operands = Vec::new();
        for (&atom, &shape) in atoms.iter().zip(shapes) {
            let is_word = matches!(shape, Shape::Lazy | Shape::Value);
            let place = if is_word { self.converted(atom, Self::boxed) } else { self.place(atom) };
            operands.extend(self.operands(place, shape));
        }
        operands
    }
}
