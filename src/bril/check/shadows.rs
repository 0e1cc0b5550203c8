//! A shadow variable has one `get`, and a `set` on every edge to it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bril::dataflow::destination;
use crate::bril::listing::Listing;
use crate::bril::ops::Op;
use crate::bril::typing::arguments;
use crate::flow::BlockId;
use crate::ir::{Code, Context, Damage, DefId, Diagnostic, Fix, InstId, NameId, Point, Rewrite, Severity, snippet};
use crate::rules::edit::Lines;
use crate::rules::near_names::slips;
use crate::rules::scope::values_at;
use crate::text::Span;

/// A fix looks at no more instructions of one block.
const REACH: usize = 256;

/// `reads` holds what definedness has found, so that a `get` is not warned of twice.
pub fn check(cx: Context<'_>, reads: &mut Vec<Diagnostic>) {
    if !Listing::of(cx).has(|op| matches!(op, Op::Set | Op::Get)) {
        return;
    }
    let mut gets: FxHashMap<NameId, InstId> = FxHashMap::default();
    for (get, shadow) in cx.body.inst_ids().iter().filter_map(|inst| Some((inst, got_by(cx, inst)?))) {
        let first = *gets.entry(shadow).or_insert(get);
        // Single assignment has an error of its own for it.
        if first != get && !cx.source.options.ssa {
            reads.push(got_twice(cx, shadow, first, get));
        }
    }
    if cx.body.damage != Damage::None || Listing::of(cx).operations.iter().any(|it| !it.is_sound) {
        return;
    }
    let sets = || cx.body.inst_ids().iter().filter_map(|inst| Some((inst, Listing::of(cx)[inst].shadow?)));
    let mut edges =
        Edges { cx, set: FxHashSet::default(), feeds: FxHashSet::default(), set_afar: FxHashSet::default() };
    let mut with_unread = FxHashSet::default();
    let mut swaps = FxHashMap::default();
    for (set, shadow) in sets() {
        match gets.get(&shadow) {
            Some(&get) => edges.note(cx.body[set].block, shadow, cx.body[get].block),
            None => {
                with_unread.insert(cx.body[set].block);
                match swapped_value(cx, set, shadow) {
                    Some(value) => _ = swaps.insert(value, set),
                    None => reads.push(never_read(cx, set, shadow)),
                }
            }
        }
    }
    report_swaps(cx, swaps, &gets, reads);
    let warned: FxHashSet<Span> = reads.iter().filter(|it| it.code == Code::GetWithoutSet).map(|it| it.span).collect();
    for (&shadow, &get) in gets.iter().filter(|&(_, &get)| !warned.contains(&Listing::of(cx)[get].opcode)) {
        let from = edges.lacking(shadow, cx.body[get].block).filter(|from| !with_unread.contains(from));
        reads.extend(from.map(|from| not_set_on_edge(cx, get, shadow, from)));
    }
}

fn got_by(cx: Context<'_>, inst: InstId) -> Option<NameId> {
    let operation = &Listing::of(cx)[inst];
    destination(cx, inst).filter(|_| operation.op == Some(Op::Get) && operation.is_sound)
}

/// Where shadows are set, in terms of the edges into the blocks that get them.
struct Edges<'a> {
    cx: Context<'a>,
    set: FxHashSet<(BlockId, NameId)>,
    /// The edges on which some shadow is set.
    feeds: FxHashSet<(BlockId, BlockId)>,
    /// The shadows that are also set away from any edge, so that their author does not go by edges.
    set_afar: FxHashSet<NameId>,
}

impl Edges<'_> {
    fn note(&mut self, from: BlockId, shadow: NameId, to: BlockId) {
        if self.cx.edge_count(from, to) == 0 {
            self.set_afar.insert(shadow);
        } else {
            self.set.insert((from, shadow));
            self.feeds.insert((from, to));
        }
    }

    /// A predecessor that does not set a shadow, though it sets others or closes a loop.
    fn lacking(&self, shadow: NameId, to: BlockId) -> Option<BlockId> {
        let dominators = &self.cx.dominators;
        let from = self.cx.cfg.distinct_predecessors(to).take(REACH).find(|&from| {
            let should_set = self.feeds.contains(&(from, to)) || dominators.dominates(to, from);
            should_set && dominators.is_reachable(from) && !self.set.contains(&(from, shadow))
        });
        from.filter(|_| !self.set_afar.contains(&shadow))
    }
}

fn got_twice(cx: Context<'_>, shadow: NameId, first: InstId, get: InstId) -> Diagnostic {
    let message = format!("`{}` has a second `get`, but a shadow variable may have only one", cx.body[shadow]);
    Diagnostic::new(Code::DuplicateDefinition, cx.body[get].span, message).related(cx.body[first].span, "the first")
}

fn shadow_span(cx: Context<'_>, set: InstId) -> Span {
    let mentions = &cx.body.mentions;
    mentions[mentions.partition_point(|it| it.span.start < cx.body[set].span.start)].span
}

/// The second operand of a `set`, if that is a shadow which the edge lacks, and the first is a variable.
fn swapped_value(cx: Context<'_>, set: InstId, written: NameId) -> Option<Span> {
    let value = cx.body[arguments(&cx.body, set).next()?];
    let is_variable = !cx.bindings.defs(written).is_empty();
    (is_variable && lacking_after(cx, set).any(|shadow| shadow == value.name)).then_some(value.span)
}

/// `swaps` has each such `set` by its second operand. That may have no value yet, and its `get` no other `set`, which
/// is all the same slip.
fn report_swaps(
    cx: Context<'_>,
    swaps: FxHashMap<Span, InstId>,
    gets: &FxHashMap<NameId, InstId>,
    reads: &mut Vec<Diagnostic>,
) {
    let errors = reads.extract_if(.., |it| swaps.contains_key(&it.span)).filter(|it| it.severity == Severity::Error);
    let codes: FxHashMap<Span, Code> = errors.map(|it| (it.span, it.code)).collect();
    let gets_of_swaps = swaps.values().filter_map(|&set| gets.get(&cx.body[arguments(&cx.body, set).next()?].name));
    let unset: FxHashSet<Span> = gets_of_swaps.map(|&get| Listing::of(cx)[get].opcode).collect();
    reads.retain(|it| it.code != Code::GetWithoutSet || !unset.contains(&it.span));
    for (value, set) in swaps {
        reads.push(swapped(cx, set, value, codes.get(&value).copied().unwrap_or(Code::SetWithoutGet)));
    }
}

fn swapped(cx: Context<'_>, set: InstId, value: Span, code: Code) -> Diagnostic {
    let shadow = shadow_span(cx, set);
    let mut rewrite = Rewrite::replacing(shadow, value.of(cx.source.text));
    rewrite.replace(value, shadow.of(cx.source.text));
    let error = Diagnostic::new(code, shadow.cover(value), "`set` takes the shadow variable first, and then its value");
    error.with_fix(Fix::new("Swap the operands", rewrite))
}

fn never_read(cx: Context<'_>, set: InstId, shadow: NameId) -> Diagnostic {
    let span = shadow_span(cx, set);
    let message = format!("no `get` reads the shadow variable `{}`", cx.body[shadow]);
    Diagnostic::new(Code::SetWithoutGet, span, message).fixed_in(cx, move |cx| {
        let replace = |meant: NameId| {
            let name = cx.body[meant].to_string();
            Fix::new(format!("Replace with `{name}`"), Rewrite::replacing(span, name))
        };
        let mut removal = Rewrite::default();
        Lines::new(cx).remove(&mut removal, set);
        meant_by(cx, set, shadow).map(replace).into_iter().chain([Fix::new("Remove the `set`", removal)]).collect()
    })
}

fn meant_by(cx: Context<'_>, set: InstId, written: NameId) -> Option<NameId> {
    let written = cx.body[written].to_string();
    lacking_after(cx, set).min_by_key(|&shadow| slips(&written, &cx.body[shadow].to_string()).unwrap_or(usize::MAX))
}

/// The shadows of the value's type that the next blocks get and this one does not set.
fn lacking_after(cx: Context<'_>, set: InstId) -> impl Iterator<Item = NameId> {
    let block = cx.body[set].block;
    let own = cx.body[block].insts.iter().rev().take(REACH);
    let is_set: FxHashSet<NameId> = own.filter_map(|inst| Listing::of(cx)[inst].shadow).collect();
    let next = cx.function.cfg.successors(block).iter().flat_map(move |&next| cx.body[next].insts.iter().take(REACH));
    let value = arguments(&cx.body, set).next();
    let fits = move |&get: &InstId| {
        cx.body[get].def.zip(value).is_none_or(|(def, value)| {
            cx.def_meant(cx.body[value].name, cx.body[value].span.start).is_none_or(|it| cx.typing.same_type(def, it))
        })
    };
    next.take(REACH)
        .filter(fits)
        .filter_map(move |inst| got_by(cx, inst))
        .filter(move |shadow| !is_set.contains(shadow))
}

fn not_set_on_edge(cx: Context<'_>, get: InstId, shadow: NameId, from: BlockId) -> Diagnostic {
    let message = format!("the edge from `{}` has no `set {}`", cx.show_block(from), cx.body[shadow]);
    let warning = Diagnostic::new(Code::GetWithoutSet, Listing::of(cx)[get].opcode, message);
    let last = cx.body[from].insts.last().map_or(cx.body.block_span(from), |last| cx.body[last].span);
    let warning = warning.label("so this gives an older value").related(last, "the edge leaves from here");
    warning.edges([(from, cx.body[get].block)]).fixed_in(cx, move |cx| {
        let lines = Lines::new(cx);
        let insert = |value: DefId| {
            let set = format!("set {} {}", cx.body[shadow], cx.show(value));
            let mut rewrite = Rewrite::default();
            lines.insert(&mut rewrite, lines.at(cx.end_of(from)), snippet![set.as_str(), ";"]);
            Fix::new(format!("Insert `{set}`"), rewrite)
        };
        cx.body[get]
            .def
            .map_or_else(Vec::new, |def| values_for(cx, def, cx.end_of(from)).into_iter().map(insert).collect())
    })
}

/// The values that may belong to the variable of `got` at `point`: those of its stem, and unused ones before others.
fn values_for(cx: Context<'_>, got: DefId, point: Point) -> Vec<DefId> {
    const MOST: usize = 3;
    let stem =
        |def: DefId| cx.show(def).trim_end_matches(|it: char| it.is_ascii_digit() || "._".contains(it)).to_owned();
    let mut values: Vec<DefId> = values_at(cx, point).filter(|&def| cx.typing.same_type(def, got)).collect();
    values.sort_by_cached_key(|&def| (def == got, stem(def) != stem(got), cx.is_used(def)));
    values.truncate(MOST);
    values
}
