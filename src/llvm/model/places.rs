//! The places within a type or a signature, and the types that can stand there.

use super::Type;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Wherever a value's type is written.
    Value,
    Pointee,
    VectorElement,
    ArrayElement,
    Field,
    Result,
    Parameter,
}

/// A type that stands where it cannot. The model has `Type::Unknown` there, so that it draws no second error.
#[derive(Debug)]
pub struct Misplaced {
    pub ty: Type,
    pub place: Place,
    pub span: Span,
}

impl Place {
    /// A name is admitted everywhere, since only its definition tells what it is.
    pub fn admits(self, ty: &Type) -> bool {
        use Type::*;
        match self {
            Place::Value => !matches!(ty, Void),
            Place::Pointee => !matches!(ty, Pointer(_, None) | Void | Label | Metadata | Token | X86Amx),
            Place::VectorElement => {
                matches!(ty, Integer(_) | Byte(_) | Float(_) | Pointer(..) | Target(_) | Named(_) | Unknown)
            }
            Place::ArrayElement => Place::Field.admits(ty) && !matches!(ty, X86Amx),
            Place::Field => !matches!(ty, Label | Metadata | Token | Function(_)),
            Place::Result => !matches!(ty, Label | Metadata | Function(_)),
            Place::Parameter => !matches!(ty, Void | Function(_)),
        }
    }
}
