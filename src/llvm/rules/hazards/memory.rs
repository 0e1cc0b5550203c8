//! `null-access` and `store-to-constant`: what an instruction reads, writes or calls is not there for that.

use super::out_of_bounds;
use super::pointers::{Base, Object};
use super::scene::Scene;
use super::touch::{Amount, Touch};
use crate::ir::{Code, Diagnostic, Fix, Key};
use crate::llvm::edit::globals::Home;
use crate::llvm::model::{AddressSpace, Operand, Type, Value, View};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::opcodes::Opcode;

/// No system maps its first page. Beyond it, an offset from `null` may be a way to write an address.
const FIRST_PAGE: i64 = 4096;

pub fn check<'a>(scene: &'a Scene<'a>, site: Site<'a>) {
    if let Some(access) = site.instruction.access() {
        let writes = site.instruction.opcode != Opcode::Load;
        check_touch(scene, Touch { site, pointer: access.pointer, writes, amount: Amount::Of(access.ty) });
    }
    let Some(call) = site.instruction.call() else { return };
    if let Some(Base::Nothing(literal)) = scene.base(&call.callee) {
        check_nothing(scene, site, &call.callee, literal, "calls");
    }
    if let Some(Transfer { target, source, bytes }) = Transfer::of(scene, site) {
        let amount = Amount::Bytes(bytes);
        check_touch(scene, Touch { site, pointer: target, writes: true, amount });
        if let Some(pointer) = source {
            check_touch(scene, Touch { site, pointer, writes: false, amount });
        }
    }
}

/// A `memcpy`, `memmove` or `memset` of a constant length: LLVM's, or the C library's.
struct Transfer<'a> {
    target: &'a Operand,
    source: Option<&'a Operand>,
    bytes: u64,
}

impl<'a> Transfer<'a> {
    fn of(scene: &Scene<'a>, site: Site<'a>) -> Option<Transfer<'a>> {
        let [target, second, length, ..] = site.instruction.arguments() else { return None };
        let name = site.intrinsic().or_else(|| Some(scene.foreign_callee(site)?.name()))?;
        let mut parts = name.strip_prefix("llvm.").unwrap_or(name).split('.');
        let source = match (parts.next()?, parts.next()) {
            ("memcpy" | "memmove", _) => Some(second),
            ("memset", Some("pattern")) => return None,
            ("memset", _) => None,
            _ => return None,
        };
        let bytes = u64::try_from(length.value.integer()?).ok().filter(|&it| it > 0)?;
        Some(Transfer { target, source, bytes })
    }
}

fn check_touch<'a>(scene: &'a Scene<'a>, touch: Touch<'a>) {
    let Touch { site, pointer, writes, amount } = touch;
    let Some(base) = scene.base(pointer) else { return };
    let bytes = match amount {
        Amount::Of(ty) => scene.sizes.accessed(ty),
        Amount::Bytes(bytes) => Some(bytes),
    };
    match (base, bytes) {
        (_, Some(0)) => {}
        (Base::Nothing(literal), _) => {
            check_nothing(scene, site, pointer, literal, if writes { "writes through" } else { "reads through" });
        }
        (Base::Object(Object::Global(key, global)), _) if writes && global.storage.is_constant => {
            scene.warn(site, written_constant(pointer, key));
        }
        (Base::Object(object), Some(bytes)) => out_of_bounds::check(scene, touch, object, bytes),
        (Base::Object(_), None) => {}
    }
}

fn check_nothing<'a>(scene: &'a Scene<'a>, site: Site<'a>, pointer: &'a Operand, literal: &Operand, verb: &str) {
    let is_null = matches!(literal.value, Value::Null | Value::Zero);
    if is_on_purpose(site) || (is_null && may_be_mapped(scene, pointer, literal)) {
        return;
    }
    let (name, outcome) = match literal.value {
        Value::Undef => ("undef", "which may be any address"),
        Value::Poison => ("poison", "which may be any address"),
        _ => ("null", "which crashes"),
    };
    let message = format!("this {verb} `{name}`, {outcome}; the optimiser deletes the code around it");
    let mut warning = Diagnostic::new(Code::NullAccess, pointer.span, message);
    if !pointer.span.contains(literal.span) {
        warning = warning.related(literal.span, "the address comes from here");
    }
    scene.warn(site, warning);
}

/// A `volatile` access is how a program asks for a crash, and these stores are how passes mark a dead end.
fn is_on_purpose(site: Site<'_>) -> bool {
    let is_mark = match site.instruction.view() {
        View::Store { value, pointer } => matches!(
            (&value.value, &pointer.value),
            (Value::Undef | Value::Poison, _) | (Value::Bool(true), Value::Undef | Value::Poison)
        ),
        _ => false,
    };
    is_mark || site.instruction.word("volatile").is_some()
}

fn may_be_mapped<'a>(scene: &'a Scene<'a>, pointer: &'a Operand, null: &Operand) -> bool {
    let space = |operand: &Operand| match scene.types.resolve(&operand.ty) {
        Type::Pointer(space, _) => *space,
        _ => AddressSpace::Unknown,
    };
    [pointer, null].into_iter().any(|it| scene.types.address_space(space(it)) != Some(0))
        || scene.attributes.may_have("null_pointer_is_valid")
        || scene.offset(pointer).is_none_or(|offset| !(0..FIRST_PAGE).contains(&offset))
}

fn written_constant(pointer: &Operand, global: &Key) -> Diagnostic {
    let message = format!("`{global}` is a `constant`, so writing to it crashes, or is lost once it is optimised");
    let key = global.clone();
    let warning = Diagnostic::new(Code::StoreToConstant, pointer.span, message);
    warning.related_symbol(key.clone(), "declared `constant` here").fixed_by(move |source, module| {
        let rewrite = Home::of(source, module, &key)
            .and_then(|home| Some(home.replacing(home.global.word("constant")?.span, "global")));
        Vec::from_iter(rewrite.map(|rewrite| Fix::new(format!("Make `{key}` a `global`"), rewrite)))
    })
}

/// For an address that a library function writes through.
pub fn check_written<'a>(scene: &'a Scene<'a>, site: Site<'a>, target: &'a Operand) {
    if let Some(Object::Global(key, global)) = scene.object(target)
        && global.storage.is_constant
    {
        scene.warn(site, written_constant(target, key));
    }
}
