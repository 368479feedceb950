//! The live pane: an editor, the rows that its text decodes or assembles to, and the selected row in detail. The
//! editor's cursor and the selection follow each other.

mod assembly;
mod better;
mod bits;
mod completion;
mod copy;
mod detail;
mod keys;
mod patch;
mod reading;
mod rows;
mod source;
mod summary;
mod views;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::browse::Pane;
use super::keymap::Hints;
use super::widgets::{EDITING, LINKS, MOTIONS, Motion, Reply, draw_line, padded, pane};
use super::{Context, Input, Key, Request, theme};
use crate::decode::{Decoded, Problem};
use crate::input::paste::{self, MAX_TEXT};
use crate::styled::{Link, Role, Span, Topic};
use better::Better;
use completion::Completion;
use detail::Detail;
use keys::{Action, BitAction, Completing, Notation};
use rows::Rows;
use source::Source;
use views::View;

pub struct Live {
    source: Source,
    rows: Rows,
    detail: Detail,
    completion: Option<Completion>,
    /// Set between the key that copies and the one that says in which notation; true for every row.
    copying: Option<bool>,
    better: Better,
}

/// What is in the editor, which decides how wide that should be.
#[derive(Clone, Copy)]
pub enum Text {
    /// Numbers alone.
    Hex,
    /// A tool's dump, with addresses or more beside the numbers.
    Columns,
    Assembly,
}

/// Whether more typing would make an instruction of it.
fn is_unfinished(decoded: &Decoded) -> bool {
    matches!(decoded.problem, Some(Problem::Truncated { .. }))
}

impl Live {
    pub fn new(context: &Context) -> Self {
        let (rows, detail, better) = Default::default();
        Self { source: Source::new(context), rows, detail, completion: None, copying: None, better }
    }

    pub fn is_empty(&self) -> bool {
        self.source.reading.len() == 0
    }

    pub fn text(&self) -> Text {
        match &self.source.reading {
            reading if reading.is_assembly() || self.completion.is_some() => Text::Assembly,
            reading if reading.has_columns() => Text::Columns,
            _ => Text::Hex,
        }
    }

    /// How many lines the editor and the rows could fill, but for remarks.
    pub fn height(&self) -> usize {
        self.source.editor.lines().len().max(self.source.reading.lines())
    }

    /// Whether the next key says how to copy, so that no other applies.
    pub fn is_copying(&self) -> bool {
        self.copying.is_some()
    }

    /// Puts `text` in the place of all there was, and selects its program counter or else its first row.
    pub fn load(&mut self, text: &str, context: &mut Context) {
        if text.len() > MAX_TEXT {
            return context.say(format!("That is more than the limit of {} MiB of text", MAX_TEXT >> 20));
        }
        self.source.editor.clear();
        self.source.editor.insert(&paste::plain(text));
        self.source.order = None;
        self.source.read_now(context);
        (self.rows, self.completion, self.better) = Default::default();
        self.rows.selected = self.source.reading.pc_index().unwrap_or(0);
        self.follow_selection();
    }

    pub fn load_bytes(&mut self, bytes: &[u8], context: &mut Context) {
        let lines: Vec<_> = context.decoder().decode(bytes).map(|decoded| copy::words(decoded.dwords())).collect();
        self.load(&lines.join("\n"), context);
    }

    /// Reads the text again if anything has changed.
    pub fn catch_up(&mut self, context: &Context) {
        if self.source.catch_up(context) {
            self.follow_cursor();
        }
        self.better.update(&self.source.reading, context);
    }

    fn follow_cursor(&mut self) {
        let reading = &self.source.reading;
        let index = reading.index_at(self.source.editor.cursor()).unwrap_or(self.rows.selected);
        self.rows.selected = index.min(reading.len().saturating_sub(1));
    }

    fn follow_selection(&mut self) {
        if let Some(span) = self.source.reading.spans(self.rows.selected).first() {
            self.source.editor.jump((span.line, span.columns.start));
        }
    }

    /// The keymaps that apply with the focus on `pane`, `panes` among them.
    pub fn hints(&self, pane: Pane, panes: Hints) -> Vec<Hints> {
        if self.copying.is_some() {
            return vec![keys::COPY.hints()];
        }
        let mut keymaps = Vec::from_iter(self.better.target.map(|_| keys::SWITCH.hints()));
        keymaps.extend(self.completion.as_ref().map(|_| keys::COMPLETION.hints()));
        let has_bad_rows = pane == Pane::Rows && self.source.reading.bad_rows > 0 && self.source.reading.len() > 1;
        keymaps.extend(has_bad_rows.then(|| keys::LIVE.hints().only(Key::Char('n'), "next ✗")));
        keymaps.extend(match pane {
            Pane::Editor => [panes.only(Key::Esc, "done"), EDITING.hints()],
            Pane::Detail if self.detail.view == View::Fields => [keys::BITS.hints(), panes.only(Key::Esc, "done")],
            Pane::Detail => [LINKS.hints().only(Key::Enter, "switch to it"), MOTIONS.hints()],
            _ => [panes.only(Key::Char('b'), "bits"), panes.only(Key::Char('i'), "edit")],
        });
        keymaps.extend((!self.source.editor.is_empty()).then(|| keys::LIVE.hints()));
        keymaps.push(panes);
        keymaps.extend((pane == Pane::Rows).then(|| MOTIONS.hints()));
        keymaps
    }

    /// Acts on an input for `pane`, and returns whether it was one.
    pub fn handle(&mut self, pane: Pane, input: &Input, context: &mut Context) -> bool {
        self.catch_up(context);
        if let Some(all) = self.copying.take() {
            keys::COPY.action(input).flatten().into_iter().for_each(|notation| self.copy(all, notation, context));
            return !matches!(input, Input::Paste(_));
        }
        let completion = self.completion.take();
        let is_taken = match pane {
            Pane::Editor => completion.is_some_and(|it| self.complete(it, input)) || self.handle_editor(input, context),
            Pane::Detail => self.handle_detail(input, context),
            _ => self.handle_rows(input, context),
        };
        let action = || keys::LIVE.action(input).or(keys::SWITCH.action(input));
        is_taken || action().map(|action| self.act(action, context)).is_some()
    }

    fn complete(&mut self, mut completion: Completion, input: &Input) -> bool {
        match keys::COMPLETION.action(input) {
            Some(Completing::Accept) => {
                let name = &completion.candidates[completion.list.selected].name;
                self.source.editor.replace(&completion.word, &format!("{name} "));
            }
            Some(Completing::Dismiss) => {}
            None if matches!(input, Input::Key(Key::Up | Key::Down | Key::PageUp | Key::PageDown)) => {
                completion.list.handle(input, completion.candidates.len());
                self.completion = Some(completion);
            }
            None => return false,
        }
        true
    }

    fn handle_editor(&mut self, input: &Input, context: &mut Context) -> bool {
        // A whole dump is better read from its start than typed after, and the shell loads it so.
        let is_dump =
            |text: &str| text.len() > MAX_TEXT || self.source.editor.is_empty() && text.trim().contains(['\r', '\n']);
        if matches!(input, Input::Paste(text) if is_dump(text)) || !self.source.editor.handle(input) {
            return false;
        }
        if matches!(input, Input::Key(Key::Char(_) | Key::Backspace)) {
            self.completion = Completion::at_cursor(&self.source.editor, context);
        }
        self.follow_cursor();
        true
    }

    fn handle_rows(&mut self, input: &Input, context: &mut Context) -> bool {
        if self.rows.is_second_click(input) {
            self.act(Action::Open, context);
        } else if self.rows.handle(input, &self.source.reading) {
            self.follow_selection();
        } else {
            return false;
        }
        true
    }

    fn handle_detail(&mut self, input: &Input, context: &mut Context) -> bool {
        let is_diagram = self.detail.view == View::Fields;
        match (self.detail.click(input), keys::BITS.action(input).filter(|_| is_diagram)) {
            (Some(false), _) => {}
            (Some(true), _) => self.edit_bits(BitAction::Flip, context),
            (_, Some(action)) => self.edit_bits(action, context),
            _ if is_diagram && *input == Input::Key(Key::Enter) => return false,
            // These views are lists, so the arrows start on a link.
            _ if !is_diagram && self.detail.page.link().is_none() && MOTIONS.action(input) == Some(Motion::Rows(1)) => {
                self.detail.page.handle(&Input::Key(Key::Right));
            }
            _ => match self.detail.page.handle(input) {
                Reply::Follow(Link::PageOn(name, Topic::Architecture)) => {
                    context.target = context.catalog.find(&name).unwrap_or(context.target);
                }
                Reply::Follow(link) => context.request(Request::Follow(link)),
                Reply::Moved => {}
                Reply::Ignored => return false,
            },
        }
        true
    }

    fn edit_bits(&mut self, action: BitAction, context: &mut Context) {
        self.source.read_now(context);
        let (index, is_undo) = (self.rows.selected, matches!(action, BitAction::Undo));
        match self.source.reading.row(index).and_then(|row| self.detail.act(action, &row.decoded)) {
            Some(words) if !self.source.rewrite(index, words, context) => {
                context.say("These bytes cannot be changed in this text")
            }
            None if is_undo && !self.source.undo() => context.say("Nothing to undo"),
            _ => {}
        }
        self.source.read_now(context);
        if is_undo {
            self.follow_cursor();
        }
        // The change may have left the cursor in a dword that is now another row's.
        self.follow_selection();
    }

    fn copy(&mut self, all: bool, notation: Notation, context: &mut Context) {
        self.source.read_now(context);
        let (reading, selected) = (&self.source.reading, self.rows.selected);
        let rows = if all { 0..reading.len() } else { selected..selected + 1 };
        match rows.map(|index| reading.row(index).ok_or(index)).collect::<Result<Vec<_>, _>>() {
            Ok(rows) => context.request(Request::Copy(copy::text(rows.into_iter(), notation))),
            Err(index) => context.say(format!("Not copied: row {} has no machine code", index + 1)),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let reading = &self.source.reading;
        match action {
            Action::Open | Action::Encoding => {
                let mnemonic = reading.mnemonic(self.rows.selected).filter(|_| matches!(action, Action::Open));
                let encoding =
                    || reading.row(self.rows.selected)?.decoded.encoding.map(|it| Topic::Encoding(it.name.to_string()));
                match mnemonic.map(Topic::Instruction).or_else(encoding) {
                    Some(topic) => context.request(Request::Follow(Link::Page(topic))),
                    None => context.say("There is no instruction here to look up"),
                }
            }
            Action::Switch => context.target = self.better.target.unwrap_or(context.target),
            Action::Port if self.is_empty() => context.say("Nothing to compare"),
            Action::Port => context.request(Request::Compare(reading.mnemonics())),
            Action::NextBad { is_forward } => match reading.next_bad(self.rows.selected, is_forward) {
                Some(index) => {
                    self.rows.selected = index;
                    self.follow_selection();
                }
                None => context.say("No row is bad"),
            },
            Action::View => self.detail.view = self.detail.view.next(),
            Action::Order if self.source.order.is_some() => self.source.order = None,
            Action::Order => self.source.order = Some(reading.survey.paste().order().other()),
            Action::Copy { .. } if self.is_empty() => context.say("Nothing to copy"),
            Action::Copy { all } => self.copying = Some(all),
            Action::Clear => {
                self.load("", context);
                context.say("Cleared; ^U in the editor brings the text back");
            }
        }
    }

    pub fn draw(&mut self, which: Pane, area: Rect, buffer: &mut Buffer, focus: Pane, context: &Context) {
        let (reading, focused) = (&self.source.reading, which == focus);
        match (which, &mut self.completion) {
            (Pane::Editor, _) => self.draw_editor(area, buffer, focused),
            (Pane::Detail, Some(completion)) => completion.draw(area, buffer, context),
            (Pane::Detail, _) => self.detail.draw(area, buffer, reading, self.rows.selected, focused, context),
            _ => self.rows.draw(area, buffer, reading, self.better.target, focused),
        }
    }

    fn draw_editor(&mut self, area: Rect, buffer: &mut Buffer, focused: bool) {
        let Source { editor, reading, .. } = &mut self.source;
        let title = if reading.is_assembly() { "assembly" } else { "hex or assembly" };
        let inner = padded(pane(area, buffer, title, focused));
        if editor.is_empty() && !focused {
            draw_line(inner, buffer, &[Span::new("paste, or press i", Role::Faint)]);
        }
        let mut marks: Vec<_> =
            reading.spans(self.rows.selected).into_iter().map(|span| (span, theme::ACCENT)).collect();
        let skipped = reading.skipped_near(editor.cursor().0);
        marks.extend(skipped.map(|span| (span, theme::style(Role::Faint))));
        let wrong = theme::style(Role::Bad).patch(theme::LINK);
        marks.extend(reading.mistakes(editor.cursor().0).map(|span| (span, wrong)));
        editor.is_wrapped = !reading.has_columns();
        editor.draw(inner, buffer, focused, &marks);
    }
}
