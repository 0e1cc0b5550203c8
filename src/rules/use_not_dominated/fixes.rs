//! The ways to get a value to a use that its definition does not dominate.

use super::insert_phi::insert_phi;
use super::merit::Merit;
use crate::flow::BlockId;
use crate::ir::{Context, DefId, Effect, Fix, InstId, InstKind, Piece, Point, Rewrite, Role, UseId};
use crate::rules::edit::{Lines, Motion, Operand, split_edge};
use crate::rules::phi::other_value::replacements_on_edge;
use crate::rules::scope::{can_be_named, has_idle_rival};

/// `uses` are those of `def` by one instruction at `point`. In all, `rivals` definitions have such a mistake. No
/// more than `reach` instructions are moved.
pub fn fixes(cx: Context<'_>, uses: &[UseId], def: DefId, point: Point, rivals: usize, reach: usize) -> Vec<Fix> {
    let unserved = unserved(cx, def);
    let mut fixes = Vec::new();
    fixes.extend(move_up(cx, def, &unserved, reach));
    fixes.extend(use_merged(cx, uses, def, point));
    fixes.extend(insert_phi(cx, uses[0], def, &unserved, rivals));
    match point {
        Point::Before(user) => fixes.extend(move_use(cx, user, def).map(|fix| (Merit::MovesEffect, fix))),
        Point::Edge(from, _) => {
            let replacements = replacements_on_edge(cx, uses, from).into_iter();
            fixes.extend(replacements.map(|fix| (Merit::InventsValue, fix)));
        }
    }
    fixes.sort_by(|(one, first), (other, second)| (!first.safe, one).cmp(&(!second.safe, other)));
    fixes.into_iter().map(|(_, fix)| fix).collect()
}

/// The one among [`fixes`] that puts a definition directly above a use, if it is there.
pub fn move_above_use(cx: Context<'_>, def: DefId) -> Option<Fix> {
    let unserved = unserved(cx, def);
    let (_, user) = destination(cx, def, &unserved)?;
    user.and_then(|_| move_up(cx, def, &unserved, Motion::USUAL_REACH)).map(|(_, fix)| fix)
}

/// The uses that a definition does not dominate.
fn unserved(cx: Context<'_>, def: DefId) -> Vec<UseId> {
    let is_unserved =
        |&id: &UseId| cx.point_of(id).is_some_and(|point| is_real(cx, point) && !cx.is_available(def, point));
    cx.uses_of(def).iter().copied().filter(is_unserved).collect()
}

/// False on an edge that a phi names and the graph lacks.
fn is_real(cx: Context<'_>, point: Point) -> bool {
    !matches!(point, Point::Edge(from, to) if cx.edge_count(from, to) == 0)
}

/// The last block that comes before a definition and all its uses, and the first user in that block.
fn destination(cx: Context<'_>, def: DefId, unserved: &[UseId]) -> Option<(BlockId, Option<InstId>)> {
    let readers = unserved.iter().filter_map(|&id| cx.point_of(id)).map(|point| cx.block_at(point));
    let block = cx.dominators.common_to_all(readers.chain([cx.body.block_of(def)]))?;
    let users = unserved.iter().filter(|&&id| cx.body[id].role == Role::Operand).map(|&id| cx.body[id].inst);
    Some((block, users.filter(|&user| cx.body[user].block == block).min()))
}

/// Moves the definition to the last place that comes before all its uses.
fn move_up(cx: Context<'_>, def: DefId, unserved: &[UseId], reach: usize) -> Option<(Merit, Fix)> {
    let inst = cx.inst_of(def)?;
    let home = cx.body.block_of(def);
    let (block, user) = destination(cx, def, unserved)?;
    let motion = Motion::new(cx, &[inst], user.map_or(cx.end_of(block), Point::Before), reach)?;
    if !motion.serves_all_uses(cx) || (block == home && user.is_none()) {
        return None;
    }
    let is_harmless = block == home || matches!(motion.effect(cx), Effect::Pure | Effect::Allocates);
    let along = match motion.insts.len() - 1 {
        0 => String::new(),
        1 => ", with the instruction that it needs".to_owned(),
        count => format!(", with the {count} instructions that it needs"),
    };
    let fix = match user {
        Some(user) => {
            let is_safe = block == home
                && along.is_empty()
                && motion.effect(cx) <= Effect::MayTrap
                && cx.body[inst].uses.iter().all(|id| cx.def_of(id).is_some())
                && crosses_no_call(cx, user, inst)
                && is_plainly_meant(cx, def, user, unserved);
            Fix::new(format!("Move definition above its use{along}"), motion.rewrite(cx)).safe_if(is_safe)
        }
        None => Fix::new(format!("Hoist definition into `{}`{along}", cx.show_block(block)), motion.rewrite(cx)),
    };
    Some((if is_harmless { Merit::Harmless } else { Merit::MovesEffect }, fix))
}

/// Whether `user` can only have meant this round's value of `def`. Its name may instead be a slip for
/// that of another value, and in a loop it may stand for the last round's, which takes a phi.
fn is_plainly_meant(cx: Context<'_>, def: DefId, user: InstId, unserved: &[UseId]) -> bool {
    let is_next_line = cx.inst_of(def) == Some(InstId(user.0 + 1));
    let readers = cx.uses_of(def).iter().filter(|&&id| cx.body[id].role != Role::Described);
    let has_no_other_purpose = readers.count() == unserved.len();
    // Lines that were moved take their numbers along, so numbers in order show that none was.
    let is_numbered = |def: DefId| cx.bindings.number(def).is_some();
    if is_numbered(def) && cx.body[user].def.is_some_and(is_numbered) && cx.bindings.too_low.is_empty() {
        false
    } else if is_next_line {
        has_no_other_purpose || !has_idle_rival(cx, Point::Before(user), def)
    } else {
        has_no_other_purpose && cx.loops().depth(cx.body[user].block) == 0
    }
}

fn crosses_no_call(cx: Context<'_>, to: InstId, from: InstId) -> bool {
    const MOST_CROSSED: usize = 16_384;
    let mut crossed = (to.0..from.0).map(|inst| cx.body[InstId(inst)].effect);
    crossed.len() <= MOST_CROSSED && crossed.all(|effect| effect != Effect::Call)
}

/// Names the phi that merges the value already, instead of the value from one arm.
fn use_merged(cx: Context<'_>, uses: &[UseId], def: DefId, point: Point) -> Option<(Merit, Fix)> {
    let readers = cx.uses_of(def).iter().filter(|&&id| matches!(cx.body[id].role, Role::Incoming(_)));
    let served = readers.filter(|&&id| cx.point_of(id).is_some_and(|edge| cx.is_available(def, edge)));
    let phis = served.map(|&id| cx.body[id].inst).filter(|&phi| phi != cx.body[uses[0]].inst);
    let is_usable = |&phi: &DefId| can_be_named(cx, phi) && cx.is_available(phi, point);
    let phi = phis
        .filter_map(|phi| cx.body[phi].def)
        .filter(is_usable)
        .max_by_key(|&phi| cx.dominators.rank(cx.body.block_of(phi)))?;
    let title = format!("Use `{}`, the phi that merges `{}`", cx.show(phi), cx.show(def));
    let merit = if cx.is_used(phi) { Merit::Harmless } else { Merit::Evident };
    Some((merit, Fix::new(title, Operand::Local(phi).in_place_of(cx, uses))))
}

/// Moves an instruction that yields nothing, such as a store, to where the value exists.
fn move_use(cx: Context<'_>, user: InstId, def: DefId) -> Option<Fix> {
    let home = cx.body.block_of(def);
    let inst = cx.body[user];
    let is_there = |id: UseId| cx.def_of(id).is_some_and(|def| cx.is_available(def, Point::Edge(home, inst.block)));
    let can_move = inst.kind == InstKind::Plain && inst.def.is_none_or(|result| !cx.is_used(result));
    let is_next = home != inst.block && cx.cfg.successors(home).first() == Some(&inst.block);
    if !(can_move && is_next && inst.uses.iter().all(is_there)) {
        return None;
    }
    let lines = Lines::new(cx);
    let mut rewrite = Rewrite::default();
    if cx.cfg.successors(home).len() == 1 {
        lines.move_to(&mut rewrite, user, lines.at(cx.end_of(home)));
        return Some(Fix::new(format!("Move this use into `{}`", cx.show_block(home)), rewrite));
    }
    let new = rewrite.fresh(cx.spelling().block_name("edge"));
    split_edge(cx, &mut rewrite, cx.body.targets(home).next()?, new, |rewrite, slot| {
        lines.insert_label(rewrite, slot, Piece::Label(new));
        lines.move_to(rewrite, user, slot);
    })?;
    Some(Fix::new(format!("Move this use onto the edge from `{}`", cx.show_block(home)), rewrite))
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_definition_moves_above_its_use() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              %out = mul i32 %half, %half
              ;              ^^^^^ error: use-not-dominated used before it is defined
              %half = sdiv i32 %n, 2
              ret i32 %out
            }
            ";
        check(text);
        check_safe_fix(
            "Move definition above its use",
            text,
            &edited(text, &[("  %half = sdiv i32 %n, 2\n", ""), ("entry:\n", "entry:\n  %half = sdiv i32 %n, 2\n")]),
        );
    }

    #[test]
    fn a_slip_may_name_a_later_value() {
        let function = |body| format!("define i8 @f(i8 %n) {{\n{body}  %r = add i8 %b, %c\n  ret i8 %r\n}}\n");
        check_only_guesses(&function("  %a = add i8 %n, 1\n  %b = mul i8 %c, 2\n  %c = add i8 %n, 3\n"));
        check_only_guesses(&function("  %b = mul i8 %c, 2\n  store i8 %n, ptr @f\n  %c = add i8 %n, 3\n"));
        check_only_guesses(&function("  %1 = mul i8 %2, 2\n  %2 = add i8 %n, 3\n").replace("%b, %c", "%1, %2"));
        let swapped = function("  %b = mul i8 %c, 2\n  %c = add i8 %n, 3\n");
        check_safe_fix("Move definition", &swapped, &function("  %c = add i8 %n, 3\n  %b = mul i8 %c, 2\n"));
    }

    #[test]
    fn in_a_loop_the_value_of_the_last_round_may_be_meant() {
        check_only_guesses(
            "
            define void @f(ptr %p) {
            entry:
              br label %loop
            loop:
              %i = phi i32 [ 0, %entry ], [ %next, %loop ]
              store i32 %previous, ptr %p
              %next = add i32 %i, 1
              %previous = mul i32 %i, %i
              br label %loop
            }",
        );
    }

    #[test]
    fn crossing_a_call_is_a_guess() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              %out = call i32 @f(i1 %c, i32 %each)
              %each = sdiv i32 9, %n
              ret i32 %out
            }
            ";
        check_fix(
            "Move definition above its use",
            text,
            &edited(text, &[("  %each = sdiv i32 9, %n\n", ""), ("entry:\n", "entry:\n  %each = sdiv i32 9, %n\n")]),
        );
    }

    #[test]
    fn a_pure_definition_is_hoisted_with_what_it_needs() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %left, label %right
            left:
              %a = add i32 %n, 1
              %b = add i32 %a, 1
              ret i32 %b
            right:
              ret i32 %b
              ;       ^^ error: use-not-dominated not defined on every path
            }
            ";
        check(text);
        check_fix_titles(text, &["Hoist definition into `%entry`, with the instruction that it needs"]);
        check_fix(
            "Hoist",
            text,
            &edited(
                text,
                &[
                    ("  %a = add i32 %n, 1\n  %b = add i32 %a, 1\n", ""),
                    ("entry:\n", "entry:\n  %a = add i32 %n, 1\n  %b = add i32 %a, 1\n"),
                ],
            ),
        );
    }

    #[test]
    fn a_forgotten_phi_takes_the_value_of_the_other_arm() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %left, label %right
            left:
              %a = add i32 %n, 1
              br label %join
            right:
              %b = add i32 %n, 2
              br label %join
            join:
              ret i32 %a
            }
            ";
        check_fix(
            "",
            text,
            &edited(text, &[("  ret i32 %a", "  %a.phi = phi i32 [ %a, %left ], [ %b, %right ]\n  ret i32 %a.phi")]),
        );
    }

    #[test]
    fn a_phi_that_is_there_already_is_used() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %arm, label %join
            arm:
              %a = add i32 %n, 1
              br label %join
            join:
              %merged = phi i32 [ %a, %arm ], [ 0, %entry ]
              ret i32 %a
            }
            ";
        check_fix("", text, &edited(text, &[("ret i32 %a", "ret i32 %merged")]));
    }

    #[test]
    fn an_instruction_that_reads_itself_gets_a_loop_phi() {
        let text = "
            define i32 @f(i1 %c) {
            entry:
              br label %loop
            loop:
              %k = add i32 %k, 3
              ;            ^^ error: use-not-dominated its own definition
              br label %loop
            }
            ";
        check(text);
        check_fix(
            "Insert phi",
            text,
            &edited(
                text,
                &[("  %k = add i32 %k", "  %k.phi = phi i32 [ 0, %entry ], [ %k, %loop ]\n  %k = add i32 %k.phi")],
            ),
        );
    }

    #[test]
    fn outside_a_loop_nothing_mends_that() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              %k = add i32 %k, 3
              ret i32 %k
            }
            ";
        check_no_fix("", text);
    }

    #[test]
    fn a_use_moves_onto_the_normal_edge_of_an_invoke() {
        let text = "
            define void @f(i1 %c, ptr %p) personality ptr @f {
            entry:
              br i1 %c, label %ask, label %done
            ask:
              %got = invoke i32 %p() to label %done unwind label %pad
            done:
              store i32 %got, ptr %p
              ret void
            pad:
              %caught = landingpad i32 cleanup
              ret void
            }
            ";
        let store = "  store i32 %got, ptr %p\n";
        let edge = format!("%edge unwind label %pad\nedge:\n{store}  br label %done");
        check_fix("Move this use", text, &edited(text, &[(store, ""), ("%done unwind label %pad", &edge)]));
    }

    #[test]
    fn an_invoke_has_no_result_on_its_unwind_edge() {
        let text = "
            define i32 @f() personality ptr @f {
            entry:
              %got = invoke i32 @f() to label %join unwind label %pad
            pad:
              %caught = landingpad ptr cleanup
              br label %join
            join:
              ret i32 %got
              ;       ^^^^ error: use-not-dominated
            }
            ";
        check(text);
        check_fix(
            "Insert phi",
            text,
            &edited(
                text,
                &[("  ret i32 %got", "  %got.phi = phi i32 [ %got, %entry ], [ 0, %pad ]\n  ret i32 %got.phi")],
            ),
        );
    }

    #[test]
    fn a_huge_phi_is_offered_unless_very_many_values_would_need_one() {
        let switch = |escaping: usize| {
            let cases: String = (0..400).map(|n| format!(" i32 {n}, label %b{n}")).collect();
            let arms: String =
                (0..400).map(|n| format!("b{n}:\n  %v{n} = add i32 %n, 1\n  br label %join\n")).collect();
            let stores: String = (0..escaping).map(|n| format!("  store i32 %v{n}, ptr null\n")).collect();
            let stores = stores.replacen("%v", "%$0v", 1);
            format!(
                "define void @f(i32 %n) {{\n  switch i32 %n, label %join [{cases} ]\n{arms}join:\n{stores}  ret void\n}}"
            )
        };
        let offers =
            |escaping, title| Fixture::new(&switch(escaping)).fixes().iter().any(|it| it.title.starts_with(title));
        assert!(offers(20, "Insert phi"));
        assert!(!offers(400, "Insert phi") && offers(400, "Hoist"));
    }
}
