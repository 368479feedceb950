//! What the shell draws around a screen: the header, the footer, dialogues and the help.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::keymap::{Hint, Hints};
use super::widgets::{columns, pane, put};
use super::{Context, Key, theme};
use crate::styled::{self, Line, Role, Span};

/// The width of one column of the help, and of the keys within it.
pub const HELP_COLUMN: usize = 66;
const HELP_KEYS: usize = 16;

/// Places that act as a key when clicked.
pub type Buttons = Vec<(Rect, Key)>;

/// Draws the tabs and the chosen processor.
pub fn header(area: Rect, buffer: &mut Buffer, titles: &[&str], current: usize, context: &Context) -> Buttons {
    let mut buttons = Buttons::new();
    let mut rest = put(area, buffer, " isascope ", theme::ACCENT);
    for (index, (title, digit)) in titles.iter().zip('1'..).enumerate() {
        let start = rest;
        rest = put(rest, buffer, &format!(" {digit} "), theme::style(Role::Faint));
        rest = put(rest, buffer, &format!("{title} "), Style::new());
        let tab = Rect { width: start.width - rest.width, ..start };
        if index == current {
            buffer.set_style(tab, theme::SELECTED);
        }
        buttons.push((tab, Key::Function(index as u8 + 2)));
    }

    let target = context.target;
    let wave = format!("wave{}", target.wave(context.wave).lanes());
    let product = target.processor.products.first().copied();
    let full: Vec<&str> = [&*target.processor.name].into_iter().chain(product).chain([&*wave]).collect();
    let name = format!(" {} ", target.architecture.name);
    let details = [full.join(" · "), format!("{} · {wave}", target.processor.name), String::new()];
    let width = |details: &String| name.width() + details.width() + 2;
    let details = details.iter().find(|details| width(details) <= rest.width.into()).unwrap_or(&details[2]);
    let chosen = columns(rest, usize::from(rest.width).saturating_sub(width(details)), usize::MAX);
    let rest = put(chosen, buffer, &name, theme::SELECTED.patch(theme::ACCENT));
    put(rest, buffer, &format!(" {details}"), Style::new());
    buttons.push((chosen, Key::Ctrl('g')));
    buttons
}

/// Draws as many of the labelled keys as fit. The last `kept` always do.
pub fn footer(area: Rect, buffer: &mut Buffer, keymaps: &[Hints], kept: usize, is_typing: bool) -> Buttons {
    let mut items: Vec<(Key, &str)> = Vec::new();
    let mut taken: Vec<Key> = Vec::new();
    for hint in keymaps.iter().flat_map(|keymap| &keymap.hints) {
        let works = |key: &&Key| !(taken.contains(key) || is_typing && matches!(key, Key::Char(_)));
        items.extend(hint.keys.iter().find(works).filter(|_| !hint.label.is_empty()).map(|&key| (key, hint.label)));
        taken.extend(hint.keys);
    }
    let width = |(key, label): &(Key, &str)| format!(" {key} {label} ").width();
    while items.len() > kept && items.iter().map(width).sum::<usize>() > area.width.into() {
        items.remove(items.len() - kept - 1);
    }
    let mut rest = area;
    let draw = |item: &(Key, &str)| {
        let button = (columns(rest, 0, width(item)), item.0);
        rest = put(rest, buffer, &format!(" {} ", item.0), theme::ACCENT);
        rest = put(rest, buffer, &format!("{} ", item.1), Style::new());
        button
    };
    items.iter().map(draw).collect()
}

/// Clears a pane of at most `size` in the middle of `area`, and returns its inside.
pub fn dialogue(area: Rect, buffer: &mut Buffer, title: &str, (width, height): (u16, u16)) -> Rect {
    buffer.set_style(area, Style::reset().patch(theme::style(Role::Faint)));
    // A sliver of the screen on each side would only be noise.
    let width = if width + 16 > area.width { area.width } else { width };
    let [area] = Layout::horizontal([Constraint::Max(width)]).flex(Flex::Center).areas(area);
    let [area] = Layout::vertical([Constraint::Max(height)]).flex(Flex::Center).areas(area);
    Clear.render(area, buffer);
    pane(area, buffer, title, true)
}

/// The help for `keymaps`, in two columns if `width` has room.
pub fn help(keymaps: &[Hints], width: usize) -> Vec<Line> {
    let entry = |hint: &Hint| {
        let keys = hint.keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ");
        vec![Span::new(format!("  {keys:HELP_KEYS$} "), Role::Register), Span::new(hint.help, Role::Plain)]
    };
    let section = |keymap: &Hints| -> Vec<Line> {
        let entries = keymap.hints.iter().filter(|hint| !hint.help.is_empty()).map(entry);
        [vec![Span::new(keymap.title, Role::Heading)]].into_iter().chain(entries).chain([Line::new()]).collect()
    };
    let mut lines: Vec<Line> = keymaps.iter().filter(|keymap| !keymap.title.is_empty()).flat_map(section).collect();
    if width >= 2 * HELP_COLUMN {
        let middle = (lines.len() / 2..lines.len()).find(|&index| lines[index].is_empty()).map_or(0, |index| index + 1);
        let right = lines.split_off(middle);
        lines.resize(lines.len().max(right.len()), Line::new());
        for (left, right) in lines.iter_mut().zip(right) {
            left.push(Span::new(" ".repeat(HELP_COLUMN.saturating_sub(styled::width(left))), Role::Plain));
            left.extend(right);
        }
    }
    lines.pop();
    lines
}
