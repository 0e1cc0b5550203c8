//! Types as the name of an overloaded intrinsic spells them: `v4f32` for `<4 x float>`.

use std::sync::Arc;

use crate::llvm::literals::float::Format;
use crate::llvm::model::{AddressSpace, Length, TargetType, Type, Types};

const FLOATS: [(&str, Format); 7] = [
    ("f16", Format::Half),
    ("bf16", Format::BFloat),
    ("f32", Format::Float),
    ("f64", Format::Double),
    ("f80", Format::X86Fp80),
    ("f128", Format::Fp128),
    ("ppcf128", Format::PpcFp128),
];

/// A scalar, a vector of them, or another of the types that the tables name. Any pointee is left out.
pub fn read(suffix: &str) -> Option<Type> {
    let unscaled = suffix.strip_prefix("nx");
    let Some((count, element)) = unscaled.unwrap_or(suffix).strip_prefix('v').and_then(leading_number) else {
        return read_scalar(suffix);
    };
    Some(read_scalar(element)?.repeated(Some(Length { count, scalable: unscaled.is_some() })))
}

/// The same for a module, which may write the pointee of `p0i8`.
pub fn read_for(types: &Types<'_>, suffix: &str) -> Option<Type> {
    let typed = |(space, rest): (u32, &str)| {
        let pointee = read(rest).filter(|it| !types.is_pointer(types.scalar(it)))?;
        Some(types.pointer_to(&pointee, AddressSpace::Number(space)))
    };
    suffix.strip_prefix('p').and_then(leading_number).and_then(typed).or_else(|| read(suffix))
}

fn read_scalar(suffix: &str) -> Option<Type> {
    if let Some((space, _)) = suffix.strip_prefix('p').and_then(leading_number) {
        return Some(Type::Pointer(AddressSpace::Number(space), None));
    }
    if let Some((bits, "")) = suffix.strip_prefix('i').and_then(leading_number) {
        return Some(Type::Integer(bits));
    }
    Some(match suffix {
        "token" => Type::Token,
        "Metadata" => Type::Metadata,
        "x86amx" => Type::X86Amx,
        "x86mmx" => Type::X86Mmx,
        "svcount" => {
            let name = "aarch64.svcount".to_owned();
            Type::Target(Arc::new(TargetType { name, types: Box::default(), numbers: Box::default() }))
        }
        _ => Type::Float(FLOATS.iter().find(|(name, _)| *name == suffix)?.1),
    })
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

/// `None` for anything but a scalar or a vector.
pub fn write(types: &Types<'_>, ty: &Type) -> Option<String> {
    let lanes = match types.length(ty) {
        Some(Length { count, scalable }) => format!("{}v{count}", if scalable { "nx" } else { "" }),
        None => String::new(),
    };
    Some(match types.scalar(ty) {
        Type::Integer(bits) => format!("{lanes}i{bits}"),
        Type::Float(format) => format!("{lanes}{}", FLOATS.iter().find(|(_, it)| it == format)?.0),
        Type::Pointer(space, pointee) => {
            // LLVM corrects the suffix, so a pointee that is hard to spell can be left out.
            let pointee = pointee.as_deref().filter(|it| !types.is_pointer(types.scalar(it)));
            let pointee = pointee.and_then(|it| write(types, it)).unwrap_or_default();
            format!("{lanes}p{}{pointee}", types.address_space(*space)?)
        }
        _ => return None,
    })
}
