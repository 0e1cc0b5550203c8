//! The answers of [`crate::api`], put into the protocol's types as far as the client can show them.
//!
//! Each function here runs on a query's thread, and reads only its [`super::view::View`].

pub mod actions;
pub mod decoration;
pub mod diagnostics;
pub mod graph;
pub mod navigation;
pub mod passes;
pub mod reductions;
pub mod structure;
pub mod writing;
