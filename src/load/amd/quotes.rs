//! The descriptions in an imported file, kept beside it so that a page need not load megabytes of XML.
//!
//! The first line is the [`Summary`]. Each other line is a name and the lines of its description, between tabs.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::Spec;
use crate::input::printable;

/// What an imported file says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// As [`Spec::architecture`].
    pub architecture: String,
    /// As [`Spec::schema`].
    pub schema: String,
    /// As [`Spec::date`].
    pub date: String,
    /// As [`Spec::copyright`].
    pub copyright: String,
    /// The number of instructions.
    pub instructions: usize,
}

/// The descriptions of one imported file, read when first needed. There are none if it was never imported.
#[derive(Debug)]
pub struct Quotes {
    path: PathBuf,
    text: OnceLock<String>,
}

impl Quotes {
    /// Those of the file that was imported into `folder` as `id`.
    pub fn of(folder: &Path, id: &str) -> Self {
        Self { path: folder.join(format!("{id}.txt")), text: OnceLock::new() }
    }

    /// Where they are kept.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What to keep at [`path`](Self::path) for `spec`.
    pub fn extract(spec: &Spec) -> String {
        let Spec { architecture, schema, date, copyright, isa, .. } = spec;
        let mut text = format!("{architecture}\t{schema}\t{date}\t{copyright}\t{}\n", isa.instructions.len());
        let encodings = isa.encodings.iter().map(|it| (&it.name, &it.description));
        let names = isa.instructions.iter().map(|it| (&it.name, &it.description));
        // Aliases come last so that names win.
        let aliases =
            isa.instructions.iter().flat_map(|it| it.aliases.iter().take(8).map(|name| (name, &it.description)));
        for (name, description) in encodings.chain(names).chain(aliases).filter(|(_, text)| !text.is_empty()) {
            text.extend([name, "\t", &description.replace('\n', "\t"), "\n"]);
        }
        text
    }

    fn text(&self) -> &str {
        self.text.get_or_init(|| fs::read_to_string(&self.path).unwrap_or_default())
    }

    /// What the file says of itself.
    pub fn summary(&self) -> Summary {
        let mut cells = self.text().lines().next().unwrap_or_default().split('\t');
        let mut next = || printable(cells.next().unwrap_or_default()).into_owned();
        let [architecture, schema, date, copyright] = [(); 4].map(|()| next());
        Summary { architecture, schema, date, copyright, instructions: next().parse().unwrap_or(0) }
    }

    /// The paragraphs about a lower-case instruction or an upper-case encoding, if there are any.
    pub fn about(&self, name: &str) -> Option<Vec<String>> {
        let key = format!("\n{name}\t");
        let start = memchr::memmem::find(self.text().as_bytes(), key.as_bytes())? + key.len();
        Some(self.text()[start..].lines().next()?.split('\t').map(|line| printable(line).into_owned()).collect())
    }
}
