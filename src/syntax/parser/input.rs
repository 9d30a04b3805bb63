//! The parser's input: tokens as the layout rule lets them be seen.

use std::iter::{Copied, Enumerate};
use std::slice::Iter;

use nom::Parser;

use super::File;
use crate::syntax::error::{Error, ErrorKind, Expected, Found};
use crate::syntax::token::{Kind, Token};
use crate::syntax::tree::{Expr, ExprKind, Type, TypeKind};
use crate::syntax::{Extension, Span};

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub file: &'a File<'a>,
    /// The index of the next token, and of the first that is out of reach.
    pub position: u32,
    pub limit: u32,
    /// The top of the layout stack: the column of the innermost block's items, or 0 inside braces.
    /// The rest of the stack is in the inputs that the enclosing blocks started with.
    pub indentation: u32,
    /// The position of a token that begins an item, and so may stand in the block's own column.
    pub item_start: u32,
    pub depth: u32,
}

/// Empty when a parser does not apply. Otherwise the mistake, and the position at which it was met.
pub struct ParseError(pub Option<Box<(Error, u32)>>);

pub type Failure = nom::Err<ParseError>;
pub type Parsed<'a, T> = nom::IResult<Input<'a>, T, ParseError>;

pub const DOES_NOT_APPLY: Failure = nom::Err::Error(ParseError(None));

impl<'a> Input<'a> {
    pub fn new(file: &'a File<'a>) -> Self {
        Input { file, position: 0, limit: file.tokens.len() as u32, indentation: 0, item_start: 0, depth: 0 }
    }

    /// The next token, whatever its indentation.
    pub fn token(&self) -> &'a Token {
        &self.file.tokens[self.position as usize]
    }

    pub fn peek(&self) -> Kind {
        let token = self.token();
        let is_offside = token.starts_line && token.column <= self.indentation && self.position != self.item_start;
        if is_offside && token.kind != Kind::End { Kind::Offside } else { token.kind }
    }

    /// Stays at the end once there.
    pub fn advance(self) -> Self {
        Input { position: (self.position + 1).min(self.file.tokens.len() as u32 - 1), ..self }
    }

    /// The input after the next token, if that is of this kind.
    pub fn after(self, kind: Kind) -> Option<Self> {
        (self.peek() == kind).then(|| self.advance())
    }

    /// The input after the next token, if that is this name or operator.
    pub fn after_word(self, word: &str) -> Option<Self> {
        (matches!(self.peek(), Kind::Variable | Kind::VariableSymbol) && self.text() == word).then(|| self.advance())
    }

    pub fn text(&self) -> &'a str {
        &self.file.text.code[self.token().start as usize..self.token().end as usize]
    }

    pub fn span(&self) -> Span {
        Span { file: self.file.text.file, start: self.token().start, end: self.token().end }
    }

    pub fn previous(self) -> Self {
        Input { position: self.position.saturating_sub(1), ..self }
    }

    /// The tokens taken since `start`.
    pub fn since(&self, start: Input<'a>) -> Span {
        start.span().to(self.previous().span())
    }

    pub fn expr(self, start: Input<'a>, kind: ExprKind<'a>) -> Parsed<'a, &'a Expr<'a>> {
        Ok((self, self.file.arenas.exprs.alloc(Expr { span: self.since(start), kind })))
    }

    pub fn of_type(self, start: Input<'a>, kind: TypeKind<'a>) -> Parsed<'a, &'a Type<'a>> {
        Ok((self, self.file.arenas.types.alloc(Type { span: self.since(start), kind })))
    }

    pub fn has(&self, extension: Extension) -> bool {
        self.file.extensions.has(extension)
    }

    /// Refuses the next token unless the extension is on.
    pub fn require(&self, extension: Extension) -> Result<(), Failure> {
        if self.has(extension) { Ok(()) } else { Err(self.fail(self.span(), ErrorKind::NeedsExtension(extension))) }
    }

    pub fn fail(&self, span: Span, kind: ErrorKind) -> Failure {
        nom::Err::Failure(ParseError(Some(Box::new((Error { span, kind }, self.position)))))
    }

    pub fn found(&self) -> Found {
        let (span, text) = (self.span(), self.text().to_owned());
        match self.peek() {
            Kind::End => Found::End,
            Kind::Offside => Found::NextLine { span, text },
            kind => Found::Token { span, text, is_keyword: kind.is_keyword() },
        }
    }

    /// When the item has ended, the mistake is at its last token and not in what follows.
    pub fn expected(&self, expected: Expected) -> Failure {
        let has_ended = matches!(self.peek(), Kind::End | Kind::Offside);
        let span = if has_ended { self.previous().span() } else { self.span() };
        self.fail(span, ErrorKind::Expected(expected, self.found()))
    }

    /// The input after a token that must come next.
    pub fn past(self, kind: Kind, spelling: &'static str) -> Result<Self, Failure> {
        self.after(kind).ok_or_else(|| self.expected(Expected::Symbol(spelling)))
    }

    /// Parses something that counts as a level of nesting.
    pub fn nested<T>(self, parser: impl FnOnce(Self) -> Parsed<'a, T>) -> Parsed<'a, T> {
        let limit = self.file.depths.most_levels;
        if self.depth as usize >= limit {
            return Err(self.fail(self.span(), ErrorKind::TooDeep(limit)));
        }
        let (rest, result) = parser(Input { depth: self.depth + 1, ..self })?;
        Ok((Input { depth: self.depth, ..rest }, result))
    }

    fn remaining(&self) -> &'a [Token] {
        &self.file.tokens[self.position as usize..self.limit as usize]
    }
}

pub fn token<'a>(kind: Kind) -> impl Fn(Input<'a>) -> Parsed<'a, ()> {
    move |input| input.after(kind).map(|rest| (rest, ())).ok_or(DOES_NOT_APPLY)
}

/// Runs a parser that must apply.
pub fn expect<'a, T>(
    expected: Expected,
    mut parser: impl Parser<Input<'a>, Output = T, Error = ParseError>,
    input: Input<'a>,
) -> Parsed<'a, T> {
    match parser.parse_complete(input) {
        Err(nom::Err::Error(_)) => Err(input.expected(expected)),
        result => result,
    }
}

/// [`expect`] as a parser.
pub fn required<'a, T>(
    expected: Expected,
    parser: impl Fn(Input<'a>) -> Parsed<'a, T>,
) -> impl Fn(Input<'a>) -> Parsed<'a, T> {
    move |input| expect(expected, &parser, input)
}

impl nom::error::ParseError<Input<'_>> for ParseError {
    fn from_error_kind(_: Input<'_>, _: nom::error::ErrorKind) -> Self {
        ParseError(None)
    }

    fn append(_: Input<'_>, _: nom::error::ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a> nom::Input for Input<'a> {
    type Item = Token;
    type Iter = Copied<Iter<'a, Token>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        (self.limit - self.position) as usize
    }

    fn take(&self, count: usize) -> Self {
        Input { limit: self.position + count as u32, ..*self }
    }

    fn take_from(&self, count: usize) -> Self {
        Input { position: self.position + count as u32, ..*self }
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.take_from(count), self.take(count))
    }

    fn position<P: Fn(Token) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter_elements().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.remaining().iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, nom::Needed> {
        if count <= self.input_len() { Ok(count) } else { Err(nom::Needed::new(count - self.input_len())) }
    }
}
