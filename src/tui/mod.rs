//! The explorer. Terminal events become [`Input`]s, keymaps turn keys into actions, actions change state, and drawing
//! changes nothing but scroll positions and caches.
//!
//! [`App`] is the shell: the header, the footer, help, the architecture picker, and a list of [`Screen`]s. It needs no
//! terminal, so tests and benchmarks drive it directly; [`run`] connects it to one.
//!
//! ```no_run
//! use isascope::catalog::Catalog;
//! use isascope::tui::{self, App};
//!
//! let catalog = Box::leak(Box::new(Catalog::builtin()));
//! let mut app = App::new(catalog, catalog.find("rdna3").ok(), None);
//! app.load_text("bf800000");
//! tui::run(app)?;
//! # Ok::<(), std::io::Error>(())
//! ```

mod app;
mod browse;
mod chrome;
mod code;
mod compare;
mod context;
mod explain;
mod input;
mod job;
pub mod keymap;
mod live;
mod picker;
mod port;
mod screen;
mod task;
mod terminal;
mod theme;
mod widgets;

pub use app::App;
pub use code::Code;
pub use context::{Context, Request};
pub use input::{Input, Key};
pub use job::Job;
pub use screen::Screen;
pub use terminal::run;
