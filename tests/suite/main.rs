//! The integration tests, built as one binary.
mod amd;
#[cfg(feature = "app")]
mod assemble;
#[cfg(feature = "app")]
mod code_screen;
mod command_line;
mod compare;
mod compare_screen;
mod decode;
#[cfg(feature = "app")]
mod explorer;
mod export;
mod files;
mod lineage;
mod llvm;
mod pastes;
mod reference;
mod sample;
#[cfg(feature = "app")]
mod screens;
mod search;
mod specs;
#[cfg(feature = "app")]
mod store;
mod survey;
#[cfg(all(feature = "app", unix))]
mod terminal;
