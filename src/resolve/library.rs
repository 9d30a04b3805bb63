//! The source of the standard library.

use include_dir::{Dir, include_dir};

/// The namespace that the files under `Needful/Base` form together.
pub const BASE: &str = "Needful.Base";

static EMBEDDED: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/prelude");

#[derive(Clone, Copy)]
pub struct LibraryFile<'a> {
    /// Such as `Data/List.hs`.
    pub path: &'a str,
    pub bytes: &'a [u8],
}

#[derive(Clone)]
pub enum Library<'a> {
    Embedded,
    Replaced(Vec<LibraryFile<'a>>),
}

impl<'a> Library<'a> {
    /// In order of path.
    pub fn files(&self) -> Vec<LibraryFile<'a>> {
        let mut files = Vec::new();
        match self {
            Library::Embedded => gather(&EMBEDDED, &mut files),
            Library::Replaced(replaced) => files.extend(replaced),
        }
        files.retain(|file| file.path.ends_with(".hs"));
        files.sort_by_key(|file| file.path);
        files
    }

    pub fn find(&self, module: &str) -> Option<LibraryFile<'a>> {
        let path = format!("{}.hs", module.replace('.', "/"));
        self.files().into_iter().find(|file| file.path == path)
    }

    pub fn base_files(&self) -> impl Iterator<Item = LibraryFile<'a>> + use<'a> {
        self.files().into_iter().filter(|file| file.path.starts_with("Needful/Base/"))
    }

    /// The modules that users may import.
    pub fn public_modules(&self) -> Vec<String> {
        let modules = self.files().into_iter().map(|file| file.path.trim_end_matches(".hs").replace('/', "."));
        modules.filter(|module| is_public(module)).collect()
    }
}

pub fn is_public(module: &str) -> bool {
    !module.starts_with("Needful.")
}

fn gather<'a>(folder: &'static Dir<'static>, files: &mut Vec<LibraryFile<'a>>) {
    files.extend(
        folder.files().filter_map(|file| Some(LibraryFile { path: file.path().to_str()?, bytes: file.contents() })),
    );
    folder.dirs().for_each(|inner| gather(inner, files));
}
