//! What can be wrong with names and modules. `diagnostics::scope` has the wording.

use crate::syntax::{self, Fixity, Span};

#[derive(Clone, Debug)]
pub struct Error {
    pub span: Span,
    pub kind: ErrorKind,
}

/// A list of strings after a name holds the similar names that do exist.
#[derive(Clone, Debug)]
pub enum ErrorKind {
    Syntax(syntax::error::ErrorKind),

    UnknownModule(String, Vec<String>),
    UnreadableModule {
        module: String,
        reason: String,
    },
    MisnamedModule {
        imported: String,
        declared: String,
    },
    ImportCycle(Vec<String>),
    NotExported {
        module: String,
        name: String,
        similar: Vec<String>,
        constructor_of: Option<String>,
    },
    NotAMember {
        parent: String,
        name: String,
    },
    ModuleNotImported(String),
    ConflictingExports(String),

    NotInScope {
        sort: Sort,
        name: String,
        hints: Box<Hints>,
    },
    /// Each import that offers a different thing under the name.
    Ambiguous {
        name: String,
        imports: Vec<(String, Span)>,
    },
    Duplicate {
        sort: Sort,
        name: String,
        first: Span,
    },
    /// Equations of one function with something else between them.
    SplitEquations {
        name: String,
        first: Span,
    },
    RepeatedVariable {
        name: String,
        first: Span,
    },
    DuplicateSignature {
        name: String,
        first: Span,
    },
    SignatureAlone(String, Vec<String>),
    FixityAlone(String),
    /// A pragma of the library lacks this.
    BadPragma(&'static str),
    DuplicateFixity {
        name: String,
        first: Span,
    },
    StrictTopLevel,
    DifferentArities {
        name: String,
        here: usize,
        other: Span,
        there: usize,
    },

    MixedOperators {
        left: Operator,
        right: Operator,
    },
    /// The section's operator binds tighter than one inside its operand.
    LooseSection {
        section: Operator,
        inner: Operator,
    },

    NotAPattern(NotAPattern),
    NotAnExpression(&'static str),
    PatternArity {
        name: String,
        fields: usize,
        given: usize,
    },
    NoSuchField {
        constructor: String,
        field: String,
        fields: Vec<String>,
    },
    NotAField(String),
    BadUpdate,
    /// Several types have a field of this name.
    AmbiguousField(String),
    /// A pattern synonym that only matches is used as an expression.
    OnlyAPattern(String),
    /// A strict field that a construction leaves out.
    MissingStrictField {
        constructor: String,
        field: Option<String>,
    },

    NotAClass(String),
    BadInstanceHead,
    NotAMethod {
        class: String,
        name: String,
        methods: Vec<String>,
    },
    PatternAsMethod,
    MisplacedEquation(MisplacedEquation),
    BadNewtype,
    MisplacedStrictness,
    MisplacedWildcard,
    TupleTooLarge,
    PatternTooLong,
    DuplicateDefault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Variable,
    Constructor,
    Field,
    Type,
    TypeVariable,
}

/// What might have been meant by a name that is not in scope.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub similar: Vec<String>,
    /// Library modules that export it, the likeliest first.
    pub modules: Vec<String>,
    /// The qualifier that it was written with.
    pub qualifier: Option<String>,
    /// How it can be written, if it is in scope under a qualifier.
    pub qualified: Option<String>,
    /// An import of a module that has it, whose list leaves it out.
    pub left_out_by: Option<Span>,
    /// Its definition in the `where` of another equation.
    pub in_other_where: Option<Span>,
    /// It is a type where a constructor is needed, or the reverse.
    pub is_in_other_namespace: bool,
    /// Its qualifier is a constructor, as in `Just.head`.
    pub follows_constructor: bool,
    /// It is in an expression, where no import can be written.
    pub is_at_prompt: bool,
}

#[derive(Clone, Debug)]
pub struct Operator {
    /// Absent for a minus sign.
    pub name: Option<String>,
    pub fixity: Fixity,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum NotAPattern {
    /// A variable applied to arguments.
    Call(String),
    Operator(String),
    /// It runs over several lines, so the last is probably indented too far.
    RunOn,
    Other,
}

/// What is wrong with the head of an equation between types.
#[derive(Clone, Copy, Debug)]
pub enum MisplacedEquation {
    NotAFamily,
    NotADataFamily,
    /// It is not the closed family, or an associated type of the class, that the equation stands in.
    OtherFamily,
    Closed,
}

#[derive(Clone, Debug)]
pub enum Warning {
    /// A use that GHC would call ambiguous.
    HidesImport { name: String, used: Span, defined: Span, module: String },
}
