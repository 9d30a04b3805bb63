//! Programs that are refused, each shown above its messages.

use super::{resolve, resolve_files};

fn snapshot(name: &str, programs: &[&str]) {
    let case = |program: &&str| {
        let messages = resolve(program);
        assert!(messages.contains("Main.hs:"), "accepted:\n{program}\n{messages}");
        format!("{program}\n\n{messages}\n")
    };
    let cases = programs.iter().map(case).collect::<Vec<_>>().join(&format!("{}\n", "─".repeat(80)));
    insta::assert_snapshot!(name, cases);
}

#[test]
fn characters() {
    snapshot(
        "characters",
        &[
            "main = putStrLn “hello”",
            "x = 3 − 1",
            "f :: Int → Int\nf x = x",
            "f = \\x → x",
            "x = 'ab'",
            "x = \"C:\\Users\"",
            "x = \"open\ny = 2",
            "x = 1 {- open {- shut -}",
            "x\u{200B} = 1",
            "x = 1\n– a comment",
        ],
    );
}

#[test]
fn a_kind_signature_needs_its_declaration() {
    assert!(resolve("type T :: * -> *\ndata U a = U").contains("`T` has a kind signature but no declaration"));
}

#[test]
fn brackets() {
    snapshot(
        "brackets",
        &[
            "x = sum (map abs (take 2 [1])\n\ny = 2",
            "main = do\n  print (1 + 2\n  print (3)",
            "x = [1, (2]",
            "x = [ abs (1 + y\n    | y <- [1] ]",
            "x = (1 + 2))",
            "xs = [\n  1,\n  2\n]",
            "data R = R { a :: Int\nx = 1",
            "f (x:xs = x\ng y = y +\nh = [1,2,]",
        ],
    );
}

#[test]
fn indentation() {
    snapshot(
        "indentation",
        &[
            "main = do\n    print 1\n  print 2",
            "main = do\n  print 1\n   x <- getLine\n  print x",
            "main = do\n  print 1\n    let x = 1\n  print x",
            "x = a + b\n  where a = 1\n         b = 2",
            "x = a + b\n  where a = 1\n       b = 2",
            "x = let a = 1\n      b = 2\n    in a",
            "f :: Int -> Int\n f x = x",
            "f x\n| x > 0 = 1\n| otherwise = 2",
            "f 0 = 1\n f x\n  | x > 0 = 2",
            "f x = y\nwhere y = 1",
            "f x = case x of\n  1 -> 2\n   _ -> 3",
            "f x = case x of\n1 -> 2",
            "main = do\n  let x = 1\n  in print x",
            "main = do\n  let x = 1 +\n    2\n  print x",
            " x = 1\ny = 2",
            "instance Show (a -> b) where\nshow _ = \"f\"\ndata T = A\n| B",
        ],
    );
}

#[test]
fn grammar() {
    snapshot(
        "grammar",
        &[
            "main = do\n  if True then print 1\n  print 2",
            "f x = if x = 1 then 2 else 3",
            "main = do\n  x = 1\n  print x",
            "main =\n  x <- getLine\n  print x",
            "main = do\n  x <- getLine",
            "let x = 1",
            "print 1",
            "f x = | x = 1",
            "f x = case x of 1 = 2",
            "f type = 1",
            "data colour = Red\ndata T = red",
            "Double :: Int\nf x :: Int",
            "f : Int -> Int",
            "x = 1\nimport Data.List\nimport Data.Char",
            "x = map \\y -> y",
            "x = map (y -> y)",
            "f xs @ (x:_) = x",
            "x = 1 `div 2",
            "x = [False..True]",
            "x = [False..]",
            "--| Doubles.\nf x = x --> comment",
            "x :: _\nx = 1",
        ],
    );
}

#[test]
fn outside_the_language() {
    snapshot(
        "outside_the_language",
        &[
            "{-# LANGUAGE LambdaCase, TemplateHaskell #-}\nx = $(y)",
            "f = \\case 1 -> 2",
            "type family F a",
            "foreign import ccall \"sin\" sine :: Double -> Double",
            "#include \"a.h\"\nimport Data.List\nx = 1",
            "import Network.Socks\nimport Data.Lists\nimport Needful.Base",
            "import Control.Lens\nmakeLenses ''T",
        ],
    );
}

#[test]
fn names() {
    snapshot(
        "names",
        &[
            "f items = lenght itmes + lenght []",
            "x = sort [2, 1]",
            "x = Map.empty",
            "f = Just.head",
            "data T a = T\ninstance Foldable T where concat _ = []",
            "import qualified Data.Map as M\nx = fromList []\ny = M.fromlist []",
            "import Data.List (nub)\nx = sort []",
            "import Data.List (srot)\nimport Data.Maybe (Just)",
            "import Data.Map\nx = lookup 1 empty",
            "f 0 = y\nf _ = y where y = 1",
            "x = 1 != 2\ny = true",
            "data Shape = Circle\nf :: Circle\nf = Shape",
            "data T = A a | B int",
            "map f = f\nx = map 1",
            "x = 1\nx = 2",
            "f 0 = 1\ng = 2\nf n = n",
            "factorial :: Int\nfactorail = 1",
            "same x x = True",
            "instance Show (a -> b) where\n  shows _ = 1\ninstance Int Show",
            "newtype N = N Int Int",
            "module Main (nope) where",
        ],
    );
}

#[test]
fn operators_and_patterns() {
    snapshot(
        "operators_and_patterns",
        &[
            "f n = 0 <= n <= 9",
            "x = 2 * -1",
            "x = (* 1 + 2)",
            "infixr 6 <+>\na <+> b = a + b <+> a",
            "f [] = 0\nf n (x:xs) = 1",
            "f [] = 0\nf x:xs = 1",
            "f Just x = x",
            "f (n + 1) = n",
            "!x = 1",
            "infixl 5 #\ninfixr 5 #\na # b = a",
            "f x = !x",
            "data R = R { a :: !Int }\nx = R { b = 1 }\ny = x { id = 1 }",
        ],
    );
}

#[test]
fn modules() {
    let cycle = resolve_files(&[
        ("Main.hs", b"import A"),
        ("A.hs", b"module A where\nimport B"),
        ("B.hs", b"module B where\nimport A"),
    ]);
    let headless = resolve_files(&[("Main.hs", b"import A"), ("A.hs", b"x = 1")]);
    insta::assert_snapshot!(format!("{cycle}\n\n{headless}"));
}
