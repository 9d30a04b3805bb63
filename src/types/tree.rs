//! The checked tree: the resolved tree with its dictionaries explicit, and an identity and a type on each node.
//! It keeps the sugar that a trace shows.

use std::cell::OnceCell;

use super::Ty;
use crate::resolve::definitions::{ConstructorId, InstanceId, TypeId, ValueId};
use crate::resolve::tree::{LocalId, Variable};
use crate::syntax::{Literal, Span};

/// Which dictionary meets a constraint. The solver fills it in after the tree around it is built.
#[derive(Debug, Default)]
pub struct Evidence<'a>(pub OnceCell<Proof<'a>>);

#[derive(Clone, Debug)]
pub enum Proof<'a> {
    /// A dictionary parameter, or one that a constructor pattern unpacked.
    Given(LocalId),
    /// An instance, applied to a dictionary for each class constraint of its context.
    Instance(InstanceId, Vec<&'a Evidence<'a>>),
    /// The superclass at `index` of a dictionary's class.
    Superclass {
        of: &'a Evidence<'a>,
        index: usize,
    },
    /// `Typeable`, for a type constructor and its arguments.
    Typeable(TypeId, Vec<&'a Evidence<'a>>),
    /// A dictionary that holds these others, as that of a tuple of constraints does. `Coercible`'s holds none.
    Bundle(Vec<&'a Evidence<'a>>),
    /// `KnownNat` or `KnownSymbol`, for a number or a string.
    Literal(Literal),
    /// `HasField`, by this selector.
    Field(ValueId),
    /// A quantified constraint, as a function of the dictionaries that it assumes.
    Function(Vec<LocalId>, &'a Evidence<'a>),
    /// A use of a quantified constraint.
    Apply(&'a Evidence<'a>, Vec<&'a Evidence<'a>>),
    /// `HasCallStack`: the variable that is called here, on top of the stack that the caller was given.
    CallStack {
        call: Option<Span>,
        outer: Option<&'a Evidence<'a>>,
    },
    Same(&'a Evidence<'a>),
    /// A dictionary that is part of itself, where it is `Given` under this id: `Show (Fix Maybe)`.
    Recursive(LocalId, &'a Evidence<'a>),
}

impl<'a> Evidence<'a> {
    pub fn proof(&self) -> &Proof<'a> {
        self.0.get().expect("a checked program has no unsolved constraint")
    }
}

/// The dictionaries passed at one use. For a recursive use they are known only once the group is generalised.
#[derive(Debug, Default)]
pub struct Dictionaries<'a>(pub OnceCell<Vec<&'a Evidence<'a>>>);

impl<'a> Dictionaries<'a> {
    pub fn get(&self) -> &[&'a Evidence<'a>] {
        self.0.get().map_or(&[], Vec::as_slice)
    }
}

/// The identity of an expression, pattern or statement. It is unique in the whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(pub u32);

#[derive(Debug)]
pub struct Expr<'a> {
    pub id: NodeId,
    pub span: Span,
    /// A name has its declared type under `PassDictionaries`, and otherwise the type at which it is used.
    pub ty: Ty,
    pub kind: ExprKind<'a>,
}

#[derive(Debug)]
pub enum ExprKind<'a> {
    /// A method takes its class's dictionary first, and then those of its own signature.
    Variable(Variable<'a>),
    /// One with a context takes its dictionaries before its fields.
    Constructor(ConstructorId),
    /// With the `Num`, `Fractional` or `IsString` dictionary if it is overloaded.
    Literal(&'a Literal, Option<&'a Evidence<'a>>),
    PassDictionaries(&'a Expr<'a>, &'a Dictionaries<'a>),
    /// An expression checked against a type with a context.
    TakeDictionaries(Vec<LocalId>, &'a Expr<'a>),
    /// Infix operators and ranges are applications too, of the operator and of `enumFromTo` and its kin.
    Apply(&'a Expr<'a>, Vec<&'a Expr<'a>>),
    /// With the `Num` dictionary.
    Negate(&'a Expr<'a>, &'a Evidence<'a>),
    /// It is always a function: a postfix operator's section is an `Apply`.
    LeftSection {
        left: &'a Expr<'a>,
        operator: &'a Expr<'a>,
    },
    RightSection {
        operator: &'a Expr<'a>,
        right: &'a Expr<'a>,
    },
    Lambda(&'a Clause<'a>),
    LambdaCase(&'a [Clause<'a>]),
    Let(&'a [Group<'a>], &'a Expr<'a>),
    If(&'a Expr<'a>, &'a Expr<'a>, &'a Expr<'a>),
    MultiIf(&'a [Guarded<'a>]),
    Case(&'a Expr<'a>, &'a [Clause<'a>]),
    Do(&'a [Statement<'a>], &'a Expr<'a>),
    Comprehension(&'a Expr<'a>, &'a [Statement<'a>]),
    /// A missing component makes it a tuple section.
    Tuple(ConstructorId, Vec<Option<&'a Expr<'a>>>),
    List(Vec<&'a Expr<'a>>),
    /// One entry for each field, in declared order.
    Record(ConstructorId, &'a Dictionaries<'a>, Vec<Option<&'a Expr<'a>>>),
    Update(&'a Expr<'a>, Vec<(ValueId, &'a Expr<'a>)>),
    /// `e :: t`, with the span of `t`.
    Annotated(&'a Expr<'a>, Span),
}

#[derive(Debug)]
pub struct Statement<'a> {
    pub id: NodeId,
    pub span: Span,
    pub kind: StatementKind<'a>,
    /// In a `do` block, the `Monad` dictionary of any statement but `let`.
    pub monad: Option<&'a Evidence<'a>>,
    /// In a `do` block, the `MonadFail` dictionary of a pattern that can fail.
    pub fail: Option<&'a Evidence<'a>>,
}

#[derive(Debug)]
pub enum StatementKind<'a> {
    Bind(&'a Pattern<'a>, &'a Expr<'a>),
    Let(&'a [Group<'a>]),
    Expr(&'a Expr<'a>),
}

#[derive(Debug)]
pub struct Pattern<'a> {
    pub id: NodeId,
    pub span: Span,
    /// The type of the value that it is matched against.
    pub ty: Ty,
    pub kind: PatternKind<'a>,
}

#[derive(Debug)]
pub enum PatternKind<'a> {
    Wildcard,
    Variable(Variable<'a>),
    As(Variable<'a>, &'a Pattern<'a>),
    Literal(&'a Literal, Option<Overloading<'a>>),
    /// Fields by index, in the order of matching; a record pattern may leave some out.
    /// Tuples and `[a, b]` are constructors too.
    Constructor {
        constructor: ConstructorId,
        dictionaries: Vec<LocalId>,
        fields: Vec<(usize, &'a Pattern<'a>)>,
    },
    Lazy(&'a Pattern<'a>),
    Bang(&'a Pattern<'a>),
    View(&'a Expr<'a>, &'a Pattern<'a>),
}

/// The dictionaries that an overloaded literal pattern needs.
#[derive(Clone, Copy, Debug)]
pub struct Overloading<'a> {
    /// `Num`, `Fractional` or `IsString`.
    pub conversion: &'a Evidence<'a>,
    pub equality: &'a Evidence<'a>,
}

#[derive(Debug)]
pub struct Clause<'a> {
    pub span: Span,
    pub head: Span,
    pub patterns: Vec<&'a Pattern<'a>>,
    pub rhs: Rhs<'a>,
}

#[derive(Debug)]
pub struct Rhs<'a> {
    /// The `where` of a guarded right-hand side. That of a plain one becomes a `Let` around its body.
    pub bindings: &'a [Group<'a>],
    pub branches: &'a [Guarded<'a>],
}

#[derive(Debug)]
pub struct Guarded<'a> {
    pub span: Span,
    pub guards: &'a [Statement<'a>],
    pub body: &'a Expr<'a>,
}

/// The same groups as in the resolved tree.
#[derive(Debug)]
pub struct Group<'a> {
    pub is_recursive: bool,
    pub bindings: Vec<&'a Binding<'a>>,
}

#[derive(Debug)]
pub struct Binding<'a> {
    pub span: Span,
    /// The type of what it defines once its dictionaries are taken, in the same type variables as the nodes inside it.
    pub ty: Ty,
    pub kind: BindingKind<'a>,
    pub mentions: &'a [ValueId],
}

#[derive(Debug)]
pub enum BindingKind<'a> {
    /// An instance's method takes the dictionaries of the instance's context and then those of its own signature;
    /// a default takes its class's dictionary and then those of its own signature.
    Equations { name: Variable<'a>, dictionaries: Vec<LocalId>, clauses: &'a [Clause<'a>] },
    /// It never takes dictionaries.
    Pattern { pattern: &'a Pattern<'a>, rhs: Rhs<'a> },
}

/// How an instance's dictionary is built.
#[derive(Debug)]
pub struct Instance<'a> {
    /// One for each class constraint of its context.
    pub parameters: Vec<LocalId>,
    pub superclasses: Vec<&'a Evidence<'a>>,
    /// One for each of the class's methods.
    pub methods: Vec<Implementation<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Implementation<'a> {
    /// Written in the instance or derived: `Item::Method` has its equations.
    Own,
    /// `Item::Default` has its equations.
    Default,
    /// The same method of another dictionary, as in newtype deriving.
    Borrowed(&'a Evidence<'a>),
    Missing,
}

/// The strongest kind of equality between types that some code assumes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Equalities {
    #[default]
    None,
    /// The code that relies on it is reached only where it holds, as a branch of a GADT match is.
    Proved,
    /// A thunk of type `(a ~ Int) => t` takes no evidence, so it is built even where the equality does not hold.
    Hypothetical,
}

/// What a command evaluates: `main`, or an expression given on its own.
#[derive(Debug)]
pub struct Subject<'a> {
    /// It takes no dictionaries: its type is defaulted as in GHCi.
    pub expr: &'a Expr<'a>,
    pub is_action: bool,
    /// The `Show` dictionary of the value, or of the action's result. It is absent where there is no instance,
    /// for `main`, and for an action that gives `()`.
    pub show: Option<&'a Evidence<'a>>,
    pub mentions: Vec<ValueId>,
    pub equalities: Equalities,
}
