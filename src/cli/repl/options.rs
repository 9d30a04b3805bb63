//! Tells a command's options from the expression that they stand before or after.

/// The options as a shell would split them, and the expression as it was typed.
pub fn separate<'t>(command: &clap::Command, text: &'t str) -> (Vec<String>, &'t str) {
    let starts = text.char_indices().filter(|&(at, _)| at == 0 || text[..at].ends_with(char::is_whitespace));
    let starts: Vec<usize> = starts.map(|(at, _)| at).chain([text.len()]).collect();
    let before = |&end: &usize| Some((end, only_options(command, &text[..end])?));
    let (start, mut options) =
        starts.iter().rev().filter(|_| text.starts_with('-')).find_map(before).unwrap_or_default();
    // `x -n` is a subtraction, so only a long option or one with a value can follow the expression.
    let after = |&from: &usize| {
        let found = text[from..].starts_with('-').then(|| only_options(command, &text[from..]))??;
        (found.len() > 1 || found[0].starts_with("--")).then_some((from, found))
    };
    let (end, mut later) =
        starts.iter().filter(|&&from| from > start).find_map(after).unwrap_or((text.len(), Vec::new()));
    options.append(&mut later);
    (options, text[start..end].trim())
}

/// The words of a text that holds nothing but options and their values. An unknown long option counts as one, so that
/// it is reported and not taken for a comment.
fn only_options(command: &clap::Command, text: &str) -> Option<Vec<String>> {
    let words = shlex::split(text)?;
    let mut rest = words.iter();
    while let Some(word) = rest.next() {
        let long = word.strip_prefix("--").filter(|name| name.starts_with(char::is_alphabetic));
        let known = command.get_arguments().find(|argument| match long {
            Some(name) => argument.get_long() == Some(name),
            None => argument.get_short().is_some_and(|letter| *word == format!("-{letter}")),
        });
        match known {
            Some(argument) if argument.get_action().takes_values() => _ = rest.next()?,
            Some(_) => {}
            None if long?.contains('=') => {}
            None => break,
        }
    }
    Some(words)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use crate::cli::arguments::CommandLine;

    #[test]
    fn options_stand_on_either_side_of_the_expression() {
        let line = CommandLine::command();
        let trace = line.find_subcommand("trace").expect("there is a trace command");
        for (text, options, expression) in [
            ("--view stack -n fac 3", "--view|stack|-n", "fac 3"),
            ("fac 3 -s name --redexes", "-s|name|--redexes", "fac 3"),
            ("--to=3 foldl' f z -o 'my notes.tex'", "--to=3|-o|my notes.tex", "foldl' f z"),
            ("-1 + x -n", "", "-1 + x -n"),
            ("words \"a -s b\"", "", "words \"a -s b\""),
            ("f x -- a comment", "", "f x -- a comment"),
            ("f x --veiw stack", "--veiw|stack", "f x"),
            ("--redexes", "--redexes", ""),
        ] {
            let (found, rest) = super::separate(trace, text);
            assert_eq!((found.join("|").as_str(), rest), (options, expression), "{text}");
        }
    }
}
