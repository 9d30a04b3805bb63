//! A record of all that passes between a run and the world, so that a candidate can be run again with no effects.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, SeekFrom};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use crate::primitives::{Change, Handles, Host, MemoryHost, OpenMode, Process, Stream, Survey, Zone};

/// A run that reads and writes more than this is not tried again.
pub const MOST_TAPED_BYTES: usize = 64 << 20;

/// Gives the content that a file has before the program opens it in some mode.
type Originals = fn(&str, OpenMode) -> io::Result<Vec<u8>>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Channel {
    /// By its handle.
    Standard(usize),
    File(String),
}

#[derive(Default)]
struct Record {
    input: Vec<u8>,
    has_input_ended: bool,
    files: BTreeMap<String, Result<Vec<u8>, (io::ErrorKind, String)>>,
    written: BTreeMap<Channel, Vec<u8>>,
    clock: Vec<Duration>,
    bytes: usize,
    /// Something was read or written that is not on record.
    has_gap: bool,
}

impl Record {
    fn has_room_for(&mut self, bytes: usize) -> bool {
        self.bytes = self.bytes.saturating_add(bytes);
        self.has_gap |= self.bytes > MOST_TAPED_BYTES;
        !self.has_gap
    }
}

#[derive(Clone, Default)]
pub struct Tape(Rc<RefCell<Record>>);

impl Tape {
    /// A host that does what `host` does, on record.
    pub fn recording<'h>(&self, host: &'h mut dyn Host, originals: Option<Originals>) -> impl Host + use<'h> {
        self.tapped(host, originals, Vec::new())
    }

    fn tapped<'h>(&self, host: &'h mut dyn Host, originals: Option<Originals>, clock: Vec<Duration>) -> Tapped<'h> {
        host.handles().wrap_standard(|handle, stream| self.tap(Channel::Standard(handle), stream));
        Tapped { host, tape: self.clone(), originals, clock }
    }

    fn tap(&self, channel: Channel, stream: Box<dyn Stream>) -> Box<dyn Stream> {
        Box::new(Tap { stream, channel, tape: self.clone() })
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.0.borrow().has_gap
    }

    /// Gives `run` a host with the same input, files and clock, whose effects stay in memory and go on a new tape.
    pub(super) fn replay<T>(&self, process: &Process, run: impl FnOnce(&mut dyn Host) -> T) -> (T, Tape) {
        let (source, tape) = (self.clone(), Tape::default());
        let original = move |path: &str, _| match source.0.borrow().files.get(path) {
            Some(content) => content.clone().map_err(|(kind, message)| io::Error::new(kind, message)),
            None => Err(io::ErrorKind::NotFound.into()),
        };
        let mut memory =
            MemoryHost::new(process.clone(), Playback { tape: self.clone(), position: 0 }).with_files(original);
        let mut host = tape.tapped(&mut memory, None, self.0.borrow().clock.clone());
        let result = run(&mut host);
        tape.0.borrow_mut().has_gap |= host.flush().is_err();
        (result, tape)
    }

    /// Whether all that this run wrote, to each file and stream, is how the other's writing there starts.
    pub(super) fn is_start_of(&self, other: &Tape) -> bool {
        let (own, other) = (self.0.borrow(), other.0.borrow());
        let agrees =
            |(channel, bytes): (&Channel, &Vec<u8>)| other.written.get(channel).is_some_and(|it| it.starts_with(bytes));
        !own.has_gap && own.written.iter().all(agrees)
    }
}

struct Playback {
    tape: Tape,
    position: u64,
}

impl Read for Playback {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let record = self.tape.0.borrow();
        let mut input = Cursor::new(&record.input);
        input.set_position(self.position);
        let count = input.read(buffer)?;
        self.position = input.position();
        // What the first run did not read is not known.
        if count == 0 && !record.has_input_ended { Err(io::ErrorKind::Unsupported.into()) } else { Ok(count) }
    }
}

struct Tapped<'h> {
    host: &'h mut dyn Host,
    tape: Tape,
    originals: Option<Originals>,
    /// The readings to give in place of the host's.
    clock: Vec<Duration>,
}

impl Tapped<'_> {
    /// Records the next reading of a clock, which is the host's unless one is to be given in its place.
    fn reading(&self, own: Duration) -> Duration {
        let mut record = self.tape.0.borrow_mut();
        let time = self.clock.get(record.clock.len()).copied().unwrap_or(own);
        if record.has_room_for(size_of::<Duration>()) {
            record.clock.push(time);
        }
        time
    }
}

impl Host for Tapped<'_> {
    fn handles(&mut self) -> &mut Handles {
        self.host.handles()
    }

    fn process(&mut self) -> &mut Process {
        self.host.process()
    }

    fn open(&mut self, place: &Path, mode: OpenMode) -> io::Result<Box<dyn Stream>> {
        let path = &*place.to_string_lossy();
        let mut record = self.tape.0.borrow_mut();
        if !record.has_gap && !record.files.contains_key(path) {
            let content = match self.originals {
                Some(originals) => originals(path, mode).map_err(|error| (error.kind(), error.to_string())),
                None => {
                    mode.writes().then(Vec::new).ok_or((io::ErrorKind::NotFound, "No such file or directory".into()))
                }
            };
            if record.has_room_for(path.len() + content.as_ref().map_or(0, Vec::len)) {
                record.files.insert(path.into(), content);
            }
        }
        let stream = self.host.open(place, mode)?;
        // A pipe or a device opens, but has no content that could be kept.
        record.has_gap |= self.originals.is_some() && mode.reads() && stream.identity().is_none();
        Ok(self.tape.tap(Channel::File(path.into()), stream))
    }

    fn survey(&self) -> &dyn Survey {
        self.tape.0.borrow_mut().has_gap = true;
        self.host.survey()
    }

    fn change(&mut self, path: &Path, change: Change<'_>) -> io::Result<()> {
        self.tape.0.borrow_mut().has_gap = true;
        self.host.change(path, change)
    }

    fn cpu_time(&self) -> Duration {
        self.reading(self.host.cpu_time())
    }

    fn now(&self) -> Duration {
        self.reading(self.host.now())
    }

    fn zone(&self, instant: i64) -> Option<Zone> {
        self.tape.0.borrow_mut().has_gap = true;
        self.host.zone(instant)
    }

    fn take_interrupt(&mut self) -> bool {
        self.tape.0.borrow_mut().has_gap = true;
        self.host.take_interrupt()
    }
}

struct Tap {
    stream: Box<dyn Stream>,
    channel: Channel,
    tape: Tape,
}

impl Stream for Tap {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        let mut record = self.tape.0.borrow_mut();
        if matches!(self.channel, Channel::Standard(_)) && record.has_room_for(count) {
            record.input.extend(&buffer[..count]);
            record.has_input_ended = count == 0;
        }
        Ok(count)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut record = self.tape.0.borrow_mut();
        if record.has_room_for(bytes.len()) {
            record.written.entry(self.channel.clone()).or_default().extend(bytes);
        }
        self.stream.write_all(bytes)
    }

    fn wait(&mut self, patience: Duration) -> io::Result<bool> {
        self.stream.wait(patience)
    }

    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.stream.seek(to)
    }

    fn resize(&mut self, length: u64) -> io::Result<()> {
        self.stream.resize(length)
    }

    fn identity(&self) -> Option<&str> {
        self.stream.identity()
    }

    fn is_terminal(&self) -> bool {
        self.stream.is_terminal()
    }

    fn set_typing(&mut self, by_line: bool, echo: bool) -> io::Result<()> {
        self.stream.set_typing(by_line, echo)
    }
}
