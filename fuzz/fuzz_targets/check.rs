//! Any bytes are either refused with a message that names the file, or are a program that does not go wrong.

#![no_main]

use needful::workspace::{Command, Engine, NoModules, Options, Request, SourceFile, Status, Transcript, Workspace};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

/// Lowers every definition, and runs the start of `main`.
fn check(bytes: &[u8]) {
    let name = if bytes.starts_with(b">") { "Fuzzed.lhs" } else { "Fuzzed.hs" };
    let file = SourceFile { name: name.into(), bytes: bytes.into() };
    let mut workspace = Workspace::load(Some(&file), &mut NoModules, Options::default());
    assert!(workspace.problems().iter().all(|problem| problem.text.contains(&problem.file)));
    let mut request = Request { max_steps: Some(2_000), max_memory: 4 << 20, ..Request::default() };
    request.process.sandboxed = true;
    if let Err(refusal) = workspace.report(&Command::Explain(None), &request, &mut Transcript::default()) {
        assert!(refusal.status == Status::Rejected, "a checked program cannot be lowered: {refusal}");
        assert!(refusal.message.contains(name), "refused with no place: {refusal}");
    } else if let Ok(report) = workspace.run(&request, Some(Engine::Machine), b"") {
        assert!(!report.is_stuck, "a checked program went wrong: {report:?}");
    }
}
