//! Patterns for `--break`: a call as a trace writes it, with `_` for any part.

use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{anychar, char, multispace0, none_of};
use nom::combinator::recognize;
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{IResult, Parser};

fn token(text: &str) -> IResult<&str, &str> {
    let quoted = |quote: char, ends: &'static str| {
        recognize((char(quote), many0(alt((preceded(char('\\'), anychar), none_of(ends)))), char(quote)))
    };
    let word = take_while1(|it: char| it.is_alphanumeric() || "_'.".contains(it));
    preceded(multispace0, alt((quoted('"', "\""), quoted('\'', "'"), word, recognize(anychar)))).parse(text)
}

fn tokens(text: &str) -> Vec<&str> {
    many0(token).parse(text).map(|(_, tokens)| tokens).unwrap_or_default()
}

/// The function of a pattern, and what follows it.
pub(super) fn split(pattern: &str) -> (&str, &str) {
    pattern.trim().split_once(char::is_whitespace).unwrap_or((pattern.trim(), ""))
}

fn ends_element(token: &str) -> bool {
    matches!(token, ")" | "]" | "}" | ",")
}

/// What follows the first token, or the first bracket and all within it.
fn after_atom<'s, 't>(tokens: &'s [&'t str]) -> Option<&'s [&'t str]> {
    let mut depth = 0usize;
    let last = tokens.iter().position(|&token| {
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0
    })?;
    (!ends_element(tokens[0])).then(|| &tokens[last + 1..])
}

/// Whether the arguments of a call start as a pattern's do. Before a comma or a closing bracket, `_` takes in all up to it.
pub(super) fn matches(pattern: &str, arguments: &str) -> bool {
    let (pattern, arguments) = (tokens(pattern), tokens(arguments));
    let rest = pattern.iter().enumerate().try_fold(&arguments[..], |rest, (index, &wanted)| match wanted {
        "_" if pattern.get(index + 1).is_some_and(|next| ends_element(next)) => {
            std::iter::successors(after_atom(rest), |rest| after_atom(rest)).last()
        }
        "_" => after_atom(rest),
        _ => rest.strip_prefix(&[wanted]),
    });
    rest.is_some()
}
