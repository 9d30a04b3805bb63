//! The public workspace does all that the command does, and the command uses nothing else.

use std::path::Path;

use needful::Ending;
use needful::workspace::{
    Command, CompareOptions, Event, Format, Over, Position, Request, Run, Status, TraceOptions, Transcript, Workspace,
};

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
            assert_eq!(transcript.report, ran.stdout, "{words:?}");
            // With no leak there is no patch.
            assert_eq!(ran.stdout.is_empty(), format == Format::Diff, "{words:?}");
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

fn type_at(workspace: &mut Workspace, line: usize, columns: std::ops::Range<usize>) -> Option<String> {
    let [start, end] = [columns.start, columns.end].map(|column| Position { line, column });
    workspace.type_at("Test.hs", start..end).map(|typed| typed.type_text)
}

#[test]
fn types_can_be_asked_beside_errors() {
    let mut workspace = Workspace::from_text("Test.hs", "broken = (1 +\r\nλ = not True\r\n");
    assert!(workspace.accepted().is_err());
    assert_eq!(type_at(&mut workspace, 2, 5..5).as_deref(), Some("Bool -> Bool"));
    assert_eq!([type_at(&mut workspace, 9, 1..1), type_at(&mut workspace, 2, 0..99)], [None, None]);
}

/// The terms of the lines up to the next other event, and that event.
fn lines(run: &mut Run, until_step: u64) -> (Vec<String>, Event) {
    let mut terms = Vec::new();
    loop {
        match run.resume_until(until_step) {
            Event::Line { step, .. } => terms.push(step.expr),
            Event::SliceSpent => {}
            other => return (terms, other),
        }
    }
}

#[test]
fn a_program_is_stepped_fed_asked_and_dropped() {
    let (request, shown) = (Request::default(), TraceOptions::default());
    let mut workspace = Workspace::from_text("Test.hs", SOURCE);
    let whole = workspace.trace(&request, &shown, b"abc\n").unwrap();
    let mut run = workspace.start(&request, Some(&shown), &Transcript::default()).unwrap();
    let (first, event) = lines(&mut run, 1);
    assert_eq!((&*first[0], event, run.step()), ("main", Event::StepReached, 1));
    let (second, event) = lines(&mut run, u64::MAX);
    assert_eq!((event, lines(&mut run, u64::MAX)), (Event::NeedsInput, (Vec::new(), Event::NeedsInput)));
    run.feed(b"abc\n");
    let (third, event) = lines(&mut run, u64::MAX);
    assert_eq!((event, &*whole.report.output), (Event::Ended(whole.report.clone()), "6\n"));
    assert_eq!([first, second, third].concat(), Vec::from_iter(whole.steps.into_iter().map(|step| step.expr)));
    drop(run);
    assert_eq!(type_at(&mut workspace, 2, 44..55).as_deref(), Some("Int"));
    assert_eq!(type_at(&mut workspace, 2, 51..51).as_deref(), Some("String"));

    let mut abandoned = workspace.into_run(&request, Some(&shown), &Transcript::default()).unwrap();
    assert_eq!(lines(&mut abandoned, u64::MAX).1, Event::NeedsInput);
}

#[test]
fn a_run_yields_for_input_at_a_step_and_when_its_slice_is_spent() {
    let source = "import System.IO
main = putStr \"? \" >> isEOF >>= \\done -> if done then print (length [1 ..]) else getLine >>= putStrLn >> main";
    let mut run =
        Workspace::from_text("Test.hs", source).into_run(&Request::default(), None, &Transcript::default()).unwrap();
    assert_eq!((run.resume(), run.take_output()), (Event::NeedsInput, ["? ".into(), String::new()]));
    // A character may come in pieces.
    for byte in "λ\n".bytes() {
        run.feed(&[byte]);
        assert_eq!(run.resume(), Event::NeedsInput);
    }
    assert_eq!(run.take_output()[0], "λ\n? ");
    run.close_input();
    let step = run.step() + 100;
    assert_eq!((run.resume_until(step), run.step()), (Event::StepReached, step));
    assert_eq!(run.resume(), Event::SliceSpent);
    assert!(run.step() > step);
}

#[test]
fn a_run_that_fails_stays_ended_and_is_explained() {
    let (request, mut transcript) = (Request::default(), Transcript::default());
    let mut workspace = Workspace::from_text("Test.hs", "main = writeFile \"out\" \"\" >> error \"boom\"");
    let mut run = workspace.start(&request, None, &transcript).unwrap();
    let event = run.resume();
    assert!(matches!(&event, Event::Ended(report) if report.ending == Ending::Error) && run.resume() == event);
    let conclusion = run.finish();
    assert_eq!(workspace.conclude(conclusion, &request, &mut transcript), Ok(Status::Failed));
    assert!(["not written: out;", "boom", "Test.hs:1:30"].iter().all(|part| transcript.messages.contains(part)));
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

#[cfg(target_os = "linux")]
#[test]
fn reloading_frees_the_program() {
    let reloads =
        |times: usize| ":reload\n:count double 2\nmain `seq` ()\n".repeat(times) + ":! grep VmRSS /proc/$PPID/status\n";
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Test.hs"), SOURCE).unwrap();
    let ran = needful_in(folder.path(), &["repl", "Test.hs"], (reloads(5) + &reloads(20)).as_bytes());
    let figures = ran.stdout.lines().filter_map(|line| line.strip_prefix("VmRSS:")?.split_whitespace().next());
    let [before, after] = figures.map(|figure| figure.parse::<u64>().unwrap()).collect::<Vec<_>>()[..] else {
        panic!("{}", ran.stderr)
    };
    // In kB. A program that was kept would take over 1 MB each time.
    assert!(after < before + 5000, "{before} kB, and then {after}");
}
