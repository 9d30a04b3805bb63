//! Blocks, whether marked by braces and semicolons or by indentation.

use super::input::{Input, Parsed};
use crate::syntax::token::Kind;

/// A block that ended at some token. If that token is a mistake, indentation may be the cause. Of several such blocks
/// it is the outermost that the token's indentation closes, or else the innermost.
#[derive(Clone, Copy)]
pub struct ClosedBlock {
    pub keyword: Kind,
    /// Positions of tokens.
    pub last_item: u32,
    pub end: u32,
    pub column: u32,
}

/// Parses the block that follows a layout keyword. `item` keeps its own results.
pub fn block<'a>(input: Input<'a>, mut item: impl FnMut(Input<'a>) -> Parsed<'a, ()>) -> Parsed<'a, ()> {
    if input.token().kind == Kind::OpenBrace {
        return in_braces(input, |inside| items(inside, &mut item).map(|(rest, _)| (rest, ())));
    }
    let keyword = input.previous().token().kind;
    let column = input.token().column;
    // As in GHC, a `do` may line its statements up with those of the block around it.
    if column < input.indentation || (column == input.indentation && keyword != Kind::Do) {
        return Ok((input, ()));
    }
    let (rest, last_item) = items(Input { indentation: column, item_start: input.position, ..input }, &mut item)?;
    let is_closed_by_line = rest.token().starts_line && rest.token().column <= column;
    if is_closed_by_line || input.file.last_closed.get().is_none_or(|closed| closed.end != rest.position) {
        input.file.last_closed.set(Some(ClosedBlock { keyword, last_item, end: rest.position, column }));
    }
    Ok((Input { indentation: input.indentation, item_start: input.item_start, ..rest }, ()))
}

/// A block's items as a list.
pub fn block_of<'a, T>(input: Input<'a>, item: impl Fn(Input<'a>) -> Parsed<'a, T>) -> Parsed<'a, Vec<T>> {
    let mut results = Vec::new();
    let (rest, ()) = block(input, |input| item(input).map(|(rest, result)| (rest, results.push(result))))?;
    Ok((rest, results))
}

/// Parses from an opening brace to its partner. Between them indentation means nothing.
pub fn in_braces<'a, T>(input: Input<'a>, contents: impl FnOnce(Input<'a>) -> Parsed<'a, T>) -> Parsed<'a, T> {
    let (rest, result) = contents(Input { indentation: 0, ..input.advance() })?;
    Ok((Input { indentation: input.indentation, ..rest.past(Kind::CloseBrace, "}")? }, result))
}

/// Takes items and separators until neither applies, and gives the position of the last item.
fn items<'a>(mut input: Input<'a>, item: &mut impl FnMut(Input<'a>) -> Parsed<'a, ()>) -> Parsed<'a, u32> {
    let (mut last_item, mut row) = (input.position, input.row());
    loop {
        match item(input) {
            Ok((rest, ())) => (last_item, input) = (input.position, rest),
            Err(nom::Err::Error(_)) => {}
            Err(failure) => return Err(failure),
        }
        match after_separator(input) {
            Some(rest) => input = rest,
            None => return Ok((input, last_item)),
        }
        row.length += 1;
    }
}

/// The input after a semicolon, written or implied by a line that starts in the block's column.
pub fn after_separator(input: Input<'_>) -> Option<Input<'_>> {
    match input.peek() {
        Kind::Semicolon => Some(input.advance()),
        Kind::Offside if input.token().column == input.indentation => {
            Some(Input { item_start: input.position, ..input })
        }
        _ => None,
    }
}
