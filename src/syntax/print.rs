//! Brackets and layout, for every printer of Haskell.

use pretty::{Pretty, RcAllocator, RcDoc};

use super::{Associativity, Fixity};

/// A document whose parts may be annotated with an `A`.
pub type Doc<A = ()> = RcDoc<'static, A>;

/// How tightly an expression holds together, as in `showsPrec`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    /// A negation, a type annotation, or anything else that needs brackets as an operand.
    Lowest,
    Operator(u8),
    Application,
    Atom,
}

/// Where an expression stands, which decides whether it needs brackets.
#[derive(Clone, Copy)]
pub struct Context {
    /// The lowest precedence that needs no brackets.
    pub precedence: Precedence,
    /// An operator of this fixity needs none either, since it associates this way.
    associates: Option<Fixity>,
    /// Nothing follows, so a lambda or a block may extend to the right.
    pub is_last: bool,
    /// How many applications enclose it.
    pub depth: u8,
}

impl Context {
    pub const TOP: Context = Context { precedence: Precedence::Lowest, associates: None, is_last: true, depth: 0 };

    pub fn brackets(self, inner: Precedence) -> bool {
        inner < self.precedence
    }

    pub fn brackets_operator(self, operator: Fixity) -> bool {
        self.brackets(Precedence::Operator(operator.precedence)) && self.associates != Some(operator)
    }

    /// Within brackets or keywords.
    pub fn enclosed(self) -> Context {
        Context { depth: self.depth, ..Context::TOP }
    }

    /// Before more text, which a lambda would take in.
    pub fn followed(self) -> Context {
        Context { is_last: false, ..self }
    }

    /// Where any operator may stand bare, but nothing looser.
    pub fn infix(self) -> Context {
        Context { precedence: Precedence::Operator(0), ..self }
    }

    /// As a part of an application, or of something that binds as tightly.
    pub fn part(self, precedence: Precedence) -> Context {
        Context { precedence, associates: None, is_last: false, depth: self.depth.saturating_add(1) }
    }

    /// On one side of an operator.
    pub fn operand(self, fixity: Fixity, side: Associativity) -> Context {
        Context {
            precedence: Precedence::Operator(fixity.precedence + 1),
            associates: (fixity.associativity == side).then_some(fixity),
            is_last: self.is_last && side == Associativity::Right,
            ..self
        }
    }
}

/// A negative number needs brackets wherever a negation does.
pub fn precedence_of_literal(written: &str) -> Precedence {
    if written.starts_with('-') { Precedence::Lowest } else { Precedence::Atom }
}

pub fn text<A>(text: impl Into<String>) -> Doc<A> {
    RcDoc::text(text.into())
}

/// Starts each later line in the column where the first starts.
pub fn align<A: Clone>(doc: Doc<A>) -> Doc<A> {
    doc.pretty(&RcAllocator).align().into_doc()
}

pub fn between<A>(open: &'static str, inner: Doc<A>, close: &'static str) -> Doc<A> {
    RcDoc::text(open).append(inner).append(close)
}

pub fn bracketed<A>(inner: Doc<A>) -> Doc<A> {
    between("(", inner, ")")
}

/// `head` with `body` after it, or indented under it where that does not fit.
pub fn hang<A>(head: Doc<A>, body: Doc<A>) -> Doc<A> {
    head.append(RcDoc::line().append(body).nest(2).group())
}

/// `let` and `in`, each with its lines aligned, and `gap` between them.
pub fn let_in<A: Clone>(bindings: Doc<A>, gap: Doc<A>, body: Doc<A>) -> Doc<A> {
    align(text("let ").append(align(bindings)).append(gap).append("in ").append(align(body)))
}

/// Each item goes on the current line if it fits there whole.
pub fn filled<A: Clone>(items: impl IntoIterator<Item = Doc<A>>, separator: &'static str, gap: &Doc<A>) -> Doc<A> {
    let mut items = items.into_iter();
    let first = items.next().unwrap_or_else(RcDoc::nil);
    items.fold(first, |doc, item| doc.append(separator).append(gap.clone().append(item).group()))
}

/// Text that only a group on one line has.
pub fn when_flat<A>(flat: &'static str) -> Doc<A> {
    RcDoc::nil().flat_alt(flat)
}

/// Items with semicolons between them, or each on its own line.
pub fn separated<A: Clone>(items: Vec<Doc<A>>) -> Doc<A> {
    RcDoc::intersperse(items, when_flat(";").append(RcDoc::line()))
}

/// A keyword and its block: in braces on one line, and otherwise by layout.
pub fn block<A: Clone>(head: Doc<A>, items: Vec<Doc<A>>) -> Doc<A> {
    let items = when_flat(" {").append(RcDoc::line()).append(separated(items)).append(when_flat(" }"));
    head.append(items.nest(2)).group()
}
