//! Expressions given on their own.

use super::ask;

const PROGRAM: &str = "import Control.Monad.State\ndata Secret = Secret\nlimit = 10\ncounter () = modify (+ 1)\n";

#[test]
fn types_are_the_most_general() {
    for (expression, expected) in [
        ("map", "(a -> b) -> [a] -> [b]"),
        ("\\x y -> x < y && x == y", "Ord a => a -> a -> Bool"),
        ("\\x -> (show x, x + 1)", "(Show a, Num a) => a -> (String, a)"),
        ("traverse print", "(Traversable f, Show a) => f a -> IO (f ())"),
        ("counter", "(MonadState a f, Num a) => () -> f ()"),
        ("limit", "Integer"),
        ("(Just 'x', [words])", "(Maybe Char, [String -> [String]])"),
    ] {
        assert_eq!(ask(PROGRAM, |loaded| loaded.type_of(expression)), expected);
    }
}

fn treatment(expression: &str, needs_show: bool) -> String {
    ask(PROGRAM, |loaded| {
        let subject = loaded.expression(expression, needs_show)?;
        let (kind, output) = (
            if subject.is_action { "action" } else { "value" },
            if subject.show.is_some() { "shown" } else { "silent" },
        );
        Ok(format!("{kind}, {output}"))
    })
}

#[test]
fn subjects_are_defaulted_as_in_ghci() {
    for expression in
        ["1 + 2", "[]", "reverse []", "length mempty", "undefined", "Left 1", "let x = 2 in x / x", "pure 1 ++ []"]
    {
        assert_eq!(treatment(expression, true), "value, shown", "{expression}");
    }
    for expression in ["getLine", "return 3", "mapM return [1, 2]"] {
        assert_eq!(treatment(expression, true), "action, shown", "{expression}");
    }
    for expression in ["print 1", "return ()", "return Secret", "forever (return 1)"] {
        assert_eq!(treatment(expression, true), "action, silent", "{expression}");
    }
}

#[test]
fn a_value_needs_show_only_if_it_is_printed() {
    assert_eq!(treatment("[Secret]", false), "value, silent");
    assert_eq!(treatment("(+ 1)", false), "value, silent");
    assert!(treatment("[Secret]", true).contains("add `deriving Show`"));
}

#[test]
fn a_refused_expression_leaves_the_checker_usable() {
    let answer = ask(PROGRAM, |loaded| {
        assert!(loaded.expression("not 'x' + _", true).is_err());
        loaded.type_of("not")
    });
    assert_eq!(answer, "Bool -> Bool");
}
