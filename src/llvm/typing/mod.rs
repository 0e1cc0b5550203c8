//! The types of values, and what follows from them.
//!
//! Nothing here reports anything. Where a type cannot be told, it is unknown and agrees with all.

pub mod casts;
mod equality;
mod function;
mod named;
mod operands;
mod operations;
pub mod overloads;
mod results;
pub mod slots;
pub mod suffixes;

pub use function::ResultTypes;
pub use named::named_types;
pub use operands::{intended_result, own_type, result_through};
pub use operations::operation;
pub use results::{call_signature, callee_signature, result_type};
