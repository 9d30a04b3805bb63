//! A printed expression, which knows where it needs brackets.

use crate::syntax::print::{Doc, Precedence, align, bracketed, hang, precedence_of_literal, text};
use crate::syntax::{is_operator, prefix};

#[derive(Clone)]
pub(super) struct Printed {
    pub doc: Doc,
    pub precedence: Precedence,
    /// Its name, if it is a bare operator.
    pub operator: Option<String>,
    /// Its bindings and its body, if it is a `let`.
    pub block: Option<(Vec<Doc>, Box<Printed>)>,
}

impl Printed {
    pub(super) fn new(doc: Doc, precedence: Precedence) -> Printed {
        Printed { doc, precedence, operator: None, block: None }
    }

    pub(super) fn name(name: &str) -> Printed {
        Printed {
            operator: is_operator(name).then(|| name.to_owned()),
            ..Printed::new(text(prefix(name)), Precedence::Atom)
        }
    }

    pub(super) fn literal(shown: String) -> Printed {
        let precedence = precedence_of_literal(&shown);
        Printed::new(text(shown), precedence)
    }

    pub(super) fn unwrapped(mut self) -> (Vec<Doc>, Printed) {
        self.block.take().map_or((Vec::new(), self), |(bindings, body)| (bindings, *body))
    }

    fn at(self, precedence: Precedence) -> Doc {
        if self.precedence < precedence { bracketed(align(self.doc)) } else { self.doc }
    }

    /// Core has no fixities, so an operator's application is always bracketed as an operand.
    pub(super) fn call(self, arguments: Vec<Printed>) -> Printed {
        match (self.operator.clone(), <[Printed; 2]>::try_from(arguments)) {
            (Some(operator), Ok(operands)) => {
                let [left, right] = operands.map(|operand| operand.at(Precedence::Application));
                Printed::new(hang(left.append(text(format!(" {operator}"))), right), Precedence::Lowest)
            }
            (_, Err(arguments)) if arguments.is_empty() => self,
            (_, arguments) => {
                let arguments = arguments.map_or_else(|others| others, Vec::from).into_iter();
                let call = arguments.map(|it| it.at(Precedence::Atom)).fold(self.at(Precedence::Application), hang);
                Printed::new(call, Precedence::Application)
            }
        }
    }
}
