//! Programs that are accepted, and the trees that they give.

use super::{resolve, resolve_files};

#[track_caller]
fn shapes(cases: &[(&str, &str)]) {
    for (program, shape) in cases {
        assert_eq!(resolve(program), *shape, "in:\n{program}");
    }
}

#[test]
fn a_block_ends_where_its_next_token_would_be_a_mistake() {
    shapes(&[
        ("x = let a = 1; b = 2 in a", "x = (let {a = 1; b = 2} in a)"),
        ("x = (case 1 of a -> a, 2)", "x = (case 1 of { a = a }, 2)"),
        ("x = [a | let a = 1, True]", "x = [a | let {a = 1}, True]"),
        ("x = if do True then do 1 else 2", "x = (if do {True} then do {1} else 2)"),
        ("x = do\n  y\n  where\n  y = 1", "x = do {y} where {y = 1}"),
        ("x = do\n  1\n  2\n  + 3", "x = (do {1; 2} + 3)"),
        ("x = let in 1", "x = (let {} in 1)"),
        (
            "f a = case a of\n  1 -> b\n    where b = 2\n  _ -> c\n  where c = 3",
            "f a = case a of { 1 = b where {b = 2}; _ = c } where {c = 3}",
        ),
    ]);
}

#[test]
fn layout_follows_columns() {
    shapes(&[
        ("x = do\n  if True\n  then 1\n  else 2\n  3", "x = do {(if True then 1 else 2); 3}"),
        ("x = do\n\t1\n        2", "x = do {1; 2}"),
        ("x = do\n  id $ do\n  1\n  2", "x = do {(id $ do {1; 2})}"),
        ("x = 1 where\ny = 2", "x = 1; y = 2"),
        ("module Main where { x = let {\na = 1\n; } in a ; y = 2 }", "x = (let {a = 1} in a); y = 2"),
        ("  x = 1\n  y = 2;; z = 3", "x = 1; y = 2; z = 3"),
        ("é = do 1\n       2", "é = do {1; 2}"),
        ("x = do\n  let a = 1\n   in a\n  2", "x = do {(let {a = 1} in a); 2}"),
        (
            "{-# LANGUAGE MultiWayIf #-}\nx = if | True -> if | False -> 1\n                    | True -> 2\n       | True -> 3",
            "x = (if | True = (if | False = 1 | True = 2) | True = 3)",
        ),
        ("", ""),
    ]);
}

#[test]
fn operators_nest_by_fixity() {
    shapes(&[
        ("x = 1 + 2 * 3 ^ 4 ^ 5 - 6", "x = ((1 + (2 * (3 ^ (4 ^ 5)))) - 6)"),
        ("x = - 1 ^ 2 + 3", "x = ((-(1 ^ 2)) + 3)"),
        ("x = 1 == -2", "x = (1 == (-2))"),
        ("x = - 7 `mod` 2", "x = (-(7 mod 2))"),
        (
            "x = [(1 + 2 +), (+ 1 * 2), (`div` 2), (subtract 1), (- 1), (-)]",
            "x = [((1 + 2) + _), (_ + (1 * 2)), (_ div 2), (subtract 1), (-1), -]",
        ),
        ("x = 1 # 2 # 3 where { infixr 5 #; a # _ = a }", "x = (1 # (2 # 3)) where {# a _ = a}"),
        ("x = 1 + \\a -> a + 2", "x = (1 + (\\a -> (a + 2)))"),
        ("f (a:b:_) (-1) = a", "f (: a (: b _)) -1 = a"),
        ("x = 1 Prelude.+ 2 Prelude.* 3", "x = (1 + (2 * 3))"),
    ]);
}

#[test]
fn spaces_tell_a_bang_from_an_operator() {
    shapes(&[
        ("f !a ~b c@(Just _) = a", "f !a ~b c@(Just _) = a"),
        ("a ! b = a", "! a b = a"),
        ("a!b = a", "! a b = a"),
        ("x = let !a = 1 in read @Int", "x = (let {!a = 1} in (read @T))"),
    ]);
}

#[test]
fn left_hand_sides() {
    shapes(&[
        ("(f <.> g) a = f (g a)", "<.> f g a = (f (g a))"),
        ("a `op` Just b = b", "op a (Just b) = b"),
        ("(a, b) = (1, 2)", "((,) a b) = (1, 2)"),
        ("a :: Int = 1", "(a :: T) = 1"),
        (
            "f a | Just b <- a, let c = b, c = 1 | otherwise = 2",
            "f a | (Just b) <- a, let {c = b}, c = 1 | otherwise = 2",
        ),
        ("as qualified hiding forall = forall", "as qualified hiding forall = forall"),
    ]);
}

#[test]
fn literals() {
    shapes(&[
        (
            "x = [0xfF, 0o17, 0b101, 1_000, 1.5e-3, 1e3, 123456789012345678901234567890]",
            "x = [255, 15, 5, 1000, 15e-4, 1e3, 123456789012345678901234567890]",
        ),
        ("x = [1..2]", "x = [1, _ .. 2]"),
        (r"x = ['\'', '\n', '\^A', '\DEL', '\x41', '\1114111', 'é']", "x = [#39, #10, #1, #127, #65, #1114111, #233]"),
        ("x = \"\\SOH\\SO\\&H\\  \n  \\\\1\\&2\\\"\"", "x = #[1, 14, 72, 1, 50, 34]"),
        ("a --> b = a {- x {- y -} z -} --- comment", "--> a b = a"),
    ]);
}

#[test]
fn records_lose_their_puns_and_wildcards() {
    let with =
        |binding| resolve(&format!("{{-# LANGUAGE RecordWildCards #-}}\ndata R = R {{ a, b :: Int }}\n{binding}"));
    assert_eq!(with("f R{b, ..} = R{a = b}"), "f R{1 = b, 0 = a} = R{b, _}");
    assert_eq!(with("f a = R{..}"), "f a = R{a, _}");
    assert_eq!(with("f r a = id r{a}{b = 1}"), "f r a = (id r{a = a}{b = 1})");
    assert_eq!(with("f r = c where { c = b; R{..} = r }"), "f r = c where {R{0 = a, 1 = b} = r; c = b}");
}

#[test]
fn extensions_by_pragma() {
    shapes(&[
        (
            "{-# LANGUAGE LambdaCase, BlockArguments #-}\nx = id do id \\case 1 -> 2",
            "x = (id do {(id \\case { 1 = 2 })})",
        ),
        ("{-# language ViewPatterns #-}\nf g (g -> 1) = 2", "f g (g -> 1) = 2"),
        ("{-# OPTIONS_GHC -Wall -XUnicodeSyntax #-}\nf ∷ ∀ a. a → a\n{-# INLINE f #-}\nf = \\a → a", "f = (\\a -> a)"),
        ("{-# LANGUAGE Safe, DeriveFunctor, Haskell2010 #-}\nx = (,1)", "x = (_, 1)"),
        ("import Data.Sequence\nf (a :<| _) = a :<| Empty", "f (viewl -> (:< a _)) = (a <| Empty)"),
    ]);
}

#[test]
fn bindings_come_in_dependency_order() {
    shapes(&[
        ("a = c + b\nb = 1\nc = 2\nd = 3", "b = 1; c = 2; a = (c + b); d = 3"),
        ("a = b\nb = a + c\nc = 1", "c = 1; rec {a = b; b = (a + c)}"),
        ("x = let { a = let c = b in c; b = 1 } in a", "x = (let {b = 1; a = (let {c = b} in c)} in a)"),
        ("x = let { a = \\b -> b; b = a } in a", "x = (let {a = (\\b -> b); b = a} in a)"),
    ]);
}

#[test]
fn modules_export_and_import() {
    let program = |main: &str| {
        resolve_files(&[
            ("Main.hs", main.as_bytes()),
            (
                "Shape/Plane.hs",
                b"module Shape.Plane (T(A), area, module Util) where\nimport Util\ndata T = A | B\narea = 1",
            ),
            ("Util.hs", b"module Util where\ninfixr 5 +++\na +++ b = a\none = 1"),
            ("Data/List.hs", b"module Data.List where\nsort = 1"),
        ])
    };
    assert_eq!(
        program("import Shape.Plane\nimport Util\nx = A +++ area +++ one"),
        "x = (A Util.+++ (Shape.Plane.area Util.+++ Util.one))"
    );
    assert_eq!(
        program("import Util qualified as U\nimport Util hiding (one)\none = U.one\ny = Main.one"),
        "one = Util.one; y = one"
    );
    assert_eq!(program("import Data.List\nx = sort"), "x = Data.List.sort");
    assert!(program("import Shape.Plane (T(..))\nx = B").contains("the constructor `B` is not defined"));
}

#[test]
fn the_library_shows_the_shape_of_ghcs() {
    shapes(&[
        ("import Prelude hiding (Foldable(..))\nx = concat", "x = concat"),
        ("import Data.Functor\nimport Data.Array.Unboxed\nimport Data.Map ((!?))\nx = unzip !? 1", "x = (unzip !? 1)"),
        ("import Data.List\nimport Data.Map (empty, (!?))\nx = empty !? 1", "x = (empty !? 1)"),
    ]);
    let own = resolve_files(&[("Main.hs", b"import Util\nx = foldl'"), ("Util.hs", b"module Util where\nfoldl' = 1")]);
    assert_eq!(own, "x = Util.foldl'");
}
