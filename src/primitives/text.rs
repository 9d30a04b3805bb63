//! Haskell strings: building them, reading them, and the integers that they spell.

use super::lengthy::{cost_of_product, interruptibly};
use super::signature::Node;
use super::{Engine, Fallible, Host, integer, reserve_nodes};

type Text<E> = Fallible<E, Node<<E as Engine>::Value>>;

/// The binding strength of unary minus: above it, a negative number needs brackets.
const NEGATION_PRECEDENCE: i64 = 6;

/// The characters of `text` before the list `rest`.
pub(super) fn prepend<E: Engine>(engine: &mut E, text: &str, rest: E::Value) -> Fallible<E> {
    reserve_nodes(engine, text.len())?;
    Ok(text.chars().rfold(rest, |tail, c| {
        let head = engine.new_char(c.into());
        engine.new_cons(head, tail)
    }))
}

pub(super) fn new_string<E: Engine>(engine: &mut E, text: &str) -> Fallible<E> {
    let nil = engine.new_nil();
    prepend(engine, text, nil)
}

/// The first element of `list` and the rest, if that much is evaluated.
#[inline]
pub(super) fn evaluated_cell<E: Engine>(engine: &E, list: E::Value) -> Option<(E::Value, E::Value)> {
    let (head, tail) = engine.uncons(engine.evaluated(list)?)?;
    Some((engine.evaluated(head)?, tail))
}

/// The elements of `list`, as far as they are evaluated.
pub(super) fn elements<E: Engine>(engine: &E, list: E::Value) -> impl Iterator<Item = E::Value> {
    std::iter::successors(evaluated_cell(engine, list), |&(_, tail)| evaluated_cell(engine, tail)).map(|(head, _)| head)
}

pub(super) fn read_string<E: Engine>(engine: &E, list: E::Value) -> String {
    elements(engine, list).map(|c| char::from_u32(engine.char(c)).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn prepend_number<E: Engine>(engine: &mut E, precedence: i64, number: &str, rest: E::Value) -> Text<E> {
    if precedence > NEGATION_PRECEDENCE && number.starts_with('-') {
        prepend(engine, &format!("({number})"), rest).map(Node)
    } else {
        prepend(engine, number, rest).map(Node)
    }
}

pub(super) fn shows_int<E: Engine>(engine: &mut E, precedence: i64, number: i64, rest: E::Value) -> Text<E> {
    prepend_number(engine, precedence, itoa::Buffer::new().format(number), rest)
}

pub(super) fn shows_integer<E: Engine>(
    engine: &mut E,
    host: &mut dyn Host,
    precedence: i64,
    number: E::Value,
    rest: E::Value,
) -> Text<E> {
    if let Some(small) = engine.small_integer(number) {
        return shows_int(engine, precedence, small, rest);
    }
    let bits = integer::bit_length(&engine.integer(number));
    let about_as_many_digits = bits / 10 * 3;
    reserve_nodes(engine, about_as_many_digits)?;
    let digits =
        interruptibly(engine, host, cost_of_product(bits, bits), [number, number], |number, _| number.to_string())?;
    prepend_number(engine, precedence, &digits, rest)
}

pub(super) fn show_int<E: Engine>(engine: &mut E, number: i64) -> Text<E> {
    let nil = engine.new_nil();
    shows_int(engine, 0, number, nil)
}

pub(super) fn show_integer<E: Engine>(engine: &mut E, host: &mut dyn Host, number: E::Value) -> Text<E> {
    let nil = engine.new_nil();
    shows_integer(engine, host, 0, number, nil)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is as plain as `12` or `-12`.
pub(super) fn is_integer(text: &str) -> bool {
    is_digits(text.strip_prefix('-').unwrap_or(text))
}

/// Whether `text` is as plain as `12` or `-12.5`.
pub(super) fn is_decimal(text: &str) -> bool {
    text.split_once('.').map_or_else(|| is_integer(text), |(whole, fraction)| is_integer(whole) && is_digits(fraction))
}

/// The decimal at the start of `list` and the text after it, if enough is evaluated to be sure where it ends.
pub(super) fn plain_number<E: Engine>(engine: &E, mut list: E::Value) -> Vec<(String, Node<E::Value>)> {
    let mut token = String::new();
    while let Some((head, tail)) = evaluated_cell(engine, list) {
        match char::from_u32(engine.char(head)) {
            Some(' ') if token.is_empty() => {}
            Some(c @ ('0'..='9' | '-' | '.')) => token.push(c),
            Some(' ' | '\n' | ',' | ')' | ']' | '}') if is_decimal(&token) => return vec![(token, Node(list))],
            _ => break,
        }
        list = tail;
    }
    Vec::new()
}
