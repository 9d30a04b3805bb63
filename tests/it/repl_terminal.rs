//! The prompt, through a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::process::Child;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use pty_process::blocking::{Command, Pty, open};

use crate::common::project;

const PROMPT: &str = "needful> ";
const CONTROL_C: &str = "\x03";
const CONTROL_D: &str = "\x04";
const UP: &str = "\x1b[A";
/// The line editor turns bracketed paste on once it has the terminal, and off when it gives it back.
const EDITING: &str = "\x1b[?2004h";
/// Only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(120);

struct Terminal {
    pty: Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    unread: String,
}

impl Terminal {
    fn start(home: &Path) -> Terminal {
        let (pty, pts) = open().unwrap();
        pty.resize(pty_process::Size::new(50, 120)).unwrap();
        let command = Command::new(env!("CARGO_BIN_EXE_needful")).args(["repl", "streams.hs"]);
        let command = command.current_dir(project("examples")).env_clear().env("HOME", home);
        let child = command.env("TERM", "xterm").env("NO_COLOR", "1").spawn(pts).unwrap();
        let (pty, (sender, output)) = (Arc::new(pty), channel());
        let reader = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        let mut terminal = Terminal { pty, child, output, unread: String::new() };
        assert!(terminal.until_prompt(PROMPT).contains("Loaded streams.hs."));
        terminal
    }

    fn press(&mut self, keys: &str) {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
    }

    /// What is written before the text.
    #[track_caller]
    fn until(&mut self, text: &str) -> String {
        loop {
            if let Some((before, after)) = self.unread.split_once(text) {
                let before = before.replace('\r', "");
                self.unread = after.to_owned();
                return before;
            }
            let Ok(more) = self.output.recv_timeout(PATIENCE) else { panic!("no {text:?} in {:?}", self.unread) };
            self.unread += &String::from_utf8_lossy(&more);
        }
    }

    #[track_caller]
    fn until_prompt(&mut self, prompt: &str) -> String {
        let before = self.until(EDITING);
        self.until(prompt);
        before
    }

    /// Presses Enter after the keys, and waits for the line editor to let go.
    #[track_caller]
    fn submit(&mut self, keys: &str) {
        self.press(&format!("{keys}\r"));
        self.until("\x1b[?2004l");
        self.until("\n");
    }

    /// What the line printed.
    #[track_caller]
    fn enter(&mut self, keys: &str) -> String {
        self.submit(keys);
        self.until_prompt(PROMPT)
    }

    #[track_caller]
    fn interrupt(&mut self) {
        self.press(CONTROL_C);
        assert!(self.until_prompt(PROMPT).contains("interrupted"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn with_terminal(test: impl FnOnce(&mut Terminal)) {
    let home = tempfile::tempdir().unwrap();
    test(&mut Terminal::start(home.path()));
}

#[test]
fn control_c_stops_a_line_and_leaves_its_thunks_to_go_on() {
    with_terminal(|terminal| {
        terminal.enter("import Data.IORef; import Debug.Trace; import System.IO.Unsafe");
        terminal.enter("gate <- newIORef False");
        terminal.enter("wait = readIORef gate >>= \\open -> if open then return 1 else wait");
        terminal.enter("xs = [10, trace \"started\" (20 + unsafePerformIO wait)] :: [Int]");
        terminal.submit("sum xs");
        terminal.until("started");
        terminal.interrupt();
        assert_eq!(terminal.enter(":sprint xs"), "xs = [10,_]\n");
        terminal.submit("putStrLn \"again\" >> print (sum xs)");
        terminal.until("again");
        terminal.interrupt();
        terminal.enter("writeIORef gate True");
        assert_eq!(terminal.enter("sum xs"), "31\n");
    });
}

#[test]
fn control_c_stops_endless_output_a_wait_for_input_and_a_report() {
    with_terminal(|terminal| {
        terminal.submit("ones");
        terminal.until("1,1,1,");
        terminal.interrupt();
        terminal.submit("putStr \"name? \" >> getLine");
        terminal.until("name? ");
        terminal.interrupt();
        terminal.submit(":count --max-steps 1e15 putStrLn \"counting\" >> print (length ones)");
        terminal.until("counting");
        terminal.interrupt();
        assert_eq!(terminal.enter("take 2 ones"), "[1,1]\n");
    });
}

#[test]
fn control_c_at_the_prompt_drops_what_was_typed() {
    with_terminal(|terminal| {
        terminal.submit(":{");
        terminal.until_prompt("needful| ");
        terminal.press("half a line");
        terminal.until("line");
        terminal.press(CONTROL_C);
        terminal.until_prompt(PROMPT);
        assert_eq!(terminal.enter("1 + 1"), "2\n");
    });
}

#[test]
fn a_program_reads_the_terminal_and_its_last_line_is_kept() {
    with_terminal(|terminal| {
        terminal.submit("putStr \"name? \" >> getLine >>= putStr . reverse");
        terminal.until("name? ");
        terminal.press("Ada\r");
        assert_eq!(terminal.until_prompt(PROMPT), "Ada\nadA\n");
        terminal.submit("putStr \"key? \" >> getChar");
        terminal.until("key? ");
        terminal.press("no\r");
        assert_eq!(terminal.until_prompt(PROMPT), "no\n'n'\n");
        terminal.submit("putStr \"line? \" >> getLine");
        terminal.until("line? ");
        terminal.press("new\r");
        assert_eq!(terminal.until_prompt(PROMPT), "new\n\"new\"\n");
        terminal.submit("putStr \"more? \" >> getContents >>= print");
        terminal.until("more? ");
        terminal.press(CONTROL_D);
        terminal.until_prompt(PROMPT);
        terminal.submit("putStr \"still? \" >> getLine");
        terminal.until("still? ");
        terminal.press("yes\r");
        assert_eq!(terminal.until_prompt(PROMPT), "yes\n\"yes\"\n");
    });
}

#[test]
fn tab_completes_names_commands_modules_and_files() {
    with_terminal(|terminal| {
        assert_eq!(terminal.enter("(not.isEv\t) 3"), "True\n");
        terminal.enter("import qualified Data.Cha\t as C");
        assert_eq!(terminal.enter("C.toUpp\t 'a'"), "'A'\n");
        assert_eq!(terminal.enter(":stra\t"), "call-by-need\n");
        assert_eq!(terminal.enter(":load shari\t"), "Loaded sharing.hs.\n");
    });
}

#[test]
fn pasted_lines_are_one_block() {
    with_terminal(|terminal| {
        terminal.enter("\x1b[200~f 0 = 1\rf n = 2\x1b[201~");
        assert_eq!(terminal.enter("map f [0, 1]"), "[1,2]\n");
    });
}

#[test]
fn enter_steps_forward_and_b_back() {
    with_terminal(|terminal| {
        terminal.submit(":step head (from 4)");
        terminal.until_prompt("step 0> ");
        terminal.submit("");
        assert!(terminal.until_prompt("step 1> ").contains("4 : from (4 + 1)"));
        terminal.submit("b");
        assert!(terminal.until_prompt("step 0> ").contains("head (from 4)"));
        terminal.enter("q");
    });
}

#[test]
fn history_outlasts_control_d() {
    let home = tempfile::tempdir().unwrap();
    let mut first = Terminal::start(home.path());
    first.enter("6 * 7");
    first.press(CONTROL_D);
    assert!(first.child.wait().unwrap().success());
    assert_eq!(Terminal::start(home.path()).enter(UP), "42\n");
}
