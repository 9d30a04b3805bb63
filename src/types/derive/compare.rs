//! `Eq` and `Ord`: an equation for each constructor with fields, and one that compares tags for all the rest.

use super::writer::{Code, Writer};
use crate::resolve::tree::{Clause, ExprKind, PatternKind};

/// A field of each operand.
type Pair<'a> = [Code<'a>; 2];

impl<'a> Writer<'_, 'a> {
    pub fn equality(&self) -> Vec<Clause<'a>> {
        self.comparison("==", "True", |fields| {
            let tests = fields.iter().map(|pair| self.call("==", pair)).collect();
            self.joined("&&", tests, self.constant("True"))
        })
    }

    /// As in GHC, each operator is `<` with its operands or its answer reversed. It matters when a field is NaN.
    pub fn ordering(&self, method: &str) -> Vec<Clause<'a>> {
        let (is_swapped, is_negated) = (matches!(method, ">" | "<="), matches!(method, "<=" | ">="));
        let (test, less, same, greater) = match method {
            "compare" => (method, "LT", "EQ", "GT"),
            _ if is_negated => ("<", "False", "True", "True"),
            _ => ("<", "True", "False", "False"),
        };
        let unless_decided = |rest: Code<'a>, pair: Pair<'a>| {
            let outcomes = [("LT", self.constant(less)), ("EQ", rest), ("GT", self.constant(greater))];
            let alternatives = outcomes.map(|(name, outcome)| {
                let pattern = self.pattern(PatternKind::Constructor(self.base_constructor(name), Vec::new()));
                self.clause(vec![pattern], outcome)
            });
            self.expr(ExprKind::Case(self.call("compare", &pair), alternatives.into()))
        };
        self.comparison(method, same, |fields| {
            let mut pairs = fields.into_iter().rev().map(|[x, y]| if is_swapped { [y, x] } else { [x, y] });
            let last = pairs.next().map(|pair| self.call(test, &pair));
            let last = last.map(|last| if is_negated { self.call("not", &[last]) } else { last });
            pairs.fold(last.unwrap_or(self.constant(same)), unless_decided)
        })
    }

    /// `combine` compares the fields. `same` is the result for a type with no constructors.
    fn comparison(&self, method: &str, same: &str, combine: impl Fn(Vec<Pair<'a>>) -> Code<'a>) -> Vec<Clause<'a>> {
        let constructors = &self.derivation.constructors;
        let mut clauses = Vec::new();
        for &id in constructors.iter().filter(|&&id| self.field_count(id) > 0) {
            let ((left, xs), (right, ys)) = (self.unpack(id, "x"), self.unpack(id, "y"));
            clauses.push(self.clause(vec![left, right], combine(xs.into_iter().zip(ys).map(Pair::from).collect())));
        }
        let ((left, x), (right, y)) = (self.variable("x"), self.variable("y"));
        if constructors.is_empty() {
            clauses.push(self.clause(vec![left, right], self.constant(same)));
        } else if constructors.len() > 1 || clauses.is_empty() {
            // By name, a bang reuses the value that the equations above have looked at.
            let patterns = [left, right].map(|pattern| self.pattern(PatternKind::Bang(pattern)));
            let tags = [x, y].map(|value| self.call("primConstructorTag", &[value]));
            clauses.push(self.clause(patterns.into(), self.call(method, &tags)));
        }
        clauses
    }
}
