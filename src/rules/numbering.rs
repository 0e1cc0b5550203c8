//! `numbering`: a value or label whose number is not above the one before it.

use super::MOST_REPEATS;
use super::dead_code::{is_dead_code, remove_dead_code, starts_dead_code};
use super::scope::{readings, wants_label};
use super::wording::head;
use crate::flow::{BlockId, Id};
use crate::ir::{
    Binding, Code, Context, Damage, DefId, Diagnostic, Effect, Fix, InstId, Name, NameId, Naming, Rewrite, Site, UseId,
};
use crate::text::Span;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    if cx.bindings.too_low.is_empty() {
        return;
    }
    let is_lost_label = |id: UseId| wants_label(cx.body[id].role) && is_undefined(cx, cx.body[id].name);
    let lacks_label =
        cx.body.use_ids().iter().any(|id| is_lost_label(id) && cx.body[cx.body[id].name].text().is_some());
    for (index, &(def, least)) in cx.bindings.too_low.iter().enumerate() {
        let Some(previous) = previous(cx, def) else { continue };
        // What takes a number unseen is a guess beside broken text, and may be a block that lost its label.
        let is_implicit = cx.body[previous].naming == Naming::Implicit;
        if is_implicit && (cx.body.damage != Damage::None || (lacks_label && cx.is_label(previous))) {
            continue;
        }
        let message = format!("`{}` is out of order: the next free number is {least}", cx.show(def));
        let (place, note) = taker(cx, previous);
        let diagnostic = Diagnostic::new(Code::Numbering, cx.body[def].span, message).related(place, note);
        found.push(diagnostic.fixed_in(cx, move |cx| {
            let mut fixes = Vec::from_iter(slip(cx, def, least).map(|(def, number)| correct(cx, def, number)));
            fixes.extend((index < MOST_REPEATS).then(|| renumber(cx)));
            // Each block of a long run of dead code would offer to remove all the rest.
            if let Site::Block(block) = cx.body[previous].site
                && (index < MOST_REPEATS || starts_dead_code(cx, block))
            {
                // A lone terminator is what a front end leaves after a `return`, and is no loss.
                let rank = if cx.body[block].insts.iter().count() == 1 { 0 } else { fixes.len() };
                fixes.splice(rank..rank, remove_dead_code(cx, block));
            }
            fixes
        }));
    }
}

/// The numbers that are used but undefined only because a definition's number was mistyped.
pub(super) fn mistyped(cx: Context<'_>) -> Vec<Name> {
    let slips = cx.bindings.too_low.iter().filter_map(|&(def, least)| slip(cx, def, least));
    let mut numbers: Vec<Name> = slips.map(|(_, number)| Name::Number(number)).collect();
    numbers.sort_unstable();
    numbers
}

/// The definition that should have a number which is used and undefined: this one, or the one before.
fn slip(cx: Context<'_>, def: DefId, least: u32) -> Option<(DefId, u32)> {
    let gap_at = |def: DefId| {
        let gaps = &cx.bindings.gaps;
        gaps.binary_search_by_key(&def, |&(it, _)| it).ok().map(|at| gaps[at])
    };
    let too_high = previous(cx, def).and_then(gap_at).filter(|&(_, fitting)| cx.bindings.number(def) > Some(fitting));
    let is_wanted =
        |&(_, number): &(DefId, u32)| cx.name_id(&Name::Number(number)).is_some_and(|it| is_undefined(cx, it));
    too_high.into_iter().chain([(def, least)]).find(is_wanted)
}

fn is_undefined(cx: Context<'_>, name: NameId) -> bool {
    cx.bindings.get(name) == Binding::Undefined
}

fn previous(cx: Context<'_>, def: DefId) -> Option<DefId> {
    (0..def.index()).rev().map(DefId::new).find(|&it| cx.bindings.number(it).is_some())
}

/// Where a number was taken, and by what.
fn taker(cx: Context<'_>, def: DefId) -> (Span, String) {
    let span = cx.body[def].span;
    let name = cx.show(def);
    match cx.body[def].site {
        _ if !span.is_empty() => (span, format!("it comes after `{name}`")),
        Site::Parameter => (span, format!("this unnamed parameter is `{name}`")),
        Site::Inst(inst) => (cx.body[inst].span, format!("this unnamed result is `{name}`")),
        Site::Block(BlockId::ENTRY) => (head(cx, BlockId::ENTRY), format!("the unlabelled entry block is `{name}`")),
        Site::Block(block) => (head(cx, block), format!("code after a terminator opens an unnamed block, `{name}`")),
    }
}

/// Changes the number of a definition alone, since its uses have the right one.
fn correct(cx: Context<'_>, def: DefId, number: u32) -> Fix {
    let spelling = cx.spelling();
    let name = Name::Number(number);
    let text = if cx.is_label(def) { spelling.label(&name) } else { spelling.local(&name) };
    Fix::new(
        format!("Renumber `{}` as `{}`", cx.show(def), cx.show_name(&name)),
        Rewrite::replacing(cx.body[def].span, text),
    )
}

fn renumber(cx: Context<'_>) -> Fix {
    let mut rewrite = Rewrite::default();
    rewrite.renumber();
    let numbered = || cx.body.use_ids().iter().filter(|&id| cx.body[cx.body[id].name].number().is_some());
    for id in numbered().filter(|&id| cx.bindings.get(cx.body[id].name) == Binding::Many) {
        if let Some(&def) = readings(cx, id).first() {
            rewrite.replace(cx.body[id].span, def);
        }
    }
    // A stray terminator upsets the numbers too, and renumbering would make the code below it dead for good.
    let has_dead_code = cx.cfg.blocks().any(|block| is_dead_code(cx, block));
    let is_whole = !cx.cfg.blocks().any(|block| cx.is_open(block));
    let is_safe = !has_dead_code && !repeats_an_effect(cx) && numbered().all(|id| has_one_reading(cx, id, is_whole));
    Fix::new("Renumber the function", rewrite).safe_if(is_safe)
}

/// Whether a line with an effect stands twice, number and all. With two numbers, it would run twice.
fn repeats_an_effect(cx: Context<'_>) -> bool {
    let repeats = |def: DefId| {
        let inst = cx.inst_of(def).filter(|&inst| cx.body[inst].effect >= Effect::Writes)?;
        let name = cx.name_id(&cx.name_of(def)?)?;
        let others = cx.bindings.defs(name).iter().take(MOST_REPEATS).filter_map(|&other| cx.inst_of(other));
        let text = |inst: InstId| cx.body[inst].span.of(cx.source.text);
        others.filter(|&other| other != inst).find(|&other| text(other) == text(inst))
    };
    cx.bindings.too_low.iter().any(|&(def, _)| repeats(def).is_some())
}

fn has_one_reading(cx: Context<'_>, id: UseId, is_graph_whole: bool) -> bool {
    match cx.bindings.get(cx.body[id].name) {
        // A use that a number's definition does not reach may mean whatever took that number unseen.
        Binding::One(def) => !is_too_low(cx, def) || cx.point_of(id).is_none_or(|point| cx.is_available(def, point)),
        // It could come to mean whatever takes its number.
        Binding::Undefined => false,
        Binding::Many => is_graph_whole && readings(cx, id).len() == 1,
    }
}

fn is_too_low(cx: Context<'_>, def: DefId) -> bool {
    cx.bindings.too_low.binary_search_by_key(&def, |&(it, _)| it).is_ok()
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_written_number_means_its_definition() {
        let text = "
            define i32 @f(i32 %0) {
              add i32 %0, 1
              %2 = mul i32 %0, 3
            ; ^^ error: numbering the next free number is 3
              br label %3
            3: ; preds = %1
              ret i32 %2
            }
            ";
        check(text);
        check_safe_fix(
            "Renumber",
            text,
            &edited(text, &[("%2 =", "%3 ="), ("label %3\n3:", "label %4\n4:"), ("i32 %2", "i32 %3")]),
        );
    }

    #[test]
    fn a_value_and_a_label_may_be_told_apart() {
        let text = "
            define i32 @f(i32 %0) {
              %2 = mul i32 %0, 3
              br label %2
            2:
            ^^ error: numbering
              ret i32 %2
            }
            ";
        check(text);
        check_safe_fix("Renumber", text, &edited(text, &[("label %2\n2:", "label %3\n3:")]));
    }

    #[test]
    fn a_use_after_two_definitions_is_a_guess() {
        let text = "
            define i32 @f(i32 %n) {
              %1 = add i32 %n, 1
              %1 = mul i32 %1, 2
            ; ^^ error: numbering
              ret i32 %1
            }
            ";
        check(text);
        check_fix("Renumber", text, &edited(text, &[("%1 = mul", "%2 = mul"), ("ret i32 %1", "ret i32 %2")]));
    }

    #[test]
    fn a_mistyped_number_is_one_mistake() {
        let text = "
            define i32 @f(i32 %n) {
              %1 = add i32 %n, 1
              %22 = mul i32 %1, 2
              %3 = mul i32 %2, %1
            ; ^^ error: numbering
              ret i32 %3
            }
            ";
        check(text);
        check_fix("Renumber `%22` as `%2`", text, &edited(text, &[("%22", "%2")]));
    }

    #[test]
    fn a_stray_terminator_is_not_mended_by_new_numbers() {
        check_only_guesses("define i32 @f(i32 %n) {\n  ret i32 7\n  %1 = add i32 %n, 1\n  ret i32 %1\n}");
    }

    #[test]
    fn a_use_above_a_written_number_may_mean_the_unwritten_one() {
        let text = "define i8 @f() {\n  add i8 1, 1\n  %x = add i8 %1, 1\n  %1 = add i8 2, 2\n  ret i8 %x\n}";
        check_only_guesses(text);
    }

    #[test]
    fn a_branch_after_a_return_goes_with_the_number_that_it_took() {
        let text = "define i8 @f() {\nentry:\n  ret i8 0\n  br label %b\nb:\n  $0%0 = add i8 1, 1\n  ret i8 %0\n}";
        check_fix_titles(text, &["Remove dead code", "Renumber the function"]);
    }

    #[test]
    fn a_line_that_was_pasted_twice_is_not_to_run_twice() {
        check_only_guesses("define void @f() {\n  %1 = call i8 @f()\n  %1 = call i8 @f()\n  ret void\n}");
    }
}
