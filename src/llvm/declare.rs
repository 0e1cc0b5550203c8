//! Declares a name that is used and not defined.

use crate::ir::{Fix, Module, Reference, Source};

pub fn fixes(_source: Source<'_>, _module: &dyn Module, _reference: &Reference) -> Vec<Fix> {
    Vec::new()
}
