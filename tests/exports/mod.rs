//! Compares what each module of the library exports with what GHC's does.
//!
//! `record.py` writes `ghc.txt`. Every difference from it is listed in `prelude/additions.txt` or
//! `differences.txt`, so a gap that opens or closes fails the test.

use std::collections::{BTreeMap, BTreeSet};

use crate::resolve::{self, NoModules, Resolver};
use crate::syntax::{self, Sources};

/// The names under each heading.
type Listing = BTreeMap<String, BTreeSet<String>>;

/// A heading starts a line, its names follow on indented lines, and a line that starts with `#` is a comment.
fn read_listing(text: &str) -> Listing {
    let mut listing = Listing::new();
    let mut heading = "";
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let names = line.strip_prefix(' ').unwrap_or_else(|| {
            heading = line;
            ""
        });
        listing.entry(heading.to_owned()).or_default().extend(names.split_whitespace().map(str::to_owned));
    }
    listing
}

fn library_exports() -> Listing {
    let (syntax, arenas, sources) = (syntax::Arenas::default(), resolve::Arenas::default(), Sources::default());
    let mut resolver = Resolver::new(&syntax, &arenas, &sources);
    assert!(resolver.load(None, &mut NoModules).errors.is_empty(), "the Prelude does not load");
    let marked = |(is_type, name): (bool, &str)| if is_type { format!("type:{name}") } else { name.to_owned() };
    let modules = resolver.public_modules().into_iter();
    modules.map(|module| (module.clone(), resolver.exported_names(&module).into_iter().map(marked).collect())).collect()
}

/// The names that only the first listing has, as lines of `differences.txt` with the verb added to each heading.
fn only_in(first: &Listing, second: &Listing, verb: &str) -> Listing {
    let surplus = first.iter().map(|(heading, names)| {
        (format!("{heading}{verb}"), second.get(heading).map_or_else(|| names.clone(), |others| names - others))
    });
    surplus.filter(|(_, names)| !names.is_empty()).collect()
}

fn written(listing: &Listing) -> String {
    listing
        .iter()
        .map(|(heading, names)| format!("{heading}\n  {}\n", Vec::from_iter(names.clone()).join(" ")))
        .collect()
}

#[test]
fn modules_differ_from_ghc_only_as_listed() {
    let (ours, ghc) = (library_exports(), read_listing(include_str!("ghc.txt")));
    assert_eq!(Vec::from_iter(ours.keys()), Vec::from_iter(ghc.keys()), "run tests/exports/record.py");

    let mut found = only_in(&ghc, &ours, " lacks");
    found.extend(only_in(&ours, &ghc, " adds"));
    let listed = read_listing(concat!(include_str!("../../prelude/additions.txt"), include_str!("differences.txt")));
    let (unlisted, gone) = (only_in(&found, &listed, ""), only_in(&listed, &found, ""));
    assert!(
        unlisted.is_empty() && gone.is_empty(),
        "Not in prelude/additions.txt or tests/exports/differences.txt:\n{}\nListed there, but no longer so:\n{}",
        written(&unlisted),
        written(&gone)
    );
}
