//! Any bytes are either parsed or refused with a message that names the file.

#![no_main]

use needful::workspace::{Options, SourceFile, Workspace};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = if bytes.starts_with(b">") { "Fuzzed.lhs" } else { "Fuzzed.hs" };
    let file = SourceFile { name: name.into(), bytes: bytes.into() };
    if let Err(refusal) = Workspace::check_syntax(&file, Options::default()) {
        assert!(refusal.message.contains(name), "refused with no place: {refusal}");
    }
});
