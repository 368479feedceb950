//! Finding instructions and reference topics by name, by alias or by what they do.
//!
//! ```
//! use isascope::search::{Index, Query};
//!
//! let catalog = isascope::catalog::Catalog::builtin();
//! let index = Index::new([catalog.find("rdna3")?]);
//! let results = index.search(&Query::parse("population count group:valu"));
//! assert_eq!(results.hits[0].name(), "v_bcnt_u32_b32");
//! # Ok::<(), isascope::catalog::UnknownArchitecture>(())
//! ```

mod filter;
mod index;
mod names;
mod prose;
mod query;

pub use filter::{BadFilter, Filter};
pub use index::Index;
use names::NamePattern;
pub use query::Query;

use crate::catalog::Target;
use crate::spec::Instruction;
use crate::styled::{Line, Role, Span, Topic};

/// Something that can be found.
#[derive(Clone, Debug)]
pub enum Item<'a> {
    /// An instruction.
    Instruction(&'a Instruction),
    /// Any other page of the reference.
    Topic(Topic),
}

/// Why something was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<'a> {
    /// The query has no words, and it passes the filters.
    Listed,
    /// The query is its name.
    Exact,
    /// Its name has the query's words.
    Name,
    /// This alias of it, or name on another architecture, has the query's words.
    Alias(&'a str),
    /// Its description has the query's words.
    Description,
    /// Its name has the query's letters in order.
    Fuzzy,
}

/// Something found on one processor.
#[derive(Clone, Debug)]
pub struct Hit<'a> {
    /// The processor.
    pub target: Target<'a>,
    /// What was found.
    pub item: Item<'a>,
    /// Why.
    pub reason: Reason<'a>,
}

impl<'a> Hit<'a> {
    /// The name of what was found.
    pub fn name(&self) -> &str {
        match &self.item {
            Item::Instruction(instruction) => &instruction.name,
            Item::Topic(topic) => topic.name(),
        }
    }

    /// The instruction, if it is one.
    pub fn instruction(&self) -> Option<&'a Instruction> {
        if let Item::Instruction(instruction) = self.item { Some(instruction) } else { None }
    }

    /// Its page in the reference.
    pub fn topic(&self) -> Topic {
        match &self.item {
            Item::Instruction(instruction) => Topic::Instruction(instruction.name.to_string()),
            Item::Topic(topic) => topic.clone(),
        }
    }
}

/// What a query found.
#[derive(Clone, Debug, Default)]
pub struct Results<'a> {
    /// The hits, best first. A query without words lists instructions by name, and no topics.
    pub hits: Vec<Hit<'a>>,
    /// The one name that the query asks for, if it does; [`Advice`](crate::lineage::Advice) explains its absence.
    pub mnemonic: Option<String>,
    /// A filter that names nothing, and so leaves no hits.
    pub problem: Option<BadFilter>,
    pattern: NamePattern,
}

impl Results<'_> {
    /// The offsets of the bytes of `name` that the query matched, in order, for highlighting.
    pub fn positions(&self, name: &str) -> Vec<usize> {
        self.pattern.positions(name)
    }

    /// `name` in `role`, but for what the query matched.
    pub fn highlighted(&self, name: &str, role: Role) -> Line {
        let positions = self.positions(name);
        let letters: Vec<_> = name.char_indices().map(|(at, letter)| (letter, positions.contains(&at))).collect();
        let span = |run: &[(char, bool)]| {
            Span::new(
                run.iter().map(|(letter, _)| letter).collect::<String>(),
                if run[0].1 { Role::Register } else { role },
            )
        };
        letters.chunk_by(|a, b| a.1 == b.1).map(span).collect()
    }
}
