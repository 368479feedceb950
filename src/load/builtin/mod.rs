//! The specs that are built in. `docs/spec-format.md` describes the files.

mod element;
mod encodings;
mod instructions;
mod layers;
mod notations;
mod operands;
mod scope;
mod template;

use std::sync::Arc;

pub(crate) use element::{Element, Result, SpecError, file, files_in};
pub(crate) use instructions::has_instruction;
use layers::Layers;
pub(crate) use scope::{bits_in, expr_in};

use crate::spec::Isa;

/// Loads an architecture for a processor with `features`.
pub(crate) fn load(architecture: &str, features: &[&'static str]) -> Result<Isa> {
    let layers = Layers::of(architecture)?;
    let mut loader = Loader::new(&layers, features)?;
    let instructions = loader.instructions(architecture)?;
    let mut encodings = loader.encodings;
    encodings.retain(|encoding| Arc::strong_count(encoding) > 1);
    let order = |name: &str| layers.all("encoding").position(|it| it.name() == name);
    encodings.sort_by_cached_key(|encoding| order(encoding.family()));
    Ok(Isa::new(encodings, loader.kinds, loader.formats, instructions))
}

/// Builds each named thing when it is first needed, and keeps it.
struct Loader<'l> {
    layers: &'l Layers,
    features: &'l [&'static str],
    encodings: Vec<Arc<crate::spec::Encoding>>,
    kinds: Vec<Arc<crate::spec::OperandKind>>,
    formats: Vec<Arc<crate::spec::DataFormat>>,
    codes: Vec<(&'static str, Arc<crate::spec::CodeRange>)>,
    notations: Vec<(&'static str, crate::spec::Notation)>,
    /// The lower-case words that conditions mention. A word's position is its bit in a set of words.
    words: Vec<&'static str>,
}

impl<'l> Loader<'l> {
    fn new(layers: &'l Layers, features: &'l [&'static str]) -> Result<Self> {
        let (encodings, kinds, formats, notations, words) = Default::default();
        let codes = layers.all("codes").map(|codes| Ok((codes.name(), Arc::new(operands::code_range(codes)?))));
        Ok(Self { layers, features, encodings, kinds, formats, codes: codes.collect::<Result<_>>()?, notations, words })
    }
}
