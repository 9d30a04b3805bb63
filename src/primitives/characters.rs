//! Unicode's categories and simple case mappings.

use unicode_case_mapping::{to_lowercase, to_titlecase, to_uppercase};
use unicode_general_category::{GeneralCategory, get_general_category};

/// The constructors of Haskell's `GeneralCategory`, in order.
const CATEGORIES: [&str; 30] = [
    "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Mc", "Me", "Nd", "Nl", "No", "Pc", "Pd", "Ps", "Pe", "Pi", "Pf", "Po", "Sm",
    "Sc", "Sk", "So", "Zs", "Zl", "Zp", "Cc", "Cf", "Cs", "Co", "Cn",
];

fn abbreviation(code: u32) -> &'static str {
    char::from_u32(code).map_or(GeneralCategory::Surrogate, get_general_category).abbreviation()
}

pub(super) fn category(code: u32) -> i64 {
    let abbreviation = abbreviation(code);
    CATEGORIES.iter().take_while(|&&other| other != abbreviation).count() as i64
}

pub(super) fn is_space(code: u32) -> bool {
    matches!(code, 9..=13 | 32) || code > 127 && abbreviation(code) == "Zs"
}

pub(super) fn is_upper(code: u32) -> bool {
    matches!(abbreviation(code), "Lu" | "Lt")
}

pub(super) fn is_lower(code: u32) -> bool {
    abbreviation(code) == "Ll"
}

pub(super) fn is_alpha(code: u32) -> bool {
    abbreviation(code).starts_with('L')
}

pub(super) fn is_alphanumeric(code: u32) -> bool {
    abbreviation(code).starts_with(['L', 'N'])
}

/// What `mapping` gives for `code`, unless that is several characters. The crate writes "no change" as zeros.
fn single(code: u32, mapping: fn(char) -> [u32; 3]) -> Option<u32> {
    match char::from_u32(code).map(mapping) {
        None | Some([0, ..]) => Some(code),
        Some([only, 0, _]) => Some(only),
        Some(_) => None,
    }
}

pub(super) fn to_upper(code: u32) -> u32 {
    single(code, to_uppercase).unwrap_or_else(|| to_title(code))
}

pub(super) fn to_title(code: u32) -> u32 {
    single(code, to_titlecase).unwrap_or(code)
}

pub(super) fn to_lower(code: u32) -> u32 {
    char::from_u32(code).map(|c| to_lowercase(c)[0]).filter(|&lower| lower != 0).unwrap_or(code)
}
