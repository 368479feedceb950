//! Text with roles instead of colours. Pages and diagrams are laid out once, as these lines; the explorer and the
//! command line each decide what a role looks like.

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
    /// Text in a role.
    pub fn new(text: impl Into<String>, role: Role) -> Self {
        Self { text: text.into(), role, link: None }
    }

    /// The same text, leading to `link`.
    pub fn linked(self, link: Link) -> Self {
        Self { link: Some(link), ..self }
    }
}
