//! `count` and `compare`.

use serde_json::{Value, json};

use crate::common::{needful, on_source, project};

const SHARING: &str = "examples/sharing.hs";

fn binding<'r>(report: &'r Value, key: &str, wanted: &str) -> &'r Value {
    let bindings = report["bindings"].as_array().unwrap();
    bindings.iter().find(|binding| binding[key] == wanted).unwrap_or(&Value::Null)
}

/// The text with its lines joined, so that a test need not know where they break.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn counts_by_need_are_those_that_ghc_traces() {
    let report = needful(&["count", "tests/counts/traced.hs", "--format", "json"]).json();
    let recorded = std::fs::read_to_string(project("tests/counts/traced.counts")).unwrap();
    assert!(recorded.lines().count() > 15);
    for (count, name) in recorded.lines().map(|line| line.trim().split_once(' ').unwrap()) {
        let counted = report["calls"].get(name).unwrap_or(&binding(&report, "name", name)["evaluated"]);
        assert_eq!(counted.to_string(), count, "{name}");
    }
}

#[test]
fn thunks_are_counted_by_binding_and_by_argument() {
    let expression = "pow2 3 + first 1 (fib 5) + sum (take 2 (map slow [1, 2, 3]))";
    let report = needful(&["count", SHARING, "-e", expression, "--format", "json"]).json();
    let figures = |it: &Value| ["created", "evaluated", "reused", "never_needed"].map(|key| it[key].as_u64().unwrap());
    assert_eq!(figures(binding(&report, "name", "half")), [3, 3, 3, 0]);
    assert_eq!(binding(&report, "name", "half")["function"], "pow2");
    assert_eq!(figures(binding(&report, "text", "fib 5")), [1, 0, 0, 1]);
    assert_eq!(binding(&report, "text", "fib 5")["position"], "argument 2 of first");
}

#[test]
fn the_text_leads_with_the_users_functions() {
    insta::assert_snapshot!(needful(&["count", SHARING, "-e", "pow2 3 + head (isort [3, 1, 2])"]).stdout);
}

const BRANCHES: &str = "classify :: Int -> String
classify 0 = \"zero\"
classify n
  | n < 0 = \"negative\"
  | even n = if n > 100 then \"big\" else \"even\"
  | otherwise = case n of
      1 -> \"one\"
      _ -> name
  where
    name = show n

unused :: Bool -> Int
unused b = if b then 1 else 0

class Size a where size :: a -> Int
instance Size [a] where size xs = length [x | x <- xs, True || False]

main = print (sum (map (size . classify) [1 .. 6]))
";

#[test]
fn lines_show_each_equation_guard_and_branch() {
    insta::assert_snapshot!(on_source("count", BRANCHES, &["--lines"]).stdout);
    let report = on_source("count", BRANCHES, &["--lines", "--format", "json"]).json();
    let on_line = |line: u64| -> Vec<Value> {
        let lines = report["lines"].as_array().unwrap().iter().filter(|it| it["line"] == line);
        lines.map(|it| json!([it["kind"], it["count"]])).collect()
    };
    assert_eq!(on_line(4), [json!(["guard", 0])]);
    assert_eq!(on_line(5), [json!(["guard", 3]), json!(["then", 0]), json!(["else", 3])]);
}

#[test]
fn csv_keeps_the_users_text_as_text() {
    let ran = on_source(
        "count",
        "a =+= b = a + b",
        &["-e", "putStr \"=cmd(),\\\"x\\\"\" >> print (1 =+= 2)", "--format", "csv"],
    );
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(ran.stdout.as_bytes()).records().map(Result::unwrap).collect();
    let cell = |kind: &str, name: &str, column: usize| {
        &rows.iter().find(|row| row[0] == *kind && row[1] == *name).unwrap()[column]
    };
    assert_eq!(cell("run", "output", 2), "'=cmd(),\"x\"3\n");
    assert_eq!(cell("call", "'=+=", 8), "1");
    assert_eq!(cell("primitive", "'+", 8), "1");
}

#[test]
fn csv_keeps_numbers_as_numbers() {
    let cases = [
        ("-2.5", "-2.5"),
        ("-1e-3", "-1.0e-3"),
        ("-10 ^ 30", "-1000000000000000000000000000000"),
        ("-1 / 0", "'-Infinity"),
        ("toRational (-2)", "(-2) % 1"),
    ];
    for (expression, cell) in cases {
        let report = needful(&["count", &format!("--expr={expression}"), "--format", "csv"]).stdout;
        assert!(report.contains(&format!("run,result,{cell},")), "{report}");
    }
    assert!(needful(&["count", "-e", "putStr \"-1+A1\"", "--format", "csv"]).stdout.contains("run,output,'-1+A1,"));
}

#[test]
fn reports_name_only_what_a_program_can_import() {
    let source = "import qualified Data.Map as M\nimport Data.List\nimport Text.Printf\n\
        main = printf \"%d\\n\" (read \"7\" :: Int) >> getContents >>= putStr\n  \
        >> print (M.size (M.fromList (zip (sort (reverse [1 .. 60])) [1 ..])))";
    let exports =
        ["tests/exports/ghc.txt", "prelude/additions.txt"].map(|it| std::fs::read_to_string(project(it)).unwrap());
    let is_public = |name: &str| exports.iter().flat_map(|it| it.split_whitespace()).any(|it| it == name);
    let report = on_source("profile", source, &["--format", "json"]).json();
    for name in ["calls", "primitives"].iter().flat_map(|key| report[key].as_object().unwrap().keys()) {
        assert!(name == "main" || is_public(name), "{name}");
    }
    let shares = ["heap_at_peak", "stack_at_peak"].iter().flat_map(|key| report[key].as_array().unwrap());
    let words = ["", "thunk", "in", "the", "library", "node", "of", "Map", "function", "number", ":", ","];
    for what in shares
        .map(|share| share["what"].as_str().unwrap())
        .filter(|it| !it.starts_with("thunk ") || it.contains(" in "))
    {
        assert!(what.split([' ', '(', ')']).all(|it| words.contains(&it) || is_public(it)), "{what}");
    }
    assert!(report["helper_calls"].as_u64() > Some(60) && report["internal_primitives"].as_u64() > Some(0));
}

#[test]
fn a_constant_is_evaluated_and_not_called() {
    let source = "big = product [1 .. 5]\nmain = putStrLn \"a\" >> putStrLn \"b\"";
    let text = |command, arguments: &[&str]| unwrapped(&on_source(command, source, arguments).stdout);
    assert!(text("compare", &["-e", "big + big"]).contains("big is evaluated twice instead of once"));
    assert!(!text("compare", &[]).contains("stdout"));
    assert!(text("count", &["-e", "big + big"]).contains("Constants evaluated big 1"));
    assert!(text("count", &["-e", "big", "--format", "csv"]).contains("constant,big,"));
}

#[test]
fn a_report_that_cuts_the_result_short_shows_no_more_of_it() {
    // The tree is 41 shared nodes, and its text would take terabytes.
    for command in ["count", "profile", "graph"] {
        let ran = needful(&[command, "examples/trees.hs", "-e", "full 40"]);
        assert_eq!(ran.status, 0, "{command}: {}", ran.stderr);
        assert!(ran.stdout.contains("Node "), "{command}: {}", ran.stdout);
    }
    let whole = needful(&["count", "-e", "[1 .. 2000]", "--format", "json"]);
    assert!(whole.stdout.contains(",1999,2000]"));
}

#[test]
fn compare_ends_with_the_lesson() {
    let lessons = [
        ("sharing", "pow2 10", "By name evaluates `half` (sharing.hs:"),
        ("sharing", "pow2 10", "In all, pow2 is called 2,047 times instead of 11 times."),
        (
            "sharing",
            "first 1 (fib 10)",
            "By value evaluates `fib 10`, which is never needed. In all, fib is called 177 times",
        ),
        ("sharing", "first 1 (head [])", "By value fails because it evaluates `head []`, which is never needed."),
        ("sharing", "slow 3", "All three take the same steps"),
        ("sharing", "slow (head [])", "the order of evaluation is not to blame"),
        (
            "streams",
            "take 3 (from 4)",
            "By value does not finish within the limit, because it evaluates `from (n + 1)`",
        ),
        ("sharing", "first 1 (slow 2) + sum (take 2 (iterate (+ 1) 0))", "still evaluating `iterate (+ 1) 0`, which"),
        ("sharing", "first 1 (slow 2) + first 1 (fib 40)", "because it evaluates `fib 40`, which is never needed"),
        ("sharing", "first 1 (slow 2) + first 1 (1 + head [])", "fails because it evaluates `1 + head []`"),
        ("stack", "let t = addRec 1 1 in t + t + addRec 0 500", "because it evaluates `b - 1` (stack.hs:4) again"),
        ("sharing", "let up n = iterate (+ 1) n in head (up 0)", "still evaluating `up 0`, which"),
        ("streams", "fibs !! 5", "By value a definition cannot use itself"),
        ("streams", "let x = x + 1 in x", "By name nothing is shared, so the loop is never noticed"),
        ("stack", "addIter 1 100", "By need takes more space than by value"),
        ("stack", "total 0 [1 .. 100]", "By need takes less space than by value"),
    ];
    for (file, expression, lesson) in lessons {
        let ran = needful(&["compare", &format!("examples/{file}.hs"), "-e", expression, "--max-steps", "50000"]);
        assert_eq!(ran.status, 0);
        assert!(unwrapped(&ran.stdout).contains(lesson), "{expression}:\n{}", ran.stdout);
    }
}

#[test]
fn compare_can_show_the_traces_that_it_counts() {
    let report = needful(&["compare", "-e", "length [1 + 1, 2]", "--trace", "--format", "json"]).json();
    for strategy in ["value", "name", "need"] {
        let last = report[strategy]["trace"].as_array().unwrap().last().unwrap();
        assert_eq!((&last["expr"], &last["step"]), (&json!("2"), &report[strategy]["steps"]), "{strategy}");
    }
}

#[test]
fn over_names_the_growth() {
    let cases = [
        ("pow2 n", "n=1..12", "name", "steps", json!("exponential")),
        ("pow2 n", "n=1..12", "need", "steps", json!("linear")),
        ("fib n", "n=1..15", "need", "steps", json!("exponential")),
        ("sum (isort [n, n - 1 .. 1])", "n=1..12", "value", "steps", json!("quadratic")),
        ("head (isort [n, n - 1 .. 1])", "n=1..12", "need", "steps", json!("linear")),
        ("sum [1 .. n]", "n=10,20..100", "need", "peak_heap", json!("constant")),
        ("sum [1 .. n]", "n=10,20..100", "value", "peak_heap", json!("linear")),
        ("until (< 1) (`div` 2) n", "n=1..40", "need", "steps", json!("logarithmic")),
        (
            "sum [until (< 1) (`div` 2) k | k <- [1 .. n]]",
            "n=4,8,16,32,64,128,256,512",
            "value",
            "steps",
            json!("n log n"),
        ),
        ("length [() | a <- [1 .. n], b <- [1 .. n], c <- [1 .. n]]", "n=1..12", "need", "steps", json!("cubic")),
        ("sum [1 .. n]", "n=1..8", "need", "steps", json!("linear")),
        ("sum [1 .. n]", "n=1..8", "name", "peak_heap", json!("constant")),
        ("sum (filter even [1 .. n])", "n=1..8", "need", "steps", json!("linear")),
        ("pow2 n", "n=1..3", "name", "steps", Value::Null),
    ];
    for (expression, over, strategy, measure, growth) in cases {
        let arguments =
            ["compare", SHARING, "-e", expression, "--over", over, "--max-steps", "200000", "--format", "json"];
        assert_eq!(needful(&arguments).json()["growth"][strategy][measure], growth, "{expression} by {strategy}");
    }
}

#[test]
fn over_gives_up_on_a_strategy_that_reaches_a_limit() {
    insta::assert_snapshot!(
        needful(&["compare", SHARING, "-e", "pow2 k", "--over", "k=2,4..14", "--max-steps", "5000"]).stdout
    );
}

#[test]
fn over_refuses_what_is_no_range() {
    for over in ["n", "N=1..5", "n=5..1", "n=1..", "n=1..100000", "n=3,3..9", "n=-1..4"] {
        let ran = needful(&["compare", "-e", "n", "--over", over]);
        assert!(ran.status == 2 && ran.stderr.contains("--over"), "{over}: {}", ran.stderr);
    }
    assert!(needful(&["compare", SHARING, "--over", "n=1..5"]).stderr.contains("needs an expression"));
}
