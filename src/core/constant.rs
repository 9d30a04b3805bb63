//! Literals of a known type, and how Haskell writes them.

use std::fmt::{self, Display, Write};

use dashu_int::IBig;

use crate::primitives::show_floating;
use crate::syntax::Literal;

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Int(i64),
    Integer(IBig),
    Double(f64),
    Float(f32),
    Char(u32),
    String(Vec<u32>),
}

impl Constant {
    /// A literal's value at the library's type of that name, if it needs no conversion at run time.
    pub fn of_literal(literal: &Literal, type_name: Option<&str>) -> Option<Constant> {
        // Rust reads decimals with correct rounding, as `fromRational` rounds.
        let decimal = || match literal {
            Literal::Fraction { mantissa, exponent } => format!("{mantissa}e{exponent}"),
            Literal::Integer(number) => number.to_string(),
            _ => String::new(),
        };
        Some(match (literal, type_name) {
            (Literal::Char(code), _) => Constant::Char(*code),
            (Literal::String(codes), None | Some("[]")) => Constant::String(codes.clone()),
            (Literal::Integer(number), None | Some("Integer")) => Constant::Integer(number.clone()),
            (Literal::Integer(number), Some("Int")) => {
                Constant::Int(u64::try_from(number & IBig::from(u64::MAX)).ok()?.cast_signed())
            }
            (_, Some("Double")) => Constant::Double(decimal().parse().ok()?),
            (_, Some("Float")) => Constant::Float(decimal().parse().ok()?),
            _ => return None,
        })
    }
}

impl Display for Constant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Constant::Int(number) => number.fmt(out),
            Constant::Integer(number) => number.fmt(out),
            Constant::Double(number) => out.write_str(&show_floating(*number)),
            Constant::Float(number) => out.write_str(&show_floating(*number)),
            Constant::Char(code) => out.write_str(&quote(&[*code], '\'')),
            Constant::String(codes) => out.write_str(&quote(codes, '"')),
        }
    }
}

/// Letters of any script stay readable; what cannot be seen is escaped.
fn quote(codes: &[u32], mark: char) -> String {
    let mut text = String::from(mark);
    let mut after_number = false;
    for &code in codes {
        let follows_number = std::mem::take(&mut after_number);
        match char::from_u32(code) {
            Some('\n') => text.push_str("\\n"),
            Some('\t') => text.push_str("\\t"),
            Some('\r') => text.push_str("\\r"),
            Some(special) if special == mark || special == '\\' => text.extend(['\\', special]),
            Some(digit @ '0'..='9') if follows_number => text.extend(['\\', '&', digit]),
            Some(plain) if plain.is_alphanumeric() || (' '..='~').contains(&plain) => text.push(plain),
            _ => after_number = write!(text, "\\{code}").is_ok(),
        }
    }
    text.push(mark);
    text
}

#[cfg(test)]
mod tests {
    use super::Constant;

    #[test]
    fn a_quoted_string_reads_back_as_itself() {
        let codes = "a\"\\\u{1}2'é\n".chars().map(u32::from).collect();
        assert_eq!(Constant::String(codes).to_string(), "\"a\\\"\\\\\\1\\&2'é\\n\"");
        assert_eq!(Constant::Char(39).to_string(), "'\\''");
    }
}
