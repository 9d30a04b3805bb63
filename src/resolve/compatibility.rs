//! Where the library's shape differs from that of GHC 9.0.2, and must not show in a user's program.

use super::definitions::{Definitions, ValueId, ValueKind};

/// What each module has gained since. Such a name gives way to any other import, so that older files still load.
const ADDITIONS: &[(&str, &[&str])] = &[
    ("Prelude", &["foldl'", "liftA2"]),
    ("Control.Applicative", &["asum"]),
    ("Control.Monad", &["<$>"]),
    ("Data.List", &["!?", "List", "compareLength", "inits1", "tails1", "unsnoc"]),
    (
        "Data.List.NonEmpty",
        &[
            "append",
            "appendList",
            "compareLength",
            "inits1",
            "permutations",
            "permutations1",
            "prependList",
            "sortOn",
            "tails1",
        ],
    ),
    ("Data.Bits", &["!<<.", "!>>.", ".<<.", ".>>.", ".^.", "And", "Iff", "Ior", "Xor", "oneBits"]),
    ("Data.Char", &["isLowerCase", "isUpperCase"]),
    ("Data.Function", &["applyWhen"]),
    ("Data.Functor", &["unzip"]),
    ("Data.Ord", &["clamp"]),
    ("Data.Traversable", &["forAccumM", "mapAccumM"]),
    ("Data.Tuple", &["MkSolo", "Solo", "getSolo"]),
    ("Debug.Trace", &["flushEventLog", "traceEventWith", "traceShowWith", "traceWith"]),
    ("Numeric", &["readBin", "showBin"]),
    ("Numeric.Natural", &["minusNaturalMaybe"]),
];

/// Methods of `Foldable` here, so that on lists they step by their textbook equations, but functions in GHC.
const FOLDABLE_FUNCTIONS: [&str; 10] =
    ["all", "and", "any", "concat", "concatMap", "find", "foldM", "mapM_", "or", "traverse_"];

pub fn is_addition(module: &str, name: &str) -> bool {
    ADDITIONS.iter().any(|(added_to, names)| *added_to == module && names.contains(&name))
}

/// Whether this is a method that users must see as a plain function.
pub fn is_private_method(definitions: &Definitions<'_>, value: ValueId) -> bool {
    let ValueKind::Method(class, _) = definitions[value].kind else { return false };
    definitions[class].name == "Foldable"
        && definitions[definitions[class].module].is_library
        && FOLDABLE_FUNCTIONS.contains(&definitions[value].name)
}
