//! The pane that shows a page of the reference, and remembers the way there.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::catalog::Target;
use crate::lineage::{Advice, counterpart};
use crate::reference;
use crate::spec::Wave;
use crate::styled::{Line, Link, Role, Span, Topic, plain, wrap};
use crate::tui::Context;
use crate::tui::widgets::{Page, pane};

/// How many pages can be gone back through.
const HISTORY: usize = 100;
const SEARCH_HELP: &str = "Search for a name, an alias or what an instruction does, or paste a line of assembly. \
    Narrow it with enc:vop2, group:salu or op:0x1a.";

/// What a page is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Topic(Topic),
    /// The list of the topics of one sort.
    Shelf(&'static str),
    /// A search that found nothing.
    Nothing,
}

#[derive(Clone)]
pub struct Visit {
    pub target: Target<'static>,
    pub subject: Subject,
    /// Something to say above the page.
    pub notice: Option<String>,
    pub page: Page,
}

pub struct Reader {
    pub current: Visit,
    back: Vec<Visit>,
    forward: Vec<Visit>,
}

impl Visit {
    pub fn new(target: Target<'static>, subject: Subject) -> Self {
        Self { target, subject, notice: None, page: Page::default() }
    }

    pub fn topic(&self) -> Option<&Topic> {
        if let Subject::Topic(topic) = &self.subject { Some(topic) } else { None }
    }

    /// The same page on another processor, following a rename.
    pub fn on(&self, target: Target<'static>) -> Self {
        let instruction = match self.topic() {
            Some(Topic::Instruction(name)) => self.target.isa().instruction(name),
            _ => None,
        };
        let renamed = instruction.and_then(|instruction| counterpart(self.target, instruction, target));
        Self::new(
            target,
            renamed.map_or(self.subject.clone(), |it| Subject::Topic(Topic::Instruction(it.name.to_string()))),
        )
    }

    /// The text of the selected example, or else the name of what the page is about.
    pub fn name(&self, wave: Option<Wave>) -> String {
        match (self.page.link(), self.topic()) {
            (Some(Link::Example(bytes)), _) => {
                self.target.decoder(wave).decode(bytes).map(|it| it.to_string()).collect()
            }
            (_, None | Some(Topic::Architecture)) => self.target.processor.name.to_string(),
            (_, Some(topic)) => topic.name().to_owned(),
        }
    }

    /// The page as plain text.
    pub fn text(&self) -> String {
        self.page.lines().iter().map(|line| plain(line).trim_end().to_owned() + "\n").collect()
    }

    fn title(&self) -> String {
        let Target { architecture, processor } = self.target;
        match &self.subject {
            Subject::Topic(Topic::Architecture) => format!("{} · {}", architecture.name, processor.name),
            Subject::Topic(topic) => format!("{} · {}", topic.name(), architecture.name),
            Subject::Shelf(sort) => format!("{sort}s · {}", architecture.name),
            Subject::Nothing => "nothing found".to_owned(),
        }
    }
}

impl Reader {
    pub fn new(current: Visit) -> Self {
        Self { current, back: Vec::new(), forward: Vec::new() }
    }

    /// Shows a page without adding to the history, as when the selection passes over it.
    pub fn preview(&mut self, visit: Visit) {
        let Visit { target, subject, notice, .. } = &self.current;
        if (target, subject, notice) != (&visit.target, &visit.subject, &visit.notice) {
            self.current = visit;
        }
    }

    /// Shows a page from which one can go back.
    pub fn open(&mut self, visit: Visit) {
        self.remember();
        self.current = visit;
    }

    /// Makes the present page one that can be gone back to.
    pub fn remember(&mut self) {
        let Visit { target, subject, .. } = &self.current;
        self.back.pop_if(|last| (&last.target, &last.subject) == (target, subject));
        self.back.extend((*subject != Subject::Nothing).then(|| self.current.clone()));
        self.back.drain(..self.back.len().saturating_sub(HISTORY));
        self.forward.clear();
    }

    /// Goes back or forward, and returns whether there was a page to go to.
    pub fn travel(&mut self, forward: bool) -> bool {
        let (from, to) =
            if forward { (&mut self.forward, &mut self.back) } else { (&mut self.back, &mut self.forward) };
        let Some(mut visit) = from.pop() else { return false };
        visit.page.refresh();
        to.push(std::mem::replace(&mut self.current, visit));
        true
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, focused: bool, context: &Context) {
        let inner = pane(area, buffer, &self.current.title(), focused);
        let Visit { target, subject, notice, page } = &mut self.current;
        page.draw(inner, buffer, focused, |width| {
            let notice = notice.iter().flat_map(|text| [vec![Span::new(text, Role::Notice)], Line::new()]);
            let mut lines: Vec<Line> = notice.flat_map(|line| wrap(line, width, 0)).collect();
            lines.extend(match subject {
                Subject::Topic(topic) => reference::page(context.catalog, *target, context.wave, topic, width)
                    .unwrap_or_else(|| wrap(missing(topic, *target, context), width, 0)),
                Subject::Shelf(sort) => shelf(sort, *target, width),
                Subject::Nothing => wrap(vec![Span::new(SEARCH_HELP, Role::Plain)], width, 0),
            });
            lines
        });
    }
}

/// What stands in for a page that `target` lacks, with links to where it is.
fn missing(topic: &Topic, target: Target<'static>, context: &Context) -> Line {
    let Topic::Instruction(name) = topic else {
        return vec![Span::new(
            format!("{} has no {} {}.", target.processor.name, topic.sort(), topic.name()),
            Role::Notice,
        )];
    };
    let advice = Advice::new(context.catalog, Some(target), name);
    let mut line = vec![Span::new(format!("{advice}."), Role::Notice)];
    let here = advice.here.iter().map(|it| &*it.name).chain(advice.nearest.iter().copied());
    let here = here.map(|name| (name, Link::Page(Topic::Instruction(name.to_owned()))));
    let elsewhere = advice.elsewhere.0.iter().filter_map(|presence| {
        let link = Link::PageOn(presence.first()?.target.processor.name.to_string(), topic.clone());
        Some((&*presence.architecture.name, link))
    });
    for (index, (text, link)) in here.chain(elsewhere).enumerate() {
        line.push(Span::new(if index == 0 { " See " } else { ", " }, Role::Plain));
        line.push(Span::new(text, Role::Plain).linked(link));
    }
    line
}

/// The topics of one sort, each with its first sentence.
fn shelf(sort: &str, target: Target, width: usize) -> Vec<Line> {
    let mut topics = reference::topics(target);
    topics.retain(|topic| topic.sort() == sort);
    let longest = topics.iter().map(|topic| topic.name().len()).max().unwrap_or(0);
    let column = longest.min(width / 3) + 2;
    let entry = |topic: Topic| {
        let summary = Span::new(reference::first_sentence(&reference::introduction(target, &topic)), Role::Plain);
        let gap = Span::new(" ".repeat(column.saturating_sub(topic.name().len()).max(1)), Role::Plain);
        wrap(vec![Span::new(topic.name(), Role::Code).linked(Link::Page(topic)), gap, summary], width, column)
    };
    topics.into_iter().flat_map(entry).collect()
}
