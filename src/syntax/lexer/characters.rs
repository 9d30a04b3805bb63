//! Haskell's classes of characters.

use unicode_general_category::GeneralCategory::*;
use unicode_general_category::get_general_category;

/// Starts the name of a variable.
pub fn is_small(character: char) -> bool {
    match character {
        'a'..='z' | '_' => true,
        '\0'..='\x7F' => false,
        _ => matches!(get_general_category(character), LowercaseLetter | OtherLetter),
    }
}

/// Starts the name of a constructor, type, class or module.
pub fn is_capital(character: char) -> bool {
    match character {
        'A'..='Z' => true,
        '\0'..='\x7F' => false,
        _ => matches!(get_general_category(character), UppercaseLetter | TitlecaseLetter),
    }
}

pub fn is_in_name(character: char) -> bool {
    match character {
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' | '\'' => true,
        '\0'..='\x7F' => false,
        _ => character.is_alphanumeric() || get_general_category(character) == NonspacingMark,
    }
}

pub fn is_symbol(character: char) -> bool {
    match character {
        '!' | '#'..='&' | '*' | '+' | '-'..='/' | ':' | '<'..='@' | '\\' | '^' | '|' | '~' => true,
        '\0'..='\x7F' | char::REPLACEMENT_CHARACTER => false,
        _ => matches!(
            get_general_category(character),
            MathSymbol
                | CurrencySymbol
                | ModifierSymbol
                | OtherSymbol
                | ConnectorPunctuation
                | DashPunctuation
                | OtherPunctuation
        ),
    }
}
