//! Decides how the numbers in a block of like rows are meant: radix, size and byte order.

use super::census::Census;
use super::scan::{Row, Scan};
use super::text_column::{Frame, TextColumn};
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

/// What tools pad to a fixed length besides hex: the radix, the digits of each number and its size in bytes.
const PADDED: [(u64, u8, usize); 6] = [
    (8, 3, 1),  // od -b
    (8, 6, 2),  // od
    (8, 11, 4), // od -to4
    (10, 5, 2), // hexdump -d
    (2, 8, 1),  // xxd -b, and longer numbers in pieces
    (2, 16, 2), // gdb's x/th
];

impl Notation {
    /// `rows` is not empty, and all have the same shape.
    pub fn of(rows: &[Row], scan: &Scan, order: Option<Order>) -> Self {
        let Row { addressed, size: declared, .. } = rows[0];
        let census = Census::of(rows.iter().flat_map(|row| row.data(&scan.tokens)));
        let block = Block { rows, scan, census: &census };
        let (radix, size) = match block.padded() {
            Some(padded) => padded,
            None if block.is_decimal() => (10, census.decimal_size(addressed)),
            None => (16, census.hex_size()),
        };
        let size = declared.map_or(size, usize::from);
        let shape = block.shape(radix, size);
        let (usual, ambiguous) = block.usual_order(shape, radix, size);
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

/// Rows of one shape, and what is known of them.
struct Block<'a> {
    rows: &'a [Row],
    scan: &'a Scan<'a>,
    census: &'a Census,
}

impl Block<'_> {
    fn numbers(&self) -> impl Iterator<Item = &Token> {
        self.rows.iter().flat_map(|row| row.data(&self.scan.tokens))
    }

    fn texts(&self) -> impl Iterator<Item = TextColumn> {
        self.rows.iter().filter_map(|row| row.text_column)
    }

    /// The radix and size of the entry in [`PADDED`] that every number fits.
    fn padded(&self) -> Option<(u64, usize)> {
        let shape = self.rows[0].shape;
        let count = self.census.total() + self.census.pieces;
        let fits = |&(radix, digits, size): &(u64, u8, usize)| {
            let is_fit = |number: &Token| {
                number.digits == digits
                    && matches!(number.style, Style::Bare | Style::Piece)
                    && number.value(radix).is_some_and(|value| value >> (8 * size) == 0)
            };
            let is_telling = || match shape {
                // As hex, these digits would show as dots in either order.
                _ if radix == 2 && self.texts().any(|text| text.order.is_some()) => true,
                // Small hex numbers may have only these digits too.
                Shape::Hex | Shape::Xxd | Shape::Gdb if radix == 2 => {
                    count * size >= 4 && self.numbers().any(|number| number.hex.count_ones() > 2)
                }
                Shape::Hex => count * size >= 4 && (digits > 3 || self.numbers().any(Token::has_leading_zero)),
                Shape::Hexdump => radix != 2,
                _ => false,
            };
            self.numbers().all(is_fit) && is_telling()
        };
        PADDED.into_iter().find(fits).map(|(radix, _, size)| (radix, size))
    }

    fn is_decimal(&self) -> bool {
        let (shape, census) = (self.rows[0].shape, self.census);
        let is_source = matches!(shape, Shape::Array | Shape::Directives);
        let is_decimal = |number: &Token| {
            !number.has_leading_zero() && number.value(10).is_some_and(|value| value >> 32 == 0 || is_source)
        };
        let is_beside_hex = census.has_prefixes() && census.bare[8] + census.bare[2] == 0;
        census.bare.iter().any(|&count| count > 0)
            && census.pieces == 0
            && (is_source
                || matches!(shape, Shape::Hex | Shape::Hexdump | Shape::Gdb)
                    && (census.suggests_decimal() || is_beside_hex))
            && self.numbers().filter(|number| !number.is_prefixed()).all(is_decimal)
    }

    /// The rows' shape, made more exact by what their numbers show.
    fn shape(&self, radix: u64, size: usize) -> Shape {
        let Row { shape, addressed, size: declared, .. } = self.rows[0];
        let is_bare = !addressed && declared.is_none() && !self.census.has_prefixes();
        let is_run = declared.is_none() && if addressed { self.census.pieces > 0 } else { self.census.is_run() };
        // One long number to a line may be a run that was wrapped.
        let has_columns = |row: &Row| {
            row.text_column.is_some() || row.data(&self.scan.tokens).iter().filter(|it| it.digits == 16).count() > 1
        };
        match (shape, radix, size) {
            (Shape::Hex, 2, _) => Shape::Binary,
            (Shape::Hex, 8, _) => Shape::Octal,
            (Shape::Hex, 10, _) if is_bare => Shape::Decimal,
            (_, 16, 2) if is_bare && !is_run => Shape::Groups16,
            (_, 16, 8) if is_bare && self.census.pieces == 0 && self.rows.iter().any(has_columns) => Shape::Groups64,
            (_, 16, _) if is_run => Shape::Run,
            _ => shape,
        }
    }

    /// The order that the tool behind a shape uses, and whether another tool prints the same otherwise.
    fn usual_order(&self, shape: Shape, radix: u64, size: usize) -> (Order, bool) {
        if let Some(order) = self.texts().find_map(|text| text.order) {
            return (order, false);
        }
        let has_text = self.texts().next().is_some();
        // od -An starts each line with a space, though copying may drop the first.
        let last_start = self.rows.last().map_or(0, |row| self.scan.tokens[row.first as usize].start as usize);
        let is_indented = self.scan.text[..last_start].ends_with(' ');
        match shape {
            Shape::Run => (Order::Bytes, true),
            Shape::Gdb | Shape::Binary if radix == 2 && self.census.pieces > 0 => (Order::Words, shape != Shape::Gdb),
            Shape::Binary => (Order::Bytes, true),
            _ if size == 1 || radix == 2 && shape == Shape::Xxd => (Order::Bytes, false),
            _ if self.census.has_prefixes() || self.texts().any(|text| text.frame == Frame::Angles) => {
                (Order::Words, false)
            }
            Shape::Groups16 => (if is_indented && !has_text { Order::Words } else { Order::Bytes }, true),
            Shape::Groups64 => (Order::Words, true),
            Shape::Readelf | Shape::ObjdumpContents => (Order::Bytes, !has_text),
            Shape::Xxd if size == 2 => (Order::Bytes, !has_text),
            // `xxd -e` and `xxd -g4` differ only in what their text shows.
            Shape::Hex | Shape::Xxd => (Order::Words, has_text),
            _ => (Order::Words, false),
        }
    }
}
