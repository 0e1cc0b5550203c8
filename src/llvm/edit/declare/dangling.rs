//! Drops the uses of metadata and attribute groups that were left behind in another module.

use crate::ir::{Key, Rewrite, Source, Space};
use crate::llvm::model::{Attachment, Statement, Tables, Type, Value};
use crate::rules::symbols::with_lines;
use crate::text::Span;

/// Takes out whatever names one that `is_lost`. Gives the spans that go, in order.
pub fn drop(source: Source<'_>, is_lost: &dyn Fn(&Key) -> bool, rewrite: &mut Rewrite) -> Vec<Span> {
    let text = source.text;
    let tables = Tables::of(source.unit);
    let lost_in = |space| {
        let references = source.unit.references.in_space(space).filter(|it| !it.doubtful);
        references.filter(|it| is_lost(&it.key)).map(|it| it.span)
    };
    let nodes: Vec<Span> = lost_in(Space::Metadata).collect();
    let dangles =
        |span: Span| nodes.get(nodes.partition_point(|it| it.start < span.start)).is_some_and(|it| span.contains(*it));
    let attached = |attachment: &Attachment| dangles(attachment.span()).then(|| (attachment.with_separator(text), ""));

    let mut edits: Vec<(Span, &str)> = lost_in(Space::Attributes).map(|it| (with_separator(text, it), "")).collect();
    edits.extend(tables.globals.iter().flat_map(|global| &global.attachments).filter_map(attached));
    for (body, definition) in source.unit.bodies.iter().zip(&tables.definitions) {
        for (inst, statement) in body.insts.iter().zip(definition.statements.iter()) {
            match statement {
                Statement::Record(_) if dangles(inst.span) => edits.push((with_lines(text, inst.span), "")),
                Statement::Instruction(instruction) => {
                    let arguments = instruction.arguments().iter();
                    let mut lost = arguments.filter(|it| matches!(it.value, Value::Metadata(_)) && dangles(it.span));
                    // Such a call, as to `llvm.dbg.value`, only describes the code.
                    if instruction.ty.as_ref().is_some_and(|it| it.ty == Type::Void) && lost.next().is_some() {
                        edits.push((with_lines(text, inst.span), ""));
                    } else {
                        edits.extend(lost.map(|argument| (argument.span, "!{}")));
                        edits.extend(instruction.attachments.iter().filter_map(attached));
                    }
                }
                Statement::Record(_) | Statement::Broken => {}
            }
        }
    }
    edits.sort_unstable();
    edits.dedup_by(|inner, outer| outer.0.contains(inner.0));
    edits.iter().for_each(|&(span, with)| rewrite.replace(span, with));
    edits.into_iter().map(|(span, _)| span).collect()
}

/// The span with the blanks and the comma before it.
fn with_separator(text: &[u8], span: Span) -> Span {
    let before = &text[..span.start as usize];
    let end = before.iter().rposition(|byte| !matches!(byte, b' ' | b'\t')).map_or(0, |at| at + 1);
    Span::new((end - usize::from(before[..end].ends_with(b","))) as u32, span.end)
}
