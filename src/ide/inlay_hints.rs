//! What the text leaves unsaid: predecessors, loops, implicit numbers, pointees and source places.

use serde::Deserialize;

use super::cursor::chunks_over;
use super::{quote, source_place};
use crate::db::{Chunk, Snapshot};
use crate::flow::BlockId;
use crate::ir::assist::SourcePlace;
use crate::ir::{Context, Def, DefId, Naming, Site};
use crate::text::{Span, cut_short, line_end};

const MOST_PREDECESSORS: usize = 6;

/// Which hints are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct HintKinds {
    pub predecessors: bool,
    pub loop_headers: bool,
    pub numbers: bool,
    pub pointees: bool,
    pub source_locations: bool,
}

impl Default for HintKinds {
    fn default() -> HintKinds {
        HintKinds { predecessors: true, loop_headers: true, numbers: true, pointees: true, source_locations: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub offset: u32,
    pub text: String,
    /// The place that the hint names, to open.
    pub source: Option<SourcePlace>,
}

/// The hints within `range`, in order.
pub fn inlay_hints(snapshot: &Snapshot, range: Span, kinds: HintKinds) -> Vec<Hint> {
    let mut hints = Vec::new();
    for chunk in chunks_over(snapshot, range) {
        let is_wanted = |span: Span| range.touches(chunk.absolute(span).end);
        for cx in chunk.source().contexts() {
            for def in cx.body.def_ids().iter().filter(|&def| is_wanted(anchor(cx, def))) {
                let offset = chunk.absolute(anchor(cx, def)).end;
                hints.extend(at_definition(cx, def, kinds).map(|text| Hint { offset, text, source: None }));
            }
        }
        if kinds.source_locations {
            hints.extend(source_places(snapshot, chunk, is_wanted));
        }
    }
    hints.sort_by_key(|hint| hint.offset);
    hints
}

/// What a definition's hints follow. An entry without a label has them after the brace, where they
/// push no instruction out of line.
fn anchor(cx: Context<'_>, def: DefId) -> Span {
    let Def { span, site, .. } = cx.body[def];
    if site == Site::Block(BlockId::ENTRY) && span.is_empty() { Span::at(cx.body.inside.start) } else { span }
}

fn at_definition(cx: Context<'_>, def: DefId, kinds: HintKinds) -> impl Iterator<Item = String> {
    let block = if let Site::Block(block) = cx.body[def].site { Some(block) } else { None };
    let hints = [
        Some(def).filter(|_| kinds.numbers).and_then(|def| number(cx, def)),
        Some(def).filter(|_| kinds.pointees).and_then(|def| pointer_type(cx, def)),
        block.filter(|_| kinds.predecessors).and_then(|block| predecessors(cx, block)),
        block.filter(|&block| kinds.loop_headers && cx.loops().is_header(block)).map(|block| loop_header(cx, block)),
    ];
    hints.into_iter().flatten()
}

fn number(cx: Context<'_>, def: DefId) -> Option<String> {
    let name = cx.name_of(def).filter(|_| cx.body[def].naming == Naming::Implicit)?;
    Some(match cx.body[def].site {
        Site::Block(_) => cx.spelling().label(&name),
        Site::Inst(_) if cx.body[def].span.is_empty() => format!("{} =", cx.show_name(&name)),
        Site::Inst(_) | Site::Parameter => cx.show_name(&name),
    })
}

/// It follows the name, so a value without one has none.
fn pointer_type(cx: Context<'_>, def: DefId) -> Option<String> {
    const LONGEST: usize = 40;
    let ty = cx.source.dialect.pointer_hint(cx, def).filter(|_| !cx.body[def].span.is_empty())?;
    Some(format!(": {}", cut_short(ty, LONGEST)))
}

/// None where a comment on the label's line lists them already.
fn predecessors(cx: Context<'_>, block: BlockId) -> Option<String> {
    let label = cx.body[cx.body[block].def].span;
    let mentions = &cx.body.mentions;
    let next = mentions.get(mentions.partition_point(|mention| mention.span.start < label.end));
    let from = Vec::from_iter(cx.cfg.distinct_predecessors(block));
    if from.is_empty() || next.is_some_and(|mention| mention.span.start < line_end(cx.source.text, label.end)) {
        return None;
    }
    Some(format!("← {}", quote::list(from.iter().map(|&from| cx.show_block(from)), MOST_PREDECESSORS)))
}

fn loop_header(cx: Context<'_>, block: BlockId) -> String {
    match cx.loops().depth(block) {
        1 => "(loop header)".to_owned(),
        depth => format!("(loop header, depth {depth})"),
    }
}

fn source_places(snapshot: &Snapshot, chunk: Chunk<'_>, is_wanted: impl Fn(Span) -> bool) -> Vec<Hint> {
    let text = chunk.text();
    (chunk.unit().references.iter())
        .filter(|it| is_wanted(it.span) && snapshot.dialect().source_marker(text, it).is_some())
        .filter_map(|it| {
            let place = source_place::of_symbol(chunk, &it.key).filter(|place| place.line != 0)?;
            Some(Hint {
                offset: chunk.absolute(it.span).end,
                text: source_place::short_name(&place),
                source: Some(place),
            })
        })
        .collect()
}
