//! The layouts and byte orders that a paste can have.

use std::fmt;

/// How the digits of a number map to memory.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Order {
    /// Little-endian values, most significant digit first: `bf810000`.
    #[default]
    Words,
    /// Memory order: `00 00 81 bf`.
    Bytes,
}

impl Order {
    /// The order that this is not.
    pub fn other(self) -> Self {
        match self {
            Self::Words => Self::Bytes,
            Self::Bytes => Self::Words,
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Words => "words",
            Self::Bytes => "bytes",
        })
    }
}

/// The layout of a paste. It displays as a short name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Numbers and nothing else.
    #[default]
    Hex,
    Decimal,
    Octal,
    Binary,
    /// Hex in groups of four digits and no address, as from `od -An -x`.
    Groups16,
    /// Hex in groups of sixteen digits and no address, as from `od -An -tx8`.
    Groups64,
    /// Digits with no break at each byte or word, as from `xxd -p`.
    Run,
    /// An initialiser in C, Python or Rust.
    Array,
    /// `.long` and its relatives.
    Directives,
    /// `b'\x00\x00\x81\xbf'`
    ByteString,
    /// `text // ADDRESS: WORDS`, also from Radeon GPU Profiler and Detective.
    LlvmObjdump,
    /// `text ; encoding: [BYTES]`
    LlvmMc,
    /// `text ; WORDS`
    Mesa,
    Umr,
    /// `0xADDRESS <symbol>: NUMBERS`
    Gdb,
    /// `ADDRESS: NUMBERS`
    Xxd,
    /// `ADDRESS NUMBERS`, from od or hexdump.
    Hexdump,
    /// `readelf -x`
    Readelf,
    /// `objdump -s`
    ObjdumpContents,
    /// Instructions as text, with no hex.
    Assembly,
}

impl Shape {
    /// Whether it is numbers and nothing else, as a person might type them.
    pub(super) fn is_bare(self) -> bool {
        use Shape::{Binary, Decimal, Groups16, Groups64, Hex, Octal, Run};
        matches!(self, Hex | Decimal | Octal | Binary | Groups16 | Groups64 | Run)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Hex => "hex",
            Self::Decimal => "decimal",
            Self::Octal => "octal",
            Self::Binary => "binary",
            Self::Groups16 => "16-bit groups",
            Self::Groups64 => "64-bit groups",
            Self::Run => "run of digits",
            Self::Array => "array",
            Self::Directives => "directives",
            Self::ByteString => "byte string",
            Self::LlvmObjdump => "llvm-objdump",
            Self::LlvmMc => "llvm-mc",
            Self::Mesa => "Mesa",
            Self::Umr => "umr",
            Self::Gdb => "gdb",
            Self::Xxd => "xxd",
            Self::Hexdump => "hexdump/od",
            Self::Readelf => "readelf -x",
            Self::ObjdumpContents => "objdump -s",
            Self::Assembly => "assembly",
        })
    }
}
