//! Finds an operand in its function: the instruction that holds it, what defines it, and where it is read.

use crate::flow::Id;
use crate::ir::{Context, DefId, InstId, InstKind, Point, Site, Source, UseId};
use crate::llvm::model::{Operand, Tables, Value, View};
use crate::llvm::tables::opcodes::Opcode;
use crate::text::Span;

/// Whether a pointer is plainly to one variable, which has no room for anything larger.
pub fn is_variable(source: Source<'_>, pointer: &Operand) -> bool {
    let Value::Local(at) = pointer.value else { return matches!(pointer.value, Value::Global(_)) };
    source.context_at(pointer.span.start).is_some_and(|cx| {
        let definition = |def: DefId| match cx.body[def].site {
            Site::Inst(inst) => Tables::instruction(cx, inst),
            Site::Parameter | Site::Block(_) => None,
        };
        cx.def_of(at).and_then(definition).is_some_and(|it| matches!(it.view(), View::Alloca { count: None, .. }))
    })
}

/// The instruction in whose text `span` starts.
pub fn inst_at(cx: Context<'_>, span: Span) -> Option<InstId> {
    let index = cx.body.insts.partition_point(|inst| inst.span.end <= span.start);
    cx.body.insts.get(index).filter(|inst| inst.span.start <= span.start).map(|_| InstId::new(index))
}

/// Where the constant at `span` is read, if a local could stand in its place.
pub fn point_of_constant(cx: Context<'_>, span: Span) -> Option<Point> {
    let inst = inst_at(cx, span)?;
    if cx.body[inst].kind == InstKind::Phi {
        let entries = &cx.body.entries[cx.body[inst].entries.indices()];
        let entry = entries[entries.binary_search_by_key(&span, |entry| entry.value_span).ok()?];
        return Some(Point::Edge(cx.block_named_by(entry.source)?, cx.body[inst].block));
    }
    let instruction = Tables::instruction(cx, inst).filter(|it| it.opcode != Opcode::LandingPad)?;
    instruction.all_operands().any(|operand| operand.span == span).then_some(Point::Before(inst))
}

/// Nothing can stand between a terminator and the edge on which its result is read.
pub fn point_for(cx: Context<'_>, at: UseId) -> Option<Point> {
    let point = cx.point_of(at)?;
    let terminator = cx.body.terminator(cx.block_at(point));
    let is_tight =
        matches!(point, Point::Edge(..)) && terminator.is_some_and(|last| cx.body[last].def == cx.def_of(at));
    (!is_tight).then_some(point)
}
