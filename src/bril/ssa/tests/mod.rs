//! The conversions, on examples and on random programs.

mod machine;
mod random;
