//! The Code screen: the targets and kernels of a file, and each kernel's listing.

mod act;
mod arrows;
mod details;
mod draw;
mod kernels;
mod keys;
mod painter;
mod porting;
mod reader;
mod sheet;
mod view;

use std::path::Path;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keymap::Hints;
use super::widgets::{SearchBox, below, draw_notice, padded, pane};
use super::{Context, Input, Key, Request, Screen};
use crate::catalog::Target;
use crate::input::file::{self, Contents};
use crate::listing::Build;
use crate::styled::{Role, Span};
use view::View;

const INVITATION: &str = "Press o and type the path of a code object (.co, .hsaco, .o), an offload bundle, a library or \
    program that holds GPU code, a raw binary or a text dump. `isascope FILE` starts here.";

/// The Code screen. The default one has no file yet.
#[derive(Default)]
pub struct Code {
    view: Option<View>,
    path: SearchBox,
}

impl Code {
    /// The screen on the `builds` of the file at `path`, of which there is at least one. With several, it offers a
    /// list of them, unless one is `chosen` by its index.
    pub fn new(path: &Path, builds: Vec<Build<'static>>, chosen: Option<usize>, context: &mut Context) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            view: (!builds.is_empty()).then(|| View::new(name, builds, chosen, context)),
            path: SearchBox::default(),
        }
    }

    fn open(&mut self, context: &mut Context) {
        let typed = self.path.text().trim().trim_matches(['"', '\'']);
        let path =
            typed.strip_prefix("~/").zip(std::env::home_dir()).map_or(typed.into(), |(rest, home)| home.join(rest));
        // Reading a pipe or a device could block the explorer for good.
        let contents = match path.metadata() {
            Ok(facts) if !facts.is_file() => Err("not a regular file".to_owned()),
            _ => file::open(&path).map_err(|error| error.to_string()),
        };
        // The last kernel's wave size is not meant for the next file.
        context.wave = context.wave.filter(|_| contents.is_err() || self.view.is_none());
        match contents {
            Ok(Contents::Objects(entries)) => {
                *self = Self::new(&path, Build::all(context.catalog, entries), None, context)
            }
            Ok(Contents::Raw(bytes)) => *self = Self::new(&path, vec![Build::raw(bytes)], None, context),
            Ok(Contents::Text(text)) => context.request(Request::Load(text)),
            Err(cause) => {
                self.path.is_active = true;
                context.say(format!("Cannot open it: {cause}"));
            }
        }
    }
}

impl Screen for Code {
    fn title(&self) -> &'static str {
        "Code"
    }

    fn hints(&self) -> Vec<Hints> {
        if self.is_typing() {
            return vec![keys::PROMPT.hints()];
        }
        let mut hints: Vec<_> = self.view.iter().flat_map(View::hints).collect();
        hints.insert(hints.len().saturating_sub(2), keys::OPEN.hints());
        hints
    }

    fn is_typing(&self) -> bool {
        self.path.is_active || self.view.as_ref().is_some_and(View::is_typing)
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> bool {
        if self.path.is_active {
            let is_taken = self.path.handle(input);
            if *input == Input::Key(Key::Enter) && !self.path.text().is_empty() {
                self.open(context);
            }
            return is_taken;
        }
        if !self.is_typing() && keys::OPEN.action(input).is_some() {
            self.path.is_active = true;
            return true;
        }
        self.view.as_mut().is_some_and(|view| view.handle(input, context))
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let [body, prompt] = below(area, self.path.is_active.into());
        self.path.draw(padded(prompt), buffer, "open ", "a path");
        match &mut self.view {
            Some(view) => view.draw(body, buffer, context),
            None => draw_notice(pane(body, buffer, "no file", true), buffer, vec![Span::new(INVITATION, Role::Plain)]),
        }
    }

    fn picked(&mut self, target: Target<'static>, context: &mut Context) {
        if let Some(view) = &mut self.view {
            view.picked(target, context);
        }
    }
}

/// A number of bytes in a few characters.
fn amount(bytes: u64) -> String {
    match bytes {
        ..10_000 => format!("{bytes} B"),
        10_000..10_000_000 => format!("{} KiB", bytes >> 10),
        _ => format!("{} MiB", bytes >> 20),
    }
}
