//! The primitives on paths, and what a host knows of its folders.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use dashu_int::IBig;

use super::{Engine, Fallible, Host, NO_HANDLE, fault, permitted};

/// Numbered as `Kind` is in `System.Directory`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EntryKind {
    #[default]
    File,
    Folder,
    Link,
}

/// What is at a path.
#[derive(Clone, Copy, Debug, Default)]
pub struct PathStatus {
    pub kind: EntryKind,
    pub size: u64,
    /// Since the start of 1970.
    pub modified: Duration,
    /// Whether the program may read, write and execute it, as the bits 4, 2 and 1.
    pub access: u8,
}

impl PathStatus {
    /// One that was made in memory, where the clock stands still.
    pub(super) fn made(kind: EntryKind, size: usize) -> PathStatus {
        let access = if kind == EntryKind::Folder { 0o7 } else { 0o6 };
        PathStatus { kind, size: size as u64, modified: Duration::ZERO, access }
    }
}

/// The questions that a program can ask about paths.
pub trait Survey: std::fmt::Debug {
    fn entry(&self, path: &Path, follows_links: bool) -> io::Result<PathStatus>;
    /// What a folder holds.
    fn names(&self, folder: &Path) -> io::Result<Vec<String>>;
    /// The absolute path of something that exists, through no link.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf>;
}

/// What a program can do to a path.
#[derive(Clone, Copy, Debug)]
pub enum Change<'p> {
    MakeFolder,
    RemoveFolder,
    RemoveFile,
    RenameTo(&'p Path),
}

/// An error in the words that Unix has for it.
pub(super) fn refusal<T>(kind: ErrorKind) -> io::Result<T> {
    let words = match kind {
        ErrorKind::NotFound => "No such file or directory",
        ErrorKind::AlreadyExists => "File exists",
        ErrorKind::NotADirectory => "Not a directory",
        ErrorKind::IsADirectory => "Is a directory",
        ErrorKind::DirectoryNotEmpty => "Directory not empty",
        _ => "Invalid argument",
    };
    Err(io::Error::new(kind, words))
}

/// The library adds the name of the function to any error.
fn at<E: Engine, T>(
    engine: &mut E,
    host: &mut dyn Host,
    path: &str,
    operation: impl FnOnce(&mut dyn Host, &Path) -> io::Result<T>,
) -> Fallible<E, T> {
    let done = permitted(host).and_then(|host| {
        let place = host.process().locate(path);
        Ok(operation(host, &place)?)
    });
    done.map_err(|failure| fault(engine, failure, "", Some(path), NO_HANDLE))
}

pub fn inspect<E: Engine>(engine: &mut E, host: &mut dyn Host, path: &str, follows: i64) -> Fallible<E, Vec<IBig>> {
    let entry = at(engine, host, path, |host, path| host.survey().entry(path, follows != 0))?;
    Ok(vec![(entry.kind as u8).into(), entry.size.into(), entry.modified.as_nanos().into(), entry.access.into()])
}

pub fn list<E: Engine>(engine: &mut E, host: &mut dyn Host, path: &str) -> Fallible<E, Vec<String>> {
    at(engine, host, path, |host, path| host.survey().names(path))
}

pub fn resolve<E: Engine>(engine: &mut E, host: &mut dyn Host, path: &str) -> Fallible<E, String> {
    at(engine, host, path, |host, path| Ok(host.survey().resolve(path)?.display().to_string()))
}

/// `operation` numbers `Change` in `System.Directory`. Only a renaming has a `target`.
pub fn change<E: Engine>(
    engine: &mut E,
    host: &mut dyn Host,
    operation: i64,
    path: &str,
    target: &str,
) -> Fallible<E, ()> {
    at(engine, host, path, |host, path| {
        let target = host.process().locate(target);
        let changes = [Change::MakeFolder, Change::RemoveFolder, Change::RemoveFile, Change::RenameTo(&target)];
        match changes.get(operation as usize) {
            Some(&change) => host.change(path, change),
            None => enter(host, path),
        }
    })
}

fn enter(host: &mut dyn Host, folder: &Path) -> io::Result<()> {
    if host.survey().entry(folder, true)?.kind != EntryKind::Folder {
        return refusal(ErrorKind::NotADirectory);
    }
    let resolved = host.survey().resolve(folder)?;
    host.process().folder = resolved;
    Ok(())
}
