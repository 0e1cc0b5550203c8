//! `undefined-value`: an operand that nothing in the function defines. Also one that names a block.

use super::scope::{HORIZON, can_be_named, is_idle, values_at};
use super::undefined::{self, MOST_CHOICES, Sort};
use crate::ir::{Code, Context, DefId, Diagnostic, Fix, Key, Module, Point, Rewrite, Role, Space, UseId};

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    for uses in undefined::names(cx, Sort::Value) {
        let message = format!("`{}` is not defined in this function", cx.show_name(undefined::name(cx, uses[0])));
        let diagnostic = undefined::diagnostic(cx, Code::UndefinedValue, &uses, message);
        let index = cx.index;
        found.push(diagnostic.fixed_by(move |source, module| {
            let cx = Context { source, function: &source.functions[index] };
            symbol(cx, module, &uses).into_iter().chain(fixes(cx, &uses)).collect()
        }));
    }
    for id in cx.body.use_ids().iter().filter(|&id| matches!(cx.body[id].role, Role::Operand | Role::Incoming(_))) {
        let Some(label) = cx.def_of(id).filter(|&def| cx.is_label(def) && !cx.is_doubtful(cx.body[id].name)) else {
            continue;
        };
        if cx.typing.expected_by(id).as_deref() != Some("label") {
            let message = format!("`{}` is a block, but a value is needed here", cx.show(label));
            let diagnostic = Diagnostic::new(Code::TypeMismatch, cx.body[id].span, message);
            found.push(diagnostic.related(cx.body[label].span, "the block").fixed_in(cx, move |cx| {
                replacements(cx, &[id]).map(|def| undefined::replace(cx, &[id], def)).collect()
            }));
        }
    }
}

fn fixes(cx: Context<'_>, uses: &[UseId]) -> Vec<Fix> {
    let written = undefined::name(cx, uses[0]);
    let mut near: Vec<DefId> = replacements(cx, uses).collect();
    // All names of one letter are near each other, so a value that lost its use says more.
    if written.text().is_some_and(|text| text.len() == 1) && near.first().is_some_and(|&def| cx.is_used(def)) {
        near.splice(..0, around(cx, uses[0]).find(|&def| is_idle(cx, def) && serves(cx, def, uses)));
    }
    let mut fixes: Vec<Fix> = near.iter().map(|&def| undefined::replace(cx, uses, def)).collect();
    // A number tells where its definition stood, and a name that is spelt alike twice is no slip.
    let is_trusted = written.number().is_some() || uses.len() > 1;
    let unnamed = around(cx, uses[0]).filter(|&def| {
        (written.number().is_some() || cx.body[def].span.is_empty()) && !cx.is_used(def) && serves(cx, def, uses)
    });
    let mut definitions = near.iter().copied().chain(unnamed.take(MOST_CHOICES));
    if let Some(fix) = definitions.find_map(|def| undefined::rename_definition(cx, def, written)) {
        fixes.insert(if is_trusted { 0 } else { fixes.len() }, fix);
    }
    fixes
}

/// The values that a slip could have turned into this name, and that would do in all its places.
fn replacements(cx: Context<'_>, uses: &[UseId]) -> impl Iterator<Item = DefId> {
    /// Of the nearest names. Each is tried in every place.
    const MOST_WEIGHED: usize = 64;
    let written = undefined::name(cx, uses[0]);
    let mut near = undefined::near(cx, written, around(cx, uses[0]));
    near.sort_by_key(|&(slips, def)| (slips, cx.is_used(def)));
    // All short numbers are near each other, so one is a candidate only if it lost its use.
    let would_do =
        |&(_, def): &(usize, DefId)| (written.number().is_none() || !cx.is_used(def)) && serves(cx, def, uses);
    let mut near: Vec<_> = near.into_iter().filter(would_do).take(MOST_WEIGHED).collect();
    let letters = sorted_letters(cx.show_name(written));
    let is_shuffle = |def: DefId| sorted_letters(cx.show(def)) == letters;
    near.sort_by_cached_key(|&(slips, def)| (slips, cx.is_used(def), !is_shuffle(def)));
    near.into_iter().take(MOST_CHOICES).map(|(_, def)| def)
}

fn sorted_letters(name: String) -> Vec<u8> {
    let mut letters = name.into_bytes();
    letters.sort_unstable();
    letters
}

fn around(cx: Context<'_>, id: UseId) -> impl Iterator<Item = DefId> + '_ {
    values_at(cx, cx.point_of(id).unwrap_or(Point::Before(cx.body[id].inst)))
}

fn serves(cx: Context<'_>, def: DefId, uses: &[UseId]) -> bool {
    let serves =
        |&id: &UseId| cx.typing.fits(def, id) && cx.point_of(id).is_none_or(|point| cx.is_available(def, point));
    !cx.is_label(def) && can_be_named(cx, def) && uses.iter().take(HORIZON).all(serves)
}

/// The name is that of a global, with the wrong sigil.
fn symbol(cx: Context<'_>, module: &dyn Module, uses: &[UseId]) -> Option<Fix> {
    let key = Key::new(Space::Global, undefined::name(cx, uses[0]).clone());
    module.lookup(&key).filter(|_| key.name.text().is_some())?;
    let spelling = cx.spelling();
    let mut rewrite = Rewrite::default();
    for &id in uses {
        rewrite.replace(cx.body[id].span, spelling.symbol(&key, id)?);
    }
    Some(Fix::new(format!("Replace with `{key}`"), rewrite))
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_near_name_must_have_the_right_type() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              %total1 = add i32 %n, 1
              %total2 = zext i32 %total1 to i64
              %out = add i32 %total, 1
              ;              ^^^^^^ error: undefined-value
              ret i32 %out
            }
            ";
        check(text);
        check_fix_titles(text, &["Replace with `%total1`"]);
    }

    #[test]
    fn the_slip_may_be_in_the_definition() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              %cuont = add i32 %n, 1
              %out = add i32 %count, 1
              ;              ^^^^^^ error: undefined-value
              ret i32 %count
            }
            ";
        check(text);
        check_fix("", text, &edited(text, &[("%cuont", "%count")]));
    }

    #[test]
    fn a_number_that_became_a_name() {
        let text = "
            define i32 @f(i32 %n) {
              %t1 = add i32 %n, 1
              %2 = mul i32 %1, 3
              ret i32 %2
            }
            ";
        check_fix("Rename the definition", text, &edited(text, &[("%t1", "%1")]));
    }

    #[test]
    fn a_global_with_the_wrong_sigil() {
        let text = "
            @limit = global i32 0
            define i32 @f() {
              %out = load i32, ptr %limit
              ret i32 %out
            }
            ";
        check_fix("Replace with `@limit`", text, &edited(text, &[("%limit", "@limit")]));
    }

    #[test]
    fn a_block_is_no_value() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              ret i32 %entry
              ;       ^^^^^^ error: type-mismatch is a block
            }
            ";
        check(text);
    }

    #[test]
    fn a_definition_with_an_empty_name_is_renamed() {
        let text = "define i32 @f(ptr %\"\") {\n  %v = load i32, ptr %p\n  ret i32 %v\n}";
        check_fix("Rename the definition", text, &text.replace("%\"\"", "%p"));
    }
}
