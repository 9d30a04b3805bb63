//! The surface tree: a module as it was written. Operators are flat chains, since fixities are not known yet, and
//! patterns are expressions, since only what follows one tells which it is.

use super::{Extensions, Fixity, Literal, Span};

#[derive(Clone, Copy, Debug)]
pub struct Name<'a> {
    /// With its qualifier, and without brackets or backticks.
    pub written: &'a str,
    pub(super) qualifier_length: u32,
    pub span: Span,
}

impl<'a> Name<'a> {
    pub fn plain(text: &'a str, span: Span) -> Self {
        Name { written: text, qualifier_length: 0, span }
    }

    /// Whatever comes first and reads as a module's name is the qualifier.
    pub fn qualified(written: &'a str, span: Span) -> Self {
        let mut text = written;
        while let Some((_, rest)) = text.split_once('.').filter(|_| text.starts_with(super::lexer::is_capital)) {
            text = rest;
        }
        Name { written, qualifier_length: (written.len() - text.len()) as u32, span }
    }

    pub fn text(&self) -> &'a str {
        &self.written[self.qualifier_length as usize..]
    }

    pub fn qualifier(&self) -> Option<&'a str> {
        self.qualifier_length.checked_sub(1).map(|dot| &self.written[..dot as usize])
    }

    pub fn is_constructor(&self) -> bool {
        self.text().starts_with(|first| first == ':' || super::lexer::is_capital(first))
    }
}

#[derive(Debug)]
pub struct Module<'a> {
    /// `Main` if there is no header.
    pub name: Name<'a>,
    pub extensions: Extensions,
    pub exports: Option<Vec<Listed<'a>>>,
    pub imports: Vec<Import<'a>>,
    pub types: Vec<TypeDeclaration<'a>>,
    pub classes: Vec<Class<'a>>,
    pub instances: Vec<Instance<'a>>,
    pub defaults: Vec<(Span, Vec<&'a Type<'a>>)>,
    /// Those of `type instance`.
    pub equations: Vec<Equation<'a>>,
    pub synonyms: Vec<Synonym<'a>>,
    pub values: Declarations<'a>,
    pub unreadable: Unreadable<'a>,
}

impl<'a> Module<'a> {
    pub(super) fn empty(name: Name<'a>, extensions: Extensions) -> Self {
        let (imports, types, classes, instances, defaults, equations, values, unreadable) = Default::default();
        Module {
            name,
            extensions,
            exports: None,
            imports,
            synonyms: Vec::new(),
            types,
            classes,
            instances,
            defaults,
            equations,
            values,
            unreadable,
        }
    }
}

/// A pattern synonym. Among the module's types it has a constructor that is never built, so that it is imported and has
/// a fixity like any other; among its values it has these functions, under names that no program can write.
#[derive(Debug)]
pub struct Synonym<'a> {
    pub name: Name<'a>,
    /// Gives `Just` its variables, or `Nothing`.
    pub matcher: &'a str,
    pub builder: Option<&'a str>,
}

/// What can be guessed of the declarations that have syntax errors, so that their absence causes no further errors.
#[derive(Debug, Default)]
pub struct Unreadable<'a> {
    /// The variables and constructors that they seem to define.
    pub terms: Vec<&'a str>,
    /// The types and classes that they seem to define.
    pub types: Vec<&'a str>,
    /// Every name in them, since a guess may be wrong.
    pub mentioned: Vec<&'a str>,
    /// The classes and types in the heads of instances.
    pub instances: Vec<&'a str>,
    /// One is an import, or hides the rest of the file.
    pub may_define_anything: bool,
}

/// An entry of an export or import list.
#[derive(Debug)]
pub enum Listed<'a> {
    Value(Name<'a>),
    /// A type or class, with `(..)` or some of its constructors, fields or methods.
    Type {
        name: Name<'a>,
        all: bool,
        members: Vec<Name<'a>>,
    },
    Module(Name<'a>),
}

#[derive(Debug)]
pub struct Import<'a> {
    pub module: Name<'a>,
    pub is_qualified: bool,
    pub alias: Option<Name<'a>>,
    pub is_hiding: bool,
    pub list: Option<Vec<Listed<'a>>>,
}

/// The name and parameters of a type or class being declared.
#[derive(Debug)]
pub struct Head<'a> {
    pub name: Name<'a>,
    pub parameters: Vec<Binder<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Binder<'a> {
    pub name: Name<'a>,
    pub kind: Option<&'a Type<'a>>,
}

#[derive(Debug)]
pub struct TypeDeclaration<'a> {
    pub head: Head<'a>,
    pub result_kind: Option<&'a Type<'a>>,
    pub form: TypeForm<'a>,
    pub constructors: Vec<Constructor<'a>>,
    pub deriving: Vec<(&'a Type<'a>, Strategy<&'a Type<'a>>)>,
    pub roles: Option<RoleAnnotation>,
    /// For an instance of a data family, its left side. The head then has the family's name and no parameters.
    pub instance_head: Option<&'a Type<'a>>,
    /// Those of a closed family.
    pub equations: Vec<Equation<'a>>,
}

impl<'a> TypeDeclaration<'a> {
    pub(super) fn new(head: Head<'a>, form: TypeForm<'a>) -> Self {
        let (result_kind, constructors, deriving, roles, equations) = Default::default();
        TypeDeclaration { head, instance_head: None, result_kind, form, constructors, deriving, roles, equations }
    }
}

/// How an instance is to be derived.
#[derive(Clone, Copy, Debug)]
pub enum Strategy<T> {
    Unstated,
    Stock,
    Newtype,
    AnyClass,
    Via(T),
}

impl<T> Strategy<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Strategy<U> {
        match self {
            Strategy::Unstated => Strategy::Unstated,
            Strategy::Stock => Strategy::Stock,
            Strategy::Newtype => Strategy::Newtype,
            Strategy::AnyClass => Strategy::AnyClass,
            Strategy::Via(lender) => Strategy::Via(change(lender)),
        }
    }

    pub fn via(self) -> Option<T> {
        if let Strategy::Via(lender) = self { Some(lender) } else { None }
    }
}

/// `F [a] = a`, for a type family `F`.
#[derive(Debug)]
pub struct Equation<'a> {
    pub left: &'a Type<'a>,
    pub right: &'a Type<'a>,
}

/// What follows the name in `type role T nominal _`. A `_` leaves that role to inference.
#[derive(Clone, Debug)]
pub struct RoleAnnotation {
    pub span: Span,
    pub roles: Vec<Option<Role>>,
}

/// What must hold of two arguments of a type for its values to have one representation, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Nothing.
    Phantom,
    /// They have one representation themselves.
    Representational,
    /// They are the same type.
    Nominal,
}

impl Role {
    pub const ALL: [Role; 3] = [Role::Phantom, Role::Representational, Role::Nominal];

    pub fn name(self) -> &'static str {
        match self {
            Role::Phantom => "phantom",
            Role::Representational => "representational",
            Role::Nominal => "nominal",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum TypeForm<'a> {
    Data,
    Newtype,
    Synonym(&'a Type<'a>),
    Family { is_closed: bool },
    DataFamily,
}

#[derive(Clone, Debug)]
pub struct Constructor<'a> {
    pub name: Name<'a>,
    pub is_infix: bool,
    pub is_record: bool,
    pub forall: Option<Vec<Binder<'a>>>,
    pub context: Option<&'a Type<'a>>,
    pub fields: Vec<Field<'a>>,
    /// In GADT syntax only.
    pub result: Option<&'a Type<'a>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub name: Option<Name<'a>>,
    pub is_strict: bool,
    /// It has a `!` or a `~`.
    pub is_marked: bool,
    pub declared: &'a Type<'a>,
}

#[derive(Debug)]
pub struct Class<'a> {
    pub context: Option<&'a Type<'a>>,
    pub head: Head<'a>,
    pub dependencies: Vec<(Vec<Name<'a>>, Vec<Name<'a>>)>,
    pub body: Body<'a>,
}

/// What follows the `where` of a class or instance.
#[derive(Debug, Default)]
pub struct Body<'a> {
    pub values: Declarations<'a>,
    /// What follows each `default` in a class.
    pub default_signatures: Vec<(Name<'a>, &'a Type<'a>)>,
    /// A class's associated types, or an instance's `data` and `newtype` declarations.
    pub families: Vec<TypeDeclaration<'a>>,
    /// What the associated types are in an instance, or their defaults in a class.
    pub equations: Vec<Equation<'a>>,
}

#[derive(Debug)]
pub struct Instance<'a> {
    pub overlapping: bool,
    pub overlappable: bool,
    pub strategy: Strategy<&'a Type<'a>>,
    /// Everything between `instance` and `where`.
    pub head: &'a Type<'a>,
    /// Absent in `deriving instance`.
    pub body: Option<Body<'a>>,
}

#[derive(Debug)]
pub struct Type<'a> {
    pub span: Span,
    pub kind: TypeKind<'a>,
}

impl<'a> Type<'a> {
    /// Without the parentheses around it.
    pub fn bare(&'a self) -> &'a Type<'a> {
        if let TypeKind::Parenthesised(inner) = self.kind { inner.bare() } else { self }
    }

    /// What stands before `=>`, if anything, and the rest.
    pub fn split_context(&'a self) -> (Option<&'a Type<'a>>, &'a Type<'a>) {
        if let TypeKind::Qualified(context, body) = self.kind { (Some(context), body) } else { (None, self) }
    }

    /// What is applied, and to which arguments.
    pub fn spine(&'a self) -> (&'a Type<'a>, Vec<&'a Type<'a>>) {
        let (mut function, mut arguments) = (self.bare(), Vec::new());
        while let TypeKind::Apply(inner, argument) = function.kind {
            arguments.push(argument);
            function = inner.bare();
        }
        arguments.reverse();
        (function, arguments)
    }
}

#[derive(Debug)]
pub enum TypeKind<'a> {
    Variable(Name<'a>),
    Constructor(Name<'a>),
    Apply(&'a Type<'a>, &'a Type<'a>),
    Function(&'a Type<'a>, &'a Type<'a>),
    Chain(Vec<Link<'a, &'a Type<'a>>>),
    /// `[a]`, or `[]`.
    List(Option<&'a Type<'a>>),
    /// None, or two or more.
    Tuple(Vec<&'a Type<'a>>),
    TupleConstructor(usize),
    /// A number or a string.
    Literal(&'a Literal),
    /// `'Just`
    Promoted(Name<'a>),
    /// `'[a]`, or `[a, b]`.
    PromotedList(Vec<&'a Type<'a>>),
    /// `'(a, b)`
    PromotedTuple(Vec<&'a Type<'a>>),
    /// A type of the library's base, in code that the parser writes.
    Base(&'static str),
    /// `(->)`
    Arrow,
    Star,
    Forall(Vec<Binder<'a>>, &'a Type<'a>),
    /// `context => type`
    Qualified(&'a Type<'a>, &'a Type<'a>),
    Kinded(&'a Type<'a>, &'a Type<'a>),
    /// `!type`, or under StrictData `~type`.
    Marked {
        is_strict: bool,
        field: &'a Type<'a>,
    },
    Parenthesised(&'a Type<'a>),
    Wildcard,
    /// The whole type of a library signature, not read yet.
    Deferred,
    /// The whole type of a signature that has a syntax error.
    Unreadable,
}

/// One piece of a chain of operators.
#[derive(Clone, Copy, Debug)]
pub enum Link<'a, T> {
    Operand(T),
    Operator(Name<'a>),
    /// A minus sign where an operand was due.
    Negation(Span),
}

/// The contents of a `let`, a `where`, a class or an instance, or the values of a module.
#[derive(Debug, Default)]
pub struct Declarations<'a> {
    pub bindings: Vec<Binding<'a>>,
    pub signatures: Vec<(Name<'a>, &'a Type<'a>)>,
    pub fixities: Vec<(Name<'a>, Fixity)>,
}

#[derive(Debug)]
pub struct Binding<'a> {
    pub span: Span,
    /// The function or constant; absent in a pattern binding, which is one clause with one pattern.
    pub name: Option<Name<'a>>,
    /// Empty in a library binding that has not been read yet.
    pub clauses: Vec<Clause<'a>>,
}

impl Binding<'_> {
    pub fn is_function(&self) -> bool {
        self.name.is_some() && self.clauses.first().is_none_or(|clause| !clause.patterns.is_empty())
    }
}

#[derive(Debug)]
pub struct Clause<'a> {
    /// What stands before the first guard or `=`.
    pub head: Span,
    pub patterns: Vec<&'a Expr<'a>>,
    pub branches: Vec<Guarded<'a>>,
    pub bindings: Option<Box<Declarations<'a>>>,
}

#[derive(Debug)]
pub struct Guarded<'a> {
    pub span: Span,
    pub guards: Vec<Statement<'a>>,
    pub body: &'a Expr<'a>,
}

#[derive(Debug)]
pub struct Statement<'a> {
    pub span: Span,
    pub kind: StatementKind<'a>,
}

#[derive(Debug)]
pub enum StatementKind<'a> {
    Bind(&'a Expr<'a>, &'a Expr<'a>),
    Let(Box<Declarations<'a>>),
    Expr(&'a Expr<'a>),
    /// `rec`
    Recursive(Vec<Statement<'a>>),
    /// The branches of a parallel comprehension.
    Parallel(Vec<Vec<Statement<'a>>>),
}

#[derive(Debug)]
pub struct Expr<'a> {
    pub span: Span,
    pub kind: ExprKind<'a>,
}

#[derive(Debug)]
pub enum ExprKind<'a> {
    /// A variable or a constructor.
    Name(Name<'a>),
    Literal(&'a Literal),
    Apply(&'a Expr<'a>, Vec<&'a Expr<'a>>),
    /// A constructor of the library's base, in code that the parser writes.
    BaseConstructor(&'static str),
    /// `@type`, as an argument.
    TypeArgument(&'a Type<'a>),
    Chain(Vec<Link<'a, &'a Expr<'a>>>),
    LeftSection(&'a Expr<'a>, Name<'a>),
    RightSection(Name<'a>, &'a Expr<'a>),
    Lambda(Vec<&'a Expr<'a>>, &'a Expr<'a>),
    LambdaCase(Vec<Clause<'a>>),
    Let(Box<Declarations<'a>>, &'a Expr<'a>),
    If(&'a Expr<'a>, &'a Expr<'a>, &'a Expr<'a>),
    MultiIf(Vec<Guarded<'a>>),
    Case(&'a Expr<'a>, Vec<Clause<'a>>),
    Do(Vec<Statement<'a>>, &'a Expr<'a>),
    /// `mdo`
    RecursiveDo(Vec<Statement<'a>>, &'a Expr<'a>),
    Comprehension(&'a Expr<'a>, Vec<Statement<'a>>),
    /// None, or two or more. All are missing in `(,)`, and some in a tuple section.
    Tuple(Vec<Option<&'a Expr<'a>>>),
    List(Vec<&'a Expr<'a>>),
    Range {
        from: &'a Expr<'a>,
        then: Option<&'a Expr<'a>>,
        to: Option<&'a Expr<'a>>,
    },
    /// A construction, an update or a pattern. A pun has no value.
    Record {
        subject: &'a Expr<'a>,
        fields: Vec<(Name<'a>, Option<&'a Expr<'a>>)>,
        has_wildcard: bool,
    },
    Annotated(&'a Expr<'a>, &'a Type<'a>),
    /// `record.a.b`, or with no record `(.a.b)`.
    Projection(Option<&'a Expr<'a>>, Vec<Name<'a>>),
    Parenthesised(&'a Expr<'a>),
    Wildcard,
    As(Name<'a>, &'a Expr<'a>),
    Lazy(&'a Expr<'a>),
    Bang(&'a Expr<'a>),
    View(&'a Expr<'a>, &'a Expr<'a>),
}
