//! `Functor`, `Foldable` and `Traversable`, which visit each place where a type holds its last parameter.

use super::Method;
use super::writer::{Code, Writer};
use crate::resolve::definitions::ConstructorId;
use crate::resolve::tree::{Clause, ExprKind};
use crate::types::Checker;
use crate::types::model::{Node, Ty};

/// Where a field's type holds the parameter.
pub enum Reach {
    Nowhere,
    Here,
    /// In the last argument of this container.
    Under(Ty, Box<Reach>),
    Tuple(ConstructorId, Vec<Reach>),
    Function(Box<Reach>, Box<Reach>),
}

impl Reach {
    /// The types that must themselves be instances of the class.
    pub fn containers(&self) -> Vec<Ty> {
        match self {
            Reach::Nowhere | Reach::Here => Vec::new(),
            Reach::Under(container, inner) => [vec![*container], inner.containers()].concat(),
            Reach::Tuple(_, parts) => parts.iter().flat_map(Reach::containers).collect(),
            Reach::Function(argument, result) => [argument.containers(), result.containers()].concat(),
        }
    }
}

impl Checker<'_> {
    /// Nothing if the parameter stands where it cannot be visited. Only values that `are_produced` can be.
    pub(super) fn reach(&self, ty: Ty, parameter: Ty, enters_functions: bool, are_produced: bool) -> Option<Reach> {
        if !self.types.mentions(ty, parameter) {
            return Some(Reach::Nowhere);
        }
        let within = |part: Ty| self.reach(part, parameter, enters_functions, are_produced);
        if let Some((argument, result)) = self.types.as_function(ty) {
            let argument = self.reach(argument, parameter, true, !are_produced).filter(|_| enters_functions)?;
            return Some(Reach::Function(Box::new(argument), Box::new(within(result)?)));
        }
        match (self.types.head(ty), self.types.view(ty)) {
            (Node::Constructor(id), _) if self.definitions()[id].name.starts_with('(') => {
                let parts = self.types.spine(ty).1.into_iter().map(within).collect::<Option<_>>()?;
                Some(Reach::Tuple(*self.constructors_of(id).first()?, parts))
            }
            (_, Node::Variable(_)) => are_produced.then_some(Reach::Here),
            (_, Node::Apply(container, element)) if !self.types.mentions(container, parameter) => {
                Some(Reach::Under(container, Box::new(within(element)?)))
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

    fn reaches(&self, id: ConstructorId) -> Vec<Reach> {
        let mut checker = self.checker.borrow_mut();
        let constructor = checker.constructor_type(id);
        let last = checker.types.spine(constructor.result).1.pop().unwrap_or(Ty::ERROR);
        let reach = |&field: &Ty| checker.reach(field, last, self.derivation.method == Method::Functor, true);
        constructor.fields.iter().map(|field| reach(field).unwrap_or(Reach::Nowhere)).collect()
    }

    /// `f` itself for the parameter, and otherwise `\y -> visit y`.
    fn visitor(&self, f: Code<'a>, reach: &Reach, visit: impl FnOnce(Code<'a>) -> Code<'a>) -> Code<'a> {
        if matches!(reach, Reach::Here) {
            return f;
        }
        let (pattern, y) = self.variable("y");
        self.lambda(vec![pattern], visit(y))
    }

    fn opening(&self, tuple: ConstructorId, value: Code<'a>, body: impl FnOnce(&[Code<'a>]) -> Code<'a>) -> Code<'a> {
        let (pattern, parts) = self.unpack(tuple, "y");
        self.expr(ExprKind::Case(value, vec![self.clause(vec![pattern], body(&parts))]))
    }

    fn map_fields(&self, f: Code<'a>, id: ConstructorId, reaches: &[Reach], fields: &[Code<'a>]) -> Code<'a> {
        self.build(id, &reaches.iter().zip(fields).map(|(reach, field)| self.map(f, reach, field)).collect::<Vec<_>>())
    }

    fn map(&self, f: Code<'a>, reach: &Reach, value: Code<'a>) -> Code<'a> {
        match reach {
            Reach::Nowhere => value,
            Reach::Here => self.apply(f, &[value]),
            Reach::Under(_, inner) => self.call("fmap", &[self.visitor(f, inner, |y| self.map(f, inner, y)), value]),
            Reach::Tuple(id, reaches) => self.opening(*id, value, |parts| self.map_fields(f, *id, reaches, parts)),
            Reach::Function(argument, result) => {
                self.visitor(f, reach, |y| self.map(f, result, self.apply(value, &[self.map(f, argument, y)])))
            }
        }
    }

    fn fold_fields(&self, f: Code<'a>, reaches: &[Reach], fields: &[Code<'a>], z: Code<'a>) -> Code<'a> {
        reaches.iter().zip(fields).rfold(z, |rest, (reach, field)| self.fold(f, reach, field, rest))
    }

    fn fold(&self, f: Code<'a>, reach: &Reach, value: Code<'a>, z: Code<'a>) -> Code<'a> {
        match reach {
            Reach::Nowhere | Reach::Function(..) => z,
            Reach::Here => self.apply(f, &[value, z]),
            Reach::Under(_, inner) => {
                let (pattern, rest) = self.variable("z");
                let step = self.visitor(f, inner, |y| self.lambda(vec![pattern], self.fold(f, inner, y, rest)));
                self.call("foldr", &[step, z, value])
            }
            Reach::Tuple(id, reaches) => self.opening(*id, value, |parts| self.fold_fields(f, reaches, parts, z)),
        }
    }

    fn summarise_fields(&self, f: Code<'a>, reaches: &[Reach], fields: &[Code<'a>]) -> Code<'a> {
        let visited = reaches.iter().zip(fields).filter(|(reach, _)| !matches!(reach, Reach::Nowhere));
        let summaries = visited.map(|(reach, field)| self.summarise(f, reach, field));
        self.joined("mappend", summaries.collect(), self.global("mempty"))
    }

    fn summarise(&self, f: Code<'a>, reach: &Reach, value: Code<'a>) -> Code<'a> {
        match reach {
            Reach::Nowhere | Reach::Function(..) => self.global("mempty"),
            Reach::Here => self.apply(f, &[value]),
            Reach::Under(_, inner) => {
                self.call("foldMap", &[self.visitor(f, inner, |y| self.summarise(f, inner, y)), value])
            }
            Reach::Tuple(id, reaches) => self.opening(*id, value, |parts| self.summarise_fields(f, reaches, parts)),
        }
    }

    fn traverse_fields(&self, f: Code<'a>, id: ConstructorId, reaches: &[Reach], fields: &[Code<'a>]) -> Code<'a> {
        let (mut rebuilt, mut patterns, mut actions) = (fields.to_vec(), Vec::new(), Vec::new());
        for (reach, field) in reaches.iter().zip(&mut rebuilt).filter(|(reach, _)| !matches!(reach, Reach::Nowhere)) {
            actions.push(self.traverse(f, reach, field));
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

    fn traverse(&self, f: Code<'a>, reach: &Reach, value: Code<'a>) -> Code<'a> {
        match reach {
            Reach::Nowhere | Reach::Function(..) => self.call("pure", &[value]),
            Reach::Here => self.apply(f, &[value]),
            Reach::Under(_, inner) => {
                self.call("traverse", &[self.visitor(f, inner, |y| self.traverse(f, inner, y)), value])
            }
            Reach::Tuple(id, reaches) => self.opening(*id, value, |parts| self.traverse_fields(f, *id, reaches, parts)),
        }
    }
}
