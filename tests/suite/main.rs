//! The integration tests, built as one binary.
mod command_line;
mod compare;
mod compare_screen;
mod files;
mod lineage;
mod pastes;
mod reference;
mod search;
mod survey;
