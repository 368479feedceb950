//! Opens the files that hold GPU code, reading no more of them than is asked for.
//!
//! [`open`] tells the kinds of file apart and lists their code objects as [`Entry`]s, which reads
//! only tables. [`Entry::load`] gives a [`CodeObject`] with its sections and symbols. All of these
//! share the file's memory, are cheap to keep and can be sent to another thread.
//!
//! ```no_run
//! use isascope::input::file::{self, Contents};
//!
//! if let Contents::Objects(entries) = file::open("librocsparse.so")? {
//!     let object = entries[0].load()?;
//!     for kernel in object.functions() {
//!         println!("{}: {} bytes", kernel.demangled(), kernel.code().len());
//!     }
//! }
//! # Ok::<(), file::Error>(())
//! ```

mod bundle;
mod bytes;
mod code_object;
mod compressed;
mod elf;
mod entry;
mod error;
mod metadata;
mod search;
mod symbol;
mod symbol_table;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use memmap2::{Mmap, MmapOptions};

pub use bytes::Bytes;
pub use code_object::{Block, CodeObject, Section};
pub use entry::{Entry, Target};
pub use error::Error;
pub use metadata::Resources;
pub use symbol::{Symbol, SymbolKind};

use super::paste;

/// The most bytes that one compressed bundle may hold.
pub const MAX_DECOMPRESSED: u64 = 2 << 30;
/// The most bytes that are read from a pipe or a device. Regular files are mapped, and have no limit.
pub const MAX_STREAM: u64 = 256 << 20;
/// The most code objects in one file.
pub const MAX_OBJECTS: usize = 1 << 16;

/// Files that are taken for GPU code but hold none that can be listed.
const OTHER_FORMATS: [(&[u8], &str); 8] = [
    (search::BITCODE, "LLVM bitcode, not yet compiled to machine code"),
    (b"\x03\x02\x23\x07", "SPIR-V, not yet compiled to machine code"),
    (b"DXBC", "DirectX bytecode, not yet compiled to machine code"),
    (b"\x1f\x8b\x08", "compressed with gzip; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it first"),
    (b"\xfd7zXZ\0", "compressed with xz; unpack it first"),
    (b"PK\x03\x04", "a zip archive; unpack it first"),
    (b"!<thin>\n", "a thin archive; open the objects that it names"),
];

/// What a file holds.
#[derive(Debug, Clone)]
pub enum Contents {
    /// One or more code objects, in the order of the file.
    Objects(Vec<Entry>),
    /// A dump or a listing, for [`paste::Paste::read`].
    Text(String),
    /// Bytes with no header, so nothing says which processor they are for.
    Raw(Bytes),
}

/// Opens a file, a pipe or a device. Errors do not repeat the path.
pub fn open(path: impl AsRef<Path>) -> Result<Contents, Error> {
    let file = File::open(path)?;
    if !file.metadata()?.is_file() {
        return read_stream(file);
    }
    let (mut contents, file) = (read(map(&file, &MmapOptions::new())?)?, Arc::new(file));
    if let Contents::Objects(entries) = &mut contents {
        entries.iter_mut().for_each(|entry| entry.file = Some(Arc::clone(&file)));
    }
    Ok(contents)
}

/// Like [`open`], for what can only be read from start to end.
pub fn read_stream(stream: impl Read) -> Result<Contents, Error> {
    let mut bytes = Vec::new();
    if stream.take(MAX_STREAM + 1).read_to_end(&mut bytes)? as u64 > MAX_STREAM {
        return Err(Error::TooLarge { what: "a stream", limit: MAX_STREAM });
    }
    read(bytes)
}

/// A part of a regular file, without a copy.
#[allow(unsafe_code)]
pub(crate) fn map(file: &File, part: &MmapOptions) -> std::io::Result<Mmap> {
    // SAFETY: the map is only read, and every offset is checked against its length. As with
    // any tool that maps files, another process that shortens the file can end this one.
    unsafe { part.map(file) }
}

/// Like [`open`], for a file that is already in memory.
pub fn read(file: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Contents, Error> {
    let bytes = Bytes::new(file);
    if bytes.is_empty() {
        return Err(Error::Empty);
    }
    if let Some(entries) = search::entries(&bytes)? {
        return Ok(Contents::Objects(entries));
    }
    if let Some(&(_, format)) = OTHER_FORMATS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(Error::Unsupported(format));
    }
    match &bytes[..bytes.len().min(4096)] {
        [0xff, 0xfe, 9..127, 0, 9..127, 0, 9..127, 0, ..] => Err(Error::Unsupported("UTF-16 text; save it as UTF-8")),
        start if !is_text(start) => Ok(Contents::Raw(bytes)),
        _ if bytes.len() > paste::MAX_TEXT => Err(Error::TooLarge { what: "a text", limit: paste::MAX_TEXT as u64 }),
        _ => Ok(Contents::Text(String::from_utf8_lossy(&bytes).into_owned())),
    }
}

/// Machine code is full of control codes, and of bytes that are not UTF-8.
fn is_text(start: &[u8]) -> bool {
    let is_control = |&byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && byte != 0x1b;
    let invalid: usize = start.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    !start.iter().any(is_control) && invalid * 8 < start.len()
}
