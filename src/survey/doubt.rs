//! Bare groups of eight digits are words, but `xxd -p -c4` prints bytes in just that way. Only decoding can tell.

use crate::decode::{Decoder, Problem};
use crate::input::paste::{Order, Paste, Shape};

/// How many bytes are tried in both orders.
const TRIED: usize = 256;
/// How many more bits of [`evidence`] make one reading clearly likelier than another.
const TELLING: u32 = 4;

/// Whether `paste` starts with nothing but bare words.
pub(super) fn may_be_bytes(paste: &Paste) -> bool {
    (paste.shape(), paste.order()) == (Shape::Hex, Order::Words)
        && paste.spans(0..TRIED).all(|span| span.columns.len() == 8)
}

/// Whether the words of `paste` are clearly more like code when turned round. Nearly any word decodes either way, so
/// this is a reason to say so, and not to turn them.
pub(super) fn is_likelier_turned(paste: &Paste, decoder: Decoder) -> bool {
    let (words, is_whole) = (&paste.bytes()[..paste.bytes().len().min(TRIED)], paste.bytes().len() <= TRIED);
    let turned: Vec<_> = words.chunks(4).flat_map(|word| word.iter().rev()).copied().collect();
    let is_excused = |problem| !is_whole && matches!(problem, Problem::Truncated { .. });
    decoder.decode(&turned).all(|row| row.problem.is_none_or(is_excused))
        && evidence(&turned, decoder) >= evidence(words, decoder) + TELLING
}

/// How unlikely `bytes` are to start their rows as they do by chance: the number of bits that identify the encodings.
fn evidence(bytes: &[u8], decoder: Decoder) -> u32 {
    decoder.decode(bytes).filter_map(|row| Some(row.encoding?.identity.mask.0[0].count_ones())).sum()
}
