//! Removes a module's debug information, and the metadata that only that needed.

use rustc_hash::FxHashSet;

use super::layout::{self, list_entries};
use super::module::{Item, Items, graph, sweep};
use super::records::{is_debug, is_debug_intrinsic};
use crate::ir::{Context, Key, Module, Reduction, Space, WholeModule};
use crate::llvm::model::{Attachment, Fact, Graph, Home, Node, Statement, Tables, Value};
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::node_kinds::Kind;
use crate::text::{Edit, Span};

/// These go even from a fragment, which does not say what their nodes are.
const ATTACHMENTS: &[&[u8]] = &[b"!dbg", b"!DIAssignID", b"!heapallocsite"];
const MODULE_FLAGS: &[&[u8]] = &[
    b"Debug Info Version",
    b"Dwarf Version",
    b"DWARF64",
    b"CodeView",
    b"CodeViewGHash",
    b"debug-info-assignment-tracking",
];

pub fn offer<'a>(cx: Context<'a>, module: &'a dyn Module) -> Option<Reduction<'a>> {
    // What is debug information in text that could not be parsed, nobody knows.
    let is_read = || module.units().all(|unit| Tables::of(unit).unparsed.is_empty());
    (has_debug_info(cx, module) && is_read())
        .then(|| Reduction::of_module("Strip debug information", move |whole| strip(graph(module), whole)))
}

/// A module lists its compile units. A fragment has to show it in the function itself.
fn has_debug_info(cx: Context<'_>, module: &dyn Module) -> bool {
    let tables = Tables::of(cx.source.unit);
    let of_headers = tables.globals.iter().flat_map(|global| &global.attachments);
    let mut attachments = of_headers.chain(tables.instructions().flat_map(|it| &it.attachments));
    [Key::new(Space::Metadata, "llvm.dbg.cu"), Fact::DebugRecords.key()].iter().any(|key| module.lookup(key).is_some())
        || attachments.any(|it| ATTACHMENTS.contains(&it.kind_span.of(cx.source.text)))
        || tables.definitions[cx.index].statements.iter().any(is_debug)
}

fn strip(graph: &Graph, whole: &WholeModule<'_>) -> Vec<Edit> {
    let items = Items::new(whole);
    let used: FxHashSet<Key> = items.all.iter().flat_map(|item| item.references()).map(|it| it.key).collect();
    let is_root = |item: Item<'_>| match (item.symbol.key.space, item.node(graph)) {
        (_, Some(list)) if let Some(name) = item.list_name() => {
            let is_emptied = list.entries().next().is_some() && list.entries().all(goes_from_list);
            !is_debug_intrinsic(name) && name != "llvm.gcov" && !is_emptied
        }
        (Space::Global, _) => !reserved(&item.symbol.key.name).is_some_and(is_debug_intrinsic),
        (Space::Type | Space::Comdat, _) => true,
        // What the author had left unused stays, unless it is debug information.
        (_, node) => {
            !used.contains(&item.symbol.key) && !node.is_some_and(|it| describes(it) || it.entries().any(describes))
        }
    };
    let roots = (0..items.all.len()).filter(|&position| is_root(items.all[position]));
    sweep(whole, &items, roots, |item| trim(graph, item))
}

fn trim(graph: &Graph, item: Item<'_>) -> Vec<Edit> {
    let mut stripper = Stripper { home: item.home(graph), edits: Vec::new() };
    if let Some(node) = item.node(graph) {
        stripper.tuple(node, if item.list_name().is_some() { goes_from_list } else { is_location });
    }
    if let Some(global) = item.global() {
        stripper.attachments(&global.attachments);
        if let Some(index) = global.definition {
            let statements = stripper.home.tables.definitions[index].statements.iter();
            statements
                .zip(&item.chunk.unit.bodies[index].insts)
                .for_each(|(it, inst)| stripper.statement(it, inst.span));
        }
    }
    stripper.edits
}

struct Stripper<'a> {
    home: Home<'a>,
    edits: Vec<Edit>,
}

impl<'a> Stripper<'a> {
    fn statement(&mut self, statement: &'a Statement, span: Span) {
        let Some(instruction) = statement.instruction().filter(|_| !is_debug(statement)) else {
            return self.edits.push(Edit::new(layout::statement(self.home.text, span), ""));
        };
        self.attachments(&instruction.attachments);
        for argument in instruction.arguments() {
            if let Value::Metadata(metadata) = &argument.value {
                self.operand(self.home.follow(metadata), argument.span);
            }
        }
    }

    fn attachments(&mut self, attachments: &'a [Attachment]) {
        for attachment in attachments {
            let kind = attachment.kind_span.of(self.home.text);
            let node = self.home.follow(&attachment.node.metadata);
            if ATTACHMENTS.contains(&kind) || describes(node) || (kind == b"!llvm.loop" && is_only_a_place(node)) {
                self.edits.push(Edit::new(attachment.with_separator(self.home.text), ""));
            } else {
                self.operand(node, attachment.node.span);
            }
        }
    }

    fn tuple(&mut self, tuple: Node<'a>, goes: fn(Node<'_>) -> bool) {
        let entries = || tuple.parts().iter().map(|part| part.span).zip(tuple.entries());
        let removed = list_entries(entries().map(|(span, entry)| (span, goes(entry))));
        self.edits.extend(removed.into_iter().map(|span| Edit::new(span, "")));
        entries().filter(|(_, entry)| !goes(*entry)).for_each(|(span, entry)| self.operand(entry, span));
    }

    /// Where a node's position has a meaning, an empty one takes its place.
    fn operand(&mut self, node: Node<'a>, span: Span) {
        if describes(node) {
            self.edits.push(Edit::new(span, "!{}"));
        } else if node.number.is_none() {
            self.tuple(node, is_location);
        }
    }
}

/// Whether a node is debug information.
fn describes(node: Node<'_>) -> bool {
    node.specialised().is_some()
}

fn is_location(node: Node<'_>) -> bool {
    node.kind() == Kind::Location
}

/// Whether a loop's node holds nothing but itself and where the loop begins and ends.
fn is_only_a_place(node: Node<'_>) -> bool {
    node.kind() == Kind::Tuple && node.parts().len() != 1 && node.entries().skip(1).all(is_location)
}

fn goes_from_list(entry: Node<'_>) -> bool {
    describes(entry) || entry.entries().nth(1).and_then(Node::string).is_some_and(|name| MODULE_FLAGS.contains(&name))
}
