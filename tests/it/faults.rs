//! Programs that never end, outputs that cannot be written, and effects that must not escape.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use crate::common::{command, needful, needful_in, on_source, project};

const ENDLESS: [&str; 3] = ["let f x = 1 + f x in f 1", "let xs = [1 ..] in length xs + head xs", "2 ^ (2 ^ 40)"];

/// The ways to evaluate that reach a limit of memory without first running out of lines.
const EVALUATORS: [&[&str]; 5] =
    [&["run"], &["run", "--engine", "machine"], &["count"], &["profile"], &["trace", "--from", "1e8"]];

#[test]
fn what_never_ends_reaches_the_limit_of_memory() {
    for expression in ENDLESS {
        for evaluator in EVALUATORS {
            let ran = needful(&[evaluator, &["--max-memory", "8M", "-e", expression]].concat());
            assert!(
                ran.status == 4 && ran.stderr.contains("--max-memory"),
                "{evaluator:?} {expression}: {}",
                ran.stderr
            );
        }
    }
}

/// The status and the standard error of the command, with 250 MB of address space.
#[cfg(target_os = "linux")]
fn under_a_cap(arguments: &[&str]) -> (Option<i32>, String) {
    let script = ["-c", r#"ulimit -v 250000 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_needful")];
    let output = Command::new("sh").args(script).args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn a_cap_on_address_space_lowers_the_limits() {
    assert_eq!(under_a_cap(&["-e", "sum [1 .. 100000]"]), (Some(0), String::new()));
    for expression in ENDLESS {
        for evaluator in &EVALUATORS[..3] {
            let (status, message) = under_a_cap(&[evaluator, &["-e", expression][..]].concat());
            assert!(status == Some(4) && message.contains("out of memory"), "{evaluator:?} {expression}: {message}");
        }
    }
    let (status, message) = under_a_cap(&["-e", &format!("0{}", "+1".repeat(50_000))]);
    assert!(status == Some(3) && message.contains("limit of 8000 items"), "{message}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_exhausts_the_cap_is_a_limit_too() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("x = [0{}]", ",0".repeat(2_000_000))).unwrap();
    let (status, message) = under_a_cap(&["check", file.path().to_str().unwrap()]);
    assert!(status == Some(4) && message.contains("memory allocation"), "{message}");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let endless: [&[&str]; 4] = [
        &["run", "-e", "[1 ..]"],
        &["run", "--engine", "machine", "-e", "mapM_ print [1 ..]"],
        &["count", "-e", "mapM_ print [1 ..]"],
        &["trace", "--max-lines", "1e9", "-e", "let f !n = f (n + 1) in f 0"],
    ];
    for arguments in endless {
        let mut child = command(&project(""), arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{arguments:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let commands: [&[&str]; 10] = [
        &["run", "-e", "1"],
        &["run", "-e", "[1 ..]"],
        &["run", "-e", "writeFile \"/dev/full\" \"a\""],
        &["trace", "-e", "1"],
        &["count", "-e", "1"],
        &["compare", "-e", "1"],
        &["profile", "-e", "1"],
        &["graph", "-e", "1"],
        &["explain", "examples/sharing.hs"],
        &["completions", "bash"],
    ];
    for arguments in commands {
        let output = command(&project(""), arguments).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && message.contains("No space left"),
            "{arguments:?}: {message}"
        );
    }
}

#[test]
fn output_before_a_failure_is_kept() {
    for (ending, status) in [("error \"no\"", 1), ("let x = x in x", 1), ("print (2 ^ 2 ^ 40)", 4)] {
        let expression = format!("putStr \"so far\" >> ({ending} :: IO ())");
        for evaluator in &EVALUATORS[..4] {
            let ran = needful(&[evaluator, &["-e", &expression][..]].concat());
            assert!(ran.status == status && ran.stdout.starts_with("so far"), "{evaluator:?} {ending}: {}", ran.stderr);
        }
    }
}

#[test]
fn a_command_that_makes_no_report_leaves_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let report = folder.path().join("report.txt");
    fs::write(&report, "old").unwrap();
    fs::write(folder.path().join("Test.hs"), "x = 1").unwrap();
    let rejected = ["run", "trace", "count", "compare", "profile", "graph"].map(|name| vec![name, "-e", "nope"]);
    let misused = [vec!["explain", "Test.hs", "nope"], vec!["trace", "-e", "1", "--from", "2", "--to", "1"]];
    for arguments in rejected.iter().chain(&misused) {
        let ran = needful_in(folder.path(), &[arguments, &["-o", "report.txt"][..]].concat(), b"");
        assert!(matches!(ran.status, 2 | 3), "{arguments:?}");
        assert_eq!(fs::read_to_string(&report).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn effects_are_real_wherever_the_output_of_run_goes() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let source = "import System.IO\nmain = getLine >>= appendFile \"log\" >> hPutStr stderr \"err\" >> putStr \"out\"";
    fs::write(folder.path().join("Test.hs"), source).unwrap();
    let ran = needful_in(folder.path(), &["run", "Test.hs", "-o", "out.txt"], b"a\n");
    assert_eq!([ran.stdout, ran.stderr, read("out.txt"), read("log")], ["", "err", "out", "a"]);
    let ran = needful_in(folder.path(), &["run", "Test.hs", "--format", "json"], b"b\n");
    assert_eq!((ran.json()["output"].as_str(), &*read("log")), (Some("out"), "ab"));
}

#[test]
fn comparing_replays_the_input_and_writes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("log"), "old ").unwrap();
    let action = "getLine >>= appendFile \"log\" >> writeFile \"new\" (show n) >> readFile \"log\"";
    let once = format!("let n = 1 in {action}");
    let ran = needful_in(folder.path(), &["compare", "-e", &once, "--format", "json"], b"line\n");
    for strategy in ["value", "name", "need"] {
        assert_eq!(ran.json()[strategy]["result"], "\"old line\"");
    }
    let others: [&[&str]; 3] =
        [&["compare", "--trace", "-e", &once], &["compare", "--over", "n=1..3", "-e", action], &["trace", "-e", &once]];
    for arguments in others {
        assert_eq!(needful_in(folder.path(), arguments, b"line\n").status, 0, "{arguments:?}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), "old ");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_write_that_would_fail_on_disk_fails_in_memory() {
    let folder = tempfile::tempdir().unwrap();
    for (path, cause) in [("missing/new", "does not exist"), (".", "inappropriate type")] {
        for write in ["writeFile", "appendFile"] {
            for command in ["run", "trace"] {
                let ran = needful_in(folder.path(), &[command, "-e", &format!("{write} {path:?} \"a\"")], b"");
                assert!(ran.status == 1 && ran.stderr.contains(cause), "{command} {write} {path}: {}", ran.stderr);
            }
        }
    }
}

#[test]
fn the_sandbox_refuses_files_and_the_environment() {
    let folder = tempfile::tempdir().unwrap();
    let actions = [
        "readFile \"Test.hs\"",
        "writeFile \"Test.hs\" \"\"",
        "appendFile \"new\" \"\"",
        "openFile \"new\" ReadWriteMode",
        "openTempFile \".\" \"new\"",
        "getEnv \"PATH\"",
        "lookupEnv \"PATH\"",
        "getEnvironment",
        "setEnv \"A\" \"b\"",
    ];
    let attempts: String = actions.iter().map(|action| format!("  attempt ({action})\n")).collect();
    let source = format!(
        "import System.IO\nimport System.IO.Error\nimport System.Environment
attempt :: IO a -> IO ()
attempt action = tryIOError action >>= putStr . either (show . isPermissionError) (const \"done\")
main = do\n{attempts}"
    );
    fs::write(folder.path().join("Test.hs"), &source).unwrap();
    for evaluator in ["run", "count", "profile", "trace"] {
        let ran = needful_in(folder.path(), &[evaluator, "Test.hs", "--sandbox", "--format", "json"], b"");
        assert_eq!(ran.json()["output"], "True".repeat(actions.len()), "{evaluator}");
    }
    assert_eq!(needful_in(folder.path(), &["Test.hs", "--sandbox"], b"").stdout, "True".repeat(actions.len()));
    assert_eq!(fs::read_to_string(folder.path().join("Test.hs")).unwrap(), source);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn undefined_and_error_are_reported_where_they_are_written() {
    let preamble = "data R = R { field :: Int }\ntwice :: Int -> Int\ntwice x = x + x\nmain = print (twice value)\n";
    let definitions = [
        "value = twice undefined",
        "value = head [undefined]",
        "value = field R { field = undefined }",
        "value = twice y where y = undefined",
        "value = let (a, _) = undefined in twice a",
        "value = sum (map undefined \"a\")",
        "value = either error id (Left \"no\")",
        "value = twice (oops \"no\") where oops = error",
        "value = head [error \"no\"]",
    ];
    let engines = if cfg!(all(feature = "native", target_arch = "x86_64")) { "machine native" } else { "machine" };
    for definition in definitions {
        let column = 1 + definition.find("undefined").or(definition.find("error")).unwrap();
        for engine in engines.split(' ') {
            let message = on_source("run", &format!("{preamble}{definition}"), &["--engine", engine]).stderr;
            assert!(message.contains(&format!("--> Test.hs:5:{column}\n")), "{engine}: {message}");
            assert!(engine == "native" || message.contains("main at Test.hs:4:15"), "{message}");
        }
    }
}

#[test]
fn an_uncaught_exception_is_reported_as_it_displays_itself() {
    let source = "import Control.Exception
data Overdrawn = Overdrawn deriving Show
instance Exception Overdrawn where displayException _ = \"the account is empty\"
main = throwIO Overdrawn";
    let ran = on_source("run", source, &[]);
    assert!(ran.status == 1 && ran.stderr.contains("the account is empty"), "{}", ran.stderr);
}
