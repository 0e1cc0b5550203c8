//! The declaration of a function or a global variable, from the way that it is used.

use rustc_hash::FxHashMap;

use super::LARGE_MODULE;
use crate::ir::{Key, Module, Reference, Source};
use crate::llvm::model::{
    Access, AddressSpace, Call, FunctionType, Instruction, Operand, Part, Slot, Tables, Type, Value, View,
};
use crate::llvm::syntax::names;
use crate::text::{Span, with_stand_ins};

/// The attributes on which a call and its callee must agree.
const OF_THE_ABI: [&str; 9] =
    ["sret", "byval", "byref", "inalloca", "inreg", "zeroext", "signext", "swiftself", "swifterror"];

/// What the uses of one name tell. Of each kind of use, the first counts.
#[derive(Default)]
struct Evidence<'a> {
    call: Option<(&'a Instruction, &'a Call)>,
    /// How many parameters all calls agree on, if some go on in another way.
    fixed_parameters: Option<usize>,
    /// The type of its address.
    pointer: Option<&'a Type>,
    indexed_as: Option<&'a Type>,
    accessed_as: Option<&'a Type>,
    is_function: bool,
    is_thread_local: bool,
}

/// One line for each name that a declaration can stand for.
pub fn declarations(source: Source<'_>, module: &dyn Module, references: &[&Reference]) -> Vec<String> {
    if references.is_empty() {
        return Vec::new();
    }
    let mut used = survey(source);
    let mut evidence: FxHashMap<_, _> = references.iter().filter_map(|it| used.remove_entry(&it.key)).collect();
    compare_calls(source, module, &mut evidence);
    let declare = |reference: &&Reference| evidence.get(&reference.key)?.declaration(source, reference.span);
    references.iter().filter_map(declare).collect()
}

fn survey(source: Source<'_>) -> FxHashMap<&Key, Evidence<'_>> {
    let mut all: FxHashMap<&Key, Evidence<'_>> = FxHashMap::default();
    for part in Tables::of(source.unit).parts() {
        match part {
            Part::Instruction(instruction) => note(&mut all, instruction),
            Part::Operand(operand) => match &operand.value {
                Value::Global(key) => {
                    all.entry(key).or_default().pointer.get_or_insert(&operand.ty);
                }
                Value::DsoLocalEquivalent(key) | Value::NoCfi(key) => all.entry(key).or_default().is_function = true,
                _ => {}
            },
        }
    }
    for global in &Tables::of(source.unit).globals {
        if let Some(key) = global.clause("personality").and_then(|clause| global_in(clause.operand.as_ref()?)) {
            all.entry(key).or_default().is_function = true;
        }
    }
    all
}

fn note<'a>(all: &mut FxHashMap<&'a Key, Evidence<'a>>, instruction: &'a Instruction) {
    if let Some(call) = instruction.call() {
        let Some(callee) = global_in(&call.callee) else { return };
        all.entry(callee).or_default().call.get_or_insert((instruction, call));
        if names::reserved(&callee.name).is_some_and(|name| name.starts_with("llvm.threadlocal.address")) {
            let variables = instruction.arguments().iter().filter_map(global_in);
            variables.for_each(|key| all.entry(key).or_default().is_thread_local = true);
        }
    } else if let Some(Access { pointer, ty, .. }) = instruction.access()
        && let Some(key) = global_in(pointer)
    {
        all.entry(key).or_default().accessed_as.get_or_insert(ty);
    } else if let View::ElementPointer { ty, base, indices } = instruction.view()
        && indices.len() > 1
        && let Some(key) = global_in(base)
    {
        all.entry(key).or_default().indexed_as.get_or_insert(&ty.ty);
    }
}

/// Finds the functions whose calls begin alike and go on differently, as those of `printf` do.
fn compare_calls(source: Source<'_>, module: &dyn Module, evidence: &mut FxHashMap<&Key, Evidence<'_>>) {
    let first_calls: FxHashMap<&Key, FunctionType> = (evidence.iter())
        .filter(|(key, _)| names::reserved(&key.name).is_none())
        .filter_map(|(&key, it)| Some((key, signature_of(it.call?.0)?)))
        .filter(|(_, signature)| !signature.variadic)
        .collect();
    if first_calls.is_empty() {
        return;
    }
    // A large module was printed, and LLVM spells out a variadic type in every call.
    let is_large = module.units().len() > LARGE_MODULE;
    let searched = if is_large { vec![source.unit] } else { module.units().collect() };
    let callers = searched.into_iter().filter(|unit| unit.needs.iter().any(|key| first_calls.contains_key(key)));
    for part in callers.flat_map(|unit| Tables::of(unit).parts()) {
        if let Part::Instruction(instruction) = part
            && let Some(callee) = instruction.call().and_then(|call| global_in(&call.callee))
            && let (Some(first), Some(evidence)) = (first_calls.get(callee), evidence.get_mut(callee))
            && let Some(other) = signature_of(instruction).filter(|it| it != first && it.result == first.result)
        {
            let shared = first.parameters.iter().zip(&other.parameters).take_while(|(one, other)| one == other).count();
            // Calls that have nothing in common show a mistake in one of them.
            if shared > 0 {
                evidence.fixed_parameters = Some(evidence.fixed_parameters.map_or(shared, |fixed| fixed.min(shared)));
            }
        }
    }
}

fn global_in(operand: &Operand) -> Option<&Key> {
    match &operand.value {
        Value::Global(key) => Some(key),
        _ => None,
    }
}

impl Evidence<'_> {
    /// `name` is where a use spells it.
    fn declaration(&self, source: Source<'_>, name: Span) -> Option<String> {
        let name = std::str::from_utf8(name.of(source.text)).ok()?;
        let (space, pointee) = match self.pointer {
            Some(Type::Pointer(space, pointee)) => (*space, pointee.as_deref().filter(|it| it.is_known())),
            Some(Type::Unknown) | None => (AddressSpace::Number(0), None),
            Some(_) => return None,
        };
        if let Some((instruction, call)) = self.call {
            let mut signature = signature_of(instruction)?;
            if let Some(fixed) = self.fixed_parameters {
                signature =
                    FunctionType { parameters: signature.parameters[..fixed].into(), variadic: true, ..signature };
            }
            return Some(format!("{}{space}", from_call(source, name, &signature, call)));
        }
        let fallback = Type::Integer(8);
        Some(match pointee.or(self.indexed_as).or(self.accessed_as).unwrap_or(&fallback) {
            Type::Function(signature) => format!("declare {}{space}", header(name, signature, |_| String::new())),
            _ if self.is_function => format!("declare i32 {name}(...){space}"),
            ty => {
                let ty = if matches!(ty, Type::Vector(vector) if vector.length.scalable) { &fallback } else { ty };
                let thread_local = if self.is_thread_local { " thread_local" } else { "" };
                format!("{name} = external{thread_local}{space} global {ty}")
            }
        })
    }
}

/// The type of function that a call spells out, or else implies. `None` if a part is unknown.
fn signature_of(call: &Instruction) -> Option<FunctionType> {
    let (result, parameters, variadic) = match &call.ty.as_ref()?.ty {
        Type::Function(written) => (&written.result, written.parameters.clone(), written.variadic),
        result => (result, call.arguments().iter().map(|argument| argument.ty.clone()).collect(), false),
    };
    let is_known = *result != Type::Unknown && !parameters.contains(&Type::Unknown);
    is_known.then(|| FunctionType { result: result.clone(), parameters, variadic })
}

fn from_call(source: Source<'_>, name: &str, signature: &FunctionType, call: &Call) -> String {
    let spelt = |span: Span| format!(" {}", with_stand_ins(span.of(source.text)));
    let attributes = |slot| {
        let placed = call.attributes.iter().filter(|it| it.slot == slot);
        let needed = placed.filter(|it| it.attribute.keyword().is_some_and(|word| OF_THE_ABI.contains(&word)));
        needed.map(|it| spelt(it.span)).collect::<String>()
    };
    let convention = call.convention.map(|it| spelt(it.span)).unwrap_or_default();
    format!("declare{convention}{} {}", attributes(Slot::Result), header(name, signature, attributes))
}

fn header(name: &str, signature: &FunctionType, attributes: impl Fn(Slot) -> String) -> String {
    let fixed = (0..).zip(&signature.parameters).map(|(at, ty)| format!("{ty}{}", attributes(Slot::Parameter(at))));
    let parameters: Vec<String> = fixed.chain(signature.variadic.then(|| "...".to_owned())).collect();
    format!("{} {name}({})", signature.result, parameters.join(", "))
}
