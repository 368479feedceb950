//! Standard output and standard error: buffering, colour and JSON.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use clap::ColorChoice;
use serde::Serialize;

use crate::input::printable;
use crate::styled::{FIELD_COLOURS, Role, Span};

/// The width of pages and diagrams when no terminal gives one.
const DEFAULT_WIDTH: usize = 100;
/// The colours of fields, as codes for the terminal's own palette, so that they suit dark and light themes.
const FIELDS: [&str; FIELD_COLOURS as usize] = ["34", "91", "32", "35", "36", "33", "95", "94"];
/// How many characters of a line are shown on each side of a mistake.
const EXCERPT: usize = 60;

/// Where results go. It is buffered, and `write!` works on it.
pub struct Output {
    stdout: BufWriter<Stdout>,
    is_coloured: bool,
    colours_messages: bool,
}

impl Output {
    pub fn new(choice: ColorChoice) -> Self {
        let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|name| name == "dumb");
        let colours = |is_terminal| match choice {
            ColorChoice::Auto => is_terminal && !is_declined,
            choice => choice == ColorChoice::Always,
        };
        Self {
            stdout: BufWriter::with_capacity(1 << 16, io::stdout()),
            is_coloured: colours(io::stdout().is_terminal()),
            colours_messages: colours(io::stderr().is_terminal()),
        }
    }

    /// Whether results are coloured.
    pub fn is_coloured(&self) -> bool {
        self.is_coloured
    }

    /// The columns that a page may fill.
    pub fn width(&self) -> usize {
        let terminal = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        terminal.map(|(columns, _)| columns.into()).filter(|&columns| columns > 0).unwrap_or(DEFAULT_WIDTH)
    }

    /// Writes one styled line.
    pub fn line(&mut self, line: &[Span]) -> io::Result<()> {
        write_line(&mut self.stdout, line, self.is_coloured)
    }

    /// Writes styled lines.
    pub fn lines(&mut self, lines: &[Vec<Span>]) -> io::Result<()> {
        lines.iter().try_for_each(|line| self.line(line))
    }

    /// Writes the program's own `text` in the look of `role`.
    pub fn paint(&mut self, role: Role, text: impl Display) -> io::Result<()> {
        paint(&mut self.stdout, if self.is_coloured { role } else { Role::Plain }, text)
    }

    /// Writes one JSON object on a line.
    pub fn json(&mut self, record: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, record)?;
        self.stdout.write_all(b"\n")
    }

    /// Says something on standard error.
    pub fn message(&mut self, text: impl Display) {
        self.tell(&[Span::new(printable(&text.to_string()), Role::Faint)]);
    }

    /// Says on standard error what went wrong.
    pub fn error(&mut self, text: impl Display) {
        self.tell(&[Span::new("error: ", Role::Bad), Span::new(printable(&text.to_string()), Role::Plain)]);
    }

    /// Reports a mistake in `source`, which is line `line` of the input, and points at `length` characters from
    /// `column` on. Both count from 1.
    pub fn error_at(&mut self, line: usize, column: usize, length: usize, source: &str, cause: impl Display) {
        self.error(format_args!("line {line}, column {column}: {cause}"));
        let skipped = column.saturating_sub(1 + EXCERPT);
        let mut rest = source.chars().skip(skipped).map(|letter| if letter == '\t' { ' ' } else { letter });
        let mut take = |count| printable(&rest.by_ref().take(count).collect::<String>()).into_owned();
        let (before, culprit, after) =
            (take(column.saturating_sub(1) - skipped), take(length.min(EXCERPT)), take(EXCERPT));
        let carets = " ".repeat(before.chars().count()) + &"^".repeat(culprit.chars().count().max(1));
        self.tell(&[Span::new(format!("    {before}{culprit}{after}").trim_end(), Role::Plain)]);
        self.tell(&[Span::new(format!("    {carets}"), Role::Bad)]);
    }

    fn tell(&mut self, line: &[Span]) {
        // Results come first, so that a terminal shows both in order. Their own next write reports any failure.
        _ = self.stdout.flush();
        _ = write_line(&mut BufWriter::new(io::stderr()), line, self.colours_messages);
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// Writes one styled line, with or without its colours.
pub fn write_line(out: &mut impl Write, line: &[Span], is_coloured: bool) -> io::Result<()> {
    for Span { text, role, .. } in line {
        paint(out, if is_coloured && !text.is_empty() { *role } else { Role::Plain }, text)?;
    }
    out.write_all(b"\n")
}

/// Writes `text` in the look of `role`.
pub fn paint(out: &mut impl Write, role: Role, text: impl Display) -> io::Result<()> {
    match colour(role) {
        Some(code) => write!(out, "\x1b[{code}m{text}\x1b[0m"),
        None => write!(out, "{text}"),
    }
}

fn colour(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Plain => return None,
        Role::Heading | Role::Mnemonic => "1",
        Role::Faint => "2",
        Role::Register | Role::Code => "36",
        Role::Constant => "35",
        Role::Field(index) => FIELDS[usize::from(index) % FIELDS.len()],
        Role::Good => "32",
        Role::Notice => "33",
        Role::Bad => "1;31",
    })
}

/// Lower-case hex in memory order, as JSON gives bytes.
pub fn hex(bytes: &[u8]) -> String {
    let digit = |digit: u8| char::from_digit(digit.into(), 16).unwrap_or_default();
    bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]).map(digit).collect()
}

/// Eight upper-case hex digits, worked out all at once.
#[inline]
pub fn digits(word: u32) -> [u8; 8] {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let mut spread = u64::from(word);
    for (shift, mask) in [(16, 0x0000_ffff_0000_ffff), (8, 0x00ff_00ff_00ff_00ff), (4, 15 * EACH)] {
        spread = (spread | spread << shift) & mask;
    }
    let letters = (spread + 6 * EACH) >> 4 & EACH;
    (spread + u64::from(b'0') * EACH + letters * u64::from(b'A' - b'9' - 1)).to_be_bytes()
}

/// Eight lower-case hex digits.
#[inline]
pub fn lower_digits(word: u32) -> [u8; 8] {
    digits(word).map(|digit| digit | b' ')
}
