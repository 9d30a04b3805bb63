//! The wording of type errors: what was found, what was expected and why, and what would mend it.

mod constraint;
mod declaration;
mod mismatch;

use super::{Diagnostic, counted, listing};
use crate::syntax::{Sources, Span};
use crate::types::Error;
use crate::types::error::{MAX_INSTANCE_DEPTH, MAX_INSTANCE_USES, MAX_REDUCTIONS, MAX_TYPE_SIZE, Problem};

/// Longer code is pointed at and not quoted.
const MAX_QUOTED: usize = 40;

pub fn describe(error: &Error, sources: &Sources) -> Diagnostic {
    match error {
        Error::Scope(error) => error.into(),
        Error::Type(span, problem) => Site { span: *span, sources }.word(problem),
    }
}

/// The place of a mistake.
struct Site<'s, 'a> {
    span: Span,
    sources: &'s Sources<'a>,
}

impl Site<'_, '_> {
    fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message, self.span)
    }

    /// The code at a span, if it is short enough to stand in a sentence.
    fn text(&self, span: Span) -> Option<&str> {
        let text = self.sources.slice(span).trim_matches('`');
        (!text.is_empty() && text.chars().count() <= MAX_QUOTED && !text.contains(['\n', '`'])).then_some(text)
    }

    fn quote_or(&self, span: Span, otherwise: &str) -> String {
        self.text(span).map_or_else(|| otherwise.to_owned(), |text| format!("`{text}`"))
    }

    fn word(&self, problem: &Problem) -> Diagnostic {
        match problem {
            Problem::Mismatch(mismatch) => self.mismatch(mismatch),
            Problem::Unmet(unmet) => self.unmet(unmet),
            Problem::Kind(problem) => self.kind(problem),
            Problem::Declaration(problem) => self.declaration(problem),
            Problem::TooManyArguments { function, function_type, takes, given } => {
                self.too_many_arguments(*function, function_type, *takes, *given)
            }
            Problem::TooManyPatterns { expected, takes, given, reason } => {
                let (given, takes) = (counted(*given, "argument"), counted(*takes, "argument"));
                let error = self.error(format!("this takes {given}, but its type `{expected}` has {takes}"));
                self.explain(error, *reason, expected)
            }
            Problem::Unequal { left, right } => {
                let subject = self.quote_or(self.span, "this");
                self.error(format!("{subject} can be used here only if `{left}` is `{right}`"))
            }
            Problem::Undecided { left, right } => self
                .error(format!("nothing here shows that `{left}` is `{right}`"))
                .help("a type family's result does not decide its arguments; a type annotation can"),
            Problem::EndlessFamily { name } => self
                .error(format!("reducing the type family `{name}` does not end"))
                .label(format!("given up at the limit of {MAX_REDUCTIONS} steps in a chain")),
            Problem::Hole { expected } => {
                self.error("this hole has yet to be filled").label(format!("it needs a value of type `{expected}`"))
            }
            Problem::UnexpectedTypeArgument { function_type } => self
                .error("there is no type variable left for this type argument")
                .label(format!("it is given to something of type `{function_type}`")),
            Problem::LazyExistential => self
                .error("this pattern uncovers a hidden type, so it cannot be matched lazily")
                .help("match it in a `case` or as a function's argument, not in `let`, `where` or after `~`"),
            Problem::HiddenField { field } => self
                .error(format!("the type of the field `{field}` is hidden, so it cannot be selected or updated"))
                .help("match on the constructor to reach it"),
            Problem::NoConstructorWithFields { fields } => {
                self.error(format!("no one constructor has the fields {}", listing(fields, "and")))
            }
            Problem::OverloadedPattern { name } => self
                .error(format!("`{name}` is bound by a pattern, so its signature cannot have a class constraint"))
                .help("give it one type, or define it by an equation of its own"),
            Problem::NarrowSignature { required } => self
                .error("this signature does not cover the type that the class asks for")
                .label(format!("in this instance the method must have type `{required}`")),
            Problem::Custom { message } => self.error(message),
            Problem::TypeTooLarge => self
                .error(format!("a type here has grown past the limit of {MAX_TYPE_SIZE} parts"))
                .help("a type that doubles at each step, as in `(x, x)` of `(y, y)` and so on, soon does that"),
            Problem::EndlessInstances { constraint } => {
                self.error(format!("the search for an instance `{constraint}` does not end")).label(format!(
                    "given up at the limit of {MAX_INSTANCE_DEPTH} instances in a chain, or {MAX_INSTANCE_USES} in all"
                ))
            }
        }
    }

    fn too_many_arguments(&self, function: Span, ty: &str, takes: usize, given: usize) -> Diagnostic {
        let (name, extra) =
            (self.quote_or(function, "this"), if given - takes == 1 { "this one is" } else { "these are" });
        let error = match takes {
            0 => self
                .error(format!("{name} is not a function, but it is given {}", counted(given, "argument")))
                .help("an operator or a comma may be missing between them"),
            _ => self
                .error(format!("{name} takes {}, but it is given {given}", counted(takes, "argument")))
                .label(format!("{extra} left over"))
                .help("an argument that is itself a call needs brackets: `f (g x)`, not `f g x`"),
        };
        error.related(function, format!("this has type `{ty}`"))
    }
}
