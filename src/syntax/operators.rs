//! Names that are written between their arguments.

use super::lexer::is_symbol;

/// The last character tells, since the name may be qualified.
pub fn is_operator(name: &str) -> bool {
    name.ends_with(is_symbol)
}

/// A name as it is written before its arguments.
pub fn prefix(name: &str) -> String {
    if is_operator(name) { format!("({name})") } else { name.to_owned() }
}
