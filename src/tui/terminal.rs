//! Connects the explorer to a real terminal, and gives the terminal back however the program ends.

use std::io::{self, BufWriter, Write};
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{iter, panic, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::event::{self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::context::Event;
use super::{App, Input, Key};

/// More characters than anyone types ahead.
const LONGER_THAN_TYPED: usize = 128;
/// After so many events at once, the next piece of what may be a paste is waited for this long.
const BURST: usize = 32;
const BURST_GAP: Duration = Duration::from_millis(10);
/// A frame goes out in one write.
const FRAME_BYTES: usize = 1 << 17;

/// Runs the explorer until the user leaves. It blocks on input, and uses no time while nothing happens.
pub fn run(mut app: App) -> io::Result<()> {
    // The app has decided already; crossterm's own reading of NO_COLOR would drop bold and reverse too.
    crossterm::style::force_color_output(true);
    let events = app.context().events.clone();
    #[cfg(unix)]
    signals::forward(events.clone())?;
    let report = panic::take_hook();
    let failures = events.clone();
    panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        // If this is another thread, the main one must not go on drawing.
        _ = failures.send(Event::Failure(io::Error::other("a background thread failed")));
    }));
    let result = enter().and_then(|()| serve(&mut app, events));
    leave();
    result
}

fn enter() -> io::Result<()> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableBracketedPaste, EnableMouseCapture)
}

/// Errors are ignored: the terminal may be gone, and each step is worth trying without the other.
fn leave() {
    if crossterm::terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), DisableMouseCapture, DisableBracketedPaste, LeaveAlternateScreen, cursor::Show);
        _ = disable_raw_mode();
    }
}

fn serve(app: &mut App, events: Sender<Event>) -> io::Result<()> {
    let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
    // Dropping it would print a complaint if the terminal has been closed; `leave` shows the cursor instead.
    let mut terminal = std::mem::ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?);
    terminal.draw(|frame| app.draw(frame))?;
    app.warm();
    app.start_work();
    thread::spawn(move || {
        let batches = iter::repeat_with(|| read_input().unwrap_or_else(|error| vec![Event::Failure(error)]));
        batches.flatten().try_for_each(|event| events.send(event))
    });
    while let Ok(first) = app.events.recv() {
        let batch: Vec<Event> = [first].into_iter().chain(app.events.try_iter()).collect();
        for (index, event) in batch.into_iter().enumerate() {
            match event {
                Event::Input(input) => {
                    // A key acts on what is laid out, such as a page's links, even if that frame is never shown.
                    if index > 0 {
                        app.draw(&mut terminal.get_frame());
                        terminal.current_buffer_mut().reset();
                    }
                    app.handle(input);
                }
                Event::Redraw => {}
                Event::Suspend => {
                    leave();
                    #[cfg(unix)]
                    signals::stop()?;
                    enter()?;
                    terminal.clear()?;
                }
                #[cfg(unix)]
                Event::Signal(signal) => {
                    leave();
                    return signal_hook::low_level::emulate_default_handler(signal);
                }
                Event::Failure(error) => return Err(error),
            }
            if let Some(text) = app.take_clipboard() {
                write!(terminal.backend_mut(), "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))?;
            }
            if app.has_quit() {
                return Write::flush(terminal.backend_mut());
            }
        }
        terminal.draw(|frame| app.draw(frame))?;
        app.start_work();
    }
    Ok(())
}

/// Waits for input, and returns all that there is.
fn read_input() -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    while events.is_empty() || event::poll(if events.len() < BURST { Duration::ZERO } else { BURST_GAP })? {
        events.extend(match event::read()? {
            event::Event::Resize(..) => Some(Event::Redraw),
            other => Input::from_event(other).map(Event::Input),
        });
    }
    let letter = |event: &Event| match event {
        Event::Input(Input::Key(Key::Char(letter))) => Some(*letter),
        Event::Input(Input::Key(Key::Enter)) => Some('\n'),
        Event::Input(Input::Key(Key::Tab)) => Some('\t'),
        _ => None,
    };
    let text: Option<String> = events.iter().map(letter).collect();
    Ok(text.filter(|text| is_paste(text)).map_or(events, |text| vec![Event::Input(Input::Paste(text))]))
}

/// Whether characters that arrived at once are a paste from a terminal that does not bracket them. Keys also arrive so
/// from a script or over a slow link, so the text must start as hex does or be long, and not be one key held down.
fn is_paste(text: &str) -> bool {
    let is_hex = |start: &str| start.chars().all(|letter| letter.is_ascii_hexdigit() || " x,".contains(letter));
    let is_varied = text.chars().any(|letter| !text.starts_with(letter));
    is_varied && (text.len() >= LONGER_THAN_TYPED || text.get(..8).is_some_and(is_hex))
}

#[cfg(unix)]
mod signals {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::{Event, Sender, io, thread};

    /// Turns signals into events, so that the terminal is restored before they take effect.
    pub fn forward(events: Sender<Event>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        let event = |signal| if signal == SIGTSTP { Event::Suspend } else { Event::Signal(signal) };
        thread::spawn(move || signals.forever().try_for_each(|signal| events.send(event(signal))));
        Ok(())
    }

    /// Stops the whole job, since a shell takes the terminal back only then, and returns when it is continued.
    pub fn stop() -> io::Result<()> {
        Ok(rustix::process::kill_current_process_group(rustix::process::Signal::STOP)?)
    }
}
