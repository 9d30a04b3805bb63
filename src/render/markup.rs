//! Text within HTML and SVG.

/// Text that stays text in an element or a quoted attribute. XML has no way to write most control characters.
pub fn escaped(text: &str) -> String {
    let is_unwritable =
        |it: char| it.is_control() && !matches!(it, '\n' | '\t') || matches!(it, '\u{fffe}' | '\u{ffff}');
    html_escape::encode_quoted_attribute(&text.replace(is_unwritable, "\u{fffd}")).into_owned()
}
