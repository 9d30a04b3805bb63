//! Declarations of types, classes and instances. Their heads and constructors are parsed as types and then taken apart,
//! since only a later `=>` tells a context from a head.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::{many0, separated_list0, separated_list1};
use nom::sequence::preceded;

use super::depth::in_a_row;
use super::deriving;
use super::families::body;
use super::input::{Failure, Input, Parsed, expect, required, token};
use super::layout::{block_of, in_braces};
use super::names::{constructor, unqualified, variable};
use super::types::{forall, required_type, type_chain, types_with_commas};
use crate::syntax::Extension;
use crate::syntax::error::{ErrorKind, Expected};
use crate::syntax::token::Kind;
use crate::syntax::tree::{
    Binder, Class, Constructor, Field, Head, Instance, Link, Name, Strategy, Type, TypeDeclaration, TypeForm, TypeKind,
};

/// `data`, `newtype` or `type`.
pub fn type_declaration(start: Input<'_>) -> Parsed<'_, TypeDeclaration<'_>> {
    let (input, (context, written)) = with_context(Expected::Constructor, start.advance())?;
    if let Some(context) = context {
        return Err(input.fail(context.span, ErrorKind::DatatypeContext));
    }
    let head = head(input, written)?;
    if start.peek() != Kind::Type {
        return data_body(start, input, head);
    }
    let (input, meaning) = required_type(input.past(Kind::Equals, "=")?)?;
    Ok((input, TypeDeclaration::new(head, TypeForm::Synonym(meaning))))
}

/// `data instance` or `newtype instance`. Within an instance of a class, the second word may be left out.
pub fn data_instance(start: Input<'_>) -> Parsed<'_, TypeDeclaration<'_>> {
    start.require(Extension::TypeFamilies)?;
    let input = start.advance().after(Kind::Instance).unwrap_or(start.advance());
    let (input, left) = expect(Expected::Constructor, preceded(opt(forall), type_chain), input)?;
    let (name, _) = applied_name(input, left, ErrorKind::BadDeclarationHead)?;
    let (input, declared) = data_body(start, input, Head { name, parameters: Vec::new() })?;
    Ok((input, TypeDeclaration { instance_head: Some(left), ..declared }))
}

/// What follows the head of a declaration that starts with `data` or `newtype`.
fn data_body<'a>(start: Input<'a>, input: Input<'a>, head: Head<'a>) -> Parsed<'a, TypeDeclaration<'a>> {
    let (input, result_kind) = opt(preceded(token(Kind::DoubleColon), required_type)).parse(input)?;
    let (input, mut constructors) = match input.peek() {
        Kind::Equals => in_a_row(input.advance(), separated_list1(token(Kind::Bar), plain_constructor))?,
        Kind::Where => block_of(input.advance(), gadt_constructors).map(|(rest, groups)| (rest, groups.concat()))?,
        _ => (input, Vec::new()),
    };
    if start.peek() == Kind::Data && start.has(Extension::StrictData) {
        constructors.iter_mut().flat_map(|it| &mut it.fields).for_each(|field| field.is_strict |= !field.is_marked);
    }
    let (input, deriving) = deriving::clauses(input)?;
    let form = if start.peek() == Kind::Data { TypeForm::Data } else { TypeForm::Newtype };

    Ok((input, TypeDeclaration { result_kind, constructors, deriving, ..TypeDeclaration::new(head, form) }))
}

pub fn parenthesised_types(input: Input<'_>) -> Parsed<'_, Vec<&Type<'_>>> {
    let (input, types) = types_with_commas(input.past(Kind::OpenParen, "(")?)?;
    Ok((input.past(Kind::CloseParen, ")")?, types))
}

fn with_context(expected: Expected, input: Input<'_>) -> Parsed<'_, (Option<&Type<'_>>, &Type<'_>)> {
    let (input, first) = expect(expected, type_chain, input)?;
    match input.after(Kind::FatArrow) {
        Some(input) => expect(expected, type_chain, input).map(|(rest, second)| (rest, (Some(first), second))),
        None => Ok((input, (None, first))),
    }
}

/// The name and arguments of `T a b`, `a :+: b` or `(a :+: b) c`.
fn applied_name<'a>(
    input: Input<'a>,
    written: &'a Type<'a>,
    otherwise: ErrorKind,
) -> Result<(Name<'a>, Vec<&'a Type<'a>>), Failure> {
    let (function, mut arguments) = written.spine();
    let name = match &function.kind {
        TypeKind::Constructor(name) => *name,
        TypeKind::Variable(name) => return Err(input.fail(name.span, ErrorKind::NeedsCapital(name.written.to_owned()))),
        TypeKind::Chain(links) if let [Link::Operand(left), Link::Operator(name), Link::Operand(right)] = links[..] => {
            arguments.splice(..0, [left, right]);
            name
        }
        _ => return Err(input.fail(written.span, otherwise)),
    };
    Ok((unqualified(input, name)?, arguments))
}

pub fn head<'a>(input: Input<'a>, written: &'a Type<'a>) -> Result<Head<'a>, Failure> {
    let (name, arguments) = applied_name(input, written, ErrorKind::BadDeclarationHead)?;
    let binder = |argument: &'a Type<'a>| match argument.bare().kind {
        TypeKind::Variable(name) => Ok(Binder { name, kind: None }),
        TypeKind::Kinded(&Type { kind: TypeKind::Variable(name), .. }, kind) => Ok(Binder { name, kind: Some(kind) }),
        _ => Err(input.fail(argument.span, ErrorKind::BadDeclarationHead)),
    };
    Ok(Head { name, parameters: arguments.into_iter().map(binder).collect::<Result<_, _>>()? })
}

fn field<'a>(name: Option<Name<'a>>, written: &'a Type<'a>) -> Field<'a> {
    match written.kind {
        TypeKind::Marked { is_strict, field } => Field { name, is_strict, is_marked: true, declared: field },
        _ => Field { name, is_strict: false, is_marked: false, declared: written },
    }
}

fn plain_constructor(input: Input<'_>) -> Parsed<'_, Constructor<'_>> {
    let mut row = input.row();
    let (input, forall) = opt(forall).parse(input)?;
    let (input, (context, written)) = with_context(Expected::Constructor, input)?;
    let (name, arguments) = applied_name(input, written, ErrorKind::BadConstructor)?;
    if !name.is_constructor() {
        return Err(input.fail(written.span, ErrorKind::BadConstructor));
    }
    let is_record = arguments.is_empty() && input.peek() == Kind::OpenBrace;
    let (input, fields) = if is_record {
        record_fields(input)?
    } else {
        (input, arguments.into_iter().map(|written| field(None, written)).collect())
    };
    // A derived `show` joins three pieces for each field.
    row.length = 3 * fields.len();
    let is_infix = matches!(written.kind, TypeKind::Chain(_));
    Ok((input, Constructor { name, is_infix, is_record, forall, context, fields, result: None }))
}

fn record_fields<'a>(input: Input<'a>) -> Parsed<'a, Vec<Field<'a>>> {
    let group = |input| {
        let (input, names) =
            separated_list1(token(Kind::Comma), required(Expected::Variable, variable)).parse(input)?;
        let (input, written) = required_type(input.past(Kind::DoubleColon, "::")?)?;
        Ok((input, names.into_iter().map(|name| field(Some(name), written)).collect::<Vec<_>>()))
    };
    in_braces(input, |inside| match inside.peek() {
        Kind::CloseBrace => Ok((inside, Vec::new())),
        _ => separated_list0(token(Kind::Comma), group).map(|groups| groups.concat()).parse(inside),
    })
}

/// `A, B :: forall a. Context => a -> T a`, or `A :: { field :: a } -> T a`.
fn gadt_constructors(input: Input<'_>) -> Parsed<'_, Vec<Constructor<'_>>> {
    let (input, names) = separated_list1(token(Kind::Comma), constructor).parse(input)?;
    let (mut input, forall) = opt(forall).parse(input.past(Kind::DoubleColon, "::")?)?;
    let (mut context, mut fields, mut is_record) = (None, Vec::new(), false);
    let result = loop {
        if input.peek() == Kind::OpenBrace && fields.is_empty() {
            (input, fields) = record_fields(input)?;
            (input, is_record) = (input.past(Kind::RightArrow, "->")?, true);
        }
        let (rest, written) = expect(Expected::Type, type_chain, input)?;
        input = rest;
        match input.peek() {
            Kind::FatArrow if context.is_none() && fields.is_empty() => context = Some(written),
            Kind::RightArrow if !is_record => fields.push(field(None, written)),
            _ => break Some(written),
        }
        input = input.advance();
    };
    let shared = Constructor { name: names[0], is_infix: false, is_record, forall, context, fields, result };
    Ok((input, names.into_iter().map(|name| Constructor { name, ..shared.clone() }).collect()))
}

pub fn class<'a>(start: Input<'a>) -> Parsed<'a, Class<'a>> {
    let (input, (context, written)) = with_context(Expected::Constructor, start.advance())?;
    let head = head(input, written)?;
    let dependency = |input| {
        let (input, deciding) = many0(variable).parse(input)?;
        let (input, decided) = many0(variable).parse(input.past(Kind::RightArrow, "->")?)?;
        Ok((input, (deciding, decided)))
    };
    let (input, dependencies) = match input.after(Kind::Bar) {
        Some(rest) => {
            input.require(Extension::FunctionalDependencies)?;
            separated_list1(token(Kind::Comma), dependency).parse(rest)?
        }
        None => (input, Vec::new()),
    };
    let (input, body) = body(input, true)?;
    Ok((input, Class { context, head, dependencies, body }))
}

/// `instance` or `deriving instance`.
pub fn instance(start: Input<'_>) -> Parsed<'_, Instance<'_>> {
    match instance_head(start)? {
        (input, head) if start.peek() == Kind::Deriving => Ok((input, head)),
        (input, head) => body(input, false).map(|(rest, body)| (rest, Instance { body: Some(body), ..head })),
    }
}

pub fn instance_head(start: Input<'_>) -> Parsed<'_, Instance<'_>> {
    let (input, strategy) = start.after(Kind::Deriving).map_or(Ok((start, Strategy::Unstated)), deriving::strategy)?;
    let input = input.past(Kind::Instance, "instance")?;
    let (input, pragma) = match input.after(Kind::OverlapPragma) {
        Some(rest) => (rest, input.text().to_ascii_uppercase()),
        None if input.has(Extension::OverlappingInstances) => (input, "OVERLAPS".to_owned()),
        None => (input, String::new()),
    };
    let overlapping = !pragma.is_empty() && !pragma.contains("OVERLAPPABLE");
    let overlappable = !pragma.is_empty() && !pragma.contains("OVERLAPPING");
    let (input, head) = required_type(input)?;
    Ok((input, Instance { overlapping, overlappable, strategy, head, body: None }))
}
