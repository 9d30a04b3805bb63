//! The collector changes nothing that a program or its counts show, and keeps nothing that GHC would drop.

use std::path::PathBuf;

use needful::workspace::{Engine, Request};
use needful::{Counts, Strategy, Workspace};

use crate::common::{files, on_source, project};

fn small_programs() -> Vec<PathBuf> {
    ["basics", "strategies"].map(|suite| files(&project("tests/programs").join(suite), &["hs"])).concat()
}

/// What a program prints on the machine.
fn output(source: &str, input: &[u8], collects_always: bool) -> String {
    let request = Request { collects_always, ..Request::default() };
    Workspace::from_text("Test.hs", source).run(&request, Some(Engine::Machine), input).unwrap().output
}

#[test]
fn collecting_often_changes_no_output() {
    for program in small_programs() {
        let beside = |extension: &str| std::fs::read(program.with_extension(extension)).unwrap_or_default();
        let source = std::fs::read_to_string(&program).unwrap();
        assert_eq!(output(&source, &beside("in"), true).as_bytes(), beside("out"), "{}", program.display());
    }
}

#[test]
fn collecting_often_changes_no_count() {
    for program in small_programs() {
        let input = std::fs::read(program.with_extension("in")).unwrap_or_default();
        let mut workspace = Workspace::from_text("Test.hs", &std::fs::read_to_string(&program).unwrap());
        for strategy in Strategy::ALL {
            let [seldom, always] = [false, true].map(|collects_always| {
                let request = Request { strategy, max_steps: Some(20_000), collects_always, ..Request::default() };
                let Counts { report, steps, calls, primitives, thunks, peak_stack, .. } =
                    workspace.count(&request, &input).unwrap();
                (report.output, steps, calls, primitives, thunks, peak_stack)
            });
            assert_eq!(seldom, always, "{} by {}", program.display(), strategy.name());
        }
    }
}

#[test]
fn an_old_array_and_an_old_thunk_keep_the_young_values_put_in_them() {
    let source = "import Data.IORef
main = do
  refs <- mapM (\\n -> newIORef [n]) [1 .. 20000 :: Int]
  let sums = map (\\n -> Just (sum [n .. n + 9])) [1 .. 20000 :: Int]
  print (length sums)
  mapM_ (\\ref -> readIORef ref >>= \\[n] -> writeIORef ref [n, n * n]) refs
  print (sum [n | Just n <- sums])
  mapM readIORef refs >>= print . sum . concat
  print (sum [n | Just n <- sums])";
    assert_eq!(output(source, b"", false), "20000\n2001000000\n2667066680000\n2001000000\n");
}

#[test]
fn an_old_selector_keeps_the_young_field_that_it_selects() {
    let source = format!("{}\nmain = print (sum (sorted 5000))", include_str!("../../benches/merge-sort.hs"));
    let sum: u64 = (1..=5000).map(|x| x * 7919 % 10007).sum();
    for collects_always in [false, true] {
        assert_eq!(output(&source, b"", collects_always), format!("{sum}\n"));
    }
}

/// Holding its list of 300,000 cells would take 18 MB, and show in the counts.
fn assert_streams(definitions: &str, expression: &str, result: &str) {
    let source = format!("import Data.List (foldl')\nn :: Int\nn = 300000\n{definitions}");
    let ran = on_source("run", &source, &["-e", expression, "--engine", "machine", "--max-memory", "3M"]);
    assert_eq!((ran.stdout.lines().last(), &*ran.stderr), (Some(result), ""), "{expression}");
    let counts = on_source("count", &source, &["-e", expression, "--format", "json", "--max-memory", "3M"]).json();
    assert_eq!(counts["outcome"], "value", "{expression}");
    assert!(counts["peak_heap"].as_u64().unwrap() < 100, "{expression}: {}", counts["peak_heap"]);
}

#[test]
fn a_list_that_is_held_does_pass_the_limit_that_these_tests_set() {
    let expression = "let xs = [1 .. 300000] in sum xs + length xs";
    assert_eq!(on_source("run", "", &["-e", expression, "--engine", "machine", "--max-memory", "3M"]).status, 4);
}

#[test]
fn a_thunk_under_evaluation_drops_its_free_variables() {
    assert_streams("wrap xs = Just (foldl' (+) 0 xs)", "case wrap [1 .. n] of Just s -> s + 1", "45000150001");
}

#[test]
fn a_waiting_frame_drops_what_it_has_done_with() {
    assert_streams("plusOne xs@(x : _) = x `seq` foldl' (+) 0 xs + x", "plusOne [1 .. n]", "45000150001");
}

#[test]
fn a_constant_is_dropped_after_its_last_use() {
    assert_streams("numbers = [1 .. n]\nanswer = foldl' (+) 0 numbers", "answer + answer", "90000300000");
    assert_streams("main = mapM_ (\\x -> x `seq` return ()) [1 .. n] >> print 1", "main", "1");
}

#[test]
fn a_selector_thunk_holds_only_its_own_field() {
    assert_streams("", "let (low, high) = span (< n) [1 .. n] in length low + length high", "300000");
    assert_streams("", "map length (lines (replicate n 'x' ++ \"\\nab\"))", "[300000,2]");
}

#[test]
fn a_chain_of_thunks_that_each_give_the_next_takes_no_stack() {
    let source = "same x = x\nloop :: Int -> Int\nloop 0 = 0\nloop n = same (loop (n - 1))";
    let counts = on_source("count", source, &["-e", "loop 100000", "--format", "json"]).json();
    assert!(counts["peak_stack"].as_u64().unwrap() < 10, "{counts}");
}

#[test]
fn one_use_reuses_one_thunk() {
    let expression = "let inner = 1 + 2; outer = id inner in outer + inner";
    let counts = on_source("count", "", &["-e", expression, "--format", "json"]).json();
    assert_eq!(counts["thunks"]["reused"], 1);
}
