//! `profile` as a page: the charts and the findings beside the source. It needs no script.

use std::collections::BTreeMap;

use super::listings::{Files, LONGEST_WHOLE_FILE};
use super::{Heading, document, sentence};
use crate::observe::profile::{Finding, FindingKind, Share};
use crate::observe::{Excerpt, Profile};
use crate::render::json::Printed;
use crate::render::markup::escaped;
use crate::render::profile::{Advice, advice, breakdowns, content, no_findings, svg};
use crate::render::prose::whereabouts;
use crate::render::{count, counted};
use crate::syntax::FileId;

/// A share of the peak is noted beside its line from this percentage, and this size.
const SMALLEST_NOTED_SHARE: usize = 10;
const SMALLEST_NOTED_SIZE: usize = 20;
/// How many lines on each side of a note are shown of a very long file.
const LINES_AROUND: usize = 10;
const MOST_OUTPUT_LINES: usize = 200;

fn title(finding: &Finding) -> &'static str {
    match finding.kind() {
        FindingKind::ThunkChain => "A chain of thunks",
        FindingKind::Retained => "Data held in memory",
        FindingKind::DeepStack => "A deep stack",
    }
}

fn section(class: &str, title: &str, body: &str) -> String {
    format!("<section class=\"{class}\"><h3>{title}</h3>{body}</section>\n")
}

fn prose(paragraphs: &str) -> String {
    format!("<div class=\"prose\">{paragraphs}</div>")
}

fn finding(finding: &Finding, profile: &Profile, files: &Files<'_>) -> String {
    let Advice { problem, path, remedy, optimised } = advice(finding, profile.counts.strategy);
    let place = escaped(&whereabouts(&finding.function, Some(&finding.place)));
    let place = match files.own.iter().position(|&file| files.sources.name(file) == finding.place.file) {
        Some(file) => format!("<a class=\"key\" href=\"#line-{file}-{}\">{place}</a>", finding.place.line),
        None => format!("<span class=\"key\">{place}</span>"),
    };
    let links: String = path.iter().map(|link| format!("<li>{}</li>", sentence(link))).collect();
    let path = if path.is_empty() { String::new() } else { format!("<div><b>Held by</b><ol>{links}</ol></div>") };
    let [problem, remedy, optimised] = [&problem, &remedy, optimised].map(sentence);
    let body = format!("<p>{problem}</p>{path}<p><b>Remedy.</b> {remedy}</p><p><b>ghc -O</b> {optimised}</p>");
    section("finding", &format!("{} {place}", title(finding)), &prose(&body))
}

fn share_notes<'p>(shares: &'p [Share], unit: &str, whole: &str) -> Vec<(&'p Excerpt, String)> {
    let all: usize = shares.iter().map(|share| share.size).sum();
    let note = |share: &'p Share| {
        let what = Some(content(&share.what)).filter(|what| !what.is_empty()).map(|what| format!(": {what}"));
        let size = counted(share.size as u64, unit);
        Some((share.place.as_ref()?, format!("{size} of the {whole}{}", what.unwrap_or_default())))
    };
    let least = (all * SMALLEST_NOTED_SHARE / 100).max(SMALLEST_NOTED_SIZE);
    shares.iter().filter(|share| share.size >= least).filter_map(note).collect()
}

fn listing(index: usize, file: FileId, profile: &Profile, files: &Files<'_>) -> String {
    let (name, text) = (files.sources.name(file), files.sources.text(file));
    let findings = profile.findings.iter().map(|finding| (&finding.place, title(finding).to_owned()));
    let shares = [share_notes(&profile.stack, "frame", "stack"), share_notes(&profile.heap, "node", "heap")].concat();
    let mut notes: BTreeMap<usize, String> = BTreeMap::new();
    for (place, note) in findings.chain(shares).filter(|(place, _)| place.file == name) {
        *notes.entry(place.line).or_default() += &format!("<div class=\"note\">{}</div>", escaped(&note));
    }
    let is_shown = |&(number, _): &(usize, &str)| {
        let near = number.saturating_sub(LINES_AROUND)..=number + LINES_AROUND;
        text.len() <= LONGEST_WHOLE_FILE || notes.range(near).next().is_some()
    };
    let line = |(number, line): (usize, &str)| {
        let is_blamed = profile.findings.iter().any(|it| it.place.file == name && it.place.line == number);
        let (class, notes) = (if is_blamed { " class=\"blamed\"" } else { "" }, notes.get(&number).map_or("", |it| it));
        format!("<div id=\"line-{index}-{number}\" data-line=\"{number}\"{class}>{}</div>{notes}\n", escaped(line))
    };
    let lines: String = (1..).zip(text.lines()).filter(is_shown).map(line).collect();
    section("source", &escaped(name), &format!("<div class=\"listing\">{lines}</div>"))
}

/// `ending` says why the run stopped, if it did not finish.
pub fn profile(
    heading: &Heading,
    profile: &Profile,
    ending: Option<&str>,
    printed: &Printed,
    files: &Files<'_>,
) -> String {
    let figures = count::heading(&profile.counts);
    let outcome = figures.lines().chain(ending).filter(|line| !line.is_empty());
    let outcome: String = outcome.map(|line| format!("<p>{}</p>", escaped(line))).collect();
    let mut report = vec![section("outcome", "The run", &prose(&outcome))];
    report.extend(profile.findings.iter().map(|it| finding(it, profile, files)));
    if profile.findings.is_empty() {
        report.push(section("clean", "Findings", &prose(&sentence(&no_findings(profile)))));
    }
    report.push(section(
        "charts",
        "Over time",
        &format!("<div class=\"scroller\">{}</div>", svg(profile, &heading.subject)),
    ));
    report.extend(breakdowns(profile).map(|(title, table)| section("shares", &escaped(&title), &table.html())));
    let written: Vec<&str> = printed.output.lines().chain(printed.errors.lines()).collect();
    if !written.is_empty() {
        let title = if written.len() > MOST_OUTPUT_LINES { "The start of the output" } else { "Output" };
        let start = escaped(&written[..written.len().min(MOST_OUTPUT_LINES)].join("\n"));
        report.push(section("written", title, &format!("<pre class=\"output scroller\">\n{start}</pre>")));
    }
    let listings: String = files.own.iter().enumerate().map(|(at, &file)| listing(at, file, profile, files)).collect();
    let body =
        format!("<main><div class=\"report\">{}</div><div class=\"files\">{listings}</div></main>\n", report.concat());
    document(heading, &[include_str!("page/profile.css")], &body)
}
