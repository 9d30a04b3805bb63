//! One open handle: its buffers, and the UTF-8 or binary text that passes through them.

use std::io::{self, SeekFrom};

use super::failure::{Failure, FailureKind};
use super::{OpenMode, Stream};

const BUFFER_BYTES: usize = 32 * 1024;

/// Haskell's `BufferMode`. A block's size is reported back to the program, and otherwise ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buffering {
    None,
    Line,
    Block(Option<i64>),
}

pub(super) struct Channel {
    pub stream: Box<dyn Stream>,
    pub mode: OpenMode,
    pub buffering: Buffering,
    pub binary: bool,
    pub echo: bool,
    pub reads_crlf: bool,
    pub writes_crlf: bool,
    /// Whether `hGetContents` has claimed the rest of the input.
    pub semi_closed: bool,
    output: Vec<u8>,
    input: Vec<u8>,
    consumed: usize,
}

impl Channel {
    pub fn new(stream: Box<dyn Stream>, mode: OpenMode) -> Channel {
        let echo = stream.is_terminal();
        let buffering = if echo { Buffering::Line } else { Buffering::Block(None) };
        let (output, input) = (Vec::new(), Vec::new());
        Channel {
            stream,
            mode,
            buffering,
            binary: false,
            reads_crlf: false,
            writes_crlf: false,
            echo,
            semi_closed: false,
            output,
            input,
            consumed: 0,
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.output.is_empty() {
            return Ok(());
        }
        let written = self.stream.write_all(&self.output);
        self.output.clear();
        written
    }

    #[inline]
    pub fn write(&mut self, codes: impl Iterator<Item = u32>) -> Result<(), Failure> {
        if !self.input.is_empty() {
            self.seek(SeekFrom::Current(0))?;
        }
        let mut ended_line = false;
        for code in codes {
            if code == u32::from(b'\n') {
                ended_line = true;
                self.output.extend(self.writes_crlf.then_some(b'\r'));
            }
            if code < 128 || self.binary {
                self.output.push(code as u8);
            } else {
                let c =
                    char::from_u32(code).ok_or_else(|| FailureKind::InvalidArgument.because("invalid character"))?;
                self.output.extend(c.encode_utf8(&mut [0; 4]).bytes());
            }
        }
        let is_due = self.buffering == Buffering::None || self.buffering == Buffering::Line && ended_line;
        if is_due || self.output.len() >= BUFFER_BYTES {
            self.flush()?;
        }
        Ok(())
    }

    pub fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.flush()?;
        let unread = (self.input.len() - self.consumed) as i64;
        let to = if let SeekFrom::Current(by) = to { SeekFrom::Current(by.saturating_sub(unread)) } else { to };
        let position = self.stream.seek(to)?;
        self.discard_input();
        Ok(position)
    }

    pub fn discard_input(&mut self) {
        self.input.clear();
        self.consumed = 0;
    }

    /// Reads until a character can be taken, or the input ends.
    pub fn replenish(&mut self) -> io::Result<()> {
        while self.is_starved() && self.fill()? {}
        if self.reads_crlf && self.unread().starts_with(b"\r\n") {
            self.consumed += 1;
        }
        Ok(())
    }

    /// Reads more bytes, and says whether there were any.
    fn fill(&mut self) -> io::Result<bool> {
        self.input.drain(..std::mem::take(&mut self.consumed));
        let kept = self.input.len();
        self.input.resize(kept + BUFFER_BYTES, 0);
        let count = self.stream.read(&mut self.input[kept..]);
        self.input.truncate(kept + count.as_ref().unwrap_or(&0));
        Ok(count? > 0)
    }

    pub fn unread(&self) -> &[u8] {
        &self.input[self.consumed..]
    }

    /// Whether the buffer holds too little to tell the next character.
    pub fn is_starved(&self) -> bool {
        let is_cut_short = |error: std::str::Utf8Error| error.valid_up_to() == 0 && error.error_len().is_none();
        match self.unread() {
            [] => true,
            b"\r" => self.reads_crlf,
            bytes => !self.binary && bytes.len() < 4 && str::from_utf8(bytes).is_err_and(is_cut_short),
        }
    }

    /// Takes the characters in the next `limit` bytes. Bytes that are not text fail only once they are next.
    pub fn take(&mut self, limit: usize, text: &mut String) -> Result<(), Failure> {
        let mut bytes = &self.input[self.consumed..self.input.len().min(self.consumed + limit)];
        // Stop before a carriage return, which `replenish` may drop.
        if self.reads_crlf
            && let Some(before) = bytes.iter().skip(1).position(|&byte| byte == b'\r')
        {
            bytes = &bytes[..=before];
        }
        if self.binary {
            text.extend(bytes.iter().copied().map(char::from));
            self.consumed += bytes.len();
            return Ok(());
        }
        let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        if valid.is_empty() {
            return Err(FailureKind::InvalidArgument.because("invalid byte sequence"));
        }
        text.push_str(valid);
        self.consumed += valid.len();
        Ok(())
    }

    /// Takes the next character, or only looks at it.
    pub fn next_char(&mut self, consume: bool) -> Result<u32, Failure> {
        let (start, mut text) = (self.consumed, String::new());
        self.take(char::MAX.len_utf8(), &mut text)?;
        let first = text.chars().next().unwrap_or_default();
        let width = if self.binary { 1 } else { first.len_utf8() };
        self.consumed = if consume { start + width } else { start };
        Ok(first.into())
    }
}
