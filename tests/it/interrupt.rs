//! Ctrl-C ends a run that would not end, and loses neither its output nor its report.

#![cfg(unix)]

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::common::command;

/// Interrupts an action once it has started, and gives what the command printed. Standard input stays open and silent.
fn interrupted(name: &str, action: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let source = format!(
        "import Control.Exception\nimport System.IO\nmain = putStrLn \"buffered\" >> hPutStrLn stderr \"started\" >> {action}"
    );
    std::fs::write(folder.path().join("Test.hs"), source).unwrap();
    let mut command = command(folder.path(), &[name, "Test.hs", "--max-steps", "1e15"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (_input, mut errors, mut printed) =
        (child.stdin.take(), BufReader::new(child.stderr.take().unwrap()), String::new());
    errors.read_line(&mut printed).unwrap();
    assert_eq!(printed, "started\n");
    // Either order is right, but only a late signal finds the program within its long operation.
    std::thread::sleep(std::time::Duration::from_millis(100));
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    printed.clear();
    child.stdout.take().unwrap().read_to_string(&mut printed).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130), "{name}: {action}");
    printed
}

#[test]
fn the_report_so_far_is_printed() {
    let action = "putStr \"more\" >> print (length [1 ..])";
    assert_eq!(interrupted("run", action), "buffered\nmore");
    assert!(interrupted("count", action).starts_with("buffered\nmore\nInterrupted at "));
    assert!(interrupted("profile", action).contains("Live heap"));
}

#[test]
fn huge_arithmetic_is_abandoned() {
    for name in ["run", "count"] {
        assert!(interrupted(name, "putStr \"more\" >> print (even (3 ^ 1000000000))").starts_with("buffered\nmore"));
    }
}

#[test]
fn a_read_ends_without_an_exception_that_the_program_could_catch() {
    assert_eq!(interrupted("run", "(try getLine :: IO (Either SomeException String)) >>= print"), "buffered\n");
}
