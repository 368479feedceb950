//! The specs that are built in. `docs/spec-format.md` describes the files.

mod element;
mod encodings;
mod instructions;
mod layers;
mod layouts;
mod notations;
mod operands;
mod scope;
mod template;

use std::sync::Arc;

use foldhash::HashMap;

pub(crate) use element::{Element, Result, SpecError, file, files_in};
pub(crate) use instructions::has_instruction;
use layers::Layers;
pub(crate) use scope::{bits_in, expr_in};

use crate::spec::{CodeRange, DataFormat, Encoding, Isa, Notation, OperandKind};

/// Why a mistake in a built-in spec may end the program.
pub(crate) const CHECKED: &str = "the tests load every built-in spec, and build every layout";

/// Loads an architecture for a processor with `features`.
pub(crate) fn load(architecture: &str, features: &[&'static str]) -> Result<Isa> {
    let layers = Layers::of(architecture)?;
    let mut loader = Loader::new(&layers, features)?;
    let instructions = loader.instructions(architecture)?;
    let mut encodings = loader.encodings;
    // The templates that no instruction took are gone by now, and with them the last users of some encodings.
    encodings.retain(|encoding| Arc::strong_count(encoding) > 1);
    let order = |name: &str| layers.all("encoding").position(|it| it.name() == name);
    encodings.sort_by_cached_key(|encoding| order(encoding.family()));
    Ok(Isa::new(encodings, loader.kinds, loader.formats, instructions))
}

/// Builds each named thing when it is first needed, and keeps it.
struct Loader<'l> {
    layers: &'l Layers,
    features: &'l [&'static str],
    encodings: Vec<Arc<Encoding>>,
    kinds: Vec<Arc<OperandKind>>,
    formats: Vec<Arc<DataFormat>>,
    codes: Vec<(&'static str, Arc<CodeRange>)>,
    notations: Vec<(&'static str, Notation)>,
    /// The lower-case words that conditions mention. Each has a bit in a set of words.
    words: HashMap<&'static str, usize>,
}

impl<'l> Loader<'l> {
    fn new(layers: &'l Layers, features: &'l [&'static str]) -> Result<Self> {
        let (encodings, kinds, formats, notations, words) = Default::default();
        let codes = layers.all("codes").map(|codes| Ok((codes.name(), Arc::new(operands::code_range(codes)?))));
        Ok(Self { layers, features, encodings, kinds, formats, codes: codes.collect::<Result<_>>()?, notations, words })
    }
}
