//! Examples in comments, written as Haddock and doctest have them.

/// The examples of one comment, which share a scope.
#[derive(Default)]
pub struct Comment {
    /// It is named `$setup`, so that every other comment starts from what it defines.
    pub is_setup: bool,
    pub examples: Vec<Example>,
}

pub struct Example {
    pub line: usize,
    pub input: String,
    pub expected: Vec<String>,
}

/// The comments with examples, in the text between two tokens that starts at a line.
pub fn comments((first_line, gap): (usize, &str)) -> Vec<Comment> {
    let (mut found, mut texts, mut depth) = (Vec::new(), Vec::new(), 0);
    for (line, raw) in (first_line..).zip(gap.lines().chain([""])) {
        let start = raw.trim_start();
        if depth == 0 && start.starts_with("--") {
            texts.push((line, without_marker(start.trim_start_matches('-'))));
        } else if depth > 0 || start.starts_with("{-") {
            let inside = if depth == 0 { without_marker(&start[2..]) } else { raw };
            depth = (depth + raw.matches("{-").count()).saturating_sub(raw.matches("-}").count());
            texts.push((
                line,
                if depth == 0 { inside.rsplit_once("-}").map_or(inside, |(text, _)| text) } else { inside },
            ));
        } else {
            found.push(comment(&std::mem::take(&mut texts)));
        }
    }
    found.retain(|comment| !comment.examples.is_empty());
    found
}

fn without_marker(text: &str) -> &str {
    let marked = text.trim_start().strip_prefix(['|', '^']);
    marked.filter(|rest| rest.trim_start().starts_with(">>>")).unwrap_or(text)
}

fn comment(texts: &[(usize, &str)]) -> Comment {
    let (mut examples, mut rest) = (Vec::new(), texts.iter().peekable());
    while let Some(&(line, text)) = rest.next() {
        let Some(input) = prompted(text) else { continue };
        let margin = text.len() - text.trim_start().len();
        let unindented = |text: &str| {
            let spaces = text.bytes().take(margin).take_while(u8::is_ascii_whitespace).count();
            text[spaces..].trim_end().to_owned()
        };
        let input = match input {
            ":{" => {
                let block =
                    rest.by_ref().map(|(_, text)| prompted(text).map_or_else(|| unindented(text), str::to_owned));
                textwrap::dedent(&Vec::from_iter(block.take_while(|text| text.trim() != ":}")).join("\n"))
            }
            _ => input.to_owned(),
        };
        let results =
            std::iter::from_fn(|| rest.next_if(|(_, text)| !text.trim().is_empty() && prompted(text).is_none()));
        examples.push(Example { line, input, expected: results.map(|(_, text)| unindented(text)).collect() });
    }
    Comment { is_setup: texts.first().is_some_and(|(_, text)| text.trim() == "$setup"), examples }
}

/// A longer row of `>` is a ruler.
fn prompted(text: &str) -> Option<&str> {
    text.trim().strip_prefix(">>>").filter(|input| !input.is_empty() && !input.starts_with('>')).map(str::trim)
}

impl Example {
    /// `...` stands for any text within a line or, alone on one, for any lines. GHC's call stack is not compared.
    pub fn accepts(&self, output: &str) -> bool {
        let expected = self.expected.iter().map(String::as_str).take_while(|line| !line.starts_with("CallStack (from"));
        let expected: Vec<&str> = expected.map(|line| if line == "<BLANKLINE>" { "" } else { line }).collect();
        let actual: Vec<&str> = output.lines().map(str::trim_end).collect();
        matches(&Vec::from_iter(expected.split(|line| line.trim() == "...")), &actual, |pattern, line| {
            let parts: Vec<&[u8]> = pattern.split("...").map(str::as_bytes).collect();
            matches(&parts, line.as_bytes(), |one, other| one == other)
        })
    }
}

/// Whether the items are the parts in order, with anything between one part and the next.
fn matches<P, T>(parts: &[&[P]], items: &[T], fits: impl Fn(&P, &T) -> bool) -> bool {
    let mut next = 0;
    for (index, part) in parts.iter().enumerate() {
        let Some(latest) = items.len().checked_sub(part.len()) else { return false };
        let from = if index + 1 == parts.len() { latest.max(next) } else { next };
        let to = if index == 0 { 0 } else { latest };
        match (from..=to).find(|&at| part.iter().zip(&items[at..]).all(|(wanted, item)| fits(wanted, item))) {
            Some(at) => next = at + part.len(),
            None => return false,
        }
    }
    true
}
