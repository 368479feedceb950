//! One row of a survey.

use crate::bits::MAX_BYTES;
use crate::decode::Decoded;

/// One instruction of a survey, or bytes that do not decode.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// What is there. Its offset counts from the start of the dump's bytes.
    pub decoded: Decoded<'a>,
    /// The address that the dump gives it.
    pub address: Option<u64>,
    /// Whether the dump marks it as the program counter.
    pub is_pc: bool,
    /// Which of its bytes the assembler left to the linker. They are read as zero.
    pub unresolved: [bool; MAX_BYTES],
}

impl<'a> Row<'a> {
    /// A row with no marks.
    #[inline]
    pub fn at(address: u64, decoded: Decoded<'a>) -> Self {
        Self { decoded, address: Some(address), is_pc: false, unresolved: [false; MAX_BYTES] }
    }

    /// Its address in the dump, or else its offset.
    pub fn position(&self) -> u64 {
        self.address.unwrap_or(self.decoded.offset as u64)
    }

    /// Whether any of its bytes is unresolved.
    #[inline]
    pub fn has_unresolved(&self) -> bool {
        self.unresolved != [false; MAX_BYTES]
    }

    /// Its dwords in hex, and then any loose bytes. An unresolved byte is `??`.
    pub fn words(&self) -> String {
        let (bytes, whole) = (self.decoded.words.to_bytes(), self.decoded.size / 4 * 4);
        let mut text = String::with_capacity(3 * MAX_BYTES);
        for place in 0..self.decoded.size {
            if place > 0 && (place % 4 == 0 || place >= whole) {
                text.push(' ');
            }
            // A dword's most significant byte is written first.
            let at = if place < whole { place ^ 3 } else { place };
            let digits = if self.unresolved[at] { b"????????????????" } else { b"0123456789abcdef" };
            text.extend([bytes[at] >> 4, bytes[at] & 15].map(|digit| char::from(digits[usize::from(digit)])));
        }
        text
    }

    /// What is odd about it, in words.
    pub fn notes(&self) -> Vec<String> {
        let unresolved = self.has_unresolved().then_some("the bytes shown as ?? are unresolved, and read as zero");
        unresolved.map(str::to_owned).into_iter().chain(self.decoded.notes().iter().map(ToString::to_string)).collect()
    }
}
