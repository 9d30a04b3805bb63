//! `test`, and `check` of many files.

use std::path::Path;

use serde_json::Value;

use crate::common::{needful_in, on_source};

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

/// `LINE NAME: OUTCOME`, and any counterexample.
fn outcomes(report: &Value) -> Vec<String> {
    let row = |test: &Value| {
        let [name, outcome, case] = ["name", "outcome", "counterexample"].map(|key| test[key].as_str().unwrap_or(""));
        format!("{} {name}: {outcome} {}", test["line"], case.replace('\n', "; ")).trim().to_owned()
    };
    report["tests"].as_array().unwrap().iter().map(row).collect()
}

/// Runs each command that a report offers, and gives what they print.
fn traces(folder: &Path, report: &Value) -> Vec<String> {
    let commands = report["tests"].as_array().unwrap().iter().filter_map(|test| test["trace"].as_str());
    let traced = commands.map(|command| {
        let words = shlex::split(command).unwrap();
        let ran = needful_in(folder, &Vec::from_iter(words[1..].iter().map(String::as_str)), b"");
        assert!(matches!(ran.status, 0 | 1 | 4), "{command}\n{}", ran.stderr);
        ran.stdout
    });
    traced.collect()
}

#[test]
fn properties_are_shrunk_and_each_fails_alone() {
    let source = "import Test.QuickCheck hiding (quickCheck)
half :: Int -> Int
half n = n `div` 2
prop_polymorphic xs = reverse xs == xs
prop_even' n = half n * 2 === n
prop_loops n = n < 3 || length [n :: Int ..] > 0
prop_throws xs = head xs == (head xs :: Bool)
prop_drawn = forAll (elements [7]) (\\n -> half n == 0)
prop_untestable = 'x'
prop_holds = withMaxSuccess 5 (\\n -> half n <= abs n)
";
    let folder = folder_with(&[("My laws.hs", source)]);
    let ran = needful_in(folder.path(), &["test", "My laws.hs", "--format", "json", "--max-steps", "1e5"], b"");
    let (report, found) = (ran.json(), outcomes(&ran.json()));
    assert!(["[0,1]", "[1,0]"].iter().any(|case| found[0] == format!("4 prop_polymorphic: fail {case}")), "{found:?}");
    assert_eq!(found[1], "5 prop_even': fail 3; 2 /= 3");
    assert!(found[2].strip_prefix("6 prop_loops: limit ").unwrap().parse::<i32>().unwrap() >= 3);
    assert_eq!(
        found[3..],
        ["7 prop_throws: error []", "8 prop_drawn: fail 7", "9 prop_untestable: error", "10 prop_holds: pass"]
    );
    assert_eq!(ran.status, 1);
    let traces = traces(folder.path(), &report);
    assert!(
        traces[0].contains("False") && traces[1].contains("3 `div` 2") && traces[4].contains("half 7 = 3"),
        "{traces:?}"
    );
}

#[test]
fn the_seed_decides_the_cases() {
    let source = "import Test.QuickCheck\nprop_big = forAll (choose (1, 10 ^ 9 :: Int)) (< 0)";
    let [first, again, other] = ["1", "1", "2"].map(|seed| on_source("test", source, &["--seed", seed]).stdout);
    assert!(first == again && first != other && first.contains("counterexample"), "{first}{other}");
}

#[test]
fn examples_follow_doctest() {
    let source = r#"import Control.Arrow
-- $setup
-- >>> import Data.List (sort)

-- | >>> let xs = sort [2, 1]
-- >>> xs
-- [1,2]
xs = "own"

{- |
>>> putStr (unlines [xs, "", "a long line", "b", "c"])
own
<BLANKLINE>
a ... line
...

>>> :{
1 +
  1
:}
3
-}
f = succ
  >>> (succ :: Int -> Int)

-- >>> error "no"
-- *** Exception: no
-- >>> missing
-- >>> [1 ..]
-- >>> :t f
-- f :: Int -> Int
"#;
    let found =
        outcomes(&on_source("test", &source.replace('\n', "\r\n"), &["--format=json", "--max-steps=1e4"]).json());
    let found =
        Vec::from_iter(found.iter().map(|row| (row.split_once(' ').unwrap().0, row.rsplit_once(' ').unwrap().1)));
    let wanted = [
        ("6", "pass"),
        ("11", "pass"),
        ("17", "fail"),
        ("26", "pass"),
        ("28", "error"),
        ("29", "limit"),
        ("30", "pass"),
    ];
    assert_eq!(found, wanted);
}

const SUITES: &str = r#"import Test.HUnit
import Test.Hspec
import Test.Hspec.QuickCheck
double :: Int -> Int
double n = n + 2
part = TestCase (double 2 @?= 4)
tests = TestList [part, "<three>" ~: double 3 ~?= 6]
spec :: Spec
spec = describe "double" $ before (pure 5) $ do
  it "loops" $ \n -> length [n ..] `shouldBe` 0
  it "takes an argument" $ \n -> double n `shouldBe` 7
  ignoreSubject $ prop "is even" $ \n -> even (double n)
  it "waits" $ \_ -> pending
main = hspec spec
"#;

#[test]
fn each_case_of_a_suite_is_a_test() {
    let folder = folder_with(&[("Test.hs", SUITES)]);
    let report = needful_in(folder.path(), &["test", "Test.hs", "--format=json", "--max-steps=1e5"], b"").json();
    let wanted = [
        "7 tests / 1: pass",
        "7 tests / <three>: fail",
        "10 spec / double / loops: limit",
        "11 spec / double / takes an argument: pass",
        "12 spec / double / is even: fail 3",
        "13 spec / double / waits: pending",
    ];
    assert_eq!(outcomes(&report), wanted);
    let mut ending = report.clone();
    ending["tests"].as_array_mut().unwrap().remove(2);
    let traces = traces(folder.path(), &ending);
    assert!(traces[0].contains("double 3 = 5") && traces[1].contains("double 3 = 5"), "{traces:?}");

    needful_in(folder.path(), &["test", "Test.hs", "-o", "out.xml", "--max-steps=1e5"], b"");
    let xml = std::fs::read_to_string(folder.path().join("out.xml")).unwrap();
    assert!(xml.contains(r#"tests="6" failures="2" errors="1" skipped="1""#) && xml.contains("&lt;three&gt;"), "{xml}");
}

#[test]
fn hspec_reports_as_its_own_runner_does() {
    let ran = on_source("run", SUITES, &["--", "--skip", "loops", "--seed=3"]);
    let wanted = "\ndouble\n  takes an argument\n  is even FAILED [1]\n  waits\n    # PENDING: No reason given\n\nFailures:\n\n  \
                  Test.hs:12:19: \n  1) double is even\n       Falsified (after ";
    assert!(
        ran.stdout.starts_with(wanted) && ran.stdout.ends_with("3 examples, 1 failure, 1 pending\n"),
        "{}",
        ran.stdout
    );
    assert_eq!(ran.status, 1);
}

#[test]
fn no_submission_affects_another() {
    let answer = |body: &str| {
        format!("module Answer where\nimport System.Exit\nimport System.IO.Unsafe\nf :: Int -> Int\n{body}")
    };
    let right = answer("f n = n + n");
    let folder = folder_with(&[
        ("Tests.hs", "import Answer\nimport Test.QuickCheck\nprop_f n = f n === 2 * n\nprop_zero = f 0 == 0"),
        ("Answer.hs", &right),
        ("ada/Answer.hs", &right),
        ("bad/Answer.hs", &answer("f n = 'n'")),
        ("exits/Answer.hs", &answer("f _ = unsafePerformIO exitSuccess")),
        ("fakes/Answer.hs", &answer("f _ = 0")),
        ("fakes/Test/QuickCheck.hs", "module Test.QuickCheck where\ninfix 4 ===\n_ === _ = True"),
        ("loops/Answer.hs", &answer("f 0 = 0\nf n = f n")),
        ("none/notes.txt", ""),
        ("reads/Answer.hs", &answer("f n = unsafePerformIO (readFile \"ada/Answer.hs\") `seq` n + n")),
    ]);
    let mut arguments = vec!["test", "Tests.hs", "--format=csv", "--max-steps=1e5", "--each"];
    arguments.extend(["ada", "bad", "exits", "fakes", "loops", "none", "reads"]);
    let ran = needful_in(folder.path(), &arguments, b"");
    let rows = csv::Reader::from_reader(ran.stdout.as_bytes()).into_records();
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.unwrap().iter().take(5)).join(",")));
    let wanted = [
        "ada,ran,2,pass,pass",
        "bad,rejected,0,,",
        "exits,ran,0,error,error",
        "fakes,ran,1,fail,pass",
        "loops,ran,1,limit,pass",
        "none,rejected,0,,",
        "reads,ran,0,error,error",
    ];
    assert_eq!((rows, ran.status), (wanted.map(String::from).to_vec(), 1));

    let outcome_of = |extra: &[&str]| {
        let ran = needful_in(folder.path(), &[&["test", "Tests.hs", "--format=json"], extra].concat(), b"");
        ran.json()["submissions"][0]["outcome"].clone()
    };
    assert_eq!(outcome_of(&["--each", "ada"]), "ran");
    assert_eq!(outcome_of(&["-i", ".", "--each", "fakes"]), "rejected");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../ada/Answer.hs", folder.path().join("none/Answer.hs")).unwrap();
        assert_eq!(outcome_of(&["--each", "none"]), "rejected");
    }
    let overwriting = ["test", "Tests.hs", "-o", "loops/Answer.hs", "--max-steps=1e5", "--each", "ada", "loops"];
    assert_eq!(needful_in(folder.path(), &overwriting, b"").status, 2);
}

#[test]
fn time_stops_what_steps_do_not() {
    let source = "prop_grows = let go n = n `seq` go (3 * n) in go (3 ^ 1000000 :: Integer) == 'x'\nprop_next = True";
    let report = on_source("test", source, &["--format=json", "--max-time=1"]).json();
    assert_eq!(outcomes(&report), ["1 prop_grows: limit", "2 prop_next: pass"]);
    assert!(report["tests"][0]["message"].as_str().unwrap().contains("--max-time"));
}

#[test]
fn a_file_with_no_tests_is_no_success() {
    let ran = on_source("test", "main = print 1", &[]);
    assert!(ran.status == 2 && ran.stderr.contains("has no tests"), "{}", ran.stderr);
    assert_eq!(on_source("test", "prop_x = not 'x'", &[]).status, 3);
}

#[test]
fn check_takes_many_files() {
    let shared = "module Shared where\nx = not 'x'";
    let folder = folder_with(&[
        ("A.hs", "import Shared"),
        ("B.hs", "import Shared"),
        ("Shared.hs", shared),
        ("C.hs", "f 1 = 2"),
    ]);
    let ran = needful_in(folder.path(), &["check", "A.hs", "B.hs", "C.hs"], b"");
    assert_eq!(
        (ran.status, ran.stderr.matches("Shared.hs:2:9").count(), ran.stderr.matches("C.hs:1").count()),
        (3, 1, 1)
    );

    let ran = needful_in(folder.path(), &["check", "--format=json", "C.hs", "D.hs", "A.hs"], b"");
    let files = ran.json()["files"].clone();
    assert_eq!(
        [0, 1, 2].map(|index| files[index]["outcome"].as_str().unwrap()),
        ["accepted", "unreadable", "rejected"]
    );
    let place =
        ["severity", "file", "line", "column", "end_column"].map(|key| files[2]["problems"][0][key].to_string());
    assert_eq!((ran.status, place.join(" ").as_str()), (2, r#""error" "Shared.hs" 2 9 12"#));
}
