//! What the rules on memory and on bounds both look at.

use crate::llvm::model::{Operand, Type};
use crate::llvm::rules::body::Site;

/// One use of memory by an instruction.
#[derive(Clone, Copy)]
pub struct Touch<'a> {
    pub site: Site<'a>,
    pub pointer: &'a Operand,
    pub writes: bool,
    pub amount: Amount<'a>,
}

#[derive(Clone, Copy)]
pub enum Amount<'a> {
    Of(&'a Type),
    /// More than none.
    Bytes(u64),
}
