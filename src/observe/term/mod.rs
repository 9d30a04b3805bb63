//! Haskell as a trace shows it. Every term has the same shape, a kind and its parts, so that passes over terms are
//! short.

mod pieces;
mod print;
mod tidy;

pub use pieces::{Piece, Style};
pub(super) use tidy::tidy;

use crate::core::{Coercion, Constructor, Function, Global};
use crate::machine::Value;
use crate::syntax::Fixity;

/// Stands for a name of the library that no program can import.
const INTERNAL: &str = "‹internal›";

#[derive(Clone)]
pub struct Term<'a> {
    pub kind: Kind<'a>,
    /// A name, a number, a field's label or a type.
    pub text: String,
    pub parts: Vec<Term<'a>>,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// It is the result of the step that led here.
    pub is_changed: bool,
    /// It is the redex of the next step.
    pub is_next: bool,
    /// It is one of all the redexes.
    pub is_redex: bool,
}

impl std::ops::BitOrAssign for Marks {
    fn bitor_assign(&mut self, other: Marks) {
        self.is_changed |= other.is_changed;
        self.is_next |= other.is_next;
        self.is_redex |= other.is_redex;
    }
}

/// What a name stands for.
#[derive(Clone, Copy)]
pub enum Meaning<'a> {
    /// A top-level variable, with its global where that is known.
    Global(Option<&'a Global<'a>>),
    Constructor(&'a Constructor<'a>),
    /// A variable that the term itself binds, by its id.
    Local {
        id: u32,
        is_binder: bool,
    },
    /// A heap node that is written once, in a `let` around the term.
    Shared(Value),
}

#[derive(Clone)]
pub enum Kind<'a> {
    Name {
        meaning: Meaning<'a>,
        fixity: Fixity,
    },
    Number,
    Char(u32),
    String(Vec<u32>),
    /// A heap node that is yet to be written in place or named, by its index in a reading.
    Node(usize),
    /// Where a frame waits for a value; or where a walker's list will go.
    Hole,
    Elided,
    /// Its one part lies within something elided.
    Within,
    /// A function and its arguments. `is_infix` asks for backticks around a name; an operator needs no asking.
    Apply {
        is_infix: bool,
    },
    Negate,
    /// An operator and its two operands, one of them missing.
    Section,
    Tuple,
    Missing,
    List,
    /// What Haskell cannot write, such as what a reference holds just now.
    Opaque,
    Range {
        has_step: bool,
        has_end: bool,
    },
    /// Patterns, then the body.
    Lambda,
    /// The function that takes a statement's result, where the pattern can fail: a pattern, then the rest of the block.
    Fallible,
    LambdaCase,
    If,
    MultiIf,
    /// The subject, then clauses.
    Case,
    /// A left-hand side, its branches, and perhaps a `Where`.
    Clause {
        is_equation: bool,
    },
    /// Guards, then the body.
    Branch,
    Where,
    /// The clauses of one local function.
    Function,
    /// Bindings, then the body.
    Let,
    /// `is_rest` if it is the remainder of a longer block.
    Do {
        is_rest: bool,
    },
    /// The head, then qualifiers.
    Comprehension,
    /// A comprehension that waits for its first list.
    Walker,
    /// The statement `pattern <- expression`.
    Bind,
    LetStatement,
    /// A constructor, then fields.
    Record,
    /// A record, then new fields.
    Update,
    Field,
    Annotated,
    Coerce(Coercion<'a>),
    /// A call, and the guard that it waits for.
    Guarding,
    Wildcard,
    /// A pattern that starts with its text: `~`, `!`.
    Prefixed,
    As,
    View,
    /// `x:xs`, which a pattern writes without spaces.
    ConsPattern,
}

impl<'a> Term<'a> {
    pub fn new(kind: Kind<'a>, parts: Vec<Term<'a>>) -> Self {
        Term { kind, text: String::new(), parts, marks: Marks::default() }
    }

    pub fn leaf(kind: Kind<'a>) -> Self {
        Term::new(kind, Vec::new())
    }

    pub fn with_text(self, text: impl Into<String>) -> Self {
        Term { text: text.into(), ..self }
    }

    pub fn number(text: impl ToString) -> Self {
        Term::leaf(Kind::Number).with_text(text.to_string())
    }

    pub fn name(text: &str, fixity: Fixity, meaning: Meaning<'a>) -> Self {
        Term::leaf(Kind::Name { meaning, fixity }).with_text(text)
    }

    /// A function of the library that no source mentions.
    pub fn library(text: &str) -> Self {
        use crate::syntax::Associativity::{Left, Right};
        let (associativity, precedence) = match text {
            "++" => (Right, 5),
            "%" => (Left, 7),
            ">>" | ">>=" => (Left, 1),
            _ => (Left, 9),
        };
        Term::name(text, Fixity { associativity, precedence }, Meaning::Global(None))
    }

    pub fn constructor(constructor: &'a Constructor<'a>) -> Self {
        Term::name(constructor.name, constructor.fixity, Meaning::Constructor(constructor))
            .hidden_if(constructor.is_private)
    }

    /// A top-level function, or a local one by its own name.
    pub fn function(function: &Function<'a>, global: Option<&'a Global<'a>>) -> Self {
        let is_private = function.is_private() && function.path == function.name;
        Term::name(function.name, function.fixity, Meaning::Global(global)).hidden_if(is_private)
    }

    /// Replaces a name that no program can import.
    pub fn hidden_if(self, is_private: bool) -> Self {
        match self.meaning().filter(|_| is_private) {
            Some(meaning) => Term::name(INTERNAL, Fixity::default(), meaning),
            None => self,
        }
    }

    pub fn apply(function: Term<'a>, arguments: impl IntoIterator<Item = Term<'a>>) -> Self {
        let mut parts: Vec<Term> = std::iter::once(function).chain(arguments).collect();
        if parts.len() == 1 { parts.remove(0) } else { Term::new(Kind::Apply { is_infix: false }, parts) }
    }

    /// `left = right`, or `left -> right`.
    pub fn clause(is_equation: bool, left: Term<'a>, right: Term<'a>) -> Self {
        Term::new(Kind::Clause { is_equation }, vec![left, Term::new(Kind::Branch, vec![right])])
    }

    pub fn meaning(&self) -> Option<Meaning<'a>> {
        if let Kind::Name { meaning, .. } = self.kind { Some(meaning) } else { None }
    }

    pub fn as_constructor(&self) -> Option<&'a Constructor<'a>> {
        if let Some(Meaning::Constructor(constructor)) = self.meaning() { Some(constructor) } else { None }
    }

    /// The function and arguments of an application.
    pub fn as_call(&self) -> Option<(&Term<'a>, &[Term<'a>])> {
        if let Kind::Apply { .. } = self.kind { self.parts.split_first() } else { None }
    }

    /// A name or a literal.
    pub fn is_atom(&self) -> bool {
        matches!(self.kind, Kind::Name { .. } | Kind::Number | Kind::Char(_) | Kind::String(_))
    }

    /// The term and everything within it, outermost first.
    pub fn all(&self) -> impl Iterator<Item = &Term<'a>> {
        let mut pending = vec![self];
        std::iter::from_fn(move || pending.pop().inspect(|term| pending.extend(term.parts.iter().rev())))
    }

    pub fn visit_mut(&mut self, visit: &mut impl FnMut(&mut Term<'a>)) {
        visit(self);
        self.parts.iter_mut().for_each(|part| part.visit_mut(visit));
    }

    fn is_alike_at_top(&self, other: &Term<'a>) -> bool {
        let same_kind = match (&self.kind, &other.kind) {
            (Kind::Char(one), Kind::Char(two)) => one == two,
            (Kind::String(one), Kind::String(two)) => one == two,
            (one, two) => std::mem::discriminant(one) == std::mem::discriminant(two),
        };
        same_kind && self.text == other.text && self.parts.len() == other.parts.len()
    }

    /// Whether the two read the same, whatever their marks.
    pub fn reads_as(&self, other: &Term<'a>) -> bool {
        self.is_alike_at_top(other) && self.parts.iter().zip(&other.parts).all(|(one, two)| one.reads_as(two))
    }

    /// Marks as the next redex what is marked so in `later`, the same term after some bookkeeping.
    pub fn mark_next_as_in(&mut self, later: &Term<'a>) {
        if self.reads_as(later) {
            return self.copy_next_marks(later);
        }
        let Some(redex) = later.all().find(|term| term.marks.is_next) else { return };
        let mut is_found = false;
        self.visit_mut(&mut |term| {
            if !is_found && term.reads_as(redex) {
                (is_found, term.marks.is_next) = (true, true);
            }
        });
    }

    fn copy_next_marks(&mut self, from: &Term<'a>) {
        self.marks.is_next |= from.marks.is_next;
        self.parts.iter_mut().zip(&from.parts).for_each(|(part, from)| part.copy_next_marks(from));
    }
}
