//! Charts as one SVG picture, one above the other. It uses no style sheet or ids, so that it can be put in any page.

use maud::{Markup, html};

use super::{Chart, Series, Style};
use crate::render::markup::{self, REMARK_LINE, Remark, tenths};
use crate::render::{grouped, shortened};

const WIDTH: f64 = 760.0;
const HEADING: f64 = 44.0;
const PANEL: f64 = 300.0;
/// The edges of the plot within a panel.
const LEFT: f64 = 124.0;
const RIGHT: f64 = WIDTH - 56.0;
const TOP: f64 = 64.0;
const BOTTOM: f64 = PANEL - 62.0;
const LONGEST_TITLE: usize = 60;
const LONGEST_REMARK_LINE: usize = 100;

/// Colours that stay apart with any colour blindness. Lines get thinner, so that all show where they coincide.
const PENS: [(&str, f64); 3] = [("#E69F00", 6.0), ("#0072B2", 3.5), ("#000000", 1.3)];
const AREAS: [&str; 2] = ["#D55E00", "#0072B2"];

/// The remarks go under the title.
pub fn svg(title: &str, remarks: &[Remark], charts: &[Chart]) -> Markup {
    let lines: Vec<Remark> = remarks.iter().flat_map(|remark| remark.wrapped(LONGEST_REMARK_LINE)).collect();
    let top = HEADING + REMARK_LINE * lines.len() as f64;
    let (height, title) = (top + PANEL * charts.len() as f64, shortened(title, LONGEST_TITLE));
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height) viewBox={ "0 0 " (WIDTH) " " (height) }
            role="img" font-family="sans-serif" font-size="18" fill="#333" {
            title { (title) }
            rect width=(WIDTH) height=(height) fill="white" {}
            text x="16" y="26" font-family="monospace" font-size="20" fill="black" { (title) }
            (markup::remarks(&lines, 16.0, HEADING + 8.0))
            @for (index, chart) in charts.iter().enumerate() {
                g transform={ "translate(0 " (top + PANEL * index as f64) ")" } {
                    (axes(chart))
                    @match (chart.style, &chart.series[..]) {
                        (Style::Area, [series]) => (area(chart, series, AREAS[index % AREAS.len()]).unwrap_or_default()),
                        _ => (curves(chart)),
                    }
                }
            }
        }
    }
}

fn x_of(chart: &Chart, value: u64) -> f64 {
    tenths(LEFT + (RIGHT - LEFT) * chart.across.fraction(value))
}

fn y_of(chart: &Chart, value: u64) -> f64 {
    tenths(BOTTOM - (BOTTOM - TOP) * chart.up.fraction(value))
}

fn label(x: f64, y: f64, anchor: &str, content: &str) -> Markup {
    html! { text x=(tenths(x)) y=(tenths(y)) text-anchor=(anchor) { (content) } }
}

fn axes(chart: &Chart) -> Markup {
    html! {
        text x="16" y="20" font-weight="bold" { (chart.title) (chart.up.remark()) }
        @for tick in chart.up.ticks() {
            @let y = y_of(chart, tick);
            path d=(format!("M{LEFT} {y}H{RIGHT}")) stroke="#e2e2e2" {}
            (label(LEFT - 8.0, y + 6.0, "end", &grouped(tick)))
        }
        @for tick in chart.across.ticks() {
            @let x = x_of(chart, tick);
            path d=(format!("M{x} {BOTTOM}v5")) stroke="#666" {}
            (label(x, BOTTOM + 24.0, "middle", &grouped(tick)))
        }
        path d=(format!("M{LEFT} {TOP}V{BOTTOM}H{RIGHT}")) fill="none" stroke="#666" {}
        (label((LEFT + RIGHT) / 2.0, BOTTOM + 47.0, "middle", &format!("{}{}", chart.x_label, chart.across.remark())))
    }
}

fn coordinates(chart: &Chart, points: &[(u64, u64)]) -> String {
    let points = points.iter().map(|&(x, y)| format!("{},{}", x_of(chart, x), y_of(chart, y)));
    points.collect::<Vec<_>>().join(" ")
}

fn area(chart: &Chart, series: &Series, colour: &str) -> Option<Markup> {
    let &(at, peak) = series.points.iter().rev().max_by_key(|point| point.1)?;
    let (points, x, y) = (coordinates(chart, &series.points), x_of(chart, at), y_of(chart, peak));
    Some(html! {
        polygon points=(format!("{LEFT},{BOTTOM} {points} {RIGHT},{BOTTOM}")) fill=(colour) opacity="0.2" {}
        polyline points=(points) fill="none" stroke=(colour) stroke-width="2" stroke-linejoin="round" {}
        circle cx=(x) cy=(y) r="3.5" fill=(colour) {}
        (label(x.clamp(LEFT + 30.0, RIGHT - 30.0), y - 10.0, "middle", &format!("peak {}", grouped(peak))))
    })
}

/// A curve breaks at a run that did not finish, which has a cross at the top of the plot.
fn curves(chart: &Chart) -> Markup {
    const LEGEND_ENTRY: f64 = 246.0;
    const MOST_MARKED: usize = 40;
    html! {
        @for (index, (series, (colour, width))) in chart.series.iter().zip(PENS).enumerate() {
            @let legend = WIDTH - LEGEND_ENTRY * (chart.series.len() - index) as f64;
            @let gaps_before = |point: &(u64, u64)| series.gaps.partition_point(|&gap| gap < point.0);
            g fill="none" stroke=(colour) stroke-width=(width) stroke-linecap="round" stroke-linejoin="round" {
                @for stretch in series.points.chunk_by(|one, next| gaps_before(one) == gaps_before(next)) {
                    polyline points=(coordinates(chart, stretch)) {}
                    @for &(x, y) in stretch.iter().filter(|_| series.points.len() <= MOST_MARKED || stretch.len() == 1) {
                        circle cx=(x_of(chart, x)) cy=(y_of(chart, y)) r=(width / 2.0 + 1.5) fill=(colour) stroke="none" {}
                    }
                }
                @for &gap in &series.gaps {
                    path.gap d=(format!("M{} {TOP}m-5 -5l10 10m0 -10l-10 10", x_of(chart, gap))) {}
                }
                path d=(format!("M{legend} 40h18")) {}
            }
            (label(legend + 26.0, 46.0, "start", &series.name))
        }
    }
}
