//! What those who read and write a global variable need to know of its memory.

use super::{Aggregate, Global, GlobalKind, Operand, Type, Value};

/// A longer string is data, whose copy in every summary would cost more than it finds.
const LONGEST_STRING: usize = 4096;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Storage {
    pub is_constant: bool,
    /// Its type says where it ends: the linker can neither choose a larger one nor put others behind it on purpose.
    pub is_bounded: bool,
    /// Its contents, if it is an array of bytes that never change.
    pub string: Option<Box<[u8]>>,
}

impl Storage {
    pub fn of(global: &Global) -> Storage {
        if global.kind != GlobalKind::Variable {
            return Storage::default();
        }
        let is_constant = global.word("constant").is_some();
        let is_replaceable = global.word_among(&["weak", "linkonce", "common", "appending"]).is_some();
        let is_bounded = global.value.is_some() && !is_replaceable && global.clause("section").is_none();
        let is_fixed = is_constant && !is_replaceable && global.word("externally_initialized").is_none();
        Storage { is_constant, is_bounded, string: global.value.as_ref().filter(|_| is_fixed).and_then(string) }
    }
}

fn string(initialiser: &Operand) -> Option<Box<[u8]>> {
    let Type::Array(array) = &initialiser.ty else { return None };
    let length = usize::try_from(array.0).ok().filter(|&it| it <= LONGEST_STRING && array.1 == Type::Integer(8))?;
    let bytes: Box<[u8]> = match &initialiser.value {
        Value::Bytes(bytes) => bytes[..].into(),
        Value::Aggregate(Aggregate::Array, parts) => {
            parts.iter().map(|part| part.value.unsigned(8).map(|byte| byte as u8)).collect::<Option<_>>()?
        }
        _ => return None,
    };
    (bytes.len() == length).then_some(bytes)
}
