//! The real binary in a real pseudo-terminal.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use isascope::catalog::Catalog;
use isascope::tui::keymap::Hints;
use isascope::tui::{self, App, Context, Input, Key};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use vt100::{Color, MouseProtocolMode, Parser, Screen};

const BINARY: &str = env!("CARGO_BIN_EXE_isascope");
/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Session {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    received: Vec<u8>,
    /// The line discipline before the program started.
    modes: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn command(arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(BINARY);
    command.args(arguments);
    command.env_clear();
    command.env("TERM", "xterm-256color");
    command.cwd(env!("CARGO_MANIFEST_DIR"));
    command
}

impl Session {
    fn start(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(size(80, 24)).unwrap();
        let modes = format!("{:?}", pty.master.get_termios().unwrap());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(len @ 1..) = reader.read(&mut chunk) {
                if sender.send(chunk[..len].to_vec()).is_err() {
                    break;
                }
            }
        });
        let (keyboard, parser) = (pty.master.take_writer().unwrap(), Parser::new(24, 80, 0));
        let mut session = Self { master: pty.master, keyboard, child, output, parser, received: Vec::new(), modes };
        session.sees("quit");
        session
    }

    fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -s {name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        while !holds(self) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else { panic!("{}", self.parser.screen().contents()) };
            self.parser.process(&bytes);
            self.received.extend(bytes);
        }
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|session| session.parser.screen().contents().contains(text))
    }

    fn has_own_modes(&self) -> bool {
        format!("{:?}", self.master.get_termios().unwrap()) == self.modes
    }

    #[track_caller]
    fn restored(&mut self) -> ExitStatus {
        self.until(|session| is_plain(session.parser.screen()));
        let status = self.child.wait().unwrap();
        assert!(self.has_own_modes());
        status
    }

    #[track_caller]
    fn ends_sane(&mut self) {
        assert!(self.restored().success());
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}

fn is_plain(screen: &Screen) -> bool {
    let has_mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
}

#[test]
fn a_paste_is_decoded_and_quitting_restores_the_terminal() {
    let mut session = Session::start(command(&[]));
    assert!(!session.has_own_modes() && !is_plain(session.parser.screen()));
    session.sees("CDNA 3  gfx942").paste("02020702\rbf810000\r");
    session.sees("v_add_f32_e32 v1, v2, v3").sees("s_endpgm").sees("read as words").send("q").ends_sane();
}

#[test]
fn a_paste_without_brackets_is_not_taken_for_commands() {
    let mut session = Session::start(command(&["--arch", "rdna3"]));
    session.send(&"bf800001 bfb00000\r".repeat(4)).sees("8 rows").sees("s_endpgm").send("q").ends_sane();
}

#[test]
fn keys_typed_ahead_are_not_taken_for_a_paste() {
    Session::start(command(&[])).send("/v_mfma_f32_16x16x16_f16 group:valu\rx").sees("read as words");
}

#[test]
fn a_text_dump_lands_in_the_live_pane() {
    let path = format!("{}/dump.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "00000100: 0207 0202 0000 81bf  ........\r\n").unwrap();
    Session::start(command(&[&path])).sees("xxd, read as bytes").sees("0104  bf810000  s_endpgm").send("q").ends_sane();
}

#[test]
fn copying_reaches_the_clipboard() {
    let mut session = Session::start(command(&[]));
    session.paste("bf810000").sees("s_endpgm").send("yt").sees("Copied s_endpgm");
    assert!(String::from_utf8_lossy(&session.received).contains("\x1b]52;c;c19lbmRwZ20=\x07"));
}

#[test]
fn pasted_escape_sequences_do_not_reach_the_terminal() {
    let mut session = Session::start(command(&[]));
    session.paste("bf810000 \x1b]0;owned\x07 \u{9b}2J\rbf800000").sees("s_nop");
    assert_eq!(session.parser.screen().title(), "");
    assert!(!String::from_utf8_lossy(&session.received).contains(['\x07', '\u{9b}']));
}

#[test]
fn the_mouse_and_a_resize_are_followed() {
    let mut session = Session::start(command(&[]));
    session.send("\x1b[<0;75;1M").sees("type a family").send("mi350\r").sees("CDNA 4  gfx950");
    session.parser.set_size(60, 200);
    session.master.resize(size(200, 60)).unwrap();
    session.until(|session| session.parser.screen().rows(0, 200).last().is_some_and(|row| row.contains("quit")));
}

#[test]
fn no_color_keeps_the_selection_visible() {
    let mut command = command(&[]);
    command.env("NO_COLOR", "1");
    let session = Session::start(command);
    let screen = session.parser.screen();
    let cells = || (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(cells().all(|cell| (cell.fgcolor(), cell.bgcolor()) == (Color::Default, Color::Default)));
    assert!(cells().skip(80).any(vt100::Cell::inverse));
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal() {
    Session::start(command(&[])).send("i").sees("F1 help").send("\x03").ends_sane();
    for signal in ["TERM", "INT", "HUP"] {
        assert!(Session::start(command(&[])).signal(signal).restored().signal().is_some());
    }
}

/// A screen with a fault: `b` panics on another thread, and any other key on the main one.
struct Faulty;

impl tui::Screen for Faulty {
    fn title(&self) -> &'static str {
        "Faulty"
    }

    fn hints(&self) -> Vec<Hints> {
        Vec::new()
    }

    fn handle(&mut self, input: &Input, context: &mut Context) -> bool {
        assert!(*input == Input::Key(Key::Char('b')), "a planted fault");
        context.spawn::<()>(|_| panic!("a planted fault"));
        true
    }

    fn draw(&mut self, _: Rect, _: &mut Buffer, _: &Context) {}
}

/// No input makes the real binary panic, so this test runs itself in the terminal, with a screen that does.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    const IS_CHILD: &str = "ISASCOPE_TEST_PANIC";
    if std::env::var_os(IS_CHILD).is_some() {
        let mut app = App::new(Box::leak(Box::new(Catalog::builtin())), None, None);
        app.open(Box::new(Faulty));
        std::process::exit(tui::run(app).is_err().into());
    }
    for key in ["m", "b"] {
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "--exact", "terminal::a_panic_restores_the_terminal_and_can_be_read"]);
        command.env(IS_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut session = Session::start(command);
        assert!(!session.send(key).sees("a planted fault").restored().success());
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_until_fg() {
    let mut shell = CommandBuilder::new("sh");
    shell.args([
        "-mc",
        "(\"$0\" --arch cdna3; exit); echo stopped; stty -a | grep -o ' icanon'; read line; fg",
        BINARY,
    ]);
    let mut session = Session::start(shell);
    session.paste("bf810000").sees("s_endpgm").send("\x1a").sees("stopped").sees(" icanon");
    assert!(is_plain(session.parser.screen()) && session.has_own_modes());
    session.send("\n").sees("s_endpgm").send("?").sees("Live pane").send("\x03").ends_sane();
}

#[test]
fn closing_the_terminal_ends_the_program() {
    let pty = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = pty.slave.spawn_command(command(&[])).unwrap();
    pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 1000]).unwrap();
    drop(pty);
    let (sender, ended) = mpsc::channel();
    let mut killer = child.clone_killer();
    thread::spawn(move || sender.send(child.wait().unwrap().exit_code()));
    let code = ended.recv_timeout(PATIENCE).inspect_err(|_| _ = killer.kill());
    assert_ne!(code.unwrap(), 101, "it panicked");
}
