//! Search: what the chosen processor has comes first, then what only others have.

use foldhash::HashSet;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::lineage::Advice;
use crate::search::{Hit, Query, Reason, Results};
use crate::styled::{Role, Span, Topic};
use crate::tui::Context;
use crate::tui::widgets::{List, SearchBox, spread};

#[derive(Default)]
pub struct Finder {
    pub query: SearchBox,
    pub list: List,
    /// What to tell about the query, such as what a missing name is called here.
    pub notice: Option<String>,
    results: Results<'static>,
    /// How many of the hits are on the chosen processor.
    here: usize,
}

impl Finder {
    /// Whether there is a query, so that hits take the place of the tree.
    pub fn is_filtering(&self) -> bool {
        !self.query.text().trim().is_empty()
    }

    pub fn len(&self) -> usize {
        self.results.hits.len()
    }

    pub fn selected(&self) -> Option<&Hit<'static>> {
        self.results.hits.get(self.list.selected)
    }

    /// Selects the hit for `topic`, if there is one.
    pub fn select(&mut self, topic: Option<&Topic>) {
        self.list.selected = self.results.hits.iter().position(|hit| Some(&hit.topic()) == topic).unwrap_or(0);
    }

    pub fn title(&self) -> String {
        match self.len() - self.here {
            0 => format!("{} found", self.here),
            others => format!("{} here, {others} elsewhere", self.here),
        }
    }

    pub fn search(&mut self, context: &Context) {
        if !self.is_filtering() {
            return;
        }
        let query = Query::parse(self.query.text());
        let mut results = context.tables.index().search_from(&query, |it| it.shares_isa(context.target));
        let is_here = |hit: &&Hit| hit.target.shares_isa(context.target);
        let mut hits: Vec<_> =
            results.hits.iter().filter(is_here).map(|hit| Hit { target: context.target, ..hit.clone() }).collect();
        let is_named_here = hits.iter().any(|hit| matches!(hit.reason, Reason::Exact | Reason::Name));
        // An instruction that is here under another name, or with another opcode, is not news.
        let mut seen = HashSet::default();
        seen.extend(results.hits.iter().filter(is_here).map(Hit::name));
        let is_foreign = |hit: &&Hit| {
            hit.instruction().is_none_or(|it| {
                let known_here = |name: &str| context.target.isa().instruction(name).is_some();
                !known_here(&it.name) && !crate::lineage::names(hit.target, it).any(known_here)
            })
        };
        self.here = hits.len();
        hits.extend(results.hits.iter().filter(|hit| seen.insert(hit.name())).filter(is_foreign).cloned());

        let advice = results.mnemonic.as_ref().filter(|_| !is_named_here);
        let advice = advice.map(|name| Advice::new(context.catalog, Some(context.target), name));
        let advice = advice.filter(|advice| hits.is_empty() || !advice.elsewhere.is_empty());
        self.notice = results.problem.as_ref().map(ToString::to_string).or(advice.map(|advice| advice.to_string()));
        results.hits = hits;
        self.results = results;
        self.list = List::default();
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, focused: bool) {
        let (results, width) = (&self.results, usize::from(area.width).saturating_sub(2));
        self.list.draw(area, buffer, results.hits.len(), focused, |index| {
            let (hit, is_here) = (&results.hits[index], index < self.here);
            let detail = match hit.instruction() {
                _ if !is_here => Span::new(&*hit.target.architecture.name, Role::Notice),
                Some(it) => Span::new(it.forms.first().map_or("", |it| it.layout.encoding.family()), Role::Faint),
                None => Span::new(hit.topic().sort(), Role::Code),
            };
            let role = if is_here { Role::Plain } else { Role::Faint };
            spread(results.highlighted(hit.name(), role), detail, width)
        });
    }
}
