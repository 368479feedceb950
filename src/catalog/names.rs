//! Finding a processor from what people call it.

use std::iter;

use super::{Catalog, Target};

/// Words that may come before a name without changing what it means.
const BRANDS: [&str; 7] = ["amdgcnamdamdhsa", "amd", "ati", "radeon", "instinct", "pro", "ryzen"];
const SUGGESTIONS: usize = 3;

/// A name that is no architecture, processor or product.
#[derive(Debug, thiserror::Error)]
#[error("unknown architecture {name:?}; the nearest names are {}", nearest.join(", "))]
pub struct UnknownArchitecture {
    /// The name as given.
    pub name: String,
    /// The known names most like it.
    pub nearest: Vec<String>,
}

/// A name without its letter case, separators, brand or target features (`:xnack-`).
fn essence(name: &str) -> String {
    let name = name.split(':').next().unwrap_or_default();
    let plain: String =
        name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect();
    BRANDS.iter().fold(&*plain, |rest, brand| rest.strip_prefix(brand).unwrap_or(rest)).to_owned()
}

impl<'a> Target<'a> {
    fn names(self) -> impl Iterator<Item = &'a str> {
        let family = [&*self.architecture.id, &self.architecture.name]
            .into_iter()
            .filter(move |_| self == self.architecture.target());
        let others = self.processor.aliases.iter().chain(&self.processor.products).copied();
        family.chain(iter::once(&*self.processor.name)).chain(others)
    }
}

impl Catalog {
    /// The processor for a family (`cdna3`), a processor or alias (`gfx90a:xnack-`, `tonga`) or a product (`MI300X`).
    pub fn find(&self, name: &str) -> Result<Target<'_>, UnknownArchitecture> {
        let wanted = essence(name);
        // A product's name may end in letters that do not change the processor, as in `RX 7900 XTX`.
        let series = wanted.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
        let is_product = |target: &Target| target.processor.products.iter().any(|product| essence(product) == series);
        let named = self.targets().rev().find(|target| target.names().any(|name| essence(name) == wanted));
        named.or_else(|| self.targets().find(is_product)).ok_or_else(|| {
            let mut names: Vec<_> = self.targets().flat_map(Target::names).collect();
            names.sort_by_cached_key(|name| {
                strsim::damerau_levenshtein(&essence(name), &wanted[..wanted.len().min(64)])
            });
            names.dedup_by_key(|name| essence(name));
            UnknownArchitecture {
                name: name.to_owned(),
                nearest: names.into_iter().take(SUGGESTIONS).map(str::to_owned).collect(),
            }
        })
    }
}
