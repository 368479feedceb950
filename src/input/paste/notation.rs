//! Decides how the numbers in a block of like rows are meant: radix, size and byte order.

use super::scan::Row;
use super::token::{Style, Token};
use super::{Order, Shape};

#[derive(Debug, Clone, Copy)]
pub(super) struct Notation {
    pub shape: Shape,
    /// Of the numbers without `0x`.
    pub radix: u64,
    /// The bytes in a usual number.
    pub size: usize,
    /// Whether every number has that size, however many digits it has.
    pub declared: bool,
    pub order: Order,
    pub ambiguous: bool,
    /// Whether a lone letter among the numbers is llvm-mc's sign for an unresolved byte.
    pub has_fixups: bool,
    /// Whether several numbers lack leading zeros, so that a short last one is complete too.
    pub unpadded: bool,
}

/// Counts over the numbers of a block.
#[derive(Default)]
struct Census {
    /// By their count of digits.
    bare: [usize; 17],
    prefixed: [usize; 17],
    pieces: usize,
    /// The digits of the last number, which may be half typed.
    last: usize,
}

impl Census {
    fn of<'t>(numbers: impl Iterator<Item = &'t Token>) -> Self {
        let mut census = Self::default();
        numbers.for_each(|number| {
            census.last = number.digits.into();
            match number.style {
                Style::Prefixed => census.prefixed[census.last] += 1,
                Style::Bare | Style::Negative => census.bare[census.last] += 1,
                Style::Piece => census.pieces += 1,
            }
        });
        census
    }

    fn count(&self, digits: std::ops::RangeInclusive<usize>) -> usize {
        digits.map(|digits| self.bare[digits] + self.prefixed[digits]).sum()
    }

    fn total(&self) -> usize {
        self.count(0..=16)
    }

    fn has_prefixes(&self) -> bool {
        self.prefixed.iter().any(|&count| count > 0)
    }

    /// The size of hex numbers.
    fn size(&self) -> usize {
        let total = self.total();
        match () {
            () if self.count(16..=16) > 0 => 8,
            () if self.count(5..=15) > 0 => 4,
            () if self.count(0..=2) * 2 > total => 1,
            () if self.count(4..=4) * 2 >= total && total > 1 => 2,
            () => 4,
        }
    }

    /// Whether the lengths of bare numbers, all of decimal digits, are unlike those of hex.
    fn suggests_decimal(&self) -> bool {
        let complete = |digits| self.bare[digits] > usize::from(self.last == digits);
        let bytes = self.count(4..=16) == 0 && (complete(1) || complete(3) || self.bare[3] > 0 && self.total() >= 4);
        let words = self.count(11..=16) == 0 && (self.bare[10] > 0 || complete(9) && self.bare[8] * 2 < self.total());
        bytes || words
    }

    /// Whether digits run on with no break at each word. An odd count before the end is a slip.
    fn is_run(&self) -> bool {
        let long = (9..=16).any(|digits| self.bare[digits] > 0 && (digits % 2 == 0 || digits == self.last));
        self.pieces > 0 || long || self.size() == 2 && !self.has_prefixes()
    }
}

impl Notation {
    /// `rows` is not empty, and all have the same shape.
    pub fn of(rows: &[Row], tokens: &[Token], order: Option<Order>) -> Self {
        let Row { mut shape, addressed, size: declared, .. } = rows[0];
        let numbers = || rows.iter().flat_map(|row| row.data(tokens));
        let bare = || numbers().filter(|number| !number.is_prefixed());
        let census = Census::of(numbers());
        let has_bare = census.bare.iter().any(|&count| count > 0);

        let is_source = matches!(shape, Shape::Array | Shape::Directives);
        let is_decimal = has_bare
            && census.pieces == 0
            && matches!(shape, Shape::Hex | Shape::Array | Shape::Directives | Shape::Hexdump | Shape::Gdb)
            && (is_source
                || census.suggests_decimal()
                || census.has_prefixes() && census.bare[8] + census.bare[2] == 0)
            && bare().all(|number| {
                !number.has_leading_zero() && number.value(10).is_some_and(|value| value >> 32 == 0 || is_source)
            });
        let is_octal = |digits| {
            shape == Shape::Hexdump
                && census.bare[digits] == census.total()
                && bare().all(|number| number.value(8).is_some())
        };
        let (radix, size) = match () {
            () if is_octal(3) => (8, 1),
            () if is_octal(6) => (8, 2),
            () if is_decimal && !census.has_prefixes() => match census.count(4..=16) {
                0 => (10, 1),
                _ if addressed && census.count(6..=16) == 0 => (10, 2),
                _ => (10, 4),
            },
            () if is_decimal && census.prefixed[3..].iter().all(|&count| count == 0) => (10, 1),
            () => (if is_decimal { 10 } else { 16 }, census.size()),
        };
        let size = declared.map_or(size, usize::from);

        let is_run = radix == 16 && declared.is_none() && if addressed { census.pieces > 0 } else { census.is_run() };
        match shape {
            Shape::Hex if radix == 10 && !census.has_prefixes() => shape = Shape::Decimal,
            _ if is_run => shape = Shape::Run,
            _ => {}
        }
        let (usual, ambiguous) = usual_order(shape, size, rows, census.has_prefixes());
        let short = census.count(1..=2 * size - 1);
        Self {
            shape,
            radix,
            size,
            declared: declared.is_some(),
            order: order.unwrap_or(usual),
            ambiguous: ambiguous && order.is_none(),
            has_fixups: shape == Shape::LlvmMc || census.prefixed[2] > 0 && size == 1,
            unpadded: short > 1 && census.count(1..=1) != 1 || census.count(1..=1) > 1,
        }
    }
}

/// The order that the tool behind a shape uses, and whether another tool prints the same otherwise.
fn usual_order(shape: Shape, size: usize, rows: &[Row], has_prefixes: bool) -> (Order, bool) {
    let texts = || rows.iter().filter_map(|row| row.text_column);
    if let Some(order) = texts().find_map(|text| text.order) {
        return (order, false);
    }
    let has_text = texts().next().is_some();
    match shape {
        Shape::Run => (Order::Bytes, true),
        _ if size == 1 => (Order::Bytes, false),
        _ if has_prefixes => (Order::Words, false),
        Shape::Readelf | Shape::ObjdumpContents => (Order::Bytes, !has_text),
        Shape::Xxd if size == 2 => (Order::Bytes, false),
        // `xxd -e` and `xxd -g4` differ only in what their text shows.
        Shape::Xxd => (Order::Words, has_text),
        _ => (Order::Words, false),
    }
}
