//! `phiscope:` comments.
