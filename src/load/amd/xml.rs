//! An XML file as a flat list of elements that point into its text. Text and attributes are read only when asked for.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt::Display;
use std::io::BufRead;
use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use memchr::memmem::Finder;
use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesRef, Event};

use super::{Error, MAX_DEPTH, Result};
use crate::input::printable;

const MAX_NAME: usize = 128;
/// Two thirds of a file are exact repeats of these elements, so each different one is parsed only once.
const REPEATED: [&str; 4] = ["</Operands>", "</InstructionFlags>", "</FunctionalGroup>", "</PredefinedValue>"];

pub(super) struct Document<'s> {
    file: &'s str,
    source: &'s str,
    /// In document order, so an element's descendants follow it.
    elements: Vec<Element>,
    line_ends: OnceCell<Vec<usize>>,
}

/// Offsets are 32 bits, which the limit on a file's size allows, to keep the list small.
struct Element {
    name: Range<u32>,
    content: Range<u32>,
    /// The index after its last descendant.
    end: u32,
    /// The element that lists its descendants: itself, or an earlier one with the same content.
    original: u32,
}

/// Finds elements whose content was seen before.
#[derive(Default)]
struct Repeats<'s> {
    seen: HashMap<&'s [u8], u32>,
    /// The first end tag found after the last element looked at. Never searching twice keeps the time linear.
    searched_to: usize,
}

impl<'s> Repeats<'s> {
    /// The earlier element that has the same content as the `tag` whose content starts at `start`, and that length.
    fn original(&mut self, tag: &[u8], source: &'s [u8], start: usize) -> Option<(u32, usize)> {
        static FINDERS: LazyLock<[Finder; 4]> = LazyLock::new(|| REPEATED.map(Finder::new));
        let finder =
            FINDERS.iter().find(|finder| closes(finder.needle(), tag)).filter(|_| start >= self.searched_to)?;
        self.searched_to = finder.find(&source[start..]).map_or(source.len(), |length| start + length);
        Some((*self.seen.get(&source[start..self.searched_to])?, self.searched_to - start))
    }
}

fn closes(end_tag: &[u8], name: &[u8]) -> bool {
    end_tag.len() == name.len() + 3 && end_tag[2..].starts_with(name)
}

#[derive(Clone, Copy)]
pub(super) struct Node<'d> {
    document: &'d Document<'d>,
    index: usize,
}

/// The character that one of XML's own five entities, or a number, stands for.
fn resolve(reference: &BytesRef) -> Option<char> {
    let named = || resolve_xml_entity(&reference.decode().ok()?)?.chars().next();
    reference.resolve_char_ref().ok()?.or_else(named)
}

impl<'s> Document<'s> {
    pub fn parse(file: &'s str, bytes: &'s [u8]) -> Result<Self> {
        let source = str::from_utf8(bytes).map_err(|error| {
            let line = memchr::memchr_iter(b'\n', &bytes[..error.valid_up_to()]).count() + 1;
            Error { line: Some(line), ..Error::new(file, "this is not UTF-8 text") }
        })?;
        let source = source.trim_start_matches('\u{feff}');
        let mut document = Self { file, source, elements: Vec::new(), line_ends: OnceCell::new() };
        let mut open = Vec::new();
        match document.index(&mut open) {
            Ok(()) => Ok(document),
            Err((offset, message)) => Err(document.error(offset, open.last().copied(), message)),
        }
    }

    /// Lists the elements. On failure, `open` holds those that the fault is inside.
    fn index(&mut self, open: &mut Vec<usize>) -> std::result::Result<(), (usize, String)> {
        let source = self.source.as_bytes();
        let (mut reader, mut repeats) = (Reader::from_str(self.source), Repeats::default());
        loop {
            let before = reader.buffer_position() as u32;
            let fault = |message: &str| Err((before as usize, message.to_owned()));
            let event = reader.read_event().map_err(|error| (reader.error_position() as usize, error.to_string()))?;
            match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    if open.is_empty() && !self.elements.is_empty() {
                        return fault("a second root element starts here");
                    } else if open.len() == MAX_DEPTH {
                        return fault(&format!("elements are nested more than {MAX_DEPTH} deep"));
                    }
                    let (index, after, tag) =
                        (self.elements.len() as u32, reader.buffer_position() as u32, tag.name().0);
                    let mut original = index;
                    if matches!(event, Event::Start(_)) {
                        open.push(index as usize);
                        if let Some((earlier, length)) = repeats.original(tag, source, after as usize) {
                            reader.stream().consume(length);
                            original = earlier;
                        }
                    }
                    let name = before + 1..before + 1 + tag.len() as u32;
                    self.elements.push(Element { name, content: after..after, end: index + 1, original });
                }
                Event::End(_) => {
                    let (Some(index), end) = (open.pop(), self.elements.len() as u32) else { continue };
                    let element = &mut self.elements[index];
                    (element.content.end, element.end) = (before, end);
                    if before as usize == repeats.searched_to && element.original as usize == index {
                        repeats.seen.insert(&source[element.content.start as usize..before as usize], index as u32);
                    }
                }
                Event::GeneralRef(reference) if resolve(reference).is_none() => {
                    return fault("entities other than XML's own are not expanded");
                }
                Event::Eof if self.elements.is_empty() => return Err((0, "this is not XML".to_owned())),
                Event::Eof if !open.is_empty() => return fault("the file ends before this element does"),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node { document: self, index: 0 }
    }

    fn slice(&self, range: &Range<u32>) -> &'s str {
        self.source.get(range.start as usize..range.end as usize).unwrap_or_default()
    }

    fn error(&self, offset: usize, element: Option<usize>, message: impl Display) -> Error {
        let line_ends = self.line_ends.get_or_init(|| memchr::memchr_iter(b'\n', self.source.as_bytes()).collect());
        Error {
            line: Some(line_ends.partition_point(|&end| end < offset) + 1),
            element: element.map(|index| super::excerpt(self.slice(&self.elements[index].name), MAX_NAME)),
            ..Error::new(self.file, message)
        }
    }
}

impl<'d> Node<'d> {
    fn element(self) -> &'d Element {
        &self.document.elements[self.index]
    }

    pub fn is(self, tag: &str) -> bool {
        let name = &self.element().name;
        name.len() == tag.len() && self.document.slice(name) == tag
    }

    pub fn tag(self) -> &'d str {
        self.document.slice(&self.element().name)
    }

    /// What is between its tags, as in the file.
    pub fn raw(self) -> &'d str {
        self.document.slice(&self.element().content)
    }

    /// The number of elements inside it, at any depth, but for those in repeats.
    pub fn size(self) -> usize {
        self.element().end as usize - self.index - 1
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let original = Self { index: self.element().original as usize, ..self };
        let at = move |index| (index < original.element().end as usize).then_some(Self { index, ..self });
        std::iter::successors(at(original.index + 1), move |child| at(child.element().end as usize))
    }

    pub fn child(self, tag: &str) -> Option<Self> {
        self.children().find(|child| child.is(tag))
    }

    pub fn required(self, tag: &str) -> Result<Self> {
        self.child(tag).ok_or_else(|| self.error(format_args!("<{tag}> is missing")))
    }

    /// The `member` elements of the child `list`, which may be absent.
    pub fn members(self, list: &str, member: &'static str) -> impl Iterator<Item = Self> + Clone + use<'d> {
        self.child(list).into_iter().flat_map(Self::children).filter(move |child| child.is(member))
    }

    /// Like [`members`](Self::members), where more than `limit` would make loading slow.
    pub fn few_members(self, list: &str, member: &'static str, limit: usize) -> Result<Vec<Self>> {
        let members: Vec<_> = self.members(list, member).take(limit + 1).collect();
        match members.get(limit) {
            Some(extra) => Err(extra.error(format_args!("a list has at most {limit} of these"))),
            None => Ok(members),
        }
    }

    /// Its text without comments, and trimmed. The tags of elements inside it are kept, as escaped HTML's are.
    pub fn text(self) -> Cow<'d, str> {
        let raw = self.raw();
        if !raw.contains(['<', '&']) {
            return raw.trim_ascii().into();
        }
        let (mut reader, mut text) = (Reader::from_str(raw), String::new());
        loop {
            let before = reader.buffer_position() as usize;
            match reader.read_event() {
                Ok(Event::Eof) | Err(_) => return text.trim_ascii().to_owned().into(),
                Ok(Event::Comment(_) | Event::PI(_)) => {}
                Ok(Event::GeneralRef(reference)) => text.extend(resolve(&reference)),
                Ok(Event::CData(data)) => text += &data.decode().unwrap_or_default(),
                Ok(_) => text += raw.get(before..reader.buffer_position() as usize).unwrap_or_default(),
            }
        }
    }

    /// The text of a child that may be absent, on one line and safe to show.
    pub fn label(self, tag: &str) -> String {
        self.child(tag).map(|child| super::excerpt(&child.text(), MAX_NAME)).unwrap_or_default()
    }

    /// Its text, which must be a name: one word, short, and safe to show.
    pub fn name(self) -> Result<Cow<'d, str>> {
        let name = self.text();
        match (1..=MAX_NAME).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_graphic()) {
            true => Ok(name),
            false => Err(self.error(format_args!("`{name}` is not a name"))),
        }
    }

    /// Its text as a number, in the radix that it states or else in decimal.
    pub fn number<T: TryFrom<u64>>(self) -> Result<T> {
        let (text, radix) = (self.text(), self.radix()?);
        let number = u64::from_str_radix(&text, radix).ok().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.error(format_args!("`{text}` is not a valid number")))
    }

    pub fn radix(self) -> Result<u32> {
        let Some(text) = self.attribute("Radix")? else { return Ok(10) };
        let radix = text.parse().ok().filter(|radix| (2..=36).contains(radix));
        radix.ok_or_else(|| self.error(format_args!("`{text}` is not a radix")))
    }

    pub fn attribute(self, name: &str) -> Result<Option<String>> {
        let Element { name: tag, content, .. } = self.element();
        let rest = self.document.slice(&(tag.end..content.start - 1));
        for attribute in Attributes::new(rest.trim_end_matches('/'), 0).with_checks(false) {
            let attribute = attribute.map_err(|error| self.error(error))?;
            if attribute.key.0 == name.as_bytes() {
                let value = String::from_utf8_lossy(&attribute.value);
                return Ok(Some(quick_xml::escape::unescape(&value).map_err(|error| self.error(error))?.into_owned()));
            }
        }
        Ok(None)
    }

    pub fn has(self, attribute: &str) -> Result<bool> {
        Ok(self.attribute(attribute)?.is_some_and(|value| value.eq_ignore_ascii_case("true")))
    }

    /// `nodes` by their `Order` attributes.
    pub fn ordered(nodes: Vec<Self>) -> Result<Vec<Self>> {
        let order = |node: Self| Ok((node.attribute("Order")?.and_then(|order| order.parse::<i64>().ok()), node));
        let mut nodes = nodes.into_iter().map(order).collect::<Result<Vec<_>>>()?;
        nodes.sort_by_key(|&(order, _)| order);
        Ok(nodes.into_iter().map(|(_, node)| node).collect())
    }

    /// Its `Description` as plain text.
    pub fn description(self) -> String {
        let html = self.child("Description").map(Self::text).unwrap_or_default();
        super::prose::plain(&html).lines().map(printable).collect::<Vec<_>>().join("\n")
    }

    /// The error for an element whose text names a `sort` of thing that the file does not define.
    pub fn dangling(self, sort: &str) -> Error {
        self.error(format_args!("no {sort} is called {}", self.text()))
    }

    pub fn error(self, message: impl Display) -> Error {
        self.document.error(self.element().name.start as usize, Some(self.index), message)
    }
}
