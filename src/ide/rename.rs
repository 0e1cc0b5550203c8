//! Gives a value, a label or a symbol another name, and keeps the program the same.

use super::cursor::{Cursor, LocalTarget, Named, Target};
use super::fixes::edits;
use super::lit;
use crate::db::{Chunk, Snapshot};
use crate::ir::assist::Renamed;
use crate::ir::{Host, Key, Name, Rewrite, Space};
use crate::text::{Edit, Span, with_stand_ins};

/// The name at `offset` and its text without the sigil, if it can be renamed.
pub fn renameable(snapshot: &Snapshot, offset: u32) -> Option<(Span, String)> {
    let Named { span, target } = Cursor::new(snapshot, offset)?.name()?;
    let written = span.of(snapshot.text());
    let bare = match target {
        Target::Local(_) => written.strip_prefix(snapshot.dialect().local_sigil().as_bytes()).unwrap_or(written),
        Target::Symbol(_, key) => written.strip_prefix(key.space.sigil().as_bytes())?,
    };
    Some((span, with_stand_ins(bare).into_owned()))
}

/// The edits, in order, or why there can be none.
pub fn rename(snapshot: &Snapshot, offset: u32, typed: &str) -> Result<Vec<Edit>, String> {
    let named = Cursor::new(snapshot, offset).and_then(Cursor::name).ok_or("there is nothing to rename here")?;
    if snapshot.chunk_at(named.span.start).is_some_and(|chunk| chunk.region().host == Host::MachineIr) {
        return Err("the machine IR below may use this name, and phiscope does not read it".to_owned());
    }
    if snapshot.chunk_at(named.span.start).is_some_and(|chunk| chunk.region().form.is_headless()) {
        return Err("this dump does not show the whole function, so other uses of the name are out of sight".to_owned());
    }
    match named.target {
        Target::Local(local) => rename_local(snapshot, local, typed.trim()),
        Target::Symbol(chunk, key) => rename_symbol(snapshot, chunk, &key, typed.trim()),
    }
}

fn rename_local(snapshot: &Snapshot, local: LocalTarget<'_>, typed: &str) -> Result<Vec<Edit>, String> {
    let LocalTarget { chunk, cx, def, .. } = local;
    let renamed = if local.block().is_some() { Renamed::Label } else { Renamed::Value };
    let name = snapshot.dialect().read_name(typed, renamed)?;
    if cx.name_of(def).as_ref() == Some(&name) {
        return Ok(Vec::new());
    }
    if name.number().is_some() {
        return Err(by_position(&cx.show_name(&name)));
    }
    if let Some(&rival) = cx.name_id(&name).and_then(|id| cx.bindings.defs(id).first()) {
        return Err(taken(snapshot, &cx.show_name(&name), chunk.absolute(cx.body[rival].span)));
    }
    let mut rewrite = Rewrite::default();
    for def in local.defs() {
        rewrite.rename(def, name.clone());
    }
    local.shadows().for_each(|span| rewrite.replace(span, def));
    let mut edits = edits(chunk, Some(cx), &rewrite);
    edits.extend(lit::follow_local(local, &name, &edits)?);
    edits.sort_by_key(|edit| edit.span);
    Ok(edits)
}

fn rename_symbol(snapshot: &Snapshot, chunk: Chunk<'_>, old: &Key, typed: &str) -> Result<Vec<Edit>, String> {
    let new = Key::new(old.space, snapshot.dialect().read_name(typed, Renamed::Symbol(old))?);
    if new == *old {
        return Ok(Vec::new());
    }
    if old.is_unnamed_global() {
        return Err(format!("`{old}` stands for the next number; write that number here, and rename it"));
    }
    if new.space == Space::Global && new.name.number().is_some() {
        return Err(by_position(&new.to_string()));
    }
    if let Some((home, rival)) = chunk.definition(&new) {
        return Err(taken(snapshot, &new.to_string(), home.absolute(rival.name_span)));
    }

    // Numbered globals close ranks, since LLVM before 18 allows no gap.
    let freed = old.name.number().filter(|_| old.space == Space::Global && chunk.definition(old).is_some());
    let after = |key: &Key| match (key.name.number(), freed) {
        _ if key == old => Some(new.clone()),
        (Some(number), Some(freed)) if key.space == old.space && number > freed => {
            Some(Key::new(key.space, Name::Number(number - 1)))
        }
        _ => None,
    };
    let mut edits: Vec<Edit> = chunk.siblings().flat_map(|chunk| respellings(snapshot, chunk, old, &after)).collect();
    edits.sort_by_key(|edit| edit.span);
    edits.extend(lit::follow_symbol(chunk, old, &new, &edits)?);
    edits.sort_by_key(|edit| edit.span);
    Ok(edits)
}

fn respellings(snapshot: &Snapshot, chunk: Chunk<'_>, old: &Key, after: &dyn Fn(&Key) -> Option<Key>) -> Vec<Edit> {
    let unit = chunk.unit();
    let text = chunk.text();
    let respell = |span: Span, key: &Key| Edit::new(chunk.absolute(span), snapshot.dialect().respell(text, span, key));
    let defined = unit.symbols.iter().map(|symbol| (symbol.name_span, symbol.key.clone()));
    let used = unit.references.iter().map(|reference| (reference.span, reference.key));
    let mut edits: Vec<Edit> =
        defined.chain(used).filter_map(|(span, key)| Some(respell(span, &after(&key)?))).collect();

    // A reference that borrows its owner's name, as a bare `comdat` does, must now spell it out.
    for owner in unit.symbols.iter().filter(|symbol| symbol.key == *old) {
        let borrowed = unit.references.iter().filter(|it| {
            owner.span.contains(it.span)
                && it.key.space != old.space
                && it.key.name == old.name
                && !it.span.of(text).starts_with(it.key.space.sigil().as_bytes())
        });
        edits.extend(borrowed.map(|reference| respell(reference.span, &reference.key)));
    }
    edits
}

fn taken(snapshot: &Snapshot, name: &str, by: Span) -> String {
    format!("`{name}` is already defined, on line {}", snapshot.lines().line_of(by.start) + 1)
}

fn by_position(name: &str) -> String {
    format!("`{name}` is a number, and those are given out in order; choose a name")
}
