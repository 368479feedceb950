//! The table of line shapes.

use memchr::{memchr, memchr2_iter};

use super::scan::{Role, Scan};
use super::token::{Style, Token, mnemonic_end, name_end, number, skip_blanks, skip_separators, whole_number};
use super::{Shape, numbers, string};

/// Reads `line` from a position if it has the reader's shape. Otherwise it changes nothing.
type Reader = fn(&mut Scan, &str, usize) -> Option<()>;

/// The first that fits wins.
const READERS: [Reader; 12] = [
    numbers::dump, // 0x1600 <k+0>: 0xbf810000
    numbers::list, // bf810000    or    0000000 0000 bf81
    listing,       // s_endpgm // 000000001600: BF810000
    comment_first, // /*000000001600: bf810000*/ s_endpgm
    mesa_note,     // ^ SE0 SH0 CU1
    decoration,    // # a comment
    umr,           // pgm[3@0x1600 + 0x0] = 0xbf810000
    directive,     // .long 0xbf810000
    string::read,  // b'\x00\x00\x81\xbf'
    assembly,      // s_endpgm
    array,         // uint32_t code[] = {
    numbers::among_words,
];

pub(super) fn read(scan: &mut Scan, line: &str, at: usize) {
    if READERS.iter().find_map(|reader| reader(scan, line, at)).is_none() {
        scan.add_words(at..line.len(), false, None);
    }
}

fn after_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// Assembly with its hex in a comment.
fn listing(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let is_comment = line[at..].starts_with(['#', ';']) || line[at..].starts_with("//");
    // LLVM's tests may leave out the text: `// GFX9: encoding: [`, `// CHECK: [`.
    let checked = is_comment.then(|| line[at..].rfind(": [")).flatten();
    if let Some(colon) = checked {
        encoding(scan, line, at + colon + 1)?;
    } else {
        // Each try may read the rest of the line, so their number is bounded.
        let openers = memchr2_iter(b';', b'/', &line.as_bytes()[at..]);
        openers.take(16).find_map(|opener| {
            let comment = skip_blanks(line, at + opener + 1);
            match after_keyword(&line[comment..], "encoding:") {
                Some(list) => encoding(scan, line, line.len() - list.len()),
                None => commented_words(scan, line, comment),
            }
        })?;
    }
    if is_comment && !scan.row.addressed {
        scan.row.role = Role::Aside;
    }
    Some(())
}

/// llvm-mc's `[0x00,0x00,0x81,0xbf]`.
fn encoding(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let list = line[at..].trim_start().strip_prefix('[')?;
    let start = line.len() - list.len();
    whole_number(line, start).filter(|first| first.digits <= 2)?;
    scan.row.shape = Shape::LlvmMc;
    numbers::read(scan, &line[..start + list.find(']').unwrap_or(list.len())], start);
    Some(())
}

/// `ADDRESS: WORDS` as llvm-objdump prints them, or Mesa's `WORDS [PC=ADDRESS, size=4]`.
fn commented_words(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let first = number(line, at).filter(|first| first.style == Style::Bare && first.digits >= 4)?;
    let (shape, address, start) = if line[first.end()..].starts_with(':') {
        (Shape::LlvmObjdump, Some(first), skip_blanks(line, first.end() + 1))
    } else {
        let pc = line[at..].split_once("[PC=").and_then(|(_, pc)| number(line, line.len() - pc.len()));
        (Shape::Mesa, pc, at)
    };
    // A branch target, a note or another comment may follow.
    let end = line[start..].find(['<', '[', '(', '*']).map_or(line.len(), |end| start + end);
    let is_word = whole_number(&line[..end], start).is_some_and(|word| word.digits == 8);
    if !is_word && (address.is_none() || first.digits < 8) {
        return None;
    }
    scan.row.shape = shape;
    scan.row.addressed = address.is_some();
    scan.tokens.extend(address);
    numbers::read(scan, &line[..end], start);
    Some(())
}

/// A line that opens with `/*`. CLRX puts the hex there, and the assembly after it.
fn comment_first(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let comment = line[at..].strip_prefix("/*")?;
    let Some(close) = comment.find("*/").map(|close| at + 2 + close) else {
        scan.open_comment = Some(at);
        return Some(());
    };
    let after = skip_blanks(line, close + 2);
    if mnemonic_end(line, after).is_none() {
        let code = numbers::list(scan, line, after).or_else(|| array(scan, line, after));
        code.or_else(|| string::read(scan, line, after))
            .unwrap_or_else(|| scan.add_words(after..line.len(), false, None));
    } else if commented_words(scan, &line[..close], skip_blanks(line, at + 2)).is_none() {
        assembly(scan, line, after);
    }
    Some(())
}

/// What Mesa says under an instruction: that a wave stands there, or that it occurs again.
fn mesa_note(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    if line[at..].starts_with("^ SE") {
        scan.rows.last_mut().into_iter().for_each(|row| row.margin.arrow = true);
    } else {
        let times = line[at..].strip_prefix("(then repeated ")?.strip_suffix(" times)")?.parse().ok()?;
        scan.repeat(at..line.len(), times);
    }
    Some(())
}

/// Comments, fences, prompts, a diff's headers and labels.
fn decoration(_: &mut Scan, line: &str, at: usize) -> Option<()> {
    const LEADS: [&str; 13] =
        ["#", ";", "//", "~~~", "@@", "diff --git ", "$ ", "% ", "(gdb)", "(rocgdb)", "(lldb)", "...", "^"];
    let rest = &line[at..];
    let is_fence = rest.strip_prefix("```").is_some_and(|language| !language.contains('`'));
    let code = rest.split_once(';').map_or(rest, |(code, _)| code.trim_ascii_end());
    let is_label = code.ends_with(':') && !code.contains(' ');
    (is_fence || is_label || LEADS.iter().any(|lead| rest.starts_with(lead))).then_some(())
}

fn umr(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    after_keyword(&line[at..], "pgm[")?;
    let after = |sign, from: usize| number(line, skip_blanks(line, from + memchr(sign, &line.as_bytes()[from..])? + 1));
    let base = after(b'@', at)?;
    let offset = after(b'+', base.end())?;
    let word = after(b'=', offset.end())?;
    scan.row.shape = Shape::Umr;
    scan.row.addressed = true;
    scan.tokens.push(Token { hex: base.hex.wrapping_add(offset.hex), ..base });
    let start = word.start as usize;
    numbers::read(scan, &line[..name_end(line, start)], start);
    Some(())
}

/// Sizes in bytes, by the name of a directive or a type. The first that a line names counts.
const SIZES: [(u8, &[&str]); 4] = [
    (1, &["byte", "bytes", "bytearray", "char", "uint8_t", "int8_t", "uint8", "u8"]),
    (2, &["short", "2byte", "uint16_t", "uint16", "u16"]),
    (8, &["quad", "8byte", "uint64_t", "uint64", "u64"]),
    (4, &["long", "int", "word", "dword", "4byte", "uint32_t", "int32_t", "uint32", "u32"]),
];

fn size_of(name: &str) -> Option<u8> {
    let is_named = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    SIZES.iter().find(|(_, names)| is_named(names)).map(|&(size, _)| size)
}

/// A data directive is read and any other is passed over.
fn directive(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    line[at..].strip_prefix('.')?;
    let end = name_end(line, at + 1);
    if let Some(size) = size_of(&line[at + 1..end]) {
        scan.row.shape = Shape::Directives;
        scan.row.size = Some(size);
        numbers::read(scan, line, end);
    }
    (end > at + 1).then_some(())
}

/// An instruction as text, perhaps after a label.
fn assembly(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let label = name_end(line, at);
    let start = if line[label..].starts_with(':') { skip_blanks(line, label + 1) } else { at };
    let end = mnemonic_end(line, start)?;
    // `shader_word code[] = {` is built the same way.
    let is_declaration = line[end..].split([';', '/']).next().is_some_and(|operands| operands.contains(" ="));
    (!is_declaration).then(|| scan.add_words(start..line.len(), true, None))
}

/// The line that opens an array: a declaration, or a call such as `bytes([`.
fn array(scan: &mut Scan, line: &str, at: usize) -> Option<()> {
    let value = match memchr(b'=', &line.as_bytes()[at..]) {
        Some(sign) => skip_blanks(line, at + sign + 1),
        None => at,
    };
    let is_callee = |c: char| c.is_ascii_alphanumeric() || "_.:!&".contains(c);
    let open = line.len() - line[value..].trim_start_matches(is_callee).len();
    let first = skip_separators(line, open);
    let is_bracket = line[open..].starts_with(['{', '[', '(']) || value == line.len();
    let is_end = first == line.len() || line[first..].starts_with(['/', '#']);
    if !is_bracket
        || !is_end && number(line, first).is_none() && !line[first..].starts_with(|c: char| c.is_ascii_hexdigit())
    {
        return None;
    }
    // Digits in quotes, as `bytes.fromhex("…")` takes them, are not the language's own numbers.
    if !line[open..first].contains(['"', '\'']) {
        let mut names = line[at..open].split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let is_wide = line[at..open].contains("long long");
        scan.array = Some(if is_wide { Some(8) } else { names.find_map(size_of) });
    }
    numbers::elements(scan, line, open);
    Some(())
}
