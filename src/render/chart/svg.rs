//! Charts as one SVG picture, one above the other. It uses no style sheet or ids, so that it can be put in any page.

use std::fmt::Write;

use super::{Chart, Series, Style};
use crate::render::markup::escaped;
use crate::render::{grouped, shortened};

const WIDTH: f64 = 760.0;
const HEADING: f64 = 40.0;
const PANEL: f64 = 240.0;
/// The edges of the plot within a panel.
const LEFT: f64 = 92.0;
const RIGHT: f64 = WIDTH - 36.0;
const TOP: f64 = 34.0;
const BOTTOM: f64 = PANEL - 50.0;
const LONGEST_TITLE: usize = 76;

/// Colours that stay apart with any colour blindness. Lines get thinner, so that all show where they coincide.
const PENS: [(&str, f64); 3] = [("#E69F00", 6.0), ("#0072B2", 3.5), ("#000000", 1.3)];
const AREAS: [&str; 2] = ["#D55E00", "#0072B2"];

pub fn svg(title: &str, charts: &[Chart]) -> String {
    let (height, title) = (HEADING + PANEL * charts.len() as f64, escaped(&shortened(title, LONGEST_TITLE)));
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img" font-family="sans-serif" font-size="12" fill="#333">
<title>{title}</title>
<rect width="{WIDTH}" height="{height}" fill="white"/>
<text x="16" y="26" font-family="monospace" font-size="15" fill="black">{title}</text>
"##
    );
    for (index, chart) in charts.iter().enumerate() {
        _ = writeln!(svg, r#"<g transform="translate(0 {})">"#, HEADING + PANEL * index as f64);
        axes(&mut svg, chart);
        match (chart.style, &chart.series[..]) {
            (Style::Area, [series]) => area(&mut svg, chart, series, AREAS[index % AREAS.len()]),
            _ => lines(&mut svg, chart),
        }
        svg.push_str("</g>\n");
    }
    svg + "</svg>\n"
}

fn x_of(chart: &Chart, value: u64) -> f64 {
    LEFT + (RIGHT - LEFT) * chart.across.fraction(value)
}

fn y_of(chart: &Chart, value: u64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * chart.up.fraction(value)
}

fn text(svg: &mut String, (x, y): (f64, f64), anchor: &str, content: &str) {
    _ = writeln!(svg, r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{}</text>"#, escaped(content));
}

fn axes(svg: &mut String, chart: &Chart) {
    let title = escaped(&format!("{}{}", chart.title, chart.up.remark()));
    _ = writeln!(svg, r#"<text x="16" y="18" font-size="13" font-weight="bold">{title}</text>"#);
    for tick in chart.up.ticks() {
        let y = y_of(chart, tick);
        _ = writeln!(svg, r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#e2e2e2"/>"##);
        text(svg, (LEFT - 8.0, y + 4.0), "end", &grouped(tick));
    }
    for tick in chart.across.ticks() {
        let x = x_of(chart, tick);
        _ = writeln!(svg, r##"<path d="M{x:.1} {BOTTOM}v5" stroke="#666"/>"##);
        text(svg, (x, BOTTOM + 18.0), "middle", &grouped(tick));
    }
    _ = writeln!(svg, r##"<path d="M{LEFT} {TOP}V{BOTTOM}H{RIGHT}" fill="none" stroke="#666"/>"##);
    text(svg, ((LEFT + RIGHT) / 2.0, BOTTOM + 35.0), "middle", &format!("{}{}", chart.x_label, chart.across.remark()));
}

fn coordinates(chart: &Chart, series: &Series) -> String {
    let points = series.points.iter().map(|&(x, y)| format!("{:.1},{:.1}", x_of(chart, x), y_of(chart, y)));
    points.collect::<Vec<_>>().join(" ")
}

fn area(svg: &mut String, chart: &Chart, series: &Series, colour: &str) {
    let Some(&(at, peak)) = series.points.iter().rev().max_by_key(|point| point.1) else { return };
    let points = coordinates(chart, series);
    _ = writeln!(svg, r#"<polygon points="{LEFT},{BOTTOM} {points} {RIGHT},{BOTTOM}" fill="{colour}" opacity="0.2"/>"#);
    _ = writeln!(
        svg,
        r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2" stroke-linejoin="round"/>"#
    );
    let (x, y) = (x_of(chart, at), y_of(chart, peak));
    _ = writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{colour}"/>"#);
    text(svg, (x.clamp(LEFT + 110.0, RIGHT - 20.0), y - 8.0), "middle", &format!("peak {}", grouped(peak)));
}

fn lines(svg: &mut String, chart: &Chart) {
    const LEGEND_ENTRY: f64 = 178.0;
    const MOST_MARKED: usize = 40;
    for (index, (series, (colour, width))) in chart.series.iter().zip(PENS).enumerate() {
        let pen = format!(
            r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round""#
        );
        _ = writeln!(svg, r#"<polyline points="{}" {pen}/>"#, coordinates(chart, series));
        for &(x, y) in series.points.iter().filter(|_| series.points.len() <= MOST_MARKED) {
            let (x, y, radius) = (x_of(chart, x), y_of(chart, y), width / 2.0 + 1.5);
            _ = writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{colour}"/>"#);
        }
        let x = WIDTH - LEGEND_ENTRY * (chart.series.len() - index) as f64;
        _ = writeln!(svg, r#"<path d="M{x} 14h18" {pen}/>"#);
        text(svg, (x + 26.0, 18.0), "start", &series.name);
    }
}
