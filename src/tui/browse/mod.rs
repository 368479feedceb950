//! The Browse screen: the tree and a page above, the live pane below.

mod finder;
mod keys;
mod outline;
mod panes;
mod reader;
mod tree;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keymap::Hints;
use super::live::Live;
use super::widgets::{EDITING, LINKS, MOTIONS, Reply, above, padded, pane};
use super::{Context, Input, Key, Request, Screen};
use crate::catalog::Target;
use crate::spec::Wave;
use crate::styled::{Link, Topic};
use finder::Finder;
use keys::Action;
use outline::Grouping;
use panes::Areas;
pub use panes::Pane;
use reader::{Reader, Subject, Visit};
use tree::Tree;

pub struct Browse {
    /// What the panes were made for.
    shown: (Target<'static>, Option<Wave>),
    tree: Tree,
    finder: Finder,
    reader: Reader,
    live: Live,
    focus: Pane,
    /// The live pane from which the page was opened, which Esc goes back to.
    origin: Option<Pane>,
    is_zoomed: bool,
    areas: Areas,
}

impl Browse {
    pub fn new(context: &Context) -> Self {
        Self {
            shown: (context.target, context.wave),
            tree: Tree::new(context, Grouping::default()),
            finder: Finder::default(),
            reader: Reader::new(Visit::new(context.target, Subject::Topic(Topic::Architecture))),
            live: Live::new(context),
            focus: Pane::Tree,
            origin: None,
            is_zoomed: false,
            areas: Areas::default(),
        }
    }

    pub fn load_text(&mut self, text: &str, context: &mut Context) {
        self.live.load(text, context);
        self.set_focus(Pane::Rows);
    }

    pub fn follow(&mut self, link: Link, context: &mut Context) {
        let topic = match link {
            Link::Example(bytes) => {
                self.live.load_bytes(&bytes, context);
                return self.set_focus(Pane::Rows);
            }
            Link::Page(topic) => topic,
            Link::PageOn(processor, topic) => {
                context.target = context.catalog.find(&processor).unwrap_or(context.target);
                topic
            }
        };
        let origin = Some(self.focus).filter(|pane| pane.is_live()).or(self.origin);
        self.reader.open(Visit::new(context.target, Subject::Topic(topic)));
        self.arrive(context);
        self.set_focus(Pane::Page);
        self.origin = origin;
    }

    fn set_focus(&mut self, pane: Pane) {
        self.finder.query.is_active = false;
        self.origin = None;
        self.focus = pane;
    }

    /// Makes the page's processor the chosen one, ends any search, and selects the page in the tree.
    fn arrive(&mut self, context: &mut Context) {
        self.finder.query.clear();
        context.target = self.reader.current.target;
        self.catch_up(context);
        self.reveal(context);
    }

    fn reveal(&mut self, context: &Context) {
        if let Some(topic) = self.reader.current.topic() {
            self.tree.reveal(topic, context);
        }
    }

    /// Follows a change of processor or wave size, whoever made it.
    fn catch_up(&mut self, context: &Context) {
        let (target, wave) = std::mem::replace(&mut self.shown, (context.target, context.wave));
        if wave != context.wave {
            self.reader.current.page.refresh();
        }
        if target != context.target {
            self.tree = Tree::new(context, self.tree.grouping);
            if self.reader.current.target != context.target {
                self.reader.preview(self.reader.current.on(context.target));
            }
            self.reveal(context);
            if self.finder.is_filtering() {
                self.finder.search(context);
                self.finder.select(self.reader.current.topic());
                self.preview();
            }
        }
    }

    /// Shows the page of the selected row.
    fn preview(&mut self) {
        let visit = match self.finder.selected() {
            _ if !self.finder.is_filtering() => Visit::new(self.tree.selected().target, self.tree.subject()),
            hit => {
                let (target, subject) =
                    hit.map_or((self.shown.0, Subject::Nothing), |it| (it.target, Subject::Topic(it.topic())));
                Visit { notice: self.finder.notice.clone(), ..Visit::new(target, subject) }
            }
        };
        self.reader.preview(visit);
    }

    fn handle_tree(&mut self, input: &Input, context: &mut Context) -> bool {
        let (was_typing, before) = (self.finder.query.is_active, self.finder.query.text().to_owned());
        if self.finder.query.handle(input) {
            if was_typing && *input == Input::Key(Key::Enter) && self.finder.is_filtering() {
                self.act(Action::Open, context);
            } else if self.finder.query.text() != before {
                self.finder.search(context);
                self.preview();
            }
            return true;
        }
        let (len, list, keys) = match self.finder.is_filtering() {
            true => (self.finder.len(), &mut self.finder.list, &keys::HITS),
            false => (self.tree.len(), &mut self.tree.list, &keys::TREE),
        };
        match keys.action(input).or(list.is_second_click(input).then_some(Action::Open)) {
            Some(action) => self.act(action, context),
            None if list.handle(input, len) => self.preview(),
            None => return false,
        }
        true
    }

    fn handle_page(&mut self, input: &Input, context: &mut Context) -> bool {
        match self.reader.current.page.handle(input) {
            Reply::Follow(link) => self.follow_from_page(link, context),
            Reply::Moved => {}
            Reply::Ignored => return false,
        }
        true
    }

    /// The page may be a preview on another processor, which its links are about.
    fn follow_from_page(&mut self, link: Link, context: &mut Context) {
        context.target = self.reader.current.target;
        self.follow(link, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (node, visit) = (self.tree.selected(), &self.reader.current);
        match action {
            Action::Open if self.finder.is_filtering() && self.finder.selected().is_none() => {
                self.finder.query.is_active = true
            }
            Action::Open | Action::Expand if self.finder.is_filtering() || node.is_open.is_none() => {
                self.preview();
                self.set_focus(Pane::Page);
            }
            Action::Open | Action::Expand if node.target != context.target => {
                self.preview();
                self.arrive(context);
            }
            Action::Open => self.tree.set_open(node.is_open == Some(false)),
            Action::Expand => self.tree.set_open(true),
            Action::Retreat => {
                self.tree.retreat();
                self.preview();
            }
            Action::Regroup => {
                let other = if self.tree.grouping == Grouping::Group { Grouping::Encoding } else { Grouping::Group };
                self.tree = Tree::new(context, other);
                self.reveal(context);
            }
            Action::Search => {
                self.reader.remember();
                self.set_focus(Pane::Tree);
                self.finder.query.clear();
                self.finder.query.is_active = true;
            }
            Action::EndSearch => {
                self.finder.query.clear();
                self.reveal(context);
                self.preview();
            }
            Action::Travel { forward } => match self.reader.travel(forward) {
                true => self.arrive(context),
                false => context.say(if forward { "No page to go forward to" } else { "No page to go back to" }),
            },
            Action::TryExample => {
                let example = visit.page.nearest_links().find(|link| matches!(link, Link::Example(_))).cloned();
                match example {
                    Some(example) => self.follow_from_page(example, context),
                    None => context.say("This page has no example"),
                }
            }
            Action::CopyName => context.request(Request::Copy(visit.name(context.wave))),
            Action::CopyPage => context.request(Request::Copy(visit.text())),
            Action::Focus(pane) => self.set_focus(pane),
            Action::Cycle(by) => self.set_focus(Pane::ALL[(self.focus as usize + by) % Pane::ALL.len()]),
            Action::Zoom => self.is_zoomed = !self.is_zoomed,
            Action::Leave if self.is_zoomed => self.is_zoomed = false,
            Action::Leave => self.set_focus(match self.focus {
                Pane::Editor | Pane::Detail if !self.live.is_empty() => Pane::Rows,
                _ => self.origin.unwrap_or(Pane::Tree),
            }),
        }
    }

    fn draw_tree(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let title = if self.finder.is_filtering() { self.finder.title() } else { self.tree.title() };
        let focused = self.focus == Pane::Tree;
        let inner = pane(area, buffer, &title, focused);
        let [query, rows] = above(inner, 1);
        self.finder.query.draw(padded(query), buffer, "/ ", "search");
        match self.finder.is_filtering() {
            true => self.finder.draw(rows, buffer, focused),
            false => self.tree.draw(rows, buffer, focused && !self.finder.query.is_active, context),
        }
    }
}

impl Screen for Browse {
    fn title(&self) -> &'static str {
        "Browse"
    }

    fn hints(&self) -> Vec<Hints> {
        let (panes, page, motions) = (keys::PANES.hints(), keys::PAGE.hints(), MOTIONS.hints());
        match self.focus {
            Pane::Tree if self.finder.query.is_active => vec![keys::TYPING.hints(), panes, EDITING.hints()],
            Pane::Tree if self.finder.is_filtering() => vec![keys::HITS.hints(), panes, page, motions],
            Pane::Tree => vec![keys::TREE.hints(), panes.without(Key::Esc), page, motions],
            Pane::Page => vec![LINKS.hints(), page, panes, motions],
            pane => self.live.hints(pane, panes),
        }
    }

    fn is_typing(&self) -> bool {
        self.finder.query.is_active || self.focus == Pane::Editor && !self.live.is_copying()
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> bool {
        self.catch_up(context);
        let pane = input.position().and_then(|at| self.areas.pane_at(at)).unwrap_or(self.focus);
        if let &Input::Click(at) = input {
            self.set_focus(pane);
            self.finder.query.is_active = pane == Pane::Tree && at.y == self.areas.of(pane).y + 1;
        }
        let is_taken = match pane {
            Pane::Tree => self.handle_tree(input, context),
            Pane::Page => self.handle_page(input, context),
            _ => self.live.handle(pane, input, context),
        };
        if is_taken {
            return true;
        }
        let action = keys::PAGE.action(input).filter(|_| !pane.is_live()).or(keys::PANES.action(input));
        action.map(|action| self.act(action, context)).is_some()
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.catch_up(context);
        self.live.catch_up(context);
        self.areas = match self.is_zoomed {
            true => Areas::zoomed(area, self.focus),
            false => Areas::new(area, self.focus, self.live.text(), self.live.height()),
        };
        for pane in Pane::ALL {
            let (area, focused) = (self.areas.of(pane), pane == self.focus);
            match pane {
                Pane::Tree => self.draw_tree(area, buffer, context),
                Pane::Page => self.reader.draw(area, buffer, focused, context),
                _ => self.live.draw(pane, area, buffer, self.focus, context),
            }
        }
    }
}
