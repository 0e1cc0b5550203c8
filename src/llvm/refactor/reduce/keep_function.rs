//! Cuts a module down to one function and the declarations that it needs.

use rustc_hash::FxHashSet;

use super::layout::{self, list_entries};
use super::module::{Item, Items, declaration, graph, sweep};
use crate::ir::{Context, Key, Module, Reduction, Space, WholeModule};
use crate::llvm::model::{Graph, Node, Statement, Tables, Value};
use crate::llvm::syntax::{self, SyntaxKind};
use crate::llvm::tables::node_kinds::Kind;
use crate::llvm::tables::protocols::Step;
use crate::text::{Edit, Span};

/// The fields in which a compile unit lists what the whole source file has. They hold most of its debug information.
const OF_THE_FILE: &[&str] = &["enums", "retainedTypes", "globals", "imports", "macros"];

pub fn offer<'a>(cx: Context<'a>, module: &'a dyn Module) -> Option<Reduction<'a>> {
    Tables::of(cx.source.unit).header_of(cx.index)?;
    has_more(cx, module)
        .then(|| Reduction::of_module("Keep only this function", move |whole| keep(cx, graph(module), whole)))
}

/// Whether the module has another global than the function and the declarations that it names.
fn has_more(cx: Context<'_>, module: &dyn Module) -> bool {
    let named: FxHashSet<Key> = cx.source.unit.references.in_space(Space::Global).map(|it| it.key).collect();
    module.symbols(Space::Global).any(|(key, defined)| {
        let is_declaration = defined.summary.as_ref().is_some_and(|summary| summary.is_announcement());
        key.name != cx.body.name && !(is_declaration && named.contains(&key))
    })
}

fn keep(cx: Context<'_>, graph: &Graph, whole: &WholeModule<'_>) -> Vec<Edit> {
    let items = Items::new(whole);
    let is_own = |item: &Item<'_>| std::ptr::eq(item.chunk.unit, cx.source.unit) && item.symbol.span == cx.body.span;
    let Some(own) = items.all.iter().position(is_own) else { return Vec::new() };
    let defined = definitions(&items, own);
    let is_defined = |key: &Key| items.named(key).any(|position| defined.contains(&items.all[position].place()));
    let trim = |item: Item<'_>| match item.node(graph) {
        Some(list) if item.list_name().is_some() => removals(without_other_globals(list, is_defined)),
        Some(unit) if unit.kind() == Kind::CompileUnit => removals(without_file_lists(unit)),
        _ if defined.contains(&item.place()) => Vec::new(),
        _ => declaration(&items, item),
    };
    // The declaration of an alias may spell out a function type that has a name, so the parts of those stay.
    let is_root = |item: Item<'_>| item.list_name().is_some() || item.signature().is_some();
    let roots = (0..items.all.len()).filter(|&position| is_root(items.all[position]));
    let mut edits = sweep(whole, &items, roots.chain([own]), trim);
    edits.extend(removals(summary_entries(whole)));
    edits
}

/// The places of the function, and of the globals that LLVM wants to see defined because of it.
fn definitions(items: &Items<'_>, function: usize) -> FxHashSet<Span> {
    let mut places = FxHashSet::default();
    let mut pending = vec![items.all[function]];
    while let Some(item) = pending.pop() {
        let is_new = places.insert(item.place());
        if is_new {
            let needed = looked_into(item);
            pending.extend(needed.iter().flat_map(|key| items.named(key)).map(|position| items.all[position]));
        }
    }
    places
}

/// The functions whose labels or slots an item names, and the tables of its coroutine's parts.
fn looked_into(item: Item<'_>) -> FxHashSet<Key> {
    let labels = item.chunk.unit.label_references.iter().filter(|it| item.symbol.span.contains(it.span));
    let mut keys: FxHashSet<Key> = labels.map(|it| Key::new(Space::Global, it.function.clone())).collect();
    let definition = item.global().and_then(|it| it.definition).map(|at| &Tables::of(item.chunk.unit).definitions[at]);
    for call in definition.into_iter().flat_map(|it| it.statements.iter()).filter_map(Statement::instruction) {
        let operand = match (call.intrinsic().and_then(Step::of), call.arguments()) {
            (Some(Step::Recover), [parent, ..]) => parent,
            (Some(Step::CoroutineId), [.., parts]) => parts,
            _ => continue,
        };
        if let Value::Global(key) = &operand.uncast().value {
            keys.insert(Key::clone(key));
        }
    }
    keys
}

/// The entries of a list such as `!nvvm.annotations` that are about a global which is no longer defined.
fn without_other_globals(list: Node<'_>, is_defined: impl Fn(&Key) -> bool) -> Vec<Span> {
    let is_other = |node: Node<'_>| {
        node.value().is_some_and(|it| matches!(&it.uncast().value, Value::Global(key) if !is_defined(key)))
    };
    list_entries(
        list.parts().iter().zip(list.entries()).map(|(part, entry)| (part.span, entry.entries().any(is_other))),
    )
}

fn without_file_lists(unit: Node<'_>) -> Vec<Span> {
    let fields = unit.specialised().into_iter().flat_map(|node| node.fields(unit.home.text));
    list_entries(fields.map(|field| (field.span, field.name().is_some_and(|name| OF_THE_FILE.contains(&name)))))
}

/// ThinLTO's index names the globals in strings, and describes the module as it was.
fn summary_entries(whole: &WholeModule<'_>) -> Vec<Span> {
    let mut spans = Vec::new();
    for chunk in whole.chunks.iter().filter(|chunk| memchr::memchr(b'^', chunk.text).is_some()) {
        let tree = syntax::parse(chunk.text).tree;
        let entries = syntax::Node::root(&tree).nodes().filter(|node| node.kind == SyntaxKind::SummaryEntry);
        spans.extend(entries.map(|node| layout::item(whole.text, node.span.shifted(chunk.span.start))));
    }
    spans
}

fn removals(spans: Vec<Span>) -> Vec<Edit> {
    spans.into_iter().map(|span| Edit::new(span, "")).collect()
}
