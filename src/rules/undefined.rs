//! What the rules about undefined values and labels have in common.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::edit::Operand;
use super::near_names::{slips, variants};
use super::numbering;
use super::scope::wants_label;
use crate::ir::{Binding, Code, Context, DefId, Diagnostic, Fix, Name, NameId, Rewrite, Role, UseId};

pub const MOST_CHOICES: usize = 3;
const MOST_RELATED: usize = 8;

/// What a name is taken for, by its first use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Value,
    Label,
}

/// The uses of each name of one sort that nothing defines.
pub fn names(cx: Context<'_>, sort: Sort) -> Vec<Arc<[UseId]>> {
    let mut uses: FxHashMap<NameId, Vec<UseId>> = FxHashMap::default();
    for (id, at) in cx.body.use_ids().iter().zip(&cx.body.uses) {
        if cx.bindings.get(at.name) == Binding::Undefined && at.role != Role::Doubtful && !cx.is_doubtful(at.name) {
            uses.entry(at.name).or_default().push(id);
        }
    }
    let mistyped = numbering::mistyped(cx);
    uses.retain(|&name, uses| {
        let taken_for = if wants_label(cx.body[uses[0]].role) { Sort::Label } else { Sort::Value };
        taken_for == sort && !went_with_its_block(cx, uses) && mistyped.binary_search(&cx.body[name]).is_err()
    });
    let mut names: Vec<Arc<[UseId]>> = uses.into_values().map(Arc::from).collect();
    names.sort_unstable_by_key(|uses| uses[0]);
    names
}

/// Whether a value is read only on edges from blocks that do not exist either. Their labels are the one error.
fn went_with_its_block(cx: Context<'_>, uses: &[UseId]) -> bool {
    uses.iter().all(|&id| match cx.body[id].role {
        Role::Incoming(entry) => cx.bindings.get(cx.body[cx.body[entry].source].name) == Binding::Undefined,
        _ => false,
    })
}

pub fn name(cx: Context<'_>, id: UseId) -> &Name {
    &cx.function.body[cx.body[id].name]
}

/// One error for all the uses of a name.
pub fn diagnostic(cx: Context<'_>, code: Code, uses: &[UseId], message: String) -> Diagnostic {
    let diagnostic = Diagnostic::new(code, cx.body[uses[0]].span, message);
    uses[1..].iter().take(MOST_RELATED).fold(diagnostic, |it, &id| it.related(cx.body[id].span, "also used here"))
}

/// The definitions whose names are near to `written`, each with its distance. They are sought among
/// those `around`, and through the whole function for the commonest slips.
pub fn near(cx: Context<'_>, written: &Name, around: impl Iterator<Item = DefId>) -> Vec<(usize, DefId)> {
    let text = written.to_string();
    let anywhere = variants(&text).filter_map(|it| match cx.bindings.get(cx.name_id(&it.as_str().into())?) {
        Binding::One(def) => Some(def),
        Binding::Undefined | Binding::Many => None,
    });
    let distance = |def: DefId| match cx.name_of(def)? {
        Name::Text(name) => slips(&text, &name),
        Name::Number(number) => slips(&text, &number.to_string()),
    };
    let mut seen = FxHashSet::default();
    let near = around.chain(anywhere).filter_map(|def| Some((distance(def)?, def)));
    near.filter(|&(_, def)| seen.insert(def)).collect()
}

pub fn replace(cx: Context<'_>, uses: &[UseId], def: DefId) -> Fix {
    Fix::new(format!("Replace with `{}`", cx.show(def)), Operand::Local(def).in_place_of(cx, uses))
}

/// The slip may be in the definition instead, which then has no use.
pub fn rename_definition(cx: Context<'_>, def: DefId, name: &Name) -> Option<Fix> {
    if cx.is_used(def) || !fits_in_order(cx, def, name) {
        return None;
    }
    let spelling = cx.spelling();
    let mut rewrite = Rewrite::default();
    match name {
        Name::Text(_) => rewrite.rename(def, name.clone()),
        _ if cx.body[def].span.is_empty() => {
            let edit = spelling.write_name(def, name);
            rewrite.replace(edit.span, &edit.text[..]);
        }
        _ if cx.is_label(def) => rewrite.replace(cx.body[def].span, spelling.label(name)),
        _ => rewrite.replace(cx.body[def].span, spelling.local(name)),
    }
    let new = cx.show_name(name);
    let title = if !cx.body[def].span.is_empty() {
        format!("Rename the definition `{}` to `{new}`", cx.show(def))
    } else if cx.is_label(def) {
        format!("Label the unnamed block `{new}`")
    } else {
        format!("Name the unnamed result `{new}`")
    };
    Some(Fix::new(title, rewrite))
}

/// Whether a number lies between those of a definition's neighbours. Any other name does.
fn fits_in_order(cx: Context<'_>, def: DefId, name: &Name) -> bool {
    const NEIGHBOURS: usize = 1024;
    let Some(number) = name.number() else { return true };
    let number_of = |def: u32| cx.bindings.number(DefId(def));
    let above = (0..def.0).rev().take(NEIGHBOURS).find_map(number_of);
    let below = (def.0 + 1..cx.body.defs.len() as u32).take(NEIGHBOURS).find_map(number_of);
    above.is_none_or(|it| it < number) && below.is_none_or(|it| number < it)
}
