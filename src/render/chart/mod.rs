//! Charts of counts, for the terminal and as SVG.

mod svg;
mod terminal;

pub use svg::svg;
pub use terminal::terminal;

pub struct Chart {
    pub title: String,
    pub x_label: String,
    pub across: Axis,
    pub up: Axis,
    pub style: Style,
    pub series: Vec<Series>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// One series, filled down to zero.
    Area,
    /// Up to three, each point marked.
    Lines,
}

pub struct Series {
    pub name: String,
    /// From left to right.
    pub points: Vec<(u64, u64)>,
    /// In order, the places across that have no point because a run did not finish.
    pub gaps: Vec<u64>,
}

impl Chart {
    pub fn is_empty(&self) -> bool {
        self.series.iter().all(|series| series.points.is_empty())
    }
}

#[derive(Clone, Copy)]
pub struct Axis {
    least: u64,
    most: u64,
    is_logarithmic: bool,
}

/// Figures that differ by more than this factor need a logarithmic axis to be seen together.
const WIDEST_LINEAR: u64 = 30;

impl Axis {
    pub fn up_to(most: u64) -> Axis {
        Axis { least: 0, most: most.max(1), is_logarithmic: false }
    }

    /// For increasing values; logarithmic if most of them would be crowded at the start.
    pub fn fitting(values: impl Iterator<Item = u64>) -> Axis {
        let values: Vec<u64> = values.collect();
        let (least, most) = (values.first().map_or(0, |&it| it), values.last().map_or(0, |&it| it));
        let is_logarithmic = least > 0 && values[values.len() / 2] < most / 8;
        Axis { least, most: most.max(least.saturating_add(1)), is_logarithmic }
    }

    /// For series with these largest values.
    pub fn comparing(peaks: impl Iterator<Item = u64> + Clone) -> Axis {
        let (lowest, most) = (peaks.clone().min().unwrap_or(0), peaks.max().unwrap_or(0));
        let is_logarithmic = most / WIDEST_LINEAR > lowest.max(3);
        Axis { least: is_logarithmic.into(), most: most.max(1), is_logarithmic }
    }

    /// How far along the axis a value is, from 0 to 1.
    fn fraction(&self, value: u64) -> f64 {
        let scaled = |value: u64| if self.is_logarithmic { (value as f64).ln() } else { value as f64 };
        let (least, value) = (scaled(self.least), scaled(value.clamp(self.least, self.most)));
        (value - least) / (scaled(self.most) - least)
    }

    /// A few round values on the axis.
    fn ticks(&self) -> Vec<u64> {
        const MOST_TICKS: u64 = 6;
        let powers = std::iter::successors(Some(1_u64), |power| power.checked_mul(10));
        if self.is_logarithmic {
            let every = (u64::from(self.most.ilog10()) / MOST_TICKS + 1) as usize;
            return powers.step_by(every).filter(|power| (self.least..=self.most).contains(power)).collect();
        }
        let mut gaps = powers.flat_map(|power| [1, 2, 5].map(|factor| power.saturating_mul(factor)));
        let gap = gaps.find(|gap| (self.most - self.least) / gap < MOST_TICKS).unwrap_or(u64::MAX);
        (self.least.div_ceil(gap)..=self.most / gap).map(|index| index * gap).collect()
    }

    fn remark(&self) -> &'static str {
        if self.is_logarithmic { " (log scale)" } else { "" }
    }
}
