//! What was typed in a search box.

use super::Filter;
use crate::lineage::bare_name;

/// Words to look for, and filters that must all hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    /// In lower case.
    words: Vec<String>,
    /// Whether there was a comma, as between operands.
    has_operands: bool,
    /// The filters.
    pub filters: Vec<Filter>,
}

impl Query {
    /// Reads words, a line of assembly, and filters such as `enc:vop2`, `group:valu` and `op:0x1`.
    pub fn parse(text: &str) -> Self {
        let mut query = Self::default();
        for token in text.split_whitespace().map(str::to_ascii_lowercase) {
            if let Some(filter) = Filter::parse(&token) {
                query.filters.push(filter);
                continue;
            }
            query.has_operands |= token.contains(',');
            let is_separator = |letter: char| letter.is_ascii_punctuation() && letter != '_' || letter == '\u{feff}';
            query.words.extend(token.split(is_separator).filter(|word| !word.is_empty()).map(str::to_owned));
        }
        query
    }

    /// Whether it would list everything.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.filters.is_empty()
    }

    /// The words to look for. Of a line of assembly, that is only the mnemonic.
    pub(super) fn words(&self, is_instruction: impl Fn(&str) -> bool) -> Vec<String> {
        let bare = |word: &String| Some(bare_name(word)).filter(|bare| !bare.is_empty()).unwrap_or(word.clone());
        let words: Vec<_> = self.words.iter().map(bare).collect();
        let known = words.iter().find(|word| (self.has_operands || word.contains('_')) && is_instruction(word));
        let unknown = || words.iter().find(|word| self.has_operands && word.contains('_'));
        known.or_else(unknown).map(|mnemonic| vec![mnemonic.clone()]).unwrap_or(words)
    }
}
