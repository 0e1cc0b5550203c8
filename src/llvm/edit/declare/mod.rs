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

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Fix, Key, Module, Reference, Rewrite, Source, Space, SymbolKind, Unit, directive};
use crate::llvm::syntax::names;
use crate::text::{Span, byte_order_mark, line_end, line_start, newline, next_line_start};

/// Each fix costs as much as its chunk, so one with more references has them only on its first missing names.
const LARGE_CHUNK: usize = 500;

/// Of each name space.
const FIRST_FEW: usize = 8;

/// Among more chunks than this, a fix reads fewer of the others, or each would cost as much as the module.
const LARGE_MODULE: usize = 500;

/// A module that lacks so many names was cut out of another, and a near name is a coincidence.
const MISSING_IN_A_PASTE: usize = 3;

/// The fixes for an undefined name, best first. `near` replaces it with a similar one.
pub fn fixes(source: Source<'_>, module: &dyn Module, reference: &Reference, near: Option<Fix>) -> Vec<Fix> {
    if source.unit.references.len() > LARGE_CHUNK && !is_early(module, &reference.key) {
        return near.into_iter().collect();
    }
    let alone = alone(source, module, reference);
    let is_paste = is_paste(source.unit, module, &reference.key);
    let fixes = if is_paste { [everything(source, module), alone, near] } else { [near, alone, None] };
    let mut fixes: Vec<Fix> = fixes.into_iter().flatten().collect();
    // It repairs nothing, so it is never the first, which `--unsafe-fixes` would take.
    if !fixes.is_empty() && (is_paste || is_one_function(module)) {
        fixes.extend(as_fragment(source));
    }
    fixes
}

fn is_early(module: &dyn Module, key: &Key) -> bool {
    let leads = |keys: &[Key]| keys.iter().take(FIRST_FEW).any(|it| it == key);
    module.missed(key.space).is_some_and(|missed| leads(&missed.first) || leads(&missed.again))
}

fn is_one_function(module: &dyn Module) -> bool {
    module.symbols(Space::Global).take(2).map(|(_, defined)| defined.kind).eq([SymbolKind::Function])
}

/// Declares one name, or else drops its uses.
fn alone(source: Source<'_>, module: &dyn Module, reference: &Reference) -> Option<Fix> {
    let key = &reference.key;
    let mut rewrite = Rewrite::default();
    if is_declarable(key) {
        let declared = declare(source, module, &[reference], &mut rewrite);
        declared.then(|| Fix::new(format!("Declare `{key}`"), rewrite))
    } else {
        let dropped = dangling::drop(source, &|other| other == key, &mut rewrite);
        (!dropped.is_empty()).then(|| Fix::new(format!("Remove the uses of `{key}`"), rewrite))
    }
}

/// Whether a chunk that lacks `key` was cut out of another module. Only printed IR has attribute
/// groups, so one of those gives it away. Intrinsics need no declaration, and do not count.
fn is_paste(unit: &Unit, module: &dyn Module, key: &Key) -> bool {
    let mut lacking = FxHashSet::default();
    for it in missing(unit, module).filter(|it| names::reserved(&it.key.name).is_none()) {
        let is_other_group = it.key.space == Space::Attributes && it.key != *key;
        lacking.insert(it.key);
        if is_other_group || lacking.len() == MISSING_IN_A_PASTE {
            return true;
        }
    }
    false
}

/// Declares all that the chunk lacks, and drops its uses of missing metadata and attribute groups.
pub fn everything(source: Source<'_>, module: &dyn Module) -> Option<Fix> {
    missing(source.unit, module).next()?;
    let mut rewrite = Rewrite::default();
    let dropped = dangling::drop(source, &|key| module.lookup(key).is_none(), &mut rewrite);
    let is_dropped = |span: Span| {
        let above = &dropped[..dropped.partition_point(|it| it.start <= span.start)];
        above.last().is_some_and(|it| it.contains(span))
    };

    let mut first_uses: FxHashMap<Key, Reference> = FxHashMap::default();
    for reference in missing(source.unit, module).filter(|it| is_declarable(&it.key) && !is_dropped(it.span)) {
        first_uses.entry(reference.key.clone()).or_insert(reference);
    }
    first_uses.retain(|key, _| module.users_of(key).next().is_some_and(|first| std::ptr::eq(first, source.unit)));
    let mut references: Vec<&Reference> = first_uses.values().collect();
    // Numbered globals must rise.
    references.sort_by_key(|it| (it.key.name.number(), it.span));
    let declared = declare(source, module, &references, &mut rewrite);
    let title = match (declared, dropped.is_empty()) {
        (false, true) => return None,
        (true, true) => "Declare everything that is missing",
        (_, false) => {
            "Declare everything that is missing, and delete the uses of missing metadata and attribute groups"
        }
    };
    Some(Fix::new(title, rewrite))
}

/// Adds the comment under which no missing name is an error.
fn as_fragment(source: Source<'_>) -> Option<Fix> {
    let first = source.unit.symbols.iter().filter(|it| it.key.space != Space::Fact).map(|it| it.span.start).min()?;
    let start = line_start(source.text, first).max(byte_order_mark(source.text).end);
    let comment = format!("; {} fragment{}", directive::MARK, newline(source.text, start));
    let is_own_line = Span::new(start, first).of(source.text).trim_ascii().is_empty();
    let rewrite = Rewrite::replacing(Span::at(start), comment);
    is_own_line.then(|| Fix::new("Mark as a fragment, whose names may be defined elsewhere", rewrite))
}

/// Adds types and comdats above the chunk's items, and globals below. False if there is nothing to add.
fn declare(source: Source<'_>, module: &dyn Module, references: &[&Reference], rewrite: &mut Rewrite) -> bool {
    let of = |space| references.iter().copied().filter(|it| it.key.space == space).collect::<Vec<_>>();
    let mut above = stand_in::definitions(source, module, &of(Space::Type));
    above.extend(of(Space::Comdat).iter().map(|it| format!("{} = comdat any", it.key)));
    let below = globals::declarations(source, module, &of(Space::Global));

    let items = source.unit.symbols.iter().filter(|it| it.key.space != Space::Fact);
    let Some(items) = items.map(|it| it.span).reduce(Span::cover) else { return false };
    if !above.is_empty() {
        insert_above(source.text, items, &above, rewrite);
    }
    if !below.is_empty() {
        insert_below(source.text, items, &below, rewrite);
    }
    !above.is_empty() || !below.is_empty()
}

fn insert_above(text: &[u8], items: Span, lines: &[String], rewrite: &mut Rewrite) {
    let first = Span::new(items.start, items.start + 1);
    let newline = newline(text, items.start);
    let lines = lines.join(newline) + newline + newline;
    rewrite.replace(first, &[lines.as_bytes(), first.of(text)].concat()[..]);
}

fn insert_below(text: &[u8], items: Span, lines: &[String], rewrite: &mut Rewrite) {
    // A comment that opens on the last line may go on below it.
    let rest_of_line = Span::new(items.end, line_end(text, items.end));
    let opens_comment = memchr::memmem::find(rest_of_line.of(text), b"/*").is_some();
    let end = if opens_comment { text.len() as u32 } else { next_line_start(text, items.end) };

    // An editor cannot replace a part of a character, or of a line break.
    let before = &text[..end as usize];
    let last = before.iter().rposition(u8::is_ascii).unwrap_or(0) - usize::from(before.ends_with(b"\r\n"));
    let last = Span::new(last as u32, end);

    let newline = newline(text, items.start);
    let gap = newline.repeat(if line_start(text, end) == end { 1 } else { 2 });
    let lines = gap + &lines.join(newline) + newline;
    rewrite.replace(last, &[last.of(text), lines.as_bytes()].concat()[..]);
}

/// The uses of names that are not defined. That of a bare `comdat` is implied, and so `doubtful`.
fn missing<'a>(unit: &'a Unit, module: &'a dyn Module) -> impl Iterator<Item = Reference> {
    let is_use = |it: &Reference| !it.doubtful || (it.key.space == Space::Comdat && it.key.name.text().is_some());
    let is_missing = |key: &Key| module.lookup(key).is_none() && module.lookup(&key.doubted()).is_none();
    unit.references.iter().filter(move |it| is_use(it) && is_missing(&it.key))
}

fn is_declarable(key: &Key) -> bool {
    matches!(key.space, Space::Global | Space::Type | Space::Comdat)
}
