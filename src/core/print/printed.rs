//! A printed expression, which knows where it needs brackets.

use pretty::{RcAllocator, RcDoc};

use super::Doc;
use crate::syntax::{is_operator, prefix};

pub(super) fn text(text: impl Into<String>) -> Doc {
    RcDoc::text(text.into())
}

pub(super) fn align(doc: Doc) -> Doc {
    pretty::Pretty::pretty(doc, &RcAllocator).align().into_doc()
}

/// `head` with `body` after it, or indented under it where that does not fit.
pub(super) fn hang(head: Doc, body: Doc) -> Doc {
    head.append(RcDoc::line().append(body).nest(2).group())
}

/// How tightly a printed expression holds together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grip {
    Loose,
    Call,
    Atom,
}

#[derive(Clone)]
pub(super) struct Printed {
    pub doc: Doc,
    pub grip: Grip,
    /// Its name, if it is a bare operator.
    pub operator: Option<String>,
    /// Its bindings and its body, if it is a `let`.
    pub block: Option<(Vec<Doc>, Box<Printed>)>,
}

impl Printed {
    pub(super) fn new(doc: Doc, grip: Grip) -> Printed {
        Printed { doc, grip, operator: None, block: None }
    }

    pub(super) fn name(name: &str) -> Printed {
        let operator = is_operator(name).then(|| name.to_owned());
        Printed { doc: text(prefix(name)), grip: Grip::Atom, operator, block: None }
    }

    pub(super) fn literal(shown: String) -> Printed {
        let grip = if shown.starts_with('-') { Grip::Loose } else { Grip::Atom };
        Printed::new(text(shown), grip)
    }

    pub(super) fn unwrapped(mut self) -> (Vec<Doc>, Printed) {
        self.block.take().map_or((Vec::new(), self), |(bindings, body)| (bindings, *body))
    }

    fn at(self, grip: Grip) -> Doc {
        if self.grip < grip { text("(").append(align(self.doc)).append(")") } else { self.doc }
    }

    pub(super) fn call(self, arguments: Vec<Printed>) -> Printed {
        match (self.operator.clone(), <[Printed; 2]>::try_from(arguments)) {
            (Some(operator), Ok([left, right])) => Printed::new(
                hang(left.at(Grip::Call).append(text(format!(" {operator}"))), right.at(Grip::Call)),
                Grip::Loose,
            ),
            (_, Err(arguments)) if arguments.is_empty() => self,
            (_, arguments) => {
                let arguments = arguments.map_or_else(|others| others, Vec::from);
                Printed::new(
                    arguments.into_iter().fold(self.at(Grip::Call), |call, it| hang(call, it.at(Grip::Atom))),
                    Grip::Call,
                )
            }
        }
    }
}
