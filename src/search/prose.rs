//! Matching descriptions, by whole words whatever their endings.

use memchr::memmem::Finder;

/// Endings that leave a word's meaning as it is, longest first.
const ENDINGS: [&str; 7] = ["ing", "ed", "es", "ly", "s", "e", ""];
const SHORTEST_STEM: usize = 3;
/// The last word of a query may be half typed once it is this long.
const SHORTEST_START: usize = 4;
/// Words that a description need not have.
const FILLERS: [&str; 10] = ["a", "an", "the", "of", "to", "in", "for", "from", "with", "by"];

/// A description in lower case, with one space before and after each word.
#[derive(Debug)]
pub(super) struct Prose {
    text: Vec<u8>,
    summary_end: usize,
}

impl Prose {
    /// `summary` says what a thing is, and so counts for more than `details`.
    pub fn new(summary: &[&str], details: &[&str]) -> Self {
        let mut text = vec![b' '];
        let mut append = |parts: &[&str]| {
            // An underscore joins, so that a mnemonic in the text is not taken for its words.
            let words =
                parts.iter().flat_map(|part| part.as_bytes().split(|&it| !it.is_ascii_alphanumeric() && it != b'_'));
            for word in words.filter(|word| !word.is_empty()) {
                text.extend(word.iter().map(u8::to_ascii_lowercase).chain([b' ']));
            }
            text.len()
        };
        let summary_end = append(summary);
        append(details);
        Self { text, summary_end }
    }
}

/// How well a description matched; less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Relevance {
    /// Whether a word of the query was only the start of one.
    pub is_partial: bool,
    /// Whether the summary alone would not have matched.
    pub needs_details: bool,
    /// Whether the words are apart.
    pub is_scattered: bool,
    /// Where the last of them is.
    end: u16,
}

/// A query's words, ready to be tried on many descriptions.
pub(super) struct ProsePattern {
    /// Each word's stem with a space before it.
    stems: Vec<Finder<'static>>,
    /// The last word, if it may be half typed.
    start: Option<Finder<'static>>,
}

impl ProsePattern {
    pub fn new(words: &[String]) -> Self {
        let finder = |word: &str| Finder::new(&format!(" {word}")).into_owned();
        let stem = |word: &String| {
            let mut stems = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
            finder(stems.find(|stem| stem.len() >= SHORTEST_STEM).unwrap_or(word))
        };
        let words: Vec<_> = words.iter().filter(|word| !FILLERS.contains(&word.as_str())).collect();
        let start =
            words.last().filter(|word| word.len() >= SHORTEST_START || words.len() > 1).map(|word| finder(word));
        Self { stems: words.into_iter().map(stem).collect(), start }
    }

    /// How relevant `prose` is, if it has all the words.
    pub fn relevance(&self, prose: &Prose) -> Option<Relevance> {
        let (mut relevance, mut last) = (Relevance::default(), None);
        for (index, stem) in self.stems.iter().enumerate() {
            let word_at = |at: usize| prose.text[at + 1..].split(|&byte| byte == b' ').next().unwrap_or_default();
            let is_whole =
                |&at: &usize| ENDINGS.iter().any(|it| it.as_bytes() == &word_at(at)[stem.needle().len() - 1..]);
            let adjacent = last.filter(|&at: &usize| prose.text[at..].starts_with(stem.needle()) && is_whole(&at));
            let at = adjacent.or_else(|| stem.find_iter(&prose.text).find(is_whole)).or_else(|| {
                relevance.is_partial = true;
                self.start.as_ref().filter(|_| index + 1 == self.stems.len())?.find(&prose.text)
            })?;
            relevance.is_scattered |= last.is_some_and(|last| last != at);
            relevance.needs_details |= at + 1 >= prose.summary_end;
            relevance.end = relevance.end.max(at.try_into().unwrap_or(u16::MAX));
            last = Some(at + 1 + word_at(at).len());
        }
        last.map(|_| relevance)
    }
}
