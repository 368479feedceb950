//! From a key to the last byte of its frame, on a 200x60 terminal that takes the bytes at once.
//!
//! Each scene starts with a new explorer that has finished loading, so first presses count. It is played several
//! times, and a key's time is its median: one that is always slow shows, and a hiccup of the machine does not.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use isascope::catalog::Catalog;
use isascope::input::file::{self, Contents};
use isascope::listing::Build;
use isascope::tui::{App, Code, Input, Key};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::{Workload, builds, milliseconds, scratch, time};

const ROUNDS: usize = 5;

struct Explorer {
    app: App,
    terminal: Terminal<CrosstermBackend<io::Sink>>,
}

/// What the explorer holds when a scene starts.
#[derive(Clone, Copy)]
enum Start<'a> {
    Empty,
    Paste(&'a str),
    File(&'a Path),
    /// All the workload's code as one kernel.
    Kernel(&'a Workload),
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

    /// Waits for other threads and draws their results, which may start more work.
    fn settle(&mut self) {
        while self.app.settle() {
            self.draw();
        }
    }

    fn open(&mut self, path: &Path, builds: Vec<Build<'static>>) {
        let screen = Code::new(path, builds, Some(0), self.app.context());
        self.app.open(Box::new(screen));
    }

    fn start(&mut self, start: Start) {
        match start {
            Start::Empty => {}
            Start::Paste(text) => self.app.handle(Input::Paste(text.to_owned())),
            Start::File(path) => {
                let builds = builds(self.app.context().catalog, path);
                self.open(path, builds);
            }
            Start::Kernel(Workload { target, bytes, .. }) => {
                let path = scratch("kernel.bin", "");
                fs::write(&path, bytes).unwrap();
                let Ok(Contents::Raw(bytes)) = file::open(&path) else { panic!("the code is a raw binary") };
                let mut build = Build::raw(bytes);
                build.target = Some(*target);
                self.open(&path, vec![build]);
            }
        }
        self.draw();
        self.settle();
    }

    fn press(&mut self, key: Key) -> Duration {
        let time = time(|| {
            self.app.handle(Input::Key(key));
            self.draw();
        });
        self.settle();
        time
    }
}

/// Enter, Esc, Tab and Backspace are their control codes, and `↓` is Page Down.
fn key(letter: char) -> Key {
    match letter {
        '\n' => Key::Enter,
        '\x1b' => Key::Esc,
        '\t' => Key::Tab,
        '\x08' => Key::Backspace,
        '↓' => Key::PageDown,
        _ => Key::Char(letter),
    }
}

/// The median of each column.
fn medians(rounds: &[Vec<Duration>]) -> Vec<Duration> {
    let median = |index: usize| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[index]).collect();
        times.sort();
        times[times.len() / 2]
    };
    (0..rounds[0].len()).map(median).collect()
}

pub fn first_frame() {
    let start = || Explorer::new(App::new(Box::leak(Box::new(Catalog::builtin())), None, None));
    println!("  {:36}{}", "the explorer's first frame", milliseconds(time(start)));
}

pub fn run(catalog: &'static Catalog, workload: &Workload, file: &Path) {
    let fresh = || {
        let mut explorer = Explorer::new(App::new(catalog, Some(workload.target), None));
        explorer.app.warm();
        explorer.settle();
        explorer
    };
    let head = |text: &str, size: usize| text[..text[..size.min(text.len())].rfind('\n').unwrap() + 1].to_owned();
    let (hex, assembly) = (|size| head(&workload.hex, size), |size| head(&workload.assembly, size));
    let (some_hex, some_assembly) = (hex(7500), assembly(7500));
    let (much_hex, much_assembly) = (hex(1 << 20), assembly(1 << 20));
    let one_line = much_hex.replace('\n', " ");
    let [some_hex, some_assembly, much_hex, much_assembly] =
        [&some_hex, &some_assembly, &much_hex, &much_assembly].map(|text| Start::Paste(text));
    let (empty, file, kernel) = (Start::Empty, Start::File(file), Start::Kernel(workload));

    println!("\nExplorer, until all is on the screen");
    let starts = [
        ("1 MB of hex", much_hex),
        ("1 MB of assembly", much_assembly),
        ("a file's kernels", file),
        ("all the code as one kernel", kernel),
    ];
    for (name, start) in starts {
        let rounds = [(); ROUNDS].map(|()| fresh()).map(|mut explorer| vec![time(|| explorer.start(start))]);
        println!("  {name:36}{}", milliseconds(medians(&rounds)[0]));
    }

    let j = |times: usize| "j".repeat(times);
    let each =
        |key: char| ["gcn1", "rdna3", "cdna5", "gfx906", "rdna4", "cdna3"].map(|it| format!("{key}{it}\n")).concat();
    let queries =
        "/v_add_f32\x1b/population count\x1b/global_load_b32\x1b/vmfma16\x1b/s_wait enc:sopp\x1b/v_qqq_zz\x1b";
    let scenes = [
        ("the tree, help and zoom", empty, format!("{}?jqzzgg{}\x1b1", j(45), "k".repeat(45))),
        ("instructions' pages", empty, format!("/v_\n\x1b{}", j(600))),
        ("other pages", empty, format!("jjjjjjjjjjjjjjjjjjjjj{}", "lj".repeat(130))),
        ("searching", empty, queries.to_owned()),
        ("switching architecture", some_hex, each('a')),
        ("typing hex", empty, format!("i{}", hex(600))),
        ("typing assembly", empty, format!("i{}", assembly(600))),
        ("typing in 7 KB of hex", some_hex, format!("i{}", hex(100))),
        ("typing in 7 KB of assembly", some_assembly, format!("i{}", assembly(100))),
        ("typing in 1 MB of hex", much_hex, format!("i{}", hex(100))),
        ("typing in 1 MB on one line", Start::Paste(&one_line), format!("Gi{}", hex(50).replace('\n', " "))),
        ("typing in 1 MB of assembly", much_assembly, format!("i{}", assembly(40))),
        ("other keys in 1 MB of hex", much_hex, "jG↓vvvooardna3\nb u\x1bc".to_owned()),
        ("rows on every architecture", some_hex, format!("{0}v{0}v{0}", j(60))),
        ("editing bits", some_hex, "b ]+j-u[ uu".repeat(5)),
        ("comparing", empty, format!("2{}lllggg\x1b/load\n\n↓\x1b\x1b", j(100))),
        ("comparing other pairs", empty, format!("2{}s{}", each('b'), each('a'))),
        ("encodings and the matrix", empty, format!("2v{}v{}↓↓G/add\n\x1bv", j(20), j(100))),
        ("moving through kernels", file, format!("{}↓↓G/kernel\x08\n", j(200))),
        ("moving through that kernel", kernel, format!("{}↓↓G/v_add\nnnNww", j(200))),
        ("porting that kernel", kernel, format!("crdna4\n{}↓↓nn", j(60))),
        ("porting kernels", file, format!("crdna4\n{}", j(200))),
    ];
    println!("\nExplorer's keys (median, 99th percentile, slowest)");
    for (name, start, script) in scenes {
        let keys: Vec<_> = script.chars().map(key).collect();
        let play = |()| {
            let mut explorer = fresh();
            explorer.start(start);
            keys.iter().map(|&key| explorer.press(key)).collect()
        };
        let mut times: Vec<_> = medians(&[(); ROUNDS].map(play)).into_iter().zip(1..).collect();
        times.sort();
        let [median, high, (slowest, number)] = [50, 99, 100].map(|part| times[(times.len() * part).div_ceil(100) - 1]);
        let figures = [median.0, high.0, slowest].map(milliseconds).concat();
        println!("  {name:36}{figures}  key {number} of {}: {}", keys.len(), keys[number - 1]);
    }
}
