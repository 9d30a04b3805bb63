//! The C preprocessor, in the traditional mode that GHC asks for. Every line stays where it was.

mod condition;
mod macros;

use std::ops::Range;

use super::error::Preprocessor;
use macros::{Macros, split_name};

/// An `#if` whose `#endif` has not come yet.
struct Conditional {
    line: Range<usize>,
    is_taken: bool,
    /// No later branch can be taken.
    is_settled: bool,
    has_else: bool,
}

/// An error comes with the offsets of its line.
pub fn preprocess(file: &str, text: &str) -> Result<String, (Range<usize>, Preprocessor)> {
    let (mut macros, mut open) = (Macros::new(file), Vec::<Conditional>::new());
    let (mut code, mut rest, mut number) = (String::with_capacity(text.len()), text, 1);
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let line = start..start + rest.find('\n').unwrap_or(rest.len());
        macros.set_line(number);
        let after = match rest.strip_prefix('#').filter(|after| !after.starts_with(['!', '-', ')'])) {
            Some(after) => {
                let (directive, after) = continued_line(after);
                obey(&directive, line.clone(), &mut macros, &mut open).map(|()| after)
            }
            None if open.last().is_none_or(|inner| inner.is_taken) => macros.expand_line(rest, &mut code),
            None => Ok(&text[line.end..]),
        };
        let after = after.map_err(|problem| (line, problem))?;
        let after = after.strip_prefix('\n').unwrap_or(after);
        let lines = rest[..rest.len() - after.len()].matches('\n').count();
        code.push_str(&"\n".repeat(lines));
        (rest, number) = (after, number + lines);
    }
    open.pop().map_or(Ok(code), |unclosed| Err((unclosed.line, Preprocessor::Unclosed)))
}

/// A line with those that a backslash joins to it, and what follows.
fn continued_line(text: &str) -> (String, &str) {
    let end = text.match_indices('\n').map(|(at, _)| at).find(|&at| !text[..at].ends_with('\\')).unwrap_or(text.len());
    (text[..end].replace("\\\n", ""), &text[end..])
}

fn obey(
    directive: &str,
    line: Range<usize>,
    macros: &mut Macros,
    open: &mut Vec<Conditional>,
) -> Result<(), Preprocessor> {
    let (name, argument) = split_name(directive.trim_start());
    let (argument, is_active) = (argument.trim(), open.last().is_none_or(|inner| inner.is_taken));
    let mut holds = || match name {
        "ifdef" | "ifndef" => Ok(macros.is_defined(split_name(argument).0) == (name == "ifdef")),
        "else" => Ok(true),
        _ => condition::holds(&macros.expand_condition(argument)?).ok_or(Preprocessor::BadCondition),
    };
    let unopened = || Preprocessor::Unopened(name.to_owned());
    match name {
        "if" | "ifdef" | "ifndef" => {
            let is_taken = is_active && holds()?;
            open.push(Conditional { line, is_taken, is_settled: is_taken || !is_active, has_else: false });
        }
        "elif" | "else" => {
            let inner = open.last_mut().filter(|inner| !inner.has_else).ok_or_else(unopened)?;
            inner.is_taken = !inner.is_settled && holds()?;
            (inner.is_settled, inner.has_else) = (inner.is_settled || inner.is_taken, name == "else");
        }
        "endif" => _ = open.pop().ok_or_else(unopened)?,
        _ if !is_active => {}
        "define" => macros.define(argument)?,
        "undef" => macros.undefine(split_name(argument).0),
        "error" => return Err(Preprocessor::Stopped(argument.to_owned())),
        "include" => return Err(Preprocessor::Include),
        "" | "warning" | "pragma" | "line" => {}
        _ => return Err(Preprocessor::UnknownDirective(name.to_owned())),
    }
    Ok(())
}
