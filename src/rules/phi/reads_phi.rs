//! `phi-reads-phi`: a phi reads another of its block on an edge that has not passed that block yet.

use rustc_hash::{FxHashMap, FxHashSet};

use super::other_value::replacements_on_edge;
use crate::flow::BlockId;
use crate::ir::{Code, Context, Diagnostic, EntryId, Fix, InstId, Point, Role, UseId};
use crate::rules::edit::Operand;
use crate::rules::scope::has_idle_rival;
use crate::rules::wording::subject;

/// Follows chains of phis along an edge. It remembers the way, so all chains together take linear time.
#[derive(Default)]
pub struct Chains {
    indexed: FxHashSet<InstId>,
    entries: FxHashMap<(InstId, BlockId), EntryId>,
    ends: FxHashMap<(InstId, BlockId), Option<EntryId>>,
}

impl Chains {
    /// The entry that in the end gives `phi` its value on the edge from `from`, unless they go round.
    fn end(&mut self, cx: Context<'_>, mut phi: InstId, from: BlockId) -> Option<EntryId> {
        let mut passed = Vec::new();
        let end = loop {
            if let Some(&known) = self.ends.get(&(phi, from)) {
                break known;
            }
            self.ends.insert((phi, from), None);
            passed.push(phi);
            let Some(entry) = self.entry(cx, phi, from) else { break None };
            match cx.body[entry].value.and_then(|id| sibling(cx, id)) {
                Some(next) => phi = next,
                None => break Some(entry),
            }
        };
        self.ends.extend(passed.into_iter().map(|phi| ((phi, from), end)));
        end
    }

    fn entry(&mut self, cx: Context<'_>, phi: InstId, from: BlockId) -> Option<EntryId> {
        let is_new = self.indexed.insert(phi);
        if is_new {
            let keyed = |entry: EntryId| Some(((phi, cx.block_named_by(cx.body[entry].source)?), entry));
            self.entries.extend(cx.body[phi].entries.iter().rev().filter_map(keyed));
        }
        self.entries.get(&(phi, from)).copied()
    }
}

/// The phi that an entry's value names, if it stands in the same block.
pub fn sibling(cx: Context<'_>, id: UseId) -> Option<InstId> {
    let reader = cx.body[cx.body[id].inst];
    let read = cx.inst_of(cx.def_of(id)?)?;
    let is_sibling = cx.body[read].kind == reader.kind && cx.body[read].block == reader.block;
    (is_sibling && matches!(cx.body[id].role, Role::Incoming(_))).then_some(read)
}

/// `uses` are the operands of one phi that read `read` on the edges from `from`.
pub fn diagnostic(cx: Context<'_>, chains: &mut Chains, uses: Vec<UseId>, read: InstId, from: BlockId) -> Diagnostic {
    let at = cx.body[uses[0]];
    let block = cx.body[read].block;
    let name = subject(cx, read);
    let source = cx.show_block(from);
    let diagnostic = if at.inst == read {
        let message = format!("{name} reads itself on the edge from `{source}`, before it has a value");
        Diagnostic::new(Code::PhiReadsPhi, at.span, message)
    } else {
        let message = format!("{name} is a phi of the same block, and has no value yet on the edge from `{source}`");
        let definition = cx.body[read].def.map_or(cx.body[read].span, |def| cx.body[def].span);
        Diagnostic::new(Code::PhiReadsPhi, at.span, message)
            .related(definition, "the phis of a block take their values together")
    };
    let end = chains.end(cx, read, from);
    diagnostic.edges([(from, block)]).fixed_in(cx, move |cx| match end {
        Some(entry) => vec![use_value_of(cx, entry, &uses, read, from)],
        None => replacements_on_edge(cx, &uses, from),
    })
}

/// Puts the value of `entry`, where a chain ends, in place of the `uses` of `read`.
fn use_value_of(cx: Context<'_>, entry: EntryId, uses: &[UseId], read: InstId, from: BlockId) -> Fix {
    let value = Operand::of_entry(cx, entry);
    let edge = Point::Edge(from, cx.body[read].block);
    let is_known = cx.body[entry].value.is_none_or(|id| cx.def_of(id).is_some());
    // Whoever takes phis to run one after the other reads only those above.
    let is_read_from_above = uses.iter().any(|&id| cx.body[id].inst < read);
    let may_be_slip = is_read_from_above || cx.body[read].def.is_some_and(|def| has_idle_rival(cx, edge, def));
    let title = format!("Use the value from that edge, `{}`", value.show(cx));
    Fix::new(title, value.in_place_of(cx, uses)).safe_if(is_known && value.is_available(cx, edge) && !may_be_slip)
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn only_a_forward_edge_is_wrong() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %loop
            loop:
              %a = phi i32 [ 4, %entry ], [ %b, %loop ]
              %b = phi i32 [ %a, %entry ], [ %a, %loop ]
              ;              ^^ error: phi-reads-phi on the edge from `%entry`
              br label %loop
            }
            ";
        check(text);
        check_safe_fix("Use the value from that edge", text, &edited(text, &[("%a, %entry", "4, %entry")]));
    }

    #[test]
    fn phis_that_read_each_other_have_no_value_there() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:
              %a = phi i32 [ %b, %entry ]
              %b = phi i32 [ %a, %entry ]
              ret i32 %a
            }
            ";
        check_no_fix("Use the value from that edge", text);
        check_fix("Use `%n` on the edge", text, &edited(text, &[("%b, %entry", "%n, %entry")]));
    }

    #[test]
    fn an_unused_value_may_be_the_one_that_was_meant() {
        check_only_guesses(
            "
            define i32 @f(i32 %n) {
            entry:
              %a0 = add i32 %n, 1
              br label %join
            join:
              %a = phi i32 [ 4, %entry ]
              %b = phi i32 [ %a, %entry ]
              ret i32 %b
            }",
        );
    }

    #[test]
    fn to_name_a_later_phi_may_be_a_slip() {
        let phis = "  %b = phi i8 [ %a, %entry ]\n  %a = phi i8 [ 4, %entry ]\n";
        check_only_guesses(&format!("define i8 @f() {{\nentry:\n  br label %join\njoin:\n{phis}  ret i8 %b\n}}"));
    }
}
