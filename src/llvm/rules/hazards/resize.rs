//! The fixes that make a variable and an access to it the same size.

use super::pointers::Object;
use super::scene::Scene;
use super::touch::{Amount, Touch};
use crate::ir::{Context, Fix, InstId, Key, Module, Rewrite, Source, snippet};
use crate::llvm::edit::globals::Home;
use crate::llvm::edit::{Conversion, Mismatch, change_type, repeated, suits};
use crate::llvm::model::{Instruction, Number, Tables, Type, Types, Value, View};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::casts;
use crate::rules::edit::Lines;
use crate::text::Span;

/// So many uses of a slot are asked which type they take it for.
const MOST_ASKED: usize = 64;

type Fixer = Box<dyn Fn(Source<'_>, &dyn Module) -> Vec<Fix> + Send + Sync>;

/// With typed pointers there is none: the access then goes through a cast, which says that it is meant.
pub fn fixer<'a>(scene: &'a Scene<'a>, touch: Touch<'a>, object: Object<'a>, offset: i64) -> Fixer {
    let (Amount::Of(accessed), Some(held), false) = (touch.amount, object.ty(), scene.types.writes_pointees()) else {
        return Box::new(|_, _| Vec::new());
    };
    if let Some(load) = load_pointer(scene, touch, object) {
        return load;
    }
    let is_variable = scene.variable_at(touch.pointer).is_some();
    let wanted = match indexed_as(scene, touch, object) {
        Some(whole) => Some(whole.clone()),
        None if offset == 0 => Some(accessed.clone()),
        None => lengthened(scene, held, accessed, offset),
    };
    let enlarge: Fixer = match (wanted, object) {
        (None, _) => Box::new(|_, _| Vec::new()),
        (Some(wanted), Object::Slot(slot)) => enlarge_slot(slot, &wanted, touch.site.instruction.alignment),
        (Some(wanted), Object::Global(key, _)) => enlarge_global(key.clone(), wanted),
    };
    if !is_variable || !can_narrow(scene, touch.site, held) {
        return enlarge;
    }
    let narrow = narrow(scene, touch.site, held);
    let is_access_at_fault = match object {
        Object::Slot(slot) => is_large_enough(scene, slot, held),
        Object::Global(..) => true,
    };
    Box::new(move |source, module| {
        let enlarged = enlarge(source, module);
        let narrowed = narrow(source, module);
        if is_access_at_fault { [narrowed, enlarged].concat() } else { [enlarged, narrowed].concat() }
    })
}

/// The accesses that go straight to a slot.
fn accesses<'a>(slot: Site<'a>) -> impl Iterator<Item = (Site<'a>, &'a Type)> {
    slot.users().take(MOST_ASKED).filter_map(|(span, user)| {
        Some((user, user.instruction.access().filter(|access| access.pointer.span == span)?.ty))
    })
}

/// Whether half of a slot's accesses agree with it, and the others can be made to. All of them get the same answer,
/// so that their fixes go together.
fn is_large_enough<'a>(scene: &'a Scene<'a>, slot: Site<'a>, held: &'a Type) -> bool {
    let (fitting, others): (Vec<_>, Vec<_>) = accesses(slot).partition(|(_, ty)| scene.types.same(ty, held));
    fitting.len() >= others.len() && others.iter().all(|(user, _)| can_narrow(scene, *user, held))
}

fn can_narrow(scene: &Scene<'_>, access: Site<'_>, held: &Type) -> bool {
    let can_cast = |ty: &Type| !casts::between(scene.types, ty, held).is_empty();
    match (access.instruction.view(), held) {
        (View::Load { ty, .. }, _) => can_cast(&ty.ty),
        (View::Store { value, .. }, _) if matches!(value.value, Value::Local(_)) => can_cast(&value.ty),
        (View::Store { value, .. }, Type::Integer(bits)) if value.value.integer().is_some() => {
            value.signed(*bits) == value.value.integer()
        }
        (View::Store { value, .. }, _) => suits(access.checker.source, scene.types, value, held),
        _ => false,
    }
}

/// A variable that is given a pointer is not what that points to. Each of its `getelementptr`s lacks a `load`.
fn load_pointer<'a>(scene: &'a Scene<'a>, touch: Touch<'a>, object: Object<'a>) -> Option<Fixer> {
    let held = object.ty().filter(|ty| scene.types.is_pointer(ty))?;
    let is_stored = |(user, ty): (Site<'_>, &Type)| user.instruction.opcode == Opcode::Store && ty == held;
    let steps: Vec<&Instruction> = match object {
        Object::Slot(slot) if !accesses(slot).any(is_stored) => return None,
        Object::Slot(slot) => slot.users().take(MOST_ASKED).map(|(_, user)| user.instruction).collect(),
        Object::Global(..) => scene.steps(touch.pointer).into_iter().take(1).collect(),
    };
    let source = touch.site.checker.source;
    let load = |step: &Instruction| match step.view() {
        View::ElementPointer { base, .. } => Some(Mismatch::new(source, scene.types, base, held)),
        _ => None,
    };
    let loads: Vec<Mismatch> = steps.into_iter().filter_map(load).collect();
    (!loads.is_empty()).then(|| -> Fixer {
        Box::new(move |source, _| {
            let fixes = loads.iter().filter_map(|load| load.converted_by(source, &Conversion::Load));
            Vec::from_iter(fixes.reduce(|mut all, fix| {
                all.rewrite.merge(fix.rewrite);
                all
            }))
        })
    })
}

/// The larger type that the address takes the variable for, as when a struct got the slot of a pointer to it.
fn indexed_as<'a>(scene: &'a Scene<'a>, touch: Touch<'a>, object: Object<'a>) -> Option<&'a Type> {
    let View::ElementPointer { ty, indices: [first, ..], .. } = scene.steps(touch.pointer).first()?.view() else {
        return None;
    };
    (first.value.integer() == Some(0) && scene.sizes.allocated(&ty.ty)? > object.bytes(scene)?).then_some(&ty.ty)
}

/// An array that just holds the element at `offset`.
fn lengthened<'a>(scene: &'a Scene<'a>, held: &'a Type, accessed: &Type, offset: i64) -> Option<Type> {
    let Type::Array(array) = held else { return None };
    let element = scene.sizes.allocated(&array.1).filter(|_| scene.types.same(&array.1, accessed))?;
    Some(Type::array(u64::try_from(offset).ok()?.checked_div(element)? + 1, array.1.clone()))
}

fn enlarge_slot(slot: Site<'_>, wanted: &Type, needed: Option<Number>) -> Fixer {
    let fix = slot.instruction.ty.as_ref().map(|written| {
        let mut rewrite = change_type(written.span, wanted).rewrite;
        if let Some((own, needed)) = slot.instruction.alignment.zip(needed).filter(|(own, it)| own.value < it.value) {
            rewrite.replace(own.span, needed.value.to_string());
        }
        Fix::new(format!("Change type of `{}` to `{wanted}`", slot.name()), rewrite)
    });
    Box::new(move |_, _| Vec::from_iter(fix.clone()))
}

/// Only if its initialiser means the same for the new type.
fn enlarge_global(key: Key, wanted: Type) -> Fixer {
    Box::new(move |source, module| {
        let suits = |home: &Home<'_>| match home.global.value.as_ref().map(|it| &it.value) {
            Some(Value::Integer(_)) => matches!(wanted, Type::Integer(_)),
            other => matches!(other, Some(Value::Zero | Value::Undef | Value::Poison)),
        };
        let rewrite = Home::of(source, module, &key).filter(suits).and_then(|home| home.retyped(&wanted));
        Vec::from_iter(rewrite.map(|rewrite| Fix::new(format!("Change type of `{key}` to `{wanted}`"), rewrite)))
    })
}

/// Makes the access one of the type `held`, and converts the value.
fn narrow<'a>(scene: &'a Scene<'a>, site: Site<'a>, held: &'a Type) -> Fixer {
    let id = site.id;
    let opcode_span = site.instruction.opcode_span;
    let to = held.clone();
    let stored = match site.instruction.view() {
        View::Store { value, .. } => Some(Mismatch::new(site.checker.source, scene.types, value, held)),
        _ => None,
    };
    let natural = scene.sizes.allocated(held).filter(|bytes| bytes.is_power_of_two());
    let realigned = site.instruction.alignment.zip(natural).filter(|(stated, natural)| stated.value > *natural);
    Box::new(move |source, _| {
        let Some(stored) = &stored else {
            return source.context_at(opcode_span.start).and_then(|cx| narrow_load(cx, id, &to)).unwrap_or_default();
        };
        let mut fixes = stored.offers(source).ranked();
        if let Some((stated, natural)) = realigned {
            fixes.iter_mut().for_each(|fix| fix.rewrite.replace(stated.span, natural.to_string()));
        }
        fixes
    })
}

/// A new load goes above, and the old one becomes a cast, so that its readers stay as they are.
fn narrow_load(cx: Context<'_>, load: InstId, held: &Type) -> Option<Vec<Fix>> {
    let instruction = Tables::instruction(cx, load).filter(|it| it.words.is_empty())?;
    let View::Load { ty, pointer } = instruction.view() else { return None };
    let address = repeated(cx, pointer)?;
    let name = cx.name_of(cx.body[load].def?)?;
    let lines = Lines::new(cx);
    let fix = |cast: Opcode| {
        let mut rewrite = Rewrite::default();
        let narrow = rewrite.fresh(name.with_suffix(".narrow"));
        let new_load = snippet![narrow, format!(" = load {held}, {} ", pointer.ty), address.clone()];
        lines.insert(&mut rewrite, lines.before(load), new_load);
        let conversion = snippet![format!("{} {held} ", cast.name()), narrow, format!(" to {}", ty.ty)];
        rewrite.replace(Span::new(instruction.opcode_span.start, cx.body[load].span.end), conversion);
        Fix::new(format!("Load `{held}`, then `{}` to `{}`", cast.name(), ty.ty), rewrite)
    };
    Some(casts::between(&Types::of(cx.source), held, &ty.ty).into_iter().map(fix).collect())
}
