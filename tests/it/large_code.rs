//! The native engine compiles large definitions in little space, and counts that space.

use crate::common::{Ran, on_source};

fn run(source: &str, flags: &[&str]) -> Ran {
    on_source("run", source, &[&["--engine", "native"], flags].concat())
}

fn joined(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

/// The limit covers the code, so these fail if that grows much faster than the source.
fn assert_compiles_in(limit: &str, source: &str) {
    let expected = on_source("run", source, &["--engine", "machine"]);
    assert_eq!(expected.status, 0, "{}", expected.stderr);
    for flags in [&["--max-memory", limit][..], &["--collect-always"]] {
        let ran = run(source, flags);
        assert_eq!((ran.status, &ran.stdout), (0, &expected.stdout), "{flags:?}: {}", ran.stderr);
    }
}

#[test]
fn a_wide_record_compiles_in_little_space() {
    let fields = joined(80, ", ", |i| format!("a{i} :: !{}", ["Int", "Double"][i % 2]));
    let arms = joined(80, "\n", |i| format!("  {i} -> r {{ a{i} = a{} r + fromIntegral i }}", (i + 2) % 80));
    let zeros = " 0".repeat(80);
    let source = format!(
        "data R = R {{{fields}}} deriving (Eq, Ord, Show)\nstep r i = case i `mod` 80 of\n{arms}\n\
         main = let rs = scanl step (R{zeros}) [1 .. 900 :: Int] in print (maximum rs, or (zipWith (==) rs (tail rs)))"
    );
    assert_compiles_in("16M", &source);
}

#[test]
fn many_values_live_across_many_calls_compile_in_little_space() {
    let lines = joined(500, "\n", |i| format!("  x{i} <- act {i}"));
    let source = format!(
        "step :: (Int -> IO Int) -> IO Int\nstep act = do\n{lines}\n  return $! {}\n\
         main = mapM step [\\n -> return $! n * k | k <- [1 .. 12]] >>= print",
        joined(500, " - ", |i| format!("x{i}"))
    );
    assert_compiles_in("16M", &source);
}

fn long_function() -> String {
    let arms = joined(1500, "\n", |i| format!("f {i} x = x * {i} + x `div` {}", i + 1));
    format!("f :: Int -> Int -> Int\n{arms}\nmain = print (sum [f (i * i `mod` 1500) i | i <- [1 .. 4000]])")
}

#[test]
fn a_function_of_many_regions_runs() {
    assert_compiles_in("24M", &long_function());
}

#[test]
fn code_counts_against_the_limit() {
    let ran = run(&long_function(), &["--max-memory", "1M"]);
    assert!(ran.status == 4 && ran.stderr.contains("--max-memory"), "{}", ran.stderr);
}
