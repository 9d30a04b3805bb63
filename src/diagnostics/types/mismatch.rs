//! Code whose type is not the one expected.

use super::Site;
use crate::diagnostics::{Diagnostic, counted};
use crate::types::error::{Binder, Difference, Mismatch, Reason, Shape, Shown};

const WHOLE_NUMBERS: [&str; 3] = ["Int", "Integer", "Word"];
const FRACTIONS: [&str; 2] = ["Double", "Float"];

pub fn name_of(shown: &Shown) -> &str {
    match &shown.shape {
        Shape::Named { name, .. } => name,
        _ => "",
    }
}

pub fn is_whole_number(shown: &Shown) -> bool {
    WHOLE_NUMBERS.contains(&name_of(shown))
}

pub fn is_fraction(shown: &Shown) -> bool {
    FRACTIONS.contains(&name_of(shown))
}

fn ordinal(position: usize) -> String {
    const WORDS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
    WORDS.get(position).map_or_else(|| format!("argument {}", position + 1), |word| format!("the {word} argument"))
}

impl Site<'_, '_> {
    pub(super) fn mismatch(&self, mismatch: &Mismatch) -> Diagnostic {
        let Mismatch { is_pattern, found, expected, reason, difference } = mismatch;
        let subject = self.quote_or(self.span, "this");
        let (found_text, expected_text) = (&found.text, &expected.text);
        let error = match difference {
            Difference::MissingArguments(count) => self
                .error(format!("{subject} needs {}", counted(*count, "more argument")))
                .label(format!("as it stands it is a function, `{found_text}`, but `{expected_text}` is expected")),
            Difference::Infinite => self
                .error(format!("{subject} would need a type that contains itself"))
                .label(format!("this has type `{found_text}`, but `{expected_text}` is expected")),
            _ if *is_pattern => {
                let subject = self
                    .text(self.span)
                    .map_or_else(|| "this pattern".to_owned(), |text| format!("the pattern `{text}`"));
                self.error(format!("{subject} matches `{found_text}`, but the value has type `{expected_text}`"))
            }
            _ => self.error(format!("{subject} has type `{found_text}`, but `{expected_text}` is expected")),
        };
        let error = self.explain(error, *reason, expected_text);
        match difference {
            Difference::MissingArguments(_) => error,
            Difference::Infinite => {
                error.maybe_help([found_text, expected_text].iter().any(|text| text.contains('[')).then_some(
                    "a list and its element may be mixed up: `:` takes an element and then a list, and `++` two lists",
                ))
            }
            Difference::Escapes(variable) => self.escape(error, variable),
            Difference::NeedsWrapping => error.maybe_help(wrapping_advice(found, expected)),
            Difference::NeedsUnwrapping => error.maybe_help(unwrapping_advice(found, expected)),
            Difference::Parts { found: found_part, expected: expected_part } => {
                let is_inner = found_part.text != *found_text || expected_part.text != *expected_text;
                let parts = format!("`{}` stands where `{}` should", found_part.text, expected_part.text);
                let error = if is_inner && error.primary.text.is_empty() { error.label(parts) } else { error };
                let error =
                    [found_part, expected_part].into_iter().fold(error, |error, part| self.rigidity(error, part));
                let advice = conversion_advice(found_part, expected_part).filter(|_| !is_pattern);
                error.maybe_help(advice.or_else(|| self.statement_advice(*reason, found)))
            }
        }
    }

    /// Adds why a type is expected.
    pub(super) fn explain(&self, error: Diagnostic, reason: Reason, expected: &str) -> Diagnostic {
        let note = |text: String| {
            if error.primary.text.is_empty() { error.clone().label(text) } else { error.clone().help(text) }
        };
        match reason {
            Reason::Unstated => error,
            Reason::Signature(span) => error.related(span, "expected because of this signature"),
            Reason::Argument { function, position } => note(format!(
                "{} of {} must be `{expected}`",
                ordinal(position),
                self.quote_or(function, "the function")
            )),
            Reason::Operand { operator, is_left } => {
                let side = if is_left { "left" } else { "right" };
                note(format!(
                    "the {side} side of {} must be `{expected}` here",
                    self.quote_or(operator, "the operator")
                ))
            }
            Reason::Condition => note("a condition must be `True` or `False`".to_owned()),
            Reason::EarlierBranch(span) => error.related(span, "every branch must have the same type as this one"),
            Reason::EarlierElement(span) => error.related(span, "every element must have the same type as this one"),
            Reason::EarlierPattern(span) => error.related(span, "this earlier pattern decides the type"),
            Reason::Matched(span) => error.related(span, "the value that is matched comes from here"),
            Reason::Bound(span) => error.related(span, "it must fit this pattern"),
            Reason::Statement => note("every line of a `do` block must be an action of the same kind".to_owned()),
            Reason::Generator => note("in a list comprehension, `<-` draws from a list".to_owned()),
            Reason::Updated => note("this is the record that is updated".to_owned()),
            Reason::Field(_) => note(format!("this field is declared to hold `{expected}`")),
            Reason::Method(span) => error.related(span, "the class fixes the method's type in this instance"),
            Reason::Recursion => {
                note("that type follows from the rest of the definition, and from its uses".to_owned())
            }
            Reason::Main => note("`main` must be an action".to_owned()),
        }
    }

    /// Says why a type variable cannot become some other type.
    pub(super) fn rigidity(&self, error: Diagnostic, part: &Shown) -> Diagnostic {
        let name = part.text.split(' ').next().unwrap_or_default();
        match part.shape {
            Shape::Rigid(Binder::Signature(_)) => {
                error.help(format!("the signature lets the caller choose `{name}`, so the code must work for any type"))
            }
            Shape::Rigid(Binder::Match(span)) => {
                error.related(span, format!("`{name}` is a type that this constructor hides"))
            }
            Shape::Rigid(_) => error.help(format!("`{name}` stands for any type here, so the code must work for all")),
            _ => error,
        }
    }

    fn escape(&self, error: Diagnostic, variable: &Shown) -> Diagnostic {
        let name = &variable.text;
        match variable.shape {
            Shape::Rigid(Binder::Match(span)) => error
                .related(span, format!("`{name}` is known only inside this match"))
                .help("a signature for the enclosing function may be all that is missing"),
            Shape::Rigid(Binder::Signature(span)) => error
                .related(span, format!("this promises to work for any `{name}`"))
                .help(format!("to mean the `{name}` of an outer signature, start that one with `forall {name}.`")),
            _ => error.help(format!(
                "`{name}` stands for any type, and cannot be used outside the code that is general in it"
            )),
        }
    }

    fn statement_advice(&self, reason: Reason, found: &Shown) -> Option<String> {
        (matches!(reason, Reason::Statement) && name_of(found) != "IO")
            .then(|| "to name a value that is not an action, write `let x = …`".to_owned())
    }
}

fn wrapping_advice(found: &Shown, expected: &Shown) -> Option<String> {
    Some(match name_of(expected) {
        "[]" if name_of(found) == "Char" => {
            "a `Char` has single quotes and a `String` double ones; `[c]` makes a string of one".to_owned()
        }
        "[]" => "a list is expected, and this is one element: `[x]` makes a list of it".to_owned(),
        "Maybe" => "put `Just` in front of it".to_owned(),
        "Either" => "put `Right` in front of it".to_owned(),
        "IO" => "`return` makes an action that gives a value, and `let x = …` names one".to_owned(),
        _ => return None,
    })
}

fn unwrapping_advice(found: &Shown, expected: &Shown) -> Option<String> {
    Some(match name_of(found) {
        "[]" if name_of(expected) == "Char" => "a `Char` has single quotes and a `String` double ones".to_owned(),
        "[]" => "one element is expected, and this is a list of them".to_owned(),
        "Maybe" => "the value may be `Nothing`: take it apart with `case`, or use `fromMaybe`".to_owned(),
        "IO" => "this is an action: run it in a `do` block with `x <- …`, and use `x`".to_owned(),
        _ => return None,
    })
}

fn conversion_advice(found: &Shown, expected: &Shown) -> Option<String> {
    let is_number = |shown: &Shown| is_whole_number(shown) || is_fraction(shown);
    let advice = match (found.text.as_str(), expected.text.as_str()) {
        (same, other) if same == other => "these are different types with the same name",
        _ if is_whole_number(found) && is_number(expected) => {
            "numbers are never converted silently: use `fromIntegral`"
        }
        _ if is_fraction(found) && is_whole_number(expected) => {
            "use `round`, `floor`, `ceiling` or `truncate` to get a whole number"
        }
        _ if is_fraction(found) && is_fraction(expected) => "numbers are never converted silently: use `realToFrac`",
        (_, "String") if is_number(found) || found.text == "Bool" => "`show` turns a value into a string",
        ("String", _) if is_number(expected) => "`read` turns a string into a number",
        _ => return None,
    };
    Some(advice.to_owned())
}
