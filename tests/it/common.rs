//! Running the command.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};

/// The native engine, or the machine in a build that has none.
pub const FASTEST_ENGINE: &str =
    if cfg!(all(feature = "native", target_arch = "x86_64")) { "native" } else { "machine" };

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON: {}{}", self.stdout, self.stderr))
    }
}

/// A path within the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_needful"));
    command.current_dir(folder).args(arguments).env_remove("COLUMNS");
    command
}

pub fn needful_in(folder: &Path, arguments: &[&str], input: &[u8]) -> Ran {
    let mut command = command(folder, arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A program need not read all its input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: output.status.code().unwrap_or(-1), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// Runs the command at the top of the project, with no input.
pub fn needful(arguments: &[&str]) -> Ran {
    needful_in(&project(""), arguments, b"")
}

/// Runs a command on `source`, saved as `Test.hs` in a folder of its own.
pub fn on_source(command: &str, source: &str, arguments: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Test.hs"), source).unwrap();
    needful_in(folder.path(), &[&[command, "Test.hs"], arguments].concat(), b"")
}

/// What a stepper page's script reads.
pub fn page_data(page: &str) -> serde_json::Value {
    let data = page.split_once(r#"type="text/plain">"#).unwrap().1.split_once("</script>").unwrap().0;
    let json = miniz_oxide::inflate::decompress_to_vec_zlib(&BASE64_STANDARD.decode(data).unwrap()).unwrap();
    serde_json::from_slice(&json).unwrap()
}

/// The files of a folder that have one of these extensions, in order of name.
pub fn files(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = entries
        .filter(|path| extensions.iter().any(|wanted| path.extension().is_some_and(|it| it == *wanted)))
        .collect();
    files.sort();
    files
}
