//! `missing-terminator`: a block that does not say where control goes next.

use super::back_edge::{self, BackEdge, has_phis, sounds_like_a_join};
use super::dead_code::{is_dead_code, remove_dead_code};
use super::edit::Lines;
use super::scope::{HORIZON, values_at};
use super::wording::head;
use crate::flow::{BlockId, Id};
use crate::ir::{Code, Context, DefId, Diagnostic, Effect, Exit, Fix, InstKind, Point, Rewrite, Role, Snippet};

const MOST_BRANCHES: usize = 3;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    for block in cx.cfg.blocks().filter(|&block| cx.body[block].exit == Exit::Missing) {
        found.push(diagnostic(cx, block).fixed_in(cx, move |cx| fixes(cx, block)));
    }
}

fn diagnostic(cx: Context<'_>, block: BlockId) -> Diagnostic {
    let name = cx.show_block(block);
    let (span, message) = match cx.body[block].insts.iter().rfind(|&inst| cx.body[inst].kind != InstKind::Annotation) {
        Some(last) => (cx.body[last].span, format!("`{name}` ends without a terminator")),
        None => (head(cx, block), format!("`{name}` is empty, but needs a terminator")),
    };
    let diagnostic = Diagnostic::new(Code::MissingTerminator, span, message);
    if is_dead_code(cx, block)
        && let Some(above) = cx.body.terminator(BlockId(block.0 - 1))
    {
        diagnostic.related(cx.body[above].span, "what follows this terminator is a new block")
    } else if let Some(next) = next(cx, block) {
        diagnostic.related(head(cx, next), "control does not fall through to the next block")
    } else {
        diagnostic
    }
}

fn fixes(cx: Context<'_>, block: BlockId) -> Vec<Fix> {
    let mut targets = expecting(cx, block);
    let is_abandoned = block != BlockId::ENTRY && cx.cfg.predecessors(block).is_empty() && targets.is_empty();
    let mut plausible = plausible(cx, block);
    let mut unlikely = None;
    match back_edge::missing_from(cx, block).filter(|edge| can_enter(cx, edge.header)) {
        Some(BackEdge { header, is_likely: true }) => plausible.insert(0, header),
        other => unlikely = other.map(|edge| edge.header),
    }
    for target in plausible {
        if !targets.contains(&target) {
            targets.push(target);
        }
    }
    let branches = targets.iter().take(MOST_BRANCHES).map(|&to| branch(cx, block, to));
    let unreachable = cx.spelling().unreachable().map(|it| add(cx, block, "Add unreachable", it));
    let result = unused_result(cx, block);
    // In C, `main` returns zero at its end.
    let is_main = cx.body.name.text() == Some("main");
    let invents_no_value = result.is_some() || is_main || cx.spelling().return_type().is_none();
    let ret = ret(cx, block, result);

    let mut fixes = Vec::from_iter(remove_dead_code(cx, block));
    fixes.extend(fork(cx, block, targets.iter().copied().chain(unlikely)));
    if is_abandoned && cx.body[block].insts.is_empty() {
        fixes.extend(unreachable.into_iter().chain(branches).chain(ret));
    } else if invents_no_value && !is_abandoned {
        fixes.extend(branches.chain(ret).chain(unreachable));
    } else {
        fixes.extend(branches.chain(unreachable).chain(ret));
    }
    fixes.extend(unlikely.filter(|header| !targets.contains(header)).map(|header| branch(cx, block, header)));
    // A next block with phis comes last, since they would lack the new edge.
    let last_resort = next(cx, block).filter(|next| can_enter(cx, *next) && !targets.contains(next));
    fixes.extend(last_resort.map(|to| branch(cx, block, to)));
    fixes
}

fn add(cx: Context<'_>, block: BlockId, title: impl Into<String>, terminator: Snippet) -> Fix {
    let lines = Lines::new(cx);
    let mut rewrite = Rewrite::default();
    lines.insert(&mut rewrite, lines.bottom(block), terminator);
    Fix::new(title, rewrite)
}

fn branch(cx: Context<'_>, block: BlockId, to: BlockId) -> Fix {
    add(cx, block, format!("Add branch to `{}`", cx.show_block(to)), cx.spelling().branch(cx.body[to].def.into()))
}

fn ret(cx: Context<'_>, block: BlockId, result: Option<DefId>) -> Option<Fix> {
    let spelling = cx.spelling();
    let title = match result {
        Some(def) => format!("Add return of `{}`", cx.show(def)),
        None if spelling.return_type().is_some() => "Add return of zero".to_owned(),
        None => "Add return".to_owned(),
    };
    Some(add(cx, block, title, spelling.ret(result)?))
}

/// A branch on the block's last result, if nothing uses that and two blocks could use an edge.
fn fork(cx: Context<'_>, block: BlockId, targets: impl Iterator<Item = BlockId>) -> Option<Fix> {
    let condition = cx.body[cx.body[block].insts.last()?].def.filter(|&def| !cx.is_used(def))?;
    let below = (block.index() + 1..cx.cfg.block_count()).take(HORIZON).map(BlockId::new);
    let orphans = below.filter(|&it| cx.cfg.predecessors(it).is_empty() && can_enter(cx, it) && !is_dead_code(cx, it));
    let mut candidates = expecting(cx, block).into_iter().chain(orphans).chain(targets);
    let one = candidates.next()?;
    let other = candidates.find(|&it| it != one)?;
    let [then, otherwise] = [one.min(other), one.max(other)].map(|it| cx.body[it].def);
    let title = format!("Add branch on `{}` to `{}` or `{}`", cx.show(condition), cx.show(then), cx.show(otherwise));
    Some(add(cx, block, title, cx.spelling().branch_if(condition, then.into(), otherwise.into())?))
}

fn next(cx: Context<'_>, block: BlockId) -> Option<BlockId> {
    (block.index() + 1 < cx.cfg.block_count()).then(|| BlockId(block.0 + 1))
}

/// Whether a plain branch may go to a block.
fn can_enter(cx: Context<'_>, block: BlockId) -> bool {
    let mut insts = cx.body[block].insts.iter().map(|inst| cx.body[inst].kind).take(HORIZON);
    let is_pad = insts.find(|&kind| kind != InstKind::Phi) == Some(InstKind::Pad);
    block != BlockId::ENTRY && !is_pad && cx.name_of(cx.body[block].def).is_some()
}

/// The blocks that show that they count on an edge from `block`: by a phi's label, by a comment, or
/// by a phi that reads one of its values on an edge that does not exist.
fn expecting(cx: Context<'_>, block: BlockId) -> Vec<BlockId> {
    let label = cx.body[block].def;
    let naming = cx.uses_of(label).iter().filter(|&&id| matches!(cx.body[id].role, Role::Source(_)));
    let noting = cx.mentions_of(label).iter().filter_map(|&mention| {
        let below = cx.body.blocks.partition_point(|it| cx.body[it.def].span.start <= mention.start);
        let noted = BlockId::new(below.checked_sub(1)?);
        Lines::new(cx).comment_after(cx.body[cx.body[noted].def].span.end)?.contains(mention).then_some(noted)
    });
    let uses = cx.body[block].insts.iter().filter_map(|inst| cx.body[inst].def).flat_map(|def| cx.uses_of(def));
    let reading = uses.filter_map(|&id| match cx.point_of(id)? {
        Point::Edge(from, to) if cx.edge_count(from, to) == 0 && !cx.is_open(from) => Some(to),
        _ => None,
    });
    let mut blocks: Vec<BlockId> =
        naming.map(|&id| cx.body[cx.body[id].inst].block).chain(noting).chain(reading).collect();
    blocks.dedup();
    blocks.into_iter().take(MOST_BRANCHES).filter(|&it| can_enter(cx, it)).collect()
}

/// The next block and the one that it goes on to, as far as they could take one more edge.
fn plausible(cx: Context<'_>, block: BlockId) -> Vec<BlockId> {
    let Some(next) = next(cx, block) else { return Vec::new() };
    let mut targets = vec![next];
    // Two arms of one branch: the next is the join of an `if`, or else an `else` that leads to it.
    if let (&[fork], &[other], &[beyond]) =
        (cx.cfg.predecessors(block), cx.cfg.predecessors(next), cx.cfg.successors(next))
        && fork == other
    {
        let is_else = sounds_like_a_join(cx, beyond) && !sounds_like_a_join(cx, next);
        targets.insert(usize::from(!is_else), beyond);
    }
    targets.into_iter().filter(|&it| can_enter(cx, it) && !has_phis(cx, it)).collect()
}

/// The nearest result of the function's return type that nothing uses. Those of calls come last.
fn unused_result(cx: Context<'_>, block: BlockId) -> Option<DefId> {
    let wanted = cx.spelling().return_type()?;
    let unused = values_at(cx, cx.end_of(block)).filter(|&def| cx.inst_of(def).is_some() && !cx.is_used(def));
    let is_call = |&def: &DefId| cx.inst_of(def).is_some_and(|inst| cx.body[inst].effect == Effect::Call);
    unused.filter(|&def| cx.typing.type_of(def).as_ref() == Some(&wanted)).min_by_key(is_call)
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_phi_tells_where_the_block_went() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %left, label %right
            left:
              %a = add i32 %n, 1 ; kept
            ; ^^^^^^^^^^^^^^^^^^ error: missing-terminator
            right:
              br label %meet
            meet:
              %out = phi i32 [ %a, %left ], [ 0, %right ]
              ret i32 %out
            }
            ";
        check(text);
        check_fix("", text, &edited(text, &[("right:", "  br label %meet\nright:")]));
    }

    #[test]
    fn a_then_arm_goes_past_the_else_arm() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %yes, label %no
            yes:
            ^^^^ error: missing-terminator is empty
            no:
              br label %done
            done:
              ret i32 0
            }
            ";
        check(text);
        check_fix_titles(
            text,
            &["Add branch to `%done`", "Add branch to `%no`", "Add unreachable", "Add return of zero"],
        );
    }

    #[test]
    fn the_last_block_returns_what_nothing_uses() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              %out = add i32 %n, 1
            }
            ";
        check_fix("", text, &edited(text, &[("}", "  ret i32 %out\n}")]));
    }

    #[test]
    fn an_unused_test_was_meant_for_a_branch() {
        let text = "
            define i32 @f(i32 %n) {
            entry:
              %zero = icmp eq i32 %n, 0
            yes:
              ret i32 1
            no:
              ret i32 2
            }
            ";
        check_fix("", text, &edited(text, &[("yes:", "  br i1 %zero, label %yes, label %no\nyes:")]));
    }

    #[test]
    fn an_abandoned_join_is_unreachable() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              ret i32 0
            join:
            }
            ";
        check_fix("", text, &edited(text, &[("}", "  unreachable\n}")]));
    }
}
