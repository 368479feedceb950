//! What the Compare screen lists.

use std::sync::Arc;

use crate::catalog::Target;
use crate::compare::{Comparison, Counts, Kind, Matrix, label};
use crate::lineage::Advice;
use crate::search::{Filter, Query, Results};
use crate::spec::Group;
use crate::tui::Context;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Instructions,
    Encodings,
    Matrix,
}

impl View {
    pub const ALL: [Self; 3] = [Self::Instructions, Self::Encodings, Self::Matrix];

    pub fn title(self) -> &'static str {
        ["instructions", "encodings", "matrix"][self as usize]
    }

    /// How many pages can take the focus.
    pub fn pages(self) -> usize {
        [2, 1, 0][self as usize]
    }
}

/// A comparison with its filters. After changing any of them, call [`filter`](Self::filter).
pub struct Rows {
    pub view: View,
    pub kind: Option<Kind>,
    pub group: Option<Group>,
    /// A pasted kernel, whose instructions are the only ones of interest.
    pub listing: Option<String>,
    /// What passes every filter but the kind.
    pub counts: Counts,
    /// Why nothing is listed.
    pub notice: String,
    pub comparison: Comparison<'static>,
    pub matrix: Option<Arc<Matrix<'static>>>,
    pub results: Results<'static>,
    /// Positions among the view's things, and for the matrix which line of its row.
    pub shown: Vec<(usize, usize)>,
}

impl Rows {
    pub fn new(comparison: Comparison<'static>) -> Self {
        let (kind, group, listing, counts, notice, matrix, results, shown) = Default::default();
        Self { view: View::Instructions, kind, group, listing, counts, notice, comparison, matrix, results, shown }
    }

    pub fn sides(&self) -> [Target<'static>; 2] {
        [self.comparison.from, self.comparison.to]
    }

    pub fn len(&self) -> usize {
        self.shown.len()
    }

    pub fn filter(&mut self, text: &str, context: &Context) {
        let mut query = Query::parse(text);
        let is_searched = !query.is_empty();
        query.filters.extend(self.group.map(|group| Filter::Group(group.id().into())));
        let sides = self.sides();
        let is_side = |target: Target| sides.iter().any(|&side| side.shares_isa(target));
        let found = (!query.is_empty() && self.view != View::Encodings)
            .then(|| context.tables.index().search_from(&query, is_side));
        self.notice = "nothing matches; Esc clears the filters".into();
        self.counts = Counts::default();
        self.shown = match self.view {
            View::Instructions => self.pairs(found.as_ref(), is_searched).into_iter().map(|row| (row, 0)).collect(),
            View::Encodings => self.encodings(&text.trim().to_uppercase()).into_iter().map(|row| (row, 0)).collect(),
            View::Matrix => {
                let matrix = self.matrix.get_or_insert_with(|| context.tables.matrix().clone());
                let rows = found.as_ref().map_or_else(|| (0..matrix.rows.len()).collect(), |found| matrix.found(found));
                rows.into_iter()
                    .flat_map(|row| (0..matrix.rows[row].leaders.len()).map(move |line| (row, line)))
                    .collect()
            }
        };
        self.results = found.unwrap_or_default();
        if let Some(problem) = &self.results.problem {
            self.notice = problem.to_string();
        } else if let Some(name) =
            self.results.mnemonic.as_ref().filter(|_| self.shown.is_empty() && self.counts == Counts::default())
        {
            self.notice = Advice::new(context.catalog, None, name).to_string();
        }
    }

    /// Someone who asks about an instruction needs to hear that it is unchanged; otherwise only changes are listed.
    fn pairs(&mut self, found: Option<&Results>, is_searched: bool) -> Vec<usize> {
        let Comparison { pairs, from, .. } = &self.comparison;
        let mut rows = found.map_or_else(|| (0..pairs.len()).collect(), |found| self.comparison.found(found));
        if let Some(used) = self.listing.as_ref().map(|listing| self.comparison.used_in(listing)) {
            rows.retain(|row| used.binary_search(row).is_ok());
            if used.is_empty() {
                self.notice = format!("the paste names no instruction of {}; Esc forgets it", label(*from));
            }
        } else if found.is_none() && self.kind.is_none() {
            self.notice = "the two have the same instructions".into();
        }
        self.counts = Counts::new(rows.iter().map(|&row| &pairs[row]));
        let lists_unchanged = is_searched || self.listing.is_some();
        rows.retain(|&row| self.kind.map_or(lists_unchanged || pairs[row].is_changed(), |kind| pairs[row].is(kind)));
        rows
    }

    fn encodings(&self, text: &str) -> Vec<usize> {
        let pairs = &self.comparison.encodings;
        let is_named = |&row: &usize| pairs[row].sides.each().into_iter().flatten().any(|it| it.name.contains(text));
        let mut rows: Vec<_> = (0..pairs.len()).filter(is_named).collect();
        rows.sort_by_key(|&row| !pairs[row].is_changed());
        rows
    }
}
