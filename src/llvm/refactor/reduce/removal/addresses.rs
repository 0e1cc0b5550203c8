//! The `blockaddress` constants that name a deleted block.

use rustc_hash::FxHashSet;

use super::plan::Removal;
use crate::ir::{Changes, Name, Unit, WholeModule};
use crate::llvm::model::{Metadata, Operand, Part, Tables, Value};
use crate::text::{Edit, Span};

/// Replaces them throughout the module, and gives those that are in the function itself.
pub fn replace(removal: &Removal<'_>, whole: &WholeModule<'_>, changes: &mut Changes) -> FxHashSet<Span> {
    let cx = removal.cx;
    let mut own = FxHashSet::default();
    let label = removal.block.filter(|_| removal.has_address).and_then(|block| cx.name_of(cx.body[block].def));
    let Some(label) = label else { return own };
    for chunk in whole.chunks.iter().filter(|chunk| !chunk.unit.label_references.is_empty()) {
        for span in addresses(chunk.unit, &cx.body.name, &label) {
            if std::ptr::eq(chunk.unit, cx.source.unit) && cx.body.span.contains(span) {
                changes.function.replace(span, cx.typing.placeholder());
                own.insert(span);
            } else {
                changes.module.push(Edit::new(span.shifted(chunk.span.start), cx.typing.placeholder()));
            }
        }
    }
    own
}

fn addresses(unit: &Unit, function: &Name, label: &Name) -> Vec<Span> {
    let tables = Tables::of(unit);
    let mut operands: Vec<&Operand> = Vec::new();
    for part in tables.parts() {
        if let Part::Operand(operand) = part {
            operands.push(operand);
        }
    }
    for definition in &tables.metadata {
        if let Metadata::Tuple(entries) = &definition.node.metadata {
            operands.extend(entries.iter().flat_map(|entry| entry.metadata.operands()));
        }
    }
    let is_it =
        |it: &&Operand| matches!(&it.value, Value::BlockAddress(of) if of.0.name == *function && of.1 == *label);
    operands.into_iter().filter(is_it).map(|operand| operand.span).collect()
}
