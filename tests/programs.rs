//! Each `tests/programs/SUITE/NAME.hs` prints `NAME.out`, which GHC printed, given `NAME.in`, and exits with the status
//! in `NAME.exit`. There is one test for each program and each way to run it.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};

/// A name for the end of the test's name, and the flags of `needful run`.
type Way = (&'static str, &'static [&'static str]);

const ENGINES: &[Way] = &[
    ("machine", &["--engine", "machine"]),
    ("optimised", &["--engine", "optimised"]),
    #[cfg(all(feature = "native", target_arch = "x86_64"))]
    ("native", &["--engine", "native"]),
    #[cfg(all(feature = "native", target_arch = "x86_64"))]
    ("collecting", &["--engine", "native", "--collect-always"]),
];
/// For the suite `strategies` alone.
const STRATEGIES: &[Way] = &[("name", &["-s", "name"]), ("value", &["-s", "value"])];

fn main() -> io::Result<ExitCode> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let mut trials = Vec::new();
    for suite in entries(&tests.join("programs"))? {
        let ways = [ENGINES, if suite.ends_with("strategies") { STRATEGIES } else { &[] }].concat();
        let is_program = |path: &PathBuf| path.extension().is_some_and(|it| it == "hs" || it == "lhs");
        for program in entries(&suite)?.into_iter().filter(is_program) {
            for &(way, flags) in &ways {
                let name = format!("{}::{}::{way}", stem(&suite), stem(&program));
                let (program, imports) = (program.clone(), [suite.join("modules"), tests.join("modules")]);
                trials.push(Trial::test(name, move || check(&program, &imports, flags)));
            }
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Runs a copy of the program in an empty folder, since it may write files.
fn check(program: &Path, imports: &[PathBuf], flags: &[&str]) -> Result<(), Failed> {
    let recorded = program.with_extension("out");
    let expected = fs::read(&recorded).map_err(|error| format!("{}: {error}", recorded.display()))?;
    let status = fs::read_to_string(program.with_extension("exit")).map_or(Ok(0), |text| text.trim().parse())?;
    let input = File::open(program.with_extension("in")).map_or(Stdio::null(), Stdio::from);

    let (folder, name) = (tempfile::tempdir()?, program.file_name().ok_or("a program has a name")?);
    fs::copy(program, folder.path().join(name))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_needful"));
    command.current_dir(&folder).arg("run").arg(name).args(flags).stdin(input);
    for folder in imports.iter().filter(|folder| folder.is_dir()) {
        command.arg("-i").arg(folder);
    }
    let ran = command.output()?;

    if ran.status.code() == Some(status) && ran.stdout == expected {
        return Ok(());
    }
    let [got, wanted, errors] = [&ran.stdout, &expected, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let same = got.lines().zip(wanted.lines()).take_while(|(got, wanted)| got == wanted).count();
    let (got, wanted) = (got.lines().nth(same), wanted.lines().nth(same));
    Err(format!("{}, wanted {status}\nline {}: {got:?}, wanted {wanted:?}\n{errors}", ran.status, same + 1).into())
}
