//! Any bytes are either refused with a message that can be drawn, or are a program that does not go wrong.

#![no_main]

use needful::diagnostics::{Diagnostic, render};
use needful::interpreter::{Arenas, Interpreter};
use needful::run::{Limits, Outcome, Settings};
use needful::observe::{self, explain::explain};
use needful::primitives::{MemoryHost, Process};
use needful::resolve::NoModules;

const STACK_BYTES: usize = 256 << 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| stacker::grow(STACK_BYTES, || check(bytes)));

fn check(bytes: &[u8]) {
    let arenas = Arenas::default();
    let messages = Interpreter::load(&arenas, Some(("Fuzzed.hs", bytes)), &mut NoModules, Default::default())
        .and_then(exercise)
        .unwrap_or_else(|errors| {
            assert!(!errors.is_empty(), "refused without a reason");
            errors
        });
    for message in &messages {
        render(message, arenas.sources(), false);
    }
}

/// Lowers every definition, runs the start of `main`, and gives the warnings.
fn exercise(mut interpreter: Interpreter) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
    let warnings = interpreter.lowerer.front.lints();
    if let Err(broken) = explain(&mut interpreter, None, 100) {
        panic!("a checked program cannot be lowered: {}", broken.0);
    }
    if let Some(entry) = interpreter.main()? {
        let mut host = MemoryHost::new(Process { sandboxed: true, ..Process::default() }, std::io::empty());
        let limits = Limits { steps: 2_000, memory: 4 << 20, ..Limits::default() };
        let outcome = observe::run(&mut interpreter, entry, &mut host, Settings { limits, ..Settings::default() });
        assert!(!matches!(outcome, Outcome::Broken(_)), "a checked program went wrong: {outcome:?}");
    }
    Ok(warnings)
}
