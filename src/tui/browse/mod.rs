//! The Browse screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keymap::Hints;
use super::widgets::{Editor, pane};
use super::{Context, Input, Screen};
use crate::catalog::{Catalog, Target};
use crate::styled::Link;

pub struct Browse {
    editor: Editor,
}

pub fn warm(catalog: &'static Catalog, _: Target<'static>) {
    catalog.architectures().iter().for_each(|architecture| _ = architecture.target().isa());
}

impl Browse {
    pub fn new(_: &Context) -> Self {
        Self { editor: Editor::default() }
    }

    pub fn load_text(&mut self, text: &str, _: &mut Context) {
        self.editor.insert(text);
    }

    pub fn follow(&mut self, _: Link, _: &mut Context) {}
}

impl Screen for Browse {
    fn title(&self) -> &'static str {
        "Browse"
    }

    fn hints(&self) -> Vec<Hints> {
        Vec::new()
    }

    fn handle(&mut self, _: &Input, _: &mut Context) -> bool {
        false
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, _: &Context) {
        let inner = pane(area, buffer, "hex", true);
        self.editor.draw(inner, buffer, true, &[]);
    }
}
