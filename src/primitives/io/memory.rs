//! A host that keeps everything a program writes in memory, for reports and tests.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use super::{Handles, Host, OpenMode, Process, Stream};

/// No file grows past this, so that a program which prints for ever meets a full disk.
const FILE_BYTES: u64 = 256 << 20;

type Content = Rc<RefCell<Vec<u8>>>;

/// Gives the content that a file has before the program writes to it.
type Originals = Box<dyn Fn(&str) -> io::Result<Vec<u8>>>;

pub struct MemoryHost {
    handles: Handles,
    process: Process,
    output: Content,
    errors: Content,
    files: BTreeMap<PathBuf, Content>,
    originals: Originals,
}

impl MemoryHost {
    /// A host with no files, whose standard input is `input`.
    pub fn new(process: Process, input: impl Read + 'static) -> MemoryHost {
        let (output, errors) = (Content::default(), Content::default());
        let capture = |content: &Content| Box::new(MemoryFile { content: content.clone(), position: 0, name: None });
        let handles = Handles::new(Box::new(Input(input)), capture(&output), capture(&errors));
        let originals = Box::new(|_: &str| Err(io::Error::new(ErrorKind::NotFound, "No such file or directory")));
        MemoryHost { handles, process, output, errors, files: BTreeMap::new(), originals }
    }

    /// Lets the program see the files that `originals` reads. Its changes to them stay in memory.
    pub fn with_files(self, originals: impl Fn(&str) -> io::Result<Vec<u8>> + 'static) -> MemoryHost {
        MemoryHost { originals: Box::new(originals), ..self }
    }

    /// What the program has written to standard output.
    pub fn output(&mut self) -> String {
        self.captured(&self.output.clone())
    }

    /// What the program has written to standard error.
    pub fn errors(&mut self) -> String {
        self.captured(&self.errors.clone())
    }

    fn captured(&mut self, content: &Content) -> String {
        // Only a full file fails to flush, and then what fitted is the answer.
        let _ = self.flush();
        String::from_utf8_lossy(&content.borrow()).into_owned()
    }
}

impl Host for MemoryHost {
    fn handles(&mut self) -> &mut Handles {
        &mut self.handles
    }

    fn process(&mut self) -> &mut Process {
        &mut self.process
    }

    fn open(&mut self, path: &str, mode: OpenMode) -> io::Result<Box<dyn Stream>> {
        let key: PathBuf = Path::new(path).components().filter(|part| *part != Component::CurDir).collect();
        if mode == OpenMode::Fresh && (self.files.contains_key(&key) || (self.originals)(path).is_ok()) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        if !self.files.contains_key(&key) {
            let original = match (self.originals)(path) {
                Err(error) if error.kind() == ErrorKind::NotFound && mode.writes() => Vec::new(),
                original => original?,
            };
            self.files.insert(key.clone(), Rc::new(RefCell::new(original)));
        }
        Ok(Box::new(MemoryFile {
            content: self.files[&key].clone(),
            position: 0,
            name: Some(key.display().to_string()),
        }))
    }

    /// The clock stands still, so that a report is the same each time.
    fn cpu_time(&self) -> Duration {
        Duration::ZERO
    }
}

struct Input<R>(R);

impl<R: Read> Stream for Input<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

struct MemoryFile {
    content: Content,
    position: u64,
    name: Option<String>,
}

impl MemoryFile {
    fn at_position<T>(&mut self, operation: impl FnOnce(&mut Cursor<&mut Vec<u8>>) -> T) -> T {
        let mut content = self.content.borrow_mut();
        let mut cursor = Cursor::new(&mut *content);
        cursor.set_position(self.position);
        let result = operation(&mut cursor);
        self.position = cursor.position();
        result
    }
}

fn within_limit(length: u64) -> io::Result<usize> {
    let full = || io::Error::new(ErrorKind::StorageFull, "more than 256 MiB of output to keep in memory");
    if length > FILE_BYTES { Err(full()) } else { Ok(length as usize) }
}

impl Stream for MemoryFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.at_position(|cursor| cursor.read(buffer))
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        within_limit(self.position.saturating_add(bytes.len() as u64))?;
        self.at_position(|cursor| cursor.write_all(bytes))
    }

    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.at_position(|cursor| cursor.seek(to))
    }

    fn resize(&mut self, length: u64) -> io::Result<()> {
        within_limit(length).map(|length| self.content.borrow_mut().resize(length, 0))
    }

    fn identity(&self) -> Option<&str> {
        self.name.as_deref()
    }
}
