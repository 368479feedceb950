//! The prose of the reference: `specs/descriptions` for instructions and `specs/topics` for everything else.
//! Each is indexed when first asked for, and a template is filled in only for the name that is asked for.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use foldhash::HashMap;
use quick_xml::escape::unescape;

use super::builtin::{Element, files_in};

const CHECKED: &str = "the tests load every description";

/// The entries that each mnemonic matches.
static INSTRUCTIONS: LazyLock<HashMap<String, Vec<Entry>>> = LazyLock::new(|| {
    let mut index: HashMap<_, Vec<_>> = HashMap::with_capacity_and_hasher(4096, Default::default());
    for file in files_in("descriptions").expect(CHECKED) {
        let sets: Vec<_> = file.children.iter().filter(|it| it.tag == "set").collect();
        for element in file.children.iter().filter(|it| it.tag == "instruction") {
            for pattern in element.words("names") {
                expand(pattern.to_owned(), &sets, Vec::new(), &mut |name, items| {
                    index.entry(name).or_default().push(Entry { element, items, filled: OnceLock::new() });
                });
            }
        }
    }
    index
});

/// The words that differ between generations: an element for each group of architectures.
static TERMS: LazyLock<Vec<&Element>> = LazyLock::new(|| {
    let elements = files_in("descriptions").expect(CHECKED).into_iter().flat_map(|file| &file.children);
    elements.filter(|it| it.tag == "terms").collect()
});

/// The entries for each tag and name.
static TOPICS: LazyLock<HashMap<(&str, &str), Vec<&Element>>> = LazyLock::new(|| {
    let mut index: HashMap<_, Vec<_>> = HashMap::default();
    for element in files_in("topics").expect(CHECKED).into_iter().flat_map(|file| &file.children) {
        element.words("names").for_each(|name| index.entry((element.tag, name)).or_default().push(element));
    }
    index
});

/// For each set in a pattern, its name and the item that was chosen.
type Items = Vec<(&'static str, &'static Element)>;

/// An `<instruction>` as it applies to one mnemonic.
struct Entry {
    element: &'static Element,
    items: Items,
    /// The text and the operation, in each of the [`TERMS`] that has been asked for.
    filled: OnceLock<Box<[OnceLock<[String; 2]>]>>,
}

/// Calls `found` with every name that `pattern` stands for.
fn expand(pattern: String, sets: &[&'static Element], items: Items, found: &mut impl FnMut(String, Items)) {
    let hole = holes(&pattern)
        .and_then(|(before, name, after)| Some((before, sets.iter().find(|set| set.name() == name)?, after)));
    let Some((before, set, after)) = hole else { return found(pattern, items) };
    let chosen = items.iter().find(|(name, _)| *name == set.name()).map(|(_, item)| std::slice::from_ref(*item));
    for item in chosen.unwrap_or(&set.children) {
        let items = items.iter().copied().chain([(set.name(), item)]).collect();
        expand([before, item.or_empty("key"), after].concat(), sets, items, found);
    }
}

/// What comes before, inside and after the first pair of braces.
fn holes(template: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = template.split_once('{')?;
    let (inside, after) = rest.split_once('}')?;
    Some((before, inside, after))
}

impl Entry {
    /// The text and the operation on an architecture.
    fn on(&self, architecture: &str) -> Option<&[String; 2]> {
        let index = TERMS.iter().position(|terms| terms.words("on").any(|it| it == architecture))?;
        let finish = |template| {
            let mut text = String::new();
            self.fill(template, TERMS[index], &mut text);
            // An empty attribute leaves two spaces.
            unescape(&text).expect(CHECKED).split_ascii_whitespace().collect::<Vec<_>>().join(" ")
        };
        let filled = self.filled.get_or_init(|| vec![OnceLock::new(); TERMS.len()].into());
        Some(filled[index].get_or_init(|| [self.element.text, self.element.or_empty("operation")].map(finish)))
    }

    /// Adds a template to `text`, filled in. A hole that nothing fills stays as it is, for the tests to find.
    fn fill(&self, mut template: &str, terms: &Element, text: &mut String) {
        while let Some((before, hole, after)) = holes(template) {
            let (set, attribute) = hole.split_once('.').unwrap_or((hole, "key"));
            let item = self.items.iter().copied().chain([("terms", terms)]).find(|(name, _)| *name == set);
            *text += before;
            match item.and_then(|(_, item)| item.get(attribute)) {
                Some(value) => self.fill(value, terms, text),
                None => text.extend(["{", hole, "}"]),
            }
            template = after;
        }
        *text += template;
    }
}

/// How well an entry's optional list suits: not at all if it lacks `wanted`, and better than no list if it has it.
fn suitability(element: &Element, attribute: &str, wanted: &[&str]) -> Option<usize> {
    match element.get(attribute) {
        None => Some(0),
        Some(_) => {
            wanted.iter().rev().rposition(|&name| element.words(attribute).any(|it| it == name)).map(|rank| rank + 1)
        }
    }
}

/// The description and the operation of a mnemonic on an architecture.
pub(crate) fn instruction(architecture: &str, name: &str) -> Option<[&'static str; 2]> {
    let rated =
        INSTRUCTIONS.get(name)?.iter().filter_map(|it| Some((suitability(it.element, "on", &[architecture])?, it)));
    let (_, entry) = rated.max_by_key(|(rating, _)| *rating)?;
    Some(entry.on(architecture)?.each_ref().map(String::as_str))
}

/// The text of the `<tag>` for `name` on an architecture. `within` names what it is part of, the closest first.
pub(crate) fn topic(architecture: &str, tag: &str, name: &str, within: &[&str]) -> Option<Cow<'static, str>> {
    let topics: &HashMap<(&str, &str), Vec<&'static Element>> = &TOPICS;
    let rate = |it: &Element| Some((suitability(it, "in", within)?, suitability(it, "on", &[architecture])?));
    let rated = topics.get(&(tag, name))?.iter().filter_map(|&element| Some((rate(element)?, element.text)));
    rated.max_by_key(|(rating, _)| *rating).map(|(_, text)| unescape(text.trim()).expect(CHECKED))
}
