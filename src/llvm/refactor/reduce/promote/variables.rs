//! Keeps the source's variables that lived in a slot visible to a debugger.

use rustc_hash::FxHashSet;

use super::slot::StackSlot;
use crate::flow::BlockId;
use crate::ir::{Context, InstId, InstKind, Key, Module, Piece, Rewrite, Snippet, Space, WholeModule, snippet};
use crate::llvm::model::{Graph, Home, Tables, Types};
use crate::llvm::refactor::reduce::layout::with_blanks_before;
use crate::llvm::refactor::reduce::records::{Form, Record};
use crate::llvm::tables::opcodes::Opcode;
use crate::rules::edit::{Lines, Slot};
use crate::text::{Edit, Span, newline, starts_line};

pub struct Variables<'a> {
    cx: Context<'a>,
    /// The type of the slot's values.
    ty: Option<Span>,
    variables: Vec<Variable<'a>>,
}

struct Variable<'a> {
    record: Record<'a>,
    /// Otherwise what is stored is not the variable's whole value, and the debugger is told of none.
    is_whole: bool,
}

impl<'a> Variables<'a> {
    /// Removes or rewrites the records that name the slot.
    pub fn take(cx: Context<'a>, graph: &Graph, slot: &StackSlot<'_>, rewrite: &mut Rewrite) -> Variables<'a> {
        let text = cx.source.text;
        let home = Home { graph, tables: Tables::of(cx.source.unit), text, owner: None };
        let types = Types::of(cx.source);
        let size = |ty| types.contents(ty).least_bytes;
        let fills_slot = slot.access.is_none_or(|access| size(access.ty) >= size(slot.allocated));
        let mut variables = Vec::new();
        let mut seen = FxHashSet::default();
        for at in slot.described.iter().map(|&id| cx.body[id]) {
            let Some(record) = Record::of(cx, at.inst) else {
                rewrite.replace(at.span, cx.typing.placeholder());
                continue;
            };
            let operations = operations(home, record);
            let starts_with_load = operations.first() == Some(&&b"DW_OP_deref"[..]);
            match record.form {
                Form::Declare => Lines::new(cx).remove(rewrite, at.inst),
                Form::Assign if !record.value.contains(at.span) => {
                    let value = Piece::Source(record.value).into();
                    rewrite.replace(cx.body[at.inst].span, record.with_value(text, value));
                }
                Form::Value if starts_with_load => {
                    Lines::new(cx).remove(rewrite, at.inst);
                    continue;
                }
                Form::Assign | Form::Value => {
                    rewrite.replace(at.span, cx.typing.placeholder());
                    continue;
                }
            }
            let is_new = seen.insert([record.variable, record.expression.0].map(|span| span.of(text)));
            if is_new {
                let is_whole = fills_slot && (!starts_with_load || operations.len() == 1);
                variables.push(Variable { record, is_whole });
            }
        }
        Variables { cx, ty: slot.access.map(|access| access.ty_span), variables }
    }

    /// With assignment tracking, a store has its own record.
    pub fn at_store(&self, rewrite: &mut Rewrite, store: InstId, value: &Snippet) {
        for variable in self.variables.iter().filter(|it| it.record.form == Form::Declare) {
            self.describe(rewrite, Lines::new(self.cx).before(store), variable, value);
        }
    }

    /// Nothing may stand between a block's phis and its pad, or below a `catchswitch`.
    pub fn at_phi(&self, rewrite: &mut Rewrite, join: BlockId, value: &Snippet) {
        let cx = self.cx;
        let lines = Lines::new(cx);
        let last = cx.body.terminator(join).and_then(|inst| Tables::instruction(cx, inst));
        if last.is_some_and(|it| it.opcode == Opcode::CatchSwitch) {
            return;
        }
        let opening =
            cx.body[join].insts.iter().take_while(|&it| matches!(cx.body[it].kind, InstKind::Phi | InstKind::Pad));
        let place = opening.last().map_or_else(|| lines.below_label(join), |inst| lines.after(inst));
        self.variables.iter().for_each(|variable| self.describe(rewrite, place, variable, value));
    }

    /// Declares `@llvm.dbg.value` beside the intrinsic whose calls it replaces, if the module lacks it.
    pub fn declaration(&self, module: &dyn Module, whole: &WholeModule<'_>) -> Option<Edit> {
        let lookup = |name: &str| module.lookup(&Key::new(Space::Global, name));
        let replaced = self.variables.first()?.record.call?.intrinsic()?;
        let beside = lookup(replaced).filter(|_| lookup("llvm.dbg.value").is_none())?;
        let chunk = whole.chunks.get(beside.chunk as usize)?;
        let end = chunk.unit.symbols.get(beside.symbol as usize)?.span.end;
        let text = format!("{}declare void @llvm.dbg.value(metadata, metadata, metadata)", newline(chunk.text, end));
        Some(Edit::new(Span::at(end).shifted(chunk.span.start), text))
    }

    fn describe(&self, rewrite: &mut Rewrite, place: Slot, variable: &Variable<'_>, value: &Snippet) {
        let cx = self.cx;
        let Some(ty) = self.ty else { return };
        let value = if variable.is_whole { value.clone() } else { cx.typing.placeholder().into() };
        // LLVM indents a record more than an instruction.
        let start = cx.body[variable.record.inst].span.start;
        let indentation = with_blanks_before(cx.source.text, Span::at(start));
        let place = match place {
            Slot::Line(offset, _) if starts_line(cx.source.text, indentation.start as usize) => {
                Slot::Line(offset, indentation)
            }
            other => other,
        };
        let typed = snippet![Piece::Source(ty), " ", value];
        Lines::new(cx).insert(rewrite, place, variable.record.with_value(cx.source.text, typed));
    }
}

/// The words and numbers of a record's expression.
fn operations<'a>(home: Home<'a>, record: Record<'a>) -> Vec<&'a [u8]> {
    let node = home.follow(record.expression.1);
    node.specialised().into_iter().flat_map(|it| it.fields(node.home.text)).map(|field| field.value.text).collect()
}
