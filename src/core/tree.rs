//! Core expressions. Every argument is an atom, so allocation and evaluation are each a construct of their own.

use std::cell::OnceCell;

use super::{Constant, Constructor, Function, Global, Selection, Shown, Site, Step, Waiting};
use crate::primitives::Primitive;
use crate::syntax::Span;

/// A local variable. A generated one has an empty name.
#[derive(Clone, Copy, Debug)]
pub struct Var<'a> {
    pub id: u32,
    pub name: &'a str,
}

impl PartialEq for Var<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub u32);

#[derive(Clone, Copy)]
pub enum Atom<'a> {
    Var(Var<'a>),
    Global(&'a Global<'a>),
    /// A constructor with no fields.
    Nullary(&'a Constructor<'a>),
    Constant(&'a Constant),
}

impl Atom<'_> {
    /// Whether it is a value whatever the program has evaluated so far.
    pub fn is_literal(self) -> bool {
        matches!(self, Atom::Nullary(_) | Atom::Constant(_))
    }
}

/// Evaluating an expression gives its weak head normal form.
pub enum Expr<'a> {
    Atom(Atom<'a>),
    Lambda(&'a Closure<'a>),
    Apply(Atom<'a>, Vec<Atom<'a>>),
    /// Saturated. Strict fields are already evaluated.
    Construct(&'a Constructor<'a>, Vec<Atom<'a>>),
    /// Saturated. The operands that it needs are already evaluated. An action gives an `ActionResult`.
    Operate(Operation<'a>, Vec<Atom<'a>>),
    /// One field of a dictionary.
    Select(Atom<'a>, usize),
    /// Adds or removes a newtype's constructor, which takes no step and forces nothing.
    Coerce(Coercion<'a>, &'a Expr<'a>),
    /// In a group that is not recursive, each binding sees those before it.
    Let {
        bindings: Vec<Binding<'a>>,
        is_recursive: bool,
        shown: Shown<'a>,
        body: &'a Expr<'a>,
    },
    /// Binds the value of `expr`, under every strategy.
    Eval {
        var: Var<'a>,
        expr: &'a Expr<'a>,
        waiting: Waiting<'a>,
        body: &'a Expr<'a>,
    },
    /// Evaluates `subject` into `value` and chooses an arm. Without a default, the arms cover every case.
    Case {
        subject: Atom<'a>,
        value: Var<'a>,
        waiting: Waiting<'a>,
        arms: Vec<Arm<'a>>,
        default: Option<&'a Expr<'a>>,
    },
    /// These are each the `value` of several cases within; only the first case reached evaluates its subject.
    /// By name, that is what keeps one call from evaluating a position twice.
    Remember(Vec<Var<'a>>, &'a Expr<'a>),
    /// A jump to `label` from a tail position of `body` goes on with `handler`.
    Join {
        label: Label,
        body: &'a Expr<'a>,
        handler: &'a Expr<'a>,
    },
    Jump(Label),
    Step(&'a Step<'a>, &'a Expr<'a>),
    /// Converts or matches a literal, which takes no steps. Matching is quiet only if `subject` is a number or a
    /// character, since comparing a structure may evaluate the user's thunks.
    Quiet {
        subject: Option<Atom<'a>>,
        body: &'a Expr<'a>,
    },
    /// Where in the user's source a failure within is reported.
    At(&'a Site<'a>, &'a Expr<'a>),
}

#[derive(Clone, Copy)]
pub struct Operation<'a> {
    pub operator: Operator,
    /// Absent where the operation is bookkeeping.
    pub step: Option<&'a Step<'a>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Primitive(Primitive),
    /// Throws its operand.
    Raise,
    /// Runs an action, given a handler and the world.
    Catch,
    /// The position of a value's constructor in its type.
    Tag,
    /// The nullary constructor at a position, of the same type as a given value.
    WithTag,
}

#[derive(Clone, Copy)]
pub struct Coercion<'a> {
    pub newtype: &'a Constructor<'a>,
    pub wraps: bool,
}

pub struct Arm<'a> {
    pub test: Test<'a>,
    pub fields: Vec<Var<'a>>,
    pub body: &'a Expr<'a>,
}

#[derive(Clone, Copy)]
pub enum Test<'a> {
    Constructor(&'a Constructor<'a>),
    /// An `Int`, an `Integer` that fits one, or a character's code.
    Number(i64),
}

/// A function if it has parameters, and otherwise a suspended expression.
pub struct Closure<'a> {
    pub parameters: Vec<Var<'a>>,
    pub body: &'a Expr<'a>,
    pub shown: Shown<'a>,
    /// The named function that it is, or that it lies within.
    pub owner: &'a Function<'a>,
    pub span: Span,
    pub(super) free: OnceCell<Vec<Var<'a>>>,
}

impl<'a> Closure<'a> {
    pub fn new(
        parameters: Vec<Var<'a>>,
        body: &'a Expr<'a>,
        shown: Shown<'a>,
        owner: &'a Function<'a>,
        span: Span,
    ) -> Self {
        Closure { parameters, body, shown, owner, span, free: OnceCell::new() }
    }
}

#[derive(Clone, Copy)]
pub enum Binding<'a> {
    Closure {
        var: Var<'a>,
        kind: BindingKind,
        closure: &'a Closure<'a>,
    },
    /// A variable of a lazy pattern: one field of `record`, which the collector selects as soon as it can.
    Selector {
        var: Var<'a>,
        record: Atom<'a>,
        selection: &'a Selection<'a>,
    },
    /// A bare variable is passed here. It binds nothing; by value it is forced.
    Pass(Atom<'a>),
}

impl<'a> Binding<'a> {
    pub fn var(&self) -> Option<Var<'a>> {
        match *self {
            Binding::Closure { var, .. } | Binding::Selector { var, .. } => Some(var),
            Binding::Pass(_) => None,
        }
    }
}

/// Why a binding exists, which decides how each strategy treats it and whether it is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BindingKind {
    Argument,
    /// Written with `let` or `where`.
    User,
    /// Suspended even by value, as the right operand of `>>` is.
    Lazy,
    /// Not in the source: a converted literal, a method at an unknown instance, a pattern binding's match.
    Generated,
    /// Suspended and shared under every strategy, and invisible.
    Dictionary,
    /// A field of a dictionary that is built at run time, suspended and shared like it.
    Method,
    /// Suspended and shared under every strategy, because its effects must happen once: lazy input.
    Cell,
    /// A top-level constant.
    Constant,
}

impl BindingKind {
    /// Whether its thunks are the program's own, and so appear in the counts.
    pub fn is_counted(self) -> bool {
        matches!(self, BindingKind::Argument | BindingKind::User | BindingKind::Lazy)
    }
}

impl<'a> Expr<'a> {
    /// The expressions directly within it, the bodies of its closures included, in the order in which they are written.
    pub fn children(&self) -> Vec<&'a Expr<'a>> {
        match *self {
            Expr::Atom(_)
            | Expr::Apply(..)
            | Expr::Construct(..)
            | Expr::Operate(..)
            | Expr::Select(..)
            | Expr::Jump(_) => Vec::new(),
            Expr::Lambda(closure) => vec![closure.body],
            Expr::Let { ref bindings, body, .. } => {
                let closure = |binding: &Binding<'a>| {
                    if let Binding::Closure { closure, .. } = binding { Some(closure.body) } else { None }
                };
                bindings.iter().filter_map(closure).chain([body]).collect()
            }
            Expr::Eval { expr: first, body: second, .. } | Expr::Join { body: first, handler: second, .. } => {
                vec![first, second]
            }
            Expr::Case { ref arms, default, .. } => arms.iter().map(|arm| arm.body).chain(default).collect(),
            Expr::Coerce(_, body)
            | Expr::Remember(_, body)
            | Expr::Step(_, body)
            | Expr::Quiet { body, .. }
            | Expr::At(_, body) => vec![body],
        }
    }

    /// The expression, if building it takes no evaluation: a constructor or lambda over variables, or an atom.
    pub fn as_value(&'a self) -> Option<&'a Expr<'a>> {
        match self {
            Expr::Atom(_) | Expr::Lambda(_) | Expr::Construct(..) => Some(self),
            Expr::Coerce(_, inner) => inner.as_value().map(|_| self),
            Expr::At(_, body) => body.as_value(),
            Expr::Let { bindings, body, .. } if bindings.iter().all(|binding| binding.var().is_none()) => {
                body.as_value()
            }
            _ => None,
        }
    }
}
