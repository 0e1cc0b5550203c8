//! The rules of LLVM's verifier that reach further than types.

use super::model::Types;
use crate::ir::{Diagnostic, Module, Source};

pub fn check(_source: Source<'_>, _types: &Types<'_>, _found: &mut Vec<Diagnostic>) {}

pub fn check_links(_source: Source<'_>, _module: &dyn Module, _found: &mut Vec<Diagnostic>) {}
