//! Why a file cannot be read.

use super::MAX_OBJECTS;

/// No message holds text from the file, so all are safe to print.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("the file is empty")]
    Empty,
    /// Names the part that is cut off.
    #[error("truncated: the data ends before {0} does")]
    Truncated(&'static str),
    #[error("corrupt {part}: {cause}")]
    Corrupt { part: &'static str, cause: String },
    /// Names the kind of file.
    #[error("this {0} holds no AMD GPU code")]
    NoGpuCode(&'static str),
    #[error("the GPU code here is LLVM bitcode, not yet compiled to machine code; link it first")]
    Bitcode,
    /// Says what the data is.
    #[error("this is {0}")]
    Unsupported(&'static str),
    #[error(
        "compressed bundle of version {version} and method {method}; versions 1 to 3 with zlib (0) or zstd (1) are read"
    )]
    UnknownCompression { version: u64, method: u64 },
    #[error("{what} may hold at most {} MiB", limit >> 20)]
    TooLarge { what: &'static str, limit: u64 },
    #[error("a file may hold at most {MAX_OBJECTS} code objects")]
    TooManyObjects,
}

impl Error {
    pub(super) fn corrupt(part: &'static str, cause: impl ToString) -> Self {
        Self::Corrupt { part, cause: cause.to_string() }
    }
}

impl From<object::Error> for Error {
    fn from(cause: object::Error) -> Self {
        Self::corrupt("ELF file", cause)
    }
}
