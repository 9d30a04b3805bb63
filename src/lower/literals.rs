//! Literals, at a known type where there is one and through their class otherwise.

use dashu_int::IBig;
use dashu_int::ops::{Gcd, UnsignedAbs};

use super::body::{Body, Floats};
use crate::core::{Atom, BindingKind, Constant, Expr, Program, Shown};
use crate::syntax::Literal;
use crate::types::tree::{self as typed, Evidence, ExprKind};

impl<'a> Body<'_, 'a> {
    /// The literal's value, if it needs no conversion at run time.
    pub fn literal_constant(&mut self, literal: &Literal, dictionary: Option<&'a Evidence<'a>>) -> Option<Constant> {
        let type_name = match dictionary {
            Some(dictionary) => {
                let known = self.known(dictionary)?;
                let (instance, ..) = self.lowerer.instance_of(known)?;
                Some(self.lowerer.base_type_of(instance)?)
            }
            None => None,
        };
        Constant::of_literal(literal, type_name)
    }

    pub fn literal(
        &mut self,
        literal: &Literal,
        dictionary: Option<&'a Evidence<'a>>,
        shown: Shown<'a>,
    ) -> &'a Expr<'a> {
        let arenas = self.lowerer.arenas;
        let dictionary = match (self.literal_constant(literal, dictionary), dictionary) {
            (Some(Constant::String(codes)), _) if self.is_as_in_ghci() && !codes.is_empty() => {
                return self.unpacked_lazily(arenas.constant(Constant::String(codes)), shown);
            }
            (Some(constant), _) => return self.node(Expr::Atom(arenas.constant(constant))),
            (None, dictionary) => dictionary.expect("a literal that is not overloaded is a constant"),
        };
        let mut floats = Floats::new();
        let (conversion, exact) = match literal {
            Literal::Integer(number) => ("fromInteger", arenas.integer(number.clone())),
            Literal::Fraction { mantissa, exponent } => ("fromRational", self.ratio(mantissa, *exponent, &mut floats)),
            Literal::String(codes) => ("fromString", arenas.constant(Constant::String(codes.clone()))),
            Literal::Char(_) => unreachable!("a character is a constant"),
        };
        let call = self.base_call(conversion, dictionary, &[Shown::Atom(exact)], shown);
        self.node(Expr::Quiet { subject: None, body: self.let_in(floats, shown, call) })
    }

    fn ratio(&mut self, mantissa: &IBig, exponent: i64, floats: &mut Floats<'a>) -> Atom<'a> {
        // A huge power waits until it is needed, where the limits and Ctrl-C apply.
        const LARGEST_EXPONENT: u64 = 400;
        if exponent.unsigned_abs() > LARGEST_EXPONENT {
            let parts = [mantissa.clone(), exponent.into()].map(|part| self.lowerer.arenas.integer(part));
            let scaled = Atom::Global(self.lowerer.base_value("timesPowerOfTen"));
            return self.float_hidden(BindingKind::Generated, self.apply(scaled, parts.to_vec()), floats);
        }
        let scale = IBig::from(10).pow(exponent.unsigned_abs() as usize);
        let (numerator, denominator) =
            if exponent < 0 { (mantissa.clone(), scale) } else { (mantissa * scale, IBig::ONE) };
        let common = IBig::from((&numerator).unsigned_abs().gcd((&denominator).unsigned_abs()));
        let fields = [numerator, denominator].map(|part| self.lowerer.arenas.integer(part / &common));
        let constructor = self.lowerer.base_constructor(":%");
        self.float_hidden(BindingKind::Generated, self.construct(constructor, fields.to_vec()), floats)
    }

    /// A negative literal is a number and takes no step; any other negation calls `negate`.
    pub fn negation(
        &mut self,
        operand: &'a typed::Expr<'a>,
        dictionary: &'a Evidence<'a>,
        shown: Shown<'a>,
        floats: &mut Floats<'a>,
    ) -> &'a Expr<'a> {
        let operands = [Shown::Expr(operand)];
        let ExprKind::Literal(literal, conversion) = operand.kind else {
            return self.base_application("negate", dictionary, &operands, shown, floats);
        };
        let negated = match self.literal_constant(literal, conversion).filter(|_| !self.is_as_in_ghci()) {
            Some(Constant::Int(number)) => Constant::Int(number.wrapping_neg()),
            Some(Constant::Integer(number)) => Constant::Integer(-number),
            Some(Constant::Double(number)) => Constant::Double(-number),
            Some(Constant::Float(number)) => Constant::Float(-number),
            _ => {
                let body = self.base_call("negate", dictionary, &operands, shown);
                return self.node(Expr::Quiet { subject: None, body });
            }
        };
        self.node(Expr::Atom(self.lowerer.arenas.constant(negated)))
    }
}
