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
    Other,
}

#[derive(Debug)]
pub(in crate::primitives) struct Failure {
    pub(super) kind: FailureKind,
    pub(super) description: String,
}

impl FailureKind {
    #[cold]
    pub(super) fn because(self, description: &str) -> Failure {
        Failure { kind: self, description: description.into() }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        let kind = match error.kind() {
            ErrorKind::NotSeekable => return FailureKind::IllegalOperation.because("handle is not seekable"),
            ErrorKind::AlreadyExists => FailureKind::AlreadyExists,
            ErrorKind::NotFound => FailureKind::NoSuchThing,
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => FailureKind::ResourceBusy,
            ErrorKind::StorageFull | ErrorKind::OutOfMemory => FailureKind::ResourceExhausted,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => FailureKind::PermissionDenied,
            ErrorKind::InvalidInput | ErrorKind::InvalidFilename => FailureKind::InvalidArgument,
            ErrorKind::IsADirectory | ErrorKind::NotADirectory => FailureKind::InappropriateType,
            ErrorKind::BrokenPipe | ErrorKind::ConnectionReset => FailureKind::ResourceVanished,
            _ => FailureKind::Other,
        };
        let text = error.to_string();
        kind.because(text.split(" (os error").next().unwrap_or_default())
    }
}
