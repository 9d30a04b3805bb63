//! Exit statuses, and the reasons for which a command gives up.

use super::output::complain;
use crate::run::{Limit, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Finished,
    /// An uncaught exception, or a value that needs itself.
    Failed,
    /// Wrong usage, or a file that cannot be read or written.
    Usage,
    Rejected,
    Limit,
    Interrupted,
    /// The program's own.
    Exited(u8),
}

impl Status {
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

    pub fn of(outcome: &Outcome) -> Status {
        match outcome {
            Outcome::Value(_) => Status::Finished,
            Outcome::Exit(code) => Status::Exited(*code),
            Outcome::Error(_) | Outcome::Loop(_) | Outcome::Broken(_) => Status::Failed,
            Outcome::Limit(Limit::Interrupt) => Status::Interrupted,
            Outcome::Limit(_) => Status::Limit,
        }
    }
}

/// A message for standard error, which is empty when there is nothing to say, and the status to exit with.
#[derive(Debug)]
pub struct Refusal {
    pub status: Status,
    pub message: String,
}

impl Refusal {
    pub fn usage(message: impl std::fmt::Display) -> Refusal {
        Refusal { status: Status::Usage, message: format!("error: {message}") }
    }

    pub fn report(self) -> Status {
        if !self.message.is_empty() {
            complain(&self.message);
        }
        self.status
    }
}
