//! `out-of-bounds`: an access does not lie within its slot or its global.

use super::pointers::Object;
use super::resize;
use super::scene::Scene;
use super::touch::{Amount, Touch};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Instruction, Operand, Type, View, Written};
use crate::llvm::tables::opcodes::Opcode;
use crate::rules::wording::counted;
use crate::text::Span;

pub fn check<'a>(scene: &'a Scene<'a>, touch: Touch<'a>, object: Object<'a>, bytes: u64) {
    let Some(size) = object.bytes(scene) else { return };
    let warning = match scene.offset(touch.pointer) {
        Some(offset) if u64::try_from(offset).is_ok_and(|start| start.saturating_add(bytes) <= size) => return,
        Some(offset) => Some(outside(scene, touch, object, Overrun { offset, bytes, size })),
        None => strides_over(scene, touch, object),
    };
    let Some(warning) = warning else { return };
    scene.warn(touch.site, object.related_to(warning, "its size is set here"));
}

#[derive(Clone, Copy)]
struct Overrun {
    offset: i64,
    bytes: u64,
    size: u64,
}

fn outside<'a>(scene: &'a Scene<'a>, touch: Touch<'a>, object: Object<'a>, overrun: Overrun) -> Diagnostic {
    let Overrun { offset, bytes, size } = overrun;
    let (verb, outcome) = verb_and_outcome(touch);
    let name = object.name();
    let amount = in_bytes(bytes);
    let size = in_bytes(size);
    let message = match offset {
        ..0 => format!("this {verb} at offset {offset}, before the start of `{name}`, so it {outcome}"),
        0 => format!("this {verb} {amount}, but `{name}` has only {size}, so it {outcome}"),
        _ => format!("this {verb} {amount} at offset {offset}, but `{name}` has only {size}, so it {outcome}"),
    };
    let mut warning = Diagnostic::new(Code::OutOfBounds, touch.pointer.span, message);
    let stride = scene.steps(touch.pointer).into_iter().find_map(|step| Stride::of(scene, step));
    if let Some(stride) = stride {
        warning = warning.related(stride.first.span, stride.explanation());
    }
    let first_index = stride.and_then(|stride| stride.mended(scene));
    let resized = resize::fixer(scene, touch, object, offset);
    warning.fixed_by(move |source, module| first_index.iter().cloned().chain(resized(source, module)).collect())
}

/// A variable index over the whole of an array is within it only while it is 0, when it would not be needed.
fn strides_over<'a>(scene: &'a Scene<'a>, touch: Touch<'a>, object: Object<'a>) -> Option<Diagnostic> {
    let first_step = scene.steps(touch.pointer).into_iter().find(|step| step.opcode == Opcode::GetElementPtr)?;
    let stride = Stride::of(scene, first_step).filter(|it| it.first.value.integer().is_none())?;
    let (Amount::Of(accessed), Type::Array(array)) = (touch.amount, scene.types.resolve(&stride.ty.ty)) else {
        return None;
    };
    if array.0 < 2 || object.ty() != Some(&stride.ty.ty) || scene.types.same(accessed, &stride.ty.ty) {
        return None;
    }
    let (verb, outcome) = verb_and_outcome(touch);
    let name = object.name();
    let index = touch.site.checker.source.excerpt(stride.first.span);
    let message = format!("unless `{index}` is 0, this {verb} outside `{name}`, so it {outcome}");
    let warning = Diagnostic::new(Code::OutOfBounds, touch.pointer.span, message);
    let fix = stride.mended(scene);
    Some(warning.related(stride.first.span, stride.explanation()).fixed_by(move |_, _| Vec::from_iter(fix.clone())))
}

fn verb_and_outcome(touch: Touch<'_>) -> (&'static str, &'static str) {
    if touch.writes { ("writes", "overwrites other memory") } else { ("reads", "gets garbage") }
}

fn in_bytes(count: u64) -> String {
    counted(usize::try_from(count).unwrap_or(usize::MAX), "byte")
}

/// A `getelementptr` over an array or a struct, whose first index is not 0.
#[derive(Clone, Copy)]
struct Stride<'a> {
    ty: &'a Written,
    first: &'a Operand,
    indices: &'a [Operand],
}

impl<'a> Stride<'a> {
    fn of(scene: &Scene<'_>, step: &'a Instruction) -> Option<Stride<'a>> {
        let View::ElementPointer { ty, indices: indices @ [first, ..], .. } = step.view() else { return None };
        let has_parts = scene.types.part(&ty.ty, 0).is_some();
        (has_parts && first.value.integer() != Some(0)).then_some(Stride { ty, first, indices })
    }

    fn explanation(self) -> String {
        format!("a first index steps over whole `{}`s; a second one picks a part", self.ty.ty)
    }

    /// With a first index of 0, if the others then pick a part. A typed pointer would change its type by that.
    fn mended(self, scene: &'a Scene<'a>) -> Option<Fix> {
        let types = scene.types;
        let mut rewrite = Rewrite::default();
        let first = self.first.whole_span().start;
        rewrite.replace(Span::at(first), format!("{} 0, ", self.first.ty));
        let mut ty = &self.ty.ty;
        for index in self.indices {
            let position = match (index.value.integer(), types.resolve(ty)) {
                (Some(literal), _) => u64::try_from(literal).ok()?,
                (None, Type::Array(_)) => 0,
                (None, _) => return None,
            };
            if types.structure(ty).is_some() && index.ty != Type::Integer(32) {
                rewrite.replace(index.ty_span, "i32");
            }
            ty = types.part(ty, position)?;
        }
        let title = format!("Add a first index of 0, so that the next picks a part of `{}`", self.ty.ty);
        (!types.writes_pointees()).then(|| Fix::new(title, rewrite))
    }
}
