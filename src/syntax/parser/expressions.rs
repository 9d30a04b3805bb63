//! Expressions and patterns, down to applications and the forms that begin with a keyword.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::{many1, separated_list1};

use super::atoms::atom;
use super::bindings::{alternative, alternative_of_cases, declarations, guarded};
use super::depth::in_a_row;
use super::input::{DOES_NOT_APPLY, Failure, Input, Parsed, expect, required, token};
use super::layout::{after_separator, block_of};
use super::names::operator;
use super::types::{required_type, type_atom};
use crate::syntax::Extension;
use crate::syntax::error::{Construct, ErrorKind, Expected};
use crate::syntax::token::Kind;
use crate::syntax::tree::{Declarations, Expr, ExprKind, Link, Name, Statement, StatementKind};

pub type ParsedExpr<'a> = Parsed<'a, &'a Expr<'a>>;

pub fn expression(start: Input<'_>) -> ParsedExpr<'_> {
    let (input, expr) = chain(start)?;
    annotated(start, input, expr)
}

pub fn required_expression(input: Input<'_>) -> ParsedExpr<'_> {
    expect(Expected::Expression, expression, input)
}

/// Adds the `:: type` that may follow an expression.
pub fn annotated<'a>(start: Input<'a>, input: Input<'a>, expr: &'a Expr<'a>) -> ParsedExpr<'a> {
    let Some(input) = input.after(Kind::DoubleColon) else { return Ok((input, expr)) };
    let (input, annotation) = required_type(input)?;
    input.expr(start, ExprKind::Annotated(expr, annotation))
}

/// Operands with operators between them.
pub fn chain(input: Input<'_>) -> ParsedExpr<'_> {
    match chain_or_section(input)? {
        (rest, (expr, None)) => Ok((rest, expr)),
        (rest, (_, Some(_))) => Err(rest.expected(Expected::Operand)),
    }
}

/// A chain, and the operator that follows it if a closing parenthesis follows that.
pub fn chain_or_section(start: Input<'_>) -> Parsed<'_, (&Expr<'_>, Option<Name<'_>>)> {
    let (mut links, mut row) = (Vec::new(), start.row());
    let mut input = start;
    loop {
        if let Some(rest) = input.after_word("-") {
            links.push(Link::Negation(input.span()));
            input = rest;
        }
        let (end, last) = if links.is_empty() { operand(input)? } else { expect(Expected::Operand, operand, input)? };
        let (rest, next) = opt(operator).parse(end)?;
        if let Some(next) = next.filter(|_| rest.peek() != Kind::CloseParen) {
            row.length += 1;
            links.extend([Link::Operand(last), Link::Operator(next)]);
            input = rest;
        } else if links.is_empty() {
            return Ok((rest, (last, next)));
        } else {
            links.push(Link::Operand(last));
            return Ok((rest, (end.expr(start, ExprKind::Chain(links))?.1, next)));
        }
    }
}

fn starts_keyword_form(kind: Kind) -> bool {
    matches!(kind, Kind::Backslash | Kind::Let | Kind::If | Kind::Case | Kind::Do)
}

/// An application, or something smaller.
fn operand(start: Input<'_>) -> ParsedExpr<'_> {
    let (is_keyword_form, mut row) = (starts_keyword_form(start.peek()), start.row());
    let (mut input, function) = if is_keyword_form { start.nested(keyword_form)? } else { atom(start)? };
    if is_keyword_form && !input.has(Extension::BlockArguments) {
        return Ok((input, function));
    }
    let mut arguments = Vec::new();
    while let (rest, Some(argument)) = opt(argument).parse(input)? {
        arguments.push(argument);
        input = rest;
    }
    row.length = arguments.len().saturating_sub(1);
    if arguments.is_empty() { Ok((input, function)) } else { input.expr(start, ExprKind::Apply(function, arguments)) }
}

fn argument(start: Input<'_>) -> ParsedExpr<'_> {
    match start.peek() {
        Kind::TypeAt => {
            let (input, argument) = expect(Expected::Type, type_atom, start.advance())?;
            input.expr(start, ExprKind::TypeArgument(argument))
        }
        kind if starts_keyword_form(kind) => {
            // At the start of a line, it is more likely a statement that is indented too far.
            let is_statement = start.token().starts_line && kind != Kind::Backslash && kind != Kind::Do;
            if is_statement && !start.has(Extension::BlockArguments) {
                return Err(DOES_NOT_APPLY);
            }
            start.require(Extension::BlockArguments)?;
            start.nested(keyword_form)
        }
        _ => atom(start),
    }
}

fn keyword_form(start: Input<'_>) -> ParsedExpr<'_> {
    let input = start.advance();
    let (input, kind) = match (start.peek(), input.peek()) {
        (Kind::Backslash, Kind::Case) => {
            input.require(Extension::LambdaCase)?;
            block_of(input.advance(), alternative).map(|(rest, clauses)| (rest, ExprKind::LambdaCase(clauses)))?
        }
        (Kind::Backslash, Kind::Variable) if input.text() == "cases" && input.has(Extension::LambdaCase) => {
            match block_of(input.advance(), alternative_of_cases)? {
                (rest, clauses) if clauses.is_empty() => return Err(rest.expected(Expected::Pattern)),
                (rest, clauses) => (rest, ExprKind::LambdaCase(clauses)),
            }
        }
        (Kind::Backslash, _) => {
            let (input, patterns) = expect(Expected::Pattern, many1(atom), input)?;
            let (input, body) = required_expression(input.past(Kind::RightArrow, "->")?)?;
            (input, ExprKind::Lambda(patterns, body))
        }
        (Kind::Let, _) => {
            let (input, bindings) = declarations(input)?;
            let_body(start, input, bindings)?
        }
        (Kind::If, Kind::Bar) => multi_way_if(input)?,
        (Kind::If, _) => {
            let (input, condition) = required_expression(input)?;
            let (input, yes) = required_expression(continued(start, input, Construct::IfThen)?)?;
            let (input, no) = required_expression(continued(start, input, Construct::IfElse)?)?;
            (input, ExprKind::If(condition, yes, no))
        }
        (Kind::Case, _) => {
            let (input, subject) = required_expression(input)?;
            let (input, clauses) = block_of(continued(start, input, Construct::CaseOf)?, alternative)?;
            (input, ExprKind::Case(subject, clauses))
        }
        _ => do_block(start)?,
    };
    input.expr(start, kind)
}

/// The input after the next keyword of a construct.
fn continued<'a>(start: Input<'a>, input: Input<'a>, construct: Construct) -> Result<Input<'a>, Failure> {
    // In a `do` block, `then` and `else` may line up with their `if`.
    let (from, keyword) = match construct {
        Construct::IfThen => (after_separator(input).unwrap_or(input), Kind::Then),
        Construct::IfElse => (after_separator(input).unwrap_or(input), Kind::Else),
        Construct::LetIn => (input, Kind::In),
        Construct::CaseOf => (input, Kind::Of),
    };
    from.after(keyword).ok_or_else(|| input.fail(start.span(), ErrorKind::Unfinished(construct, input.found())))
}

fn let_body<'a>(start: Input<'a>, input: Input<'a>, bindings: Box<Declarations<'a>>) -> Parsed<'a, ExprKind<'a>> {
    let (input, body) = required_expression(continued(start, input, Construct::LetIn)?)?;
    Ok((input, ExprKind::Let(bindings, body)))
}

/// A guard that starts a line left of the first one belongs to something else.
fn multi_way_if(mut input: Input<'_>) -> Parsed<'_, ExprKind<'_>> {
    input.require(Extension::MultiWayIf)?;
    let outer = input.indentation;
    input.indentation = outer.max(input.token().column - 1);
    let (mut input, branches) = in_a_row(input, many1(|input| guarded(input, Kind::RightArrow)))?;
    input.indentation = outer;
    Ok((input, ExprKind::MultiIf(branches)))
}

fn do_block(start: Input<'_>) -> Parsed<'_, ExprKind<'_>> {
    let mut row = start.row();
    let (input, mut statements) = block_of(start.advance(), statement)?;
    // A `<-` counts twice towards the depth limit, since it becomes both a bind and a lambda.
    row.length = statements.iter().filter(|it| matches!(it.kind, StatementKind::Bind(..))).count();
    match statements.pop() {
        Some(Statement { kind: StatementKind::Expr(last), .. }) => Ok((
            input,
            if start.text() == "mdo" {
                ExprKind::RecursiveDo(statements, last)
            } else {
                ExprKind::Do(statements, last)
            },
        )),
        Some(last) => Err(input.fail(last.span, ErrorKind::DoEndsInBinding)),
        None => Err(input.fail(start.span(), ErrorKind::EmptyDo)),
    }
}

pub fn statement(start: Input<'_>) -> Parsed<'_, Statement<'_>> {
    let (input, kind) = if let Some(input) = start.after(Kind::Let) {
        let (input, bindings) = input.nested(declarations)?;
        if input.peek() == Kind::In {
            let (input, kind) = input.nested(|input| let_body(start, input, bindings))?;
            (input, StatementKind::Expr(input.expr(start, kind)?.1))
        } else {
            (input, StatementKind::Let(bindings))
        }
    } else if let Some(input) = start.after_word("rec").filter(|_| start.has(Extension::RecursiveDo)) {
        input.nested(|input| block_of(input, statement)).map(|(rest, block)| (rest, StatementKind::Recursive(block)))?
    } else {
        let (input, expr) = expression(start)?;
        match input.after(Kind::LeftArrow) {
            Some(input) => {
                required_expression(input).map(|(rest, source)| (rest, StatementKind::Bind(expr, source)))?
            }
            None => (input, StatementKind::Expr(expr)),
        }
    };
    Ok((input, Statement { span: input.since(start), kind }))
}

/// The statements of a guard or a comprehension.
pub fn qualifiers(input: Input<'_>) -> Parsed<'_, Vec<Statement<'_>>> {
    in_a_row(input, separated_list1(token(Kind::Comma), required(Expected::Expression, statement)))
}
