//! The digits that GHC shows for a floating-point number.
//!
//! They are the fewest that lie strictly between the midpoints to the number's neighbours. Rust's formatter also
//! accepts a midpoint itself, and so writes `1e23` where GHC writes `9.999999999999999e22`.

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::floating::Format;

/// Digits `d1, d2, …` and an exponent `e`, for the number `0.d1d2… * base^e`.
type Digits = (Vec<i64>, i64);

/// `floatToDigits` of the magnitude of `number`.
pub(super) fn in_base<F: Format>(base: i64, number: F) -> Digits {
    match number.parts() {
        (0, _) => (vec![0], 0),
        // Here a midpoint has more digits than the number itself, so the two rules agree.
        (_, exponent) if base == 10 && exponent <= 0 => by_formatter(number),
        _ => by_long_division(base.max(2).cast_unsigned(), number),
    }
}

fn by_formatter<F: Format>(number: F) -> Digits {
    let text = format!("{number:e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    let digits = mantissa.chars().filter_map(|c| c.to_digit(10)).map(i64::from).collect();
    (digits, exponent.parse::<i64>().unwrap_or_default() + 1)
}

fn by_long_division<F: Format>(base: u64, number: F) -> Digits {
    let (mantissa, exponent) = number.parts();
    // All are multiples of 1/unit: the number, and the distances to the midpoints above and below it.
    let mut unit = UBig::from(4u8) << (-exponent).max(0) as usize;
    let quarter_gap = UBig::ONE << exponent.max(0) as usize;
    let gap_halves_below = mantissa == 1 << (F::PRECISION - 1) && exponent > F::LEAST_EXPONENT;
    let mut rest = &quarter_gap * mantissa * 4u8;
    let mut above = &quarter_gap * 2u8;
    let mut below = if gap_halves_below { quarter_gap } else { above.clone() };

    let mut point = 0;
    while &rest + &above > unit {
        unit *= base;
        point += 1;
    }
    let mut digits = Vec::new();
    loop {
        (rest, above, below) = (rest * base, above * base, below * base);
        if digits.is_empty() && &rest + &above <= unit {
            point -= 1;
            continue;
        }
        let (digit, remainder) = rest.div_rem(&unit);
        let (may_stop, may_round_up) = (remainder < below, &remainder + &above > unit);
        let rounds_up = may_round_up && (!may_stop || &remainder * 2u8 >= unit);
        digits.push(i64::try_from(digit).unwrap_or_default() + i64::from(rounds_up));
        if may_stop || may_round_up {
            return (digits, point);
        }
        rest = remainder;
    }
}

/// `show`: positional from 0.1 up to 10^7, and otherwise with an exponent.
pub(crate) fn show<F: Format>(number: F) -> String {
    let wide: f64 = number.into();
    if wide.is_nan() {
        return "NaN".into();
    }
    let sign = if wide.is_sign_negative() { "-" } else { "" };
    if wide.is_infinite() {
        return format!("{sign}Infinity");
    }
    let (digits, point) = in_base(10, number);
    let digits: String = digits.into_iter().map(|digit| char::from(b'0' + digit as u8)).collect();
    let positional = (0..=7).contains(&point);
    let places = if positional { point as usize } else { 1 };
    let (whole, fraction) = digits.split_at(places.min(digits.len()));
    let width = places.max(1);
    let exponent = if positional { String::new() } else { format!("e{}", point - 1) };
    format!("{sign}{whole:0<width$}.{fraction:0<1}{exponent}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_as_ghc_does() {
        let numbers = [0.0, -0.0, 0.1, 0.09, 100.0, 9999999.0, 1e7, 1e22, 1e23, 5e-324, f64::NEG_INFINITY];
        let expected = "0.0 -0.0 0.1 9.0e-2 100.0 9999999.0 1.0e7 1.0e22 9.999999999999999e22 5.0e-324 -Infinity";
        assert_eq!(numbers.map(show).join(" "), expected);
        assert_eq!(show(16777217f32), "1.6777216e7");
    }

    #[test]
    fn the_formatter_agrees_with_long_division_where_it_is_used() {
        let mut bits = 1u64;
        for _ in 0..3000 {
            bits = bits.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let near_a_tie = (bits >> 11) as f64 / 8.0;
            for double in [f64::from_bits(bits), near_a_tie] {
                assert_eq!(in_base(10, double), by_long_division(10, double), "{double:e}");
            }
            for float in [f32::from_bits((bits >> 32) as u32), (bits >> 40) as f32 / 8.0] {
                assert_eq!(in_base(10, float), by_long_division(10, float), "{float:e}");
            }
        }
    }
}
