//! Literals and fixities, which every later form of a program shares.

use dashu_int::IBig;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Integer(IBig),
    /// Exactly `mantissa * 10^exponent`.
    Fraction {
        mantissa: IBig,
        exponent: i64,
    },
    /// A code point. Haskell allows surrogates, which Rust's `char` does not.
    Char(u32),
    String(Vec<u32>),
}

impl Literal {
    /// Nothing unless it is a number.
    pub fn negated(&self) -> Option<Literal> {
        match self {
            Literal::Integer(whole) => Some(Literal::Integer(-whole)),
            &Literal::Fraction { ref mantissa, exponent } => Some(Literal::Fraction { mantissa: -mantissa, exponent }),
            Literal::Char(_) | Literal::String(_) => None,
        }
    }

    pub fn string(text: &str) -> Literal {
        Literal::String(text.chars().map(u32::from).collect())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Associativity {
    Left,
    Right,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixity {
    pub associativity: Associativity,
    pub precedence: u8,
}

impl Default for Fixity {
    fn default() -> Self {
        Fixity { associativity: Associativity::Left, precedence: 9 }
    }
}
