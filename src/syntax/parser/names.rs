//! Names in their plain, bracketed and backticked forms.

use super::input::{DOES_NOT_APPLY, Failure, Input, Parsed};
use crate::syntax::error::{ErrorKind, Expected};
use crate::syntax::token::Kind;
use crate::syntax::tree::Name;

/// Takes the next token as a name.
pub fn take_name(input: Input<'_>) -> (Input<'_>, Name<'_>) {
    let name = Name { written: input.text(), qualifier_length: input.token().qualifier_length, span: input.span() };
    (input.advance(), name)
}

fn is_symbol(kind: Kind) -> bool {
    matches!(kind, Kind::VariableSymbol | Kind::ConstructorSymbol)
}

/// `x`, `Just`, `(+)` or `(:|)`.
pub fn name(input: Input<'_>) -> Parsed<'_, Name<'_>> {
    match input.peek() {
        Kind::Variable | Kind::Constructor => Ok(take_name(input)),
        Kind::OpenParen if is_symbol(input.advance().peek()) => {
            let (rest, name) = take_name(input.advance());
            let rest = rest.after(Kind::CloseParen).ok_or(DOES_NOT_APPLY)?;
            Ok((rest, Name { span: rest.since(input), ..name }))
        }
        _ => Err(DOES_NOT_APPLY),
    }
}

pub fn variable(input: Input<'_>) -> Parsed<'_, Name<'_>> {
    name(input).ok().filter(|(_, name)| !name.is_constructor()).ok_or(DOES_NOT_APPLY)
}

pub fn constructor(input: Input<'_>) -> Parsed<'_, Name<'_>> {
    name(input).ok().filter(|(_, name)| name.is_constructor()).ok_or(DOES_NOT_APPLY)
}

/// `+`, or `` `div` ``.
pub fn operator(input: Input<'_>) -> Parsed<'_, Name<'_>> {
    match input.peek() {
        kind if is_symbol(kind) => Ok(take_name(input)),
        Kind::Backtick => {
            let inside = input.advance();
            if !matches!(inside.peek(), Kind::Variable | Kind::Constructor) {
                return Err(inside.expected(Expected::Variable));
            }
            let (rest, name) = take_name(inside);
            let rest = rest.past(Kind::Backtick, "`")?;
            Ok((rest, Name { span: rest.since(input), ..name }))
        }
        _ => Err(DOES_NOT_APPLY),
    }
}

pub fn module_name(input: Input<'_>) -> Parsed<'_, Name<'_>> {
    let rest = input.after(Kind::Constructor).ok_or_else(|| input.expected(Expected::ModuleName))?;
    Ok((rest, Name::plain(input.text(), input.span())))
}

/// Checks a name that is being defined.
pub fn unqualified<'a>(input: Input<'a>, name: Name<'a>) -> Result<Name<'a>, Failure> {
    if name.qualifier().is_none() { Ok(name) } else { Err(input.fail(name.span, ErrorKind::QualifiedBinder)) }
}
