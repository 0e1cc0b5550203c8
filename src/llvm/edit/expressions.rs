//! Does without a constant expression that the release lacks: by its value, or by instructions.

use super::folding::folded;
use super::places::inst_at;
use crate::ir::{Context, Fix, InstId, Piece, Point, Rewrite, Snippet, Source, snippet};
use crate::llvm::model::{Aggregate, Instruction, Operand, Tables, Value, View};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::releases::REFEREE;
use crate::rules::MOST_REPEATS;
use crate::rules::edit::{Lines, Slot};
use crate::text::Span;

/// Each expression in a constant has the fix for all of it. In a longer one, that would cost too much.
const LONGEST_SHARED: u32 = 4096;

/// The fixes for the expression whose opcode is at `opcode`.
pub fn without_expression(source: Source<'_>, opcode: Span) -> Vec<Fix> {
    let release = source.options.release.unwrap_or(REFEREE);
    let user = source.context_at(opcode.start).and_then(|cx| Some((cx, inst_at(cx, opcode)?)));
    let holds = |operand: &&Operand| operand.span.contains(opcode);
    let whole = match user {
        Some((cx, inst)) => Tables::instruction(cx, inst).and_then(|instruction| {
            part_at(&instruction.operands, opcode).or_else(|| instruction.all_operands().find(holds))
        }),
        None => Tables::of(source.unit).globals.iter().flat_map(|global| global.operands()).find(holds),
    };
    let path: Vec<&Operand> = std::iter::successors(whole, |outer| part_at(outer.parts(), opcode)).collect();
    let Some(&own) = path.last() else { return Vec::new() };
    let is_in_reach = |operand: &&Operand| operand.span.len() <= LONGEST_SHARED;
    let outermost = path.iter().copied().find(|it| is_removed(it, release)).unwrap_or(own);
    if outermost.span != own.span && !is_in_reach(&outermost) {
        return Vec::new();
    }
    let fold = |operand: &Operand| {
        let rewrite = Rewrite::replacing(operand.span, &folded(source.text, operand)?[..]);
        Some(Fix::new("Replace the expression with its value", rewrite))
    };
    let whole = whole.filter(|it| is_in_reach(it) || it.span == own.span);
    let computed = user.zip(whole).and_then(|((cx, inst), whole)| compute(cx, inst, whole, release));
    let fixes: Vec<Fix> = fold(outermost).into_iter().chain(computed).collect();
    if fixes.is_empty() { Vec::from_iter(fold(own)) } else { fixes }
}

fn part_at(parts: &[Operand], span: Span) -> Option<&Operand> {
    parts.get(parts.partition_point(|part| part.span.end <= span.start)).filter(|part| part.span.contains(span))
}

fn is_removed(operand: &Operand, release: u8) -> bool {
    matches!(&operand.value, Value::Expression(it) if it.opcode.as_constant().is_some_and(|it| !it.include(release)))
}

/// Puts instructions above `inst` in place of `whole`, one of its operands.
fn compute(cx: Context<'_>, inst: InstId, whole: &Operand, release: u8) -> Option<Fix> {
    let (point, places) = place(cx, inst, whole)?;
    let lines = Lines::new(cx);
    let mut unfolder = Unfolder { lines, slot: lines.at(point), release, rewrite: Rewrite::default() };
    let value = unfolder.computed(whole)?;
    places.into_iter().for_each(|span| unfolder.rewrite.replace(span, value.clone()));
    Some(Fix::new("Compute it with instructions", unfolder.rewrite))
}

/// Where an operand is read, and the text that its value replaces. `None` where only a constant may stand.
fn place(cx: Context<'_>, inst: InstId, operand: &Operand) -> Option<(Point, Vec<Span>)> {
    let instruction = Tables::instruction(cx, inst)?;
    let is = |other: &Operand| other.span == operand.span;
    match instruction.view() {
        View::Phi { .. } => {
            let entries = &cx.body.entries[cx.body[inst].entries.indices()];
            let own = entries.get(entries.partition_point(|entry| entry.span.end <= operand.span.start))?;
            let from = cx.block_named_by(own.source)?;
            let to = cx.body[inst].block;
            // All the edges from one block bring the same value.
            let rivals = if cx.edge_count(from, to) > 1 { entries } else { std::slice::from_ref(own) };
            let alike = rivals.iter().filter(|entry| cx.block_named_by(entry.source) == Some(from));
            let is_early = alike.clone().take(MOST_REPEATS).any(|entry| entry.span == own.span);
            is_early.then(|| (Point::Edge(from, to), alike.map(|entry| entry.value_span).collect()))
        }
        View::Switch(switch) if !is(switch.condition) => None,
        View::Shuffle { mask, .. } if is(mask) => None,
        View::LandingPad { .. } | View::Funclet { .. } => None,
        _ => Some((Point::Before(inst), vec![operand.span])),
    }
}

struct Unfolder<'a> {
    lines: Lines<'a>,
    slot: Slot,
    release: u8,
    rewrite: Rewrite,
}

impl Unfolder<'_> {
    /// The local that stands for a constant. `None` if it needs none, or can have none.
    fn computed(&mut self, operand: &Operand) -> Option<Snippet> {
        if !matches!(operand.value, Value::Expression(_) | Value::Aggregate(..)) {
            return None;
        }
        let parts: Vec<Option<Snippet>> = operand.parts().iter().map(|part| self.computed(part)).collect();
        if !is_removed(operand, self.release) && parts.iter().all(Option::is_none) {
            return None;
        }
        match &operand.value {
            Value::Expression(expression) => Some(self.emit(expression.opcode.name(), spell(expression, parts))),
            Value::Aggregate(kind, _) => Some(self.assemble(operand, *kind, parts)),
            _ => None,
        }
    }

    /// Starts from the constant with zeros for the computed parts, and inserts each.
    fn assemble(&mut self, operand: &Operand, kind: Aggregate, parts: Vec<Option<Snippet>>) -> Snippet {
        let computed: Vec<_> =
            operand.parts().iter().enumerate().zip(parts).filter_map(|(at, it)| Some((at, it?))).collect();
        let mut copied = operand.span.start;
        let mut pieces = Vec::new();
        for ((_, part), _) in &computed {
            let zero = part.ty.zero().unwrap_or("zeroinitializer");
            pieces.push(snippet![Piece::Source(Span::new(copied, part.span.start)), zero]);
            copied = part.span.end;
        }
        pieces.push(Piece::Source(Span::new(copied, operand.span.end)).into());
        let (opcode, index_type) =
            if kind == Aggregate::Vector { (Opcode::InsertElement, "i32 ") } else { (Opcode::InsertValue, "") };
        computed.into_iter().fold(pieces.into_iter().collect(), |whole, ((index, part), value)| {
            let rest = snippet![typed(operand, whole), ", ", typed(part, value), format!(", {index_type}{index}")];
            self.emit(opcode.name(), rest)
        })
    }

    fn emit(&mut self, opcode: &str, rest: Snippet) -> Snippet {
        let result = self.rewrite.fresh(opcode.into());
        self.lines.insert(&mut self.rewrite, self.slot, snippet![result, format!(" = {opcode} "), rest]);
        result.into()
    }
}

/// What follows the opcode when an expression is an instruction. `parts` has the operands that are now locals.
fn spell(expression: &Instruction, parts: Vec<Option<Snippet>>) -> Snippet {
    let view = expression.view();
    let is_typed_once = matches!(view, View::Binary { .. } | View::Compare { .. });
    let words: Snippet = expression.words.iter().map(|word| snippet![word.text, " "]).collect();
    let operands = expression.operands.iter().zip(parts).enumerate().map(|(index, (operand, local))| {
        let value = local.unwrap_or_else(|| Piece::Source(operand.span).into());
        match index {
            0 => typed(operand, value),
            _ if is_typed_once => snippet![", ", value],
            _ => snippet![", ", typed(operand, value)],
        }
    });
    let operands: Snippet = operands.collect();
    match view {
        View::Cast { to, .. } => snippet![words, operands, " to ", Piece::Source(to.span)],
        View::ElementPointer { ty, .. } => snippet![words, Piece::Source(ty.span), ", ", operands],
        View::ExtractValue { indices, .. } | View::InsertValue { indices, .. } => {
            snippet![operands, indices.iter().map(|index| format!(", {}", index.value)).collect::<String>()]
        }
        _ => snippet![words, operands],
    }
}

fn typed(operand: &Operand, value: Snippet) -> Snippet {
    snippet![Piece::Source(operand.ty_span), " ", value]
}
