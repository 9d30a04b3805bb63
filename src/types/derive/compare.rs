//! `Eq` and `Ord`: an equation for each constructor with fields, and one that compares tags for all the rest.

use super::writer::{Code, Writer};
use crate::resolve::tree::{Clause, ExprKind, PatternKind};

impl<'a> Writer<'_, 'a> {
    pub fn equality(&self) -> Vec<Clause<'a>> {
        self.comparison("==", "True", |tests| self.joined("&&", tests, self.constant("True")))
    }

    pub fn ordering(&self, method: &str) -> Vec<Clause<'a>> {
        let unless_decided = |rest: Code<'a>, first: Code<'a>| {
            let alternatives = ["LT", "EQ", "GT"].map(|name| {
                let pattern = self.pattern(PatternKind::Constructor(self.base_constructor(name), Vec::new()));
                self.clause(vec![pattern], if name == "EQ" { rest } else { self.constant(name) })
            });
            self.expr(ExprKind::Case(first, alternatives.into()))
        };
        self.comparison(method, "EQ", |tests| {
            tests.into_iter().rev().reduce(unless_decided).unwrap_or(self.constant("EQ"))
        })
    }

    /// `combine` joins the results for the fields. `same` is the result for a type with no constructors.
    fn comparison(&self, method: &str, same: &str, combine: impl Fn(Vec<Code<'a>>) -> Code<'a>) -> Vec<Clause<'a>> {
        let constructors = &self.derivation.constructors;
        let mut clauses = Vec::new();
        for &id in constructors.iter().filter(|&&id| self.field_count(id) > 0) {
            let ((left, xs), (right, ys)) = (self.unpack(id, "x"), self.unpack(id, "y"));
            let tests = xs.into_iter().zip(ys).map(|(x, y)| self.call(method, &[x, y])).collect();
            clauses.push(self.clause(vec![left, right], combine(tests)));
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
