//! The mnemonics that the word being typed could become.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::input::paste;
use crate::reference;
use crate::spec::Instruction;
use crate::styled::{Role, Span};
use crate::tui::Context;
use crate::tui::widgets::{Editor, List, pane};

/// No mnemonic ends further into its line than this.
const REACH: usize = 120;

pub struct Completion {
    /// The word so far.
    pub word: paste::Span,
    pub list: List,
    pub candidates: Vec<&'static Instruction>,
}

impl Completion {
    /// For the word before the cursor, if it leads its line or follows a colon, and is neither hex nor a whole name.
    pub fn at_cursor(editor: &Editor, context: &Context) -> Option<Self> {
        let (line, column) = Some(editor.cursor()).filter(|&(_, column)| column <= REACH)?;
        let before = editor.text_in(&paste::Span { line, columns: 0..column });
        let word = before.rsplit(": ").next()?.trim_start().to_ascii_lowercase();
        let next = editor.text_in(&paste::Span { line, columns: column..column + 1 });
        let could_be_hex = word.chars().all(|letter| letter.is_ascii_hexdigit()) || word.starts_with(char::is_numeric);
        let isa = context.target.isa();
        if could_be_hex || !next.trim().is_empty() || isa.instruction(&word).is_some() {
            return None;
        }
        let mut candidates: Vec<_> = isa.instructions.iter().filter(|it| it.name.contains(&word)).collect();
        candidates.sort_unstable_by_key(|it| (!it.name.starts_with(&word), &it.name));
        let word = paste::Span { line, columns: column - word.chars().count()..column };
        (!candidates.is_empty()).then_some(Self { word, list: List::default(), candidates })
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let inner = pane(area, buffer, &format!("completions · {}", self.candidates.len()), false);
        let shown = &self.candidates[self.list.visible(inner, self.candidates.len())];
        let column = shown.iter().map(|it| it.name.len()).max().unwrap_or(0);
        self.list.draw(inner, buffer, self.candidates.len(), true, |index| {
            let instruction = self.candidates[index];
            let summary = reference::describe(context.target, instruction).summary;
            vec![Span::new(format!("{:column$}  ", instruction.name), Role::Mnemonic), Span::new(summary, Role::Faint)]
        });
    }
}
