//! What core remembers of its source, so that a running machine can be read back as Haskell.

use std::cell::{Cell, RefCell};

use super::{Atom, Coercion, Constructor, Var};
use crate::resolve::definitions::ValueId;
use crate::resolve::pragmas::Pragma;
use crate::resolve::tree::{LocalId, Variable};
use crate::syntax::{Fixity, Span};
use crate::types::tree::{self as typed, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    User,
    Library,
    Derived,
    /// Record selectors, dictionaries, and constructors as functions.
    Compiler,
    /// A primitive as a function.
    Primitive,
}

/// A named definition, local or global.
#[derive(Clone, Debug)]
pub struct Function<'a> {
    pub name: &'a str,
    /// `outer.inner` for a local function.
    pub path: String,
    pub fixity: Fixity,
    pub module: &'a str,
    pub author: Author,
    /// Whether its module is the library's, whoever wrote it.
    pub is_library: bool,
    /// The top-level definition that it is or lies within, unless that is the library's and no program can import it.
    pub public_name: Option<&'a str>,
    /// Those of the top-level definition that it is or lies within, and then those of its module.
    pub pragmas: &'a [Pragma],
    pub span: Span,
}

impl Function<'_> {
    /// Whether the user may be shown its path: it is the user's own, or a program can import it.
    pub fn is_nameable(&self) -> bool {
        !self.is_library || self.public_name == Some(&self.path)
    }

    /// Whether it is a monad's own machinery, whoever wrote it.
    pub fn is_plumbing(&self) -> bool {
        self.pragmas.contains(&Pragma::Plumbing)
    }

    /// Whether it is, or lies within, a definition of the library that no program can import.
    pub fn is_private(&self) -> bool {
        self.is_library && self.public_name.is_none()
    }
}

/// A place in the user's source.
#[derive(Debug)]
pub struct Site<'a> {
    pub function: &'a Function<'a>,
    pub span: Span,
}

/// The Haskell that a piece of core stands for. A part of it that has been given a variable, as the definition's
/// `atoms` record, is shown as that variable's value once it has one.
#[derive(Clone, Copy)]
pub enum Shown<'a> {
    Expr(&'a typed::Expr<'a>),
    Atom(Atom<'a>),
    Position(&'a Position<'a>),
    /// The function that is running.
    Itself,
    /// A global, by its name alone.
    Name(&'a Function<'a>),
    /// A function, then its arguments.
    Apply(&'a [Shown<'a>]),
    /// A local function.
    Equations(&'a [typed::Clause<'a>]),
    /// A constant's right-hand side.
    Rhs(&'a typed::Rhs<'a>),
    Case(&'a Position<'a>, &'a [typed::Clause<'a>]),
    /// What is left of a `do` block.
    Do(&'a [typed::Statement<'a>], &'a typed::Expr<'a>),
    /// `\pattern -> do …`, for the statements that start with that pattern's.
    Continuation(&'a [typed::Statement<'a>], &'a typed::Expr<'a>),
    /// `[head | qualifiers] ++ rest`.
    Comprehension(&'a Generator<'a>),
    /// The function that walks the list of a comprehension's first qualifier. Applied to a list, it is shown as the
    /// comprehension over that list.
    Walker(&'a Generator<'a>),
    /// A newtype's constructor, put on or taken off whatever is awaited.
    Coercion(Coercion<'a>),
}

pub struct Generator<'a> {
    pub head: &'a typed::Expr<'a>,
    pub qualifiers: &'a [typed::Statement<'a>],
    pub rest: Option<Rest<'a>>,
}

/// What an enclosing generator has still to yield: its walker, applied to the tail of its list.
#[derive(Clone, Copy)]
pub struct Rest<'a> {
    pub walker: Var<'a>,
    pub tail: Atom<'a>,
}

/// An argument, or a field within one, that patterns may look at.
pub struct Position<'a> {
    /// As it was passed; this is what a variable pattern binds.
    pub passed: Atom<'a>,
    /// Its value, once a pattern has asked for it.
    pub value: Var<'a>,
    /// Whether some equation binds it, or something around it, to a variable.
    pub is_named: Cell<bool>,
    /// Whether it is known to have been passed as a value, as a strict field is.
    pub is_evaluated: Cell<bool>,
    pub fields: RefCell<Vec<(&'a Constructor<'a>, Vec<&'a Position<'a>>)>>,
}

/// Identifies something in the source that lowering gave an atom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Local(LocalId),
    /// A variable of a top-level pattern binding, while the pattern is matched.
    TopLevel(ValueId),
    /// An expression, or the pattern of a pattern binding.
    Node(NodeId),
    /// The rest of a `do` block, from this statement or last expression on.
    Rest(NodeId),
    /// What a comprehension yields after one value of this head.
    Tail(NodeId),
}

impl Key {
    pub fn of_variable(variable: Variable<'_>) -> Key {
        match variable {
            Variable::Local(local) => Key::Local(local.id),
            Variable::Global(value) => Key::TopLevel(value),
        }
    }

    pub fn of_rest(statements: &[typed::Statement<'_>], last: &typed::Expr<'_>) -> Key {
        Key::Rest(statements.first().map_or(last.id, |first| first.id))
    }
}

/// A computation that waits for one of its parts.
#[derive(Clone, Copy)]
pub struct Waiting<'a> {
    pub shown: Shown<'a>,
    pub role: Role,
}

/// Why the part is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// By a primitive, a strict field, a condition, or a call that needs its function.
    Operand,
    /// By value, as an argument or a binding.
    Binding,
    Pattern(Span),
    /// The part is a guard or a view pattern, which the shown term does not hold.
    Guard(Span),
}

/// One variable of a lazy pattern.
pub struct Selection<'a> {
    pub pattern: &'a typed::Pattern<'a>,
    pub variable: Key,
    pub index: usize,
}

/// One place where a step can be taken.
pub struct Step<'a> {
    /// Steps are numbered from 0 as they are made, so that a table can count them.
    pub id: usize,
    pub owner: &'a Function<'a>,
    pub reason: Reason<'a>,
    pub redex: Shown<'a>,
    /// What the redex becomes. An operation's step has none: it is the operation's value.
    pub result: Option<Shown<'a>>,
}

#[derive(Clone, Copy)]
pub enum Reason<'a> {
    /// An equation of the step's owner.
    Equation {
        clause: &'a typed::Clause<'a>,
        branch: &'a typed::Guarded<'a>,
    },
    /// An equation that the compiler supplied, such as a record selector's.
    Supplied,
    Lambda(&'a typed::Clause<'a>),
    Section(Span),
    Alternative {
        clause: &'a typed::Clause<'a>,
        branch: &'a typed::Guarded<'a>,
    },
    /// A guard of a multi-way `if` or of a local constant.
    Guard(&'a typed::Guarded<'a>),
    If {
        condition: bool,
        branch: Span,
    },
    RecordUpdate(Span),
    /// A top-level pattern binding was unfolded.
    PatternBinding(Span),
    /// A statement's pattern met a value, in a `do` block or a comprehension.
    Statement {
        statement: &'a typed::Statement<'a>,
        matched: bool,
    },
    /// A comprehension's generator ran out.
    Exhausted(&'a typed::Statement<'a>),
    /// A comprehension's condition was decided.
    Filter {
        statement: &'a typed::Statement<'a>,
        holds: bool,
    },
    /// A primitive operation, under the name by which the program reached it.
    Primitive(&'a Function<'a>),
}
