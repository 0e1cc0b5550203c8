//! The edits that several rules of debug information offer.

use rustc_hash::FxHashSet;

use super::wording::named;
use crate::ir::{Fix, Key, Module, Rewrite, Source, Space};
use crate::llvm::model::{Attachment, Metadata, Node, Tables};
use crate::llvm::tables::debug_info;
use crate::llvm::tables::debug_links::{LOCAL_SCOPE, TUPLE, Wanted};
use crate::llvm::tables::node_kinds::{Kind, Kinds};
use crate::text::{Span, line_end, newline};

/// How far a node's neighbours are searched, in numbers.
const NEAR: u32 = 64;
/// How many blocks are followed outward.
const DEEPEST: usize = 8;

pub fn replace(span: Span, with: impl Into<String>) -> Fix {
    let with = with.into();
    Fix::new(format!("Replace with `{with}`"), Rewrite::replacing(span, with))
}

pub fn refer_to(span: Span, node: Node<'_>) -> Option<Fix> {
    Some(Fix::new(format!("Refer to {}", named(node)), Rewrite::replacing(span, format!("!{}", node.number?))))
}

/// Puts the node at `span` into the kind of node that was wanted, where front ends are known to leave that out.
pub fn wrap(span: Span, node: Node<'_>, wanted: Wanted) -> Option<Fix> {
    let wants = |kind| wanted.kinds.contains(kind);
    let (outer, before, after) = match node.kind() {
        kind if wanted.is_list && wants(kind) => ("list", "!{", "}"),
        Kind::Text | Kind::Value if wanted == TUPLE => return None,
        _ if wanted == TUPLE => ("list", "!{", "}"),
        _ if wanted.is_list => return None,
        Kind::Tuple if wants(Kind::SubroutineType) && !wants(Kind::BasicType) => {
            ("`!DISubroutineType`", "!DISubroutineType(types: ", ")")
        }
        Kind::GlobalVariable if wants(Kind::GlobalVariableExpression) => {
            ("`!DIGlobalVariableExpression`", "!DIGlobalVariableExpression(var: ", ", expr: !DIExpression())")
        }
        _ => return None,
    };
    let mut rewrite = Rewrite::default();
    rewrite.insert(span.start, before);
    rewrite.insert(span.end, after);
    Some(Fix::new(format!("Wrap it in a {outer}"), rewrite))
}

/// What a field most likely means, if it is one that neighbouring nodes share.
pub fn likely<'a>(node: Node<'a>, field: &str, wanted: Wanted) -> Option<Node<'a>> {
    let own = node.home.owner.filter(|_| matches!(field, "scope" | "file" | "unit"))?;
    let graph = node.home.graph;
    let numbers = (1..=NEAR).flat_map(|step| [own.checked_sub(step), own.checked_add(step)]).flatten();
    let neighbours = numbers.filter_map(|number| graph.node(number));
    let suits = |it: &Node<'_>| {
        let is_declaration = it.kind() == Kind::Subprogram && !it.is_definition();
        it.kind() != Kind::Unknown && wanted.kinds.contains(it.kind()) && !is_declaration && it.number != Some(own)
    };
    let of_peers = neighbours.clone().filter(|it| it.kind() == node.kind()).map(|it| it.link(field));
    let mut candidates = of_peers.chain(neighbours).filter(|it| it.number.is_some() && suits(it));
    if wanted != LOCAL_SCOPE {
        return candidates.next();
    }
    let candidates: Vec<(Node<'a>, Node<'a>)> = candidates.filter_map(|it| Some((it, subprogram_of(it)?))).collect();
    let by_line = holder_of_line(node, candidates.iter().map(|&(_, subprogram)| subprogram));
    let is_within = |subprogram: &Node<'_>| by_line.is_none() || subprogram.number == by_line;
    candidates.into_iter().find(|(_, subprogram)| is_within(subprogram)).map(|(scope, _)| scope)
}

/// `None` if a scope on the way is wrong itself.
fn subprogram_of(scope: Node<'_>) -> Option<Node<'_>> {
    let outward = std::iter::successors(Some(scope), |scope| Some(scope.link("scope")));
    let mut scopes = outward.take(DEEPEST).take_while(|scope| Kinds::LOCAL_SCOPES.contains(scope.kind()));
    scopes.find(|scope| scope.kind() == Kind::Subprogram && scope.is_definition())
}

/// The subprogram that starts last, at or above the line of a node.
fn holder_of_line<'a>(node: Node<'_>, subprograms: impl Iterator<Item = Node<'a>>) -> Option<u32> {
    let line = node.number_in("line").filter(|&line| line > 0)?;
    let mut seen = FxHashSet::default();
    let starts = subprograms.filter(|it| seen.insert(it.number)).filter_map(|it| it.number_in("line").zip(it.number));
    starts.filter(|&(start, _)| start <= line).max().map(|(_, number)| number)
}

pub fn add_field(node: Node<'_>, field: &str, target: Node<'_>) -> Option<Fix> {
    let written = format!("{field}: !{}", target.number?);
    let rewrite = match (node.field(field), node.specialised()?.fields(node.home.text).last()) {
        (Some(null), _) => Rewrite::replacing(null.span, written.clone()),
        (None, Some(last)) => Rewrite::replacing(Span::at(last.span.end), format!(", {written}")),
        (None, None) => Rewrite::replacing(Span::at(node.specialised()?.span.end - 1), written.clone()),
    };
    Some(Fix::new(format!("Add `{written}`"), rewrite))
}

/// `None` for a field that must be written.
pub fn remove_field(node: Node<'_>, field: &str) -> Option<Fix> {
    debug_info::of_kind(node.kind())?.fields.iter().find(|it| it.name == field && !it.required)?;
    let fields: Vec<_> = node.specialised()?.fields(node.home.text).collect();
    let position = fields.iter().position(|it| it.name() == Some(field))?;
    let span = with_comma(position, |position| Some(fields.get(position)?.span))?;
    Some(Fix::new(format!("Remove `{field}:`"), Rewrite::replacing(span, "")))
}

pub fn remove_entry(list: Node<'_>, position: usize) -> Option<Fix> {
    let span = with_comma(position, |position| Some(list.parts().get(position)?.span))?;
    Some(Fix::new("Remove it from the list", Rewrite::replacing(span, "")))
}

/// A function's types count by position, so a placeholder such as `!{}` among them is meant for `void`.
pub fn as_void(list: Node<'_>, position: usize, field: &str) -> Option<Fix> {
    let part = list.parts().get(position).filter(|_| field == "types")?;
    let entry = list.home.follow(&part.metadata);
    (entry.specialised().is_none() && entry.parts().is_empty()).then(|| replace(part.span, "null"))
}

/// One item of a list, with what separates it from a neighbour.
fn with_comma(position: usize, item: impl Fn(usize) -> Option<Span>) -> Option<Span> {
    let own = item(position)?;
    Some(match (position.checked_sub(1).and_then(&item), item(position + 1)) {
        (Some(before), _) => Span::new(before.end, own.end),
        (None, Some(after)) => Span::new(own.start, after.start),
        (None, None) => own,
    })
}

pub fn remove_attachment(text: &[u8], attachment: &Attachment) -> Fix {
    Fix::new("Remove the attachment", Rewrite::replacing(attachment.with_separator(text), ""))
}

/// Adds a node to a named list, which is made if there is none. `body` defines the node, if it is new.
pub fn append_to(
    source: Source<'_>,
    module: &dyn Module,
    list: &str,
    number: u32,
    body: Option<&str>,
) -> Option<Rewrite> {
    let newline = newline(source.text, 0);
    let definition = body.map(|body| format!("{newline}!{number} = {body}")).unwrap_or_default();
    let Some(defined) = module.lookup(&Key::new(Space::Metadata, list)) else {
        let end = source.text.trim_ascii_end().len() as u32;
        let text = format!("{newline}!{list} = !{{!{number}}}{definition}");
        return Some(Rewrite::replacing(Span::at(line_end(source.text, end)), text));
    };
    let lists = &Tables::of(module.unit_of(defined)).metadata;
    let written = &lists.iter().find(|it| it.symbol == defined.symbol)?.node;
    let Metadata::Tuple(entries) = &written.metadata else { return None };
    let entry = match entries.last() {
        Some(last) => (Span::at(last.span.end), format!(", !{number}")),
        None => (Span::at(written.span.end - 1), format!("!{number}")),
    };
    let mut rewrite = Rewrite::default();
    let edits = [entry, (Span::at(written.span.end), definition)].into_iter().filter(|(_, text)| !text.is_empty());
    rewrite.elsewhere.extend(edits.map(|(span, text)| (defined.chunk as usize, span, text)));
    Some(rewrite)
}
