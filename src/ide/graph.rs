//! A function's control-flow graph or dominator tree, with all that a picture of it shows.
//!
//! Serialised, a [`Graph`] is both the answer to `phiscope/graph` and the output of
//! `phiscope cfg --format json`. They differ only in `R`, the way in which they write a range.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::cursor::{Cursor, block_at, name_span};
use super::edges::{incoming_values, labelled_successors};
use super::finding::Finding;
use super::quote;
use crate::db::{Chunk, Snapshot};
use crate::flow::{BlockId, BlockSet, Id};
use crate::ir::{Context, InstKind, Key, Semantics, Severity, Space};
use crate::text::Span;

/// How many of a block's instructions are given.
const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Cfg,
    Dominators,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Graph<R> {
    pub function: String,
    pub range: R,
    pub view: View,
    pub total_blocks: usize,
    /// The block at the position that was asked about.
    pub focus: Option<u32>,
    /// In the order of the text. The entry is block 0.
    pub blocks: Vec<Block<R>>,
    /// Parallel edges repeat.
    pub edges: Vec<Edge>,
    pub problems: Vec<Problem<R>>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Block<R> {
    pub id: u32,
    pub name: String,
    pub range: R,
    pub selection_range: R,
    pub lines: Vec<String>,
    /// How many instructions follow those in `lines`.
    pub more_lines: usize,
    pub reachable: bool,
    pub loop_depth: u32,
    pub loop_header: bool,
    pub idom: Option<u32>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// When control goes this way, such as `true`, `i32 3` or `unwind`. It may be empty.
    pub label: String,
    /// It leads to a block that dominates its start.
    pub back: bool,
    pub values: Vec<PhiValue>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PhiValue {
    pub phi: String,
    /// `None` if the phi has no entry for the edge.
    pub value: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Problem<R> {
    pub code: &'static str,
    /// `error` or `warning`.
    pub severity: &'static str,
    pub message: String,
    pub range: R,
    pub blocks: Vec<u32>,
    pub edges: Vec<Ends>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Ends {
    pub from: u32,
    pub to: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    /// Any place in the function.
    pub offset: u32,
    pub view: View,
    /// Of a function with more blocks, only this many near `offset` are given.
    pub max_blocks: Option<usize>,
}

/// The graph of the function at an offset. `findings` are the document's, in the order of the text,
/// and `locate` writes a span of the document.
pub fn graph<R>(
    snapshot: &Snapshot,
    findings: &[Finding],
    request: Request,
    locate: impl Fn(Span) -> R,
) -> Option<Graph<R>> {
    let cursor = Cursor::new(snapshot, request.offset)?;
    let chunk = cursor.chunk;
    let cx = cursor.context()?;
    let locate_here = |span| locate(chunk.absolute(span));
    let focus = block_at(&cx.body, cursor.offset);
    let shown: Vec<BlockId> = match request.max_blocks.filter(|&most| most < cx.cfg.block_count()) {
        Some(most) => neighbourhood(cx, request.view, focus.unwrap_or(BlockId::ENTRY), most),
        None => cx.cfg.blocks().collect(),
    };
    let is_shown = |block: BlockId| shown.binary_search(&block).is_ok();
    Some(Graph {
        function: Key::new(Space::Global, cx.body.name.clone()).to_string(),
        range: locate_here(cx.body.span),
        view: request.view,
        total_blocks: cx.cfg.block_count(),
        focus: focus.map(|block| block.0),
        blocks: shown.iter().map(|&id| block(cx, id, locate_here)).collect(),
        edges: match request.view {
            View::Cfg => flow_edges(cx, &shown, is_shown),
            View::Dominators => tree_edges(cx, &shown, is_shown),
        },
        problems: problems(chunk, cx, findings, is_shown, &locate),
    })
}

/// The `most` blocks that are the fewest edges away from `centre`, in either direction. Sorted.
fn neighbourhood(cx: Context<'_>, view: View, centre: BlockId, most: usize) -> Vec<BlockId> {
    let children = (view == View::Dominators).then(|| cx.dominators.children());
    let mut near = BlockSet::from_iter([centre]);
    let mut queue = VecDeque::from([centre]);
    while let Some(block) = queue.pop_front() {
        let parent = cx.dominators.immediate(block);
        let (above, below) = match &children {
            Some(children) => (parent.as_slice(), children.get(block)),
            None => (cx.cfg.predecessors(block), cx.cfg.successors(block)),
        };
        for &other in above.iter().chain(below) {
            if near.len() < most && !near.contains(&other) {
                near.insert(other);
                queue.push_back(other);
            }
        }
    }
    let mut near: Vec<BlockId> = near.into_iter().collect();
    near.sort_unstable();
    near
}

fn block<R>(cx: Context<'_>, id: BlockId, locate: impl Fn(Span) -> R) -> Block<R> {
    let insts = cx.body[id].insts.iter().map(|inst| cx.body[inst]).filter(|inst| inst.kind != InstKind::Annotation);
    let quoted = insts.clone().take(MOST_LINES).map(|inst| quote::one_line(inst.span.of(cx.source.text), LONGEST_LINE));
    Block {
        id: id.0,
        name: cx.show_block(id),
        range: locate(cx.body.block_span(id)),
        selection_range: locate(name_span(cx, cx.body[id].def)),
        lines: quoted.collect(),
        more_lines: insts.count().saturating_sub(MOST_LINES),
        reachable: cx.dominators.is_reachable(id),
        loop_depth: cx.loops().depth(id),
        loop_header: cx.loops().is_header(id),
        idom: cx.dominators.immediate(id).map(|block| block.0),
    }
}

fn flow_edges(cx: Context<'_>, shown: &[BlockId], is_shown: impl Fn(BlockId) -> bool) -> Vec<Edge> {
    let mut phis = vec![Vec::new(); cx.cfg.block_count()];
    for &block in shown {
        let whole = cx.body.phis(block).filter(|&phi| !cx.body[phi].broken);
        phis[block.index()] =
            whole.filter_map(|phi| Some((cx.show(cx.body[phi].def?), incoming_values(cx, phi)))).collect();
    }
    let mut edges = Vec::new();
    let mut parallel = FxHashMap::default();
    for &from in shown {
        for (to, label) in labelled_successors(cx, from).into_iter().filter(|(to, _)| is_shown(*to)) {
            // In strict SSA, each of several edges between two blocks needs an entry of its own.
            let earlier = parallel.entry((from, to)).and_modify(|count| *count += 1).or_insert(0);
            let nth = if cx.typing.semantics() == Semantics::Strict { *earlier } else { 0 };
            let values = (phis[to.index()].iter())
                .map(|(phi, values)| PhiValue {
                    phi: phi.clone(),
                    value: values.get(&from).and_then(|all| all.get(nth)).cloned(),
                })
                .collect();
            edges.push(Edge { from: from.0, to: to.0, label, back: cx.dominators.dominates(to, from), values });
        }
    }
    edges
}

fn tree_edges(cx: Context<'_>, shown: &[BlockId], is_shown: impl Fn(BlockId) -> bool) -> Vec<Edge> {
    let edge = |&to: &BlockId| {
        let from = cx.dominators.immediate(to).filter(|&from| is_shown(from))?;
        Some(Edge { from: from.0, to: to.0, label: String::new(), back: false, values: Vec::new() })
    };
    shown.iter().filter_map(edge).collect()
}

fn problems<R>(
    chunk: Chunk<'_>,
    cx: Context<'_>,
    findings: &[Finding],
    is_shown: impl Fn(BlockId) -> bool,
    locate: impl Fn(Span) -> R,
) -> Vec<Problem<R>> {
    let function = chunk.absolute(cx.body.span);
    let problem = |finding: &Finding| {
        let severity = match finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Hint => return None,
        };
        let home = block_at(&cx.body, finding.span.start - chunk.span().start);
        let edges = finding.diagnostic.edges.iter().filter(|&&(from, to)| is_shown(from) && is_shown(to));
        home.is_none_or(&is_shown).then(|| Problem {
            code: finding.diagnostic.code.name(),
            severity,
            message: finding.diagnostic.message.clone(),
            range: locate(finding.span),
            blocks: home.iter().map(|block| block.0).collect(),
            edges: edges.map(|(from, to)| Ends { from: from.0, to: to.0 }).collect(),
        })
    };
    let from = &findings[findings.partition_point(|finding| finding.span.start < function.start)..];
    from.iter().take_while(|finding| finding.span.start <= function.end).filter_map(problem).collect()
}
