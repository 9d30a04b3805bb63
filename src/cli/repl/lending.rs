//! Lends the prompt's program to a command, which would otherwise load its own from a file.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};

use super::Shared;
use crate::cli::arguments::Source;
use crate::cli::job::{self, rejection};
use crate::cli::status::Refusal;
use crate::interpreter::Interpreter;
use crate::lower;

thread_local! {
    static LENDER: RefCell<Option<Shared>> = const { RefCell::new(None) };
}

/// While `command` runs, the jobs that it starts have the session's program.
pub fn with_program_of<T>(session: &Shared, command: impl FnOnce() -> T) -> T {
    LENDER.set(Some(session.clone()));
    let result = command();
    LENDER.set(None);
    result
}

/// A job's interpreter. One that was lent goes back when the job ends, however it ends.
pub struct Held {
    /// Absent only while it is being dropped.
    interpreter: Option<Interpreter<'static>>,
    lender: Option<Shared>,
}

impl Held {
    pub fn new(source: &Source, options: lower::Options) -> Result<Held, Refusal> {
        let lender = LENDER.with_borrow(Clone::clone);
        let interpreter = match &lender {
            Some(session) => {
                let mut session = session.borrow_mut();
                session.lend(options).map_err(|errors| rejection(&errors, session.sources()))?
            }
            None => job::load(source, options)?,
        };
        Ok(Held { interpreter: Some(interpreter), lender })
    }

    /// Whether a prompt is waiting for the job to end.
    pub fn is_lent(&self) -> bool {
        self.lender.is_some()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if let Some((session, interpreter)) = self.lender.take().zip(self.interpreter.take()) {
            session.borrow_mut().take_back(interpreter);
        }
    }
}

impl Deref for Held {
    type Target = Interpreter<'static>;

    fn deref(&self) -> &Self::Target {
        self.interpreter.as_ref().expect("it is held until it is dropped")
    }
}

impl DerefMut for Held {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.interpreter.as_mut().expect("it is held until it is dropped")
    }
}
