//! Seeded instructions of every form, for the tests that need many.

use fastrand::Rng;
use isascope::bits::{Bits, Words};
use isascope::catalog::{Catalog, Target};
use isascope::decode::{Decoded, Decoder};
use isascope::reference::example;
use isascope::spec::{Instruction, Wave};

/// Operand codes that a random field would seldom hold: special registers, constants and the literal.
const NOTABLE_CODES: [u64; 12] = [106, 108, 124, 125, 126, 128, 193, 240, 248, 253, 254, 255];

/// Each different instruction set at each of its wave sizes.
pub fn decoders(catalog: &Catalog) -> impl Iterator<Item = (Target<'_>, Decoder<'_>)> {
    let targets = catalog.variants();
    targets.flat_map(|target| target.architecture.waves.iter().map(move |&wave| (target, target.decoder(Some(wave)))))
}

/// A decoder for `gfx1100`, or for `gfx1100/64` in wave64.
pub fn decoder<'a>(catalog: &'a Catalog, name: &str) -> Decoder<'a> {
    let target =
        catalog.targets().find(|target| target.processor.name == name.trim_end_matches("/64")).expect("a processor");
    target.decoder(name.ends_with("/64").then_some(Wave::Wave64))
}

/// For each form of `instruction`, its example and the results of `tries` random changes to it that decode
/// without a note.
pub fn variations<'a>(
    decoder: Decoder<'a>,
    instruction: &Instruction,
    tries: usize,
    rng: &mut Rng,
) -> Vec<Decoded<'a>> {
    let mut found = Vec::new();
    for mut current in instruction.forms.iter().filter_map(|form| example(decoder, form)) {
        found.push(current);
        for _ in 0..tries {
            let changed = decoder.decode_words(&change(&current, rng).0);
            let is_like = |other: &Decoded| {
                other.matches().map(|it| &it.instruction.name).eq(current.matches().map(|it| &it.instruction.name))
            };
            if let Some(changed) =
                changed.filter(|it| is_like(it) && it.words != current.words && it.notes().is_empty())
            {
                current = changed;
                found.push(current);
            }
        }
    }
    found
}

/// The instruction with a new value in one field, and something after it in case it now has a literal.
fn change(decoded: &Decoded, rng: &mut Rng) -> Words {
    let encoding = decoded.encoding.expect("it decodes");
    let bits: Bits = encoding.fields[rng.usize(..encoding.fields.len())].bits;
    let value = if rng.u8(..3) == 0 { NOTABLE_CODES[rng.usize(..NOTABLE_CODES.len())] } else { rng.u64(..) };
    let mut words = bits.place(value & bits.max()).expect("it fits").apply(decoded.words);
    for word in words.0.iter_mut().skip(encoding.dwords) {
        *word = rng.u32(0x100..0x3000);
    }
    words
}

/// Bytes as lower-case hex.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The bytes that `hex` spells, ignoring all but its digits.
pub fn bytes(hex: &str) -> Vec<u8> {
    let digits: Vec<_> = hex.replace("0x", "").chars().filter_map(|digit| digit.to_digit(16)).collect();
    digits.chunks(2).map(|pair| (pair[0] * 16 + pair[1]) as u8).collect()
}

/// The tab-separated columns of each line that is not blank or a comment.
pub fn rows(text: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<_>> = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}
