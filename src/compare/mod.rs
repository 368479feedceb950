//! What changed between two processors, as plain data and as [styled lines](crate::styled).
//!
//! ```
//! use isascope::compare::{Comparison, Kind};
//!
//! let catalog = isascope::catalog::Catalog::builtin();
//! let comparison = Comparison::new(catalog.find("rdna2")?, catalog.find("rdna3")?);
//! let load = comparison.pairs.iter().find(|pair| pair.name() == "global_load_dword").unwrap();
//! assert!(load.is(Kind::Renamed));
//! assert_eq!(load.new_name(), Some("global_load_b32"));
//! # Ok::<(), isascope::catalog::UnknownArchitecture>(())
//! ```

mod encodings;
mod forms;
mod lines;
mod matrix;
mod operands;
mod rows;

use foldhash::HashSet;

pub use encodings::{EncodingPair, FieldChange};
pub use lines::{counts_line, label};
pub use matrix::{Cell, Matrix, MatrixRow};
pub use operands::{Accepted, OperandChange};
use rows::Rows;

use crate::catalog::Target;
use crate::lineage::{self, bare_name};
use crate::search::Results;
use crate::spec::{Form, Instruction};

/// A sort of change. One instruction can have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Only the first processor has it.
    Removed,
    /// Only the second has it.
    Added,
    /// It has another name.
    Renamed,
    /// Its operands or modifiers differ.
    Operands,
    /// It gained or lost a form, or its encoding was replaced.
    Encodings,
    /// It has another opcode.
    Opcode,
}

impl Kind {
    /// All of them, starting with those that matter most to someone who ports source code.
    pub const ALL: [Self; 6] =
        [Self::Removed, Self::Added, Self::Renamed, Self::Operands, Self::Encodings, Self::Opcode];

    /// Its name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Removed => "removed",
            Self::Added => "added",
            Self::Renamed => "renamed",
            Self::Operands => "operands",
            Self::Encodings => "encodings",
            Self::Opcode => "opcode",
        }
    }
}

/// One way in which an instruction that both processors have differs, apart from its name.
#[derive(Clone, Debug)]
pub enum Difference<'a> {
    /// Something about an operand or the modifiers.
    Operand(OperandChange<'a>),
    /// A form that only the first has.
    Lost(&'a Form),
    /// A form that only the second has.
    Gained(&'a Form),
    /// A form whose encoding was replaced by one with another name and length.
    Moved(&'a Form, &'a Form),
    /// A form whose opcode changed.
    Renumbered(&'a Form, &'a Form),
}

impl Difference<'_> {
    /// The sort of change that it is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Operand(_) => Kind::Operands,
            Self::Lost(_) | Self::Gained(_) | Self::Moved(..) => Kind::Encodings,
            Self::Renumbered(..) => Kind::Opcode,
        }
    }
}

/// Something on one side of a comparison or on both.
#[derive(Clone, Copy, Debug)]
pub enum Sides<T> {
    /// On the first only.
    Old(T),
    /// On the second only.
    New(T),
    /// On both.
    Both(T, T),
}

impl<T: Copy> Sides<T> {
    /// What is on the first side and on the second.
    pub fn each(self) -> [Option<T>; 2] {
        match self {
            Self::Old(old) => [Some(old), None],
            Self::New(new) => [None, Some(new)],
            Self::Both(old, new) => [Some(old), Some(new)],
        }
    }

    /// What is on the first side, or else on the second.
    pub fn first(self) -> T {
        let (Self::Old(it) | Self::New(it) | Self::Both(it, _)) = self;
        it
    }
}

/// Pairs each of `old` with the first of `new` that is the `same` and not yet taken. What is left of `new` comes last.
fn pair_up<T: Copy>(old: &[T], new: &[T], same: impl Fn(T, T) -> bool) -> Vec<Sides<T>> {
    let mut left = new.to_vec();
    let pair = |&old: &T| match left.iter().position(|&new| same(old, new)) {
        Some(index) => Sides::Both(old, left.remove(index)),
        None => Sides::Old(old),
    };
    let mut pairs: Vec<_> = old.iter().map(pair).collect();
    pairs.extend(left.into_iter().map(Sides::New));
    pairs
}

/// One instruction on two processors.
#[derive(Clone, Debug)]
pub struct Pair<'a> {
    /// The instruction as each has it.
    pub sides: Sides<&'a Instruction>,
    /// How the two differ, in order of [`Kind`].
    pub differences: Vec<Difference<'a>>,
    is_renamed: bool,
}

impl<'a> Pair<'a> {
    /// Its name on the first processor, or on the second if it was added.
    pub fn name(&self) -> &'a str {
        &self.sides.first().name
    }

    /// Its name on the second processor, if it was renamed.
    pub fn new_name(&self) -> Option<&'a str> {
        self.sides.each()[1].filter(|_| self.is_renamed).map(|new| &*new.name)
    }

    /// Whether it changed in this way.
    pub fn is(&self, kind: Kind) -> bool {
        match kind {
            Kind::Removed => matches!(self.sides, Sides::Old(_)),
            Kind::Added => matches!(self.sides, Sides::New(_)),
            Kind::Renamed => self.is_renamed,
            _ => self.differences.iter().any(|difference| difference.kind() == kind),
        }
    }

    /// The ways in which it changed; none if it did not.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(|&kind| self.is(kind))
    }

    /// Whether it changed at all.
    pub fn is_changed(&self) -> bool {
        self.kinds().next().is_some()
    }
}

/// How many instructions changed in each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Those that changed at all.
    pub changed: usize,
    /// The others.
    pub unchanged: usize,
    by_kind: [usize; Kind::ALL.len()],
}

impl Counts {
    /// Counts `pairs`.
    pub fn new<'p>(pairs: impl IntoIterator<Item = &'p Pair<'p>>) -> Self {
        let mut counts = Self::default();
        for pair in pairs {
            pair.kinds().for_each(|kind| counts.by_kind[kind as usize] += 1);
            *(if pair.is_changed() { &mut counts.changed } else { &mut counts.unchanged }) += 1;
        }
        counts
    }

    /// Those that changed in this way.
    pub fn of(&self, kind: Kind) -> usize {
        self.by_kind[kind as usize]
    }
}

/// Two processors, instruction by instruction and encoding by encoding.
#[derive(Debug)]
pub struct Comparison<'a> {
    /// The first processor.
    pub from: Target<'a>,
    /// The second.
    pub to: Target<'a>,
    /// Every instruction of either, in order of first [`Kind`] and then of name; the unchanged come last.
    pub pairs: Vec<Pair<'a>>,
    /// Every encoding of either.
    pub encodings: Vec<EncodingPair<'a>>,
    rows: Rows,
}

impl<'a> Comparison<'a> {
    /// Compares two processors.
    pub fn new(from: Target<'a>, to: Target<'a>) -> Self {
        let mut judge = forms::Judge::new(from, to);
        let (mut sides, mut removed, mut taken) = (Vec::new(), Vec::new(), HashSet::default());
        for old in &from.isa().instructions {
            match lineage::counterpart(from, old, to).filter(|new| taken.insert(&new.name)) {
                Some(new) => sides.push(Sides::Both(old, new)),
                None => removed.push(old),
            }
        }
        let added: Vec<_> = to.isa().instructions.iter().filter(|new| !taken.contains(&new.name)).collect();
        sides.extend(pair_up(&removed, &added, |old, new| judge.is_respelt(old, new)));
        let pair = |sides| match sides {
            Sides::Both(old, new) => judge.pair(old, new),
            _ => Pair { sides, differences: Vec::new(), is_renamed: false },
        };
        let mut pairs: Vec<_> = sides.into_iter().map(pair).collect();
        pairs.sort_by_cached_key(|pair| (!pair.is_changed(), pair.kinds().next(), pair.name()));
        let rows = Rows::new(pairs.iter().map(|pair| pair.sides.each().into_iter().flatten()));
        Self { from, to, pairs, encodings: judge.encodings(), rows }
    }

    /// The positions in [`pairs`](Self::pairs) of what a search found on either processor, best first.
    pub fn found(&self, results: &Results) -> Vec<usize> {
        self.rows.found(results)
    }

    /// The positions in [`pairs`](Self::pairs) of the first processor's instructions that are named in `listing`.
    pub fn used_in(&self, listing: &str) -> Vec<usize> {
        let words = listing.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let names = words.collect::<HashSet<_>>().into_iter().map(bare_name);
        let mut used = self.rows.of(names.filter_map(|name| self.from.isa().instruction(&name)));
        used.sort_unstable();
        used
    }
}
