//! Names for coalesced variables, as near to those before SSA as they can be.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bril::dataflow::{Dataflow, named};
use crate::bril::listing::PLACEHOLDER;
use crate::flow::{Groups, Id, VarId};
use crate::ir::{Context, Name, NameId, Rewrite, Snippet};

/// A name for each class: its parameter's, else `x` for `x.1` and `x.2` if that is free, else its
/// first member's. A class of hidden variables alone gets a new one.
pub fn choose_names(
    cx: Context<'_>,
    flow: &Dataflow,
    classes: &[VarId],
    rewrite: &mut Rewrite,
) -> FxHashMap<VarId, Snippet> {
    let class_of = |name: NameId| classes[named(name).index()];
    let written = (0..cx.body.names.len()).map(NameId::new);
    let members = Groups::new(classes.len(), written.clone().map(|name| (class_of(name), name)));
    let mut names: FxHashMap<VarId, Snippet> = FxHashMap::default();
    let mut stems: FxHashSet<Name> = FxHashSet::default();
    // Names are numbered as they first appear, so a class's first member is its parameter if it has one.
    for first in written.filter(|&name| members.get(class_of(name))[0] == name) {
        let class = class_of(first);
        let is_parameter = cx.bindings.defs(first).first().is_some_and(|&def| cx.inst_of(def).is_none());
        let stem = stem(&cx.body[first]).filter(|_| members.get(class).len() > 1 && !is_parameter);
        let name = match stem.map(|stem| (cx.name_id(&stem), stem)) {
            Some((None, stem)) if !stems.contains(&stem) => {
                stems.insert(stem.clone());
                rewrite.fresh(stem).into()
            }
            Some((Some(member), stem)) if class_of(member) == class => stem.to_string().into(),
            _ => cx.body[first].to_string().into(),
        };
        names.insert(class, name);
    }
    for hidden in flow.values.steps.iter().filter_map(|step| step.action.writes()) {
        let wish = || cx.body[flow.name(hidden)].with_suffix(".next");
        names.entry(classes[hidden.index()]).or_insert_with(|| rewrite.fresh(wish()).into());
    }
    names
}

/// `x` for `x.3` or `x.undef`.
fn stem(name: &Name) -> Option<Name> {
    let (stem, version) = name.text()?.rsplit_once('.')?;
    ((version == "undef" || version.parse::<u32>().is_ok()) && stem != PLACEHOLDER).then(|| stem.into())
}
