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

    /// Its dwords in hex, and then any loose bytes. An unresolved byte is `??`.
    pub fn words(&self) -> String {
        let bytes = self.decoded.words.to_bytes();
        let whole = self.decoded.size / 4 * 4;
        let groups = (0..whole).step_by(4).map(|at| at..at + 4).chain((whole..self.decoded.size).map(|at| at..at + 1));
        let mut text = String::new();
        for group in groups {
            text += if text.is_empty() { "" } else { " " };
            for at in group.rev() {
                let digit = |digit: u8| char::from_digit(digit.into(), 16).filter(|_| !self.unresolved[at]);
                text.extend([bytes[at] >> 4, bytes[at] & 15].map(|it| digit(it).unwrap_or('?')));
            }
        }
        text
    }

    /// What is odd about it, in words.
    pub fn notes(&self) -> Vec<String> {
        let unresolved =
            self.unresolved.contains(&true).then_some("the bytes shown as ?? are unresolved, and read as zero");
        unresolved.map(str::to_owned).into_iter().chain(self.decoded.notes().iter().map(ToString::to_string)).collect()
    }
}
