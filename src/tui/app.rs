//! The shell: it routes input to the current screen or a dialogue, and does what screens ask of it.

use std::sync::mpsc::Receiver;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};

use super::Key::{Char, Ctrl, Function};
use super::browse::Browse;
use super::chrome::{self, Buttons};
use super::compare::Compare;
use super::context::Event;
use super::keymap::{Hints, Keymap, bind};
use super::picker::{self, Picker};
use super::widgets::{Page, Reply, draw_line, padded};
use super::{Code, Context, Input, Request, Screen, theme};
use crate::catalog::{Catalog, Target};
use crate::spec::Wave;
use crate::styled::{Role, Span};

#[derive(Clone, Copy)]
enum Action {
    Pick,
    Wave,
    Screen(usize),
    Suspend,
    Help,
    Quit,
}

const KEYS: Keymap<Action> = Keymap {
    title: "Everywhere",
    bindings: &[
        bind(&[Char('a'), Ctrl('g')], Action::Pick, "arch", "choose the architecture or processor"),
        bind(&[Char('w')], Action::Wave, "", "switch between wave32 and wave64"),
        bind(&[Char('1'), Function(2)], Action::Screen(0), "", "the Browse screen"),
        bind(&[Char('2'), Function(3)], Action::Screen(1), "", "the Compare screen"),
        bind(&[Char('3'), Function(4)], Action::Screen(2), "", "the Code screen"),
        bind(&[Ctrl('z')], Action::Suspend, "", "suspend to the shell"),
        bind(&[Char('?'), Function(1)], Action::Help, "help", "this help"),
        bind(&[Char('q'), Ctrl('c')], Action::Quit, "quit", "quit"),
    ],
};
/// How many of the last keys above stay in the footer however narrow it is.
const ALWAYS_IN_FOOTER: usize = 3;

const DEFAULT_ARCHITECTURE: &str = "cdna3";

enum Dialogue {
    Help(Page),
    /// The picker, and whether the current screen asked for it.
    Picker(Box<Picker>, bool),
}

/// The whole explorer, apart from the terminal.
pub struct App {
    context: Context,
    browse: Browse,
    /// The screens after Browse.
    others: [Box<dyn Screen>; 2],
    current: usize,
    dialogue: Option<Dialogue>,
    message: Option<String>,
    buttons: Buttons,
    clipboard: Option<String>,
    has_quit: bool,
    pub(super) events: Receiver<Event>,
    /// Whether to draw in colour. It starts as true.
    pub colour: bool,
}

impl App {
    /// The explorer on `target`, or else on CDNA 3. Only that instruction set is loaded.
    pub fn new(catalog: &'static Catalog, target: Option<Target<'static>>, wave: Option<Wave>) -> Self {
        let target = target.or_else(|| catalog.find(DEFAULT_ARCHITECTURE).ok());
        let (context, events) = Context::new(catalog, target.unwrap_or(catalog.architectures()[0].target()), wave);
        Self {
            browse: Browse::new(&context),
            others: [Box::new(Compare::default()), Box::new(Code::default())],
            context,
            current: 0,
            dialogue: None,
            message: None,
            buttons: Buttons::new(),
            clipboard: None,
            has_quit: false,
            events,
            colour: true,
        }
    }

    /// The state that screens share.
    pub fn context(&mut self) -> &mut Context {
        &mut self.context
    }

    /// Puts `screen` in the place of the Code screen, and goes to it.
    pub fn open(&mut self, screen: Box<dyn Screen>) {
        self.others[1] = screen;
        self.current = 2;
    }

    /// Puts a dump or a listing in the live pane, and goes there.
    pub fn load_text(&mut self, text: &str) {
        self.current = 0;
        self.browse.load_text(text, &mut self.context);
    }

    /// Has every architecture and the descriptions loaded on another thread.
    pub fn warm(&self) {
        self.context.warm();
    }

    /// Starts the work that the frame just drawn has left to other threads, and returns whether there is any.
    pub fn start_work(&mut self) -> bool {
        let offered = match &self.dialogue {
            Some(Dialogue::Picker(picker, true)) => picker.selected(),
            _ => None,
        };
        for (number, screen) in (1..).zip(&mut self.others) {
            screen.anticipate(offered.filter(|_| number == self.current), &self.context);
        }
        self.context.jobs.start()
    }

    /// Starts that work and waits for it, and returns whether there was any. The next frame shows the results, and may
    /// ask for more.
    pub fn settle(&mut self) -> bool {
        let was_busy = self.start_work() || self.context.jobs.is_busy();
        while self.context.jobs.is_busy() && self.events.recv().is_ok() {}
        was_busy
    }

    /// Whether the user has asked to leave.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The text copied since the last call.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    /// Whether letters go into a text box now.
    pub(super) fn is_typing(&mut self) -> bool {
        matches!(self.dialogue, Some(Dialogue::Picker(..))) || self.screen().0.is_typing()
    }

    fn screen(&mut self) -> (&mut dyn Screen, &mut Context) {
        match self.current.checked_sub(1) {
            Some(index) => (&mut *self.others[index], &mut self.context),
            None => (&mut self.browse, &mut self.context),
        }
    }

    /// Acts on one input.
    pub fn handle(&mut self, mut input: Input) {
        self.message = None;
        if let Input::Click(at) = input
            && let Some(&(_, key)) = self.buttons.iter().find(|(area, _)| area.contains(at))
        {
            input = Input::Key(key);
        }
        let is_urgent = matches!(input, Input::Key(Ctrl('c' | 'z')));
        if is_urgent || !self.offer(&input) {
            match (KEYS.action(&input), &input) {
                (Some(action), _) => self.act(action),
                (None, Input::Paste(text)) => self.load_text(text),
                (None, _) => {}
            }
        }
        while let Some(request) = self.context.requests.pop_front() {
            self.grant(request);
        }
    }

    /// Gives `input` to the dialogue or else the screen, and returns whether it was taken.
    fn offer(&mut self, input: &Input) -> bool {
        let dialogue = self.dialogue.take();
        let (screen, context) = self.screen();
        match dialogue {
            None => return screen.handle(input, context),
            Some(Dialogue::Help(_)) if matches!(input, Input::Paste(_)) => return false,
            Some(Dialogue::Help(mut page)) => {
                let stays = page.handle(input) != Reply::Ignored && *input != Input::Key(super::Key::Enter);
                self.dialogue = stays.then_some(Dialogue::Help(page));
            }
            Some(Dialogue::Picker(mut picker, for_screen)) => match (picker.handle(input), picker.selected()) {
                (Some(picker::Action::Choose), Some(target)) if for_screen => screen.picked(target, context),
                (Some(picker::Action::Choose), Some(target)) => context.target = target,
                (Some(picker::Action::Cancel), _) => {}
                _ => self.dialogue = Some(Dialogue::Picker(picker, for_screen)),
            },
        }
        true
    }

    fn act(&mut self, action: Action) {
        let Context { target, wave, .. } = self.context;
        match action {
            Action::Pick => self.pick("architecture", target, false),
            Action::Wave => self.context.wave = self.context.other_wave(target, target.wave(wave)).or(wave),
            Action::Screen(index) => self.current = index,
            Action::Suspend => _ = self.context.events.send(Event::Suspend),
            Action::Help => self.dialogue = Some(Dialogue::Help(Page::default())),
            Action::Quit => self.has_quit = true,
        }
    }

    fn pick(&mut self, title: &'static str, start: Target<'static>, for_screen: bool) {
        self.dialogue = Some(Dialogue::Picker(Box::new(Picker::new(title, self.context.catalog, start)), for_screen));
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Follow(link) => {
                self.current = 0;
                self.browse.follow(link, &mut self.context);
            }
            Request::Load(text) => self.load_text(&text),
            Request::Compare(listing) => {
                (self.others[0], self.current) = (Box::new(Compare::of_listing(listing, &mut self.context)), 1);
            }
            Request::Copy(text) => {
                self.message = Some(match text.lines().count() {
                    0 | 1 => format!("Copied {}", text.trim_end()),
                    lines => format!("Copied {lines} lines"),
                });
                self.clipboard = Some(text);
            }
            Request::Say(message) => self.message = Some(message),
            Request::Pick(title, start) => self.pick(title, start, true),
        }
    }

    /// Draws a frame.
    pub fn draw(&mut self, frame: &mut Frame) {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [header, body, footer] = Layout::vertical(rows).areas(frame.area());
        let buffer = frame.buffer_mut();
        let (screen, context) = self.screen();
        screen.draw(body, buffer, context);
        let mut keymaps = screen.hints();
        keymaps.push(KEYS.hints());
        self.draw_dialogue(body, buffer, &mut keymaps);

        let titles: Vec<_> = [self.browse.title()].into_iter().chain(self.others.iter().map(|it| it.title())).collect();
        self.buttons = chrome::header(header, buffer, &titles, self.current, &self.context);
        let is_typing = self.is_typing();
        match &self.message {
            Some(message) => draw_line(padded(footer), buffer, &[Span::new(message, Role::Notice)]),
            None => self.buttons.extend(chrome::footer(footer, buffer, &keymaps, ALWAYS_IN_FOOTER, is_typing)),
        }
        if !self.colour {
            theme::remove_colour(buffer);
        }
    }

    /// Draws the dialogue, if there is one, and puts its keys in the place of the screen's.
    fn draw_dialogue(&mut self, area: Rect, buffer: &mut Buffer, keymaps: &mut Vec<Hints>) {
        const HELP: Keymap<()> = Keymap {
            title: "",
            bindings: &[bind(&[super::Key::Down], (), "scroll", ""), bind(&[super::Key::Esc], (), "close", "")],
        };
        match &mut self.dialogue {
            Some(Dialogue::Help(page)) => {
                let columns = if usize::from(area.width) >= 2 * chrome::HELP_COLUMN + 4 { 2 } else { 1 };
                let width = columns * chrome::HELP_COLUMN;
                let lines = chrome::help(keymaps, width);
                let inner = chrome::dialogue(area, buffer, "keys", (width as u16 + 4, lines.len() as u16 + 2));
                page.draw(inner, buffer, true, |_| lines);
                *keymaps = vec![HELP.hints()];
            }
            Some(Dialogue::Picker(picker, _)) => {
                picker.draw(area, buffer);
                *keymaps = vec![picker::KEYS.hints()];
            }
            None => {}
        }
    }
}
