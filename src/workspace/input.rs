//! Standard input for runs whose effects stay in memory.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::rc::Rc;

/// Input that is read only as far as any run asks, and then given again to each.
pub struct Replay {
    shared: Rc<RefCell<Recording>>,
    position: usize,
}

struct Recording {
    source: Box<dyn Read>,
    seen: Vec<u8>,
}

impl Replay {
    pub fn new(source: Box<dyn Read>) -> Replay {
        Replay { shared: Rc::new(RefCell::new(Recording { source, seen: Vec::new() })), position: 0 }
    }

    pub fn rewound(&self) -> Replay {
        Replay { shared: self.shared.clone(), position: 0 }
    }
}

impl Read for Replay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Recording { source, seen } = &mut *self.shared.borrow_mut();
        if self.position == seen.len() {
            let count = source.read(buffer)?;
            seen.extend(&buffer[..count]);
        }
        let count = (&seen[self.position..]).read(buffer)?;
        self.position += count;
        Ok(count)
    }
}

/// Input for a trial run, which must not use up the real input. It fails, and notes that it was asked for.
#[derive(Clone, Default)]
pub struct Unavailable {
    was_asked: Rc<Cell<bool>>,
}

impl Unavailable {
    pub fn refuse<T>(&self) -> io::Result<T> {
        self.was_asked.set(true);
        Err(ErrorKind::Unsupported.into())
    }

    pub fn was_asked(&self) -> bool {
        self.was_asked.get()
    }
}

impl Read for Unavailable {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.refuse()
    }
}

/// Input that is given bit by bit. Until it is closed, to read past its end makes the run pause.
#[derive(Clone, Default)]
pub struct Feed {
    waiting: Rc<RefCell<VecDeque<u8>>>,
    is_closed: Rc<Cell<bool>>,
}

impl Feed {
    pub fn push(&self, bytes: &[u8]) {
        self.waiting.borrow_mut().extend(bytes);
    }

    pub fn close(&self) {
        self.is_closed.set(true);
    }
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut waiting = self.waiting.borrow_mut();
        if waiting.is_empty() && !self.is_closed.get() {
            Err(ErrorKind::WouldBlock.into())
        } else {
            waiting.read(buffer)
        }
    }
}
