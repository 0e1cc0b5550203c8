//! The intrinsics that convert each lane of their first argument, as a cast does.

use std::cmp::Ordering;

use super::call::Use;
use crate::llvm::model::{Type, Types};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions::{self, Restriction};

#[derive(Clone, Copy)]
enum Lane {
    Integer,
    Float,
    Pointer,
}

struct Conversion {
    from: Lane,
    to: Lane,
    /// The width of the result's lanes beside that of the argument's, where it matters.
    width: Option<Ordering>,
}

pub fn check(it: Use<'_>) -> Checked {
    let types = it.types();
    let name = it.name;
    let (Some(Conversion { from, to, width }), Some(value)) = (conversion(name), it.arguments.first()) else {
        return Ok(());
    };
    let result = it.result;
    if types.is_unknown(&value.ty) || types.is_unknown(result) {
        return Ok(());
    }
    let span = value.ty_span;
    let is_scalar = types.length(&value.ty).is_none() && types.length(result).is_none();
    let takes_vectors = vectors_since(name).is_some_and(|since| it.enforces(since));
    demand!(
        is_scalar || takes_vectors,
        InvalidIntrinsic,
        span,
        "in LLVM {}, `@llvm.{name}` takes no vectors",
        it.release
    );
    let agrees = types.length(&value.ty) == types.length(result);
    demand!(agrees, InvalidIntrinsic, span, "this must have as many lanes as the result, `{result}`");
    let suits = from.holds(types, &value.ty) && to.holds(types, result);
    demand!(suits, InvalidIntrinsic, span, "`@llvm.{name}` converts {} to {}", from.plural(), to.plural());
    let bits = |ty| types.bits(types.scalar(ty));
    if let (Some(wanted), Some(before), Some(after)) = (width, bits(&value.ty), bits(result)) {
        let word = if wanted == Ordering::Less { "wider" } else { "narrower" };
        demand!(
            after.cmp(&before) == wanted,
            InvalidIntrinsic,
            span,
            "this must be {word} than the result, `{result}`"
        );
    }
    Ok(())
}

fn conversion(name: &str) -> Option<Conversion> {
    use Lane::*;
    let is_cast = name.starts_with("vp.") || name.starts_with("experimental.constrained.");
    let operation = name.trim_start_matches("vp.").trim_start_matches("experimental.constrained.");
    let (from, to, width) = match operation {
        "scmp" | "ucmp" => (Integer, Integer, None),
        "lrint" | "llrint" | "lround" | "llround" if !name.starts_with("vp.") => (Float, Integer, None),
        _ if !is_cast => return None,
        "trunc" if name == "vp.trunc" => (Integer, Integer, Some(Ordering::Less)),
        "zext" | "sext" => (Integer, Integer, Some(Ordering::Greater)),
        "fptrunc" => (Float, Float, Some(Ordering::Less)),
        "fpext" => (Float, Float, Some(Ordering::Greater)),
        "fptosi" | "fptoui" => (Float, Integer, None),
        "sitofp" | "uitofp" => (Integer, Float, None),
        "ptrtoint" => (Pointer, Integer, None),
        "inttoptr" => (Integer, Pointer, None),
        _ => return None,
    };
    Some(Conversion { from, to, width })
}

/// `None` if no release lets it take vectors.
fn vectors_since(name: &str) -> Option<Restriction> {
    match (name, name.strip_prefix("experimental.constrained.")) {
        ("lrint" | "llrint", _) => Some(restrictions::VECTOR_LRINT),
        ("lround" | "llround", _) => Some(restrictions::VECTOR_LROUND),
        (_, Some("lrint" | "llrint" | "lround" | "llround")) => None,
        _ => Some(Restriction(0)),
    }
}

impl Lane {
    fn holds(self, types: &Types<'_>, ty: &Type) -> bool {
        let lane = types.scalar(ty);
        match self {
            Lane::Integer => types.is_integer(lane) || matches!(lane, Type::Byte(_)),
            Lane::Float => types.is_float(lane),
            Lane::Pointer => types.is_pointer(lane),
        }
    }

    fn plural(self) -> &'static str {
        match self {
            Lane::Integer => "integers",
            Lane::Float => "floating-point numbers",
            Lane::Pointer => "pointers",
        }
    }
}
