//! Numbers, characters and strings.

use dashu_int::IBig;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while, take_while1};
use nom::character::complete::{char, none_of, one_of, satisfy};
use nom::combinator::{map_opt, opt, recognize, value};
use nom::multi::{fold_many0, many0_count};
use nom::sequence::{delimited, preceded};

use super::{Lexed, run_of};
use crate::syntax::Literal;
use crate::syntax::error::ErrorKind;

/// The names of the control characters and the space, by code.
const ASCII_NAMES: [&str; 33] = [
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI", "DLE",
    "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US", "SP",
];

pub fn literal(input: &str) -> Lexed<'_, Literal> {
    let character = alt((escape, none_of("'\\\n").map(u32::from)));
    alt((
        delimited(char('"'), string_contents, char('"')).map(Literal::String),
        delimited(char('\''), character, char('\'')).map(Literal::Char),
        hexadecimal_fraction,
        preceded(char('0'), in_other_base).map(Literal::Integer),
        decimal,
    ))
    .parse(input)
}

/// Why [`literal`] failed: where to read on, what is wrong, and the text at fault.
pub fn mistake(input: &str) -> (&str, ErrorKind, &str) {
    let up_to_line_end = |from| run_of(|next| next != '\n', from);
    let (rest, line) = up_to_line_end(input);
    match preceded(char('"'), string_contents).parse(input) {
        Ok((stuck, _)) if stuck.starts_with('\\') => {
            let (rest, escape) = up_to_line_end(stuck);
            (rest, ErrorKind::BadEscape, &escape[..escape.ceil_char_boundary(2)])
        }
        Ok(_) => (rest, ErrorKind::UnclosedString, line),
        Err(_) => (rest, ErrorKind::BadCharacterLiteral, &line[..line[1..].find('\'').map_or(1, |quote| quote + 2)]),
    }
}

/// Digits, with underscores between them.
fn digits<'a>(radix: u32) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    let run = move || take_while1(move |next: char| next.is_digit(radix));
    recognize((run(), many0_count((take_while1(|next| next == '_'), run()))))
}

fn underscores(input: &str) -> Lexed<'_, &str> {
    take_while(|next| next == '_')(input)
}

fn in_other_base(input: &str) -> Lexed<'_, IBig> {
    let (input, radix) = alt((value(16, one_of("xX")), value(8, one_of("oO")), value(2, one_of("bB")))).parse(input)?;
    map_opt(preceded(underscores, digits(radix)), |digits| IBig::from_str_radix(digits, radix).ok()).parse(input)
}

/// `0x1.8p3`, which is 1.5 times 2^3.
fn hexadecimal_fraction(input: &str) -> Lexed<'_, Literal> {
    let exponent = preceded((underscores, one_of("pP")), (opt(one_of("+-")), digits(10)));
    let parts = (digits(16), opt(preceded(char('.'), digits(16))), opt(exponent));
    map_opt(preceded((char('0'), one_of("xX"), underscores), parts), |(whole, fraction, exponent)| {
        (fraction.is_some() || exponent.is_some()).then_some(())?;
        let fraction = fraction.unwrap_or_default().replace('_', "");
        // Sixteen bits reach far past the range of `Double`.
        let twos = signed_size(exponent).clamp(i16::MIN.into(), i16::MAX.into()) - 4 * fraction.len() as i64;
        let mantissa = IBig::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
        let factor = IBig::from(if twos < 0 { 5 } else { 2 }).pow(twos.unsigned_abs() as usize);
        Some(Literal::Fraction { mantissa: mantissa * factor, exponent: twos.min(0) })
    })
    .parse(input)
}

fn signed_size(exponent: Option<(Option<char>, &str)>) -> i64 {
    exponent.map_or(0, |(sign, digits)| {
        // Past this size the value is zero or infinite in any type that can hold it.
        let size = i64::from(digits.replace('_', "").parse::<u32>().unwrap_or(u32::MAX));
        if sign == Some('-') { -size } else { size }
    })
}

fn decimal(input: &str) -> Lexed<'_, Literal> {
    let exponent = preceded((underscores, one_of("eE")), (opt(one_of("+-")), digits(10)));
    let parts = (digits(10), opt(preceded(char('.'), digits(10))), opt(exponent));
    map_opt(parts, |(whole, fraction, exponent)| {
        if fraction.is_none() && exponent.is_none() {
            return IBig::from_str_radix(whole, 10).ok().map(Literal::Integer);
        }
        let fraction = fraction.unwrap_or_default().replace('_', "");
        let mantissa = IBig::from_str_radix(&format!("{whole}{fraction}"), 10).ok()?;
        Some(Literal::Fraction { mantissa, exponent: signed_size(exponent) - fraction.len() as i64 })
    })
    .parse(input)
}

fn string_contents(input: &str) -> Lexed<'_, Vec<u32>> {
    let gap = (char('\\'), take_while1(char::is_whitespace), char('\\'));
    let piece = alt((
        satisfy(|next| !matches!(next, '"' | '\\' | '\n')).map(|plain| Some(u32::from(plain))),
        escape.map(Some),
        value(None, tag("\\&")),
        value(None, gap),
    ));
    fold_many0(piece, Vec::new, |mut codes, code| {
        codes.extend(code);
        codes
    })
    .parse(input)
}

fn escape(input: &str) -> Lexed<'_, u32> {
    let letter = map_opt(satisfy(|next| next.is_ascii()), |letter| match letter {
        '\\' | '"' | '\'' => Some(u32::from(letter)),
        _ => "abtnvfr".find(letter).map(|index| 7 + index as u32),
    });
    let control = preceded(char('^'), satisfy(|next| ('@'..='_').contains(&next))).map(|key| u32::from(key) - 64);
    let numeric = alt((code_point(10), preceded(one_of("xX"), code_point(16)), preceded(one_of("oO"), code_point(8))));
    preceded(char('\\'), alt((letter, control, numeric, value(127, tag("DEL")), ascii_name))).parse(input)
}

fn code_point<'a>(radix: u32) -> impl Parser<&'a str, Output = u32, Error = ()> {
    map_opt(take_while1(move |next: char| next.is_digit(radix)), move |digits| {
        u32::from_str_radix(digits, radix).ok().filter(|&code| code <= u32::from(char::MAX))
    })
}

/// `SOH` comes before `SO` in the table, so the longer name wins.
fn ascii_name(input: &str) -> Lexed<'_, u32> {
    let named = ASCII_NAMES.iter().zip(0..).find_map(|(name, code)| Some((input.strip_prefix(name)?, code)));
    named.ok_or(nom::Err::Error(()))
}
