//! What there is to search, and the order in which matches rank.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::filter::Sieve;
use super::names::{Closeness, Name, NamePattern};
use super::prose::{Prose, ProsePattern, Relevance};
use super::{Hit, Item, Query, Reason, Results};
use crate::catalog::Target;
use crate::{lineage, reference};

/// The fuzzy matcher is slow, so it sees only this many names: those with the least slack.
const FUZZY_CANDIDATES: usize = 100;
/// A fuzzy match is noise unless it scores this share of the best one.
const FUZZY_PERCENT: i64 = 85;

/// A name with its description. Most are the same on many processors, and are matched once for all of them.
#[derive(Debug)]
struct Subject<'a> {
    name: Name,
    aliases: Vec<(&'a str, Name)>,
    prose: Prose,
    places: Vec<(Target<'a>, Item<'a>)>,
}

/// How a subject matched, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank<'a> {
    Listed,
    Exact,
    ExactAlias(&'a str),
    Name(Closeness),
    Alias(Closeness, &'a str),
    Description(Relevance),
    Fuzzy(Reverse<i64>, usize),
}

/// The instructions and reference topics of some processors, prepared for searching. Build it once.
#[derive(Debug)]
pub struct Index<'a> {
    targets: Vec<Target<'a>>,
    /// In order of name.
    subjects: Vec<Subject<'a>>,
    /// Every instruction's names and aliases.
    mnemonics: HashSet<&'a str>,
}

impl<'a> Index<'a> {
    /// An index of `targets`, which it loads.
    pub fn new(targets: impl IntoIterator<Item = Target<'a>>) -> Self {
        let targets: Vec<_> = targets.into_iter().collect();
        let (mut instructions, mut topics) = (HashMap::default(), HashMap::default());
        let mut mnemonics = HashSet::default();
        for &target in &targets {
            for instruction in &target.isa().instructions {
                let (name, about) = (&*instruction.name, reference::describe(target, instruction));
                let mut aliases: Vec<&str> = instruction.aliases.iter().map(|alias| &**alias).collect();
                aliases.extend(lineage::names(target, instruction).filter(|other| *other != name).map(|it| it as &str));
                aliases.sort_unstable();
                aliases.dedup();
                let subject = instructions.entry((name, about.text, aliases)).or_insert_with_key(|(_, _, aliases)| {
                    mnemonics.extend(aliases.iter().copied().chain([name]));
                    Subject::new(name, aliases, about.text, about.operation)
                });
                subject.places.push((target, Item::Instruction(instruction)));
            }
            for topic in reference::topics(target).into_iter().filter(|topic| !topic.name().is_empty()) {
                let key = (topic.clone(), reference::introduction(target, &topic));
                let subject =
                    topics.entry(key).or_insert_with_key(|(_, text)| Subject::new(topic.name(), &[], text, ""));
                subject.places.push((target, Item::Topic(topic)));
            }
        }
        let mut subjects: Vec<_> = instructions.into_values().chain(topics.into_values()).collect();
        subjects.sort_by_cached_key(|subject| {
            let (first, item) = &subject.places[0];
            let sort = if let Item::Topic(topic) = item { topic.sort() } else { "" };
            (subject.name.text.clone(), sort, targets.iter().position(|target| target == first))
        });
        Self { targets, subjects, mnemonics }
    }

    /// What `query` finds.
    pub fn search(&self, query: &Query) -> Results<'a> {
        self.search_from(query, |_| true)
    }

    /// The hits on the processors that are `wanted`, and one for each thing that only others have. A short query has
    /// tens of thousands on them all.
    pub fn search_from(&self, query: &Query, wanted: impl Fn(Target) -> bool) -> Results<'a> {
        let words = query.words(|word| self.mnemonics.contains(word));
        let sieve = match Sieve::new(&query.filters, &self.targets) {
            Ok(sieve) => sieve,
            Err(problem) => return Results { problem: Some(problem), ..Results::default() },
        };
        let passes = |(_, item): &&(Target, Item)| match item {
            Item::Instruction(instruction) => sieve.passes(instruction),
            Item::Topic(_) => sieve.is_empty() && !words.is_empty(),
        };
        let pattern = NamePattern::new(&words);
        let mut ranked = self.rank(&words, &pattern, |subject| subject.places.iter().any(|place| passes(&place)));
        ranked.sort_unstable();

        let mut hits = Vec::with_capacity(ranked.len());
        for (rank, index) in ranked {
            let (places, before) = (&self.subjects[index].places, hits.len());
            let hit =
                |(target, item): &(_, Item<'a>)| Hit { target: *target, item: item.clone(), reason: rank.reason() };
            hits.extend(places.iter().filter(|(target, _)| wanted(*target)).filter(passes).map(hit));
            if hits.len() == before {
                hits.extend(places.iter().find(passes).map(hit));
            }
        }
        let mnemonic = <[String; 1]>::try_from(words).ok().map(|[word]| word).filter(|word| word.contains('_'));
        Results { hits, mnemonic, problem: None, pattern }
    }

    /// The subjects that match, by position. A weaker kind of match counts only where it would not bury a better one.
    fn rank(
        &self,
        words: &[String],
        pattern: &NamePattern,
        passes: impl Fn(&Subject) -> bool,
    ) -> Vec<(Rank<'a>, usize)> {
        let subjects = || self.subjects.iter().enumerate();
        if words.is_empty() {
            return subjects().map(|(index, _)| (Rank::Listed, index)).collect();
        }
        let exact = words.join("_");
        let by_name = subjects().filter_map(|(index, it)| Some((it.by_name(&exact, pattern)?, index)));
        let mut ranked: Vec<_> = by_name.filter(|&(_, index)| passes(&self.subjects[index])).collect();

        let has_names = !ranked.is_empty();
        if !has_names || !words.iter().any(|word| word.contains('_')) && exact.len() > 2 {
            let prose = ProsePattern::new(words);
            let unnamed = subjects().filter(|(index, _)| ranked.binary_search_by_key(index, |&(_, it)| it).is_err());
            let mut described: Vec<_> =
                unnamed.filter_map(|(index, it)| Some((prose.relevance(&it.prose)?, index))).collect();
            described.retain(|&(_, index)| passes(&self.subjects[index]));
            let has_whole = described.iter().any(|(it, _)| !it.is_partial);
            let has_summaries = described.iter().any(|(it, _)| !it.is_partial && !it.needs_details);
            let is_buried = |it: &Relevance| match has_names {
                true => it.is_partial || it.needs_details || it.is_scattered,
                false => it.is_partial && has_whole || it.needs_details && it.is_scattered && has_summaries,
            };
            described.retain(|(it, _)| !is_buried(it));
            ranked.extend(described.into_iter().map(|(it, index)| (Rank::Description(it), index)));
        }
        if ranked.is_empty() { self.fuzzy(pattern, passes) } else { ranked }
    }

    fn fuzzy(&self, pattern: &NamePattern, passes: impl Fn(&Subject) -> bool) -> Vec<(Rank<'a>, usize)> {
        let subjects = self.subjects.iter().enumerate();
        let mut candidates: Vec<_> =
            subjects.filter_map(|(index, it)| Some((pattern.slack(&it.name)?, index))).collect();
        candidates.sort_unstable();
        let tightest =
            candidates.into_iter().filter(|&(_, index)| passes(&self.subjects[index])).take(FUZZY_CANDIDATES);
        let score = |(_, index): (_, usize)| Some((pattern.fuzzy_score(&self.subjects[index].name)?, index));
        let scored: Vec<_> = tightest.filter_map(score).collect();
        let least = scored.iter().map(|&(score, _)| score).max().unwrap_or(0) * FUZZY_PERCENT / 100;
        let rank =
            |(score, index): (_, usize)| (Rank::Fuzzy(Reverse(score), self.subjects[index].name.text.len()), index);
        scored.into_iter().filter(|&(score, _)| score >= least).map(rank).collect()
    }
}

impl<'a> Subject<'a> {
    fn new(name: &str, aliases: &[&'a str], text: &str, operation: &str) -> Self {
        let (summary, details) = text.split_at(reference::first_sentence(text).len());
        Self {
            name: Name::new(name),
            aliases: aliases.iter().map(|&alias| (alias, Name::new(alias))).collect(),
            prose: Prose::new(&[summary, &name.replace('_', " ")], &[details, operation]),
            places: Vec::new(),
        }
    }

    fn by_name(&self, exact: &str, pattern: &NamePattern) -> Option<Rank<'a>> {
        let own =
            pattern.closeness(&self.name).map(|it| if self.name.text == exact { Rank::Exact } else { Rank::Name(it) });
        let aliases = self.aliases.iter().filter_map(|(alias, name)| {
            let closeness = pattern.closeness(name)?;
            Some(if name.text == exact { Rank::ExactAlias(alias) } else { Rank::Alias(closeness, alias) })
        });
        aliases.chain(own).min()
    }
}

impl<'a> Rank<'a> {
    fn reason(self) -> Reason<'a> {
        match self {
            Self::Listed => Reason::Listed,
            Self::Exact => Reason::Exact,
            Self::Name(_) => Reason::Name,
            Self::ExactAlias(alias) | Self::Alias(_, alias) => Reason::Alias(alias),
            Self::Description(_) => Reason::Description,
            Self::Fuzzy(..) => Reason::Fuzzy,
        }
    }
}
