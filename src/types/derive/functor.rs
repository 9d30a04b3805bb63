//! `Functor`, `Foldable` and `Traversable`, which visit each place where a type holds its last parameter.

use super::Method;
use super::writer::{Code, Writer};
use crate::resolve::definitions::ConstructorId;
use crate::resolve::tree::{Clause, ExprKind};
use crate::types::Checker;
use crate::types::model::{Node, Ty};

/// Where a field's type holds the parameter.
pub enum Occurrence {
    Nowhere,
    Here,
    /// In the last argument of this container.
    Under(Ty, Box<Occurrence>),
    Tuple(ConstructorId, Vec<Occurrence>),
    Function(Box<Occurrence>, Box<Occurrence>),
}

impl Occurrence {
    /// The types that must themselves be instances of the class.
    pub fn containers(&self) -> Vec<Ty> {
        match self {
            Occurrence::Nowhere | Occurrence::Here => Vec::new(),
            Occurrence::Under(container, inner) => [vec![*container], inner.containers()].concat(),
            Occurrence::Tuple(_, parts) => parts.iter().flat_map(Occurrence::containers).collect(),
            Occurrence::Function(argument, result) => [argument.containers(), result.containers()].concat(),
        }
    }
}

impl Checker<'_> {
    /// Nothing if the parameter stands where it cannot be visited. Only values that `are_produced` can be.
    pub(super) fn occurrence(
        &self,
        ty: Ty,
        parameter: Ty,
        enters_functions: bool,
        are_produced: bool,
    ) -> Option<Occurrence> {
        if !self.types.mentions(ty, parameter) {
            return Some(Occurrence::Nowhere);
        }
        let within = |part: Ty| self.occurrence(part, parameter, enters_functions, are_produced);
        if let Some((argument, result)) = self.types.as_function(ty) {
            let argument = self.occurrence(argument, parameter, true, !are_produced).filter(|_| enters_functions)?;
            return Some(Occurrence::Function(Box::new(argument), Box::new(within(result)?)));
        }
        match (self.types.head(ty), self.types.view(ty)) {
            (Node::Constructor(id), _) if self.definitions()[id].name.starts_with('(') => {
                let parts = self.types.spine(ty).1.into_iter().map(within).collect::<Option<_>>()?;
                Some(Occurrence::Tuple(*self.constructors_of(id).first()?, parts))
            }
            (_, Node::Variable(_)) => are_produced.then_some(Occurrence::Here),
            (_, Node::Apply(container, element)) if !self.types.mentions(container, parameter) => {
                Some(Occurrence::Under(container, Box::new(within(element)?)))
            }
            _ => None,
        }
    }
}

impl<'a> Writer<'_, 'a> {
    pub fn traversal(&self, method: &str) -> Vec<Clause<'a>> {
        let visit_one = |&id: &ConstructorId| {
            let ((function, f), (pattern, fields)) = (self.variable("f"), self.unpack(id, "x"));
            let reaches = self.reaches(id);
            let body = match method {
                "fmap" => self.map_fields(f, id, &reaches, &fields),
                "foldMap" => self.summarise_fields(f, &reaches, &fields),
                "traverse" => self.traverse_fields(f, id, &reaches, &fields),
                _ => {
                    let (start, z) = self.variable("z");
                    return self.clause(vec![function, start, pattern], self.fold_fields(f, &reaches, &fields, z));
                }
            };
            self.clause(vec![function, pattern], body)
        };
        self.derivation.constructors.iter().map(visit_one).collect()
    }

    fn reaches(&self, id: ConstructorId) -> Vec<Occurrence> {
        let mut checker = self.checker.borrow_mut();
        let constructor = checker.constructor_type(id);
        let last = checker.types.spine(constructor.result).1.pop().unwrap_or(Ty::ERROR);
        let occurrence = |&field: &Ty| checker.occurrence(field, last, self.derivation.method == Method::Functor, true);
        constructor.fields.iter().map(|field| occurrence(field).unwrap_or(Occurrence::Nowhere)).collect()
    }

    /// `f` itself for the parameter, and otherwise `\y -> visit y`.
    fn visitor(&self, f: Code<'a>, occurrence: &Occurrence, visit: impl FnOnce(Code<'a>) -> Code<'a>) -> Code<'a> {
        if matches!(occurrence, Occurrence::Here) {
            return f;
        }
        let (pattern, y) = self.variable("y");
        self.lambda(vec![pattern], visit(y))
    }

    fn opening(&self, tuple: ConstructorId, value: Code<'a>, body: impl FnOnce(&[Code<'a>]) -> Code<'a>) -> Code<'a> {
        let (pattern, parts) = self.unpack(tuple, "y");
        self.expr(ExprKind::Case(value, vec![self.clause(vec![pattern], body(&parts))]))
    }

    fn map_fields(&self, f: Code<'a>, id: ConstructorId, reaches: &[Occurrence], fields: &[Code<'a>]) -> Code<'a> {
        self.build(
            id,
            &reaches.iter().zip(fields).map(|(occurrence, field)| self.map(f, occurrence, field)).collect::<Vec<_>>(),
        )
    }

    fn map(&self, f: Code<'a>, occurrence: &Occurrence, value: Code<'a>) -> Code<'a> {
        match occurrence {
            Occurrence::Nowhere => value,
            Occurrence::Here => self.apply(f, &[value]),
            Occurrence::Under(_, inner) => {
                self.call("fmap", &[self.visitor(f, inner, |y| self.map(f, inner, y)), value])
            }
            Occurrence::Tuple(id, reaches) => self.opening(*id, value, |parts| self.map_fields(f, *id, reaches, parts)),
            Occurrence::Function(argument, result) => {
                self.visitor(f, occurrence, |y| self.map(f, result, self.apply(value, &[self.map(f, argument, y)])))
            }
        }
    }

    fn fold_fields(&self, f: Code<'a>, reaches: &[Occurrence], fields: &[Code<'a>], z: Code<'a>) -> Code<'a> {
        reaches.iter().zip(fields).rfold(z, |rest, (occurrence, field)| self.fold(f, occurrence, field, rest))
    }

    fn fold(&self, f: Code<'a>, occurrence: &Occurrence, value: Code<'a>, z: Code<'a>) -> Code<'a> {
        match occurrence {
            Occurrence::Nowhere | Occurrence::Function(..) => z,
            Occurrence::Here => self.apply(f, &[value, z]),
            Occurrence::Under(_, inner) => {
                let (pattern, rest) = self.variable("z");
                let step = self.visitor(f, inner, |y| self.lambda(vec![pattern], self.fold(f, inner, y, rest)));
                self.call("foldr", &[step, z, value])
            }
            Occurrence::Tuple(id, reaches) => self.opening(*id, value, |parts| self.fold_fields(f, reaches, parts, z)),
        }
    }

    fn summarise_fields(&self, f: Code<'a>, reaches: &[Occurrence], fields: &[Code<'a>]) -> Code<'a> {
        let visited = reaches.iter().zip(fields).filter(|(occurrence, _)| !matches!(occurrence, Occurrence::Nowhere));
        let summaries = visited.map(|(occurrence, field)| self.summarise(f, occurrence, field));
        self.joined("mappend", summaries.collect(), self.global("mempty"))
    }

    fn summarise(&self, f: Code<'a>, occurrence: &Occurrence, value: Code<'a>) -> Code<'a> {
        match occurrence {
            Occurrence::Nowhere | Occurrence::Function(..) => self.global("mempty"),
            Occurrence::Here => self.apply(f, &[value]),
            Occurrence::Under(_, inner) => {
                self.call("foldMap", &[self.visitor(f, inner, |y| self.summarise(f, inner, y)), value])
            }
            Occurrence::Tuple(id, reaches) => {
                self.opening(*id, value, |parts| self.summarise_fields(f, reaches, parts))
            }
        }
    }

    fn traverse_fields(&self, f: Code<'a>, id: ConstructorId, reaches: &[Occurrence], fields: &[Code<'a>]) -> Code<'a> {
        let (mut rebuilt, mut patterns, mut actions) = (fields.to_vec(), Vec::new(), Vec::new());
        for (occurrence, field) in
            reaches.iter().zip(&mut rebuilt).filter(|(occurrence, _)| !matches!(occurrence, Occurrence::Nowhere))
        {
            actions.push(self.traverse(f, occurrence, field));
            let (pattern, result) = self.variable("y");
            patterns.push(pattern);
            *field = result;
        }
        let rebuilt = self.build(id, &rebuilt);
        match *actions.as_slice() {
            [] => self.call("pure", &[rebuilt]),
            [only] => self.call("fmap", &[self.lambda(patterns, rebuilt), only]),
            [first, second, ref rest @ ..] => {
                let start = self.call("liftA2", &[self.lambda(patterns, rebuilt), first, second]);
                rest.iter().fold(start, |applied, next| self.call("<*>", &[applied, next]))
            }
        }
    }

    fn traverse(&self, f: Code<'a>, occurrence: &Occurrence, value: Code<'a>) -> Code<'a> {
        match occurrence {
            Occurrence::Nowhere | Occurrence::Function(..) => self.call("pure", &[value]),
            Occurrence::Here => self.apply(f, &[value]),
            Occurrence::Under(_, inner) => {
                self.call("traverse", &[self.visitor(f, inner, |y| self.traverse(f, inner, y)), value])
            }
            Occurrence::Tuple(id, reaches) => {
                self.opening(*id, value, |parts| self.traverse_fields(f, *id, reaches, parts))
            }
        }
    }
}
