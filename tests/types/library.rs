//! A program checks only the parts of the library that it reaches, so all of it is checked here.

use std::path::Path;

use crate::load::{Arenas, check_library};
use crate::resolve::{ModuleFinder, NoModules, SourceFile};

use super::{on_large_stack, rendered};

static LIBRARY: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/prelude");

/// The library with some lines added to one of its files.
struct Spoilt {
    file: &'static str,
    addition: &'static str,
}

impl ModuleFinder for Spoilt {
    fn find(&mut self, _module: &str) -> Result<Option<SourceFile>, String> {
        Ok(None)
    }

    fn library(&mut self) -> Option<Vec<SourceFile>> {
        let (mut files, mut folders) = (Vec::new(), vec![&LIBRARY]);
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            files.extend(folder.files().map(|file| {
                let addition = if file.path() == Path::new(self.file) { self.addition } else { "" };
                SourceFile {
                    name: file.path().display().to_string(),
                    bytes: [file.contents(), addition.as_bytes()].concat(),
                }
            }));
        }
        Some(files)
    }
}

fn library_errors(mut finder: impl ModuleFinder + Send) -> String {
    on_large_stack(|| {
        let arenas = Arenas::default();
        rendered(&check_library(&arenas, &mut finder), &arenas)
    })
}

#[test]
fn every_binding_and_instance_checks() {
    let errors = library_errors(NoModules);
    assert!(errors.is_empty(), "{errors}");
}

#[test]
fn a_mistake_that_no_program_reaches_is_found() {
    let addition =
        "\nunreached :: Int\nunreached = 'x'\ndata Spoilt = Spoilt\ninstance Show Spoilt where show _ = ()\n";
    let errors = library_errors(Spoilt { file: "Data/Tree.hs", addition });
    assert!(errors.contains("`'x'` has type `Char`") && errors.contains("`()` has type `()`"), "{errors}");
}
