//! The public workspace does all that the command does, and the command uses nothing else.

use std::path::Path;

use needful::workspace::{Command, CompareOptions, Format, Over, Position, Request, Status, Transcript, Workspace};

use crate::common::{needful_in, project};

const SOURCE: &str = "double x = x + x\nmain = getLine >>= \\line -> print (double (length line))\n";

#[test]
fn every_command_in_every_format_is_what_the_binary_prints() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Test.hs"), SOURCE).unwrap();
    let traced = CompareOptions { shows_traces: true, ..CompareOptions::default() };
    let commands = [
        (Command::Run(None), "run -e 'double 2'"),
        (Command::Trace(Default::default()), "trace -e 'double 2'"),
        (Command::Count(Default::default()), "count -e 'double 2'"),
        (Command::Compare(Default::default()), "compare -e 'double 2'"),
        (Command::Compare(traced), "compare --trace -e 'double 2'"),
        (Command::CompareOver(Over { variable: "n".into(), values: vec![1, 2] }), "compare --over n=1,2 -e 'double 2'"),
        (Command::Graph(Default::default()), "graph -e 'double 2'"),
        (Command::Profile, "profile -e 'double 2'"),
        (Command::Explain(None), "explain"),
    ];
    let mut workspace = Workspace::from_text("Test.hs", SOURCE);
    for (command, line) in commands {
        for &format in command.formats() {
            let mut transcript = Transcript::new(format);
            let status = workspace.report(&command, &Request::expression("double 2"), &mut transcript);
            let words = shlex::split(&format!("{line} Test.hs --format {}", format.name())).unwrap();
            let ran = needful_in(folder.path(), &words.iter().map(String::as_str).collect::<Vec<_>>(), b"");
            assert_eq!((status, ran.status), (Ok(Status::Finished), 0), "{words:?}");
            assert!(!ran.stdout.is_empty() && transcript.report == ran.stdout, "{words:?}:\n{}", transcript.report);
        }
    }
    let refusal = workspace.report(&Command::Profile, &Request::default(), &mut Transcript::new(Format::Dot));
    assert_eq!(refusal.unwrap_err().status, Status::Usage);
}

#[test]
fn a_program_with_errors_lists_them_and_does_not_run() {
    let mut workspace = Workspace::from_text("Oops.hs", "one = 1\r\nλ = lenght []\r\n");
    let [problem] = &workspace.problems()[..] else { panic!("one problem") };
    let range = Position { line: 2, column: 5 }..Position { line: 2, column: 11 };
    assert_eq!((problem.is_error, &*problem.file, &problem.range), (true, "Oops.hs", &range));
    assert_eq!(workspace.run(&Request::expression("one"), None, b"").unwrap_err().status, Status::Rejected);
    assert_eq!(workspace.type_of("one").unwrap_err().status, Status::Rejected);
}

/// What follows each `crate::` in the Rust files of a folder.
fn paths_used(folder: &Path, found: &mut Vec<String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            paths_used(&path, found);
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            assert!(!text.contains("super::super"), "{}", path.display());
            found.extend(text.split("crate::").skip(1).map(|rest| rest.lines().next().unwrap().to_owned()));
        }
    }
}

#[test]
fn the_command_and_the_short_api_use_only_the_workspace() {
    let mut paths = Vec::new();
    ["src/cli", "src/api"].into_iter().for_each(|folder| paths_used(&project(folder), &mut paths));
    let (allowed, others): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| path.starts_with("workspace::") || path.starts_with("cli::"));
    assert!(!allowed.is_empty() && others.is_empty(), "{others:?}");
}
