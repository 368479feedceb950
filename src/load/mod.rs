//! Spec files to the [model](crate::spec).

pub(crate) mod builtin;
pub(crate) mod descriptions;
