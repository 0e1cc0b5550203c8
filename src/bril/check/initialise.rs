//! The Initialise fixes: a zero wherever a read would find no value.

use crate::bril::dataflow::{Cause, Dataflow};
use crate::bril::editor::Editor;
use crate::bril::listing::{Listing, PLACEHOLDER};
use crate::bril::ops::Op;
use crate::bril::types::Type;
use crate::bril::typing::Types;
use crate::flow::{Action, BlockId, Origin, StepId};
use crate::ir::{Context, EntryId, Fix, Local, NameId, Rewrite, Snippet, snippet};
use crate::rules::edit::Slot;

pub fn variable(cx: Context<'_>, name: NameId) -> Fix {
    let mut editor = Editor::new(cx);
    let zero = editor.zero(spelt(cx, name), type_of(cx, name));
    editor.insert(editor.lines.top(BlockId::ENTRY), zero);
    // Touching the first definition makes the fixes of one variable's uses collide, so only one is applied.
    editor.rewrite.replace(cx.body[cx.bindings.defs(name)[0]].span, spelt(cx, name));
    Fix::new(format!("Initialise `{}` at the start of the function", cx.body[name]), editor.rewrite)
}

/// For a phi's argument that never has a value. Assigning it again would take the function out of SSA.
pub fn argument(cx: Context<'_>, entry: EntryId, from: BlockId, name: NameId) -> Vec<Fix> {
    let mut editor = Editor::new(cx);
    zero_on_edge(cx, &mut editor, entry, from, name);
    let placeholder = Rewrite::replacing(cx.body[entry].value_span, PLACEHOLDER);
    vec![
        Fix::new(format!("Initialise the argument in `{}`", cx.show_block(from)), editor.rewrite),
        Fix::new(format!("Use `{PLACEHOLDER}` on that edge"), placeholder),
    ]
}

pub fn shadow(cx: Context<'_>, name: NameId) -> Fix {
    let mut editor = Editor::new(cx);
    let start = editor.lines.top(BlockId::ENTRY);
    let zero = new_zero(cx, &mut editor, start, name);
    editor.insert(start, [snippet!["set ", spelt(cx, name), " ", zero, ";"]]);
    Fix::new(format!("Initialise `{}` with a `set` at the start of the function", cx.body[name]), editor.rewrite)
}

/// Replaces every placeholder that can reach `read`, which reads `name`, if at `most` so many values lead there.
pub fn placeholders(cx: Context<'_>, flow: &Dataflow, read: StepId, name: NameId, most: usize) -> Option<Fix> {
    let values = &flow.values;
    let mut sources: Vec<_> = (values.upstream_within(most, [values.read_by(read)])?.into_iter())
        .filter_map(|value| match value {
            Origin::Step(step) if matches!(values[step].action, Action::Undefine(_)) => {
                Some((step, flow.name(values[step].action.writes()?)))
            }
            _ => None,
        })
        .collect();
    sources.sort_unstable();
    let mut editor = Editor::new(cx);
    for (step, target) in sources {
        match flow.cause(step) {
            Cause::Entry(entry) => zero_on_edge(cx, &mut editor, entry, values[step].block, target),
            Cause::Inst(set) if Listing::of(cx)[set].op == Some(Op::Set) => {
                let above = editor.lines.before(set);
                let zero = new_zero(cx, &mut editor, above, target);
                editor.replace(set, vec![snippet!["set ", spelt(cx, target), " ", zero, ";"]]);
            }
            Cause::Inst(undef) => {
                let zero = editor.zero(spelt(cx, target), type_of(cx, target));
                editor.replace(undef, zero);
            }
            _ => {}
        }
    }
    Some(Fix::new(format!("Initialise `{}` where it is left undefined", cx.body[name]), editor.rewrite))
}

fn zero_on_edge(cx: Context<'_>, editor: &mut Editor<'_>, entry: EntryId, from: BlockId, like: NameId) {
    let end = editor.lines.at(cx.end_of(from));
    let zero = new_zero(cx, editor, end, like);
    editor.rewrite.replace(cx.body[entry].value_span, zero);
}

/// Adds a new variable that holds the zero of the type of `like`.
fn new_zero(cx: Context<'_>, editor: &mut Editor<'_>, slot: Slot, like: NameId) -> Local {
    let variable = editor.rewrite.fresh(cx.body[like].with_suffix(".zero"));
    let zero = editor.zero(variable.into(), type_of(cx, like));
    editor.insert(slot, zero);
    variable
}

fn spelt(cx: Context<'_>, name: NameId) -> Snippet {
    cx.body[name].to_string().into()
}

fn type_of(cx: Context<'_>, name: NameId) -> Type {
    Types::of(cx.function).variable(name).unwrap_or(Type::INT)
}
