//! Layers: an architecture's definitions are its parent's, with some added, replaced or removed.

use foldhash::HashMap;

use super::{Element, Result, file, files_in};

/// The files named `name` from the oldest ancestor's down to `architecture`'s own.
pub(super) fn lineage(architecture: &str, name: &str) -> Result<Vec<&'static Element>> {
    let root = file(&format!("{architecture}/{name}.xml"))?;
    let mut files = root.get("extends").map_or(Ok(Vec::new()), |parent| lineage(parent, name))?;
    files.push(root);
    Ok(files)
}

/// Everything that an architecture defines apart from its instructions.
#[derive(Default)]
pub(super) struct Layers {
    /// In order of first definition; `None` once removed.
    items: Vec<Option<&'static Element>>,
    positions: HashMap<(&'static str, &'static str), usize>,
}

/// Notations are of several sorts, but are referred to by name alone.
fn namespace(tag: &'static str) -> &'static str {
    match tag {
        "number" | "branch" | "lanes" | "table" | "packed" | "swizzle" => "notation",
        _ => tag,
    }
}

impl Layers {
    pub fn of(architecture: &str) -> Result<Self> {
        let (mut items, mut positions) = (Vec::new(), HashMap::default());
        for item in
            files_in("common")?.into_iter().chain(lineage(architecture, "encodings")?).flat_map(|root| &root.children)
        {
            if item.tag == "remove" {
                for key in item.attributes().iter().flat_map(|&(tag, _)| item.words(tag).map(move |name| (tag, name))) {
                    let position =
                        positions.remove(&key).ok_or_else(|| item.error(format_args!("there is no {key:?}")))?;
                    items[position] = None;
                }
                continue;
            }
            let position = *positions.entry((namespace(item.tag), item.name())).or_insert(items.len());
            items.resize(items.len().max(position + 1), None);
            items[position] = Some(item);
        }
        Ok(Self { items, positions })
    }

    pub fn get(&self, tag: &'static str, name: &'static str) -> Option<&'static Element> {
        self.items[*self.positions.get(&(tag, name))?]
    }

    /// The item that `user` refers to.
    pub fn required(&self, tag: &'static str, name: &'static str, user: &Element) -> Result<&'static Element> {
        self.get(tag, name).ok_or_else(|| user.error(format_args!("there is no {tag} `{name}`")))
    }

    pub fn all(&self, tag: &'static str) -> impl Iterator<Item = &'static Element> {
        self.items.iter().flatten().copied().filter(move |item| item.tag == tag)
    }
}
