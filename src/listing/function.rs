//! The pieces in which a code object is listed.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;
use std::sync::Arc;

use crate::input::file::{Block, CodeObject, Error, Resources, Section, Symbol, SymbolKind};

/// A kernel, a function, or code that no symbol names. It is cheap to clone, and keeps its code object alive.
#[derive(Clone, Debug)]
pub struct Function {
    object: Arc<CodeObject>,
    /// An index into the object's symbols.
    symbol: Option<usize>,
    section: usize,
    addresses: Range<u64>,
}

impl Function {
    /// The functions of `object` without their padding; where a section has none, all of that section.
    pub fn all_in(object: &Arc<CodeObject>) -> Vec<Self> {
        let named = |index: usize| {
            let symbol @ &Symbol { section, address, .. } = &object.symbols()[index];
            let addresses = address..address + symbol.code().len() as u64;
            symbol.is_function().then(|| Self { object: object.clone(), symbol: Some(index), section, addresses })
        };
        let mut functions: Vec<_> = (0..object.symbols().len()).filter_map(named).collect();
        let is_named = |index: &usize| functions.binary_search_by_key(index, |function| function.section).is_ok();
        let nameless: Vec<_> = (0..object.sections().len()).filter(|index| !is_named(index)).collect();
        functions.extend(nameless.into_iter().map(|index| Self::whole(object, index)));
        functions
    }

    /// Every byte of `object`'s code exactly once, cut where each function starts.
    pub fn covering(object: &Arc<CodeObject>) -> impl Iterator<Item = Self> {
        let functions = object.symbols().iter().enumerate().filter(|(_, symbol)| symbol.is_function());
        let mut functions = functions.peekable();
        let mut sections = (0..object.sections().len()).map(|index| Self::whole(object, index));
        let mut rest = sections.next();
        iter::from_fn(move || {
            let mut piece = rest.take()?;
            // Of several symbols at one address, the first names it.
            let start = (piece.section, piece.addresses.start);
            while let Some((index, _)) = functions.next_if(|(_, it)| (it.section, it.address) == start) {
                piece.symbol.get_or_insert(index);
            }
            rest = match functions.peek().filter(|(_, next)| next.section == piece.section) {
                Some((_, next)) => {
                    let end = std::mem::replace(&mut piece.addresses.end, next.address);
                    Some(Self { symbol: None, addresses: next.address..end, ..piece.clone() })
                }
                None => sections.next(),
            };
            Some(piece)
        })
    }

    fn whole(object: &Arc<CodeObject>, section: usize) -> Self {
        let Section { address, bytes, .. } = &object.sections()[section];
        Self { object: object.clone(), symbol: None, section, addresses: *address..address + bytes.len() as u64 }
    }

    /// Those of `functions` that `name` picks: by a whole symbol, or else a whole C++ identifier in one, or else any
    /// part of a symbol or of its demangled form.
    pub fn named(functions: &[Self], name: &str) -> Vec<Self> {
        let identifier = format!("{}{name}", name.len());
        let tests: [&dyn Fn(&Self) -> bool; 4] = [
            &|it| it.name() == name,
            &|it| it.name().starts_with("_Z") && it.name().contains(&identifier),
            &|it| it.name().contains(name),
            &|it| it.demangled().contains(name),
        ];
        let mut picks =
            tests.into_iter().map(|test| functions.iter().filter(|it| test(it)).cloned().collect::<Vec<_>>());
        picks.find(|picked| !picked.is_empty()).unwrap_or_default()
    }

    /// Its symbol, if it has one.
    pub fn symbol(&self) -> Option<&Symbol> {
        self.object.symbols().get(self.symbol?)
    }

    /// The section that it is in.
    pub fn section(&self) -> &Section {
        &self.object.sections()[self.section]
    }

    /// Whether it can be launched, and so has [`resources`](Self::resources).
    pub fn is_kernel(&self) -> bool {
        self.symbol().is_some_and(|symbol| symbol.kind == SymbolKind::Kernel)
    }

    /// Its symbol's name, or else its section's. A raw binary has neither. Safe to print.
    pub fn name(&self) -> Cow<'_, str> {
        self.symbol().map_or_else(|| self.section().name(), Symbol::name)
    }

    /// [`name`](Self::name) as C++ source would write it. It is worked out on each call.
    pub fn demangled(&self) -> Cow<'_, str> {
        self.symbol().map_or_else(|| self.name(), Symbol::demangled)
    }

    /// Where it starts.
    #[inline]
    pub fn address(&self) -> u64 {
        self.addresses.start
    }

    /// How far `address` is from its start, if it is inside.
    pub fn offset_of(&self, address: u64) -> Option<usize> {
        self.addresses.contains(&address).then(|| (address - self.addresses.start) as usize)
    }

    /// Whether the two share an address space, so that a branch can lead from one to the other.
    pub fn is_beside(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.object, &other.object) && self.section == other.section
    }

    /// Its code.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        let Section { address, bytes, .. } = self.section();
        &bytes[(self.addresses.start - address) as usize..(self.addresses.end - address) as usize]
    }

    /// The registers and memory that it needs. The first call for a code object reads its metadata.
    pub fn resources(&self) -> Result<Resources, Error> {
        self.symbol().map_or_else(|| Ok(Resources::default()), |symbol| self.object.resources(symbol))
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        self.object.blocks_in(self.section, self.addresses.clone())
    }

    pub(super) fn symbol_at(&self, address: u64) -> Option<&Symbol> {
        self.object.symbol_at(self.section, address)
    }
}
