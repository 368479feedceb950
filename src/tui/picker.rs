//! The dialogue that chooses an architecture or one of its processors.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Key::{Enter, Esc};
use super::keymap::{Keymap, bind};
use super::widgets::{List, SearchBox, above, draw_notice, padded};
use super::{Input, chrome};
use crate::catalog::{Catalog, Target};
use crate::styled::{Line, Role, Span};

/// How the dialogue ends.
#[derive(Clone, Copy)]
pub enum Action {
    Choose,
    Cancel,
}

pub const KEYS: Keymap<Action> = Keymap {
    title: "Choosing an architecture",
    bindings: &[
        bind(&[Enter], Action::Choose, "choose", "choose the selected processor"),
        bind(&[Esc], Action::Cancel, "cancel", "keep the present one"),
    ],
};

pub struct Picker {
    title: &'static str,
    catalog: &'static Catalog,
    current: Target<'static>,
    query: SearchBox,
    rows: Vec<Target<'static>>,
    list: List,
}

impl Picker {
    pub fn new(title: &'static str, catalog: &'static Catalog, current: Target<'static>) -> Self {
        let mut picker =
            Self { title, catalog, current, query: SearchBox::default(), rows: Vec::new(), list: List::default() };
        picker.query.is_active = true;
        picker.filter();
        picker
    }

    pub fn selected(&self) -> Option<Target<'static>> {
        self.rows.get(self.list.selected).copied()
    }

    /// Without a query there is a row for each family; a query looks at every processor.
    fn filter(&mut self) {
        let plain = |text: &str| text.to_lowercase().replace([' ', '-'], "");
        let query = plain(self.query.text());
        let named = self.catalog.find(&query).ok();
        let is_listed = |target: &Target<'static>| {
            let Target { architecture, processor } = *target;
            let names = [&*architecture.name, &processor.name].into_iter();
            let mut names = names.chain(processor.aliases.iter().chain(&processor.products).copied());
            match query.is_empty() {
                true => *target == architecture.target() || *target == self.current,
                false => Some(*target) == named || names.any(|name| plain(name).contains(&query)),
            }
        };
        self.rows = self.catalog.targets().filter(is_listed).collect();
        let best = if query.is_empty() { Some(self.current) } else { named };
        self.list.selected = self.rows.iter().position(|&row| Some(row) == best).unwrap_or(0);
    }

    /// Acts on `input`, and says how the dialogue ends if it does.
    pub fn handle(&mut self, input: &Input) -> Option<Action> {
        if let Input::Click(_) = input {
            return Some(if self.list.handle(input, self.rows.len()) { Action::Choose } else { Action::Cancel });
        }
        let action = KEYS.action(input);
        if action.is_none() && self.query.handle(input) {
            self.filter();
        } else {
            self.list.handle(input, self.rows.len());
        }
        action
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let families =
            self.catalog.architectures().len() + usize::from(self.current != self.current.architecture.target());
        let height = families as u16 + 4;
        let inner = chrome::dialogue(area, buffer, self.title, (100, height));
        let [query, rows] = above(inner, 2);
        let placeholder =
            if self.rows.is_empty() { "" } else { "type a family, processor or product: rdna3, gfx90a, MI300" };
        self.query.draw(padded(query), buffer, "› ", placeholder);
        let widest = |name: fn(&Target) -> usize| self.rows.iter().map(name).max().unwrap_or(0);
        let widths = [widest(|it| it.architecture.name.len()), widest(|it| it.processor.name.len())];
        self.list.draw(rows, buffer, self.rows.len(), true, |index| line(self.rows[index], self.current, widths));
        if self.rows.is_empty() {
            draw_notice(rows, buffer, vec![Span::new("Nothing has that name.", Role::Notice)]);
        }
    }
}

fn line(target: Target, current: Target, [family, name]: [usize; 2]) -> Line {
    let Target { architecture, processor } = target;
    let known_as = if processor.products.is_empty() { &processor.aliases } else { &processor.products };
    vec![
        Span::new(if target == current { "● " } else { "  " }, Role::Good),
        Span::new(format!("{:family$}  ", architecture.name), Role::Heading),
        Span::new(format!("{:name$}  ", processor.name), Role::Code),
        Span::new(known_as.join(", "), Role::Faint),
    ]
}
