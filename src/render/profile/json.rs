//! `profile` as JSON: the keys of `count`, and more.

use serde::Serialize;

use super::advice::{Advice, advice};
use crate::observe::Profile;
use crate::observe::profile::{FindingKind, Sample, Share};
use crate::observe::remedy::{Diagnosed, Patch, Remedy};
use crate::render::json::{self, CountReport, Printed};

#[derive(Serialize)]
struct Report<'r> {
    #[serde(flatten)]
    counts: CountReport<'r>,
    samples: &'r [Sample],
    heap_at_peak: Vec<ShareReport<'r>>,
    stack_at_peak: Vec<ShareReport<'r>>,
    findings: Vec<FindingReport<'r>>,
    patch: Option<PatchReport<'r>>,
}

#[derive(Serialize)]
struct PatchReport<'r> {
    #[serde(flatten)]
    patch: &'r Patch,
    remarks: String,
    diff: Option<String>,
}

#[derive(Serialize)]
struct ShareReport<'r> {
    what: String,
    function: &'r str,
    file: Option<&'r str>,
    line: Option<usize>,
    size: usize,
}

#[derive(Serialize)]
struct FindingReport<'r> {
    kind: FindingKind,
    function: &'r str,
    file: &'r str,
    line: usize,
    column: usize,
    size: usize,
    #[serde(flatten)]
    advice: Advice,
}

fn shares(shares: &[Share]) -> Vec<ShareReport<'_>> {
    let reports = shares.iter().map(|share| ShareReport {
        what: super::content(&share.what),
        function: &share.function,
        file: share.place.as_ref().map(|place| place.file.as_str()),
        line: share.place.as_ref().map(|place| place.line),
        size: share.size,
    });
    reports.collect()
}

pub fn json(profile: &Profile, remedy: &Remedy, diff: Option<String>, printed: &Printed) -> String {
    let findings = remedy.leaks.iter().map(|leak @ Diagnosed { finding, .. }| FindingReport {
        kind: finding.kind(),
        function: &finding.function,
        file: &finding.place.file,
        line: finding.place.line,
        column: finding.place.column,
        size: finding.size,
        advice: advice(leak, &profile.counts),
    });
    json::text(&Report {
        counts: CountReport::new(&profile.counts, printed),
        samples: &profile.samples,
        heap_at_peak: shares(&profile.heap),
        stack_at_peak: shares(&profile.stack),
        findings: findings.collect(),
        patch: (remedy.result.as_ref().ok()).map(|proof| PatchReport {
            patch: &proof.patch,
            remarks: super::patch::remarks(proof, remedy),
            diff,
        }),
    })
}
