//! What AMD's files call things, from `specs/amd.xml`. AMD's decoder depends on these names.

use super::corrections::vocabulary;
use crate::spec::Encoding;

/// An attribute of the first `tag` element that is for `name` and for this architecture.
fn look_up(architecture: &str, tag: &'static str, name: &str, attribute: &str) -> Option<&'static str> {
    let mut entries = vocabulary(tag).filter(|it| it.words("names").any(|known| known == name));
    entries.find(|it| it.get("on").is_none() || it.words("on").any(|id| id == architecture))?.get(attribute)
}

pub(crate) fn architecture_id(architecture: &str) -> &'static str {
    look_up(architecture, "architecture", architecture, "id").unwrap_or("100")
}

pub(crate) fn field<'n>(architecture: &str, name: &'n str) -> &'n str {
    look_up(architecture, "field", name, "amd").unwrap_or(name)
}

pub(crate) fn register_file(prefix: &str) -> &str {
    vocabulary("file").find(|file| file.get("written") == Some(prefix)).map_or(prefix, |file| file.name())
}

/// The name of `encoding`, or of the longer one that adds a literal of so many dwords to it.
pub(crate) fn encoding(architecture: &str, encoding: &Encoding, literal: usize) -> String {
    let family = look_up(architecture, "encoding", encoding.family(), "amd");
    let family = family.map_or_else(|| format!("ENC_{}", encoding.family()), str::to_owned);
    let extension = encoding.extension().map(|name| look_up(architecture, "extension", name, "amd").unwrap_or(name));
    let additions: Vec<_> = extension
        .into_iter()
        .chain(["INST_LITERAL", "INST_LITERAL64"].into_iter().nth(literal.wrapping_sub(1)))
        .collect();
    if additions.is_empty() { family } else { format!("{}_{}", family.trim_start_matches("ENC_"), additions.join("_")) }
}

/// The name of the condition under which `encoding` applies.
pub(crate) fn condition(architecture: &str, encoding: &Encoding) -> &'static str {
    encoding.extension().and_then(|name| look_up(architecture, "extension", name, "condition")).unwrap_or("default")
}
