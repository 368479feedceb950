//! AMD's files as architectures.

use std::path::Path;

use super::{Architecture, Catalog, Target};
use crate::load::amd::{Quotes, Spec};
use crate::spec::Wave;

/// What ends the id of a file for an architecture that is also built in.
pub const FILE_SUFFIX: &str = "-xml";

impl Catalog {
    /// The built-in architecture that `spec` describes, if there is one.
    fn builtin_of(&self, spec: &Spec) -> Option<&Architecture> {
        self.find(&spec.architecture).ok().map(|target| target.architecture).filter(|it| it.is_builtin)
    }

    /// The id that `spec` gets if no other file has it: `rdna3-xml` beside the built-in `rdna3`, but `rdna5` alone.
    /// It is safe as the name of a file.
    pub fn id_of(&self, spec: &Spec) -> String {
        if let Some(builtin) = self.builtin_of(spec) {
            return format!("{}{FILE_SUFFIX}", builtin.id);
        }
        let mut id = spec.architecture.trim_start_matches("AMD ").to_ascii_lowercase();
        id.retain(|letter| letter.is_ascii_alphanumeric() || letter == '.');
        Some(id.trim_matches('.')).filter(|id| !id.is_empty()).unwrap_or("unnamed").to_owned()
    }

    /// Adds one of AMD's files as an architecture. Its id is [`id_of`](Self::id_of), then `-2`, `-3`... if that is taken.
    pub fn add_spec(&mut self, spec: Spec) -> Target<'_> {
        let (stem, builtin) = (self.id_of(&spec), self.builtin_of(&spec));
        let twins =
            self.architectures.iter().filter(|it| it.id == stem || it.id.starts_with(&format!("{stem}-"))).count();
        let (id, mark) = match twins {
            0 => (stem, "XML".to_owned()),
            _ => (format!("{stem}-{}", twins + 1), format!("XML {}", twins + 1)),
        };
        let name = builtin.map_or(spec.architecture.trim_start_matches("AMD "), |builtin| &builtin.name);
        // The file does not say; only processors with waves of 32 have dual issue.
        let waves = match builtin {
            Some(builtin) => builtin.waves.clone(),
            None if spec.isa.encodings.iter().any(|it| it.second_opcode.is_some()) => vec![Wave::Wave32, Wave::Wave64],
            None => vec![Wave::Wave64],
        };
        self.add(id, format!("{name} ({mark})"), waves, spec.isa);
        self.architectures[self.architectures.len() - 1].target()
    }

    /// Lets the pages of built-in architectures quote the files that were imported into `folder`. It reads nothing yet.
    pub fn quote_from(&mut self, folder: &Path) {
        for architecture in self.architectures.iter_mut().filter(|it| it.is_builtin) {
            architecture.quotes = Some(Quotes::of(folder, &format!("{}{FILE_SUFFIX}", architecture.id)));
        }
    }
}
