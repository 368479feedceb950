//! AMD's machine-readable ISA files, schemas 1.0.0 to 1.2.0. `docs/amd-xml.md` says how they are read.

mod conditions;
mod corrections;
mod encodings;
mod formats;
mod instructions;
mod layouts;
pub(crate) mod names;
mod operand_types;
mod prose;
mod quotes;
mod xml;

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub(crate) use formats::LANE_MASK;
pub(crate) use operand_types::{LABEL, LITERALS};
pub use quotes::{Quotes, Summary};
use xml::{Document, Node};

use crate::input::printable;
use crate::spec::{Group, Isa};

/// The largest file that is read. AMD's largest is a quarter of this.
pub const MAX_BYTES: u64 = 64 << 20;
/// The deepest nesting of elements.
const MAX_DEPTH: usize = 128;
/// The most encodings, and the most operand types, in a file.
const MAX_DEFINITIONS: usize = 512;
/// The most fields, conditions, subtypes, forms or operands of one entry.
const MAX_PARTS: usize = 128;
const MAX_MESSAGE: usize = 300;

/// One of AMD's files, loaded. [`Catalog::add_spec`](crate::Catalog::add_spec) makes it an architecture.
#[derive(Debug)]
pub struct Spec {
    /// The architecture as the file names it, such as `AMD RDNA 3`.
    pub architecture: String,
    /// The version of its schema.
    pub schema: String,
    /// The day of its release.
    pub date: String,
    /// Its copyright notice.
    pub copyright: String,
    /// The instruction set.
    pub isa: Isa,
    /// What the file says of each functional group.
    pub groups: Vec<(Group, String)>,
    /// The entries that could not be understood, and were left out.
    pub skipped: Vec<Error>,
}

/// What is wrong with a file, and where. All of it is safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    /// The file.
    pub file: String,
    /// The line, from 1.
    pub line: Option<usize>,
    /// The element.
    pub element: Option<String>,
    /// What is wrong.
    pub message: String,
    /// Whether the file is sound XML of another sort.
    pub is_other_document: bool,
}

type Result<T> = std::result::Result<T, Error>;

impl Spec {
    /// Loads the file at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let name = path.as_ref().display().to_string();
        let load = |file: File| match file.metadata()?.is_file() {
            true => Ok(Self::parse(&name, &crate::input::file::map(&file, &Default::default())?)),
            false => Ok(Self::parse(&name, &read_limited(file, 0)?)),
        };
        File::open(path).and_then(load).map_err(|error| Error::new(&name, error))?
    }

    /// Loads a file's contents. `file` is what messages call it.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self> {
        check_size(bytes.len() as u64).map_err(|error| Error::new(file, error))?;
        let document = Document::parse(file, bytes)?;
        let root = document.root();
        if !root.is("Spec") {
            return Err(Error {
                is_other_document: true,
                ..root.error("not an ISA specification, whose root is <Spec>")
            });
        }
        let (about, isa) = (root.child("Document").unwrap_or(root), root.required("ISA")?);
        let architecture = isa.required("Architecture")?;
        architecture.required("ArchitectureName")?;

        let mut skipped = Vec::new();
        let definitions = Definitions {
            encodings: encodings::read(isa, &mut skipped)?,
            formats: formats::read(isa)?,
            types: operand_types::read(isa, &mut skipped)?,
        };
        let instructions = instructions::read(isa.required("Instructions")?, &definitions, &mut skipped)?;
        let group = |node: Node| Some((Group::named(&node.label("Name"))?, node.description()));
        Ok(Self {
            architecture: architecture.label("ArchitectureName"),
            schema: about.label("SchemaVersion"),
            date: about.label("ReleaseDate"),
            copyright: about.label("Copyright"),
            groups: isa.members("FunctionalGroups", "FunctionalGroup").filter_map(group).collect(),
            isa: Isa::new(
                definitions.encodings.models(),
                definitions.types.kinds(),
                definitions.formats.values().cloned().collect(),
                instructions,
            ),
            skipped,
        })
    }
}

/// What instructions refer to by name.
struct Definitions {
    encodings: encodings::Encodings,
    formats: formats::Formats,
    types: operand_types::Types,
}

fn check_size(bytes: u64) -> io::Result<()> {
    match bytes <= MAX_BYTES {
        true => Ok(()),
        false => Err(io::Error::other(format!("a specification has at most {} MiB", MAX_BYTES >> 20))),
    }
}

/// Reads what claims to be `size` bytes, stopping at the limit even if the claim is false.
pub(crate) fn read_limited(source: impl Read, size: u64) -> io::Result<Vec<u8>> {
    check_size(size)?;
    let mut bytes = Vec::with_capacity(size as usize + 1);
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64).map(|()| bytes)
}

/// The start of `text`, safe to show.
fn excerpt(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

impl Error {
    pub(crate) fn new(file: &str, message: impl Display) -> Self {
        let message = excerpt(&message.to_string(), MAX_MESSAGE);
        Self { file: printable(file).into_owned(), line: None, element: None, message, is_other_document: false }
    }

    /// This error as the reason for leaving `entry` out.
    fn skipping(self, entry: impl Display) -> Self {
        Self { message: format!("skipped {entry}: {}", self.message), ..self }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        self.element.iter().try_for_each(|element| write!(f, ": <{element}>"))?;
        write!(f, ": {}", self.message)
    }
}
