//! From a key to the last byte of its frame, on a 200x60 terminal that takes the bytes at once.

use std::io;
use std::path::Path;
use std::time::Duration;

use isascope::catalog::Catalog;
use isascope::tui::{App, Code, Input, Key};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::{Workload, builds, milliseconds, time};

struct Explorer {
    app: App,
    terminal: Terminal<CrosstermBackend<io::Sink>>,
}

impl Explorer {
    fn new(app: App) -> Self {
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 200, 60)) };
        let mut explorer =
            Self { app, terminal: Terminal::with_options(CrosstermBackend::new(io::sink()), options).unwrap() };
        explorer.draw();
        explorer
    }

    fn draw(&mut self) {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
    }

    fn settle(&mut self) {
        self.app.settle();
        self.draw();
    }

    fn input(&mut self, input: Input) -> Duration {
        time(|| {
            self.app.handle(input);
            self.draw();
        })
    }

    /// Presses each character; Enter, Esc and Tab are their control codes.
    fn press(&mut self, keys: &str) -> Vec<Duration> {
        let key = |letter| match letter {
            '\n' => Key::Enter,
            '\x1b' => Key::Esc,
            '\t' => Key::Tab,
            _ => Key::Char(letter),
        };
        keys.chars().map(|letter| (self.input(Input::Key(key(letter))), self.app.settle()).0).collect()
    }

    fn report(&mut self, name: &str, keys: &str) {
        let mut times = self.press(keys);
        times.sort();
        println!("  {name:36}{}{}", milliseconds(times[times.len() / 2]), milliseconds(times[times.len() * 99 / 100]));
    }
}

pub fn first_frame() {
    let start = || Explorer::new(App::new(Box::leak(Box::new(Catalog::builtin())), None, None));
    println!("  {:36}{}", "the explorer's first frame", milliseconds(time(start)));
}

pub fn run(catalog: &'static Catalog, workload: &Workload, file: &Path) {
    println!("\nExplorer (median, 99th percentile)");
    let fresh = || {
        let mut explorer = Explorer::new(App::new(catalog, Some(workload.target), None));
        explorer.app.warm();
        explorer.settle();
        explorer
    };
    let start = |text: &str, size: usize| text[..text[..size.min(text.len())].rfind('\n').unwrap() + 1].to_owned();
    fresh().report("moving through instructions", &format!("/v_\n{}", "j".repeat(600)));
    let queries =
        "/v_add_f32\x1b/population count\x1b/global_load_b32\x1b/vmfma16\x1b/s_wait enc:sopp\x1b/v_qqq_zz\x1b";
    fresh().report("searching", &queries.repeat(5));
    fresh().report("typing hex", &format!("i{}", start(&workload.hex, 600)));
    fresh().report("typing assembly", &format!("i{}", start(&workload.assembly, 600)));
    fresh().report("comparing", &format!("2{}", "j".repeat(300)));

    let mut explorer = fresh();
    let paste = Input::Paste(start(&workload.hex, 1 << 20));
    println!("  {:36}{}", "a 1 MB paste", milliseconds(time(|| (explorer.input(paste), explorer.settle()))));
    explorer.report("typing after it", &format!("i{}", start(&workload.hex, 300)));

    let mut explorer = fresh();
    let open = || {
        let screen = Code::new(file, builds(catalog, file), Some(0), explorer.app.context());
        explorer.app.open(Box::new(screen));
        explorer.settle();
    };
    println!("  {:36}{}", "a file's kernel list", milliseconds(time(open)));
    explorer.report("moving through kernels", &"j".repeat(200));
    explorer.report("moving through a listing", &format!("\n{}", "j".repeat(400)));
}
