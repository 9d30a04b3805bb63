//! The collector changes nothing that a program or its counts show, and keeps nothing that GHC would drop.

use std::io::Cursor;
use std::path::PathBuf;

use needful::interpreter::{Arenas, Interpreter};
use needful::observe::{self, Counts};
use needful::primitives::{MemoryHost, Process};
use needful::resolve::NoModules;
use needful::run::{Limits, Settings, Strategy};

use crate::common::{files, on_source, project};

fn small_programs() -> Vec<PathBuf> {
    ["basics", "strategies"].map(|suite| files(&project("tests/programs").join(suite), &["hs"])).concat()
}

/// What a program prints, and its counts if they are asked for.
fn evaluate(source: &[u8], input: &[u8], settings: Settings) -> (String, Option<Counts>) {
    stacker::grow(256 << 20, || {
        let arenas = Arenas::default();
        let loaded = Interpreter::load(&arenas, Some(("Test.hs", source)), &mut NoModules, Default::default());
        let mut interpreter = loaded.ok().unwrap();
        let entry = interpreter.main().ok().flatten().unwrap();
        let mut host = MemoryHost::new(Process::default(), Cursor::new(input.to_vec()));
        let counts = settings.counts.then(|| observe::count(&mut interpreter, entry, &mut host, settings));
        if counts.is_none() {
            observe::run(&mut interpreter, entry, &mut host, settings);
        }
        (host.output(), counts)
    })
}

#[test]
fn collecting_often_changes_no_output() {
    for program in small_programs() {
        let beside = |extension: &str| std::fs::read(program.with_extension(extension)).unwrap_or_default();
        let (output, _) =
            evaluate(&beside("hs"), &beside("in"), Settings { collects_always: true, ..Settings::default() });
        assert_eq!(output.as_bytes(), beside("out"), "{}", program.display());
    }
}

#[test]
fn collecting_often_changes_no_count() {
    for program in small_programs() {
        let beside = |extension: &str| std::fs::read(program.with_extension(extension)).unwrap_or_default();
        for strategy in Strategy::ALL {
            let limits = Limits { steps: 20_000, ..Limits::default() };
            let [seldom, always] = [false, true].map(|collects_always| {
                let settings = Settings { strategy, limits, counts: true, collects_always, ..Settings::default() };
                let (output, counts) = evaluate(&beside("hs"), &beside("in"), settings);
                let counts = counts.unwrap();
                (output, counts.steps, counts.calls, counts.primitives, counts.thunks, counts.peak_stack)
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
    let (output, _) = evaluate(source.as_bytes(), b"", Settings::default());
    assert_eq!(output, "20000\n2001000000\n2667066680000\n2001000000\n");
}

#[test]
fn an_old_selector_keeps_the_young_field_that_it_selects() {
    let source = format!("{}\nmain = print (sum (sorted 5000))", include_str!("../../benches/merge-sort.hs"));
    let sum: u64 = (1..=5000).map(|x| x * 7919 % 10007).sum();
    for collects_always in [false, true] {
        let (output, _) = evaluate(source.as_bytes(), b"", Settings { collects_always, ..Settings::default() });
        assert_eq!(output, format!("{sum}\n"));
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
