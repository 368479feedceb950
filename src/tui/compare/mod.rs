//! The Compare screen: two processors by instruction or by encoding, and the matrix of all architectures.

mod draw;
mod keys;
mod lines;
mod rows;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Key::{Char, Enter, Tab};
use super::keymap::{Hints, Keymap};
use super::task::Derived;
use super::widgets::{EDITING, LINKS, List, MOTIONS, Motion, Page, Reply, SearchBox};
use super::{Context, Input, Request, Screen};
use crate::catalog::Target;
use crate::compare::{Comparison, Kind};
use crate::spec::Group;
use crate::styled::plain;
use keys::{Action, CHANGES, ENCODINGS, KEYS, MATRIX, READING, TYPING};
use rows::{Rows, View};

/// The screen. It compares nothing until it is first drawn.
#[derive(Default)]
pub struct Compare {
    rows: Option<Rows>,
    /// Until it is first used, the screen follows the processor chosen on the others.
    is_pinned: bool,
    /// The side that the picker is open for.
    picking: usize,
    /// The comparison that is likeliest to be asked for next, since one takes longer than a keystroke.
    next: Derived<[Target<'static>; 2], Comparison<'static>>,
    query: SearchBox,
    list: List,
    pages: [Page; 2],
    /// The page with the focus, unless the list has it.
    focus: Option<usize>,
    buttons: Vec<(Rect, Action)>,
}

/// The chosen processor and the one that it is most likely to be compared with: its successor, or else its predecessor.
fn opening(context: &Context) -> [Target<'static>; 2] {
    let (all, own) = (context.catalog.architectures(), context.target.architecture);
    let at = all.iter().position(|it| std::ptr::eq(it, own)).unwrap_or(0);
    let next = all.get(at + 1).filter(|next| next.name.split(' ').next() == own.name.split(' ').next());
    [context.target, next.unwrap_or(&all[at.saturating_sub(1)]).target()]
}

/// The item `by` places after `current` in a circle of nothing and then `items`.
fn step<T: Copy + PartialEq>(current: Option<T>, items: &[T], by: isize) -> Option<T> {
    let at = items.iter().position(|&it| Some(it) == current).map_or(0, |at| at + 1);
    let next = (at as isize + by).rem_euclid(items.len() as isize + 1) as usize;
    next.checked_sub(1).map(|at| items[at])
}

impl Compare {
    /// The screen on what `listing` uses of the chosen processor, asking what to compare that with.
    pub fn of_listing(listing: String, context: &mut Context) -> Self {
        let mut screen = Self { is_pinned: true, ..Self::default() };
        screen.prepare(context);
        screen.refilter(context, |rows| rows.listing = Some(listing));
        screen.act(Action::Pick(1), context);
        screen
    }

    fn keys(&self) -> &'static Keymap<Action> {
        match self.rows.as_ref().map(|rows| rows.view) {
            _ if self.focus.is_some() => &READING,
            Some(View::Encodings) => &ENCODINGS,
            Some(View::Matrix) => &MATRIX,
            _ => &CHANGES,
        }
    }

    /// The rows, unless there are none yet or they are to follow the chosen processor.
    fn current(&self, context: &Context) -> Option<&Rows> {
        self.rows.as_ref().filter(|rows| self.is_pinned || rows.sides()[0] == context.target)
    }

    fn prepare(&mut self, context: &Context) {
        if self.current(context).is_none() {
            self.rows = Some(Rows::new(self.comparison(opening(context))));
            self.refilter(context, |_| {});
        }
    }

    fn comparison(&mut self, sides @ [from, to]: [Target<'static>; 2]) -> Comparison<'static> {
        self.next.take(sides).unwrap_or_else(|| Comparison::new(from, to))
    }

    /// The sides once `picked` takes the place that the picker is open for, or without it, once they are swapped.
    fn sides_with(&self, picked: Option<Target<'static>>, context: &Context) -> [Target<'static>; 2] {
        let Some(mut sides) = self.current(context).map(Rows::sides) else { return opening(context) };
        match picked {
            Some(target) => sides[self.picking] = target,
            None => sides.reverse(),
        }
        sides
    }

    fn change_sides(&mut self, picked: Option<Target<'static>>, context: &Context) {
        let comparison = self.comparison(self.sides_with(picked, context));
        self.refilter(context, |rows| rows.comparison = comparison);
    }

    /// Changes what is listed, and starts again at the top.
    fn refilter(&mut self, context: &Context, change: impl FnOnce(&mut Rows)) {
        if let Some(rows) = &mut self.rows {
            change(rows);
            rows.filter(self.query.text(), context);
        }
        (self.list, self.pages, self.focus) = Default::default();
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let Some(rows) = &self.rows else { return };
        let [from, to] = rows.sides();
        match action {
            Action::Pick(side) => {
                self.picking = side;
                context.request(Request::Pick(["compare", "compare with"][side], [from, to][side]));
            }
            Action::Swap => self.change_sides(None, context),
            Action::NextView => self.act(Action::View(View::ALL[(rows.view as usize + 1) % View::ALL.len()]), context),
            Action::View(view) => self.refilter(context, |rows| rows.view = view),
            Action::StepKind(by) => {
                let kinds: Vec<_> = Kind::ALL.into_iter().filter(|&kind| rows.counts.of(kind) > 0).collect();
                self.act(Action::Kind(step(rows.kind, &kinds, by)), context);
            }
            Action::Kind(kind) => self.refilter(context, |rows| rows.kind = kind),
            Action::StepGroup => {
                let instructions = || [from, to].into_iter().flat_map(|target| &target.isa().instructions);
                let is_used = |group: &Group| instructions().any(|it| it.group == *group);
                let groups: Vec<_> = Group::ALL.iter().copied().filter(is_used).collect();
                self.refilter(context, |rows| rows.group = step(rows.group, &groups, 1));
            }
            Action::Search => (self.query.is_active, self.focus) = (true, None),
            // An added instruction has only the second page.
            Action::Open if rows.view == View::Instructions && rows.target(self.list.selected, 0).is_none() => {
                self.act(Action::StepFocus(-1), context)
            }
            Action::Open => self.act(Action::StepFocus(1), context),
            Action::StepFocus(by) if rows.len() > 0 => self.focus = step(self.focus, &[0, 1][..rows.view.pages()], by),
            Action::StepFocus(_) => {}
            Action::Browse => {
                let link = rows.link(self.list.selected, self.focus.unwrap_or(0));
                link.into_iter().for_each(|link| context.request(Request::Follow(link)));
            }
            Action::Copy => {
                let lines =
                    (0..rows.len()).map(|index| plain(&rows.line(index, usize::MAX)).trim_end().to_owned() + "\n");
                context.request(Request::Copy(lines.collect()));
            }
            Action::Back if self.focus.is_some() => self.focus = None,
            Action::Back if !self.query.text().is_empty() => {
                self.query.clear();
                self.refilter(context, |_| {});
            }
            Action::Back => self.refilter(context, |rows| (rows.kind, rows.group, rows.listing) = (None, None, None)),
        }
    }

    /// Gives `input` to the page under the mouse, or else to the one with the focus. Both pages scroll together.
    fn read(&mut self, input: &Input, context: &mut Context) -> bool {
        let side = match *input {
            Input::Click(at) | Input::Wheel(at, _) => self.pages.iter().position(|page| page.contains(at)),
            _ => self.focus,
        };
        let Some(side) = side else { return false };
        let motion = if let Input::Wheel(_, by) = *input { Some(Motion::Rows(by)) } else { MOTIONS.action(input) };
        if let Some(motion) = motion {
            self.pages.iter_mut().for_each(|page| page.scroll(motion));
            return true;
        }
        match self.pages[side].handle(input) {
            Reply::Ignored => return false,
            Reply::Moved => self.focus = Some(side),
            Reply::Follow(link) => {
                let target = self.rows.as_ref().and_then(|rows| rows.target(self.list.selected, side));
                context.target = target.unwrap_or(context.target);
                context.request(Request::Follow(link));
            }
        }
        true
    }
}

impl Screen for Compare {
    fn title(&self) -> &'static str {
        "Compare"
    }

    fn hints(&self) -> Vec<Hints> {
        match self.focus {
            _ if self.query.is_active => vec![TYPING.hints(), EDITING.hints()],
            Some(_) => vec![READING.hints(), LINKS.hints(), KEYS.hints(), MOTIONS.hints()],
            None => {
                let common = match self.rows.as_ref().map(|rows| rows.view) {
                    Some(View::Encodings) => KEYS.hints().without(Char('g')),
                    Some(View::Matrix) => KEYS.hints().without(Tab),
                    _ => KEYS.hints(),
                };
                vec![self.keys().hints(), common, MOTIONS.hints()]
            }
        }
    }

    fn is_typing(&self) -> bool {
        self.query.is_active
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> bool {
        let clicked = |&&(area, _): &&(Rect, Action)| matches!(*input, Input::Click(at) if area.contains(at));
        let action = self.buttons.iter().find(clicked).map(|&(_, action)| action);
        let action = action.or(self.keys().action(input)).or(KEYS.action(input));
        let (query, selected) = (self.query.text().to_owned(), self.list.selected);
        self.prepare(context);
        match input {
            Input::Paste(text) if text.trim().contains(['\n', '\r']) => {
                self.query.clear();
                self.refilter(context, |rows| (rows.view, rows.listing) = (View::Instructions, Some(text.clone())));
            }
            Input::Paste(_) if !self.query.is_active => {
                self.query.clear();
                self.query.is_active = true;
                self.query.handle(input);
                self.query.is_active = false;
                self.refilter(context, |_| {});
            }
            _ if self.query.handle(input) => {
                if self.query.text() != query {
                    self.refilter(context, |_| {});
                }
            }
            _ if self.list.is_second_click(input) => return self.handle(&Input::Key(Enter), context),
            _ if action.is_some() => action.into_iter().for_each(|action| self.act(action, context)),
            _ if self.read(input, context) => {}
            _ if self.list.handle(input, self.rows.as_ref().map_or(0, Rows::len)) => {
                self.focus = None;
                if self.list.selected != selected {
                    self.pages = Default::default();
                }
            }
            _ => return false,
        }
        self.is_pinned = true;
        true
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.prepare(context);
        self.draw_all(area, buffer, context);
    }

    fn anticipate(&mut self, offered: Option<Target<'static>>, context: &Context) {
        if context.is_warm() {
            let sides @ [from, to] = self.sides_with(offered, context);
            self.next.update(sides, context, false, move || Comparison::new(from, to));
        }
    }

    fn picked(&mut self, target: Target<'static>, context: &mut Context) {
        self.change_sides(Some(target), context);
    }
}
