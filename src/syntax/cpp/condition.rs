//! The value of what follows `#if`, once its macros are expanded.

use super::macros::split_name;

/// From the loosest to the tightest.
const OPERATORS: [&[&str]; 10] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<=", ">=", "<", ">"],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
];

const MAX_NESTING: usize = 100;

/// Nothing if it is malformed or divides by zero.
pub fn holds(text: &str) -> Option<bool> {
    let (value, rest) = expression(text, 0, 0)?;
    rest.trim().is_empty().then_some(value? != 0)
}

/// A division by zero has no value, which matters only if `&&` or `||` does not pass it by.
type Read<'t> = Option<(Option<i64>, &'t str)>;

fn expression(text: &str, loosest: usize, depth: usize) -> Read<'_> {
    let (mut left, mut rest) = operand(text.trim_start(), depth)?;
    loop {
        rest = rest.trim_start();
        let all = OPERATORS.iter().enumerate().flat_map(|(level, names)| names.iter().map(move |&name| (level, name)));
        let next = all.filter(|(_, name)| rest.starts_with(name)).max_by_key(|(_, name)| name.len());
        let Some((level, name)) = next.filter(|&(level, _)| level >= loosest) else { return Some((left, rest)) };
        let (right, after) = expression(&rest[name.len()..], level + 1, depth)?;
        (left, rest) = (left.and_then(|left| apply(name, left, right)), after);
    }
}

fn apply(operator: &str, left: i64, right: Option<i64>) -> Option<i64> {
    Some(match operator {
        "||" => (left != 0 || right? != 0).into(),
        "&&" => (left != 0 && right? != 0).into(),
        "|" => left | right?,
        "^" => left ^ right?,
        "&" => left & right?,
        "==" => (left == right?).into(),
        "!=" => (left != right?).into(),
        "<=" => (left <= right?).into(),
        ">=" => (left >= right?).into(),
        "<" => (left < right?).into(),
        ">" => (left > right?).into(),
        "<<" => left.checked_shl(right?.try_into().ok()?)?,
        ">>" => left.checked_shr(right?.try_into().ok()?)?,
        "+" => left.wrapping_add(right?),
        "-" => left.wrapping_sub(right?),
        "*" => left.wrapping_mul(right?),
        "/" => left.checked_div(right?)?,
        _ => left.checked_rem(right?)?,
    })
}

fn operand(text: &str, depth: usize) -> Read<'_> {
    let first = text.chars().next().filter(|_| depth < MAX_NESTING)?;
    let change: fn(i64) -> i64 = match first {
        '(' => {
            let (value, rest) = expression(&text[1..], 0, depth + 1)?;
            return Some((value, rest.strip_prefix(')')?));
        }
        '!' => |value| (value == 0).into(),
        '~' => |value| !value,
        '-' => i64::wrapping_neg,
        '+' => |value| value,
        _ => {
            let (word, rest) = split_name(text);
            let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
            let value = match digits.strip_prefix("0x") {
                // A name that is no macro counts as zero.
                _ if !first.is_ascii_digit() => (!word.is_empty()).then_some(0),
                Some(digits) => i64::from_str_radix(digits, 16).ok(),
                None => i64::from_str_radix(digits, if first == '0' { 8 } else { 10 }).ok(),
            };
            return Some((Some(value?), rest));
        }
    };
    operand(text[1..].trim_start(), depth + 1).map(|(value, rest)| (value.map(change), rest))
}
