//! Source that is past a limit is refused by name, and source that is merely large is not.

use crate::common::{needful, needful_in, on_source};

/// Each command that reads a file.
const COMMANDS: [&[&str]; 8] =
    [&["run"], &["trace"], &["count"], &["compare"], &["profile"], &["graph", "-e", "1"], &["explain"], &["check"]];

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|index| line(index) + "\n").collect()
}

#[test]
fn every_command_refuses_what_is_not_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    save("Large.hs", &" ".repeat((16 << 20) + 1));
    save("Binary.hs", "\x7FELF\0\0");
    save("Deep.hs", &format!("x = {}1{}", "(".repeat(10_001), ")".repeat(10_001)));
    save("A.hs", "module A where\nimport B");
    save("B.hs", "module B where\nimport A");
    for (file, status, words) in [
        ("Large.hs", 3, "limit of 16 MiB"),
        ("Binary.hs", 3, "binary file"),
        ("Deep.hs", 3, "limit of 10000 levels"),
        ("A.hs", 3, "in a cycle"),
        (".", 2, "it is a folder"),
        ("Absent.hs", 2, "no such file"),
    ] {
        for command in COMMANDS {
            let ran = needful_in(folder.path(), &[command, &[file]].concat(), b"");
            assert!(ran.status == status && ran.stderr.contains(words), "{command:?} {file}: {}", ran.stderr);
            assert_eq!(ran.stdout, "");
        }
    }
}

#[test]
fn rows_within_rows_add_up() {
    let chain = lines(50_000, |_| " + 1".into());
    for source in [
        format!("x = ((0\n{chain} )\n{chain} )\n{chain}"),
        format!("x = 0\n{chain} + (0\n{chain} + (0\n{chain} ))"),
        format!("main = do\n{}", lines(150_000, |_| " main".into())),
        format!("main = do\n{} main", lines(75_000, |_| " _ <- main".into())),
        format!("f x\n{}", lines(150_000, |_| " | x = x".into())),
        format!("x = id\n{}", lines(150_000, |_| " id".into())),
    ] {
        let ran = on_source("run", &source, &[]);
        assert!(ran.status == 3 && ran.stderr.contains("limit of 140000 items"), "{}", &source[..20]);
    }
}

#[test]
fn a_pattern_has_a_longest_list() {
    for pattern in [format!("[_{}]", ",_".repeat(10_000)), format!("\"{}\"", "a".repeat(10_001))] {
        let ran = on_source("check", &format!("f {pattern} = 1"), &[]);
        assert!(ran.status == 3 && ran.stderr.contains("limit of 10000 elements"), "{}", ran.stderr);
    }
}

#[test]
fn large_programs_are_run_counted_and_explained() {
    for (source, answer) in [
        (format!("main = print $ sum [0\n{} ]", lines(10_000, |n| format!(" , {n}"))), "50005000"),
        (format!("main = print $ (id\n{} ) 0", lines(10_000, |_| " . succ".into())), "10000"),
        (format!("{}main = print (f 5000)", lines(5_000, |n| format!("f {n} = {n}"))), "5000"),
        (
            format!(
                "main = do\n let x0 = 0\n{} print x3000",
                lines(3_000, |n| format!(" x{n} <- pure (x{} + 1)", n - 1))
            ),
            "3000",
        ),
    ] {
        assert_eq!(on_source("run", &source, &[]).stdout.trim_end(), answer);
        let counted = on_source("count", &source, &["-s", "value"]);
        assert_eq!((counted.status, counted.stdout.lines().next()), (0, Some(answer)));
        let explained = on_source("explain", &source, &[]);
        assert!(explained.status == 0 && explained.stdout.contains("main is not recursive."), "{}", explained.stderr);
    }
}

#[test]
fn a_trace_shows_the_innermost_part_of_a_long_chain() {
    let source = format!("f :: Int -> Int\nf y = 0\n{}", lines(5_000, |_| " + y".into()));
    let report = on_source("trace", &source, &["-e", "f 1", "--max-lines", "4", "--format", "json"]).json();
    assert_eq!(report["steps"][4]["reason"], "2 + 1 = 3");
    assert!(report["steps"][4]["expr"].as_str().unwrap().contains("3 + 1 + 1"));
}

#[test]
fn explain_names_only_the_first_of_many_partners() {
    let source = lines(30, |n| format!("f{n} x = f{} x", n % 30 + 1));
    let report = on_source("explain", &source, &["f1", "--format", "json"]).json();
    assert!(report["functions"][0]["verdict"].as_str().unwrap().ends_with("and f21 and 9 more."));
}

#[test]
fn a_column_is_right_far_along_a_line() {
    let ran = on_source("check", &format!("-- é\nx = \"{}\" ++ nope", "λ".repeat(1000)), &[]);
    assert!(ran.stderr.contains("Test.hs:2:1011"), "{}", ran.stderr);
}

#[test]
fn a_huge_exponent_costs_nothing_until_it_is_needed() {
    let run = |expression| needful(&["run", "--max-memory", "50M", "-e", expression]);
    assert_eq!(run("let f x = fst (x, x + 1e1000000000) in f 1").stdout, "1.0\n");
    assert_eq!(run("(1e1000000000 :: Double, 0e1000000000 :: Rational)").stdout, "(Infinity,0 % 1)\n");
    assert_eq!(run("(25e-501 * 10 ^ 500, 3e500 / 10 ^ 499) :: (Rational, Rational)").stdout, "(5 % 2,30 % 1)\n");
    assert_eq!(run("1e1000000000 :: Rational").status, 4);
}

#[test]
fn the_right_one_of_many_instances_with_one_head_is_chosen() {
    let instances = lines(100, |n| format!("data T{n} a = T{n} a\ninstance C [T{n} a] where c _ = {n}"));
    let source = format!(
        "class C a where c :: a -> Int\n{instances}instance {{-# OVERLAPPABLE #-}} C [a] where c _ = 0
instance {{-# OVERLAPPING #-}} C [T7 Bool] where c _ = -7\n"
    );
    let ran = on_source("run", &source, &["-e", "[c [T1 'a'], c [T100 ()], c [T7 'a'], c [T7 True], c \"\"]"]);
    assert_eq!(ran.stdout, "[1,100,7,-7,0]\n", "{}", ran.stderr);
    let repeated = on_source("check", &(source + "instance C [T50 b]"), &[]);
    assert!(repeated.status == 3 && repeated.stderr.contains("Test.hs:204:"), "{}", repeated.stderr);
}
