//! Editor features for Bril.
