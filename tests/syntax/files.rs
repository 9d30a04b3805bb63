//! Files as people save them, and at the limits of size.

use super::{resolve, resolve_files};

const CLEAN: &str = "x = do\n  \"é\" -- note\n  2\n";

#[test]
fn encodings_and_line_endings_make_no_difference() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let variants: [Vec<u8>; 9] = [
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\r\n").into(),
        format!("\u{FEFF}{CLEAN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.replace(' ', "\u{A0}").into(),
        CLEAN.trim_end().into(),
        [CLEAN.as_bytes(), b"-- caf\xE9"].concat(),
        format!("#!/usr/bin/env needful\n{CLEAN}").into(),
    ];
    for bytes in variants {
        assert_eq!(resolve_files(&[("Main.hs", &bytes)]), "x = do {#[233]; 2}", "{bytes:?}");
    }
}

#[test]
fn a_stray_byte_in_a_string_is_not_passed_over() {
    assert!(resolve_files(&[("Main.hs", b"x = \"caf\xE9\"")]).contains("not UTF-8"));
}

#[test]
fn literate_files_of_both_styles() {
    let literate = |text: &str| resolve_files(&[("Main.lhs", text.as_bytes())]);
    assert_eq!(literate("It's \"prose\n\n> x = y\n\nMore.\n\n>   where y = 1\r\n"), "x = y where {y = 1}");
    assert_eq!(literate("x = 0\n\\begin{code}\nx = 1\n\\end{code}\ny = 2"), "x = 1");
    assert!(literate("Prose.\n\n> x = nope").contains("Main.lhs:3:7"));
    assert_eq!(resolve_files(&[("NOTES.LHS", b"It's prose.\n\n> x = 1")]), "x = 1");
}

#[test]
fn limits_are_named() {
    assert!(resolve(&" ".repeat((16 << 20) + 1)).contains("limit of 16 MiB"));
    for (start, link) in [("x = 1", "+1"), ("x :: T", " a"), ("x = r", "{a=1}")] {
        assert!(resolve(&format!("{start}{}", link.repeat(140_001))).contains("limit of 140000 items"), "{link}");
    }
    let binary = resolve_files(&[("a.out", b"\x7FELF\0\0")]);
    assert!(binary.contains("binary file") && binary.contains("a.out:1:1"), "{binary}");
    for (open, close) in [("(", ")"), ("[", "]"), ("\\_ -> ", ""), ("do ", ""), ("let a = ", " in 1")] {
        let nested = |depth| resolve(&format!("x = {}1{}", open.repeat(depth), close.repeat(depth)));
        assert!(nested(10_000).starts_with("x = "), "{open}");
        assert!(nested(10_001).contains("limit of 10000 levels"), "{open}");
    }
}

#[test]
fn long_is_not_deep() {
    assert!(resolve(&format!("x = [0{}]", ", 1".repeat(100_000))).ends_with("1, 1]"));
    assert!(resolve(&format!("x = 0{}", " : 1".repeat(20_000))).starts_with("x = (0 : (1 : (1"));
    assert!(resolve(&format!("x = do\n{}  a", "  a <- id\n".repeat(20_000))).ends_with("a <- id; a}"));
}

/// Whatever is cut out of a program, the answer is a tree or a message that names a place.
#[test]
fn damaged_programs_never_panic() {
    let program = "{-# LANGUAGE RecordWildCards #-}\nmodule Main (T(..), f) where\nimport Data.List as L hiding (nub)\n\
        data T a = A { u, v :: !Int } | a :+ [a] deriving (Eq)\nclass Eq a => C a where { m :: a -> (a, é) }\n\
        instance C Int where m a = (a, 'é')\ninfixl 5 `f`\nf x@A{..} (-1 : _) | u > 0x1 = do\n  y <- [z | z <- [1, 2 ..]]\n  \
        let (p, q) = (`div` -2) {- é -}\n  if y then \"é\\n\" else case x of _ -> \\w -> x { u = 1.5 }\n  where g :: a; g = g";
    let cuts: Vec<usize> = program.char_indices().map(|(at, _)| at).collect();
    for (index, &from) in cuts.iter().enumerate() {
        let to = cuts.get(index + 1 + index % 7).copied().unwrap_or(program.len());
        for damaged in [format!("{}{}", &program[..from], &program[to..]), program[..from].to_owned()] {
            let answer = resolve(&damaged);
            assert!(!answer.starts_with("error") || answer.contains("Main.hs:"), "{damaged}\n{answer}");
        }
    }
}
