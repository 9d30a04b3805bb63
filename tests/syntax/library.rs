//! Skimming the library must find what reading it in full does.

use std::path::Path;

use crate::syntax::tree::{Declarations, Module};
use crate::syntax::{Arenas, Extensions, Sources, Text, parse_module};

/// The name and extent of every binding and signature.
fn outline(module: &Module<'_>) -> Vec<(String, u32)> {
    let classes = module.classes.iter().map(|class| &class.body.values);
    let instances = module.instances.iter().filter_map(|instance| Some(&instance.body.as_ref()?.values));
    let names = |block: &Declarations<'_>| -> Vec<_> {
        let bindings = block.bindings.iter().map(|binding| (binding.name.map(|name| name.written), binding.span.start));
        let signatures = block.signatures.iter().map(|(name, _)| (Some(name.written), name.span.start));
        bindings.chain(signatures).map(|(name, start)| (format!("{name:?}"), start)).collect()
    };
    classes.chain(instances).chain([&module.values]).flat_map(names).collect()
}

fn compare(name: &str, code: &str) {
    let (arenas, sources) = (Arenas::default(), Sources::default());
    let read = |text| outline(parse_module(&arenas, text, Extensions::of_library()).expect(name));
    assert_eq!(
        read(Text::skimmed(&arenas, &sources, name, code.as_bytes()).unwrap()),
        read(Text::new(&sources, name, code)),
        "{name}"
    );
}

fn compare_folder(folder: &Path) -> usize {
    let paths = folder.read_dir().expect("a folder").map(|entry| entry.expect("an entry").path());
    let files = |path: std::path::PathBuf| match path.extension() {
        None => compare_folder(&path),
        Some(extension) if extension == "hs" => {
            compare(&path.display().to_string(), &std::fs::read_to_string(&path).expect("UTF-8"));
            1
        }
        Some(_) => 0,
    };
    paths.map(files).sum()
}

#[test]
fn every_module_of_the_library() {
    assert!(compare_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("prelude")) > 0);
}

#[test]
fn items_that_indentation_alone_does_not_separate() {
    compare(
        "Odd.hs",
        "a = 1; b = 2\nc = 1 {-\nd = 2\n-}\ne 0 = 1\ne 1 = 2; e _ = 3\n-1 `f` x = x\ng : h = []\ni@j = 1\n(k <.> l) m = m\n\
         instance C T where n = 1\n                   o = 2\ninstance C U where { p = 1\n; q = 2 }\nr - s = r\n(+) t = t",
    );
}
