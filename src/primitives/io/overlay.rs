//! A program's changes to files and folders, kept in memory over the ones that it found.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Bound;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::OpenMode;
use super::folders::{Change, EntryKind, PathStatus, Survey, refusal};
use super::memory::{Content, Disk};

/// Gives the content that a file has when the program first opens it in some mode, or why it cannot be opened so.
pub(super) type Originals = Box<dyn Fn(&str, OpenMode) -> io::Result<Vec<u8>>>;

/// Where there are no real folders: the root, which holds nothing.
#[derive(Debug)]
struct Bare;

impl Survey for Bare {
    fn entry(&self, path: &Path, _: bool) -> io::Result<PathStatus> {
        if path.parent().is_none() { Ok(PathStatus::made(EntryKind::Folder, 0)) } else { refusal(ErrorKind::NotFound) }
    }

    fn names(&self, _: &Path) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn resolve(&self, _: &Path) -> io::Result<PathBuf> {
        Ok("/".into())
    }
}

/// Each hides the original at its path, and all that is below that.
#[derive(Clone)]
enum Node {
    File(Content),
    Folder,
    Removed,
}

pub(super) struct Overlay {
    /// By absolute path.
    nodes: BTreeMap<PathBuf, Node>,
    pub originals: Originals,
    folders: &'static dyn Survey,
    /// Where relative paths start.
    start: PathBuf,
    pub written: Rc<RefCell<BTreeSet<PathBuf>>>,
    disk: Disk,
}

impl Overlay {
    pub fn new(folders: Option<&'static dyn Survey>, disk: Disk) -> Overlay {
        let folders = folders.unwrap_or(&Bare);
        let start = folders.resolve(Path::new(".")).unwrap_or_else(|_| "/".into());
        let originals = Box::new(
            |_: &str, mode: OpenMode| if mode.writes() { Ok(Vec::new()) } else { refusal(ErrorKind::NotFound) },
        );
        Overlay { nodes: BTreeMap::new(), originals, folders, start, written: Rc::default(), disk }
    }

    /// The path is passed on as it was given, unless it goes through a folder that only memory has.
    fn original(&self, path: &Path, mode: OpenMode) -> io::Result<Vec<u8>> {
        let is_detour = path.ancestors().any(|above| self.key(above).is_ok_and(|key| self.nodes.contains_key(&key)));
        let path = if is_detour { self.key(path)? } else { path.to_owned() };
        (self.originals)(&path.to_string_lossy(), mode)
    }

    fn key(&self, path: &Path) -> io::Result<PathBuf> {
        if path.as_os_str().is_empty() {
            return refusal(ErrorKind::NotFound);
        }
        let mut key = self.start.clone();
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir => _ = key.pop(),
                _ => key.push(part),
            }
        }
        Ok(key)
    }

    /// What memory says is at a path, unless it leaves that to the originals.
    fn node(&self, key: &Path) -> io::Result<Option<Node>> {
        match key.ancestors().find_map(|above| Some((above == key, self.nodes.get(above)?))) {
            None => Ok(None),
            Some((true, node)) => Ok(Some(node.clone())),
            Some((false, Node::File(_))) => refusal(ErrorKind::NotADirectory),
            Some((false, _)) => Ok(Some(Node::Removed)),
        }
    }

    fn below(&self, key: &Path) -> impl Iterator<Item = (&PathBuf, &Node)> {
        let after = self.nodes.range::<Path, _>((Bound::Excluded(key), Bound::Unbounded));
        after.take_while(move |(path, _)| path.starts_with(key))
    }

    fn require_folder(&self, key: &Path) -> io::Result<()> {
        if self.entry(key, true)?.kind == EntryKind::Folder { Ok(()) } else { refusal(ErrorKind::NotADirectory) }
    }

    fn require_parent(&self, key: &Path) -> io::Result<()> {
        self.require_folder(key.parent().unwrap_or(key))
    }

    fn note_written(&self, key: &Path) {
        if key != Path::new("/dev/null") {
            self.written.borrow_mut().insert(key.strip_prefix(&self.start).unwrap_or(key).to_owned());
        }
    }

    /// Gives back the room of a file that is replaced, unless a handle still has it.
    fn put(&mut self, key: &Path, node: Node) -> io::Result<()> {
        match self.nodes.insert(key.to_owned(), node) {
            Some(Node::File(old)) if Rc::strong_count(&old) == 1 => self.disk.change(old.borrow().len(), 0),
            _ => Ok(()),
        }
    }

    /// A file's content, and the name that all its paths share.
    pub fn open(&mut self, path: &Path, mode: OpenMode) -> io::Result<(Content, String)> {
        let key = self.key(path)?;
        let content = match self.node(&key)? {
            Some(Node::File(_) | Node::Folder) if mode == OpenMode::Fresh => return refusal(ErrorKind::AlreadyExists),
            None if mode == OpenMode::Fresh && self.original(path, OpenMode::Read).is_ok() => {
                return refusal(ErrorKind::AlreadyExists);
            }
            Some(Node::File(content)) => content,
            Some(Node::Folder) => return Err(io::Error::new(ErrorKind::IsADirectory, "is a directory")),
            Some(Node::Removed) if mode.writes() => self.require_parent(&key).map(|()| Content::default())?,
            Some(Node::Removed) => return refusal(ErrorKind::NotFound),
            None => {
                let original = self.original(path, mode)?;
                self.disk.change(0, original.len() as u64)?;
                Rc::new(RefCell::new(original))
            }
        };
        if mode.writes() {
            self.note_written(&key);
        }
        let name = key.display().to_string();
        self.nodes.insert(key, Node::File(content.clone()));
        Ok((content, name))
    }

    pub fn change(&mut self, path: &Path, change: Change<'_>) -> io::Result<()> {
        let key = self.key(path)?;
        let found = self.entry(&key, false).map(|entry| entry.kind);
        match change {
            Change::MakeFolder if found.is_ok() => refusal(ErrorKind::AlreadyExists),
            Change::MakeFolder => self.require_parent(&key).and_then(|()| self.put(&key, Node::Folder)),
            Change::RemoveFolder => self.remove(&key, true),
            Change::RemoveFile => self.remove(&key, false),
            Change::RenameTo(target) => self.rename(&key, &self.key(target)?, found? == EntryKind::Folder),
        }?;
        self.note_written(&key);
        Ok(())
    }

    fn remove(&mut self, key: &Path, is_folder: bool) -> io::Result<()> {
        match (is_folder, self.entry(key, false)?.kind == EntryKind::Folder) {
            (true, false) => refusal(ErrorKind::NotADirectory),
            (false, true) => refusal(ErrorKind::IsADirectory),
            (true, true) if !self.names(key)?.is_empty() => refusal(ErrorKind::DirectoryNotEmpty),
            _ => self.put(key, Node::Removed),
        }
    }

    fn rename(&mut self, from: &Path, to: &Path, is_folder: bool) -> io::Result<()> {
        self.require_parent(to)?;
        if to.starts_with(from) {
            return if to == from { Ok(()) } else { refusal(ErrorKind::InvalidInput) };
        }
        let moved = self.gather(from)?;
        if self.entry(to, false).is_ok() {
            self.remove(to, is_folder)?;
        }
        for (path, node) in moved {
            self.put(
                &to.components().chain(path.components().skip(from.components().count())).collect::<PathBuf>(),
                node,
            )?;
            self.put(&path, Node::Removed)?;
        }
        self.note_written(to);
        Ok(())
    }

    /// Everything at and below a path, with each file brought into memory.
    fn gather(&mut self, top: &Path) -> io::Result<Vec<(PathBuf, Node)>> {
        let (mut gathered, mut waiting) = (Vec::new(), vec![top.to_owned()]);
        while let Some(path) = waiting.pop() {
            let node = if self.entry(&path, false)?.kind == EntryKind::Folder {
                waiting.extend(self.names(&path)?.into_iter().map(|name| path.join(name)));
                Node::Folder
            } else {
                Node::File(self.open(&path, OpenMode::Read)?.0)
            };
            gathered.push((path, node));
        }
        Ok(gathered)
    }
}

impl std::fmt::Debug for Overlay {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_set().entries(self.nodes.keys()).finish()
    }
}

impl Survey for Overlay {
    fn entry(&self, path: &Path, follows_links: bool) -> io::Result<PathStatus> {
        let key = self.key(path)?;
        match self.node(&key)? {
            Some(Node::File(content)) => {
                // A file that has only been read keeps its date and its permissions.
                let is_written = self.written.borrow().contains(key.strip_prefix(&self.start).unwrap_or(&key));
                let original = (!is_written).then(|| self.folders.entry(&key, follows_links).ok()).flatten();
                let size = content.borrow().len();
                Ok(original.filter(|it| it.size == size as u64).unwrap_or(PathStatus::made(EntryKind::File, size)))
            }
            Some(Node::Folder) => Ok(PathStatus::made(EntryKind::Folder, 0)),
            Some(Node::Removed) => refusal(ErrorKind::NotFound),
            None => self.folders.entry(&key, follows_links),
        }
    }

    fn names(&self, folder: &Path) -> io::Result<Vec<String>> {
        let key = self.key(folder)?;
        self.require_folder(&key)?;
        let mut names = BTreeSet::new();
        if self.node(&key)?.is_none() {
            names.extend(self.folders.names(&key)?);
        }
        for (path, node) in self.below(&key).filter(|(path, _)| path.parent() == Some(key.as_path())) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            match node {
                Node::Removed => names.remove(&name),
                _ => names.insert(name),
            };
        }
        Ok(names.into_iter().collect())
    }

    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        let key = self.key(path)?;
        self.entry(&key, true)?;
        if self.node(&key)?.is_some() { Ok(key) } else { self.folders.resolve(&key) }
    }
}
