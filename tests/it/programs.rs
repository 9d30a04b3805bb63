//! Each `tests/programs/SUITE/NAME.hs` prints `NAME.out`, which GHC 9.0.2 printed, given `NAME.in`, and exits with
//! the status in `NAME.exit`.

use std::path::{Path, PathBuf};

use crate::common::{files, needful_in, project};

/// The programs of one suite. A source with no recorded output is a module that another imports.
pub fn suite(name: &str) -> Vec<PathBuf> {
    let mut programs = files(&project("tests/programs").join(name), &["hs", "lhs"]);
    programs.retain(|program| program.with_extension("out").exists());
    programs
}

pub fn all() -> Vec<PathBuf> {
    let suites = std::fs::read_dir(project("tests/programs")).unwrap();
    suites.flat_map(|entry| suite(entry.unwrap().file_name().to_str().unwrap())).collect()
}

/// What is wrong with a program's run, if anything.
fn fault(program: &Path, flags: &[&str]) -> Option<String> {
    let beside = |extension: &str| std::fs::read(program.with_extension(extension)).unwrap_or_default();
    let (folder, home) = (tempfile::tempdir().unwrap(), program.parent()?.to_str()?);
    let name = program.file_name()?.to_str()?;
    std::fs::copy(program, folder.path().join(name)).unwrap();
    let shared = project("tests/modules");
    let ran =
        needful_in(folder.path(), &[&["run", name, "-i", home, "-i", shared.to_str()?], flags].concat(), &beside("in"));
    let expected = String::from_utf8_lossy(&beside("out")).into_owned();
    let status = String::from_utf8_lossy(&beside("exit")).trim().parse().unwrap_or(0);
    let difference = ran.stdout.lines().zip(expected.lines()).find(|(got, wanted)| got != wanted);
    (ran.status != status || ran.stdout != expected).then(|| {
        format!("{} {flags:?}: status {}, (got, wanted) {difference:?}\n{}", program.display(), ran.status, ran.stderr)
    })
}

pub fn assert_all_pass(programs: &[PathBuf], flags: &[&str]) {
    assert!(!programs.is_empty());
    let faults: Vec<String> = programs.iter().filter_map(|program| fault(program, flags)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_machine_prints_what_ghc_prints() {
    assert_all_pass(&all(), &["--engine", "machine"]);
}

#[test]
fn by_name_gives_the_same_answers() {
    assert_all_pass(&suite("strategies"), &["-s", "name"]);
}

#[test]
fn by_value_gives_the_same_answers() {
    assert_all_pass(&suite("strategies"), &["-s", "value"]);
}
