//! Names the way a figure grows with `n`, where the data leave no doubt.
//!
//! Counts often follow a polynomial exactly, once past their base cases, and divided differences show that. Otherwise
//! each shape of curve is fitted by least squares, and one is named only if it fits closely and every rival that is as
//! simple fits much worse. Some rivals, such as the square root, are there only to prevent a wrong name.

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
    Cubic,
    Exponential,
}

const FEWEST_POINTS: usize = 5;
/// Over a narrower range of `n`, every smooth curve is nearly a line.
const NARROWEST_RATIO: f64 = 3.0;
/// Over a narrower one, a rounded logarithm can be exactly constant, and n log n exactly linear.
const NARROWEST_EXACT_RATIO: f64 = 2.0;
/// A figure may follow one rule for even `n` and another for odd, or the like.
const LONGEST_PERIOD: usize = 3;
const MOST_BASE_CASES: usize = 2;
/// A fit's error, as a part of the error of the best constant.
const LARGEST_ERROR: f64 = 0.08;
/// How many times better a fit must be than a rival's.
const MARGIN: f64 = 2.0;
const ROUNDING: f64 = 1e-7;

/// An `n` and its figure.
type Point = (f64, f64);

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
    (Some(Growth::Linearithmic), &[ONE, N, |n| n * n.log2().floor()]),
    (Some(Growth::Linearithmic), &[ONE, N, rounded_log_sum]),
    (Some(Growth::Linearithmic), &[ONE, N, |n| rounded_log_sum(n + 1.0)]),
    (None, &[ONE, N, |n| n * n.sqrt()]),
    (Some(Growth::Quadratic), &[ONE, N, SQUARE]),
    (Some(Growth::Cubic), &[ONE, N, SQUARE, |n| n * n * n]),
    (None, &[ONE, N, SQUARE, |n| n * n * n, |n| n * n * n * n]),
];

/// The sum of ⌈log k⌉ for k up to `n`, which is the most comparisons that merge sort makes.
fn rounded_log_sum(n: f64) -> f64 {
    let levels = n.log2().ceil();
    n * levels - levels.exp2() + 1.0
}

struct Fit {
    growth: Option<Growth>,
    parameters: usize,
    error: f64,
}

/// The points are pairs of `n` and a figure, in order of `n`.
pub fn growth(points: &[(u64, u64)]) -> Option<Growth> {
    let points: Vec<Point> = points.iter().filter(|it| it.0 > 0).map(|&(n, y)| (n as f64, y as f64)).collect();
    let spare = points.len().checked_sub(FEWEST_POINTS)?;
    (1..=LONGEST_PERIOD).find_map(|period| periodic_polynomial(&points, period)).or_else(|| {
        // Base cases follow no rule, but leaving them out narrows the range. So as many go as still allow a name.
        (0..=spare.min(MOST_BASE_CASES))
            .rev()
            .find_map(|base_cases| best_fit(&points[base_cases..], compounds(&points)))
    })
}

/// The growth of the polynomials through every `period`th point, if they are all of one degree.
fn periodic_polynomial(points: &[Point], period: usize) -> Option<Growth> {
    let mut growths =
        (0..period).map(|start| polynomial(&points[start..].iter().copied().step_by(period).collect::<Vec<_>>()));
    let first = growths.next()??;
    growths.all(|other| other == Some(first)).then_some(first)
}

/// The growth of a polynomial that at least the later half of the points lie on, two more than it takes to define it.
fn polynomial(points: &[Point]) -> Option<Growth> {
    let mut differences: Vec<f64> = points.iter().map(|point| point.1).collect();
    for (degree, growth) in [Growth::Constant, Growth::Linear, Growth::Quadratic, Growth::Cubic].into_iter().enumerate()
    {
        let leading = *differences.last()?;
        let is_same = |difference: &&f64| (*difference - leading).abs() <= 1e-9 * leading.abs();
        let agreeing = differences.iter().rev().take_while(is_same).count();
        let on_curve = &points[differences.len() - agreeing..];
        if agreeing >= 3 && 2 * on_curve.len() >= points.len() {
            let (start, end) = (on_curve[0].0, on_curve.last()?.0);
            // A line that starts after the base cases may be one stretch of n log n.
            let starts_late = on_curve.len() < points.len() && start > (MOST_BASE_CASES + 1) as f64;
            let ratio = if degree == 1 && starts_late { NARROWEST_RATIO } else { NARROWEST_EXACT_RATIO };
            let is_wide = degree > 1 || end >= ratio * start;
            return (is_wide && (leading > 0.0 || degree == 0)).then_some(growth);
        }
        let divided = |(at, pair): (usize, &[f64])| (pair[1] - pair[0]) / (points[at + degree + 1].0 - points[at].0);
        differences = differences.windows(2).enumerate().map(divided).collect();
    }
    None
}

/// Whether the slope is multiplied about as much late in the range as early. A polynomial's is multiplied ever less.
fn compounds(points: &[Point]) -> bool {
    const LEAST_KEPT: f64 = 0.85;
    let marks: Vec<Point> = points.iter().rev().step_by((points.len() - 1) / 3).take(4).copied().collect();
    let secant = |index: usize| {
        let (right, left) = (marks[index], marks[index + 1]);
        ((left.0 + right.0) / 2.0, (right.1 - left.1) / (right.0 - left.0))
    };
    let rate = |earlier: Point, later: Point| (later.1 / earlier.1).ln() / (later.0 - earlier.0);
    let [late, middle, early] = [0, 1, 2].map(secant);
    early.1 > 0.0 && middle.1 > 1.3 * early.1 && rate(middle, late) >= LEAST_KEPT * rate(early, middle)
}

fn best_fit(points: &[Point], may_be_exponential: bool) -> Option<Growth> {
    let (first, last) = (points.first()?, points.last()?);
    let is_wide = last.0 >= NARROWEST_RATIO * first.0;
    let settled = points.iter().rev().take_while(|point| (point.1 - last.1).abs() <= last.1 / 50.0);
    if settled.last().is_some_and(|since| last.0 >= NARROWEST_RATIO * since.0) {
        return Some(Growth::Constant);
    }
    if last.1 <= first.1 {
        return None;
    }
    let scale = error(points, &[&ONE], false)?;
    let shapes = SHAPES.iter().filter(|(_, terms)| terms.len() + 2 <= points.len()).filter_map(|&(growth, terms)| {
        let terms: Vec<&dyn Fn(f64) -> f64> = terms.iter().map(|term| term as _).collect();
        // A cubic passes close to any few points.
        let is_tested = terms.len() < 4 || points.len() >= 2 * terms.len();
        Some(Fit {
            growth: growth.filter(|_| is_wide && is_tested),
            parameters: terms.len(),
            error: error(points, &terms, true)?,
        })
    });
    let fits: Vec<Fit> = shapes.chain(may_be_exponential.then(|| exponential(points)).flatten()).collect();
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
fn exponential(points: &[Point]) -> Option<Fit> {
    let (start, range) = (points.first()?.0, points.last()?.0 - points.first()?.0);
    let error_at = |exponent: f64| error(points, &[&ONE, &N, &|n| (exponent * (n - start) / range).exp()], true);
    let exponents = (0..400).map(|step| 2.3 * 1.0075_f64.powi(step));
    let error = exponents.filter_map(error_at).reduce(f64::min)?;
    Some(Fit { growth: Some(Growth::Exponential), parameters: 3, error })
}

/// The least error, relative to each figure, of a weighted sum of the terms. With `must_rise`, nothing if the last
/// term would be subtracted.
fn error(points: &[Point], terms: &[&dyn Fn(f64) -> f64], must_rise: bool) -> Option<f64> {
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

    type Figure = fn(u64) -> u64;

    fn log(n: u64) -> u64 {
        n.ilog2().into()
    }

    /// Each with the shortest range from 1 that must name it.
    const CURVES: &[(Figure, Option<Growth>, u64)] = &[
        (|_| 0, Some(Constant), 5),
        (|n| n.min(3) + 1, Some(Constant), 6),
        (|n| 4 + n % 2, Some(Constant), 6),
        (|n| 5 * n + 2, Some(Linear), 5),
        (|n| (2 * n).max(5), Some(Linear), 6),
        (|n| 4 * n + 3 * (n / 2), Some(Linear), 8),
        (|n| n / 3, Some(Linear), 12),
        (|n| 5 + 4 * log(n), Some(Logarithmic), 8),
        (|n| 3 + 2 * log(2 * n - 1), Some(Logarithmic), 9),
        (|n| (1..=n).map(|k| 5 + 4 * log(k)).sum(), Some(Linearithmic), 9),
        (|n| n * (n + 1) / 2 + 9 * n, Some(Quadratic), 5),
        (|n| n * n / 4 + n, Some(Quadratic), 10),
        (|n| n * n * n + 7 * n, Some(Cubic), 6),
        (|n| (3 << n) + n, Some(Exponential), 6),
        (|n| 6 * fibonacci(n + 1) - 5, Some(Exponential), 8),
        (|n| n.pow(4), None, 0),
    ];

    #[test]
    fn a_name_stays_as_the_range_grows_and_is_never_wrong() {
        let mut faults = Vec::new();
        for (curve, &(figure, wanted, shortest)) in CURVES.iter().enumerate() {
            for (first, last) in [1, 2, 3, 5, 10].into_iter().flat_map(|first| (8..=36).map(move |last| (first, last)))
            {
                let named = of(first..=last, figure);
                if named != wanted && (named.is_some() || first == 1 && last >= shortest) {
                    faults.push((curve, first, last, named));
                }
            }
            faults.extend((shortest..8).map(|last| (curve, 1, last, of(1..=last, figure))).filter(|it| it.3 != wanted));
        }
        assert_eq!(faults, []);
    }

    #[test]
    fn an_exact_polynomial_needs_no_wide_or_even_range() {
        assert_eq!(of(10..=20, |n| 5 * n + 2), Some(Linear));
        assert_eq!(of(1000..=1020, |n| n * n), Some(Quadratic));
        assert_eq!(of([1, 10, 100, 1000, 3000], |n| 3 * n * n + n), Some(Quadratic));
    }

    #[test]
    fn nothing_is_named_without_support() {
        assert_eq!(of(1..=4, |n| n), None, "too few points");
        assert_eq!(of(1000..=1020, |n| n * u64::from(n.ilog2())), None, "straight only because the range is narrow");
        assert_eq!(of(1000..=1020, |n| n.ilog2().into()), None, "flat only because the range is narrow");
        assert_eq!(of(1..=20, |n| n.pow(4)), None, "quartic");
        assert_eq!(of(1..=20, |n| n.pow(6)), None, "a high power");
        assert_eq!(of(1..=100, |n| (100 * n).isqrt()), None, "a square root");
        assert_eq!(of(1..=30, |n| 50 + n * 7919 % 43), None, "noise");
        assert_eq!(of(1..=20, |n| 100 - n), None, "falling");
    }
}
