//! A block's phis give the same values whether they run one after another or together.
//!
//! They are meant to be read together, but the interpreter that had `phi` ran them in order.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bril::dataflow::destination;
use crate::bril::editor::Editor;
use crate::bril::typing::Types;
use crate::flow::BlockId;
use crate::ir::{Code, Context, DefId, Diagnostic, Fix, NameId, UseId, snippet};

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let body = &cx.body;
    for block in cx.cfg.blocks() {
        let mut assigned: FxHashMap<NameId, DefId> = FxHashMap::default();
        // The edges on which a phi gives its variable the value that it had.
        let mut unchanged: FxHashSet<(NameId, BlockId)> = FxHashSet::default();
        for phi in body.phis(block) {
            let Some((name, def)) = destination(cx, phi).zip(body[phi].def) else { continue };
            let edges =
                body[phi].entries.iter().filter_map(|it| body[it].value.zip(cx.block_named_by(body[it].source)));
            for (argument, from) in edges.filter(|&(_, from)| cx.dominators.is_reachable(from)) {
                let read = body[argument].name;
                match assigned.get(&read) {
                    Some(&earlier) if !unchanged.contains(&(read, from)) => {
                        found.push(warning(cx, argument, earlier, from))
                    }
                    _ if read == name => _ = unchanged.insert((name, from)),
                    _ => {}
                }
            }
            assigned.insert(name, def);
        }
    }
}

fn warning(cx: Context<'_>, argument: UseId, earlier: DefId, from: BlockId) -> Diagnostic {
    let message = format!("this phi reads `{}`, which a phi above it has just assigned", cx.show(earlier));
    Diagnostic::new(Code::PhiOrder, cx.body[argument].span, message)
        .label("the new value if phis run in order, the old one if they are read together")
        .related(cx.body[earlier].span, "assigned here")
        .fixed_in(cx, move |cx| copy_first(cx, argument, from).into_iter().collect())
}

fn copy_first(cx: Context<'_>, argument: UseId, from: BlockId) -> Option<Fix> {
    let id = cx.body[argument].name;
    let mut editor = Editor::new(cx);
    let name = &cx.body[id];
    let of = Types::of(cx.function).variable(id)?;
    let copy = editor.rewrite.fresh(name.with_suffix(".old"));
    editor.insert(editor.lines.at(cx.end_of(from)), [snippet![copy, format!(": {of} = id {name};")]]);
    editor.rewrite.replace(cx.body[argument].span, copy);
    Some(Fix::new(format!("Copy `{name}` at the end of `{}`", cx.show_block(from)), editor.rewrite))
}
