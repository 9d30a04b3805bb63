//! `Generic`: an equation of `from` and one of `to` for each constructor.

use super::writer::{Code, Shape, Writer};
use crate::resolve::balanced;
use crate::resolve::tree::{Clause, PatternKind};

/// A piece of a representation, both to match and to build.
type Piece<'a> = (Shape<'a>, Code<'a>);

impl<'a> Writer<'_, 'a> {
    pub fn conversion(&self, method: &str) -> Vec<Clause<'a>> {
        let constructors = &self.derivation.constructors;
        let equation = |(index, &id): (usize, _)| {
            let (shapes, values): (Vec<_>, Vec<_>) = (0..self.field_count(id)).map(|_| self.variable("x")).unzip();
            let wrap = |(&shape, &value)| self.piece("M1", &[self.piece("K1", &[(shape, value)])]);
            let fields: Vec<Piece> = shapes.iter().zip(&values).map(wrap).collect();
            let product = balanced(&fields, &mut |left, right| self.piece(":*:", &[left, right]));
            let alternative = self.piece("M1", &[product.unwrap_or_else(|| self.piece("U1", &[]))]);
            let (shape, value) = self.piece("M1", &[self.injected(alternative, index, constructors.len())]);
            match method {
                "from" => self.clause(vec![self.pattern(PatternKind::Constructor(id, shapes))], value),
                _ => self.clause(vec![shape], self.build(id, &values)),
            }
        };
        constructors.iter().enumerate().map(equation).collect()
    }

    fn injected(&self, piece: Piece<'a>, index: usize, count: usize) -> Piece<'a> {
        match count / 2 {
            0 => piece,
            half if index < half => self.piece("L1", &[self.injected(piece, index, half)]),
            half => self.piece("R1", &[self.injected(piece, index - half, count - half)]),
        }
    }

    fn piece(&self, name: &str, parts: &[Piece<'a>]) -> Piece<'a> {
        let checker = self.checker.borrow();
        let definitions = checker.definitions();
        let home = definitions[definitions[self.derivation.instance].class].module;
        let id = checker.resolver.top_level_constructor(home, name).expect("the module of `Generic` defines its parts");
        let (shapes, values): (Vec<_>, Vec<_>) = parts.iter().copied().unzip();
        (self.pattern(PatternKind::Constructor(id, shapes)), self.build(id, &values))
    }
}
