//! The named lists that LLVM reads: module flags, and the names of compilers and their arguments.
//!
//! Each chunk judges the entries that it defines itself, so that an error stands at its node.

use rustc_hash::FxHashSet;

use super::nodes::{Judged, Nodes, Stop, Tuple, integer, is_node, key, text};
use crate::ir::{Code, Diagnostic, Key, Space};
use crate::llvm::model::{Metadata, MetadataOperand, Tables};
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::restrictions;

const REQUIRE: u128 = 3;
const APPEND: u128 = 5;
const APPEND_UNIQUE: u128 = 6;
const MAX: u128 = 7;
const MIN: u128 = 8;

pub fn check<'a>(checker: Checker<'_>, nodes: Nodes<'a>) {
    let unit = checker.source.unit;
    for definition in &Tables::of(unit).metadata {
        if matches!(definition.node.metadata, Metadata::Arguments(_))
            && checker.enforces(restrictions::INLINE_ARGUMENT_LISTS)
        {
            let message = "`!DIArgList` is written where it is used, and cannot have a number";
            checker.report(Err(Diagnostic::new(Code::InvalidMetadata, definition.node.span, message).into()));
        }
    }
    let judge = |list: &str, rule: &mut dyn FnMut(Tuple<'a>) -> Judged| {
        for entry in entries(nodes, list) {
            let Metadata::Node(number) = entry.metadata else { continue };
            let Some(defined) = nodes.module.lookup(&key(number)) else { continue };
            let Some(definition) = nodes.definition(defined) else { continue };
            let parts = match &definition.node.metadata {
                Metadata::Tuple(parts) => &parts[..],
                Metadata::Specialised => &[],
                _ => continue,
            };
            if let Err(Stop::Flaw(message, _)) =
                rule(Tuple { number: Some(number), distinct: definition.distinct, parts })
                && std::ptr::eq(nodes.module.unit_of(defined), unit)
            {
                let error = Diagnostic::new(Code::InvalidMetadata, definition.node.span, message).once_for(key(number));
                checker.report(Err(error.related_symbol(Key::new(Space::Metadata, list), "it is listed here").into()));
            }
        }
    };
    for list in ["llvm.ident", "llvm.commandline"] {
        judge(list, &mut |node| {
            node.require(matches!(node.parts, [only] if text(only).is_some()), "this node must hold exactly one string")
        });
    }
    let mut names = FxHashSet::default();
    judge("llvm.module.flags", &mut |flag| check_flag(nodes, flag, &mut names));
}

fn entries<'a>(nodes: Nodes<'a>, list: &str) -> &'a [MetadataOperand] {
    let definition = nodes.module.lookup(&Key::new(Space::Metadata, list)).and_then(|it| nodes.definition(it));
    match definition.map(|it| &it.node.metadata) {
        Some(Metadata::Tuple(entries)) => entries,
        _ => &[],
    }
}

fn check_flag<'a>(nodes: Nodes<'a>, flag: Tuple<'a>, names: &mut FxHashSet<&'a [u8]>) -> Judged {
    const SHAPE: &str = "a module flag holds a behaviour from 1 to 8, a name and a value";
    let [behaviour, name, value] = flag.parts else { return flag.require(false, SHAPE) };
    let (Some((_, behaviour @ 1..=MIN)), Some(name)) = (integer(behaviour)?, text(name)) else {
        return flag.require(false, SHAPE);
    };
    if behaviour == REQUIRE {
        let is_pair =
            nodes.tuple(&value.metadata)?.is_some_and(|it| matches!(it.parts, [name, _] if text(name).is_some()));
        return flag.require(is_pair, "a requirement is a node with another flag's name and its value");
    }
    flag.require(names.insert(name), "the module already has a flag of this name")?;
    let appends = matches!(behaviour, APPEND | APPEND_UNIQUE);
    flag.require(!appends || is_node(value), "a flag that appends has a node as its value")?;
    match (behaviour, name) {
        (MAX | MIN, _) | (_, b"wchar_size" | b"SemanticInterposition") => {
            flag.require(integer(value)?.is_some(), "the value of this flag must be an integer")
        }
        (_, b"CG Profile") => {
            const EDGES: &str = "a call graph profile lists nodes of a caller, a callee and a count";
            let mut edges = nodes.child(flag, value, EDGES)?.parts.iter();
            edges.try_for_each(|edge| flag.require(nodes.child(flag, edge, EDGES)?.parts.len() == 3, EDGES))
        }

        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn an_entry_is_judged_at_its_node() {
        check(
            r#"
            !llvm.module.flags = !{!0, !1, !2, !3}
            !llvm.ident = !{!4}
            !0 = !{i32 1, !"wchar_size", i32 4}
            !1 = !{i32 2, !"wchar_size", i32 2}
            ;    ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: invalid-metadata already has
            !2 = !{i32 9, !"a", i32 1}
            ;    ^^^^^^^^^^^^^^^^^^^^^ error: invalid-metadata from 1 to 8
            !3 = !{i32 7, !"b", !"c"}
            ;    ^^^^^^^^^^^^^^^^^^^^ error: invalid-metadata integer
            !4 = !{}
            ;    ^^^ error: invalid-metadata one string"#,
        );
    }
}
