//! Code whose type is not the one expected.

use super::Site;
use crate::diagnostics::{Diagnostic, counted};
use crate::types::error::{Binder, Difference, Mismatch, PrintedType, Reason, Shape};

const WHOLE_NUMBERS: [&str; 3] = ["Int", "Integer", "Word"];
pub const NEGATIVE_ARGUMENT: &str = "a negative argument needs brackets: `f (-1)`, not `f -1`";
const FRACTIONS: [&str; 2] = ["Double", "Float"];

pub fn name_of(shown: &PrintedType) -> &str {
    match &shown.shape {
        Shape::Named { name, .. } => name,
        _ => "",
    }
}

pub fn is_whole_number(shown: &PrintedType) -> bool {
    WHOLE_NUMBERS.contains(&name_of(shown))
}

pub fn is_fraction(shown: &PrintedType) -> bool {
    FRACTIONS.contains(&name_of(shown))
}

fn ordinal(position: usize) -> String {
    const WORDS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];
    WORDS.get(position).map_or_else(|| format!("argument {}", position + 1), |word| format!("the {word} argument"))
}

impl Site<'_, '_> {
    pub(super) fn mismatch(&self, mismatch: &Mismatch) -> Diagnostic {
        let Mismatch { is_pattern, found, expected, reason, difference, restricted } = mismatch;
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
        if let Some(definition) = restricted {
            return error
                .related(*definition, "this has no arguments and no signature, so its first use fixes its type")
                .help("give it a signature with a class constraint, so that it can be used at several types");
        }
        match difference {
            Difference::MissingArguments(_) => error.maybe_help(self.negative_advice()),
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
                let error = self.rigidities(error, found_part, expected_part);
                let advice = conversion_advice(found_part, expected_part).or_else(|| self.form_advice(mismatch));
                error.maybe_help(advice.filter(|_| !is_pattern))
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
            Reason::Field => note(format!("this field is declared to hold `{expected}`")),
            Reason::Method(span) => error.related(span, "the class fixes the method's type in this instance"),
            Reason::Recursion => {
                note("that type follows from the rest of the definition, and from its uses".to_owned())
            }
            Reason::Main => note("`main` must be an action".to_owned()),
        }
    }

    fn rigidities(&self, error: Diagnostic, found: &PrintedType, expected: &PrintedType) -> Diagnostic {
        match (&found.shape, &expected.shape) {
            (
                Shape::Rigid { binder: Binder::Signature(_), written },
                Shape::Rigid { binder: Binder::Signature(_), written: other },
            ) => error.help(match written == other {
                true => format!(
                    "each signature has its own `{written}`; to share it, start the outer one with `forall {written}.`"
                ),
                false => format!("the caller may choose different types for `{written}` and `{other}`"),
            }),
            _ => self.rigidity(self.rigidity(error, found), expected),
        }
    }

    /// Says why a type variable cannot become some other type.
    pub(super) fn rigidity(&self, error: Diagnostic, part: &PrintedType) -> Diagnostic {
        let name = part.text.split(' ').next().unwrap_or_default();
        match part.shape {
            Shape::Rigid { binder: Binder::Signature(_), .. } => {
                error.help(format!("the signature lets the caller choose `{name}`, so the code must work for any type"))
            }
            Shape::Rigid { binder: Binder::Match(span), .. } => {
                error.related(span, format!("`{name}` is a type that this constructor hides"))
            }
            Shape::Rigid { .. } => {
                error.help(format!("`{name}` stands for any type here, so the code must work for all"))
            }
            _ => error,
        }
    }

    fn escape(&self, error: Diagnostic, variable: &PrintedType) -> Diagnostic {
        let name = &variable.text;
        match variable.shape {
            Shape::Rigid { binder: Binder::Match(span), .. } => error
                .related(span, format!("`{name}` is known only inside this match"))
                .help("a signature for the enclosing function may be all that is missing"),
            Shape::Rigid { binder: Binder::Signature(span), .. } => error
                .related(span, format!("this promises to work for any `{name}`"))
                .help(format!("to mean the `{name}` of an outer signature, start that one with `forall {name}.`")),
            _ => error.help(format!(
                "`{name}` stands for any type, and cannot be used outside the code that is general in it"
            )),
        }
    }

    /// For `f -1`, which subtracts.
    fn negative_advice(&self) -> Option<&'static str> {
        let (_, after) = self.text(self.span)?.split_once(" -")?;
        after.starts_with(|next: char| next.is_alphanumeric()).then_some(NEGATIVE_ARGUMENT)
    }

    /// Advice that follows from the outer form of the two types, and from the place.
    fn form_advice(&self, Mismatch { found, expected, reason, .. }: &Mismatch) -> Option<&'static str> {
        let is_function = |shown: &PrintedType| matches!(shown.shape, Shape::Function);
        Some(match (*reason, is_function(found), is_function(expected)) {
            (_, true, false) => "this is still a function, so an argument may be missing",
            (Reason::Operand { operator, .. }, false, true) if self.text(operator) == Some(".") => {
                "`.` joins two functions; to apply a function to a value, use `$` or brackets"
            }
            (Reason::Signature(_), false, true) => "the signature has more arguments than the equation takes",
            (Reason::Argument { .. }, false, _)
                if name_of(found).starts_with("(,") && !name_of(expected).starts_with("(,") =>
            {
                "this is one tuple; several arguments are written with spaces: `f x y`"
            }
            (Reason::Statement, ..) if name_of(found) != "IO" => {
                "to name a value that is not an action, write `let x = …`"
            }
            _ => return None,
        })
    }
}

fn wrapping_advice(found: &PrintedType, expected: &PrintedType) -> Option<String> {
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

fn unwrapping_advice(found: &PrintedType, expected: &PrintedType) -> Option<String> {
    Some(match name_of(found) {
        "[]" if name_of(expected) == "Char" => "a `Char` has single quotes and a `String` double ones".to_owned(),
        "[]" => "one element is expected, and this is a list of them".to_owned(),
        "Maybe" => "the value may be `Nothing`: take it apart with `case`, or use `fromMaybe`".to_owned(),
        "IO" => "this is an action: run it in a `do` block with `x <- …`, and use `x`".to_owned(),
        _ => return None,
    })
}

fn conversion_advice(found: &PrintedType, expected: &PrintedType) -> Option<&'static str> {
    let is_number = |shown: &PrintedType| is_whole_number(shown) || is_fraction(shown);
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
    Some(advice)
}
