//! The named lists that LLVM reads. Their entries are judged in the module's survey, and shown at their nodes.

use rustc_hash::FxHashMap;

use super::nodes::{Judged, Nodes, Stop, Tuple, key, text};
use super::{flags, tbaa};
use crate::ir::{Code, Diagnostic, Key, Module, Space};
use crate::llvm::model::{Graph, Metadata, MetadataDefinition};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::names::is_fragment;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions::{INLINE_ARGUMENT_LISTS, NEWEST_METADATA, Restriction};

const ERRNO: &str = "llvm.errno.tbaa";

/// What is wrong with the entries of named lists, by their numbers.
#[derive(Default)]
pub struct Survey(FxHashMap<u32, Objection>);

struct Objection {
    list: &'static str,
    message: &'static str,
    /// `None` if every release minds it.
    restriction: Option<Restriction>,
    /// What a fragment leaves out could mend it.
    needs_whole_module: bool,
}

impl Survey {
    pub fn new(graph: &Graph) -> Survey {
        let nodes = Nodes { graph };
        let entries = |list| Vec::from_iter(graph.entries(list).into_iter().flatten().map(Tuple::of));
        let mut survey = Survey::default();
        for list in ["llvm.ident", "llvm.commandline"] {
            for node in entries(list).into_iter().flatten() {
                let is_string = matches!(node.parts, [only] if text(only).is_some());
                survey.add(list, None, false, node.require(is_string, "this node must hold exactly one string"));
            }
        }
        for tag in entries(ERRNO).into_iter().flatten() {
            survey.add(ERRNO, Some(NEWEST_METADATA), false, tbaa::check(nodes, tag));
        }
        for verdict in flags::check(nodes, entries(flags::LIST)) {
            survey.add(flags::LIST, verdict.restriction, verdict.needs_whole_module, verdict.judged);
        }
        survey
    }

    fn add(&mut self, list: &'static str, restriction: Option<Restriction>, needs_whole_module: bool, judged: Judged) {
        if let Err(Stop::Flaw(message, Some(number))) = judged {
            self.0.entry(number).or_insert(Objection { list, message, restriction, needs_whole_module });
        }
    }
}

pub fn check(checker: Checker<'_>, module: &dyn Module, survey: &Survey) {
    for definition in &checker.tables.metadata {
        let name = &checker.source.unit.symbols[definition.symbol as usize].key.name;
        checker.report(check_definition(checker, definition, name.text()));
        if let Some(number) = name.number()
            && let Some(objection) = survey.0.get(&number)
            && objection.restriction.is_none_or(|restriction| checker.enforces(restriction))
            && !(objection.needs_whole_module && is_fragment(checker.source, module))
        {
            let error = Diagnostic::new(Code::InvalidMetadata, definition.node.span, objection.message);
            let list = Key::new(Space::Metadata, objection.list);
            checker.note(error.once_for(key(number)).related_symbol(list, "it is listed here"));
        }
    }
}

fn check_definition(checker: Checker<'_>, definition: &MetadataDefinition, name: Option<&str>) -> Checked {
    let span = definition.node.span;
    match &definition.node.metadata {
        Metadata::Arguments(_) => {
            let is_allowed = !checker.enforces(INLINE_ARGUMENT_LISTS);
            demand!(
                is_allowed,
                InvalidMetadata,
                span,
                "`!DIArgList` is written where it is used, and cannot have a number"
            );
        }
        Metadata::Tuple(entries) if name == Some(ERRNO) && checker.enforces(NEWEST_METADATA) => {
            demand!(!entries.is_empty(), InvalidMetadata, span, "`!{ERRNO}` lists one or more tags");
        }
        _ => {}
    }
    Ok(())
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
