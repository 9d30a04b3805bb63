//! Lays a term out, with the fewest brackets that fixity needs.

mod blocks;
mod expressions;

use super::pieces::{Doc, Piece, Style, render};
use super::{Binding, Branch, Clause, Meaning, Shape, Statement, Term};
use crate::syntax::print::{Context, between};

struct Printer {
    /// Puts `«…»` around each term that is marked as one of all the redexes.
    shows_redexes: bool,
}

const PLAIN: Printer = Printer { shows_redexes: false };
const ONE_LINE: usize = usize::MAX / 2;

impl Printer {
    fn marked(&self, term: &Term<'_>, doc: Doc) -> Doc {
        let shared = if let Some(Meaning::Shared(node)) = term.meaning() { Some(node) } else { None };
        let doc = if term.marks.is_redex && self.shows_redexes { between("«", doc, "»") } else { doc };
        let style = Style { marks: term.marks.highlights(), shared };
        if style == Style::default() { doc } else { doc.annotate(style) }
    }
}

fn flat(doc: &Doc) -> String {
    render(doc, ONE_LINE).into_iter().map(|piece| piece.text).collect()
}

impl Term<'_> {
    /// The term on one line, without its marks.
    pub fn flat(&self) -> String {
        flat(&PLAIN.term(self, Context::TOP))
    }

    /// The term on one line.
    pub fn pieces(&self) -> Vec<Piece> {
        render(&PLAIN.term(self, Context::TOP), ONE_LINE)
    }

    /// The term's lines. Several bindings or equations around the whole term take a line each.
    pub fn layout(&self, width: usize) -> Vec<Vec<Piece>> {
        let printer = Printer { shows_redexes: true };
        let has_several_equations = |binding: &Binding<'_>| matches!(binding, Binding::Function(all) if all.len() > 1);
        let doc = match &self.shape {
            Shape::Let { bindings, body } if bindings.len() > 1 || bindings.shown.iter().any(has_several_equations) => {
                printer.marked(self, printer.stacked_let(bindings, body))
            }
            _ => printer.item(self),
        };
        let mut lines = vec![Vec::new()];
        for piece in render(&doc, width) {
            for (index, text) in piece.text.split('\n').enumerate() {
                if index > 0 {
                    lines.push(Vec::new());
                }
                lines.last_mut().into_iter().for_each(|line| line.push(Piece { text: text.into(), ..piece }));
            }
        }
        lines
    }
}

impl Binding<'_> {
    pub fn flat(&self) -> String {
        flat(&PLAIN.definition(self))
    }
}

impl Clause<'_> {
    /// `sign` is `=` for an equation and `->` for an alternative.
    pub fn flat(&self, sign: &str) -> String {
        flat(&PLAIN.clause(self, sign, 0))
    }
}

impl Branch<'_> {
    /// `| guards = body`.
    pub fn flat(&self) -> String {
        flat(&PLAIN.branch(self, "=").group()).trim().to_owned()
    }
}

impl Statement<'_> {
    pub fn flat(&self) -> String {
        flat(&PLAIN.statement(self, Context::TOP))
    }
}
