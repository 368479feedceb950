//! The integration tests, built as one binary.
mod files;
mod pastes;
mod reference;
