//! `invalid-alignment`, for instructions, globals and attributes alike.

use super::verdict::Checked;
use crate::llvm::model::Number;

pub fn check(Number { value, span }: Number) -> Checked {
    demand!(value.is_power_of_two(), InvalidAlignment, span, "an alignment must be a power of two");
    demand!(value <= 1 << 32, InvalidAlignment, span, "an alignment may be at most 4294967296");
    Ok(())
}
