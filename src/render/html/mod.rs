//! Pages that are one file each, and that need no network.

mod listings;
mod profile;
mod scenes;
mod steps;

pub use listings::Files;
pub use profile::profile;
pub use steps::{Run, comparison, steps, steps_data};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::verdict::Verdict;
use super::{markup, shortened};

const LONGEST_TITLE: usize = 120;
const LONGEST_RESULT: usize = 300;
/// Makes a browser refuse any request, should one ever find its way into a page.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// What a page is about.
pub struct Heading {
    /// The expression, or `main`.
    pub subject: String,
    pub detail: String,
}

fn document(heading: &Heading, styles: &[&'static str], body: Markup) -> String {
    let subject = shortened(&heading.subject, LONGEST_TITLE);
    markup::document(html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (subject) " · needful" }
                style { (PreEscaped(include_str!("page/base.css"))) (PreEscaped(styles.concat())) }
            }
            body {
                header { h1 { (subject) } p { (heading.detail) } }
                (body)
            }
        }
    })
}

/// Goes at the top of the page of a run that did not finish.
fn failure_notice(verdict: &Verdict) -> Markup {
    html! {
        @if let Some(text) = verdict.sentence().filter(|_| verdict.is_failure()) {
            p.notice.failed { (sentence(&text)) }
        }
    }
}

fn finished(result: Option<&str>) -> String {
    result.map_or("Finished.".into(), |result| format!("Result: {}", shortened(result, LONGEST_RESULT)))
}

/// A sentence, in which code is set off as [`quoted`](super::prose::quoted) does it. A quote that is never closed, as
/// in an exception's text, stays as it is.
fn sentence(mut text: &str) -> Markup {
    let mut parts = Vec::new();
    while let Some((start, opening)) = text.match_indices(['`', '‘']).next()
        && let Some((code, rest)) = text[start + opening.len()..].split_once(if opening == "`" { '`' } else { '’' })
    {
        parts.push((&text[..start], code));
        text = rest;
    }
    html! { @for (plain, quoted) in parts { (plain) code { (quoted) } } (text) }
}
