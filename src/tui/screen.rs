//! How a screen plugs into the shell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keymap::Hints;
use super::{Context, Input};
use crate::catalog::Target;

/// One tab of the explorer.
pub trait Screen {
    /// Its name in the header.
    fn title(&self) -> &'static str;

    /// The keymaps that apply now, the most particular first.
    fn hints(&self) -> Vec<Hints>;

    /// Whether letters go into a text box now, so that the footer offers none as a key.
    fn is_typing(&self) -> bool {
        false
    }

    /// Acts on `input`, or returns false to leave it to the shell, which has the global keys and takes a paste to the
    /// live pane.
    fn handle(&mut self, input: &Input, context: &mut Context) -> bool;

    /// Draws between the header and the footer. The context's target may have changed since the last call, and a
    /// [`Job`](super::Job) may have finished.
    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context);

    /// Gets ready for what is likely to be asked next, such as the processor `offered` by a picker that it opened. It
    /// is called after each frame, even while another screen shows.
    fn anticipate(&mut self, _offered: Option<Target<'static>>, _context: &Context) {}

    /// Takes the answer to [`Request::Pick`](super::Request::Pick).
    fn picked(&mut self, target: Target<'static>, context: &mut Context) {
        context.target = target;
    }
}
