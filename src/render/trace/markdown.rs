//! Text as a Markdown code block.

/// The fence is longer than any run of backticks within, so nothing in the text can end the block.
pub fn fenced(text: &str) -> String {
    let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest_run + 1));
    format!("{fence}haskell\n{text}{fence}\n")
}
