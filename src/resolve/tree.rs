//! The resolved tree: every name is an id, operators are nested by fixity, and bindings are in dependency order.
//! Parentheses, puns and record wildcards are gone.

use super::definitions::{ClassId, ConstructorId, ModuleId, TypeId, ValueId};
use crate::syntax::{Fixity, Literal, Span};

/// A local variable. Its id is unique in the whole program.
#[derive(Clone, Copy, Debug)]
pub struct Local<'a> {
    pub id: LocalId,
    pub name: &'a str,
    pub fixity: Fixity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LocalId(pub u32);

#[derive(Clone, Copy, Debug)]
pub enum Variable<'a> {
    Local(Local<'a>),
    Global(ValueId),
}

/// A type variable. Its id is unique in the whole program, so scoped variables need no further care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeVariable<'a> {
    pub id: u32,
    pub name: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub struct TypeBinder<'a> {
    pub variable: TypeVariable<'a>,
    pub kind: Option<&'a Type<'a>>,
}

/// A type, kind or constraint as written.
#[derive(Debug)]
pub struct Type<'a> {
    pub span: Span,
    pub kind: TypeKind<'a>,
}

impl<'a> Type<'a> {
    /// The head of an application, and its arguments.
    pub fn spine(&'a self) -> (&'a Type<'a>, Vec<&'a Type<'a>>) {
        let (mut head, mut arguments) = (self, Vec::new());
        while let TypeKind::Apply(function, argument) = head.kind {
            arguments.push(argument);
            head = function;
        }
        arguments.reverse();
        (head, arguments)
    }
}

#[derive(Debug)]
pub enum TypeKind<'a> {
    Variable(TypeVariable<'a>),
    /// `*` is the library's `Type`; `[a]` and `(a, b)` are applications of `[]` and `(,)`.
    Constructor(TypeId),
    Class(ClassId),
    /// A number or a string.
    Literal(&'a Literal),
    Apply(&'a Type<'a>, &'a Type<'a>),
    Function(&'a Type<'a>, &'a Type<'a>),
    /// Implicit quantification is made explicit, in order of first occurrence. Either list may be empty.
    Forall {
        variables: Vec<TypeBinder<'a>>,
        context: Vec<&'a Type<'a>>,
        body: &'a Type<'a>,
    },
    /// The constraint `a ~ b`.
    Equal(&'a Type<'a>, &'a Type<'a>),
    Kinded(&'a Type<'a>, &'a Type<'a>),
    /// `_` in a type application.
    Wildcard,
    /// Stands for a type whose error has been reported.
    Error,
}

#[derive(Debug)]
pub struct Expr<'a> {
    pub span: Span,
    pub kind: ExprKind<'a>,
}

#[derive(Debug)]
pub enum ExprKind<'a> {
    Variable(Variable<'a>),
    Constructor(ConstructorId),
    Literal(&'a Literal),
    /// An `Integer`, `Rational` or `String` that nothing converts.
    Exact(&'a Literal),
    Apply(&'a Expr<'a>, Vec<Argument<'a>>),
    Infix {
        left: &'a Expr<'a>,
        operator: &'a Expr<'a>,
        right: &'a Expr<'a>,
    },
    Negate(&'a Expr<'a>),
    LeftSection {
        left: &'a Expr<'a>,
        operator: &'a Expr<'a>,
    },
    RightSection {
        operator: &'a Expr<'a>,
        right: &'a Expr<'a>,
    },
    Lambda(Vec<&'a Pattern<'a>>, &'a Expr<'a>),
    /// Each clause has one pattern, or several after `\cases`.
    LambdaCase(Vec<Clause<'a>>),
    Let(Vec<Group<'a>>, &'a Expr<'a>),
    If(&'a Expr<'a>, &'a Expr<'a>, &'a Expr<'a>),
    MultiIf(Vec<Guarded<'a>>),
    /// Each clause has one pattern.
    Case(&'a Expr<'a>, Vec<Clause<'a>>),
    Do(Vec<Statement<'a>>, &'a Expr<'a>),
    Comprehension(&'a Expr<'a>, Vec<Statement<'a>>),
    /// Two or more components; a missing one makes it a tuple section.
    Tuple(Vec<Option<&'a Expr<'a>>>),
    /// One or more elements; `[]` is a constructor.
    List(Vec<&'a Expr<'a>>),
    Range {
        from: &'a Expr<'a>,
        then: Option<&'a Expr<'a>>,
        to: Option<&'a Expr<'a>>,
    },
    /// One entry for each of the constructor's fields, in their declared order.
    Record(ConstructorId, Vec<Option<&'a Expr<'a>>>),
    Update(&'a Expr<'a>, Vec<(ValueId, &'a Expr<'a>)>),
    /// `record.name`, with the `getField @"name"` that it means if the record's type is not known at once.
    Projection {
        record: &'a Expr<'a>,
        name: &'a str,
        getter: &'a Expr<'a>,
    },
    Annotated(&'a Expr<'a>, &'a Type<'a>),
    /// `_`, or a name that was reported as not in scope, so that checking can go on to find other errors.
    Hole {
        reported: bool,
    },
}

#[derive(Debug)]
pub enum Argument<'a> {
    Value(&'a Expr<'a>),
    Type(&'a Type<'a>),
}

/// A statement of a `do` block, a qualifier of a comprehension, or a guard.
#[derive(Debug)]
pub struct Statement<'a> {
    pub span: Span,
    pub kind: StatementKind<'a>,
}

#[derive(Debug)]
pub enum StatementKind<'a> {
    Bind(&'a Pattern<'a>, &'a Expr<'a>),
    Let(Vec<Group<'a>>),
    Expr(&'a Expr<'a>),
}

#[derive(Debug)]
pub struct Pattern<'a> {
    pub span: Span,
    pub kind: PatternKind<'a>,
}

#[derive(Debug)]
pub enum PatternKind<'a> {
    Wildcard,
    /// Stands for a pattern whose constructor is not known. Its variables are in scope, but have no types.
    Error,
    /// Global only in a top-level pattern binding.
    Variable(Variable<'a>),
    As(Variable<'a>, &'a Pattern<'a>),
    /// A number carries its sign.
    Literal(&'a Literal),
    /// One pattern for each field, in declared order. Tuples are constructors too.
    Constructor(ConstructorId, Vec<&'a Pattern<'a>>),
    /// Fields by index, in the order written, which is the order of matching.
    Record(ConstructorId, Vec<(usize, &'a Pattern<'a>)>),
    List(Vec<&'a Pattern<'a>>),
    Lazy(&'a Pattern<'a>),
    Bang(&'a Pattern<'a>),
    View(&'a Expr<'a>, &'a Pattern<'a>),
    /// `binds` are the type variables that this signature brings into scope.
    Annotated {
        pattern: &'a Pattern<'a>,
        binds: Vec<TypeVariable<'a>>,
        annotation: &'a Type<'a>,
    },
}

impl<'a> Pattern<'a> {
    /// Visits the variables that the pattern binds, from left to right.
    pub fn each_variable(&self, visit: &mut impl FnMut(Variable<'a>)) {
        match &self.kind {
            PatternKind::Wildcard | PatternKind::Error | PatternKind::Literal(_) => {}
            PatternKind::Variable(variable) => visit(*variable),
            PatternKind::As(variable, inner) => {
                visit(*variable);
                inner.each_variable(visit);
            }
            PatternKind::Constructor(_, parts) | PatternKind::List(parts) => {
                parts.iter().for_each(|part| part.each_variable(visit));
            }
            PatternKind::Record(_, fields) => fields.iter().for_each(|(_, field)| field.each_variable(visit)),
            PatternKind::Lazy(inner)
            | PatternKind::Bang(inner)
            | PatternKind::View(_, inner)
            | PatternKind::Annotated { pattern: inner, .. } => inner.each_variable(visit),
        }
    }
}

/// An equation of a function, or an alternative of a `case`.
#[derive(Debug)]
pub struct Clause<'a> {
    /// The whole clause without its `where`.
    pub span: Span,
    /// What stands before the first guard or `=`.
    pub head: Span,
    pub patterns: Vec<&'a Pattern<'a>>,
    pub rhs: Rhs<'a>,
}

#[derive(Debug)]
pub struct Rhs<'a> {
    /// The `where` bindings.
    pub bindings: Vec<Group<'a>>,
    /// A plain right-hand side is one branch with no guards.
    pub branches: Vec<Guarded<'a>>,
}

#[derive(Debug)]
pub struct Guarded<'a> {
    /// From the `|`, `=` or `->` to the end of the body.
    pub span: Span,
    pub guards: Vec<Statement<'a>>,
    pub body: &'a Expr<'a>,
}

/// A strongly connected set of bindings. Groups come in dependency order, and otherwise in source order.
#[derive(Debug)]
pub struct Group<'a> {
    pub is_recursive: bool,
    pub bindings: Vec<Binding<'a>>,
    /// The order of inference: indices into `bindings`, connected as if uses of signed variables were not there.
    pub inference_order: Vec<Vec<usize>>,
}

#[derive(Debug)]
pub struct Binding<'a> {
    pub span: Span,
    pub kind: BindingKind<'a>,
    /// The signatures of the variables that it binds; for an instance's method, its instance signature.
    pub signatures: Vec<(Variable<'a>, &'a Type<'a>)>,
    /// The top-level variables that a top-level binding or method mentions, each once. Empty for a local binding.
    pub mentions: Vec<ValueId>,
}

impl Binding<'_> {
    /// The top-level variables that it binds.
    pub fn globals(&self) -> Vec<ValueId> {
        let mut globals = Vec::new();
        let mut keep = |variable| {
            if let Variable::Global(value) = variable {
                globals.push(value);
            }
        };
        match &self.kind {
            BindingKind::Equations { name, .. } => keep(*name),
            BindingKind::Pattern { pattern, .. } => pattern.each_variable(&mut keep),
        }
        globals
    }
}

#[derive(Debug)]
pub enum BindingKind<'a> {
    /// A function, or a constant: one clause with no patterns. A method's name is the class's method.
    Equations { name: Variable<'a>, clauses: Vec<Clause<'a>> },
    /// Any other left-hand side, `!x` included.
    Pattern { pattern: &'a Pattern<'a>, rhs: Rhs<'a> },
}

/// The value-level contents of one of the user's modules.
#[derive(Debug)]
pub struct UserModule<'a> {
    pub id: ModuleId,
    pub groups: Vec<Group<'a>>,
    /// The types of its `default` declaration.
    pub defaults: Option<Vec<&'a Type<'a>>>,
}
