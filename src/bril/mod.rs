//! Bril.

mod assist;
