//! Names the way a figure grows with `n`, where the data leave no doubt.
//!
//! Each shape of curve is fitted by least squares. One is named only if it fits closely and every rival that is as
//! simple fits much worse. Some rivals, such as the square root and the cube, are there only to prevent a wrong name.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Growth {
    Constant,
    Logarithmic,
    Linear,
    #[serde(rename = "n log n")]
    Linearithmic,
    Quadratic,
    Exponential,
}

const FEWEST_POINTS: usize = 5;
/// Over a narrower range of `n`, every smooth curve is nearly a line.
const NARROWEST_RATIO: f64 = 3.0;
/// A fit's error, as a part of the error of the best constant.
const LARGEST_ERROR: f64 = 0.08;
/// How many times better a fit must be than a rival's.
const MARGIN: f64 = 2.0;
const ROUNDING: f64 = 1e-7;

type Term = fn(f64) -> f64;

const ONE: Term = |_| 1.0;
const N: Term = |n| n;
const SQUARE: Term = |n| n * n;

/// Sums of terms, with the fastest last. Halving gives a staircase, so logarithms come rounded too.
const SHAPES: &[(Option<Growth>, &[Term])] = &[
    (Some(Growth::Logarithmic), &[ONE, f64::log2]),
    (Some(Growth::Logarithmic), &[ONE, |n| n.log2().floor()]),
    (Some(Growth::Logarithmic), &[ONE, |n| n.log2().ceil()]),
    (Some(Growth::Logarithmic), &[ONE, |n| (n + 1.0).log2().floor()]),
    (None, &[ONE, f64::sqrt]),
    (None, &[ONE, |n| -1.0 / n]),
    (Some(Growth::Linear), &[ONE, N]),
    (Some(Growth::Linearithmic), &[ONE, N, |n| n * n.log2()]),
    (None, &[ONE, N, |n| n * n.sqrt()]),
    (Some(Growth::Quadratic), &[ONE, N, SQUARE]),
    (None, &[ONE, N, SQUARE, |n| n * n * n]),
    (None, &[ONE, N, SQUARE, |n| n * n * n, |n| n * n * n * n]),
];

struct Fit {
    growth: Option<Growth>,
    parameters: usize,
    error: f64,
}

/// The points are pairs of `n` and a figure, in order of `n`.
pub fn growth(points: &[(u64, u64)]) -> Option<Growth> {
    // Base cases follow no rule.
    let points: Vec<(f64, f64)> = points.iter().filter(|it| it.0 > 0).map(|&(n, y)| (n as f64, y as f64)).collect();
    let points = &points[points.len().saturating_sub(FEWEST_POINTS + 1).min(2)..];
    let (first, last) = (points.first()?, points.last()?);
    if points.len() < FEWEST_POINTS {
        return None;
    }
    let is_wide = last.0 >= NARROWEST_RATIO * first.0;
    let settled = points.iter().rev().take_while(|point| (point.1 - last.1).abs() <= last.1 / 50.0);
    if settled.last().is_some_and(|since| last.0 >= NARROWEST_RATIO * since.0) {
        return Some(Growth::Constant);
    }
    let scale = error(points, &[&ONE], false)?;
    let shapes = SHAPES.iter().filter(|(_, terms)| terms.len() + 2 <= points.len()).filter_map(|&(growth, terms)| {
        let terms: Vec<&dyn Fn(f64) -> f64> = terms.iter().map(|term| term as _).collect();
        Some(Fit { growth: growth.filter(|_| is_wide), parameters: terms.len(), error: error(points, &terms, true)? })
    });
    let fits: Vec<Fit> = shapes.chain(exponential(points)).collect();
    let best = fits.iter().map(|fit| fit.error).reduce(f64::min)?;
    let close: Vec<&Fit> = fits.iter().filter(|fit| fit.error <= MARGIN * best + ROUNDING * scale).collect();
    let simplest = close.iter().min_by(|a, b| a.parameters.cmp(&b.parameters).then(a.error.total_cmp(&b.error)))?;
    let is_rival = |fit: &Fit| {
        fit.growth != simplest.growth
            && fit.parameters == simplest.parameters
            && fit.error <= MARGIN * simplest.error + ROUNDING * scale
    };
    simplest.growth.filter(|_| simplest.error <= LARGEST_ERROR * scale && !fits.iter().any(is_rival))
}

/// The best of the exponentials that grow at least tenfold over the range, each with a linear part.
fn exponential(points: &[(f64, f64)]) -> Option<Fit> {
    let (start, range) = (points.first()?.0, points.last()?.0 - points.first()?.0);
    let error_at = |exponent: f64| error(points, &[&ONE, &N, &|n| (exponent * (n - start) / range).exp()], true);
    let exponents = (0..400).map(|step| 2.3 * 1.0075_f64.powi(step));
    let error = exponents.filter_map(error_at).reduce(f64::min)?;
    Some(Fit { growth: Some(Growth::Exponential), parameters: 4, error })
}

/// The least error, relative to each figure, of a weighted sum of the terms. With `must_rise`, nothing if the last
/// term would be subtracted.
fn error(points: &[(f64, f64)], terms: &[&dyn Fn(f64) -> f64], must_rise: bool) -> Option<f64> {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let remove = |from: &mut [f64], unit: &[f64]| {
        let weight = dot(from, unit);
        from.iter_mut().zip(unit).for_each(|(from, unit)| *from -= weight * unit);
        weight
    };
    let mut rest: Vec<f64> = points.iter().map(|&(_, y)| y / y.max(1.0)).collect();
    let (mut basis, mut last_weight) = (Vec::<Vec<f64>>::new(), 0.0);
    for term in terms {
        let mut column: Vec<f64> = points.iter().map(|&(n, y)| term(n) / y.max(1.0)).collect();
        basis.iter().for_each(|unit| _ = remove(&mut column, unit));
        let length = Some(dot(&column, &column).sqrt()).filter(|length| length.is_normal())?;
        column.iter_mut().for_each(|entry| *entry /= length);
        last_weight = remove(&mut rest, &column);
        basis.push(column);
    }
    let freedom = (points.len() - terms.len()).max(1) as f64;
    (last_weight > 0.0 || !must_rise).then(|| (dot(&rest, &rest) / freedom).sqrt())
}

#[cfg(test)]
mod tests {
    use super::Growth::*;
    use super::*;

    fn of(range: impl IntoIterator<Item = u64>, figure: impl Fn(u64) -> u64) -> Option<Growth> {
        growth(&range.into_iter().map(|n| (n, figure(n))).collect::<Vec<_>>())
    }

    fn fibonacci(n: u64) -> u64 {
        (0..n).fold((0, 1), |(a, b), _| (b, a + b)).0
    }

    #[test]
    fn each_kind_of_growth_is_named() {
        assert_eq!(of(1..=20, |n| 3 + u64::from(n > 1)), Some(Constant));
        assert_eq!(of(1..=20, |n| 5 + 4 * u64::from(n.ilog2())), Some(Logarithmic));
        assert_eq!(of([10, 100, 1000, 10_000, 100_000], |n| 7 * u64::from(n.ilog2())), Some(Logarithmic));
        assert_eq!(of(0..=20, |n| 100 + 3 * n), Some(Linear));
        assert_eq!(of(1..=20, |n| 10 * n + n % 2), Some(Linear));
        assert_eq!(of((1..=10).map(|it| 1 << it), |n| 3 * n * u64::from(n.ilog2()) + 5 * n), Some(Linearithmic));
        assert_eq!(of(1..=20, |n| n * (n + 1) / 2 + 9 * n), Some(Quadratic));
        assert_eq!(of(1..=20, |n| 6 * fibonacci(n + 1) - 5), Some(Exponential));
        assert_eq!(of(1..=10, |n| (3 << n) + n), Some(Exponential));
        assert_eq!(of(15..=22, |n| 1 << n), Some(Exponential));
    }

    #[test]
    fn nothing_is_named_without_support() {
        assert_eq!(of(1..=4, |n| n), None, "too few points");
        assert_eq!(of(1000..=1020, |n| n * n), None, "too narrow a range");
        assert_eq!(of(1000..=1020, |n| n.ilog2().into()), None, "flat only because the range is narrow");
        assert_eq!(of(1..=20, |n| n * n * n), None, "cubic");
        assert_eq!(of(1..=20, |n| n.pow(4)), None, "quartic");
        assert_eq!(of(1..=20, |n| n.pow(6)), None, "a high power");
        assert_eq!(of(1..=100, |n| (100 * n).isqrt()), None, "a square root");
        assert_eq!(of(1..=30, |n| 50 + n * 7919 % 43), None, "noise");
        assert_eq!(of(1..=20, |n| 100 - n), None, "falling");
    }
}
