//! Changes a global from a fix in a function that uses it.

use crate::ir::{Key, Module, Rewrite, Source, Unit};
use crate::llvm::model::{Global, Operand, Part, Tables, Type, Types, Value, View};
use crate::llvm::syntax::names::offset_in_string;
use crate::llvm::tables::opcodes::Opcode;
use crate::text::Span;

/// No more statements and globals than so many are read to find the places that repeat a type.
const MOST_READ: usize = 4000;

/// A global where it is defined or declared.
#[derive(Clone, Copy)]
pub struct Home<'a> {
    source: Source<'a>,
    module: &'a dyn Module,
    key: &'a Key,
    chunk: usize,
    pub global: &'a Global,
    pub text: &'a [u8],
}

impl<'a> Home<'a> {
    pub fn of(source: Source<'a>, module: &'a dyn Module, key: &'a Key) -> Option<Home<'a>> {
        let defined = module.lookup(key)?;
        let unit = module.unit_of(defined);
        let name_span = unit.symbols[defined.symbol as usize].name_span;
        let global = Tables::of(unit).globals.iter().find(|global| global.name_span == name_span)?;
        Some(Home { source, module, key, chunk: defined.chunk as usize, global, text: module.text_of(defined) })
    }

    pub fn replacing(self, span: Span, with: impl Into<String>) -> Rewrite {
        let mut rewrite = Rewrite::default();
        rewrite.elsewhere.push((self.chunk, span, with.into()));
        rewrite
    }

    /// Whether just one place names it, so that it can change to suit that place.
    pub fn has_one_use(self) -> bool {
        let uses = |(_, unit): (usize, &'a Unit)| unit.references.iter().filter(|it| it.key == *self.key);
        self.users().is_some_and(|users| users.into_iter().flat_map(uses).count() == 1)
    }

    /// Makes a string hold other bytes. Of one that is written as `c"..."`, what stays keeps its spelling.
    pub fn holding(self, old: &[u8], new: &[u8]) -> Option<Rewrite> {
        let initialiser = self.global.value.as_ref()?;
        let kept_before = old.iter().zip(new).take_while(|(one, other)| one == other).count();
        let rests = old[kept_before..].iter().rev().zip(new[kept_before..].iter().rev());
        let kept_after = rests.take_while(|(one, other)| one == other).count();
        let mut rewrite = match initialiser.value {
            Value::Bytes(_) => {
                let [start, end] = [kept_before, old.len() - kept_after].map(|at| self.place_of(initialiser, at));
                self.replacing(Span::new(start?, end?), escaped(&new[kept_before..new.len() - kept_after]))
            }
            _ => self.replacing(initialiser.span, format!("c\"{}\"", escaped(new))),
        };
        if old.len() != new.len() {
            rewrite.merge(self.retyped(&Type::array(new.len() as u64, Type::Integer(8)))?);
        }
        Some(rewrite)
    }

    /// Where the byte at `position` of a string is written.
    fn place_of(self, string: &Operand, position: usize) -> Option<u32> {
        Some(string.span.start + offset_in_string(string.span.of(self.text), position)? as u32)
    }

    /// Changes its type, here and where that is repeated to index it or to point to it. `None` if a typed pointer to
    /// it may be used in another way.
    pub fn retyped(self, new: &Type) -> Option<Rewrite> {
        let mut rewrite = self.replacing(self.global.ty.span, new.to_string());
        let Some(users) = self.users() else {
            // With opaque pointers, a `getelementptr` means the same over the old type.
            return (!Types::of(self.source).writes_pointees()).then_some(rewrite);
        };
        for (chunk, unit) in users {
            rewrite.elsewhere.extend(self.repeats(unit, new)?.into_iter().map(|(span, ty)| (chunk, span, ty)));
        }
        Some(rewrite)
    }

    /// The places in a chunk that repeat its type, each with the new text.
    fn repeats(self, unit: &Unit, new: &Type) -> Option<Vec<(Span, String)>> {
        let mut repeats = Vec::new();
        let mut typed_pointers = 0;
        let mut respelt_pointers = 0;
        for part in Tables::of(unit).parts() {
            let pointer = match part {
                Part::Operand(operand) => {
                    typed_pointers += usize::from(self.is_typed_pointer(operand));
                    continue;
                }
                Part::Instruction(instruction) => match instruction.view() {
                    View::ElementPointer { ty, base, indices: [_, _, ..] } if self.is_named_by(base) => {
                        repeats.extend((ty.ty == self.global.ty.ty).then(|| (ty.span, new.to_string())));
                        base
                    }
                    View::Cast { from, .. } if instruction.opcode == Opcode::BitCast => from,
                    _ => continue,
                },
            };
            if let (Type::Pointer(space, _), true) = (&pointer.ty, self.is_typed_pointer(pointer)) {
                repeats.push((pointer.ty_span, format!("{new}{space}*")));
                respelt_pointers += 1;
            }
        }
        (respelt_pointers == typed_pointers).then_some(repeats)
    }

    fn is_named_by(self, operand: &Operand) -> bool {
        matches!(&operand.value, Value::Global(key) if **key == *self.key)
    }

    fn is_typed_pointer(self, operand: &Operand) -> bool {
        self.is_named_by(operand) && matches!(operand.ty, Type::Pointer(_, Some(_)))
    }

    /// The chunks that name it, unless they are too much to read for one fix.
    fn users(self) -> Option<Vec<(usize, &'a Unit)>> {
        let mut left = MOST_READ;
        let counted = |(chunk, unit): (usize, &'a Unit)| {
            left = left.checked_sub(unit.symbols.len() + unit.bodies.iter().map(|it| it.insts.len()).sum::<usize>())?;
            Some((chunk, unit))
        };
        self.module.users_of_global(self.key).map(counted).collect()
    }
}

fn escaped(bytes: &[u8]) -> String {
    let spell = |&byte: &u8| match byte {
        b' '..=b'~' if byte != b'"' && byte != b'\\' => char::from(byte).to_string(),
        _ => format!("\\{byte:02X}"),
    };
    bytes.iter().map(spell).collect()
}
