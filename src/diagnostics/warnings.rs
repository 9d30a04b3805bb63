//! The wording of the checker's warnings.

use super::{Diagnostic, listing};
use crate::types::warning::Warning;

impl From<&Warning> for Diagnostic {
    fn from(warning: &Warning) -> Self {
        match warning {
            Warning::Unreachable { span, is_equation, covered_by } => {
                let (noun, plural) = if *is_equation { ("equation", "equations") } else { ("branch", "branches") };
                let warning = Diagnostic::warning(format!("this {noun} is never used"), *span);
                match covered_by {
                    Some(earlier) => warning
                        .related(*earlier, "this matches everything")
                        .help(format!("{plural} are tried from the top, so put the most general one last")),
                    None => warning.label(format!("the {plural} above match everything that this does")),
                }
            }
            Warning::MissingPatterns { span, function: Some(name), example } => {
                Diagnostic::warning(format!("`{name}` has no equation for some arguments"), *span)
                    .help(format!("nothing matches `{example}`"))
            }
            Warning::MissingPatterns { span, function: None, example } => {
                Diagnostic::warning("this `case` has no branch for some values", *span)
                    .help(format!("nothing matches `{example}`"))
            }
            Warning::CircularDefaults { span, methods } => {
                Diagnostic::warning(format!("this instance must define {}", listing(methods, "or")), *span)
                    .help("each has a default that calls the other, so using them would never end")
            }
            Warning::MissingMethods { span, class, methods } => Diagnostic::warning(
                format!("this instance of `{class}` does not define {}", listing(methods, "or")),
                *span,
            )
            .help("using a method that is not defined stops the program"),
        }
    }
}
