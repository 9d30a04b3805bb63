//! Any bytes are either parsed or refused with a message that can be drawn.

#![no_main]

use needful::diagnostics::{Diagnostic, render};
use needful::resolve::error::{Error, ErrorKind};
use needful::syntax::{Arenas, Extensions, Sources, Text, parse_module};

const STACK_BYTES: usize = 256 << 20;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| stacker::grow(STACK_BYTES, || parse(bytes)));

fn parse(bytes: &[u8]) {
    let (arenas, sources) = (Arenas::default(), Sources::default());
    let name = if bytes.starts_with(b">") { "Fuzzed.lhs" } else { "Fuzzed.hs" };
    let text = Text::decode(&arenas, &sources, name, bytes).map_err(|error| vec![error]);
    if let Err(errors) = text.and_then(|text| parse_module(&arenas, text, Extensions::default())) {
        assert!(!errors.is_empty(), "refused without a reason");
        for error in errors {
            let error = Error { span: error.span, kind: ErrorKind::Syntax(error.kind) };
            assert!(render(&Diagnostic::from(&error), &sources, false).contains(name));
        }
    }
}
