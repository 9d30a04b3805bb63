//! Division and shifts of 64-bit integers, with GHC's exceptions.

use super::{Fault, throw};

pub(super) fn divide_by_zero<V>() -> Fault<V> {
    throw("divideByZeroError")
}

pub(super) fn quot<V>(a: i64, b: i64) -> Result<i64, Fault<V>> {
    a.checked_div(b).ok_or_else(|| if b == 0 { divide_by_zero() } else { throw("overflowError") })
}

pub(super) fn rem<V>(a: i64, b: i64) -> Result<i64, Fault<V>> {
    if b == 0 { Err(divide_by_zero()) } else { Ok(a.wrapping_rem(b)) }
}

pub(super) fn div<V>(a: i64, b: i64) -> Result<i64, Fault<V>> {
    let quotient = quot(a, b)?;
    Ok(quotient - i64::from(signs_differ(a % b, b)))
}

pub(super) fn modulo<V>(a: i64, b: i64) -> Result<i64, Fault<V>> {
    let remainder = rem(a, b)?;
    Ok(if signs_differ(remainder, b) { remainder + b } else { remainder })
}

/// Whether rounding towards zero, which left `remainder`, differs from rounding down.
fn signs_differ(remainder: i64, divisor: i64) -> bool {
    remainder != 0 && (remainder ^ divisor) < 0
}

pub(super) fn shift_count<V>(count: i64) -> Result<u32, Fault<V>> {
    if count < 0 { Err(throw("overflowError")) } else { Ok(u32::try_from(count).unwrap_or(u32::MAX)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn div_and_mod_round_down() {
        for (a, b, expected) in
            [(7, 2, (3, 1)), (-7, 2, (-4, 1)), (7, -2, (-4, -1)), (-7, -2, (3, -1)), (6, -3, (-2, 0))]
        {
            assert_eq!((div::<()>(a, b).unwrap(), modulo::<()>(a, b).unwrap()), expected);
        }
    }

    #[test]
    fn only_the_quotient_overflows() {
        assert!(matches!(div::<()>(i64::MIN, -1), Err(Fault::Throw { thrower: "overflowError", .. })));
        assert_eq!(modulo::<()>(i64::MIN, -1).unwrap(), 0);
    }
}
