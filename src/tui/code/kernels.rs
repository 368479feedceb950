//! The list of one target's kernels, and its search.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use fuzzy_matcher::FuzzyMatcher;
use fuzzy_matcher::skim::SkimMatcherV2;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};

use super::amount;
use crate::listing::{Build, Function};
use crate::styled::{Line, Role, Span};
use crate::tui::task::{Meter, Task};
use crate::tui::widgets::{List, SearchBox, draw_notice, draw_right, padded};
use crate::tui::{Context, Input};

/// A build of at most so many bytes is loaded within a keystroke, and so many names are searched within one.
const QUICK_BYTES: u64 = 256 << 10;
const QUICK_NAMES: usize = 32;

pub struct Kernel {
    pub function: Function,
    /// Demangling a whole library takes seconds, so each name waits until it is shown or searched.
    name: OnceLock<String>,
}

struct Loaded {
    kernels: Arc<[Kernel]>,
    /// Why some code objects are missing.
    failures: Vec<String>,
}

#[derive(Default)]
pub struct Kernels {
    loaded: Task<Loaded>,
    pub query: SearchBox,
    /// What `search` is for.
    searched: String,
    search: Task<Vec<usize>>,
    /// The kernels that the last finished search found, best first; without one, all are listed.
    found: Option<Vec<usize>>,
    pub list: List,
}

impl Kernel {
    /// The demangled name, without the `void` that every kernel returns.
    pub fn name(&self) -> &str {
        let name = self.name.get_or_init(|| self.function.demangled().into_owned());
        if name.is_empty() { "(no name)" } else { name.strip_prefix("void ").unwrap_or(name) }
    }

    /// The name split before its template arguments and parameters.
    pub fn name_parts(&self) -> (&str, &str) {
        let name = self.name();
        let mut brackets = name.match_indices(['<', '(']).map(|(at, _)| at);
        let end = brackets.find(|&at| at > 0 && !name[at..].starts_with("(anonymous namespace)"));
        name.split_at(end.unwrap_or(name.len()))
    }

    /// How well the name suits `words`. Letters in order would be found in any long list of arguments, so there a word
    /// must stand as typed.
    fn score(&self, words: &[String], matcher: &SkimMatcherV2) -> Option<i64> {
        let contains = |name: &str, word: &str| name.to_ascii_lowercase().contains(word);
        let score = |word: &String| match matcher.fuzzy_match(self.name_parts().0, word) {
            Some(score) if contains(self.name_parts().0, word) => Some(2000 + score),
            _ if contains(self.name(), word) || contains(&self.function.name(), word) => Some(1000),
            fuzzy => fuzzy,
        };
        words.iter().map(score).sum()
    }
}

impl Kernels {
    /// Starts to list the kernels of `build`, keeping the query.
    pub fn load(&mut self, build: Build<'static>, context: &Context) {
        let is_quick = build.is_raw() || build.size() <= QUICK_BYTES;
        let load = move |meter: &Meter| {
            let (mut kernels, mut failures) = (Vec::new(), Vec::new());
            for (number, object) in (1..).zip(build.objects()) {
                match object.as_ref().map(Function::all_in) {
                    Ok(all) => {
                        kernels.extend(all.into_iter().map(|function| Kernel { function, name: OnceLock::new() }))
                    }
                    Err(error) => failures.push(format!("code object {number}: {error}")),
                }
                meter.report(number, build.object_count())?;
            }
            Some(Loaded { kernels: kernels.into(), failures })
        };
        let query = std::mem::take(&mut self.query);
        *self = Self { loaded: Task::start(context, is_quick, load), query, ..Self::default() };
    }

    pub fn all(&self) -> &[Kernel] {
        self.loaded.value().map_or(&[], |loaded| &loaded.kernels)
    }

    /// Whether loading was given up.
    pub fn is_cancelled(&self) -> bool {
        self.loaded.value().is_none() && !self.loaded.is_running()
    }

    /// Gives up loading, and says whether it was still going on.
    pub fn cancel(&mut self) -> bool {
        self.loaded.cancel()
    }

    fn len(&self) -> usize {
        self.found.as_ref().map_or(self.all().len(), Vec::len)
    }

    /// The index in [`all`](Self::all) of the selected kernel.
    pub fn selected(&self) -> Option<usize> {
        let row = Some(self.list.selected).filter(|&row| row < self.len())?;
        Some(self.found.as_ref().map_or(row, |found| found[row]))
    }

    /// Selects a kernel by its index in [`all`](Self::all), dropping a query that hides it.
    pub fn select(&mut self, index: usize) {
        let row = self.found.as_ref().and_then(|found| found.iter().position(|&it| it == index));
        if row.is_none() {
            self.query.clear();
            (self.found, self.searched, self.search) = Default::default();
        }
        self.list.selected = row.unwrap_or(index);
    }

    pub fn handle(&mut self, input: &Input) -> bool {
        self.query.handle(input) || self.list.handle(input, self.len())
    }

    /// Takes in finished work, and searches again if the query has changed.
    pub fn refresh(&mut self, context: &Context) {
        self.loaded.poll();
        let Some(Loaded { kernels, .. }) = self.loaded.value() else { return };
        if self.searched != self.query.text().trim() {
            self.searched = self.query.text().trim().to_owned();
            if self.searched.is_empty() {
                return self.show_all();
            }
            let words = self.searched.split_whitespace().map(str::to_ascii_lowercase).collect();
            let kernels = kernels.clone();
            self.search =
                Task::start(context, kernels.len() <= QUICK_NAMES, move |meter| search(&kernels, words, meter));
        }
        self.search.poll();
        if let Some(found) = self.search.take() {
            (self.found, self.list.selected) = (Some(found), 0);
        }
    }

    fn show_all(&mut self) {
        self.list.selected = self.selected().unwrap_or(0);
        (self.found, self.search) = Default::default();
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, focused: bool) {
        let Some(Loaded { kernels, failures }) = self.loaded.value() else {
            return draw_notice(area, buffer, self.loaded.progress("Reading symbols"));
        };
        let heights =
            [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(2 * u16::from(!failures.is_empty()))];
        let [top, rows, bottom] = Layout::vertical(heights).areas(area);
        let count = match (self.search.percent(), &self.found) {
            (Some(percent), _) => format!(" searching {percent}%"),
            (None, Some(found)) => format!(" {} of {}", found.len(), kernels.len()),
            (None, None) => format!(" {}", kernels.len()),
        };
        let rest = draw_right(padded(top), buffer, &[Span::new(count, Role::Faint)]);
        self.query.draw(rest, buffer, "/ ", "search");
        let (len, found) = (self.len(), self.found.as_ref());
        self.list.draw(rows, buffer, len, focused, |row| line(&kernels[found.map_or(row, |found| found[row])]));
        if len == 0 && failures.is_empty() {
            let cause =
                if kernels.is_empty() { "There is no code for this target." } else { "No kernel has that name." };
            draw_notice(rows, buffer, vec![Span::new(cause, Role::Notice)]);
        }
        if let [first, more @ ..] = &failures[..] {
            let more = if more.is_empty() { String::new() } else { format!(" (and {} more)", more.len()) };
            draw_notice(bottom, buffer, vec![Span::new(format!("{first}{more}"), Role::Bad)]);
        }
    }
}

fn search(kernels: &[Kernel], words: Vec<String>, meter: &Meter) -> Option<Vec<usize>> {
    let matcher = SkimMatcherV2::default().ignore_case();
    let mut found = Vec::new();
    for (index, kernel) in kernels.iter().enumerate() {
        meter.step(index, index, kernels.len())?;
        found.extend(kernel.score(&words, &matcher).map(|score| (Reverse(score), index)));
    }
    found.sort_unstable();
    Some(found.into_iter().map(|(_, index)| index).collect())
}

fn line(kernel: &Kernel) -> Line {
    let (name, rest) = kernel.name_parts();
    let (scope, name) = name.split_at(name.rfind("::").map_or(0, |at| at + 2));
    let is_helper = kernel.function.symbol().is_some() && !kernel.function.is_kernel();
    vec![
        Span::new(format!("{:>8}  ", amount(kernel.function.bytes().len() as u64)), Role::Faint),
        Span::new(if is_helper { "fn " } else { "" }, Role::Faint),
        Span::new(scope, Role::Faint),
        Span::new(name, if is_helper { Role::Plain } else { Role::Heading }),
        Span::new(rest, Role::Plain),
    ]
}
