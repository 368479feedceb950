//! Finding a processor from what people call it, and naming a set of them.

use std::iter;

use super::{Architecture, Catalog, Target};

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

/// Names the processors of `architectures` that pass `test` as briefly as it can: `gfx906, CDNA 1-4, RDNA 2`.
pub fn name_processors<'a>(
    architectures: impl IntoIterator<Item = &'a Architecture>,
    test: impl Fn(Target<'a>) -> bool,
) -> String {
    let families: Vec<_> = architectures.into_iter().map(|it| (it, it.targets().all(&test))).collect();
    let runs = families.chunk_by(|&(a, is_whole), &(b, is_next_whole)| {
        let names = a.series_and_generation().zip(b.series_and_generation());
        is_whole && is_next_whole && names.is_some_and(|(a, b)| a.0 == b.0)
    });
    let mut parts = Vec::new();
    for run in runs {
        let ((first, is_whole), last) = (run[0], run[1..].last().and_then(|&(last, _)| last.series_and_generation()));
        match last {
            Some((_, number)) => parts.push(format!("{}-{number}", first.name)),
            None if is_whole => parts.push(first.name.to_string()),
            None => parts.extend(first.targets().filter(|&it| test(it)).map(|it| it.processor.name.to_string())),
        }
    }
    parts.join(", ")
}
