//! Nesting a flat chain of operators by their fixities, in one pass and without recursion.

use super::error::{Error, ErrorKind, Operator};
use crate::syntax::tree::Name;
use crate::syntax::{Associativity, Fixity, Span};

const NEGATION: Fixity = Fixity { associativity: Associativity::Left, precedence: 6 };

#[derive(Clone, Copy)]
pub struct Infix<'a, M> {
    pub name: Name<'a>,
    pub fixity: Fixity,
    /// What the name resolved to.
    pub meaning: M,
}

impl<M> Infix<'_, M> {
    pub fn described(&self) -> Operator {
        Operator { name: Some(self.name.written.to_owned()), fixity: self.fixity, span: self.name.span }
    }
}

/// An operator that waits for its right operand.
pub enum Waiting<'a, T, M> {
    Infix(T, Infix<'a, M>),
    Negation(Span),
}

impl<T, M> Waiting<'_, T, M> {
    fn fixity(&self) -> Fixity {
        if let Waiting::Infix(_, operator) = self { operator.fixity } else { NEGATION }
    }

    fn described(&self) -> Operator {
        match self {
            Waiting::Infix(_, operator) => operator.described(),
            Waiting::Negation(span) => Operator { name: None, fixity: NEGATION, span: *span },
        }
    }
}

/// Which of two neighbouring operators takes the operand between them. `None` if they cannot be neighbours.
pub fn winner(left: Fixity, right: Fixity) -> Associativity {
    match left.precedence.cmp(&right.precedence) {
        std::cmp::Ordering::Greater => Associativity::Left,
        std::cmp::Ordering::Less => Associativity::Right,
        std::cmp::Ordering::Equal if left.associativity == right.associativity => left.associativity,
        std::cmp::Ordering::Equal => Associativity::None,
    }
}

/// Is given a chain from left to right. `join` builds a node from an operator and its right operand.
pub struct ShuntingYard<'a, T, M> {
    waiting: Vec<Waiting<'a, T, M>>,
    pub clash: Option<Error>,
}

impl<'a, T, M> ShuntingYard<'a, T, M> {
    pub fn new() -> Self {
        ShuntingYard { waiting: Vec::new(), clash: None }
    }

    pub fn negation(&mut self, span: Span) {
        if let Some(left) = self.waiting.last().filter(|left| left.fixity().precedence >= NEGATION.precedence) {
            self.note_clash(left.described(), Operator { name: None, fixity: NEGATION, span });
        }
        self.waiting.push(Waiting::Negation(span));
    }

    pub fn infix(&mut self, mut operand: T, operator: Infix<'a, M>, mut join: impl FnMut(Waiting<'a, T, M>, T) -> T) {
        while let Some(left) =
            self.waiting.pop_if(|left| winner(left.fixity(), operator.fixity) != Associativity::Right)
        {
            if winner(left.fixity(), operator.fixity) == Associativity::None {
                self.note_clash(left.described(), operator.described());
            }
            operand = join(left, operand);
        }
        self.waiting.push(Waiting::Infix(operand, operator));
    }

    /// The operator that will be at the root.
    pub fn outermost(&self) -> Option<Operator> {
        self.waiting.first().map(Waiting::described)
    }

    pub fn finish(&mut self, last: T, mut join: impl FnMut(Waiting<'a, T, M>, T) -> T) -> T {
        self.waiting.drain(..).rev().fold(last, |right, left| join(left, right))
    }

    fn note_clash(&mut self, left: Operator, right: Operator) {
        self.clash.get_or_insert(Error { span: right.span, kind: ErrorKind::MixedOperators { left, right } });
    }
}
