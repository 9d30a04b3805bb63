//! Division of a long number by a short one, which series and conversions of base spend their time on.
//!
//! Each word of a quotient needs the remainder of the one before, so plain long division waits at every step. Here the
//! remainder after each block of words comes first, from powers of the base. What is left divides exactly, which takes
//! only multiplications, and the processor works on several blocks at once.

use dashu_int::{IBig, UBig, Word};

const BLOCK: usize = 8;

/// Finds remainders by multiplying with a reciprocal.
struct Modulus {
    /// Shifted left until its top bit is set.
    normalised: u64,
    shift: u32,
    reciprocal: u64,
}

impl Modulus {
    fn new(divisor: u64) -> Modulus {
        let (shift, normalised) = (divisor.leading_zeros(), divisor << divisor.leading_zeros());
        Modulus { normalised, shift, reciprocal: (u128::MAX / u128::from(normalised)) as u64 }
    }

    /// The remainder of two words, the higher of which is itself a remainder.
    #[inline(always)]
    fn reduce(&self, high: u64, low: u64) -> u64 {
        let (high, low) = (high << self.shift | low >> (64 - self.shift), low << self.shift);
        let estimate = product(self.reciprocal, high).wrapping_add(u128::from(high) << 64 | u128::from(low));
        let rest = low.wrapping_sub(((estimate >> 64) as u64).wrapping_add(1).wrapping_mul(self.normalised));
        let rest = std::hint::select_unpredictable(rest > estimate as u64, rest.wrapping_add(self.normalised), rest);
        rest.min(rest.wrapping_sub(self.normalised)) >> self.shift
    }
}

#[inline(always)]
fn product(a: u64, b: u64) -> u128 {
    u128::from(a) * u128::from(b)
}

/// Replaces whole blocks of words with their quotient by an odd number, and gives the remainder.
#[allow(clippy::useless_conversion, clippy::needless_range_loop, reason = "a word is narrower on some processors")]
fn divide_blocks(words: &mut [Word], odd: u64) -> u64 {
    let modulus = Modulus::new(odd);
    let mut powers = [1; BLOCK + 1];
    (1..=BLOCK).for_each(|index| powers[index] = modulus.reduce(powers[index - 1], 0));
    // Each of Newton's steps doubles the number of right bits.
    let inverse = (0..5).fold(odd, |guess, _| guess.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(guess))));
    let mut rest = 0;
    for block in words.as_chunks_mut::<BLOCK>().0.iter_mut().rev() {
        let mut sum = product(rest, powers[BLOCK]);
        for index in 0..BLOCK {
            sum += product(block[index].into(), powers[index]);
        }
        rest = modulus.reduce(modulus.reduce(0, (sum >> 64) as u64), sum as u64);
        let mut owed = rest;
        for word in block {
            let (exact, borrows) = u64::from(*word).overflowing_sub(owed);
            let digit = exact.wrapping_mul(inverse);
            (*word, owed) = (digit as Word, (product(digit, odd) >> 64) as u64 + u64::from(borrows));
        }
    }
    rest
}

/// The truncated quotient and its remainder, if the numbers are of the sizes that this is fast for.
pub(super) fn quot_rem(dividend: &IBig, divisor: &IBig) -> Option<(IBig, IBig)> {
    let (sign, words) = dividend.as_sign_words();
    let short =
        u64::try_from(divisor).ok().filter(|&short| (2..1 << 56).contains(&short) && !short.is_power_of_two())?;
    if Word::BITS != 64 || words.len() < 4 * BLOCK {
        return None;
    }
    let (twos, odd) = (short.trailing_zeros(), short >> short.trailing_zeros());
    let mut quotient = [words, &[0; BLOCK][words.len() % BLOCK..]].concat();
    let rest = divide_blocks(&mut quotient, odd);
    let quotient = UBig::from_words(&quotient);
    let rest = rest + odd * (&quotient & ((1_u64 << twos) - 1));
    let quotient = if twos == 0 { quotient } else { quotient >> twos as usize };
    Some((IBig::from_parts(sign, quotient), IBig::from_parts(sign, rest.into())))
}

#[cfg(test)]
mod tests {
    use dashu_int::ops::DivRem;

    use super::*;

    #[test]
    fn it_agrees_with_long_division() {
        for exponent in 1400..1700 {
            for dividend in [IBig::from(-3).pow(exponent), (IBig::ONE << (2 * exponent)) - 1] {
                for divisor in [3_u64, 10, 3 << 40, 57121, (1 << 32) + 1, (1 << 56) - 1].map(IBig::from) {
                    assert_eq!(quot_rem(&dividend, &divisor), Some((&dividend).div_rem(&divisor)));
                }
            }
        }
    }
}
