//! Pass logs.
