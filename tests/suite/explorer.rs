//! Drives the explorer without a terminal.

use std::sync::LazyLock;

use isascope::catalog::Catalog;
use isascope::tui::{App, Input, Key};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::builtin);

/// The keys that are not characters.
pub const NAMED_KEYS: [Key; 17] = {
    use Key::*;
    [
        Up,
        Down,
        Left,
        Right,
        FarLeft,
        FarRight,
        PageUp,
        PageDown,
        Home,
        End,
        Enter,
        Tab,
        BackTab,
        Backspace,
        Delete,
        Esc,
        Function(1),
    ]
};

pub struct Explorer {
    pub app: App,
    terminal: Terminal<TestBackend>,
}

impl Explorer {
    /// The explorer with every architecture loaded, as it is a moment after it starts.
    pub fn new(architecture: &str, width: u16, height: u16) -> Self {
        CATALOG.targets().for_each(|target| _ = target.isa());
        let app = App::new(&CATALOG, Some(CATALOG.find(architecture).unwrap()), None);
        let mut explorer = Self { app, terminal: Terminal::new(TestBackend::new(width, height)).unwrap() };
        explorer.draw();
        explorer
    }

    pub fn draw(&mut self) -> &mut Self {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        self
    }

    /// Waits for other threads and draws their results, until none is at work.
    pub fn settle(&mut self) -> &mut Self {
        while self.app.settle() {
            self.draw();
        }
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.backend_mut().resize(width, height);
        self.draw()
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.handle(input);
        self.draw()
    }

    /// Presses each character, and each `<key>` as the help names it.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        for (index, part) in script.split(['<', '>']).enumerate() {
            let mut known = NAMED_KEYS.into_iter().chain(('a'..='z').map(Key::Ctrl));
            let keys = match index % 2 {
                0 => part.chars().map(Key::Char).collect(),
                _ => vec![known.find(|key| key.to_string() == part).expect(part)],
            };
            keys.into_iter().for_each(|key| _ = self.input(Input::Key(key)));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.input(Input::Paste(text.to_owned()))
    }

    /// Where `text` first is on the screen.
    pub fn find(&self, text: &str) -> Position {
        let screen = self.screen();
        let column = |line: &str| Some(line[..line.find(text)?].chars().count() as u16);
        let place = screen.lines().zip(0..).find_map(|(line, y)| Some(Position::new(column(line)?, y)));
        place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        self.input(Input::Click(self.find(text)))
    }

    pub fn buffer(&self) -> &Buffer {
        self.terminal.backend().buffer()
    }

    pub fn screen(&self) -> String {
        let rows = self.buffer().content.chunks(self.buffer().area.width.into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n").collect()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} is in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn copied(&mut self, text: &str) -> &mut Self {
        assert_eq!(self.app.take_clipboard().as_deref(), Some(text), "{}", self.screen());
        self
    }
}
