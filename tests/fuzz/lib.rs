//! What the fuzzers share: the catalogue, and what must hold for anything that is decoded.

use std::fmt::Display;
use std::hint::black_box;
use std::sync::LazyLock;

use isascope::input::printable;
use isascope::{Catalog, Decoded, Decoder, Target, Wave, listing, reference};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::builtin);

/// The processor and wave size that an input's first byte picks, and the rest of the input.
pub fn choose(input: &[u8]) -> Option<(Target<'static>, Option<Wave>, &[u8])> {
    let (&choice, rest) = input.split_first()?;
    let variants: Vec<_> = CATALOG.architectures().iter().flat_map(|it| it.variants()).collect();
    Some((variants[usize::from(choice / 2) % variants.len()], (choice % 2 == 1).then_some(Wave::Wave64), rest))
}

/// Nothing that is shown may steer a terminal.
pub fn check_text(text: impl Display) {
    let text = text.to_string();
    assert_eq!(printable(&text), text);
}

/// Everything that can be said of an instruction is safe to show.
pub fn check_decoded(decoded: &Decoded) {
    check_text(decoded);
    decoded.error().into_iter().for_each(check_text);
    decoded.notes().into_iter().for_each(check_text);
    reference::fields(decoded).into_iter().for_each(|field| check_text(field.meaning));
    black_box((decoded.tokens(), decoded.guilty_bits(), decoded.branch_distance(), listing::registers(decoded)));
}

/// The rows are sound, and cover the bytes exactly.
pub fn check_stream(decoder: Decoder, bytes: &[u8]) {
    let rows = decoder.decode(bytes).inspect(check_decoded);
    assert_eq!(rows.flat_map(|decoded| decoded.bytes()).collect::<Vec<_>>(), bytes);
}
