//! Exit statuses, and the reasons for which a command gives up.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};

use crate::run::{Limit, Outcome};

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// All went well.
    Finished,
    /// An uncaught exception, or a value that needs itself.
    Failed,
    /// Wrong usage, or a file that cannot be read or written.
    Usage,
    /// The source has errors.
    Rejected,
    /// The run reached a limit.
    Limit,
    /// The request's interrupt was set.
    Interrupted,
    /// The program's own.
    Exited(u8),
}

impl Status {
    /// The exit status of the `needful` command.
    pub fn code(self) -> u8 {
        match self {
            Status::Finished => 0,
            Status::Failed => 1,
            Status::Usage => 2,
            Status::Rejected => 3,
            Status::Limit => 4,
            Status::Interrupted => 130,
            Status::Exited(code) => code,
        }
    }

    pub(super) fn of(outcome: &Outcome) -> Status {
        match outcome {
            Outcome::Value(_) => Status::Finished,
            Outcome::Exit(code) => Status::Exited(*code),
            Outcome::Error(_) | Outcome::Loop(_) | Outcome::Broken(_) => Status::Failed,
            Outcome::Limit(Limit::Interrupt) => Status::Interrupted,
            Outcome::Limit(_) => Status::Limit,
        }
    }
}

/// Why a command gave up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The status to exit with.
    pub status: Status,
    /// For standard error. It is empty when there is nothing to say.
    pub message: String,
}

impl Refusal {
    /// The fault is in what was asked, and not in the program.
    pub fn usage(message: impl Display) -> Refusal {
        Refusal { status: Status::Usage, message: format!("error: {message}") }
    }

    /// A reader that has gone away wants nothing more, so that is no error.
    pub fn cannot_write(name: impl Display, error: &io::Error) -> Refusal {
        match error.kind() {
            ErrorKind::BrokenPipe => Refusal { status: Status::Finished, message: String::new() },
            _ => Refusal::usage(format!("cannot write {name}: {error}")),
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
