//! Types, kinds and contexts, which share one grammar.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::{many0, many1_count, separated_list0};
use nom::sequence::preceded;

use super::input::{DOES_NOT_APPLY, Input, Parsed, expect, required, token};
use super::layout::in_braces;
use super::names::{constructor, name, operator, take_name, variable};
use crate::syntax::error::Expected;
use crate::syntax::lexer::literals::literal;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Binder, Link, Type, TypeKind};
use crate::syntax::{Extension, Literal};

type ParsedType<'a> = Parsed<'a, &'a Type<'a>>;

pub fn required_type(input: Input<'_>) -> ParsedType<'_> {
    expect(Expected::Type, any_type, input)
}

fn any_type(start: Input<'_>) -> ParsedType<'_> {
    if let Some(input) = start.after(Kind::Deferred) {
        return input.of_type(start, TypeKind::Deferred);
    }
    if let (input, Some(binders)) = opt(forall).parse(start)? {
        let (input, body) = input.nested(required_type)?;
        return input.of_type(start, TypeKind::Forall(binders, body));
    }
    let (input, left) = type_chain(start)?;
    let join = match input.peek() {
        Kind::RightArrow => TypeKind::Function,
        Kind::FatArrow => TypeKind::Qualified,
        _ => return Ok((input, left)),
    };
    let (input, right) = input.advance().nested(required_type)?;
    input.of_type(start, join(left, right))
}

/// `forall a (f :: Type -> Type) .`
pub fn forall<'a>(input: Input<'a>) -> Parsed<'a, Vec<Binder<'a>>> {
    let keyword = input.after_word("forall").or_else(|| input.after_word("∀"));
    let marked = |input: Input<'a>| binder(input).map(|(rest, it)| (rest, (input.peek() == Kind::OpenBrace, it)));
    let (input, mut binders) = many0(marked).parse(keyword.ok_or(DOES_NOT_APPLY)?)?;
    // Type application passes over a variable in braces, as it does if that comes last.
    binders.sort_by_key(|&(is_inferred, _)| is_inferred);
    let binders = binders.into_iter().map(|(_, binder)| binder).collect();
    Ok((
        input.after_word(".").or(input.after(Kind::Dot)).ok_or_else(|| input.expected(Expected::Symbol(".")))?,
        binders,
    ))
}

fn binder<'a>(input: Input<'a>) -> Parsed<'a, Binder<'a>> {
    let enclosed = |input: Input<'a>| {
        let kind = opt(preceded(token(Kind::DoubleColon), required_type));
        (required(Expected::Variable, variable), kind).map(|(name, kind)| Binder { name, kind }).parse(input)
    };
    match input.peek() {
        Kind::OpenBrace => in_braces(input, enclosed),
        Kind::OpenParen => {
            enclosed(input.advance()).and_then(|(rest, binder)| Ok((rest.past(Kind::CloseParen, ")")?, binder)))
        }
        _ => variable(input).map(|(rest, name)| (rest, Binder { name, kind: None })),
    }
}

/// Applications with type operators between them.
pub fn type_chain(start: Input<'_>) -> ParsedType<'_> {
    let (mut links, mut row) = (Vec::new(), start.row());
    let (mut input, first) = application(start)?;
    while let (rest, Some(operator)) = opt(preceded(opt(token(Kind::Tick)), operator)).parse(input)? {
        row.length += 1;
        let (rest, operand) = expect(Expected::Type, application, rest)?;
        links.extend([Link::Operator(operator), Link::Operand(operand)]);
        input = rest;
    }
    if links.is_empty() {
        return Ok((input, first));
    }
    links.insert(0, Link::Operand(first));
    input.of_type(start, TypeKind::Chain(links))
}

fn application(start: Input<'_>) -> ParsedType<'_> {
    let mut row = start.row();
    let (mut input, mut applied) = type_atom(start)?;
    while let (rest, Some(argument)) = opt(type_atom).parse(input)? {
        row.length += 1;
        (input, applied) = rest.of_type(start, TypeKind::Apply(applied, argument))?;
    }
    Ok((input, applied))
}

pub fn type_atom(start: Input<'_>) -> ParsedType<'_> {
    let input = start.advance();
    let (input, kind) = match start.peek() {
        Kind::Variable if start.text() == "via" && start.has(Extension::DerivingVia) => return Err(DOES_NOT_APPLY),
        Kind::Variable => (input, TypeKind::Variable(take_name(start).1)),
        Kind::Constructor => (input, TypeKind::Constructor(take_name(start).1)),
        Kind::Underscore => (input, TypeKind::Wildcard),
        Kind::VariableSymbol if matches!(start.text(), "*" | "★") && start.has(Extension::StarIsType) => {
            (input, TypeKind::Star)
        }
        mark @ (Kind::Bang | Kind::Tilde) if mark == Kind::Bang || start.has(Extension::StrictData) => {
            let (rest, field) = expect(Expected::Type, type_atom, input)?;
            (rest, TypeKind::Marked { is_strict: mark == Kind::Bang, field })
        }
        Kind::OpenBracket => {
            let (rest, element) = input.nested(|input| opt(kinded).parse(input))?;
            match (element, rest.after(Kind::Comma)) {
                (Some(first), Some(rest)) if input.has(Extension::DataKinds) => promoted_list(rest, vec![first])?,
                _ => (rest.past(Kind::CloseBracket, "]")?, TypeKind::List(element)),
            }
        }
        Kind::Literal if start.has(Extension::DataKinds) => match literal(start.text()) {
            Ok((_, value @ (Literal::Integer(_) | Literal::String(_)))) => {
                (input, TypeKind::Literal(start.file.arenas.literals.alloc(value)))
            }
            _ => return Err(DOES_NOT_APPLY),
        },
        Kind::Tick => promoted(input)?,
        Kind::OpenParen => match name(start) {
            Ok((input, name)) if name.written != "*" || !input.has(Extension::StarIsType) => {
                (input, TypeKind::Constructor(name))
            }
            _ => {
                let (input, kind) = input.nested(in_parentheses)?;
                (input.past(Kind::CloseParen, ")")?, kind)
            }
        },
        _ => return Err(DOES_NOT_APPLY),
    };
    input.of_type(start, kind)
}

/// What follows a tick, unless that is an operator.
fn promoted(input: Input<'_>) -> Parsed<'_, TypeKind<'_>> {
    if let Ok((rest, name)) = constructor(input) {
        return Ok((rest, TypeKind::Promoted(name)));
    }
    if let Some(inside) = input.after(Kind::OpenBracket) {
        return promoted_list(inside, Vec::new());
    }
    let (rest, components) = input.after(Kind::OpenParen).ok_or(DOES_NOT_APPLY)?.nested(types_with_commas)?;
    let kind =
        if let [only] = components[..] { TypeKind::Parenthesised(only) } else { TypeKind::PromotedTuple(components) };
    Ok((rest.past(Kind::CloseParen, ")")?, kind))
}

/// The rest of a list of types, with its closing bracket.
fn promoted_list<'a>(input: Input<'a>, mut elements: Vec<&'a Type<'a>>) -> Parsed<'a, TypeKind<'a>> {
    let mut row = input.row();
    let (rest, more) = input.nested(|input| separated_list0(token(Kind::Comma), kinded).parse(input))?;
    elements.extend(more);
    row.length = elements.len();
    Ok((rest.past(Kind::CloseBracket, "]")?, TypeKind::PromotedList(elements)))
}

fn in_parentheses(input: Input<'_>) -> Parsed<'_, TypeKind<'_>> {
    match input.peek() {
        Kind::RightArrow => Ok((input.advance(), TypeKind::Arrow)),
        Kind::Comma => {
            many1_count(token(Kind::Comma)).map(|commas| TypeKind::TupleConstructor(commas + 1)).parse(input)
        }
        _ => types_with_commas
            .map(|types| if let [only] = types[..] { TypeKind::Parenthesised(only) } else { TypeKind::Tuple(types) })
            .parse(input),
    }
}

/// What stands between the parentheses of a tuple, a `deriving` clause or a `default` declaration.
pub fn types_with_commas(input: Input<'_>) -> Parsed<'_, Vec<&Type<'_>>> {
    if input.peek() == Kind::CloseParen {
        return Ok((input, Vec::new()));
    }
    separated_list0(token(Kind::Comma), required(Expected::Type, kinded)).parse(input)
}

pub fn kinded(start: Input<'_>) -> ParsedType<'_> {
    match (any_type, opt(preceded(token(Kind::DoubleColon), required_type))).parse(start)? {
        (input, (subject, Some(kind))) => input.of_type(start, TypeKind::Kinded(subject, kind)),
        (input, (subject, None)) => Ok((input, subject)),
    }
}
