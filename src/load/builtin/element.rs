//! The embedded spec files, as trees of elements.

use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;
use include_dir::{Dir, DirEntry, File, include_dir};
use quick_xml::Reader;
use quick_xml::events::Event;

static SPECS: Dir = include_dir!("$CARGO_MANIFEST_DIR/specs");

type Parsed = (&'static File<'static>, OnceLock<Result<Element>>);

/// Architectures share files, so each is parsed once.
static FILES: LazyLock<HashMap<String, Parsed>> = LazyLock::new(|| {
    let entries = SPECS.entries().iter().chain(SPECS.dirs().flat_map(Dir::entries));
    let name = |file: &File| file.path().to_string_lossy().replace('\\', "/");
    entries.filter_map(DirEntry::as_file).map(|file| (name(file), (file, OnceLock::new()))).collect()
});

/// A mistake in a built-in spec. The tests load every file, so no user meets one.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct SpecError(pub String);

pub(crate) type Result<T> = std::result::Result<T, SpecError>;

/// The root element of the file at `path` under `specs/`.
pub(crate) fn file(path: &str) -> Result<&'static Element> {
    let (file, parsed) = FILES.get(path).ok_or_else(|| SpecError(format!("there is no specs/{path}")))?;
    let parse =
        || parse(file.contents_utf8().unwrap_or_default()).map_err(|error| SpecError(format!("specs/{path}: {error}")));
    parsed.get_or_init(parse).as_ref().map_err(Clone::clone)
}

/// The root elements of the files in a folder of `specs/`, in order of name.
pub(crate) fn files_in(folder: &str) -> Result<Vec<&'static Element>> {
    let mut paths: Vec<_> =
        FILES.keys().filter(|path| path.split_once('/').is_some_and(|(it, _)| it == folder)).collect();
    paths.sort();
    paths.into_iter().map(|path| file(path)).collect()
}

/// An XML element. Its attribute values and text are as in the file, entities and all.
#[derive(Debug, Default)]
pub(crate) struct Element {
    pub tag: &'static str,
    attributes: Box<[(&'static str, &'static str)]>,
    pub children: Box<[Element]>,
    /// What is between its tags.
    pub text: &'static str,
}

fn parse(source: &'static str) -> std::result::Result<Element, quick_xml::Error> {
    // The reader lends slices only for the life of an event, so find the same bytes in the source.
    let lasting = |part: &[u8]| {
        let start = part.as_ptr().addr().wrapping_sub(source.as_ptr().addr());
        source.get(start..start.wrapping_add(part.len())).unwrap_or_default()
    };
    let mut reader = Reader::from_str(source);
    // Each list is gathered here and then moved to a box of just its size: start-up pays for every page that it touches.
    let (mut attributes, mut elements, mut open) = (Vec::new(), Vec::<Element>::new(), Vec::new());
    loop {
        let before = reader.buffer_position() as usize;
        match reader.read_event()? {
            ref event @ (Event::Start(ref start) | Event::Empty(ref start)) => {
                for attribute in start.attributes().with_checks(false) {
                    let attribute = attribute?;
                    attributes.push((lasting(attribute.key.0), lasting(&attribute.value)));
                }
                let element = Element {
                    tag: lasting(start.name().0),
                    attributes: attributes.drain(..).collect(),
                    ..Element::default()
                };
                elements.push(element);
                if let Event::Start(_) = event {
                    open.push((elements.len(), reader.buffer_position() as usize));
                }
            }
            Event::End(_) => {
                let (first_child, text_start) = open.pop().unwrap_or_default();
                let children = elements.drain(first_child..).collect();
                if let Some(parent) = elements.last_mut() {
                    (parent.children, parent.text) = (children, &source[text_start..before]);
                }
            }
            Event::Eof => return Ok(elements.pop().unwrap_or_default()),
            _ => {}
        }
    }
}

impl Element {
    // Inlined, a name is compared as a constant rather than by a call.
    #[inline(always)]
    pub fn get(&self, attribute: &str) -> Option<&'static str> {
        self.attributes.iter().find(|(key, _)| *key == attribute).map(|(_, value)| *value)
    }

    pub fn attributes(&self) -> &[(&'static str, &'static str)] {
        &self.attributes
    }

    /// The attribute's value, or nothing if it is absent.
    #[inline(always)]
    pub fn or_empty(&self, attribute: &str) -> &'static str {
        // Not `""`: comparing that dangling pointer stalls processors with AVX-512, for a fifth of the start-up time.
        self.get(attribute).unwrap_or(&self.tag[..0])
    }

    pub fn name(&self) -> &'static str {
        self.or_empty("name")
    }

    pub fn required(&self, attribute: &str) -> Result<&'static str> {
        self.get(attribute).ok_or_else(|| self.error(format_args!("`{attribute}` is missing")))
    }

    /// The words of an attribute's value.
    #[inline(always)]
    pub fn words(&self, attribute: &str) -> std::str::SplitAsciiWhitespace<'static> {
        self.or_empty(attribute).split_ascii_whitespace()
    }

    pub fn is(&self, attribute: &str) -> bool {
        self.get(attribute) == Some("true")
    }

    /// The attribute's value as a number, if it is present.
    #[inline(always)]
    pub fn number<T: TryFrom<i128>>(&self, attribute: &str) -> Result<Option<T>> {
        self.get(attribute).map(|text| self.parse_number(text)).transpose()
    }

    /// Reads a decimal or `0x` number that is part of this element.
    pub fn parse_number<T: TryFrom<i128>>(&self, text: &str) -> Result<T> {
        let value = text
            .strip_prefix("0x")
            .map_or_else(|| text.parse::<i64>().map(i128::from), |hex| u64::from_str_radix(hex, 16).map(i128::from));
        value
            .ok()
            .and_then(|value| T::try_from(value).ok())
            .ok_or_else(|| self.error(format_args!("`{text}` is not a valid number")))
    }

    /// Reads `first..last`, or one number.
    pub fn parse_range<T: TryFrom<i128>>(&self, text: &str) -> Result<RangeInclusive<T>> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        Ok(self.parse_number(first)?..=self.parse_number(last)?)
    }

    pub fn error(&self, what: impl std::fmt::Display) -> SpecError {
        SpecError(format!("<{} name=\"{}\">: {what}", self.tag, self.name()))
    }
}
