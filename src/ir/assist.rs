//! What editor features need to know about a dialect.

pub trait Assist {}
