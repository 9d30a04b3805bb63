//! What a program sees of files and standard input when its effects stay in memory.

use std::cell::RefCell;
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::rc::Rc;

use super::interrupt;
use crate::primitives::{MemoryHost, OpenMode};

/// A file as the program first sees it. A device or a pipe might never end, and could not be read again.
pub fn original(path: &str, mode: OpenMode) -> io::Result<Vec<u8>> {
    let has_folder = || Path::new(path).parent().is_some_and(|folder| Path::new(".").join(folder).is_dir());
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound && mode.writes() && has_folder() => return Ok(Vec::new()),
        metadata => metadata?,
    };
    if metadata.is_dir() {
        Err(io::Error::new(ErrorKind::IsADirectory, "is a directory"))
    } else if mode == OpenMode::Write || path == "/dev/null" {
        Ok(Vec::new())
    } else if metadata.len() > MemoryHost::LARGEST_FILE {
        Err(ErrorKind::FileTooLarge.into())
    } else if metadata.is_file() {
        fs::read(path)
    } else {
        Err(io::Error::new(ErrorKind::Unsupported, "only regular files can be used while output is captured"))
    }
}

/// Standard input, read only as far as any run asks and then given again to each.
#[derive(Default)]
pub struct Replay {
    seen: Rc<RefCell<Vec<u8>>>,
    position: usize,
}

impl Replay {
    pub fn rewound(&self) -> Replay {
        Replay { seen: self.seen.clone(), position: 0 }
    }
}

impl Read for Replay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut seen = self.seen.borrow_mut();
        if self.position == seen.len() {
            let count = interrupt::read_input(buffer)?;
            seen.extend(&buffer[..count]);
        }
        let count = (&seen[self.position..]).read(buffer)?;
        self.position += count;
        Ok(count)
    }
}

/// Input that has been spent, so that a run which needs it proves nothing.
pub struct Unavailable;

impl Read for Unavailable {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::Unsupported.into())
    }
}
