//! A program's handles by number, with Haskell's rules for using them.

use std::collections::BTreeMap;
use std::io::{self, SeekFrom};
use std::time::Duration;

use super::channel::Channel;
use super::failure::{Failure, FailureKind};
use super::{Buffering, OpenMode, Stream};

const STDIN: i64 = 0;
const STDOUT: i64 = 1;
const STDERR: i64 = 2;

/// Lazy input arrives in pieces of at most this many bytes, so that little of it is live at once.
const CHUNK_BYTES: usize = 1024;

type Attempt<T = ()> = Result<T, Failure>;

pub struct Handles {
    open: BTreeMap<i64, Channel>,
    /// Every handle's name, by number. Numbers are not reused, so a closed handle stays closed.
    names: Vec<String>,
}

impl Handles {
    pub fn new(input: Box<dyn Stream>, output: Box<dyn Stream>, errors: Box<dyn Stream>) -> Handles {
        let mut errors = Channel::new(errors, OpenMode::Write);
        errors.buffering = Buffering::None;
        let standard = [Channel::new(input, OpenMode::Read), Channel::new(output, OpenMode::Write), errors];
        Handles {
            open: (0..).zip(standard).collect(),
            names: ["<stdin>", "<stdout>", "<stderr>"].map(Into::into).into(),
        }
    }

    /// Sets the buffering that standard output starts with.
    pub fn buffer_output(&mut self, buffering: Buffering) {
        self.open.entry(STDOUT).and_modify(|output| output.buffering = buffering);
    }

    /// Makes standard input usable again, if it has been closed or claimed by `getContents`. At a terminal, what is
    /// left of the last line was not typed for the next reader.
    pub fn reopen_input(&mut self, input: Box<dyn Stream>) {
        let channel = self.open.entry(STDIN).or_insert_with(|| Channel::new(input, OpenMode::Read));
        if !std::mem::take(&mut channel.semi_closed) && channel.stream.is_terminal() {
            channel.discard_input();
        }
    }

    pub(super) fn flush_all(&mut self) -> io::Result<()> {
        let outcomes: Vec<io::Result<()>> = self.open.values_mut().map(Channel::flush).collect();
        outcomes.into_iter().collect()
    }

    pub(super) fn name(&self, handle: i64) -> &str {
        self.names.get(handle as usize).map_or("", String::as_str)
    }

    /// Numbers a new handle. A file may have many readers or one writer, so lazy input is never overwritten.
    pub(super) fn add(&mut self, name: &str, mut stream: Box<dyn Stream>, mode: OpenMode) -> Attempt<i64> {
        if let Some(file) = stream.identity() {
            let clashes =
                |other: &Channel| other.stream.identity() == Some(file) && (mode.writes() || other.mode.writes());
            if self.open.values().any(clashes) {
                return Err(FailureKind::ResourceBusy.because("file is locked"));
            }
            match mode {
                OpenMode::Write => stream.resize(0)?,
                OpenMode::Append => drop(stream.seek(SeekFrom::End(0))?),
                OpenMode::Read | OpenMode::ReadWrite | OpenMode::Fresh => {}
            }
        }
        let handle = self.names.len() as i64;
        self.names.push(name.into());
        self.open.insert(handle, Channel::new(stream, mode));
        Ok(handle)
    }

    #[inline]
    fn usable(&mut self, handle: i64) -> Attempt<&mut Channel> {
        match self.open.get_mut(&handle) {
            None => Err(FailureKind::IllegalOperation.because("handle is closed")),
            Some(channel) if channel.semi_closed => Err(FailureKind::IllegalOperation.because("handle is semi-closed")),
            Some(channel) => Ok(channel),
        }
    }

    fn readable(&mut self, handle: i64) -> Attempt<&mut Channel> {
        let refusal = || FailureKind::IllegalOperation.because("handle is not open for reading");
        Some(self.usable(handle)?).filter(|channel| channel.mode.reads()).ok_or_else(refusal)
    }

    #[inline]
    pub(super) fn writable(&mut self, handle: i64) -> Attempt<&mut Channel> {
        if handle == STDERR {
            self.show_output()?;
        }
        let refusal = || FailureKind::IllegalOperation.because("handle is not open for writing");
        Some(self.usable(handle)?).filter(|channel| channel.mode.writes()).ok_or_else(refusal)
    }

    /// Lets a prompt be seen before the program waits, and keeps the two standard outputs in order.
    fn show_output(&mut self) -> io::Result<()> {
        self.open.get_mut(&STDOUT).map_or(Ok(()), Channel::flush)
    }

    /// Waits until a character can be taken, and gives the channel unless its input has ended.
    fn supplied(&mut self, handle: i64) -> Attempt<Option<&mut Channel>> {
        if handle == STDIN && self.open.get(&handle).is_some_and(Channel::is_starved) {
            self.show_output()?;
        }
        let closed = || FailureKind::IllegalOperation.because("delayed read on closed handle");
        let channel = self.open.get_mut(&handle).ok_or_else(closed)?;
        channel.flush()?;
        channel.replenish()?;
        Ok(Some(channel).filter(|channel| !channel.unread().is_empty()))
    }

    fn before_end(&mut self, handle: i64) -> Attempt<&mut Channel> {
        self.readable(handle)?;
        self.supplied(handle)?.ok_or_else(|| FailureKind::EndOfFile.because(""))
    }

    /// Adds the next piece of a line to `line`, and says whether that completes it.
    pub(super) fn extend_line(&mut self, handle: i64, line: &mut String) -> Attempt<bool> {
        let channel = if line.is_empty() { Some(self.before_end(handle)?) } else { self.supplied(handle)? };
        let Some(channel) = channel else { return Ok(true) };
        let end = channel.unread().iter().position(|&byte| byte == b'\n');
        channel.take(end.map_or(channel.unread().len(), |end| end + 1), line)?;
        Ok(line.ends_with('\n') && line.pop().is_some())
    }

    /// The next piece of a semi-closed handle's input. At its end the piece is empty, and the handle is closed.
    pub(super) fn read_chunk(&mut self, handle: i64) -> Attempt<String> {
        let mut text = String::new();
        match self.supplied(handle)? {
            Some(channel) => channel.take(CHUNK_BYTES, &mut text)?,
            None => self.close(handle)?,
        }
        Ok(text)
    }

    pub(in crate::primitives) fn read_char(&mut self, handle: i64) -> Attempt<u32> {
        self.before_end(handle)?.next_char(true)
    }

    pub(in crate::primitives) fn peek_char(&mut self, handle: i64) -> Attempt<u32> {
        self.before_end(handle)?.next_char(false)
    }

    pub(in crate::primitives) fn at_end(&mut self, handle: i64) -> Attempt<bool> {
        self.readable(handle)?;
        Ok(self.supplied(handle)?.is_none())
    }

    /// Whether input comes within the time, which is unlimited if it is negative.
    pub(in crate::primitives) fn wait(&mut self, handle: i64, milliseconds: i64) -> Attempt<bool> {
        self.show_output()?;
        let channel = self.readable(handle)?;
        if let Ok(milliseconds) = u64::try_from(milliseconds)
            && channel.is_starved()
            && !channel.stream.wait(Duration::from_millis(milliseconds))?
        {
            return Ok(false);
        }
        self.before_end(handle).map(|_| true)
    }

    pub(in crate::primitives) fn set_crlf(&mut self, handle: i64, input: i64, output: i64) -> Attempt {
        self.usable(handle).map(|channel| (channel.reads_crlf, channel.writes_crlf) = (input != 0, output != 0))
    }

    pub(in crate::primitives) fn semi_close(&mut self, handle: i64) -> Attempt {
        self.readable(handle).map(|channel| channel.semi_closed = true)
    }

    pub(in crate::primitives) fn close(&mut self, handle: i64) -> Attempt {
        Ok(self.open.remove(&handle).map_or(Ok(()), |mut channel| channel.flush())?)
    }

    pub(in crate::primitives) fn flush(&mut self, handle: i64) -> Attempt {
        Ok(self.writable(handle)?.flush()?)
    }

    /// The code of a buffering is -2 for none, -1 for lines, 0 for blocks, or the size of a block.
    pub(in crate::primitives) fn set_buffering(&mut self, handle: i64, code: i64) -> Attempt {
        let channel = self.usable(handle)?;
        channel.buffering = match code {
            -2 => Buffering::None,
            -1 => Buffering::Line,
            size => Buffering::Block(Some(size).filter(|&size| size > 0)),
        };
        channel.flush()?;
        let echo = channel.echo;
        self.set_echo(handle, echo)
    }

    pub(in crate::primitives) fn buffering(&mut self, handle: i64) -> Attempt<i64> {
        Ok(match self.usable(handle)?.buffering {
            Buffering::None => -2,
            Buffering::Line => -1,
            Buffering::Block(size) => size.unwrap_or(0),
        })
    }

    pub(in crate::primitives) fn set_binary(&mut self, handle: i64, binary: bool) -> Attempt {
        self.usable(handle).map(|channel| channel.binary = binary)
    }

    pub(in crate::primitives) fn set_echo(&mut self, handle: i64, echo: bool) -> Attempt {
        let channel = self.usable(handle)?;
        if channel.stream.is_terminal() {
            channel.echo = echo;
            channel.stream.set_typing(channel.buffering != Buffering::None, echo)?;
        }
        Ok(())
    }

    /// Moves from the start, the position or the end, for a `mode` of 0, 1 or 2, and gives the new position.
    pub(in crate::primitives) fn seek(&mut self, handle: i64, mode: i64, by: i64) -> Attempt<i64> {
        let to = match mode {
            0 => SeekFrom::Start(
                u64::try_from(by).map_err(|_| FailureKind::InvalidArgument.because("Invalid argument"))?,
            ),
            1 => SeekFrom::Current(by),
            _ => SeekFrom::End(by),
        };
        Ok(self.usable(handle)?.seek(to)?.cast_signed())
    }

    pub(in crate::primitives) fn size(&mut self, handle: i64) -> Attempt<i64> {
        let channel = self.usable(handle)?;
        if channel.stream.identity().is_none() {
            return Err(FailureKind::InappropriateType.because("not a regular file"));
        }
        let position = channel.seek(SeekFrom::Current(0))?;
        let size = channel.seek(SeekFrom::End(0))?;
        channel.seek(SeekFrom::Start(position))?;
        Ok(size.cast_signed())
    }

    pub(in crate::primitives) fn resize(&mut self, handle: i64, size: i64) -> Attempt {
        let channel = self.writable(handle)?;
        channel.seek(SeekFrom::Current(0))?;
        Ok(channel.stream.resize(size.cast_unsigned())?)
    }

    /// Facts about a handle, as the bits that `System.IO` tests. None is set if the handle is closed.
    pub(in crate::primitives) fn status(&self, handle: i64) -> i64 {
        let Some(Channel { semi_closed, mode, stream, echo, binary, .. }) = self.open.get(&handle) else { return 0 };
        let seekable = stream.identity().is_some() && *mode != OpenMode::Append;
        let facts =
            [!semi_closed, *semi_closed, mode.reads(), mode.writes(), seekable, stream.is_terminal(), *echo, *binary];
        facts.into_iter().rfold(0, |bits, fact| bits * 2 + i64::from(fact))
    }
}
