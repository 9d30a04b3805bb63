//! `needful explain`.

use crate::common::{needful, on_source};

const SOURCE: &str = "
import Control.Monad (when)
direct 0 = 1
direct n = n * direct (n - 1)
lazy acc [] = acc
lazy acc (x:xs) = lazy (acc + x) xs
banged !acc [] = acc
banged acc (x:xs) = banged (acc + x) xs
sequenced acc [] = acc
sequenced acc (x:xs) = let next = acc + x in next `seq` sequenced next xs
applied acc [] = acc
applied acc (x:xs) = (applied $! acc + x) xs
misplaced acc [] = acc
misplaced acc (x:xs) = misplaced (acc `seq` acc + x) xs
paired (s, n) [] = s / n
paired (s, n) (x:xs) = paired (s + x, n + 1) xs
tested acc n | acc > 100 = n | otherwise = tested (acc * 2) (n + 1)
onto acc [] = acc
onto acc (x:xs) = onto (negate x : acc) xs
ping n = n == 0 || pong (n - 1)
pong n = n /= 0 && ping (n - 1)
up n = if n == 0 then 0 else down (n - 1)
down n = 1 + up n
outer xs = go xs where go ys = case ys of { [] -> 0; _ : rest -> go rest }
stream n = n : stream (n + 1)
loop n = when (n > 0) $ do { print n; loop (n - 1) }
continued n k = if n == 0 then k 1 else continued (n - 1) (\\r -> k (n * r))
";

#[test]
fn tail_recursion_and_lazy_accumulators_are_told_apart() {
    let report = on_source("explain", SOURCE, &["--format", "json"]).json();
    let verdict = |function: &serde_json::Value| {
        format!("{} {} {}", function["name"], function["tail_recursive"], function["lazy_accumulators"])
    };
    let verdicts: Vec<String> =
        report["functions"].as_array().unwrap().iter().map(|it| verdict(it).replace('"', "")).collect();
    let expected = [
        "direct false []",
        "lazy true [acc]",
        "banged true []",
        "sequenced true []",
        "applied true []",
        "misplaced true [acc]",
        "paired true [s,n]",
        "tested true [n]",
        "onto true []",
        "ping true []",
        "pong true []",
        "up false []",
        "down false []",
        "outer false []",
        "outer.go true []",
        "stream false []",
        "loop true []",
        "continued true []",
    ];
    assert_eq!(verdicts, expected);
}

#[test]
fn the_forms_read_as_recorded() {
    let explained = |name: &str| on_source("explain", SOURCE, &[name]).stdout;
    insta::assert_snapshot!(["direct", "paired", "go", "stream", "continued"].map(explained).join("\n"));
}

#[test]
fn an_unknown_name_is_wrong_usage() {
    let ran = needful(&["explain", "examples/stack.hs", "addItr"]);
    assert!(ran.status == 2 && ran.stderr.contains("addItr"));
}

#[test]
fn the_library_is_explained_only_in_names_that_a_program_can_import() {
    assert!(on_source("explain", SOURCE, &["foldl"]).stdout.starts_with("foldl, in the library\n"));
    for name in ["writeText", "hPutStr"] {
        let ran = on_source("explain", SOURCE, &[name]);
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{name}");
    }
}
