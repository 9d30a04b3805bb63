//! After a failure: finding the mistake itself, which is often earlier than the token that exposed it, and reading on
//! from the next top-level declaration.

use std::cmp::Ordering;

use super::input::{Input, ParseError, Parsed};
use super::layout::ClosedBlock;
use crate::syntax::error::{Error, ErrorKind, Expected, Found};
use crate::syntax::token::Kind;

/// Runs a parser. If it fails, records why and skips to the next item of the current block.
pub fn recovering<'a, T>(start: Input<'a>, parser: impl FnOnce(Input<'a>) -> Parsed<'a, T>) -> (Input<'a>, Option<T>) {
    let (error, position) = match parser(start) {
        Ok((rest, result)) => return (rest, Some(result)),
        Err(nom::Err::Failure(ParseError(Some(mistake)))) => *mistake,
        Err(_) => (
            Error { span: start.span(), kind: ErrorKind::Expected(Expected::Declaration, start.found()) },
            start.position,
        ),
    };
    let mut end = start.advance();
    while end.peek() != Kind::End && (end.peek() != Kind::Offside || end.token().kind.only_continues()) {
        end = end.advance();
    }
    let is_reported = between(start, end).any(|at| at.token().kind == Kind::Invalid);
    if !is_reported {
        let stuck = at_position(start, position);
        let cause = match error.kind {
            ErrorKind::Expected(..) | ErrorKind::Unfinished(..) | ErrorKind::DoEndsInBinding => {
                unbalanced_bracket(start, stuck, end)
                    .or_else(|| Some(Error { span: stuck.span(), kind: misaligned_line(start, stuck, &error)? }))
                    .or_else(|| stray_separator(start, stuck, &error))
            }
            _ => None,
        };
        start.file.errors.borrow_mut().push(cause.unwrap_or(error));
    }
    (end, None)
}

fn at_position(mut input: Input<'_>, position: u32) -> Input<'_> {
    input.position = position;
    input
}

pub fn between<'a>(start: Input<'a>, end: Input<'a>) -> impl DoubleEndedIterator<Item = Input<'a>> {
    (start.position..end.position).map(move |position| at_position(start, position))
}

fn bracket(at: Input<'_>) -> char {
    at.text().chars().next().unwrap_or_default()
}

/// A bracket without a partner that explains why the parser is stuck.
fn unbalanced_bracket<'a>(start: Input<'a>, stuck: Input<'a>, end: Input<'a>) -> Option<Error> {
    let mut open: Vec<Input<'a>> = Vec::new();
    for at in between(start, end) {
        let kind = at.token().kind;
        if kind.closer().is_some() {
            open.push(at);
        } else if kind.is_closer() {
            let is_stuck_here = at.position == stuck.position;
            match open.pop() {
                Some(opener) if opener.token().kind.closer() == Some(kind) => {}
                Some(opener) if is_stuck_here => {
                    let kind = ErrorKind::Mismatched { opener: opener.span(), bracket: bracket(opener) };
                    return Some(Error { span: at.span(), kind });
                }
                Some(opener) if opener.position < stuck.position => {
                    open.push(opener);
                    break;
                }
                None if is_stuck_here => {
                    return Some(Error { span: at.span(), kind: ErrorKind::Unopened(bracket(at)) });
                }
                _ => return None,
            }
        }
    }
    let opener = open.into_iter().rfind(|opener| opener.position < stuck.position)?;
    let kind = ErrorKind::Unclosed { bracket: bracket(opener), noticed: stuck.previous().span() };
    Some(Error { span: opener.span(), kind })
}

/// A line whose indentation explains why the parser is stuck at its first token.
fn misaligned_line<'a>(start: Input<'a>, stuck: Input<'a>, error: &Error) -> Option<ErrorKind> {
    let token = stuck.token();
    let found = match &error.kind {
        ErrorKind::Expected(_, found) | ErrorKind::Unfinished(_, found) => Some(found),
        _ => None,
    };
    let is_offside = matches!(found, Some(Found::NextLine { .. }));
    let closed = closed_at(stuck);
    if start.previous().token().kind == Kind::Of && token.kind == Kind::RightArrow {
        return Some(ErrorKind::AlternativeNotIndented);
    }
    if !token.starts_line || token.kind == Kind::End || stuck.position == 0 {
        return None;
    }
    if token.kind.only_continues() {
        let is_in_a_column =
            token.column <= start.indentation || closed.is_some_and(|closed| closed.column == token.column);
        return (is_offside || is_in_a_column).then(|| ErrorKind::NotIndented(stuck.text().to_owned()));
    }
    let closed = closed.filter(|_| !is_offside && token.column > start.indentation)?;
    let item = at_position(start, closed.last_item).span();
    match token.column.cmp(&closed.column) {
        Ordering::Less => Some(ErrorKind::IndentedTooLittle { block: item }),
        Ordering::Greater if matches!(token.kind, Kind::Let | Kind::If | Kind::Case) => {
            Some(ErrorKind::IndentedTooMuch { item })
        }
        _ => None,
    }
}

fn closed_at(stuck: Input<'_>) -> Option<ClosedBlock> {
    stuck.file.last_closed.get().filter(|closed| closed.end == stuck.position)
}

/// A second `=`, `<-` or `->` in one item: its line was meant as a new item, or the symbol is the wrong one.
fn stray_separator<'a>(start: Input<'a>, stuck: Input<'a>, error: &Error) -> Option<Error> {
    let token = stuck.token();
    let here = |kind| Some(Error { span: stuck.span(), kind });
    let is_left_over = matches!(error.kind, ErrorKind::Expected(Expected::End, _));
    let closed = closed_at(stuck);
    let item = closed.map_or(start, |closed| at_position(start, closed.last_item));
    if !matches!(token.kind, Kind::Equals | Kind::LeftArrow | Kind::RightArrow | Kind::Bar) {
        return None;
    }
    let line =
        between(item.advance(), stuck.advance()).rfind(|at| at.token().starts_line && at.token().kind != Kind::Bar);
    let is_after_opener = |line: &Input<'a>| {
        let before = line.previous().token().kind;
        before.is_keyword() || (before.only_continues() && !before.is_closer())
    };
    if let Some(line) = line.filter(|line| !line.token().kind.only_continues() && !is_after_opener(line)) {
        return Some(Error { span: line.span(), kind: ErrorKind::IndentedTooMuch { item: item.span() } });
    }
    let in_do = closed.is_some_and(|closed| closed.keyword == Kind::Do);
    match token.kind {
        Kind::Equals if in_do && is_left_over => here(ErrorKind::DefinitionInDo),
        Kind::LeftArrow if !in_do => here(ErrorKind::BindOutsideDo),
        _ => None,
    }
}
