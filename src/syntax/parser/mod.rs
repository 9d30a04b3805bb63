//! Tokens to the surface tree.
//!
//! A parser that does not apply fails softly, having taken no token. Once it has taken one it is committed, and any
//! failure is final. So nothing is parsed twice, and a block can end wherever its items do not apply, which is the
//! layout algorithm's parse-error rule.

mod annotations;
mod atoms;
mod bindings;
mod declarations;
mod depth;
mod deriving;
mod expressions;
mod families;
mod input;
mod layout;
mod line;
mod module;
mod names;
mod recovery;
mod salvage;
mod synonyms;
mod types;

use std::cell::{Cell, RefCell};

use super::error::{Error, ErrorKind, Expected};
use super::token::{Kind, Token};
use super::tree::{Binding, Expr, Module, Type};
use super::{Arenas, Extensions, Text, lexer};
use input::{Input, Parsed, expect};
pub use line::{Line, parse_line};

/// What every parser of one text shares.
pub(super) struct File<'a> {
    arenas: &'a Arenas<'a>,
    text: Text<'a>,
    tokens: &'a [Token],
    extensions: Extensions,
    errors: RefCell<Vec<Error>>,
    last_closed: Cell<Option<layout::ClosedBlock>>,
    depths: depth::Depths,
}

pub fn parse_module<'a>(
    arenas: &'a Arenas<'a>,
    text: Text<'a>,
    extensions: Extensions,
) -> Result<&'a Module<'a>, Vec<Error>> {
    parse(arenas, text, extensions, module::module).map(|module| &*arenas.modules.alloc(module))
}

/// Gives the declarations that can be read, with the errors of the rest. Nothing if the module has no outline at all.
pub fn parse_module_partly<'a>(
    arenas: &'a Arenas<'a>,
    text: Text<'a>,
    extensions: Extensions,
) -> (Option<&'a Module<'a>>, Vec<Error>) {
    let (module, errors) = parse_partly(arenas, text, extensions, module::module);
    let is_too_deep_to_walk = errors.iter().any(|error| matches!(error.kind, ErrorKind::TooLong(_)));
    (module.filter(|_| !is_too_deep_to_walk).map(|module| &*arenas.modules.alloc(module)), errors)
}

pub fn parse_expression<'a>(
    arenas: &'a Arenas<'a>,
    text: Text<'a>,
    extensions: Extensions,
) -> Result<&'a Expr<'a>, Vec<Error>> {
    parse(arenas, text, extensions, |input| expect(Expected::Expression, expressions::expression, input))
}

/// Reads a binding that was deferred.
pub fn parse_binding<'a>(
    arenas: &'a Arenas<'a>,
    text: Text<'a>,
    extensions: Extensions,
) -> Result<&'a Binding<'a>, Vec<Error>> {
    parse(arenas, text, extensions, |start| {
        let (input, mut declarations) = bindings::declarations(start)?;
        match (declarations.bindings.pop(), declarations.bindings.last()) {
            (Some(only), None) => Ok((input, &*arenas.bindings.alloc(only))),
            _ => Err(start.expected(Expected::Declaration)),
        }
    })
}

/// Reads a type that was deferred.
pub fn parse_type<'a>(
    arenas: &'a Arenas<'a>,
    text: Text<'a>,
    extensions: Extensions,
) -> Result<&'a Type<'a>, Vec<Error>> {
    parse(arenas, text, extensions, types::required_type)
}

fn parse<'a, T>(
    arenas: &'a Arenas<'a>,
    text: Text<'a>,
    extensions: Extensions,
    parser: impl Fn(Input<'a>) -> Parsed<'a, T>,
) -> Result<T, Vec<Error>> {
    let (result, errors) = parse_partly(arenas, text, extensions, parser);
    result.filter(|_| errors.is_empty()).ok_or(errors)
}

fn parse_partly<'a, T>(
    arenas: &'a Arenas<'a>,
    text: Text<'a>,
    extensions: Extensions,
    parser: impl Fn(Input<'a>) -> Parsed<'a, T>,
) -> (Option<T>, Vec<Error>) {
    let lexed = lexer::lex(text, extensions);
    // Without the extension, the parser would find faults that are not there.
    if lexed
        .errors
        .iter()
        .any(|error| matches!(error.kind, ErrorKind::UnsupportedExtension(_) | ErrorKind::NeedsExtension(_)))
    {
        return (None, lexed.errors);
    }
    let file: &File = arenas.files.alloc(File {
        arenas,
        text,
        tokens: arenas.tokens.alloc(lexed.tokens),
        extensions: lexed.extensions,
        errors: RefCell::new(lexed.errors),
        last_closed: Cell::new(None),
        depths: depth::Depths::for_this_stack(),
    });
    let (_, result) = recovery::recovering(Input::new(file), |input| {
        let (input, result) = parser(input)?;
        if input.peek() == Kind::End { Ok((input, result)) } else { Err(input.expected(Expected::End)) }
    });
    let mut errors = file.errors.take();
    errors.sort_by_key(|error| error.span);
    (result, errors)
}
