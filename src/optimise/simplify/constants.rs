//! Does arithmetic on literals, and cancels conversions through `Integer`.

use super::{Context, Fact, Simplifier};
use crate::core::Constant;
use crate::optimise::{Atom, Operator, Site, Term};
use crate::primitives::Primitive::{self, *};

impl<'t, 'a: 't> Simplifier<'_, 't, '_, 'a> {
    pub(super) fn fold(
        &mut self,
        operator: Operator,
        operands: Vec<Atom<'a>>,
        site: Site<'a>,
        context: Context,
    ) -> Term<'a> {
        let mut fact = Fact::Evaluated;
        if let (Operator::Tag, Some((constructor, _))) = (operator, self.constructed(operands[0])) {
            return self.give(self.optimiser.constant(Constant::Int(constructor.tag.into())), context);
        }
        if let Operator::Primitive(primitive) = operator {
            if let Some(result) = self.on_literals(primitive, &operands) {
                return self.give(result, context);
            }
            match (primitive, self.fact(operands[0])) {
                (IntegerToInt, Some(&Fact::Converted(IntToInteger, source)))
                | (IntegerToWord, Some(&Fact::Converted(WordToInteger, source))) => return self.give(source, context),
                (_, Some(&Fact::Converted(first, source))) => {
                    if let Some(direct) = composed(first, primitive) {
                        return self.fold(Operator::Primitive(direct), vec![source], site, context);
                    }
                }
                (IntToInteger | WordToInteger, _) => fact = Fact::Converted(primitive, operands[0]),
                _ => {}
            }
        }
        self.computed(Term::Operate(operator, operands, site), fact, context)
    }

    fn on_literals(&mut self, primitive: Primitive, operands: &[Atom<'a>]) -> Option<Atom<'a>> {
        let (a, b) = (operands[0].number(), operands.get(1).and_then(|operand| operand.number()));
        let holds = match (primitive, a, b) {
            (IntAdd | IntSubtract, _, Some(0)) | (IntMultiply, _, Some(1)) => return Some(operands[0]),
            (IntEqual | IntegerEqual | CharEqual, Some(a), Some(b)) => a == b,
            (IntNotEqual | IntegerNotEqual | CharNotEqual, Some(a), Some(b)) => a != b,
            (IntLess | IntegerLess, Some(a), Some(b)) => a < b,
            (IntLessEqual | IntegerLessEqual, Some(a), Some(b)) => a <= b,
            (IntGreater | IntegerGreater, Some(a), Some(b)) => a > b,
            (IntGreaterEqual | IntegerGreaterEqual, Some(a), Some(b)) => a >= b,
            _ => return Some(self.optimiser.constant(arithmetic(primitive, a?, b)?)),
        };
        Some(Atom::Nullary(self.optimiser.truth(holds)))
    }
}

fn composed(first: Primitive, second: Primitive) -> Option<Primitive> {
    match (first, second) {
        (IntToInteger, IntegerToDouble) => Some(IntToDouble),
        (IntToInteger, IntegerToWord) => Some(IntToWord),
        (WordToInteger, IntegerToInt) => Some(WordToInt),
        _ => None,
    }
}

fn arithmetic(primitive: Primitive, a: i64, b: Option<i64>) -> Option<Constant> {
    /// Every whole number below this is exactly a `Double`.
    const EXACT: u64 = 1 << 53;
    Some(match primitive {
        IntAdd => Constant::Int(a.wrapping_add(b?)),
        IntSubtract => Constant::Int(a.wrapping_sub(b?)),
        IntMultiply => Constant::Int(a.wrapping_mul(b?)),
        IntAnd => Constant::Int(a & b?),
        IntShiftLeft => Constant::Int(a.checked_shl(b?.try_into().ok()?)?),
        IntNegate => Constant::Int(a.wrapping_neg()),
        IntegerToInt | CharToInt => Constant::Int(a),
        IntegerToWord | IntToWord if a >= 0 => Constant::Int(a),
        IntToInteger => Constant::Integer(a.into()),
        IntegerAdd => Constant::Integer(a.checked_add(b?)?.into()),
        IntegerSubtract => Constant::Integer(a.checked_sub(b?)?.into()),
        IntegerMultiply => Constant::Integer(a.checked_mul(b?)?.into()),
        IntegerPower => Constant::Integer(a.checked_pow(b?.try_into().ok()?)?.into()),
        IntegerNegate => Constant::Integer(a.checked_neg()?.into()),
        IntegerToDouble | IntToDouble if a.unsigned_abs() < EXACT => Constant::Double(a as f64),
        _ => return None,
    })
}
