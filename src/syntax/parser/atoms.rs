//! The expressions and patterns that need no brackets around them as arguments.

use dashu_int::IBig;
use nom::Parser;
use nom::combinator::opt;
use nom::multi::many0;
use nom::sequence::preceded;

use super::depth::in_a_row;
use super::expressions::{ParsedExpr, annotated, chain, chain_or_section, expression, qualifiers, required_expression};
use super::input::{DOES_NOT_APPLY, Input, Parsed, expect, required, token};
use super::layout::in_braces;
use super::names::{name, operator, take_name, variable};
use crate::syntax::error::{ErrorKind, Expected};
use crate::syntax::lexer::literals::literal;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Expr, ExprKind, Link, Statement, StatementKind};
use crate::syntax::{Extension, Literal, Span};

pub fn atom(start: Input<'_>) -> ParsedExpr<'_> {
    let marked = |input| Input::nested(input, required(Expected::Pattern, atom));
    let mut row = start.row();
    let (input, kind) = match start.peek() {
        Kind::Variable if start.advance().peek() == Kind::At => {
            let (input, name) = take_name(start);
            if input.advance().token().start != name.span.end + 1 {
                return Err(input.fail(input.span(), ErrorKind::LooseAt));
            }
            marked(input.advance()).map(|(rest, pattern)| (rest, ExprKind::As(name, pattern)))?
        }
        Kind::Variable | Kind::Constructor => (start.advance(), ExprKind::Name(take_name(start).1)),
        Kind::Literal => (start.advance(), written_literal(start).ok_or(DOES_NOT_APPLY)?),
        Kind::Underscore => (start.advance(), ExprKind::Wildcard),
        Kind::Bang => marked(start.advance()).map(|(rest, pattern)| (rest, ExprKind::Bang(pattern)))?,
        Kind::Tilde => marked(start.advance()).map(|(rest, pattern)| (rest, ExprKind::Lazy(pattern)))?,
        Kind::OpenParen => match name(start) {
            Ok((input, name)) => (input, ExprKind::Name(name)),
            Err(_) => {
                let (input, kind) = start.advance().nested(in_parentheses)?;
                (input.past(Kind::CloseParen, ")")?, kind)
            }
        },
        Kind::OpenBracket => {
            let (input, kind) = start.advance().nested(in_brackets)?;
            (input.past(Kind::CloseBracket, "]")?, kind)
        }
        _ => return Err(DOES_NOT_APPLY),
    };
    let (mut input, mut subject) = input.expr(start, kind)?;
    while matches!(input.peek(), Kind::OpenBrace | Kind::Dot) {
        row.length += 1;
        let (rest, kind) = match input.peek() {
            Kind::Dot => projection(input, Some(subject))?,
            _ => input.nested(|input| in_braces(input, |inside| record(inside, subject)))?,
        };
        (input, subject) = rest.expr(start, kind)?;
    }
    Ok((input, subject))
}

/// As in GHC, NumDecimals leaves a fraction alone if its exponent is larger than this.
const MAX_WHOLE_EXPONENT: u64 = 100;

fn written_literal(at: Input<'_>) -> Option<ExprKind<'_>> {
    let unsigned = at.text().strip_prefix('-');
    let mut value = literal(unsigned.unwrap_or(at.text())).ok()?.1;
    if let Literal::Fraction { mantissa, exponent } = &value
        && at.has(Extension::NumDecimals)
        && exponent.unsigned_abs() <= MAX_WHOLE_EXPONENT
    {
        let scale = IBig::from(10).pow(exponent.unsigned_abs() as usize);
        if *exponent >= 0 {
            value = Literal::Integer(mantissa * scale);
        } else if (mantissa % &scale).is_zero() {
            value = Literal::Integer(mantissa / scale);
        }
    }
    let keep = |value| ExprKind::Literal(at.file.arenas.literals.alloc(value));
    Some(match unsigned.and_then(|_| value.negated()) {
        // Only `negate` can make a negative zero.
        Some(negative) if negative == value => {
            let zero = at
                .file
                .arenas
                .exprs
                .alloc(Expr { span: Span { start: at.span().start + 1, ..at.span() }, kind: keep(value) });
            ExprKind::Chain(vec![Link::Negation(at.span()), Link::Operand(zero)])
        }
        negative => keep(negative.unwrap_or(value)),
    })
}

fn projection<'a>(start: Input<'a>, record: Option<&'a Expr<'a>>) -> Parsed<'a, ExprKind<'a>> {
    let (input, fields) = in_a_row(start, many0(preceded(token(Kind::Dot), required(Expected::Variable, variable))))?;
    Ok((input, ExprKind::Projection(record, fields)))
}

fn in_parentheses(start: Input<'_>) -> Parsed<'_, ExprKind<'_>> {
    if start.peek() == Kind::Dot {
        return projection(start, None);
    }
    if start.after_word("-").is_none()
        && let (input, Some(operator)) = opt(operator).parse(start)?
    {
        let (input, right) = expect(Expected::Operand, chain, input)?;
        return Ok((input, ExprKind::RightSection(operator, right)));
    }
    let (input, first) = match opt(chain_or_section).parse(start)? {
        (input, Some((left, Some(operator)))) => return Ok((input, ExprKind::LeftSection(left, operator))),
        (input, Some((first, None))) => {
            let (input, first) = annotated(start, input, first)?;
            viewed(start, input, first).map(|(rest, first)| (rest, Some(first)))?
        }
        (input, None) => (input, None),
    };
    if input.peek() != Kind::Comma {
        return Ok((input, first.map_or(ExprKind::Tuple(Vec::new()), ExprKind::Parenthesised)));
    }
    let (input, mut components) = many0(preceded(token(Kind::Comma), opt(element))).parse(input)?;
    components.insert(0, first);
    Ok((input, ExprKind::Tuple(components)))
}

/// A component of a tuple, list or record, which may be a view pattern.
fn element(start: Input<'_>) -> ParsedExpr<'_> {
    let (input, expr) = expression(start)?;
    viewed(start, input, expr)
}

fn viewed<'a>(start: Input<'a>, input: Input<'a>, view: &'a Expr<'a>) -> ParsedExpr<'a> {
    let Some(rest) = input.after(Kind::RightArrow) else { return Ok((input, view)) };
    input.require(Extension::ViewPatterns)?;
    let (rest, pattern) = rest.nested(required(Expected::Pattern, element))?;
    rest.expr(start, ExprKind::View(view, pattern))
}

fn in_brackets(input: Input<'_>) -> Parsed<'_, ExprKind<'_>> {
    let (input, Some(first)) = opt(element).parse(input)? else { return Ok((input, ExprKind::List(Vec::new()))) };
    if let Some(input) = input.after(Kind::Bar) {
        let (rest, branch) = qualifiers(input)?;
        if rest.peek() != Kind::Bar {
            return Ok((rest, ExprKind::Comprehension(first, branch)));
        }
        rest.require(Extension::ParallelListComp)?;
        let (rest, mut branches) = in_a_row(rest, many0(preceded(token(Kind::Bar), qualifiers)))?;
        branches.insert(0, branch);
        let zipped = Statement { span: rest.since(input), kind: StatementKind::Parallel(branches) };
        return Ok((rest, ExprKind::Comprehension(first, vec![zipped])));
    }
    let (input, mut elements) =
        many0(preceded(token(Kind::Comma), required(Expected::Expression, element))).parse(input)?;
    if let Some(input) = input.after(Kind::DotDot).filter(|_| elements.len() <= 1) {
        let (input, to) = opt(expression).parse(input)?;
        return Ok((input, ExprKind::Range { from: first, then: elements.pop(), to }));
    }
    elements.insert(0, first);
    Ok((input, ExprKind::List(elements)))
}

fn record<'a>(mut input: Input<'a>, subject: &'a Expr<'a>) -> Parsed<'a, ExprKind<'a>> {
    let mut fields = Vec::new();
    let mut has_more = input.peek() != Kind::CloseBrace;
    while has_more {
        if let Some(rest) = input.after(Kind::DotDot) {
            input.require(Extension::RecordWildCards)?;
            return Ok((rest, ExprKind::Record { subject, fields, has_wildcard: true }));
        }
        let value = |start| required_expression(start).and_then(|(input, expr)| viewed(start, input, expr));
        let (rest, field) =
            (required(Expected::Variable, variable), opt(preceded(token(Kind::Equals), value))).parse(input)?;
        fields.push(field);
        has_more = rest.peek() == Kind::Comma;
        input = if has_more { rest.advance() } else { rest };
    }
    Ok((input, ExprKind::Record { subject, fields, has_wildcard: false }))
}
