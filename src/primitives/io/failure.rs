//! Why an operation on a handle failed, in the terms of GHC's `IOError`.

use std::io::{self, ErrorKind};

/// The constructors of `IOErrorType` in `Needful.Base.IOError`, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FailureKind {
    AlreadyExists,
    NoSuchThing,
    ResourceBusy,
    ResourceExhausted,
    EndOfFile,
    IllegalOperation,
    PermissionDenied,
    InvalidArgument,
    InappropriateType,
    ResourceVanished,
    UnsatisfiedConstraints,
    Other,
}

#[derive(Debug)]
pub(in crate::primitives) enum Failure {
    Error(IoError),
    /// A read has no input yet, and has consumed nothing.
    WouldBlock,
    /// The same, because an interrupt ended its wait.
    Interrupted,
}

#[derive(Debug)]
pub(in crate::primitives) struct IoError {
    pub(super) kind: FailureKind,
    pub(super) description: String,
    /// The function that GHC blames, if it is not the one that was called.
    pub(super) location: Option<&'static str>,
}

impl FailureKind {
    #[cold]
    pub(super) fn because(self, description: &str) -> Failure {
        Failure::Error(IoError { kind: self, description: description.into(), location: None })
    }
}

impl Failure {
    /// Only a read can be tried again.
    pub(super) fn of_read(error: io::Error) -> Failure {
        match error.kind() {
            ErrorKind::WouldBlock => Failure::WouldBlock,
            ErrorKind::Interrupted => Failure::Interrupted,
            _ => error.into(),
        }
    }

    /// Whether closing other handles might mend it: a file is locked, or no descriptor is left.
    pub(super) fn is_contention(&self) -> bool {
        matches!(self, Failure::Error(IoError { kind: FailureKind::ResourceBusy | FailureKind::ResourceExhausted, .. }))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        let kind = match error.kind() {
            ErrorKind::NotSeekable => return FailureKind::IllegalOperation.because("handle is not seekable"),
            ErrorKind::AlreadyExists => FailureKind::AlreadyExists,
            ErrorKind::NotFound => FailureKind::NoSuchThing,
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => FailureKind::ResourceBusy,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::OutOfMemory => {
                FailureKind::ResourceExhausted
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => FailureKind::PermissionDenied,
            ErrorKind::InvalidInput | ErrorKind::InvalidFilename => FailureKind::InvalidArgument,
            ErrorKind::IsADirectory | ErrorKind::NotADirectory => FailureKind::InappropriateType,
            ErrorKind::BrokenPipe | ErrorKind::ConnectionReset => FailureKind::ResourceVanished,
            ErrorKind::DirectoryNotEmpty => FailureKind::UnsatisfiedConstraints,
            _ => FailureKind::Other,
        };
        let text = error.to_string();
        kind.because(text.split(" (os error").next().unwrap_or_default())
    }
}
