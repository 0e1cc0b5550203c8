//! Intrinsics as the editor shows them: their names and their signatures.

use crate::ir::Source;
use crate::ir::assist::Signature;
use crate::llvm::literals::triple::Triple;
use crate::llvm::model::{AddressSpace, Fact, Type};
use crate::llvm::tables::intrinsics::{self, Class, GENERIC, Intrinsic, Parameter, Pattern};
use crate::llvm::tables::releases::REFEREE;
use crate::llvm::typing::suffixes;

/// Those of every target and those of the module's own. If it names none, `typed` may lead to one.
pub fn names(source: Source<'_>, typed: &str) -> impl Iterator<Item = String> {
    let release = source.options.release.map_or(REFEREE, |release| release.min(REFEREE));
    let target = match source.imports.get(&Fact::Triple.key()) {
        Some(Triple(triple)) => intrinsics::target_for(triple),
        None => intrinsics::target_of(typed),
    };
    let families = [&GENERIC].into_iter().chain(target);
    families.flat_map(move |family| family.stems(release).map(|stem| [family.prefix, stem].concat()))
}

/// With its overloaded types as letters: `@llvm.smax(T, T) -> T:int`.
pub fn signature(intrinsic: &Intrinsic) -> Option<Signature> {
    let signature = intrinsic.signature.as_ref()?;
    let fixed = signature.parameters.iter().map(parameter);
    let results: Vec<String> = signature.results.iter().map(pattern).collect();
    Some(Signature {
        head: format!("@{}", intrinsic.name),
        parameters: fixed.chain(signature.variadic.then(|| "...".to_owned())).collect(),
        tail: match &results[..] {
            [] => String::new(),
            [only] => format!(" -> {only}"),
            _ => format!(" -> {{ {} }}", results.join(", ")),
        },
        variadic: signature.variadic,
    })
}

/// The same on one line.
pub fn usage(intrinsic: &Intrinsic) -> Option<String> {
    let Signature { parameters, tail, .. } = signature(intrinsic)?;
    Some(format!("{}({}){tail}", intrinsic.name, parameters.join(", ")))
}

fn parameter(parameter: &Parameter) -> String {
    let ty = pattern(&parameter.pattern);
    match parameter.immediate.as_ref().map(|immediate| &immediate.range) {
        Some(Some(range)) => format!("immarg {ty} from {} to {}", range.start, range.end - 1),
        Some(None) => format!("immarg {ty}"),
        None => ty,
    }
}

fn pattern(it: &Pattern) -> String {
    match it {
        Pattern::Exactly(suffix) => suffixes::read(suffix).unwrap_or(Type::Unknown).to_string(),
        Pattern::Pointer { space, .. } => Type::Pointer(AddressSpace::Number(*space), None).to_string(),
        Pattern::Overloaded(slot, Class::Any) => format!("{slot}:any"),
        Pattern::Overloaded(slot, Class::Int) => format!("{slot}:int"),
        Pattern::Overloaded(slot, Class::Float) => format!("{slot}:float"),
        Pattern::Overloaded(slot, Class::Vector) => format!("{slot}:vector"),
        Pattern::Overloaded(slot, Class::Pointer) => format!("{slot}:pointer"),
        Pattern::Overloaded(slot, Class::Pointers(data)) => format!("{slot}:pointers<{data}>"),
        Pattern::Same(slot) => slot.to_string(),
        Pattern::Element(slot) => format!("element<{slot}>"),
        Pattern::Lanes(slot, each) => format!("lanes<{slot} of {}>", pattern(each)),
        Pattern::Part(slot, divisor) => format!("part<{slot}/{divisor}>"),
        Pattern::Split(slot, pieces) => format!("split<{slot}/{pieces}>"),
        Pattern::Wide(slot) => format!("wide<{slot}>"),
        Pattern::Narrow(slot) => format!("narrow<{slot}>"),
        Pattern::Bits(slot) => format!("bits<{slot}>"),
    }
}
