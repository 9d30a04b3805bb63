//! What is typed at the prompt: a statement as in a `do` block, or else declarations as in a file.

use super::expressions::statement;
use super::input::expect;
use super::{parse, parse_module};
use crate::syntax::error::{Error, ErrorKind, Expected};
use crate::syntax::tree::{Binding, Clause, Declarations, Expr, ExprKind, Module, Name, StatementKind};
use crate::syntax::{Arenas, Extensions, Span, Text};

#[derive(Clone, Copy)]
pub enum Line<'a> {
    Declarations(&'a Module<'a>),
    Bind { pattern: &'a Expr<'a>, action: &'a Expr<'a> },
    Expression(&'a Expr<'a>),
}

/// If the text is neither, the errors are those of the reading that went further, or that can make sense of an `=`.
pub fn parse_line<'a>(arenas: &'a Arenas<'a>, text: Text<'a>, extensions: Extensions) -> Result<Line<'a>, Vec<Error>> {
    match parse(arenas, text, extensions, |input| expect(Expected::Expression, statement, input)) {
        Ok(statement) => Ok(match statement.kind {
            StatementKind::Bind(pattern, action) => Line::Bind { pattern, action },
            StatementKind::Recursive(_) | StatementKind::Parallel(_) => {
                return Err(vec![Error { span: statement.span, kind: ErrorKind::BindOutsideDo }]);
            }
            StatementKind::Expr(expr) => Line::Expression(expr),
            StatementKind::Let(values) => Line::Declarations(arenas.module_of(*values, statement.span, extensions)),
        }),
        Err(of_statement) => {
            parse_module(arenas, text, extensions).map(Line::Declarations).map_err(|of_declarations| {
                let reach = |errors: &[Error]| errors.first().map(|error| error.span.start);
                let is_equation =
                    reach(&of_statement).is_some_and(|at| text.code[at as usize..].starts_with(['=', '|']));
                if is_equation || reach(&of_declarations) > reach(&of_statement) {
                    of_declarations
                } else {
                    of_statement
                }
            })
        }
    }
}

impl<'a> Arenas<'a> {
    fn module_of(&'a self, values: Declarations<'a>, span: Span, extensions: Extensions) -> &'a Module<'a> {
        self.modules.alloc(Module { values, ..Module::empty(Name::plain("Main", span), extensions) })
    }

    /// The variable `it`, standing for what is written at `span`.
    pub fn it(&'a self, span: Span) -> &'a Expr<'a> {
        self.exprs.alloc(Expr { span, kind: ExprKind::Name(Name::plain("it", span)) })
    }

    /// A module that binds a pattern, or else the constant `it`, and leaves the right-hand side to be filled in.
    pub fn left_side(&'a self, pattern: Option<&'a Expr<'a>>, span: Span, extensions: Extensions) -> &'a Module<'a> {
        let head = pattern.map_or(Span { end: span.start, ..span }, |pattern| pattern.span);
        let clause = Clause { head, patterns: pattern.into_iter().collect(), branches: Vec::new(), bindings: None };
        let binding = Binding { span, name: pattern.is_none().then(|| Name::plain("it", span)), clauses: vec![clause] };
        self.module_of(Declarations { bindings: vec![binding], ..Declarations::default() }, span, extensions)
    }
}
