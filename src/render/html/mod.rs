//! Pages that are one file each, and that need no network.

mod listings;
mod profile;
mod scenes;
mod steps;

pub use listings::Files;
pub use profile::profile;
pub use steps::{BOUNDS, Run, comparison, steps};

use super::markup::escaped;
use super::shortened;

const LONGEST_TITLE: usize = 120;

/// What a page is about.
pub struct Heading {
    /// The expression, or `main`.
    pub subject: String,
    pub detail: String,
}

/// The policy makes a browser refuse any request, should one ever find its way into a page.
fn document(heading: &Heading, styles: &[&str], body: &str) -> String {
    let (subject, detail) = (escaped(&shortened(&heading.subject, LONGEST_TITLE)), escaped(&heading.detail));
    let (base, styles) = (include_str!("page/base.css"), styles.concat());
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{subject} · needful</title>
<style>
{base}{styles}</style>
</head>
<body>
<header><h1>{subject}</h1><p>{detail}</p></header>
{body}</body>
</html>
"#
    )
}

/// A sentence, in which code is set off as [`quoted`](super::prose::quoted) does it.
fn sentence(text: &str) -> String {
    fn with_code(text: &str, quotes: &[char], plain: impl Fn(&str) -> String) -> String {
        let parts = text.split(quotes).enumerate();
        parts
            .map(|(at, part)| if at % 2 == 0 { plain(part) } else { format!("<code>{}</code>", escaped(part)) })
            .collect()
    }
    with_code(text, &['‘', '’'], |text| with_code(text, &['`'], escaped))
}
