//! What typed pointers demand beyond equal types, in the releases where a pointee is part of the type.
//!
//! Most of it needs no rule: `Types::same` compares pointees there, so every rule on types does. These are the
//! places that name a type and a pointer to it separately.

pub mod addresses;
pub mod attributes;
pub mod constants;
pub mod globals;
pub mod intrinsics;
pub mod warnings;
