//! A trace as a LaTeX document that needs no package. Its `flushleft` environment can be pasted on its own.

use std::fmt::Write;

use super::text::Row;

/// The characters that fit across the page.
pub const WIDTH: usize = 72;

/// Each reason goes on a line of its own under its term, and the redex that is reduced next is underlined.
pub fn document(rows: &[Row]) -> String {
    let mut body = String::new();
    for row in rows {
        body.push_str("\\mbox{");
        for piece in &row.pieces {
            let text = escaped(&piece.text);
            let is_underlined = piece.style.marks.is_next && !piece.text.trim().is_empty();
            body += &if is_underlined { format!("\\underline{{\\smash{{{text}}}}}") } else { text };
        }
        body.push_str("}\\par\n");
        let indent = row.pieces[0].text.chars().count() + 4;
        for part in
            textwrap::wrap(&row.comment, WIDTH.saturating_sub(indent + 3).max(20)).iter().filter(|it| !it.is_empty())
        {
            _ = writeln!(
                body,
                "\\mbox{{{}\\textsl{{{}}}}}\\par",
                escaped(&" ".repeat(indent)),
                escaped(&format!("-- {part}"))
            );
        }
    }
    format!(
        "\\documentclass{{article}}\n\\begin{{document}}\n\\begin{{flushleft}}\\ttfamily\\small\n{body}\\end{{flushleft}}\n\\end{{document}}\n"
    )
}

/// The typewriter font has every printable ASCII character at its own code, but for the straight quotes.
fn escaped(text: &str) -> String {
    let mut latex = String::new();
    for character in text.chars() {
        match character {
            ' ' | '\t' => latex.push_str("\\ "),
            '\'' | '‘' | '’' => latex.push_str("{\\char13}"),
            '`' => latex.push_str("{\\char18}"),
            '\\' | '{' | '}' | '$' | '&' | '#' | '^' | '_' | '%' | '~' | '"' | '<' | '>' | '|' | '-' | ',' => {
                _ = write!(latex, "{{\\char{}}}", u32::from(character));
            }
            '!'..='~' => latex.push(character),
            '…' => latex.push_str("..."),
            '→' => latex.push_str("$\\to$"),
            'λ' => latex.push_str("$\\lambda$"),
            '«' | '‹' => latex.push_str("$\\langle$"),
            '»' | '›' => latex.push_str("$\\rangle$"),
            // LaTeX builds these from accents; it has no glyphs for other scripts, so they get Haskell's escapes.
            'À'..='ÿ' if character.is_alphabetic() && !"ÐðÞþ".contains(character) => latex.push(character),
            _ => _ = write!(latex, "{{\\char92}}{}", u32::from(character)),
        }
    }
    latex
}
