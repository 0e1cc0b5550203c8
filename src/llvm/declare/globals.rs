//! The declaration of a function or a global variable, from the way that it is used.

use rustc_hash::FxHashMap;

use super::uses::{Part, parts};
use crate::ir::{Key, Reference, Source};
use crate::llvm::model::{AddressSpace, Call, FunctionType, Instruction, Operand, Slot, Tables, Type, Value};
use crate::llvm::tables::opcodes::Opcode;
use crate::text::{Span, with_stand_ins};

/// The attributes on which a call and its callee must agree.
const OF_THE_ABI: [&str; 9] =
    ["sret", "byval", "byref", "inalloca", "inreg", "zeroext", "signext", "swiftself", "swifterror"];

/// What the uses of one name tell. Of each kind of use, the first counts.
#[derive(Default)]
struct Evidence<'a> {
    call: Option<(&'a Instruction, &'a Call)>,
    /// The type of its address.
    pointer: Option<&'a Type>,
    indexed_as: Option<&'a Type>,
    accessed_as: Option<&'a Type>,
    is_function: bool,
    is_thread_local: bool,
}

/// One line for each name that a declaration can stand for.
pub fn declarations(source: Source<'_>, references: &[&Reference]) -> Vec<String> {
    let evidence = survey(source);
    let declare = |reference: &&Reference| evidence.get(&reference.key)?.declaration(source, reference.span);
    references.iter().filter_map(declare).collect()
}

fn survey(source: Source<'_>) -> FxHashMap<&Key, Evidence<'_>> {
    let mut all: FxHashMap<&Key, Evidence<'_>> = FxHashMap::default();
    for part in parts(source.unit) {
        match part {
            Part::Instruction(instruction) => note(&mut all, instruction),
            Part::Operand(operand) => match &operand.value {
                Value::Global(key) => _ = all.entry(key).or_default().pointer.get_or_insert(&operand.ty),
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
        if callee.name.text().is_some_and(|name| name.starts_with("llvm.threadlocal.address")) {
            let variables = instruction.arguments().iter().filter_map(global_in);
            variables.for_each(|key| all.entry(key).or_default().is_thread_local = true);
        }
    } else if let Some((address, ty)) = access(instruction) {
        global_in(address).inspect(|&key| _ = all.entry(key).or_default().accessed_as.get_or_insert(ty));
    } else if let (Opcode::GetElementPtr, Some(ty), [base, _, _, ..]) =
        (instruction.opcode, &instruction.ty, &*instruction.operands)
    {
        global_in(base).inspect(|&key| _ = all.entry(key).or_default().indexed_as.get_or_insert(&ty.ty));
    }
}

/// The address that an instruction reads or writes, and the type of what lies there.
pub fn access(instruction: &Instruction) -> Option<(&Operand, &Type)> {
    match (instruction.opcode, &*instruction.operands) {
        (Opcode::Load, [address]) => Some((address, &instruction.ty.as_ref()?.ty)),
        (Opcode::Store, [value, address]) | (Opcode::AtomicRmw | Opcode::CmpXchg, [address, value, ..]) => {
            Some((address, &value.ty))
        }
        _ => None,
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
            Some(Type::Pointer(space, pointee)) => (*space, pointee.as_deref()),
            Some(Type::Unknown) | None => (AddressSpace::Number(0), None),
            Some(_) => return None,
        };
        if let Some((instruction, call)) = self.call {
            return from_call(source, name, instruction, call).map(|header| format!("{header}{space}"));
        }
        let fallback = Type::Integer(8);
        Some(match pointee.or(self.indexed_as).or(self.accessed_as).unwrap_or(&fallback) {
            Type::Function(signature) => format!("declare {}{space}", header(name, signature, |_| String::new())),
            _ if self.is_function => format!("declare i32 {name}(...){space}"),
            ty => {
                let ty = if matches!(ty, Type::Vector(length, _) if length.scalable) { &fallback } else { ty };
                let thread_local = if self.is_thread_local { " thread_local" } else { "" };
                format!("{name} = external{thread_local}{space} global {ty}")
            }
        })
    }
}

fn from_call(source: Source<'_>, name: &str, instruction: &Instruction, call: &Call) -> Option<String> {
    let from_arguments;
    let signature = match &instruction.ty.as_ref()?.ty {
        Type::Function(signature) => &**signature,
        result => {
            let parameters = instruction.arguments().iter().map(|argument| argument.ty.clone()).collect();
            from_arguments = FunctionType { result: result.clone(), parameters, variadic: false };
            &from_arguments
        }
    };
    if signature.result == Type::Unknown || signature.parameters.contains(&Type::Unknown) {
        return None;
    }
    let spelt = |span: Span| format!(" {}", with_stand_ins(span.of(source.text)));
    let attributes = |slot| {
        let placed = call.attributes.iter().filter(|it| it.slot == slot);
        let needed = placed.filter(|it| it.attribute.keyword().is_some_and(|word| OF_THE_ABI.contains(&word)));
        needed.map(|it| spelt(it.span)).collect::<String>()
    };
    let convention = call.convention.map(|it| spelt(it.span)).unwrap_or_default();
    Some(format!("declare{convention}{} {}", attributes(Slot::Result), header(name, signature, attributes)))
}

fn header(name: &str, signature: &FunctionType, attributes: impl Fn(Slot) -> String) -> String {
    let fixed = (0..).zip(&signature.parameters).map(|(at, ty)| format!("{ty}{}", attributes(Slot::Parameter(at))));
    let parameters: Vec<String> = fixed.chain(signature.variadic.then(|| "...".to_owned())).collect();
    format!("{} {name}({})", signature.result, parameters.join(", "))
}
