//! Matching names. A name is words joined by underscores, and people type some of those words, or their starts.

use std::ops::Range;
use std::sync::LazyLock;

use fuzzy_matcher::FuzzyMatcher;
use fuzzy_matcher::skim::SkimMatcherV2;

/// Fewer letters than this are found inside too many words to mean anything there.
const SHORTEST_INSIDE: usize = 3;

static FUZZY: LazyLock<SkimMatcherV2> = LazyLock::new(|| SkimMatcherV2::default().respect_case());

/// A lower-case name, with the set of its letters so that most names are ruled out in one step.
#[derive(Debug)]
pub(super) struct Name {
    pub text: String,
    letters: u64,
}

impl Name {
    pub fn new(name: &str) -> Self {
        let text = name.to_ascii_lowercase().replace(' ', "_");
        Self { letters: letters(&text), text }
    }
}

fn letters(text: &str) -> u64 {
    let bit = |byte: u8| char::from(byte).to_digit(36).map_or(0, |digit| 1 << digit);
    text.bytes().fold(0, |set, byte| set | bit(byte))
}

/// How a piece of the query sits in a word of the name, best first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    #[default]
    Whole,
    Start,
    Inside,
}

/// How well a name matched; less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Closeness {
    is_inside_word: bool,
    /// Whether the name has other words between those typed.
    has_gaps: bool,
    worst: Fit,
    /// The name's words that were not typed.
    others: usize,
    length: usize,
}

/// What is between underscores or spaces in a query.
#[derive(Clone, Debug)]
struct Piece {
    text: String,
    /// Whether an underscore ties it to the piece before, which it must then come after.
    follows: bool,
    /// Whether an underscore ends it, so that it must end a word.
    is_closed: bool,
}

impl Piece {
    /// Its best place in `name`, from `start` on.
    fn place(&self, name: &[u8], start: usize) -> Option<(Fit, Range<usize>)> {
        let text = self.text.as_bytes();
        let may_be_inside = text.len() >= SHORTEST_INSIDE || text.len() > 1 && text.iter().any(u8::is_ascii_digit);
        let fit = |at: usize| {
            let ends_word = name.get(at + text.len()).is_none_or(|&next| next == b'_');
            match (at == 0 || name[at - 1] == b'_', ends_word) {
                (_, false) if self.is_closed => None,
                (true, true) => Some(Fit::Whole),
                (true, false) => Some(Fit::Start),
                (false, _) => may_be_inside.then_some(Fit::Inside),
            }
        };
        let places = (start..name.len()).filter(|&at| name[at] == text[0] && name[at..].starts_with(text));
        places.filter_map(|at| Some((fit(at)?, at))).min().map(|(fit, at)| (fit, at..at + text.len()))
    }
}

/// A query's words, ready to be tried on many names.
#[derive(Clone, Debug, Default)]
pub(super) struct NamePattern {
    pieces: Vec<Piece>,
    /// The pieces with nothing between them.
    joined: String,
    letters: u64,
}

impl NamePattern {
    pub fn new(words: &[String]) -> Self {
        let mut pieces = Vec::new();
        for word in words {
            for (index, text) in word.split_inclusive('_').filter(|text| *text != "_").enumerate() {
                let (text, is_closed) = (text.trim_end_matches('_').to_owned(), text.ends_with('_'));
                pieces.push(Piece { text, follows: index > 0, is_closed });
            }
        }
        let joined: String = pieces.iter().map(|piece| &*piece.text).collect();
        Self { pieces, letters: letters(&joined), joined }
    }

    fn may_match(&self, name: &Name) -> bool {
        self.letters & !name.letters == 0 && self.joined.len() <= name.text.len()
    }

    /// Places every piece in `name`, telling `placed` where.
    fn place(&self, name: &str, mut placed: impl FnMut(Range<usize>)) -> Option<Closeness> {
        let (mut closeness, mut end) = (Closeness::default(), 0);
        for (index, piece) in self.pieces.iter().enumerate() {
            let next = piece.place(name.as_bytes(), end);
            let (fit, range) = next.or_else(|| piece.place(name.as_bytes(), 0).filter(|_| !piece.follows))?;
            closeness.has_gaps |= index > 0 && range.start != end + 1;
            closeness.worst = closeness.worst.max(fit);
            end = range.end;
            placed(range);
        }
        let words = name.bytes().filter(|&byte| byte == b'_').count() + 1;
        let others = words.saturating_sub(self.pieces.len());
        Some(Closeness { others, length: name.len(), is_inside_word: closeness.worst == Fit::Inside, ..closeness })
    }

    /// How close `name` is, if it has all the pieces.
    pub fn closeness(&self, name: &Name) -> Option<Closeness> {
        self.may_match(name).then(|| self.place(&name.text, drop))?
    }

    /// If `name` has the letters in order, the first of them starting a word, how many others lie between them.
    pub fn slack(&self, name: &Name) -> Option<usize> {
        let first = *self.joined.as_bytes().first().filter(|_| self.may_match(name))?;
        let name = name.text.as_bytes();
        let start = (0..name.len()).find(|&at| name[at] == first && (at == 0 || name[at - 1] == b'_'))?;
        let after = |at: usize, letter| Some(at + name[at..].iter().position(|&byte| byte == letter)? + 1);
        Some(self.joined.bytes().try_fold(start, after)? - start - self.joined.len())
    }

    /// The fuzzy matcher's score for `name`; more is better.
    pub fn fuzzy_score(&self, name: &Name) -> Option<i64> {
        FUZZY.fuzzy_match(&name.text, &self.joined)
    }

    /// The offsets of the bytes of `name` that match.
    pub fn positions(&self, name: &str) -> Vec<usize> {
        let (name, mut positions) = (Name::new(name), Vec::new());
        if self.place(&name.text, |range| positions.extend(range)).is_none() {
            let fuzzy = (name.text.is_ascii() && self.slack(&name).is_some())
                .then(|| FUZZY.fuzzy_indices(&name.text, &self.joined));
            return fuzzy.flatten().map(|(_, positions)| positions).unwrap_or_default();
        }
        positions.sort_unstable();
        positions.dedup();
        positions
    }
}
