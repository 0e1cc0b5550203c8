//! Declares names that are used and not defined, so that a pasted function becomes a module.
//!
//! A fix edits only its own chunk, and declares only the names that no earlier chunk uses, so the
//! fixes of several chunks can be applied together. Two that would declare the same name replace
//! the same byte, so they never are.

mod dangling;
mod globals;
mod stand_in;
#[cfg(test)]
mod tests;
mod uses;

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Fix, Key, Module, Reference, Rewrite, Source, Space, Unit};
use crate::text::{Span, line_end, newline, next_line_start};

/// Each fix costs as much as its chunk, so a large one has them only on its first missing names.
const LARGE_CHUNK: usize = 500;
const FIRST_FEW: usize = 8;

/// A module that lacks so many names was cut out of another, and a near name is a coincidence.
const MISSING_IN_A_PASTE: usize = 3;

/// The fixes for an undefined name, best first. `near` replaces it with a similar one.
pub fn fixes(source: Source<'_>, module: &dyn Module, reference: &Reference, near: Option<Fix>) -> Vec<Fix> {
    let alike = missing(source.unit, module).filter(|it| it.key.space == reference.key.space);
    let is_early = || alike.take(FIRST_FEW).any(|it| it.span == reference.span);
    if source.unit.references.len() > LARGE_CHUNK && !is_early() {
        return near.into_iter().collect();
    }
    let alone = if is_declarable(&reference.key) {
        let mut rewrite = Rewrite::default();
        let declared = declare(source, module, &[reference], &mut rewrite);
        declared.then(|| Fix::new(format!("Declare `{}`", reference.key), rewrite))
    } else {
        let mut rewrite = Rewrite::default();
        let dropped = dangling::drop(source, &|key| *key == reference.key, &mut rewrite);
        (!dropped.is_empty()).then(|| Fix::new(format!("Remove the uses of `{}`", reference.key), rewrite))
    };
    let is_intrinsic = |name: &str| name.starts_with("llvm.");
    let mut names = FxHashSet::default();
    let is_paste = missing(source.unit, module).filter(|it| !it.key.name.text().is_some_and(is_intrinsic)).any(|it| {
        names.insert(it.key.clone());
        names.len() == MISSING_IN_A_PASTE || (it.key.space == Space::Attributes && it.key != reference.key)
    });
    let fixes = if is_paste { [complete(source, module, &[]), alone, near] } else { [near, alone, None] };
    fixes.into_iter().flatten().collect()
}

/// Declares all that the chunk lacks, and drops its uses of missing metadata and attribute groups.
pub fn everything(source: Source<'_>, module: &dyn Module) -> Option<Fix> {
    // A bare `comdat` has an error and a fix of its own, which the fix of another must not repeat.
    let comdats = source.unit.references.in_space(Space::Comdat).filter(|it| it.doubtful);
    complete(source, module, &comdats.filter(|it| module.lookup(&it.key).is_none()).collect::<Vec<_>>())
}

/// [`everything`] for the names that are reported as undefined, and for `others`.
fn complete(source: Source<'_>, module: &dyn Module, others: &[Reference]) -> Option<Fix> {
    let wanted = || missing(source.unit, module).chain(others.iter().cloned());
    wanted().next()?;
    let mut rewrite = Rewrite::default();
    let dropped = dangling::drop(source, &|key| module.lookup(key).is_none(), &mut rewrite);
    let is_dropped = |span: Span| {
        let above = &dropped[..dropped.partition_point(|it| it.start <= span.start)];
        above.last().is_some_and(|it| it.contains(span))
    };

    let mut first_uses: FxHashMap<Key, Reference> = FxHashMap::default();
    for reference in wanted().filter(|it| is_declarable(&it.key) && !is_dropped(it.span)) {
        first_uses.entry(reference.key.clone()).or_insert(reference);
    }
    if !first_uses.is_empty() {
        for unit in units(module).into_iter().take_while(|&unit| !std::ptr::eq(unit, source.unit)) {
            unit.references.iter().filter(|it| is_declarable(&it.key)).for_each(|it| _ = first_uses.remove(&it.key));
        }
    }
    let mut references: Vec<&Reference> = first_uses.values().collect();
    // Numbered globals must rise.
    references.sort_by_key(|it| (it.key.name.number(), it.span));
    let declared = declare(source, module, &references, &mut rewrite);
    (declared || !dropped.is_empty()).then(|| Fix::new("Declare everything that is missing", rewrite))
}

/// Adds types and comdats above the chunk's items, and globals below. False if there is nothing to add.
fn declare(source: Source<'_>, module: &dyn Module, references: &[&Reference], rewrite: &mut Rewrite) -> bool {
    let of = |space| references.iter().copied().filter(move |it| it.key.space == space);
    let mut above = stand_in::definitions(source, module, &of(Space::Type).collect::<Vec<_>>());
    above.extend(of(Space::Comdat).map(|it| format!("{} = comdat any", it.key)));
    let below = globals::declarations(source, &of(Space::Global).collect::<Vec<_>>());

    let items = source.unit.symbols.iter().filter(|it| it.key.space != Space::Fact);
    let Some(items) = items.map(|it| it.span).reduce(Span::cover) else { return false };
    let (text, newline) = (source.text, newline(source.text, items.start));
    if !above.is_empty() {
        let first = Span::new(items.start, items.start + 1);
        let lines = above.join(newline) + newline + newline;
        rewrite.replace(first, &[lines.as_bytes(), first.of(text)].concat()[..]);
    }
    if !below.is_empty() {
        let end = next_line_start(text, items.end);
        let last = Span::new(text[..end as usize].iter().rposition(u8::is_ascii).unwrap_or(0) as u32, end);
        let breaks = newline.repeat(if end == line_end(text, items.end) { 2 } else { 1 });
        let last = if last.of(text) == b"\n" { Span::new(line_end(text, items.end), end) } else { last };
        let lines = breaks + &below.join(newline) + newline;
        rewrite.replace(last, &[last.of(text), lines.as_bytes()].concat()[..]);
    }
    !above.is_empty() || !below.is_empty()
}

fn missing<'a>(unit: &'a Unit, module: &'a dyn Module) -> impl Iterator<Item = Reference> {
    let is_missing = |key: &Key| module.lookup(key).is_none() && module.lookup(&key.doubted()).is_none();
    unit.references.iter().filter(move |it| !it.doubtful && is_missing(&it.key))
}

/// The module's chunks, in order.
fn units(module: &dyn Module) -> Vec<&Unit> {
    let by_chunk: BTreeMap<_, _> = module.symbols().map(|(_, defined)| (defined.chunk, defined)).collect();
    by_chunk.into_values().map(|defined| module.unit_of(defined)).collect()
}

fn is_declarable(key: &Key) -> bool {
    matches!(key.space, Space::Global | Space::Type | Space::Comdat)
}
