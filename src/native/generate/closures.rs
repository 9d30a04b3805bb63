//! Allocating constructors, functions and thunks, and starting the code of the last two.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::Generator;
use super::calls::Known;
use super::places::Place;
use crate::core::Form;
use crate::native::blocks::{Binary, Class, HEAP, Operand, Register, Width, argument};
use crate::native::code::{Body, Mention, Recipe, Routine, Way};
use crate::native::layout::{Cell, EVALUATED, Header, LARGEST_GROUP_BYTES, MANY_RAWS, MOST_POINTERS, WORD, kind};
use crate::optimise::{Atom, Lambda, Shape, Signature, Term, Var};

/// How many steps of a thunk's work are tried at once.
const MOST_SPECULATED: usize = 10;

/// Code to be generated when it is first entered.
pub struct Plan<'a> {
    pub(super) way: Way,
    pub(super) parameters: &'a [Var],
    pub(super) body: &'a Term<'a>,
    pub(super) signature: Option<&'a Signature>,
    pub(super) environment: Rc<Environment<'a>>,
}

/// What a closure's code knows of its free variables.
#[derive(Default)]
pub(super) struct Environment<'a> {
    /// In the order of the closure's words. The operand of each place is to be replaced.
    captured: Vec<(Var, Place)>,
    constants: Vec<(Var, Place)>,
    known: Vec<(Var, Known<'a>)>,
    /// The variable that stands for the closure itself.
    itself: Option<Var>,
    is_passed: bool,
}

impl Plan<'_> {
    pub fn mentions(&self, found: &mut Vec<Mention>) {
        found.extend(self.environment.constants.iter().filter_map(|(_, place)| place.mention()));
        self.body
            .each_atom(|atom| found.extend(if let Atom::Global(it) = atom { Some(Mention::Global(it)) } else { None }));
    }
}

fn is_pointer(place: &Place) -> bool {
    matches!(place, Place::Lazy(_) | Place::Value(_))
}

/// An object of a group that is about to be allocated.
struct Member {
    header: Header,
    words: Vec<Operand>,
    /// Counting the header, and the room that every thunk has for its value.
    bytes: u64,
}

impl<'a> Generator<'_, '_, 'a> {
    pub(super) fn planned(&mut self, plan: &Plan<'a>) {
        let environment = &*plan.environment;
        self.places.extend(environment.constants.iter().cloned());
        self.known.extend(environment.known.iter().copied());
        let has_closure = plan.way != Way::Direct || environment.is_passed;
        let (closure, tag) =
            (self.copy(Class::Pointer, argument(0)), if plan.way == Way::Thunk { 0 } else { EVALUATED });
        let plain = Signature::plain(plan.parameters.len());
        let signature = plan.signature.unwrap_or(&plain);
        let (head, registers) = self.loop_head(Var::NONE, plan.parameters, &signature.parameters);
        for (index, register) in registers.into_iter().enumerate() {
            self.assign(register, argument(index + usize::from(has_closure)));
        }
        // A loop loads these again each time round, so that its frames need hold only the closure.
        self.jump(head);
        (self.current, self.result) = (head, signature.result);
        for (index, (var, place)) in (1..).zip(&environment.captured) {
            let mut load = |class| self.load(class, Width::Full, closure, (index * WORD - tag) as i32);
            let place = match place {
                Place::Lazy(_) => Place::Lazy(load(Class::Pointer)),
                Place::Int(..) => Place::Int(load(Class::Raw), None),
                Place::Small(_) => Place::Small(load(Class::Raw)),
                Place::Double(..) => Place::Double(load(Class::Float), None),
                _ => Place::Value(load(Class::Pointer)),
            };
            self.define(*var, place);
        }
        if let Some(var) = environment.itself {
            let place = if plan.way == Way::Thunk {
                Place::Lazy(self.copy(Class::Pointer, closure).into())
            } else {
                Place::Value(closure.into())
            };
            self.define(var, place);
        }
        if plan.way == Way::Thunk {
            self.black_hole(closure.into());
        }
        self.term(plan.body);
    }

    /// Marks the thunk that has been entered, so that it keeps nothing alive and cannot be entered again.
    pub(super) fn black_hole(&mut self, thunk: Operand) {
        let header = Header::new(kind::BLACK_HOLE, 0, 0, Routine::BlackHole.cell().0);
        self.store(thunk, 0, Header(header.0 | (self.cell.index() as u64) << 8));
        self.thunk = thunk.register();
    }

    /// The place of what a `Let` binds.
    pub(super) fn bound(&mut self, var: Var, bound: &'a Term<'a>) -> Place {
        match bound {
            Term::Enter(atom) => self.place(*atom),
            Term::Construct(constructor, fields) if constructor.form == Form::ActionResult => {
                Place::Action(Rc::new(self.place(fields[0])))
            }
            Term::Construct(constructor, fields) => {
                let words: Vec<Operand> = fields.iter().map(|&field| self.word(field)).collect();
                Place::Value(self.object(Header::constructor(constructor.tag, words.len()), &words))
            }
            _ if is_quick(bound) => self.speculate(var, bound),
            _ => self.allocate(var, bound),
        }
    }

    fn allocate(&mut self, var: Var, bound: &'a Term<'a>) -> Place {
        self.group(&[(var, bound)]);
        self.places[&var].clone()
    }

    /// Does a thunk's work now if its operands turn out to be ready, which is cheaper than suspending it.
    fn speculate(&mut self, var: Var, bound: &'a Term<'a>) -> Place {
        let (fallback, first, before) = (self.block(), self.current, self.checks);
        let mark = self.replaced.len();
        self.fallback = Some(fallback);
        let result = self.attempt(bound);
        self.fallback = None;
        let mut written = std::iter::once(&self.blocks[first]).chain(&self.blocks[fallback..]);
        if !written.any(|block| block.exit.successors().contains(&fallback)) {
            return result;
        }
        let (word, register, done) = (self.word_of(result), self.register(Class::Pointer), self.block());
        self.assign(register, word);
        self.jump(done);
        self.places.extend(self.replaced.drain(mark..).rev());
        let after = std::mem::replace(&mut self.checks, before);
        self.current = fallback;
        let checks = self.aside(|this| {
            let thunk = this.allocate(var, bound);
            let word = this.word_of(thunk);
            this.assign(register, word);
            this.jump(done);
            this.checks
        });
        (self.current, self.checks) = (done, checks.and(after));
        Place::Lazy(register.into())
    }

    fn attempt(&mut self, term: &'a Term<'a>) -> Place {
        match term {
            Term::Eval(var, awaited, body) => {
                let place = self.awaited(*var, awaited);
                self.define(*var, place);
                self.attempt(body)
            }
            Term::Case(subject, arms, _) => {
                let record = self.evaluated(*subject, Shape::Value);
                self.unpack(&record, &arms[0]);
                self.attempt(&arms[0].body)
            }
            Term::Operate(operator, operands, site) => self.operation(*operator, operands, *site),
            _ => self.unevaluated(term),
        }
    }

    /// Allocates objects that may refer to each other.
    pub(super) fn group(&mut self, bindings: &[(Var, &'a Term<'a>)]) {
        let frees: Vec<Rc<[Var]>> =
            bindings.iter().map(|(_, bound)| bound.free_variables(&mut self.code.free)).collect();
        let own: FxHashSet<Var> = bindings.iter().map(|(var, _)| *var).collect();
        let outer = || frees.iter().flat_map(|free| free.iter()).filter(|var| !own.contains(var));
        let is_closed = bindings.iter().all(|(_, bound)| matches!(bound, Term::Lambda(_)))
            && outer().all(|var| self.places[var].as_constant().is_some());
        let is_crowded = frees.iter().any(|free| free.len() >= MANY_RAWS);
        let constructors = bindings.iter().filter(|(_, bound)| matches!(bound, Term::Construct(..)));
        let fields: FxHashSet<Var> =
            constructors.flat_map(|(_, bound)| bound.own_atoms().filter_map(Atom::var)).collect();
        for &var in outer() {
            self.converted(Atom::Var(var), |this, place| match place {
                Place::Lazy(_) => place,
                Place::Double(_, Some(_)) | Place::Fields(_) | Place::Action(_) if place.as_constant().is_none() => {
                    Place::Value(this.word_of(place))
                }
                _ if fields.contains(&var) || is_crowded => Place::Value(this.word_of(place)),
                _ => place,
            });
        }
        let cells: Vec<Cell> = bindings.iter().map(|&(var, bound)| self.declare(var, bound, is_closed)).collect();
        let members: Vec<Member> = (bindings.iter().zip(&frees).zip(cells))
            .map(|((&(var, bound), free), cell)| self.member(var, bound, free, cell, is_closed))
            .collect();
        if is_closed {
            return;
        }
        let total = members.iter().map(|member| member.bytes).sum();
        if total > LARGEST_GROUP_BYTES {
            self.code.refuse("bindings in one recursive group");
        }
        self.reserve(total);
        let offsets =
            || members.iter().scan(0, |offset, member| Some(std::mem::replace(offset, *offset + member.bytes)));
        for ((var, _), offset) in bindings.iter().zip(offsets()) {
            let place = &self.places[var];
            let (Some(Operand::Register(register)), is_value) = (place.operand(), matches!(place, Place::Value(_)))
            else {
                continue;
            };
            let address =
                self.compute(Class::Pointer, Binary::Add, HEAP, (offset + u64::from(is_value) * EVALUATED) as i64);
            self.assign(register, address);
        }
        members.iter().zip(offsets()).for_each(|(member, offset)| self.fill(offset, member.header, &member.words));
        self.advance(HEAP, total as i64);
    }

    /// Gives a member of a group its place, and a cell for its code.
    fn declare(&mut self, var: Var, bound: &'a Term<'a>, is_closed: bool) -> Cell {
        let register: Register = self.register(Class::Pointer);
        let unplanned = || Body::Routine(Routine::Halt);
        let (place, cell) = match bound {
            Term::Construct(..) => (Place::Value(register.into()), Routine::Halt.cell()),
            Term::Lambda(lambda) => {
                let cell = self.code.add(unplanned());
                if var != Var::NONE {
                    let direct = if lambda.signature.is_plain() { cell } else { self.code.add(unplanned()) };
                    let has_closure = !is_closed || direct == cell;
                    self.known.insert(var, Known { cell: direct, signature: &lambda.signature, has_closure });
                }
                let header = Header::new(kind::function(lambda.parameters.len()), 0, 0, cell.0);
                let fixed = is_closed.then(|| (self.code.static_object(self.heap, header, &[]) + EVALUATED) as i64);
                (Place::Value(fixed.map_or(register.into(), Operand::Immediate)), cell)
            }
            _ => (Place::Lazy(register.into()), self.code.add(unplanned())),
        };
        self.mention(Mention::Code(cell));
        self.define(var, place);
        cell
    }

    fn member(&mut self, var: Var, bound: &'a Term<'a>, free: &[Var], cell: Cell, is_closed: bool) -> Member {
        let sized =
            |header, words: Vec<Operand>| Member { header, bytes: (words.len().max(1) as u64 + 1) * WORD, words };
        match (bound, bound.as_selector()) {
            (Term::Construct(constructor, fields), _) => {
                let words = fields.iter().map(|&field| self.word(field)).collect();
                return sized(Header::constructor(constructor.tag, fields.len()), words);
            }
            (_, Some((record, index))) if index < MANY_RAWS => {
                let code = self.code.recipe(Recipe::Selector(index));
                return sized(Header::new(kind::SELECTOR, 1, index, code.0), vec![self.word(record)]);
            }
            _ => {}
        }
        let mut environment = Environment { is_passed: !is_closed, ..Environment::default() };
        for &other in free {
            let place = self.places[&other].clone();
            environment.known.extend(self.known.get(&other).map(|&known| (other, known)));
            match place.as_constant() {
                Some(constant) => environment.constants.push((other, constant)),
                None if other == var => environment.itself = Some(var),
                None => environment.captured.push((other, place)),
            }
        }
        environment.captured.sort_by_key(|(_, place)| !is_pointer(place));
        let words: Vec<Operand> = environment.captured.iter().filter_map(|(_, place)| place.operand()).collect();
        let pointers = environment.captured.iter().filter(|(_, place)| is_pointer(place)).count();
        if pointers > MOST_POINTERS {
            self.code.refuse("variables in one closure");
        }
        let kind = self.plan(var, bound, cell, Rc::new(environment));
        sized(Header::new(kind, pointers, words.len().max(1) - pointers, cell.0), words)
    }

    /// Gives the kind of the closure.
    fn plan(&mut self, var: Var, bound: &'a Term<'a>, cell: Cell, environment: Rc<Environment<'a>>) -> u8 {
        let plan = |way, parameters, body, signature| {
            Body::Planned(Rc::new(Plan { way, parameters, body, signature, environment: environment.clone() }))
        };
        let Term::Lambda(lambda) = bound else {
            let entry = &mut self.code.entries[cell.index()];
            (entry.body, entry.name) = (plan(Way::Thunk, &[], bound, None), self.code.optimiser.variables.name(var));
            return kind::THUNK;
        };
        let Lambda { parameters, body, signature } = &**lambda;
        self.code.entries[cell.index()].body = plan(Way::Plain, parameters, body, None);
        if let Some(known) = self.known.get(&var).filter(|known| known.cell != cell) {
            self.code.entries[known.cell.index()].body = plan(Way::Direct, parameters, body, Some(signature));
        }
        kind::function(parameters.len())
    }
}

/// Whether a term is a few steps of arithmetic and selection, once its variables are evaluated.
fn is_quick(mut term: &Term<'_>) -> bool {
    let is_step = |term: &Term| match term {
        Term::Enter(_) | Term::Field(..) => true,
        Term::Operate(operator, operands, _) => operator.is_harmless(operands) || operator.is_usually_quick(),
        _ => false,
    };
    for _ in 0..MOST_SPECULATED {
        term = match term {
            Term::Eval(_, awaited, body) if is_step(awaited) => body,
            Term::Case(_, arms, None) if arms.len() == 1 && !arms[0].has_form(Form::ActionResult) => &arms[0].body,
            _ => return is_step(term),
        };
    }
    false
}
