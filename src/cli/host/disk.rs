//! The real files and folders, as a program's questions find them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use crate::workspace::{EntryKind, PathStatus, Survey};

#[derive(Debug)]
pub struct Disk;

impl Survey for Disk {
    fn entry(&self, path: &Path, follows_links: bool) -> io::Result<PathStatus> {
        let metadata = if follows_links { fs::metadata(path) } else { fs::symlink_metadata(path) }?;
        let kind = match metadata.file_type() {
            kind if kind.is_dir() => EntryKind::Folder,
            kind if kind.is_symlink() => EntryKind::Link,
            _ => EntryKind::File,
        };
        let modified = metadata.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(PathStatus { kind, size: metadata.len(), modified, access: access(path, &metadata) })
    }

    fn names(&self, folder: &Path) -> io::Result<Vec<String>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        fs::canonicalize(path)
    }
}

#[cfg(unix)]
fn access(path: &Path, _: &fs::Metadata) -> u8 {
    use rustix::fs::Access;
    let kinds = [Access::READ_OK, Access::WRITE_OK, Access::EXEC_OK];
    kinds.into_iter().fold(0, |bits, kind| 2 * bits + u8::from(rustix::fs::access(path, kind).is_ok()))
}

#[cfg(not(unix))]
fn access(_: &Path, metadata: &fs::Metadata) -> u8 {
    4 + 2 * u8::from(!metadata.permissions().readonly()) + u8::from(metadata.is_dir())
}
