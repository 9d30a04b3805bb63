//! The checker: text in, messages out. A file under `accepted`, `refused` or `warned` holds many small programs.

mod expressions;
mod library;
mod limits;
mod queries;
mod recovery;

use std::path::Path;

use crate::diagnostics::{Diagnostic, render};
use crate::load::{Arenas, Loaded, load};
use crate::resolve::NoModules;

const SEPARATOR: &str = "-- ===\n";

fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let thread = std::thread::Builder::new().stack_size(1 << 30);
    std::thread::scope(|scope| thread.spawn_scoped(scope, work).expect("a thread").join().expect("no panic"))
}

fn rendered(diagnostics: &[Diagnostic], arenas: &Arenas) -> String {
    diagnostics.iter().map(|diagnostic| render(diagnostic, &arenas.sources, false) + "\n").collect()
}

/// The answer to a question about a program, or the messages if the program or the question is refused.
fn ask(program: &str, question: impl FnOnce(&mut Loaded) -> Result<String, Vec<Diagnostic>> + Send) -> String {
    on_large_stack(|| {
        let arenas = Arenas::default();
        let loaded = load(&arenas, Some(("Main.hs", program.as_bytes())), &mut NoModules);
        loaded.and_then(|mut loaded| question(&mut loaded)).unwrap_or_else(|errors| rendered(&errors, &arenas))
    })
}

fn errors(program: &str) -> String {
    ask(program, |_| Ok(String::new()))
}

fn errors_or_warnings(program: &str) -> String {
    ask(program, |loaded| Err(loaded.lints()))
}

/// The name of each file of a folder, and its programs.
fn suites(folder: &str) -> Vec<(String, Vec<String>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/types").join(folder);
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.expect("a file").path();
        let programs = std::fs::read_to_string(&path).expect("text").split(SEPARATOR).map(str::to_owned).collect();
        (path.file_stem().expect("a name").to_string_lossy().into_owned(), programs)
    };
    let suites: Vec<_> = std::fs::read_dir(folder).expect("a folder").map(read).collect();
    assert!(!suites.is_empty());
    suites
}

fn snapshot(folder: &str, severity: &str) {
    for (name, programs) in suites(folder) {
        let case = |program: &String| {
            let messages = errors_or_warnings(program);
            assert!(messages.starts_with(severity), "no {severity} for:\n{program}\n{messages}");
            format!("{program}\n{messages}")
        };
        let cases = programs.iter().map(case).collect::<Vec<_>>().join(&format!("{}\n", "─".repeat(80)));
        insta::assert_snapshot!(name, cases);
    }
}

#[test]
fn accepted() {
    for (name, programs) in suites("accepted") {
        for program in programs {
            let messages = if name == "coverage" { errors_or_warnings(&program) } else { errors(&program) };
            assert!(messages.is_empty(), "{program}\n{messages}");
        }
    }
}

#[test]
fn refused() {
    snapshot("refused", "error");
}

#[test]
fn warned() {
    snapshot("warned", "warning");
}
