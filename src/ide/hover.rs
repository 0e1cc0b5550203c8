//! What there is to know about the block, value, symbol or keyword at the cursor.

use super::cursor::{Cursor, LocalTarget, Target, inst_at};
use super::definition::reaching;
use super::demangle::demangle;
use super::edges::{distinct, incoming_values, labelled_successors};
use super::live_values::live_values;
use super::{quote, source_place};
use crate::db::{Chunk, Snapshot};
use crate::flow::BlockId;
use crate::ir::assist::{Explanation, SourcePlace};
use crate::ir::{Context, InstId, InstKind, Key, Site, Space, Symbol, SymbolKind};
use crate::text::Span;

const MOST_LISTED: usize = 24;
const MOST_QUOTED: usize = 8;

pub struct Hover {
    pub span: Span,
    pub paragraphs: Vec<Paragraph>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    /// Lines in the document's language.
    Code(String),
    /// Short statements, one a line.
    Facts(Vec<Vec<Phrase>>),
    Explanation(Explanation),
    Source(SourcePlace),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// Our own words.
    Words(String),
    /// The user's text.
    Code(String),
}

pub fn hover(snapshot: &Snapshot, offset: u32) -> Option<Hover> {
    let cursor = Cursor::new(snapshot, offset)?;
    let Some(named) = cursor.name() else {
        let marker = source_place::behind_marker(snapshot, offset);
        return marker
            .map(|(span, place)| Hover { span, paragraphs: vec![Paragraph::Source(place)] })
            .or_else(|| word(cursor));
    };
    let paragraphs = match named.target {
        Target::Local(local) => local.block().map_or_else(|| value(local), |it| block(snapshot, local.cx, it)),
        Target::Symbol(chunk, key) => symbol(chunk, &key),
    };
    Some(Hover { span: named.span, paragraphs }).filter(|hover| !hover.paragraphs.is_empty())
}

fn word(cursor: Cursor<'_>) -> Option<Hover> {
    let source = cursor.chunk.source();
    let (span, explanation) = source.dialect.explain_word(source, cursor.offset)?;
    let edges = cursor.context().and_then(|cx| phi(cx, inst_at(&cx.body, cursor.offset)?));
    let paragraphs = edges.into_iter().chain([Paragraph::Explanation(explanation)]).collect();
    Some(Hover { span: cursor.chunk.absolute(span), paragraphs })
}

fn block(snapshot: &Snapshot, cx: Context<'_>, block: BlockId) -> Vec<Paragraph> {
    let name = |block: &BlockId| vec![Phrase::Code(cx.show_block(*block))];
    let successor = |(to, label): &(BlockId, String)| match label.as_str() {
        "" => name(to),
        _ => [name(to), vec![words(" ("), Phrase::Code(label.clone()), words(")")]].concat(),
    };
    let mut facts = vec![
        listing("Predecessors:", Vec::from_iter(cx.cfg.distinct_predecessors(block)).iter().map(name)),
        listing("Successors:", labelled_successors(cx, block).iter().map(successor)),
    ];
    if cx.dominators.is_reachable(block) {
        facts.push(listing("Immediate dominator:", cx.dominators.immediate(block).iter().map(name)));
        facts.push(listing("Dominance frontier:", cx.frontiers().of(block).iter().map(name)));
        facts.extend(enclosing_loop(cx, block));
        let live = live_values(snapshot, cx, block, MOST_LISTED + 1);
        let mut fact = listing("Live in:", live.iter().take(MOST_LISTED).map(|&def| vec![Phrase::Code(cx.show(def))]));
        fact.extend(live.get(MOST_LISTED).map(|_| words(" and more")));
        facts.push(fact);
    } else {
        facts.push(vec![words("Unreachable: no path from the entry leads here, so it has no dominator")]);
    }
    let label = cx.name_of(cx.body[block].def).map(|name| Paragraph::Code(cx.spelling().label(&name)));
    label.into_iter().chain([Paragraph::Facts(facts)]).collect()
}

fn enclosing_loop(cx: Context<'_>, block: BlockId) -> Option<Vec<Phrase>> {
    let header = cx.loops().header_of(block)?;
    let depth = cx.loops().depth(block);
    Some(if header == block {
        vec![words(format!("Loop: header, at depth {depth}"))]
    } else {
        vec![words("Loop: headed by "), Phrase::Code(cx.show_block(header)), words(format!(", at depth {depth}"))]
    })
}

fn value(local: LocalTarget<'_>) -> Vec<Paragraph> {
    let cx = local.cx;
    let defs = reaching(local);
    let insts: Vec<InstId> = (defs.iter())
        .filter_map(|&def| if let Site::Inst(inst) = cx.body[def].site { Some(inst) } else { None })
        .collect();
    let mut lines: Vec<String> =
        insts.iter().take(MOST_QUOTED).map(|&inst| quote::lines(cx.body[inst].span.of(cx.source.text))).collect();
    if lines.is_empty() {
        lines.push(cx.show(local.def));
    }

    let mut facts = Vec::new();
    facts.extend(cx.typing.type_of(defs[0]).map(|ty| vec![words("Type: "), Phrase::Code(ty)]));
    if insts.len() < defs.len() {
        facts.push(vec![
            words("Parameter of "),
            Phrase::Code(Key::new(Space::Global, cx.body.name.clone()).to_string()),
        ]);
    }
    let name = |block: &BlockId| vec![Phrase::Code(cx.show_block(*block))];
    if !insts.is_empty() {
        let homes: Vec<BlockId> = insts.iter().map(|&inst| cx.body[inst].block).collect();
        facts.push(listing("Defined in", distinct(&homes).iter().map(name)));
    }
    let users: Vec<BlockId> = local.uses().iter().map(|&id| cx.body[cx.body[id].inst].block).collect();
    facts.push(match users.len() {
        0 => vec![words("Never used")],
        1 => listing("Used once, in", users.iter().map(name)),
        count => listing(&format!("Used {count} times, in"), distinct(&users).iter().map(name)),
    });

    let edges = if let [inst] = insts[..] { phi(cx, inst) } else { None };
    [Paragraph::Code(lines.join("\n")), Paragraph::Facts(facts)].into_iter().chain(edges).collect()
}

/// A phi's value on each edge.
fn phi(cx: Context<'_>, inst: InstId) -> Option<Paragraph> {
    let home = Some(cx.body[inst]).filter(|inst| inst.kind == InstKind::Phi && !inst.broken)?.block;
    let values = incoming_values(cx, inst);
    let predecessors = Vec::from_iter(cx.cfg.distinct_predecessors(home));
    let edge = |&from: &BlockId| {
        let kind = if cx.dominators.dominates(home, from) { " (back edge): " } else { ": " };
        let value = values.get(&from).map_or_else(|| words("no value"), |values| Phrase::Code(values[0].clone()));
        vec![words("From "), Phrase::Code(cx.show_block(from)), words(kind), value]
    };
    let mut facts: Vec<_> = predecessors.iter().take(MOST_LISTED).map(edge).collect();
    if predecessors.len() > MOST_LISTED {
        facts.push(vec![words(format!("and {} more", predecessors.len() - MOST_LISTED))]);
    }
    (!facts.is_empty()).then_some(Paragraph::Facts(facts))
}

fn symbol(chunk: Chunk<'_>, key: &Key) -> Vec<Paragraph> {
    let definition = chunk.definition(key).map(|(home, symbol)| Paragraph::Code(with_parts(home, symbol)));
    let demangled = demangle(key).map(|name| Paragraph::Facts(vec![vec![words("Demangled: "), Phrase::Code(name)]]));
    let ty = chunk.source().dialect.symbol_type(chunk.source(), key);
    let ty = ty.map(|ty| Paragraph::Facts(vec![vec![words("Type: "), Phrase::Code(ty)]]));
    let explanation = chunk.source().dialect.explain_symbol(key).map(Paragraph::Explanation);
    let place = source_place::of_symbol(chunk, key).map(Paragraph::Source);
    [definition, ty, demangled, explanation, place].into_iter().flatten().collect()
}

/// A definition, followed by those of the numbers in it, which say nothing by themselves.
fn with_parts(chunk: Chunk<'_>, symbol: &Symbol) -> String {
    let heading = quote::heading(chunk, symbol);
    let within = Span::new(symbol.span.start, symbol.span.start + heading.len() as u32);
    let space = if symbol.kind == SymbolKind::Metadata { Space::Metadata } else { Space::Attributes };
    let mut shown = vec![symbol.key.clone()];
    let mut lines = vec![quote::lines(heading)];
    for part in chunk.unit().references.in_space(space).filter(|it| within.contains(it.span)) {
        if shown.len() < MOST_QUOTED && !shown.contains(&part.key) {
            shown.push(part.key.clone());
            lines.extend(chunk.definition(&part.key).map(|(home, part)| quote::lines(part.span.of(home.text()))));
        }
    }
    lines.join("\n")
}

/// As `title a, b and 3 more`.
fn listing(title: &str, items: impl ExactSizeIterator<Item = Vec<Phrase>>) -> Vec<Phrase> {
    let count = items.len();
    let mut phrases = vec![words(format!("{title} "))];
    phrases.extend(items.take(MOST_LISTED).collect::<Vec<_>>().join(&words(", ")));
    match count {
        0 => phrases.push(words("none")),
        1..=MOST_LISTED => {}
        _ => phrases.push(words(format!(" and {} more", count - MOST_LISTED))),
    }
    phrases
}

fn words(text: impl Into<String>) -> Phrase {
    Phrase::Words(text.into())
}
