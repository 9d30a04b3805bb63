//! The prompt, with its input piped.

use crate::common::{Ran, needful, needful_in, project};

fn piped(arguments: &[&str], input: &str) -> Ran {
    let ran = needful_in(&project("examples"), &[&["repl"], arguments].concat(), input.as_bytes());
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran
}

/// In a transcript, `> ` starts a line that is typed and `! ` part of an error. The rest is the whole output.
#[track_caller]
fn check_with(arguments: &[&str], transcript: &str) {
    let lines = || transcript.lines().map(str::trim).filter(|line| !line.is_empty());
    let input: String = lines().filter_map(|line| line.strip_prefix("> ")).map(|line| format!("{line}\n")).collect();
    let ran = piped(arguments, &input);
    let expected: Vec<&str> = lines().filter(|line| !line.starts_with("> ") && !line.starts_with("! ")).collect();
    let printed: Vec<&str> = ran.stdout.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    assert_eq!(printed, expected, "{}", ran.stderr);
    let complaints: Vec<&str> = lines().filter_map(|line| line.strip_prefix("! ")).collect();
    let mut rest = ran.stderr.as_str();
    for complaint in &complaints {
        rest = rest.split_once(complaint).unwrap_or_else(|| panic!("no `{complaint}` in:\n{}", ran.stderr)).1;
    }
    assert!(!complaints.is_empty() || rest.is_empty(), "{rest}");
}

#[track_caller]
fn check(transcript: &str) {
    check_with(&["streams.hs"], transcript);
}

#[test]
fn it_is_the_last_value_that_was_printed() {
    check(
        "> 1 + 2
        3
        > it * 2
        6
        > head []
        ! empty list
        > it + 1
        7
        > return \"from an action\"
        \"from an action\"
        > length it
        14",
    );
}

#[test]
fn a_definition_hides_earlier_ones_and_leaves_their_users_alone() {
    check(
        "> x = 1
        > f y = x + y
        > let x = 10
        > (f 0, x)
        (1,10)
        > from = \"mine\"
        > (from, take 2 (Main.from 1))
        (\"mine\",[1,2])
        > map = 3
        > Prelude.map (+ map) [1]
        [4]",
    );
}

#[test]
fn a_constant_keeps_its_general_type_and_is_evaluated_once_for_each() {
    let ran = piped(&[], "import Debug.Trace\nx = trace \"working\" 5\nx + x\nx\nx / 2\nx / 5\n:sprint x\n");
    assert_eq!(ran.stdout, "10\n5\n2.5\n1.0\nx = 5  -- at Integer\nx = 5.0  -- at Double\n");
    assert_eq!(ran.stderr, "working\nworking\n");
}

#[test]
fn types_classes_and_instances_are_declared_line_by_line() {
    check(
        "> data T = A | B { size :: Int } deriving Eq
        > class Named a where { name :: a -> String; name _ = \"nobody\" }
        > instance Named T
        > instance Named Bool where name = show
        > (name A, name True, size (B 2))
        (\"nobody\",\"True\",2)
        > instance Show T where show _ = \"one\"
        > old = show A
        > instance Show T where show _ = \"two\"
        > instance Show T where show _ = 3
        ! is a number
        > (old, A)
        (\"one\",two)
        > a = A
        > data T = A deriving Eq
        > a == A
        ! error",
    );
}

#[test]
fn a_rejected_line_leaves_nothing_behind() {
    check(
        "> x = 1
        > x = 2; y = not 'a'
        ! `Bool`
        > class C a where { op :: a; op = nowhere }
        ! `nowhere` is not defined
        > import Data.Char; import Nowhere
        ! `Nowhere`
        > ord 'a'
        ! `ord` is not defined
        > x + sum [1 .. 20000] - sum [1 .. 20000]
        1
        > f x =
        ! expected an expression",
    );
}

#[test]
fn an_action_is_performed_once_and_shares_the_input() {
    check(
        "> name <- getLine
        > Ada
        > name <- return (name ++ \"!\")
        > sum [1 .. 20000] `seq` name
        \"Ada!\"
        > :sprint name
        name = \"Ada!\"
        > lazy <- return (undefined :: Int)
        > Just n <- return (Nothing :: Maybe Int)
        ! Non-exhaustive
        > n
        ! `n` is not defined
        > n <- 5
        ! write `n = 5`
        > twice = name ++ name
        > :trace twice
        ! `name` is the result of an action",
    );
}

#[test]
fn a_reference_holds_one_type() {
    check(
        "> import Data.IORef
        > r <- newIORef []
        > modifyIORef r ('a' :)
        > writeIORef r [True]
        ! `Char`
        > readIORef r
        \"a\"",
    );
}

#[test]
fn sprint_shows_what_is_evaluated_and_forces_nothing() {
    check(
        "> xs = map (+ 1) [1, 2, 3]
        > :sprint xs xs
        xs = _
        xs = _
        > length xs
        3
        > :sprint xs
        xs = [_,_,_]
        > xs !! 1
        3
        > (ones !! 1, fibs !! 4)
        (1,3)
        > sum [1 .. 20000]
        200010000
        > :sprint xs ones fibs
        xs = [_,3,_]
        ones = 1 : ones
        fibs = 0 : 1 : 1 : 2 : 3 : _
        > pair = (Just (negate 1), reverse \"ab\")
        > fst pair
        Just (-1)
        > :sprint pair
        pair = (Just (-1),_)",
    );
}

/// What GHCi's `:sprint` shows for a new binding, and again once it is in weak head normal form.
#[test]
fn sprint_shows_as_values_what_ghci_does() {
    let cases = [
        ("5 :: Int", "5", "5"),
        ("2.5 :: Double", "2.5", "2.5"),
        ("-5 :: Int", "_", "-5"),
        ("'x'", "'x'", "'x'"),
        ("Nothing", "Nothing", "Nothing"),
        ("[1, 2, 3 :: Int]", "[1,2,3]", "[1,2,3]"),
        ("[[1, 2], [3]] :: [[Int]]", "[[1,2],[3]]", "[[1,2],[3]]"),
        ("[1 .. 3] :: [Int]", "_", "1 : _"),
        ("1 : undefined :: [Int]", "1 : _", "1 : _"),
        ("Just (1 + 1) :: Maybe Int", "Just _", "Just _"),
        ("Just $ True", "_", "Just True"),
        ("(1 + 1 :: Int, Just (2 :: Int))", "(_,Just 2)", "(_,Just 2)"),
        ("let y = 1 :: Int in Just y", "Just 1", "Just 1"),
        ("\"hello\"", "_", "'h' : _"),
        ("\"\"", "[]", "[]"),
        ("['a', 'b']", "\"ab\"", "\"ab\""),
        ("[\"a\", \"b\"]", "[_,_]", "[_,_]"),
        ("Just not", "Just _", "Just _"),
        ("known", "5", "5"),
        ("(known, 'a')", "(5,'a')", "(5,'a')"),
        ("Age 5", "Age 5", "Age 5"),
        ("Age (2 + 3)", "_", "Age 5"),
        ("[Age 1, Age (1 + 1)]", "[Age 1,_]", "[Age 1,_]"),
        ("Strict 1 2", "_", "Strict 1 2"),
    ];
    let mut script = "> newtype Age = Age Int\n> data Strict = Strict !Int Int\n> known = 5 :: Int".to_owned();
    for (written, at_first, once_forced) in cases {
        script += &format!("\n> let x = {written}\n> :sprint x\nx = {at_first}");
        script += &format!("\n> x `seq` ()\n()\n> :sprint x\nx = {once_forced}");
    }
    check(&script);
}

#[test]
fn sprint_finds_newtypes_at_any_depth() {
    check(
        "> newtype Age = Age Int deriving (Eq, Ord)
        > newtype Fix f = In (f (Fix f))
        > nested = In (Just (In Nothing))
        > ages = Data.Set.fromList [Age 2, Age 1]
        > array = Data.Array.listArray (False, True) [Age 1, Age (1 + 1)]
        > length ages + length array
        4
        > :sprint nested ages array
        nested = In (Just (In Nothing))
        ages = fromList [Age 1,Age 2]
        array = listArray (False,True) [Age 1,_]
        > Just byte <- return (Just $! (3 :: Data.Word.Word8))
        > :sprint byte
        byte = 3",
    );
}

/// Only a debug build can be given another library.
#[cfg(debug_assertions)]
#[test]
fn a_new_package_declares_how_its_types_are_shown() {
    use std::fs;

    let library = tempfile::tempdir().unwrap();
    for path in crate::common::files(&project("prelude/Needful/Base"), &["hs"])
        .into_iter()
        .chain([project("prelude/Prelude.hs")])
    {
        let copy = library.path().join(path.strip_prefix(project("prelude")).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(path, copy).unwrap();
    }
    fs::copy(project("tests/library/Packed.hs"), library.path().join("Packed.hs")).unwrap();
    let script = library.path().join("script");
    fs::write(&script, "import Packed\nw <- word\nv <- vector\nt <- trie\n:sprint w v t\n").unwrap();
    let mut repl = crate::common::command(&project("examples"), &["repl"]);
    let ran = repl.env("NEEDFUL_PRELUDE", library.path()).stdin(fs::File::open(script).unwrap()).output().unwrap();
    let shown = [r#"w = [read "λb",read "aÎ\187b"]"#, "v = fromList [2,3]", "t = fromList [(1,'a'),(2,'b'),(3,'c')]"];
    assert_eq!(String::from_utf8_lossy(&ran.stdout).lines().collect::<Vec<_>>(), shown);
}

#[test]
fn a_class_has_only_the_methods_that_it_has_in_ghc() {
    let shown =
        piped(&[], ":info Num Real Fractional Foldable Data.String.IsString\n:info concat\n:browse Prelude\n").stdout;
    for hidden in ["toPositivePower", "toFraction", "fromDouble", "SameType", "  concat ::", "a method of Foldable"] {
        assert!(!shown.contains(hidden), "{hidden}");
    }
    assert!(shown.contains("\n  signum ::") && shown.contains("\nconcatMap ::"));
    check(
        "> instance Num Bool where toPositivePower = const
        ! not a method",
    );
}

#[test]
fn what_failed_fails_again() {
    check(
        "> xs = [1, error \"second\", 3] :: [Int]
        > sum xs
        ! second
        > sum xs
        ! second
        > last xs
        3
        > selfish
        ! <<loop>>
        > selfish
        ! <<loop>>
        > System.Exit.exitWith (System.Exit.ExitFailure 3)
        ! status 3
        > head xs
        1",
    );
}

#[test]
fn a_line_that_reaches_a_limit_goes_on_when_it_is_entered_again() {
    let ran = piped(&["--max-steps", "2000"], &format!("n = sum [1 .. 1000 :: Int]\n{}", "n\n".repeat(4)));
    assert!(ran.stderr.contains("--max-steps"), "{}", ran.stderr);
    assert!(ran.stdout.ends_with("500500\n"), "{}", ran.stdout);
}

#[test]
fn hidden_bindings_are_collected() {
    let lines = "xs = [1 .. 20000] :: [Int]\nlength xs\n".repeat(20);
    let ran = piped(&["--max-memory", "12M"], &lines);
    assert_eq!((ran.stdout, ran.stderr), ("20000\n".repeat(20), String::new()));
}

#[test]
fn the_prompt_outlives_a_constant_that_fills_the_memory() {
    check_with(
        &["--max-memory", "8M"],
        "> name <- getLine
        > Ada
        > small = [1 + 1, 3] :: [Int]
        > head small
        2
        > deep x = 1 + deep x :: Int
        > deep ()
        ! out of memory
        > :sprint small
        small = [2,3]
        > endless = deep ()
        > endless
        ! unevaluated again
        > naturals = [1 ..] :: [Int]
        > length naturals
        ! unevaluated again
        > (name, take 2 naturals, small, sum [1 .. 20000])
        (\"Ada\",[1,2],[2,3],200010000)",
    );
}

#[test]
fn equations_on_separate_lines_get_a_warning() {
    check(
        "> fac :: Int -> Int
        ! between `:{` and `:}`
        > fac 0 = 1
        > fac n = n * fac (n - 1)
        ! without the equation for `fac 0`
        > :{
        > fac :: Int -> Int
        > fac 0 = 1
        > fac n = n * fac (n - 1)
        > :}
        > fac 5
        120",
    );
}

#[test]
fn names_are_described() {
    check(
        "> :type foldr
        foldr :: Foldable t => (a -> b -> b) -> b -> t a -> b
        > :t \\x -> x + 1
        \\x -> x + 1 :: Num a => a -> a
        > :k Either Int
        Either Int :: * -> *
        > data Shape = Dot | Square Double deriving Show
        > :info Shape Square ++
        data Shape = Dot | Square Double deriving Show
        -- defined at <line 4>:1:6
        instance Show Shape
        Square :: Double -> Shape
        -- a constructor of Shape, defined at <line 4>:1:20
        (++) :: [a] -> [a] -> [a]
        -- defined in the library
        infixr 5 ++
        > :source foldr []
        foldr :: Foldable t => (a -> b -> b) -> b -> t a -> b
        instance Foldable [] where
        foldr _ z [] = z
        foldr f z (x:xs) = f x (foldr f z xs)
        > :load
        > double x = x + x
        > :browse
        double :: Num a => a -> a
        > :info nothing
        ! `nothing` is not in scope
        > :st
        ! :step or :strategy",
    );
    assert!(piped(&[], ":browse Data.Char").stdout.contains("\nord :: Char -> Int\n"));
}

#[test]
fn reports_are_those_of_the_commands() {
    for (command, options) in [
        ("trace", vec!["--view", "stack"]),
        ("trace", vec!["-s", "name"]),
        ("count", vec![]),
        ("compare", vec!["--max-steps", "1000"]),
        ("graph", vec!["--format", "dot"]),
    ] {
        let expression = "length (take 3 fibs)";
        let direct = needful(&[&[command, "examples/streams.hs", "-e", expression], &options[..]].concat());
        let typed = piped(&["streams.hs"], &format!("fibs !! 9\n:{command} {} {expression}\nit", options.join(" ")));
        assert_eq!(typed.stdout, format!("34\n{}34\n", direct.stdout), "{command}");
    }
}

#[test]
fn the_strategy_applies_to_expressions_and_to_reports() {
    check(
        "> first a _ = a
        > :strategy strict
        > :strategy
        call-by-value
        > first 1 undefined
        ! only because call-by-value
        > :trace first 1 (2 + 3)
        first 1 (2 + 3)
        => first 1 5                   -- 2 + 3 = 5
        => 1                           -- first a _ = a
        > :strategy need
        > first 1 undefined
        1",
    );
}

#[test]
fn stepping_goes_both_ways_and_ends_at_any_other_line() {
    check(
        "> :step 1 + 2 + 3 + 4
        0     1 + 2 + 3 + 4
        > n
        1  => 3 + 3 + 4                -- 1 + 2 = 3
        > b
        0     1 + 2 + 3 + 4
        > 2
        2  => 6 + 4                    -- 3 + 3 = 6
        > head ones
        1",
    );
}

#[test]
fn loading_reads_the_file_again_and_forgets_the_prompt() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("my notes.hs", "import System.Environment\nn = 1\nmain = getArgs >>= print");
    write("Extra.hs", "module Extra where\nextra = 'e'");
    let input = r#":load my notes
:main a "b c"
import Extra
(n, extra)
writeFile "my notes.hs" "n = oops"
:reload
n
writeFile "my notes.hs" "n = 2"
mine = 3
:r
:load nowhere.hs
n
mine
:quit
n
"#;
    let ran = needful_in(folder.path(), &["repl"], input.as_bytes());
    assert_eq!(ran.stdout, "[\"a\",\"b c\"]\n(1,'e')\n2\n", "{}", ran.stderr);
    for complaint in ["my notes.hs:1:5", "`n` is not defined", "cannot read nowhere.hs", "`mine` is not defined"] {
        assert!(ran.stderr.contains(complaint), "{complaint}: {}", ran.stderr);
    }
}

#[test]
fn a_script_stops_if_its_file_does_not_load() {
    assert_eq!(needful(&["repl", "nowhere.hs"]).status, 2);
    assert_eq!(needful(&["repl", "Cargo.toml"]).status, 3);
}

#[test]
fn the_sandbox_holds_for_lines_and_for_reports() {
    let ran = piped(&["--sandbox"], "readFile \"streams.hs\"\n:count readFile \"streams.hs\"\n");
    assert!(!ran.stdout.contains("fibs"), "{}", ran.stdout);
    assert_eq!(ran.stderr.matches("error: ").count(), 2, "{}", ran.stderr);
}
