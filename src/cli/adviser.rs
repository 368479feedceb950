//! Advice on unknown mnemonics, for input that may hold very many.

use foldhash::HashMap;

use crate::catalog::{Catalog, Target};
use crate::lineage::Advice;

/// How many different names get advice, each of which takes a search of every instruction set.
const ADVISED: usize = 100;

pub struct Adviser<'a> {
    catalog: &'a Catalog,
    target: Option<Target<'a>>,
    given: HashMap<String, String>,
}

impl<'a> Adviser<'a> {
    pub fn new(catalog: &'a Catalog, target: Option<Target<'a>>) -> Self {
        Self { catalog, target, given: HashMap::default() }
    }

    /// The nearest names, or what the instruction is called here, or where it exists.
    pub fn on(&mut self, name: &str) -> &str {
        if self.given.len() < ADVISED && !self.given.contains_key(name) {
            self.given.insert(name.to_owned(), Advice::new(self.catalog, self.target, name).to_string());
        }
        self.given.get(name).map_or("unknown instruction", String::as_str)
    }
}
