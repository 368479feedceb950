//! Tells an address column that has no colon from code, and finds the radix of addresses.

use super::Shape;
use super::scan::{Role, Row, Scan};
use super::text_column::Frame;
use super::token::Token;

/// od prints addresses in octal unless told otherwise.
const RADIXES: [u64; 3] = [16, 8, 10];

/// Marks the lists of numbers whose first is an address.
pub(super) fn find_columns(rows: &mut [Row], tokens: &[Token]) {
    // The last line of the dump that is being read, and whether a `*` came after it.
    let mut dump: Option<(Row, bool)> = None;
    for index in 0..rows.len() {
        let row = rows[index];
        if let (Role::Repeat, Some((before, repeats))) = (row.role, &mut dump) {
            rows[index].shape = before.shape;
            *repeats = true;
            continue;
        }
        let own = all(&row, tokens);
        if row.shape != Shape::Hex || row.role != Role::Code || own[0].digits < 4 {
            dump = None;
            continue;
        }
        let continued = dump.filter(|(before, repeats)| follows(all(before, tokens), own, *repeats));
        dump = match continued {
            Some((before, _)) => Some(before.shape),
            None if is_evident(&row, own) || is_continued(rows, index, tokens) => Some(shape(&row, own)),
            None => None,
        }
        .map(|shape| {
            rows[index] = Row { shape, addressed: true, ..row };
            (rows[index], false)
        });
    }
}

fn all<'t>(row: &Row, tokens: &'t [Token]) -> &'t [Token] {
    &tokens[row.first as usize..row.end as usize]
}

/// Whether the lines after the one at `index` show that it starts with an address.
fn is_continued(rows: &[Row], index: usize, tokens: &[Token]) -> bool {
    let line = |index: usize| rows.get(index).filter(|row| row.role == Role::Code).map(|row| all(row, tokens));
    let (Some(own @ [first, second, ..]), Some(next)) = (line(index), line(index + 1)) else {
        return false;
    };
    // Words of code count up too, as the offsets of successive loads do. Addresses that look the same must be a column.
    let is_column = || {
        let is_amid_code = rows[..index].last().is_some_and(|row| row.shape == Shape::Hex && row.role == Role::Code);
        let is_full_of_code = own.len() >= 4 && own.len().is_power_of_two();
        !is_amid_code && !is_full_of_code && line(index + 2).is_none_or(|third| follows(next, third, false))
    };
    // A lone number after words may be the last of them; six digits are no word.
    (next.len() > 1 || first.digits == 6) && follows(own, next, false) && (first.digits != second.digits || is_column())
}

/// Whether one line alone shows that it starts with an address.
fn is_evident(row: &Row, line: &[Token]) -> bool {
    let [first, groups @ ..] = line else {
        return false;
    };
    let Some(second) = groups.first() else {
        return false;
    };
    // `od -Ax` prints its addresses as long as its octal numbers, of which a line has eight.
    let is_od = groups.len() == 8 && line.iter().all(|number| number.digits == 6);
    if is_od || row.text_column.is_some_and(|text| text.shows_address) {
        return true;
    }
    let is_decimal = |number: &Token| !number.is_prefixed() && !number.has_leading_zero() && number.value(10).is_some();
    let is_alike = |a: &Token, b: &Token| (a.style, a.digits) == (b.style, b.digits) || is_decimal(a) && is_decimal(b);
    // Numbers that are written without their leading zeros differ in length too.
    let is_padded = first.has_leading_zero() || first.is_prefixed() && !second.is_prefixed();
    let is_full = length(groups) >= 16 && !second.is_prefixed() || (10..16).contains(&first.digits);
    !is_alike(first, second)
        && groups.iter().all(|group| is_alike(group, second))
        && length(groups) >= 4
        && (is_padded || is_full)
}

/// How many bytes the numbers of a dump's line stand for.
fn length(groups: &[Token]) -> u64 {
    let size = match groups.iter().map(|group| group.digits).max() {
        None | Some(0..=3) => 1,
        Some(4..=6) => 2,
        Some(7..=11) => 4,
        Some(_) => 8,
    };
    size * groups.len() as u64
}

/// How far the address that starts `next` is past the one that starts `line`.
fn step(line: &[Token], next: &[Token], radix: u64) -> Option<u64> {
    next[0].value(radix)?.checked_sub(line[0].value(radix)?)
}

/// Whether `next` starts with the address at which `line` ends.
fn follows(line: &[Token], next: &[Token], repeats: bool) -> bool {
    let is_alike = line[0].style == next[0].style && next[0].digits.wrapping_sub(line[0].digits) <= 1;
    // A dump ends with a lone address, which leaves out the padding of its last number.
    let fits =
        |step| step == length(&line[1..]) || repeats || next.len() == 1 && (1..length(&line[1..])).contains(&step);
    is_alike && RADIXES.iter().any(|&radix| step(line, next, radix).is_some_and(fits))
}

fn shape(row: &Row, line: &[Token]) -> Shape {
    let is_grouped = line[1].digits == 8 && !line[1].is_prefixed();
    let has_bare_text = row.text_column.is_some_and(|text| text.frame == Frame::None);
    match line[0] {
        address if is_grouped && address.is_prefixed() => Shape::Readelf,
        address if has_bare_text && (is_grouped || address.digits < 6) || is_grouped && address.digits < 6 => {
            Shape::ObjdumpContents
        }
        _ => Shape::Hexdump,
    }
}

/// How the addresses of a block are written.
#[derive(Clone, Copy)]
pub(super) struct Radix {
    pub value: u64,
    /// Whether od, whose addresses are octal, would have printed the same.
    pub may_be_octal: bool,
}

/// The radix in which the addresses of a block best follow its bytes; none if they count lines.
pub(super) fn radix(rows: &[Row], Scan { tokens, text, .. }: &Scan) -> Option<Radix> {
    let first = rows.iter().find(|row| row.addressed).map(|row| all(row, tokens))?;
    let pairs = || {
        let addressed = rows.windows(2).filter(|pair| pair[0].addressed && pair[1].addressed);
        addressed.take(16).map(|pair| (all(&pair[0], tokens), all(&pair[1], tokens)))
    };
    let counts_lines = |(line, next): (&[Token], &[Token])| {
        length(&line[1..]) > 1 && RADIXES.iter().any(|&radix| step(line, next, radix) == Some(1))
    };
    if pairs().next().is_some_and(counts_lines) {
        return None;
    }
    if !matches!(rows[0].shape, Shape::Hexdump | Shape::Xxd) || first[0].is_prefixed() {
        return Some(Radix { value: 16, may_be_octal: false });
    }
    // hexdump's seven digits are hex, but it groups only by two bytes and then shows no text.
    let is_od =
        first[0].digits == 7 && (first.get(1).is_some_and(|group| group.digits != 4) || rows[0].text_column.is_some());
    // od puts one space between numbers, and none after them.
    let is_spaced = |row: &Row| all(row, tokens).iter().any(|number| text[number.end()..].starts_with("  "));
    let repeats = || {
        let around = rows.windows(3).filter(|it| it[0].addressed && it[1].role == Role::Repeat && it[2].addressed);
        around.take(16).map(|it| (all(&it[0], tokens), all(&it[2], tokens)))
    };
    let is_possible =
        |&radix: &u64| rows.iter().filter_map(|row| row.address(tokens)).all(|address| address.value(radix).is_some());
    let agreements = |radix: u64| {
        let steps = pairs().filter(|(line, next)| step(line, next, radix) == Some(length(&line[1..])));
        let are_whole = |&(line, next): &(&[Token], &[Token])| {
            step(line, next, radix).is_some_and(|it| it.is_multiple_of(length(&line[1..])))
        };
        steps.count() + repeats().filter(are_whole).count()
    };
    let value = RADIXES.into_iter().filter(is_possible).max_by_key(|&it| (agreements(it), it == 8 && is_od, it))?;
    let is_tie = value == 16 && first[0].digits == 7 && is_possible(&8) && agreements(8) == agreements(16);
    Some(Radix { value, may_be_octal: is_tie && !rows.iter().any(is_spaced) })
}
