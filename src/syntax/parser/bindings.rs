//! Equations, signatures and fixity declarations, and the alternatives of a `case`.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::{many0, many1, separated_list1};
use nom::sequence::preceded;

use super::atoms::atom;
use super::depth::in_a_row;
use super::expressions::{chain, qualifiers, required_expression};
use super::input::{DOES_NOT_APPLY, Input, Parsed, required, token};
use super::layout::block;
use super::names::{operator, take_name, unqualified, variable};
use super::types::required_type;
use crate::syntax::error::{ErrorKind, Expected};
use crate::syntax::token::Kind;
use crate::syntax::tree::{Binding, Clause, Declarations, Expr, ExprKind, Guarded, Link, Name, Statement};
use crate::syntax::{Associativity, Fixity, Span};

/// Gathers a block's declarations, joining the adjacent equations of a function.
#[derive(Default)]
pub struct DeclarationsBuilder<'a> {
    pub declarations: Declarations<'a>,
    /// Whether the previous item was the last of the bindings.
    pub follows_binding: bool,
}

/// The block after `let` or `where`.
pub fn declarations(input: Input<'_>) -> Parsed<'_, Box<Declarations<'_>>> {
    let mut builder = DeclarationsBuilder::default();
    let (input, ()) = block(input, |input| builder.declaration(input))?;
    Ok((input, Box::new(builder.declarations)))
}

impl<'a> DeclarationsBuilder<'a> {
    pub fn declaration(&mut self, start: Input<'a>) -> Parsed<'a, ()> {
        let associativity = match start.peek() {
            Kind::Infix => Associativity::None,
            Kind::InfixLeft => Associativity::Left,
            Kind::InfixRight => Associativity::Right,
            Kind::Let | Kind::If | Kind::Case | Kind::Do | Kind::Backslash => return Err(DOES_NOT_APPLY),
            Kind::Deferred => {
                let (input, name) = take_name(start.advance());
                self.add(Binding { span: start.span(), name: Some(name), clauses: Vec::new() });
                return Ok((input, ()));
            }
            _ => return self.signature_or_binding(start),
        };
        let mut input = start.advance();
        let mut precedence = 9;
        if input.peek() == Kind::Literal {
            let digit = input.text().parse().ok().filter(|&digit| digit <= 9);
            precedence = digit.ok_or_else(|| input.fail(input.span(), ErrorKind::BadPrecedence))?;
            input = input.advance();
        }
        let (input, names) =
            separated_list1(token(Kind::Comma), required(Expected::Operator, operator)).parse(input)?;
        self.declarations.fixities.extend(names.into_iter().map(|name| (name, Fixity { associativity, precedence })));
        self.follows_binding = false;
        Ok((input, ()))
    }

    fn signature_or_binding(&mut self, start: Input<'a>) -> Parsed<'a, ()> {
        let (input, left) = chain(start)?;
        let first = match left.kind {
            ExprKind::Name(name) if !name.is_constructor() => Some(name),
            _ => None,
        };
        let (input, others) = match (input.peek(), first) {
            (Kind::DoubleColon, _) => (input, Vec::new()),
            (Kind::Comma, Some(_)) => {
                many0(preceded(token(Kind::Comma), required(Expected::Variable, variable))).parse(input)?
            }
            _ => return self.binding(input, left),
        };
        let (input, declared) = required_type(input.past(Kind::DoubleColon, "::")?)?;
        let is_one_line = || {
            !input.file.tokens[start.position as usize + 1..input.position as usize].iter().any(|next| next.starts_line)
        };
        if input.peek() == Kind::Equals && others.is_empty() && is_one_line() {
            return self.binding(input, input.expr(start, ExprKind::Annotated(left, declared))?.1);
        }
        let first = first.ok_or_else(|| input.fail(left.span, ErrorKind::BadSignatureName))?;
        for name in std::iter::once(first).chain(others) {
            self.declarations.signatures.push((unqualified(input, name)?, declared));
        }
        self.follows_binding = false;
        Ok((input, ()))
    }

    fn binding(&mut self, input: Input<'a>, left: &'a Expr<'a>) -> Parsed<'a, ()> {
        let (name, patterns) = match function_head(input, left) {
            Some((name, patterns)) => (Some(name), patterns),
            None => (None, vec![left]),
        };
        let (input, clause) = clause(input, left.span, patterns, Kind::Equals)?;
        let name = name.map(|name| unqualified(input, name)).transpose()?;
        self.add(Binding { span: left.span.to(input.previous().span()), name, clauses: vec![clause] });
        Ok((input, ()))
    }

    fn add(&mut self, equation: Binding<'a>) {
        let continues = |last: &&mut Binding<'a>| {
            (equation.is_function() || last.is_function())
                && equation.name.zip(last.name).is_some_and(|(name, last)| name.written == last.written)
        };
        match self.declarations.bindings.last_mut().filter(|_| self.follows_binding).filter(continues) {
            Some(last) => {
                last.span = last.span.to(equation.span);
                // If one equation is deferred, all are.
                let is_deferred = last.clauses.is_empty() || equation.clauses.is_empty();
                if is_deferred { last.clauses.clear() } else { last.clauses.extend(equation.clauses) }
            }
            None => self.declarations.bindings.push(equation),
        }
        self.follows_binding = true;
    }
}

/// Reads a left-hand side as `f p q`, `p + q` or `(p + q) r`.
fn function_head<'a>(input: Input<'a>, left: &'a Expr<'a>) -> Option<(Name<'a>, Vec<&'a Expr<'a>>)> {
    match &left.kind {
        ExprKind::Name(name) if !name.is_constructor() => Some((*name, Vec::new())),
        ExprKind::Apply(function, arguments) => {
            let mut function = *function;
            while let ExprKind::Parenthesised(inner) = function.kind {
                function = inner;
            }
            let (name, mut patterns) = function_head(input, function)?;
            patterns.extend(arguments);
            Some((name, patterns))
        }
        ExprKind::Chain(links) => links.iter().enumerate().find_map(|(index, link)| match link {
            Link::Operator(name) if !name.is_constructor() => {
                Some((*name, vec![part_of_chain(input, &links[..index]), part_of_chain(input, &links[index + 1..])]))
            }
            _ => None,
        }),
        _ => None,
    }
}

pub fn part_of_chain<'a>(input: Input<'a>, links: &[Link<'a, &'a Expr<'a>>]) -> &'a Expr<'a> {
    if let [Link::Operand(only)] = links {
        return only;
    }
    let span_of = |link: &Link<'a, &'a Expr<'a>>| match link {
        Link::Operand(Expr { span, .. }) | Link::Operator(Name { span, .. }) | Link::Negation(span) => *span,
    };
    let span = span_of(&links[0]).to(span_of(&links[links.len() - 1]));
    input.file.arenas.exprs.alloc(Expr { span, kind: ExprKind::Chain(links.to_vec()) })
}

pub fn alternative(input: Input<'_>) -> Parsed<'_, Clause<'_>> {
    let (input, pattern) = chain(input)?;
    clause(input, pattern.span, vec![pattern], Kind::RightArrow)
}

pub fn alternative_of_cases(start: Input<'_>) -> Parsed<'_, Clause<'_>> {
    let (input, patterns) = many1(atom).parse(start)?;
    clause(input, input.since(start), patterns, Kind::RightArrow)
}

/// What follows the patterns: `=` or `->` and a body, or guards, and then any `where`.
pub fn clause<'a>(
    start: Input<'a>,
    head: Span,
    patterns: Vec<&'a Expr<'a>>,
    separator: Kind,
) -> Parsed<'a, Clause<'a>> {
    let (input, branches) = if start.peek() == Kind::Bar {
        in_a_row(start, many1(|input| guarded(input, separator)))?
    } else {
        body(start, start, Vec::new(), separator).map(|(rest, only)| (rest, vec![only]))?
    };
    let (input, bindings) =
        opt(preceded(token(Kind::Where), |input: Input<'a>| input.nested(declarations))).parse(input)?;
    Ok((input, Clause { head, patterns, branches, bindings }))
}

pub fn guarded(start: Input<'_>, separator: Kind) -> Parsed<'_, Guarded<'_>> {
    let (input, guards) = preceded(token(Kind::Bar), qualifiers).parse(start)?;
    body(start, input, guards, separator)
}

fn body<'a>(
    start: Input<'a>,
    input: Input<'a>,
    guards: Vec<Statement<'a>>,
    separator: Kind,
) -> Parsed<'a, Guarded<'a>> {
    let expected = if separator == Kind::Equals { Expected::Equals } else { Expected::Arrow };
    let (input, body) = required_expression(input.after(separator).ok_or_else(|| input.expected(expected))?)?;
    Ok((input, Guarded { span: input.since(start), guards, body }))
}
