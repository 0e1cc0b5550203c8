//! `phiscope.toml`.
