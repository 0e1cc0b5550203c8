//! A struct type that has every field which the module indexes. Its size is a guess.

use rustc_hash::{FxHashMap, FxHashSet};

use super::LARGE_MODULE;
use crate::ir::{Body, Key, Module, NameId, Naming, Reference, Source, Unit};
use crate::llvm::model::{
    Access, Aggregate, Instruction, Operand, Part, StructType, Tables, Type, TypeSummary, Value, View,
};
use crate::llvm::tables::opcodes::Opcode;
use crate::text::with_stand_ins;

/// Beyond these, indices are taken for a mistake.
const DEEPEST: usize = 64;
const MOST_FIELDS: u64 = 4096;

/// In a large module, another chunk that names more symbols is not read: it could be once for each.
const MOST_NEEDS: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Field(u64),
    Element,
}

/// One way into a type, and what was found at its end.
#[derive(Clone)]
struct Path {
    steps: Vec<Step>,
    ty: Option<Type>,
    /// A value of that type is taken out or put in, so no other will do.
    is_exact: bool,
}

/// One line for each of the missing types.
pub fn definitions(source: Source<'_>, module: &dyn Module, references: &[&Reference]) -> Vec<String> {
    if references.is_empty() {
        return Vec::new();
    }
    let mut survey = Survey { module, paths: references.iter().map(|it| (&it.key, Vec::new())).collect() };
    let mut seen = FxHashSet::default();
    let users = references.iter().flat_map(|it| module.users_of(&it.key));
    for unit in users {
        let is_new = seen.insert(std::ptr::from_ref(unit));
        let is_affordable = unit.needs.len() <= MOST_NEEDS || module.units().len() <= LARGE_MODULE;
        if is_new && (is_affordable || std::ptr::eq(unit, source.unit)) {
            survey.read(unit);
        }
    }
    let define = |reference: &&Reference| {
        let paths: Vec<&Path> = survey.paths[&reference.key].iter().collect();
        let ty = match shape(&paths, 0) {
            structure @ Type::Struct(_) => structure,
            other => Type::structure([other]),
        };
        format!("{} = type {ty} ; stand-in", with_stand_ins(reference.span.of(source.text)))
    };
    references.iter().map(define).collect()
}

struct Survey<'a> {
    module: &'a dyn Module,
    paths: FxHashMap<&'a Key, Vec<Path>>,
}

impl Survey<'_> {
    fn read(&mut self, unit: &Unit) {
        for (body, definition) in unit.bodies.iter().zip(&Tables::of(unit).definitions) {
            let instructions = body.insts.iter().zip(definition.statements.iter());
            let instructions = instructions.filter_map(|(inst, statement)| Some((inst, statement.instruction()?)));
            let (written, accessed) = types_of_locals(body, instructions.clone().map(|(_, it)| it));
            for (inst, instruction) in instructions {
                let Some(Naming::Written(name)) = inst.def.map(|def| body[def].naming) else { continue };
                match (instruction.opcode, written.get(&name)) {
                    (Opcode::GetElementPtr, Some(Type::Pointer(_, Some(pointee)))) if pointee.is_known() => {
                        self.index(instruction, Some(pointee), true);
                    }
                    (Opcode::GetElementPtr, _) => self.index(instruction, accessed.get(&name).copied(), false),
                    (Opcode::ExtractValue, Some(ty)) => self.index(instruction, Some(ty), true),
                    _ => {}
                }
            }
        }
        for part in Tables::of(unit).parts() {
            match part {
                Part::Instruction(it) if let View::InsertValue { value, .. } = it.view() => {
                    self.index(it, Some(&value.ty), true);
                }
                Part::Instruction(it) => self.index(it, None, false),
                Part::Operand(Operand { ty, value: Value::Aggregate(kind, fields), .. }) => {
                    let fields = fields.iter().map(|field| field.ty.clone()).collect();
                    let whole = StructType { packed: *kind == Aggregate::PackedStruct, fields };
                    self.add(ty, &[], Some(&Type::Struct(whole.into())), true);
                }
                Part::Operand(Operand {
                    ty: Type::Pointer(_, Some(pointee)), value: Value::Expression(it), ..
                }) if it.opcode == Opcode::GetElementPtr && pointee.is_known() => {
                    self.index(it, Some(pointee), true);
                }
                Part::Operand(_) => {}
            }
        }
    }

    /// Notes the way that an instruction takes into a type, if it takes one.
    fn index(&mut self, instruction: &Instruction, found: Option<&Type>, is_exact: bool) {
        let (root, steps): (_, Vec<Step>) = match instruction.view() {
            // The first index steps over whole objects.
            View::ElementPointer { ty, indices, .. } => (&ty.ty, indices.iter().skip(1).map(step).collect()),
            View::ExtractValue { aggregate, indices } | View::InsertValue { aggregate, indices, .. } => {
                (&aggregate.ty, indices.iter().map(|index| Step::Field(index.value)).collect())
            }
            _ => return,
        };
        if !steps.is_empty() {
            self.add(root, &steps, found, is_exact);
        }
    }

    /// Follows `steps` through the types that are known, up to a missing one.
    fn add(&mut self, root: &Type, mut steps: &[Step], found: Option<&Type>, is_exact: bool) {
        let module = self.module;
        let mut ty = root;
        loop {
            let structure = match ty {
                Type::Named(key) => match module.lookup(key).and_then(|defined| defined.get()) {
                    Some(TypeSummary::Struct(structure)) => Some(structure),
                    _ => break,
                },
                Type::Struct(structure) => Some(structure),
                _ => None,
            };
            let inner = match (structure, ty, steps.first()) {
                (Some(structure), _, Some(&Step::Field(index))) => structure.fields.get(index as usize),
                (_, Type::Array(array), Some(_)) => Some(&array.1),
                _ => None,
            };
            let Some(inner) = inner else { return };
            ty = inner;
            steps = &steps[1..];
        }
        // A guess at a named part could make a type contain itself.
        let mut names = Vec::new();
        if let Some(ty) = found {
            ty.named_parts(&mut names);
        }
        let found = found.filter(|&it| *it != Type::Unknown && (is_exact || names.is_empty()));
        let is_sane = steps.len() < DEEPEST && !steps.iter().any(|it| matches!(it, Step::Field(MOST_FIELDS..)));
        if let Type::Named(key) = ty
            && let Some(paths) = self.paths.get_mut(&**key).filter(|_| is_sane)
        {
            paths.push(Path { steps: steps.to_vec(), ty: found.cloned(), is_exact });
        }
    }
}

type ByName<'a> = FxHashMap<NameId, &'a Type>;

/// The type with which each local is first used, and that which is loaded or stored through it.
fn types_of_locals<'a>(body: &Body, instructions: impl Iterator<Item = &'a Instruction>) -> (ByName<'a>, ByName<'a>) {
    let mut written = ByName::default();
    let mut accessed = ByName::default();
    let note = |types: &mut ByName<'a>, operand: &Operand, ty: &'a Type| {
        if let Value::Local(id) = operand.value {
            types.entry(body[id].name).or_insert(ty);
        }
    };
    for instruction in instructions {
        instruction.operands.iter().for_each(|operand| note(&mut written, operand, &operand.ty));
        if let Some(Access { pointer, ty, .. }) = instruction.access() {
            note(&mut accessed, pointer, ty);
        }
    }
    (written, accessed)
}

/// Only a constant `i32` can pick a field.
fn step(index: &Operand) -> Step {
    let field = index.value.integer().filter(|_| index.ty == Type::Integer(32));
    field.and_then(|it| u64::try_from(it).ok()).map_or(Step::Element, Step::Field)
}

/// A type in which all `paths` can go on from their step at `depth`.
fn shape(paths: &[&Path], depth: usize) -> Type {
    let (ending, deeper): (Vec<&Path>, Vec<&Path>) = paths.iter().partition(|path| path.steps.len() == depth);
    let exact = ending.iter().filter(|path| path.is_exact).find_map(|path| path.ty.as_ref());
    let likely = || ending.iter().find_map(|path| path.ty.as_ref()).filter(|_| deeper.is_empty());
    if let Some(ty) = exact.or_else(likely) {
        return ty.clone();
    }
    let mut fields: Vec<Vec<&Path>> = Vec::new();
    for &path in &deeper {
        let Step::Field(index) = path.steps[depth] else { return Type::array(1, shape(&deeper, depth + 1)) };
        fields.resize(fields.len().max(index as usize + 1), Vec::new());
        fields[index as usize].push(path);
    }
    if fields.is_empty() { Type::Integer(8) } else { Type::structure(fields.iter().map(|it| shape(it, depth + 1))) }
}
