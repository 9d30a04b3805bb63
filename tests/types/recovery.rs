//! An error in one declaration hides none in another, and causes none.

use crate::load::{Analysis, Arenas, analyse};
use crate::resolve::{ModuleFinder, SourceFile};

use super::queries::pointed_at;
use super::{on_large_stack, suites};

const MARK: &str = "-- error";

/// The text of the module `Other`.
struct Other<'a>(&'a str);

impl ModuleFinder for Other<'_> {
    fn find(&mut self, module: &str) -> Result<Option<SourceFile>, String> {
        Ok((module == "Other").then(|| SourceFile { name: "Other.hs".to_owned(), bytes: self.0.into() }))
    }
}

/// A program may end in a second module, `Other`. There must be one error on each marked line, and no more.
#[test]
fn each_mistake_is_reported_once() {
    let check = |program: &String| {
        let (main, other) = program.split_at(program.find("module Other").unwrap_or(program.len()));
        let arenas = Arenas::default();
        let errors = analyse(&arenas, Some(("Main.hs", main.as_bytes())), &mut Other(other)).errors;
        let places = errors.iter().map(|error| arenas.sources.place(error.primary.span));
        let lines: Vec<_> =
            places.map(|at| at.line + if at.file == "Main.hs" { 0 } else { main.lines().count() }).collect();
        let marked: Vec<_> =
            (1..).zip(program.lines()).filter(|(_, it)| it.ends_with(MARK)).map(|(at, _)| at).collect();
        (lines != marked).then(|| format!("{program}\n{}", super::rendered(&errors, &arenas)))
    };
    let programs: Vec<String> = suites("recovered").into_iter().flat_map(|(_, programs)| programs).collect();
    let faults: Vec<String> = on_large_stack(|| programs.iter().filter_map(check).collect());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_did_check_has_types() {
    let marked = "broken x = (x +\nunknown = lenght []\nwrong = not 'a'\nfine xs = («words» xs, broken 1)";
    on_large_stack(|| {
        let (arenas, program) = (Arenas::default(), marked.replace(['«', '»'], ""));
        let Analysis { errors, loaded } = analyse(&arenas, Some(("Main.hs", program.as_bytes())), &mut Other(""));
        assert_eq!(errors.len(), 3);
        assert_eq!(pointed_at(&loaded.unwrap(), marked), "words :: String -> [String]");
    });
}
