//! Spec files to the [model](crate::spec).

pub mod amd;
pub(crate) mod builtin;
pub(crate) mod descriptions;
