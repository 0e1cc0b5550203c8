//! The instructions and constant expressions that turn a value of one type into one of another.

use crate::llvm::model::{Type, Types};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::casts;

/// No more levels of arrays and structs are searched for a first element.
const DEEPEST: usize = 16;

#[derive(Clone)]
pub enum Conversion {
    /// Of what a pointer points to.
    Load,
    /// A `getelementptr` with these indices, as C turns an array into a pointer.
    FirstElement(String),
    /// With the comparison, and the zero.
    NonZero(&'static str, &'static str),
    Cast(Opcode),
}

/// The likeliest first. `held` is what the value is known to point to.
pub fn between(types: &Types<'_>, from: &Type, held: Option<&Type>, to: &Type) -> Vec<Conversion> {
    if types.same(from, to) || !from.is_known() || !to.is_known() {
        return Vec::new();
    }
    let pointee = types.pointee(from).filter(|_| types.is_pointer(from));
    let load =
        pointee.or(held.filter(|_| !types.is_pointer(to))).filter(|it| types.same(it, to)).map(|_| Conversion::Load);
    let first = pointee.zip(types.pointee(to)).filter(|_| types.alike(from, to));
    let first = first.and_then(|(whole, part)| first_element(types, whole, part));
    let reaching = load.into_iter().chain(first);
    if types.same(to, &Type::BOOL) {
        return reaching.chain(non_zero(types, from)).collect();
    }
    reaching.chain(casts::between(types, from, to).into_iter().map(Conversion::Cast)).collect()
}

fn first_element<'t>(types: &Types<'t>, mut whole: &'t Type, wanted: &Type) -> Option<Conversion> {
    let mut indices = ", i32 0".to_owned();
    for _ in 0..DEEPEST {
        whole = match types.resolve(whole) {
            Type::Array(array) => &array.1,
            other => types.structure(other)?.fields.first()?,
        };
        indices += ", i32 0";
        if types.same(whole, wanted) && !types.is_unknown(whole) {
            return Some(Conversion::FirstElement(indices));
        }
    }
    None
}

fn non_zero(types: &Types<'_>, ty: &Type) -> Option<Conversion> {
    let comparison = if types.is_float(ty) { "fcmp une" } else { "icmp ne" };
    let is_scalar = types.is_integer(ty) || types.is_float(ty) || types.is_pointer(ty);
    types.resolve(ty).zero().filter(|_| is_scalar).map(|zero| Conversion::NonZero(comparison, zero))
}

impl Conversion {
    /// Whether it reaches something of the wanted type, which is then very likely what was meant.
    pub fn reaches(&self) -> bool {
        matches!(self, Conversion::Load | Conversion::FirstElement(_))
    }

    pub fn title(&self, name: &str, from: &Type, to: &Type) -> String {
        match self {
            Conversion::Load => format!("Insert conversion: `load` the `{to}` that `{name}` points to"),
            Conversion::FirstElement(_) => {
                format!("Insert conversion: `getelementptr` to the first element of `{name}`")
            }
            Conversion::NonZero(..) => format!("Insert conversion: compare `{name}` with zero"),
            Conversion::Cast(opcode) => format!("Insert conversion `{}` from `{from}` to `{to}`", opcode.name()),
        }
    }

    /// For the name of its result.
    pub fn suffix(&self) -> &'static str {
        match self {
            Conversion::Load => ".value",
            Conversion::FirstElement(_) => ".first",
            Conversion::NonZero(..) => ".nonzero",
            Conversion::Cast(_) => ".conv",
        }
    }

    /// Its opcode, what stands between that and the value, and what follows.
    pub fn spell(&self, types: &Types<'_>, from: &Type, to: &Type) -> (&'static str, String, String) {
        let pointee = types.pointee(from).unwrap_or(from);
        match self {
            Conversion::Load => ("load", format!("{}, {from} ", types.pointee(from).unwrap_or(to)), String::new()),
            Conversion::FirstElement(indices) => ("getelementptr", format!("{pointee}, {from} "), indices.clone()),
            Conversion::NonZero(comparison, zero) => (comparison, format!("{from} "), format!(", {zero}")),
            Conversion::Cast(opcode) => (opcode.name(), format!("{from} "), format!(" to {to}")),
        }
    }
}
