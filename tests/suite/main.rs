//! The integration tests, built as one binary.
mod amd;
#[cfg(feature = "app")]
mod code_screen;
#[cfg(feature = "app")]
mod command_line;
mod compare;
mod compare_screen;
#[cfg(feature = "app")]
mod explorer;
mod export;
mod files;
mod lineage;
mod pastes;
mod reference;
#[cfg(feature = "app")]
mod screens;
mod search;
#[cfg(feature = "app")]
mod store;
mod survey;
#[cfg(all(feature = "app", unix))]
mod terminal;
