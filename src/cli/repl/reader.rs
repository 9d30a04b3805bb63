//! Where lines come from: a line editor with a history at a terminal, and otherwise standard input as it is.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::Shared;
use super::completion::Completion;
use crate::cli::interrupt;
use crate::workspace::{MAX_SOURCE_BYTES, Refusal};

const REMEMBERED_LINES: usize = 1000;

pub enum Typed {
    Text(String),
    /// Ctrl-C.
    Cancelled,
    End,
}

pub struct Reader {
    editor: Option<Editor<Completion, FileHistory>>,
    history: Option<PathBuf>,
    /// What has been read and not yet asked for.
    waiting: VecDeque<String>,
    lines_read: usize,
    /// The number of the line that the latest entry began on.
    pub entry_line: usize,
}

pub fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

fn cannot_read(error: impl std::fmt::Display) -> Refusal {
    Refusal::usage(format!("cannot read the input: {error}"))
}

impl Reader {
    pub fn new(workspace: &Shared) -> Result<Reader, Refusal> {
        interrupt::share_input();
        let mut reader = Reader { editor: None, history: None, waiting: VecDeque::new(), lines_read: 0, entry_line: 0 };
        if is_terminal() {
            let config = Config::builder().completion_type(CompletionType::List).max_history_size(REMEMBERED_LINES);
            let mut editor = Editor::with_config(config.map_err(cannot_read)?.build()).map_err(cannot_read)?;
            editor.set_helper(Some(Completion::new(workspace.clone())));
            // The prompt works as well where no history can be kept.
            let folder = dirs::state_dir().or_else(dirs::data_local_dir).map(|folder| folder.join("needful"));
            reader.history =
                folder.filter(|folder| std::fs::create_dir_all(folder).is_ok()).map(|it| it.join("history"));
            reader.history.iter().for_each(|history| _ = editor.load_history(history));
            reader.editor = Some(editor);
        }
        Ok(reader)
    }

    pub fn put_back(&mut self, text: String) {
        self.waiting.push_front(text);
    }

    /// A line, or all the lines from `:{` to `:}`.
    pub fn entry(&mut self, prompt: &str) -> Result<Typed, Refusal> {
        let first = self.line(prompt)?;
        self.entry_line = self.lines_read;
        if !matches!(&first, Typed::Text(text) if text.trim() == ":{") {
            return Ok(first);
        }
        let (mut lines, prompt) = (Vec::new(), prompt.replace('>', "|"));
        loop {
            match self.line(&prompt)? {
                Typed::Text(text) if text.trim() == ":}" => return Ok(Typed::Text(lines.join("\n"))),
                Typed::Text(text) => lines.push(text),
                Typed::Cancelled => return Ok(Typed::Cancelled),
                Typed::End if is_terminal() => return Ok(Typed::Cancelled),
                Typed::End => return Err(Refusal::usage("the input ended between :{ and :}")),
            }
        }
    }

    fn line(&mut self, prompt: &str) -> Result<Typed, Refusal> {
        let is_new = self.waiting.is_empty();
        let typed = self.key(prompt)?;
        let (Typed::Text(text), Some(editor), true) = (&typed, &mut self.editor, is_new) else { return Ok(typed) };
        _ = editor.add_history_entry(text);
        self.history.iter().for_each(|history| _ = editor.append_history(history));
        // Pasted lines arrive together. They are one entry, unless one of them is a command.
        if text.lines().any(|line| line.starts_with(':')) {
            self.waiting.extend(text.lines().map(str::to_owned));
            return self.key(prompt);
        }
        Ok(typed)
    }

    /// A line that is left out of the history.
    pub fn key(&mut self, prompt: &str) -> Result<Typed, Refusal> {
        if let Some(text) = self.waiting.pop_front() {
            return Ok(Typed::Text(text));
        }
        self.lines_read += 1;
        match self.editor.as_mut().map(|editor| interrupt::while_idle(|| editor.readline(prompt))) {
            Some(Ok(text)) => Ok(Typed::Text(text)),
            Some(Err(ReadlineError::Interrupted)) => Ok(Typed::Cancelled),
            Some(Err(ReadlineError::Eof)) => Ok(Typed::End),
            Some(Err(error)) => Err(cannot_read(error)),
            None => interrupt::while_idle(piped_line),
        }
    }
}

fn piped_line() -> Result<Typed, Refusal> {
    let (mut line, mut buffer) = (Vec::new(), [0; 4096]);
    while !line.ends_with(b"\n") {
        match interrupt::read_input(&mut buffer) {
            _ if interrupt::has_happened() => return Ok(Typed::Cancelled),
            Ok(0) if line.is_empty() => return Ok(Typed::End),
            Ok(0) => break,
            Ok(_) if line.len() > MAX_SOURCE_BYTES => return Err(cannot_read("a line is longer than 16 MiB")),
            Ok(count) => line.extend(&buffer[..count]),
            Err(error) => return Err(cannot_read(error)),
        }
    }
    Ok(Typed::Text(String::from_utf8_lossy(&line).trim_end_matches(['\n', '\r']).to_owned()))
}
