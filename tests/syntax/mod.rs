//! Parsing and name resolution: text in, text out.

mod files;
mod library;
mod messages;
mod shapes;
mod sketch;

use crate::diagnostics::{Diagnostic, render};
use crate::resolve::{self, ModuleFinder, Resolver, SourceFile};
use crate::syntax::{self, Sources};

struct Siblings<'a>(&'a [(&'a str, &'a [u8])]);

impl ModuleFinder for Siblings<'_> {
    fn find(&mut self, module: &str) -> Result<Option<SourceFile>, String> {
        let path = format!("{}.hs", module.replace('.', "/"));
        let file = self.0.iter().find(|(name, _)| *name == path);
        Ok(file.map(|(_, bytes)| SourceFile { name: path, bytes: bytes.to_vec() }))
    }
}

/// The messages about a program whose main module is the first file or, if there are none, a sketch of its bindings.
fn resolve_files(files: &[(&str, &[u8])]) -> String {
    let run = || {
        let (surface, arenas, sources) = (syntax::Arenas::default(), resolve::Arenas::default(), Sources::default());
        let mut resolver = Resolver::new(&surface, &arenas, &sources);
        let loaded = resolver.load(Some(files[0]), &mut Siblings(files));
        let diagnostics =
            loaded.errors.iter().map(Diagnostic::from).chain(loaded.warnings.iter().map(Diagnostic::from));
        let messages: Vec<_> = diagnostics.map(|diagnostic| render(&diagnostic, &sources, false)).collect();
        match loaded.modules.last() {
            Some(main) if messages.is_empty() => sketch::Sketch(resolver.definitions()).groups(&main.groups),
            _ => messages.join("\n"),
        }
    };
    let thread = std::thread::Builder::new().stack_size(1 << 30);
    std::thread::scope(|scope| thread.spawn_scoped(scope, run).expect("a thread").join().expect("no panic"))
}

fn resolve(program: &str) -> String {
    resolve_files(&[("Main.hs", program.as_bytes())])
}
