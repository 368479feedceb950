//! The characters that a dump prints beside its numbers. They are not code, but they tell how the numbers are meant.

use super::Order;
use super::scan::Scan;
use super::token::Token;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct TextColumn {
    /// The one order in which the numbers spell the characters.
    pub order: Option<Order>,
    pub frame: Frame,
    /// Whether the characters leave out the line's first number, which is then an address.
    pub shows_address: bool,
}

/// What stands at both ends of the characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    None,
    /// hexdump's `|…|`
    Bars,
    /// od's `>…<`
    Angles,
}

impl TextColumn {
    /// `rest` as od's text. Its numbers may be in any radix and are always values, so they are not compared.
    pub fn of_od(rest: &str) -> Option<Self> {
        let column = Self { order: None, frame: Frame::Angles, shows_address: false };
        (rest.starts_with('>') && rest.ends_with('<')).then_some(column)
    }

    /// `rest` as the text of the hex in the row being read. `next` is the number that it starts with, if any.
    pub fn of_hex(scan: &Scan, rest: &str, next: Option<Token>) -> Option<Self> {
        let inner = rest.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let (frame, text) = inner.map_or((Frame::None, rest), |inner| (Frame::Bars, inner));
        let all = scan.row_tokens();
        let groups = all.get(1..).filter(|groups| !groups.is_empty())?;
        let column = |order, shows_address| Self { order, frame, shows_address };
        let spelled = |groups, shows_address| match orders(groups, text) {
            [true, false] => Some(column(Some(Order::Bytes), shows_address)),
            [false, true] => Some(column(Some(Order::Words), shows_address)),
            [both, _] => both.then(|| column(None, shows_address)),
        };
        // The numbers may have been edited since the text was printed.
        let is_stale = || {
            let length: usize = groups.iter().map(|group| group.spelled().count()).sum();
            let is_text = rest.contains("..") || rest.len() == length && length >= 12 && !rest.contains(' ');
            rest.len() <= length + 2 && (inner.is_some() || is_text && next.is_none_or(|next| next.digits % 2 == 1))
        };
        let bits = groups.iter().map(|group| group.value(2).filter(|_| group.digits == 8).map(|byte| byte as u8));
        let is_binary = || bits.clone().all(|byte| byte.is_some()) && shows(bits.clone().flatten(), text);
        spelled(groups, true)
            .or_else(|| is_binary().then(|| column(Some(Order::Bytes), true)))
            .or_else(|| spelled(all, false).filter(|_| !scan.row.addressed))
            .or_else(|| is_stale().then(|| column(None, true)))
    }
}

/// Whether `groups` spell `text` as bytes, and as words.
fn orders(groups: &[Token], text: &str) -> [bool; 2] {
    let words = groups.iter().flat_map(|group| group.spelled().rev());
    [shows(groups.iter().flat_map(Token::spelled), text), shows(words, text)]
}

/// Whether a dump prints `bytes` as `text`. Spaces at the ends are lost and others may be folded, so none is compared.
fn shows(bytes: impl Iterator<Item = u8>, text: &str) -> bool {
    let printed = bytes.filter(|&byte| byte != b' ').map(|byte| if byte.is_ascii_graphic() { byte } else { b'.' });
    printed.eq(text.bytes().filter(|&byte| byte != b' '))
}
