//! A type that lacks what a class provides.

use super::Site;
use super::mismatch::{NEGATIVE_ARGUMENT, is_fraction, is_whole_number, name_of};
use crate::diagnostics::Diagnostic;
use crate::types::error::{Binder, Cause, Obstacle, Shape, Unmet};

const DERIVABLE: [&str; 10] =
    ["Eq", "Ord", "Enum", "Bounded", "Ix", "Show", "Read", "Functor", "Foldable", "Traversable"];

/// What a type is not, or cannot do, without an instance of one of the library's classes.
fn lack(class: &str) -> Option<&'static str> {
    Some(match class {
        "Show" => "cannot be shown",
        "Read" => "cannot be read from text",
        "Eq" => "cannot be compared for equality",
        "Ord" => "cannot be put in order",
        "Enum" => "cannot be counted through",
        "Bounded" => "has no least and greatest value",
        "Num" | "Real" => "is not a type of numbers",
        "Integral" => "is not a type of whole numbers",
        "Fractional" | "RealFrac" => "is not a type of fractions",
        "Floating" | "RealFloat" => "is not a type of floating-point numbers",
        _ => return None,
    })
}

impl Site<'_, '_> {
    pub(super) fn unmet(&self, unmet: &Unmet) -> Diagnostic {
        let constraint = &unmet.constraint;
        match &unmet.obstacle {
            Obstacle::NoInstance if unmet.is_library_class && unmet.class == "Coercible" => self
                .error(format!("these types may be represented differently: nothing shows `{constraint}`"))
                .help("`coerce` adds and removes only newtypes whose constructors are in scope, where roles allow it"),
            Obstacle::NoInstance => self.missing_instance(unmet),
            Obstacle::Ambiguous => self
                .error(format!("nothing says which type {} should work with", self.quote_or(self.span, "this")))
                .label(format!("it needs `{constraint}`, and several types could do"))
                .help("add a signature, or give the type in place, as in `(read text :: Int)`"),
            Obstacle::Overlap(instances) => {
                let error = self.error(format!("more than one instance fits `{constraint}`"));
                let error = instances.iter().fold(error, |error, &span| error.related(span, "this one fits"));
                error.help("write `{-# OVERLAPPING #-}` after `instance` in the more specific one")
            }
        }
    }

    fn missing_instance(&self, unmet: &Unmet) -> Diagnostic {
        let Unmet { class, subject, constraint, cause, .. } = unmet;
        let (ty, code) = (&subject.text, self.quote_or(self.span, "this"));
        let lack = lack(class).filter(|_| unmet.is_library_class);
        let message = match (&subject.shape, lack, cause) {
            (Shape::Rigid { .. }, _, Cause::Deriving(_)) => format!("a `deriving` clause cannot assume `{constraint}`"),
            (Shape::Rigid { .. }, ..) => format!("{code} needs `{constraint}`, but `{ty}` could be any type here"),
            (Shape::Function, _, Cause::Literal(_)) => format!("{code} is a number, but a function `{ty}` is expected"),
            (_, _, Cause::Literal(_)) if class == "Num" => format!("{code} is a number, but `{ty}` is expected"),
            (_, _, Cause::Literal(_)) if class == "Fractional" => {
                format!("{code} is a fraction, but `{ty}` is expected")
            }
            (Shape::Function, Some(lack), _) if lack.starts_with("cannot") => {
                format!("a function {lack}, and this one has type `{ty}`")
            }
            (Shape::Function, Some(_), _) => format!("a function, of type `{ty}`, is used as a number"),
            (_, Some(lack), _) => format!("`{ty}` {lack}"),
            (_, None, _) => format!("there is no instance `{constraint}`"),
        };
        let needs = match &unmet.asked {
            Some(asked) => format!("needs `{asked}`, and so `{constraint}`"),
            None => format!("needs `{constraint}`"),
        };
        let error = self.error(message);
        let error = match *cause {
            Cause::Literal(reason) => self.explain(error, reason, ty),
            Cause::Use | Cause::Signature if matches!(subject.shape, Shape::Rigid { .. }) && unmet.asked.is_none() => {
                error
            }
            Cause::Use | Cause::Signature => error.label(format!("{code} {needs}")),
            Cause::Negation => error.label(format!("a minus sign {needs}")),
            Cause::Range => error.label(format!("a range {needs}")),
            Cause::Statement => error.label(format!("a `do` block {needs}")),
            Cause::FailingPattern => error
                .label(format!("this pattern can fail, which {needs}"))
                .help("bind a variable, and take it apart with `case` or `let`"),
            Cause::Deriving(span) => error.label(format!("this field {needs}")).related(span, "derived here"),
            Cause::Superclass => error.label(format!("every instance of this class also {needs}")),
            Cause::DefaultDeclaration => error.label(format!("a default type {needs}")),
            Cause::Display => error.label(format!("printing the result {needs}")),
        };
        self.advise(error, unmet)
    }

    fn advise(
        &self,
        error: Diagnostic,
        Unmet { class, subject, constraint, cause, is_library_class, .. }: &Unmet,
    ) -> Diagnostic {
        let code = self.text(self.span).unwrap_or_default();
        let is_numeric = *is_library_class && lack(class).is_some_and(|lack| lack.starts_with("is not"));
        let advice = match (&subject.shape, class.as_str()) {
            (Shape::Rigid { .. }, _) if matches!(cause, Cause::Deriving(_)) => {
                format!("derive it separately, with a context: `deriving instance {constraint} => …`")
            }
            (&Shape::Rigid { binder: Binder::Signature(span) | Binder::Instance(span), .. }, _) => {
                let error = Diagnostic { related: Vec::new(), ..error };
                return error.related(span, format!("add `{constraint} =>` here"));
            }
            (Shape::Rigid { .. }, _) => return self.rigidity(error, subject),
            (_, "Semigroup") if matches!(cause, Cause::Superclass) => {
                format!("add `instance {constraint}`, and define `(<>)` there in place of `mappend`")
            }
            (_, "Applicative") if matches!(cause, Cause::Superclass) => {
                format!("add `instance {constraint}` with `pure` and `(<*>) = ap`; `ap` is in `Control.Monad`")
            }
            (_, "Functor") if matches!(cause, Cause::Superclass) => format!("add `instance {constraint}` with `fmap`"),
            (Shape::Function, _) if matches!(cause, Cause::Deriving(_)) => "write the instance yourself".to_owned(),
            (Shape::Function, _) if code == "-" => NEGATIVE_ARGUMENT.to_owned(),
            (Shape::Function, _) if matches!(cause, Cause::Literal(_)) => {
                "an operator may be missing after it".to_owned()
            }
            (Shape::Function, _) => "an argument may be missing, or brackets around a call".to_owned(),
            (&Shape::Named { ref name, declared: Some(span) }, _)
                if *is_library_class && DERIVABLE.contains(&class.as_str()) =>
            {
                return error.related(span, format!("add `deriving {class}` to the declaration of `{name}`"));
            }
            (_, "Fractional") if is_whole_number(subject) && code == "/" => {
                "use `div` to divide whole numbers, or convert both sides with `fromIntegral`".to_owned()
            }
            _ if is_numeric && is_whole_number(subject) && !matches!(cause, Cause::Literal(_)) => {
                "convert the whole number with `fromIntegral`".to_owned()
            }
            (_, "Integral") if is_fraction(subject) => match code {
                "div" | "quot" => "use `/` to divide fractions".to_owned(),
                "^" => "use `**` for a fractional power".to_owned(),
                "round" | "floor" | "ceiling" | "truncate" => "convert its result with `fromIntegral`".to_owned(),
                _ => "use `round`, `floor`, `ceiling` or `truncate` to get a whole number".to_owned(),
            },
            (_, "Num") if name_of(subject) == "[]" && code == "+" => "`++` joins lists and strings".to_owned(),
            (_, "Num") if subject.text == "String" => "`show` turns a number into a string".to_owned(),
            _ if name_of(subject) == "IO" && lack(class).is_some() => {
                "this is an action: run it in a `do` block with `x <- …`, and use `x`".to_owned()
            }
            _ => return error,
        };
        error.help(advice)
    }
}
