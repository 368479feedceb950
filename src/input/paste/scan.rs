//! The first pass: goes through the lines and gathers their numbers in rows.

use std::ops::Range;

use super::source::Positions;
use super::text_column::TextColumn;
use super::token::{Style, Token, skip_blanks};
use super::{ProblemKind, Shape, labels, line};

/// A line that has numbers.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Row {
    /// The row's tokens in [`Scan::tokens`].
    pub first: u32,
    pub end: u32,
    pub shape: Shape,
    pub role: Role,
    /// Whether the first token is an address.
    pub addressed: bool,
    /// The size in bytes of each number, where a type or directive declares it.
    pub size: Option<u8>,
    pub text_column: Option<TextColumn>,
    pub margin: Margin,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Code,
    /// Numbers in a comment or caption, which are code only if nothing else is.
    Aside,
    /// Repeats the row before: as often as its token says or, if that is 0, up to the next address.
    Repeat,
}

/// The signs before a line's content.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Margin {
    /// How many `>` and `*`: a quotation or list if most lines have them, else the program counter.
    pub marks: u8,
    /// `=>`, which is always the program counter.
    pub arrow: bool,
}

/// A line with words and no hex.
pub(super) struct Words {
    pub range: Range<usize>,
    /// Whether it starts with something built like a mnemonic.
    pub is_assembly: bool,
    pub address: Option<u64>,
    pub margin: Margin,
}

/// What the lines of a text hold. Positions are those of the whole text.
#[derive(Default)]
pub(super) struct Scan<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    pub rows: Vec<Row>,
    pub words: Vec<Words>,
    pub labels: Vec<Range<usize>>,
    pub problems: Vec<(Range<usize>, ProblemKind)>,
    /// The row being read.
    pub row: Row,
    /// Inside an array's brackets: the size of its elements, if declared.
    pub array: Option<Option<u8>>,
    /// Where the `/*` that is still open stands.
    pub open_comment: Option<usize>,
}

impl<'a> Scan<'a> {
    pub fn of(text: &'a str, positions: &Positions) -> Self {
        let mut scan = Self { text, ..Self::default() };
        scan.rows.reserve(positions.lines().len());
        scan.tokens.reserve(text.len() / 4);
        for range in positions.lines() {
            // A line keeps the text before it, so that positions need no translating.
            let line = &text[..range.start + text[range.clone()].trim_ascii_end().len()];
            scan.read_line(line, range.start);
        }
        if let Some(at) = scan.open_comment {
            scan.problems.push((at..at + 2, ProblemKind::UnclosedComment));
        }
        scan.settle_asides();
        scan
    }

    fn read_line(&mut self, line: &str, mut at: usize) {
        if self.open_comment.is_some() {
            let Some(close) = line[at..].find("*/") else {
                return;
            };
            self.open_comment = None;
            at += close + 2;
        }
        let (margin, content) = margin(line, at);
        self.row = Row { first: self.tokens.len() as u32, margin, ..Row::default() };
        if content < line.len() {
            let words = self.words.len();
            line::read(self, line, content);
            // Prose has colons too, as in `k.co: file format elf64-amdgpu`.
            let is_prose = self.words[words..].iter().any(|words| !words.is_assembly);
            self.labels.extend(labels::defined(line, content).filter(|_| !is_prose));
        } else if line[at..].ends_with('*') && self.rows.last().is_some_and(|row| row.margin.marks < margin.marks) {
            // With no more marks than the row before, it would be an empty item of their list.
            self.repeat(line.len() - 1..line.len(), 0);
        }
        self.row.end = self.tokens.len() as u32;
        if self.row.end > self.row.first {
            self.rows.push(self.row);
        }
    }

    /// The tokens of the row being read.
    pub fn row_tokens(&self) -> &[Token] {
        &self.tokens[self.row.first as usize..]
    }

    /// Makes the row being read a repeat of the one before.
    pub fn repeat(&mut self, range: Range<usize>, times: u64) {
        self.tokens.push(Token::new(times, 0, Style::Bare, range));
        self.row.role = Role::Repeat;
        self.row.shape = self.rows.last().map_or(Shape::Hex, |row| row.shape);
    }

    /// Records the rest of the line as words.
    pub fn add_words(&mut self, range: Range<usize>, is_assembly: bool, address: Option<u64>) {
        self.words.push(Words { range, is_assembly, address, margin: self.row.margin });
    }

    /// LLVM's tests repeat each instruction's bytes in comments, once for each check prefix.
    fn settle_asides(&mut self) {
        let (text, tokens) = (self.text, &self.tokens);
        if self.rows.iter().any(|row| row.role == Role::Code) {
            self.rows.retain(|row| row.role != Role::Aside);
            return;
        }
        let lead = |row: &Row| text[..tokens[row.first as usize].start as usize].rsplit(['\n', '\r']).next();
        self.rows.dedup_by(|row, before| {
            let same_bytes =
                row.data(tokens).iter().map(|token| token.hex).eq(before.data(tokens).iter().map(|token| token.hex));
            same_bytes && lead(row) != lead(before)
        });
    }
}

impl Row {
    pub fn address<'t>(&self, tokens: &'t [Token]) -> Option<&'t Token> {
        self.addressed.then(|| &tokens[self.first as usize])
    }

    /// The numbers that are code.
    pub fn data<'t>(&self, tokens: &'t [Token]) -> &'t [Token] {
        match self.role {
            Role::Repeat => &[],
            _ => &tokens[self.first as usize + usize::from(self.addressed)..self.end as usize],
        }
    }
}

/// Reads quotation marks, bullets, a diff's signs and program-counter marks.
fn margin(line: &str, mut at: usize) -> (Margin, usize) {
    let mut margin = Margin::default();
    loop {
        at = skip_blanks(line, at);
        match line.as_bytes()[at..] {
            [b'=' | b'-', b'>', ..] => {
                margin.arrow = true;
                at += 1;
            }
            [b'>' | b'*', ..] => margin.marks = margin.marks.saturating_add(1),
            [b'-', b'1'..=b'9', ..] if is_negative_decimal(&line[..at], &line[at + 1..]) => return (margin, at),
            [b'+' | b'-', ..] => {}
            _ => return (margin, at),
        }
        at += 1;
    }
}

/// Whether the minus between `before` and `after` starts a list of decimal numbers, and not a line that a diff removes.
fn is_negative_decimal(before: &str, after: &str) -> bool {
    let is_decimal = after.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b' ' | b'\t'));
    let is_unlike_hex = |number: &str| matches!(number.len(), 1 | 3 | 5 | 9 | 10) || number.starts_with('-');
    // od aligns its numbers to the right.
    after.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(',')
        || is_decimal && (before.ends_with("  ") || after.split_ascii_whitespace().any(is_unlike_hex))
}
