//! Text with roles instead of colours. Pages and diagrams are laid out once, as these lines; the explorer and the
//! command line each decide what a role looks like.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::input::printable;

/// How many colours fields have: the number in [`Role::Field`] is less than this.
pub const FIELD_COLOURS: u8 = 8;

/// What a piece of text is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Running text.
    #[default]
    Plain,
    /// The name of a page or a section.
    Heading,
    /// Labels, borders, reserved bits and other background.
    Faint,
    /// An instruction's name.
    Mnemonic,
    /// A register that belongs to no one field.
    Register,
    /// A number that belongs to no one field.
    Constant,
    /// An operation or a piece of syntax.
    Code,
    /// Something that belongs to a field. The number picks its colour, which is the same wherever the field appears.
    Field(u8),
    /// Something added, present or right.
    Good,
    /// Something changed or odd.
    Notice,
    /// Something removed or wrong.
    Bad,
}

/// A page of the reference.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// An architecture as a whole.
    Architecture,
    /// An instruction, by name.
    Instruction(String),
    /// An encoding, by name.
    Encoding(String),
    /// A functional group.
    Group(crate::spec::Group),
    /// An operand kind, by name.
    Kind(String),
    /// A data format, by name.
    Format(String),
    /// A modifier, by name.
    Modifier(String),
    /// A packed immediate, by name.
    Immediate(String),
}

impl Topic {
    /// What it is called; nothing for the architecture.
    pub fn name(&self) -> &str {
        match self {
            Self::Architecture => "",
            Self::Group(group) => group.title(),
            Self::Instruction(name)
            | Self::Encoding(name)
            | Self::Kind(name)
            | Self::Format(name)
            | Self::Modifier(name)
            | Self::Immediate(name) => name,
        }
    }

    /// What sort of thing it is, such as `operand kind`.
    pub fn sort(&self) -> &'static str {
        match self {
            Self::Architecture => "architecture",
            Self::Instruction(_) => "instruction",
            Self::Encoding(_) => "encoding",
            Self::Group(_) => "group",
            Self::Kind(_) => "operand kind",
            Self::Format(_) => "data format",
            Self::Modifier(_) => "modifier",
            Self::Immediate(_) => "packed immediate",
        }
    }
}

/// Where a piece of text leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A page for the processor being shown.
    Page(Topic),
    /// A page for the processor with this name.
    PageOn(String, Topic),
    /// Machine code to try out.
    Example(Vec<u8>),
}

/// Text in one role.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The text, free of control characters.
    pub text: String,
    /// What it is.
    pub role: Role,
    /// Where it leads, if anywhere.
    pub link: Option<Link>,
}

/// One line of spans.
pub type Line = Vec<Span>;

impl Span {
    /// Text in a role. Control characters become escapes.
    pub fn new(text: impl Into<String>, role: Role) -> Self {
        let mut text = text.into();
        if let std::borrow::Cow::Owned(safe) = printable(&text) {
            text = safe;
        }
        Self { text, role, link: None }
    }

    /// The columns that it takes on a terminal.
    pub fn width(&self) -> usize {
        self.text.width()
    }

    /// The same text, leading to `link`.
    pub fn linked(self, link: Link) -> Self {
        Self { link: Some(link), ..self }
    }
}

/// The columns that a line takes on a terminal.
pub fn width(line: &[Span]) -> usize {
    line.iter().map(Span::width).sum()
}

/// The text of a line without its roles.
pub fn plain(line: &[Span]) -> String {
    line.iter().map(|span| &*span.text).collect()
}

/// Breaks a line at spaces into lines of at most `columns`, all but the first indented by `hang`.
/// A word that is too long for a line of its own is broken inside.
pub fn wrap(line: Line, columns: usize, hang: usize) -> Vec<Line> {
    if width(&line) <= columns {
        return vec![line];
    }
    let hang = if hang + 8 > columns { 0 } else { hang };
    let text = plain(&line);
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let indent = if lines.is_empty() { 0 } else { hang };
        let rest = &text[start..];
        let taken = first_line(rest, columns - indent);
        let mut piece = slice(&line, start, start + rest[..taken].trim_end_matches(' ').len());
        if indent > 0 {
            piece.insert(0, Span::new(" ".repeat(indent), Role::Plain));
        }
        // A character wider than the whole line cannot be shown.
        lines.extend(Some(piece).filter(|piece| width(piece) <= columns));
        start = text.len() - rest[taken..].trim_start_matches(' ').len();
    }
    lines
}

/// How many bytes of `text` go on a line of `columns`; at least one character's.
fn first_line(text: &str, columns: usize) -> usize {
    let mut used = 0;
    let overflow = text.char_indices().find(|&(at, c)| {
        used += c.width().unwrap_or(0);
        used > columns && at > 0
    });
    match overflow {
        None => text.len(),
        Some((at, ' ')) => at,
        Some((at, _)) => text[..at].rfind(' ').filter(|&space| !text[..space].trim().is_empty()).unwrap_or(at),
    }
}

/// The part of a line between two byte offsets of its text.
fn slice(line: &[Span], start: usize, end: usize) -> Line {
    let mut at = 0;
    let part = |span: &Span| {
        let (from, to) = (start.saturating_sub(at), end.saturating_sub(at).min(span.text.len()));
        at += span.text.len();
        (from < to).then(|| Span { text: span.text[from..to].to_owned(), role: span.role, link: span.link.clone() })
    };
    line.iter().filter_map(part).collect()
}

/// A number and a noun that takes an `s` in the plural.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
