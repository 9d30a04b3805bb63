//! The library's signatures without equations. Arithmetic goes through the table of primitives.

use dashu_int::IBig;
use dashu_int::ops::BitTest;

use super::{DEEPEST, Expr, Halt, Halting, Kind, Rewriter};
use crate::core::{Constant, Program};
use crate::primitives::{Number, Primitive, Scalar, calculate};

/// Nothing for an action, which only a machine can perform.
pub(super) fn arity(name: &str) -> Option<usize> {
    match name {
        "suspended" | "primConstructorTag" | "primRaise" => Some(1),
        "seq" | "primConstructorWithTag" => Some(2),
        _ => Primitive::named(name).filter(|it| !it.is_action()).map(|it| it.operands().len()),
    }
}

fn number(constant: &Constant) -> Option<Number> {
    Some(match constant {
        Constant::Integer(whole) => Number::Whole(whole.clone()),
        Constant::Char(code) => Number::Whole((*code).into()),
        Constant::Double(number) => Number::Floating(*number),
        Constant::Float(number) => Number::Floating((*number).into()),
        Constant::Int(_) | Constant::String(_) => return None,
    })
}

impl<'a> Rewriter<'_, 'a> {
    pub(super) fn string(&mut self, codes: Vec<u32>) -> Halting<'a, Expr<'a>> {
        self.text_before(codes, None)
    }

    fn text_before(&mut self, codes: Vec<u32>, tail: Option<Expr<'a>>) -> Halting<'a, Expr<'a>> {
        if codes.len() > DEEPEST {
            return Err(Halt::Exhausted);
        }
        self.spend(4 * codes.len())?;
        Ok(self.list(codes.into_iter().map(|code| Kind::Constant(Constant::Char(code)).leaf()).collect(), tail))
    }

    fn operand(&mut self, term: &Expr<'a>, call: &Expr<'a>) -> Halting<'a, Constant> {
        let Kind::Constant(constant) = &self.whnf(term)?.kind else { return Err(Halt::Unsupported(call.clone())) };
        if let Constant::Integer(whole) = constant {
            self.spend(whole.bit_len() / 32)?;
        }
        Ok(constant.clone())
    }

    pub(super) fn builtin(&mut self, name: &str, call: &Expr<'a>, arguments: &[Expr<'a>]) -> Halting<'a, Expr<'a>> {
        let unsupported = || Halt::Unsupported(call.clone());
        match name {
            "suspended" => Ok(arguments[0].clone()),
            "seq" => self.whnf(&arguments[0]).map(|_| arguments[1].clone()),
            "primRaise" => Err(Halt::Fails(call.clone())),
            "primConstructorTag" => {
                Ok(Expr::whole(self.whnf(&arguments[0])?.constructor().ok_or_else(unsupported)?.tag))
            }
            "primConstructorWithTag" => {
                let values = [self.whnf(&arguments[0])?, self.whnf(&arguments[1])?];
                let like = values.iter().find_map(Expr::constructor);
                let tag = values.iter().find_map(|value| match &value.kind {
                    Kind::Constant(Constant::Integer(tag)) => usize::try_from(tag).ok(),
                    _ => None,
                });
                let (like, tag) = like.zip(tag).ok_or_else(unsupported)?;
                Ok(Kind::Constructor(self.program.sibling(like, tag)).leaf())
            }
            "primIntShow" | "primIntegerShow" | "primWordShow" | "primDoubleShow" | "primFloatShow" => {
                let text = self.operand(&arguments[0], call)?.to_string();
                self.string(text.chars().map(u32::from).collect())
            }
            "primIntShowsPrec" | "primIntegerShowsPrec" => {
                const PRECEDENCE_OF_MINUS: u8 = 6;
                let is_tight = matches!(self.operand(&arguments[0], call)?, Constant::Integer(it) if it > PRECEDENCE_OF_MINUS.into());
                let text = self.operand(&arguments[1], call)?.to_string();
                let text = if is_tight && text.starts_with('-') { format!("({text})") } else { text };
                self.text_before(text.chars().map(u32::from).collect(), Some(arguments[2].clone()))
            }
            _ => {
                let operands = arguments.iter().map(|it| number(&self.operand(it, call)?).ok_or_else(unsupported));
                let operands = operands.collect::<Halting<Vec<_>>>()?;
                self.spend(4)?;
                let is_division = ["Div", "Mod", "Quot", "Rem"].iter().any(|it| name.ends_with(it));
                if is_division && operands.last() == Some(&Number::Whole(IBig::ZERO)) {
                    return Err(Halt::Fails(call.clone()));
                }
                self.arithmetic(name, &operands).ok_or_else(unsupported)
            }
        }
    }

    /// The table calculates only numbers and truths, so pairs and orderings are put together from those.
    fn arithmetic(&mut self, name: &str, operands: &[Number]) -> Option<Expr<'a>> {
        if let Some(family) = name.strip_suffix("Compare") {
            let holds =
                |test| Some(calculate(Primitive::named(&format!("{family}{test}"))?, operands)? == Number::Truth(true));
            return Some(self.base_constructor(if holds("Less")? {
                "LT"
            } else if holds("Equal")? {
                "EQ"
            } else {
                "GT"
            }));
        }
        let pair = match name {
            "primIntegerQuotRem" => Some(["primIntegerQuot", "primIntegerRem"]),
            "primIntegerDivMod" => Some(["primIntegerDiv", "primIntegerMod"]),
            _ => None,
        };
        if let Some([first, second]) = pair {
            let components = [self.arithmetic(first, operands)?, self.arithmetic(second, operands)?];
            return Some(Kind::Constructor(self.program.tuple(2)).leaf().applied(components));
        }
        let primitive = Primitive::named(name)?;
        let constant = match (calculate(primitive, operands)?, primitive.result_scalar()) {
            (Number::Truth(truth), _) => return Some(self.base_constructor(if truth { "True" } else { "False" })),
            (Number::Whole(code), Some(Scalar::Char)) => Constant::Char(code.try_into().ok()?),
            (Number::Whole(whole), _) => Constant::Integer(whole),
            (Number::Floating(number), Some(Scalar::Float)) => Constant::Float(number as f32),
            (Number::Floating(number), _) => Constant::Double(number),
        };
        Some(Kind::Constant(constant).leaf())
    }
}
