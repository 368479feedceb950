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

/// So many characters in a row, all waiting at once, are a paste from a terminal that does not bracket them.
const BURST: usize = 32;
/// How long to wait for the next piece of such a paste.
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
    thread::spawn(move || {
        let batches = iter::repeat_with(|| read_input().unwrap_or_else(|error| vec![Event::Failure(error)]));
        batches.flatten().try_for_each(|event| events.send(event))
    });
    while let Ok(first) = app.events.recv() {
        let batch: Vec<Event> = [first].into_iter().chain(app.events.try_iter()).collect();
        for event in batch {
            match event {
                Event::Input(input) => app.handle(input),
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
    }
    Ok(())
}

/// Waits for input, and returns all that there is.
fn read_input() -> io::Result<Vec<Event>> {
    let mut inputs = vec![Input::from_event(event::read()?)];
    while event::poll(if inputs.len() < BURST { Duration::ZERO } else { BURST_GAP })? {
        inputs.push(Input::from_event(event::read()?));
    }
    let letter = |input: &Option<Input>| match input {
        Some(Input::Key(Key::Char(letter))) => Some(*letter),
        Some(Input::Key(Key::Enter)) => Some('\n'),
        Some(Input::Key(Key::Tab)) => Some('\t'),
        _ => None,
    };
    let text: Option<String> = inputs.iter().map(letter).collect();
    // A key held down over a slow link also arrives in a burst, but has only one letter.
    let is_paste = |text: &String| inputs.len() >= BURST && text.chars().any(|letter| !text.starts_with(letter));
    Ok(match text.filter(is_paste) {
        Some(text) => vec![Event::Input(Input::Paste(text))],
        None => inputs.into_iter().map(|input| input.map_or(Event::Redraw, Event::Input)).collect(),
    })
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

    /// Stops the process, and returns when it is continued.
    pub fn stop() -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(SIGTSTP)
    }
}
