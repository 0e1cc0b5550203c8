//! Tells [`crate::lit::follow`] what a module says of a name that is being changed.

#[cfg(test)]
mod tests;

use crate::db::{Chunk, Snapshot};
use crate::ide::cursor::LocalTarget;
use crate::ir::{Context, Key, Name, Space, SymbolKind, unquoted};
use crate::lit::Test;
use crate::lit::follow::{Change, Function, Local, Rename, Symbol, Tested};
use crate::text::Edit;

/// The edits of check lines that go with `renamed`, those of the code. An error says why the test might break.
pub fn follow_local(target: LocalTarget<'_>, new: &Name, renamed: &[Edit]) -> Result<Vec<Edit>, String> {
    let LocalTarget { chunk, cx, def, .. } = target;
    let Some(test) = Test::of(chunk.snapshot().text()) else { return Ok(Vec::new()) };
    let Some(old) = cx.name_of(def) else { return Ok(Vec::new()) };
    let functions: Vec<Function> = chunk.siblings().flat_map(functions).collect();
    let start = chunk.absolute(cx.body.span).start;
    let local = Local {
        is_label: target.block().is_some(),
        is_also_type: chunk.definition(&Key::new(Space::Type, old.to_string().as_str())).is_some(),
        home: functions.partition_point(|function| function.span.start < start),
        functions,
    };
    let change = change(cx.source.dialect.local_sigil(), &old, new);
    Rename::new(&test, tested(chunk), change).of_local(&local, renamed)
}

/// The same for a module-level name.
pub fn follow_symbol(chunk: Chunk<'_>, old: &Key, new: &Key, renamed: &[Edit]) -> Result<Vec<Edit>, String> {
    let Some(test) = Test::of(chunk.snapshot().text()) else { return Ok(Vec::new()) };
    let symbols = chunk.siblings().flat_map(|chunk| &chunk.unit().symbols);
    let other_parts = chunk.snapshot().chunks().filter(|other| other.section != chunk.section);
    let symbol = Symbol {
        is_global: old.space == Space::Global,
        is_defined: chunk.definition(old).is_some_and(|(_, symbol)| symbol.kind != SymbolKind::Declaration),
        is_used: chunk.siblings().any(|chunk| chunk.unit().references.iter().any(|it| it.key == *old)),
        is_in_other_part: other_parts.flat_map(|other| &other.unit().symbols).any(|it| it.key == *old),
        names: symbols.filter(|it| it.key.space == old.space).map(|it| it.key.name.to_string()).collect(),
        locals: chunk.siblings().flat_map(functions).flat_map(|function| function.locals).collect(),
    };
    let change = change(old.space.sigil(), &old.name, &new.name);
    let function_at = |offset| function_at(chunk.snapshot(), offset);
    Rename::new(&test, tested(chunk), change).of_symbol(&symbol, &function_at, renamed)
}

fn change(sigil: &'static str, old: &Name, new: &Name) -> Change {
    Change { sigil, old: old.to_string(), new: new.to_string(), is_numbered: old.number().is_some() }
}

fn tested(chunk: Chunk<'_>) -> Tested<'_> {
    let snapshot = chunk.snapshot();
    Tested {
        text: snapshot.text(),
        lines: snapshot.lines(),
        module: chunk.region().span,
        part: chunk.region().title.as_deref(),
        tools: snapshot.dialect().toolchain(),
    }
}

fn functions(chunk: Chunk<'_>) -> impl Iterator<Item = Function> {
    let function = move |cx: Context<'_>| Function {
        span: chunk.absolute(cx.body.span),
        name: cx.body.name.to_string(),
        bare_name: unquoted(&cx.body.name.to_string()).to_owned(),
        locals: cx.body.def_ids().iter().filter_map(|def| Some(cx.name_of(def)?.to_string())).collect(),
    };
    chunk.source().contexts().map(function)
}

fn function_at(snapshot: &Snapshot, offset: u32) -> Option<String> {
    let chunk = snapshot.chunk_at(offset)?;
    Some(chunk.source().context_at(offset - chunk.span().start)?.body.name.to_string())
}
