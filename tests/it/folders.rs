//! System.Directory and the clock: on disk, in memory and in the sandbox.

use std::fs;

use crate::common::{command, needful_in, project};

#[test]
fn changes_in_memory_answer_as_those_on_disk_do() {
    let (folder, program) = (tempfile::tempdir().unwrap(), project("tests/programs/packages/directory-failures.hs"));
    let ran = needful_in(folder.path(), &["compare", program.to_str().unwrap(), "--format", "json"], b"");
    let recorded = fs::read_to_string(program.with_extension("out")).unwrap();
    assert!(ran.stdout.contains(&serde_json::to_string(&recorded).unwrap()), "{}{}", ran.stdout, ran.stderr);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn real_folders_are_seen_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("old/inner")).unwrap();
    fs::write(folder.path().join("old/inner/file"), "kept").unwrap();
    let source = "import System.Directory\nmain = do\n  renameDirectory \"old\" \"new\"\n  \
                  text <- readFile \"new/inner/file\"\n  removeDirectoryRecursive \"new/inner\"\n  \
                  names <- mapM listDirectory [\".\", \"new\"]\n  putStrLn (unwords (text : concat names))\n";
    let ran = needful_in(folder.path(), &["compare", "-", "--format", "json"], source.as_bytes());
    assert!(ran.stdout.contains(r#""kept new\n""#), "{}{}", ran.stdout, ran.stderr);
    assert!(ran.stderr.contains("not written: new, new/inner, new/inner/file, old;"), "{}", ran.stderr);
    assert_eq!(fs::read_to_string(folder.path().join("old/inner/file")).unwrap(), "kept");
    assert!(!folder.path().join("new").exists());
}

#[test]
fn the_sandbox_refuses_every_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    for action in [
        "doesFileExist \"file\"",
        "listDirectory \".\"",
        "getCurrentDirectory",
        "canonicalizePath \"/tmp\"",
        "setCurrentDirectory \"..\"",
        "createDirectoryIfMissing True \"a/b\"",
        "removePathForcibly \"file\"",
        "renameFile \"file\" \"other\"",
    ] {
        let ran = needful_in(folder.path(), &["run", "--sandbox", "-e", &format!("System.Directory.{action}")], b"");
        assert!(ran.stderr.contains("forbidden by --sandbox"), "{action}: {}{}", ran.stdout, ran.stderr);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().map(|it| it.unwrap().file_name()).collect::<Vec<_>>(), ["file"]);
}

#[test]
fn the_zone_is_that_of_the_environment_but_not_in_the_sandbox() {
    let zones = "mapM (Data.Time.getTimeZone . read) [\"2024-01-15 12:00:00 UTC\", \"2024-07-15 12:00:00 UTC\"]";
    for (flags, expected) in [(&[][..], "[CET,CEST]\n"), (&["--sandbox"], "[UTC,UTC]\n")] {
        let mut run = command(&project(""), &[&["run", "-e", zones], flags].concat());
        let printed = run.env("TZ", "CET-1CEST,M3.5.0,M10.5.0/3").output().unwrap().stdout;
        assert_eq!(String::from_utf8_lossy(&printed), expected);
    }
}
