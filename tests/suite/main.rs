//! The integration tests, built as one binary.
mod command_line;
mod compare;
mod compare_screen;
#[cfg(feature = "app")]
mod explorer;
mod files;
mod lineage;
mod pastes;
mod reference;
#[cfg(feature = "app")]
mod screens;
mod search;
mod survey;
#[cfg(all(feature = "app", unix))]
mod terminal;
