//! Guards that fail above a binding which is undefined or endless in just that case. An engine that evaluates the
//! binding first raises another exception, or none.

use super::generator::Generator;
use super::types::Type;

/// A condition on `N`, and a number that has a value only if the condition is false.
const HAZARDS: [(&str, &str); 7] = [
    ("N == 0", "100 `div` N"),
    ("N < 1", "head [1 .. N]"),
    ("N < 0", "countDown (N `rem` 9)"),
    ("odd N", "countDown (negate (N `mod` 2))"),
    ("N > 1", "[5, 6] !! max 0 N"),
    ("N == 2", "if N == 2 then error \"unprotected\" else N"),
    ("N == 3", "let {knot = if N == 3 then knot + 1 else N} in knot"),
];

/// Each raises the same exception, so which of two comes first cannot be seen.
const REFUSALS: [&str; 4] =
    ["error \"refused\"", "errorWithoutStackTrace \"refused\"", "throw (ErrorCall \"refused\")", "refuse (N `mod` 3)"];

/// Ways to put `REFUSAL` and `USE` below the binding of `Y`, with `N` bound to `NUMBER`.
const LAYOUTS: [&str; 5] = [
    "case NUMBER of {N | CONDITION -> REFUSAL | otherwise -> USE where {Y = HAZARD}}",
    "let {checked N | CONDITION = REFUSAL | otherwise = USE where {Y = HAZARD}} in checked NUMBER",
    "(\\N -> let {Y = HAZARD} in if CONDITION then REFUSAL else USE) NUMBER",
    "(\\N -> (\\Y -> case CONDITION of {False -> USE; True -> REFUSAL}) (HAZARD)) NUMBER",
    "let {loop turns N Y | CONDITION = REFUSAL | turns == (0 :: Int) = USE | otherwise = loop (turns - 1) N (Y + 1)} \
     in (\\N -> loop 3 N (HAZARD)) NUMBER",
];

impl Generator {
    pub fn protected(&mut self, wanted: &Type, size: usize) -> String {
        let number = self.annotated(&Type::Int, size / 4);
        let (tested, hazardous) = (self.bind(&Type::Int), self.bind(&Type::Int));
        let (condition, hazard) = self.pick(&HAZARDS);
        let refusal = match wanted {
            Type::Io(_) if self.one_in(2) => "throwIO (ErrorCall \"refused\")",
            _ => self.pick(&REFUSALS),
        };
        let demand = match (self.below(3), wanted) {
            (0, Type::Int) => format!("{hazardous} + {}", self.expression(wanted, size / 2)),
            (1, _) => format!("seq {hazardous} {}", self.annotated(wanted, size / 2)),
            _ => {
                let [yes, no] = [(); 2].map(|()| self.annotated(wanted, size / 3));
                format!("if {hazardous} > 4 then {yes} else {no}")
            }
        };
        let layout = self.pick(&LAYOUTS).replace("CONDITION", condition).replace("HAZARD", hazard);
        let layout = layout.replace("REFUSAL", refusal);
        let words = layout.split_inclusive(|it: char| !it.is_ascii_alphabetic()).map(|piece| {
            let (word, rest) = piece.split_at(piece.trim_end_matches(|it: char| !it.is_ascii_alphabetic()).len());
            let filled = match word {
                "N" => &tested,
                "Y" => &hazardous,
                "NUMBER" => &number,
                "USE" => &demand,
                other => other,
            };
            format!("{filled}{rest}")
        });
        format!("({})", words.collect::<String>())
    }
}
