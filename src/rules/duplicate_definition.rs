//! `duplicate-definition`: a local name that is defined more than once.

use super::MOST_REPEATS;
use super::edit::{Lifetime, Lines, Operand, Variable};
use super::scope::{readings, uses_of_name};
use super::wording::inflected;
use crate::ir::{Binding, Code, Context, DefId, Diagnostic, Effect, Fix, InstKind, NameId, Naming, Point, Rewrite};
use crate::text::Span;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    check_where(cx, |_| true, found);
}

/// For a dialect whose variables may be assigned many times.
pub fn check_labels(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    check_where(cx, |def| cx.is_label(def), found);
}

/// The rest of [`check`], for such a dialect when it is asked for single assignment.
pub fn check_values(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    check_where(cx, |def| !cx.is_label(def), found);
}

fn check_where(cx: Context<'_>, is_judged: impl Fn(DefId) -> bool, found: &mut Vec<Diagnostic>) {
    let repeated = (0..cx.body.names.len() as u32).map(NameId).filter(|&name| cx.bindings.get(name) == Binding::Many);
    let rivals = repeated.clone().count();
    for name in repeated {
        let [first, later @ ..] = cx.bindings.defs(name) else { continue };
        // A number that comes twice is out of order, and reported as that.
        if cx.body[name].number().is_some() || !is_judged(*first) {
            continue;
        }
        for (index, &def) in later.iter().enumerate() {
            let message = match (cx.is_label(*first), cx.is_label(def)) {
                (false, false) => format!("`{}` is defined more than once", cx.show(def)),
                (true, true) => format!("two blocks are labelled `{}`", cx.show(def)),
                _ => format!("`{}` names both a block and a value", cx.show(def)),
            };
            let diagnostic = Diagnostic::new(Code::DuplicateDefinition, cx.body[def].span, message);
            let diagnostic = diagnostic.related(cx.body[*first].span, "first defined here");
            found.push(diagnostic.fixed_in(cx, move |cx| {
                let mut fixes = Vec::from_iter(remove_repeat(cx, name, def));
                if index < MOST_REPEATS {
                    fixes.extend(convert_to_ssa(cx, name, rivals));
                    fixes.push(rename(cx, name));
                }
                fixes
            }));
        }
    }
}

/// The same pure instruction was emitted twice.
fn remove_repeat(cx: Context<'_>, name: NameId, def: DefId) -> Option<Fix> {
    let &[first, _] = cx.bindings.defs(name) else { return None };
    let inst = cx.inst_of(def)?;
    let computation =
        |def: DefId| Some(Span::new(cx.body[def].span.end, cx.body[cx.inst_of(def)?].span.end).of(cx.source.text));
    let is_repeat = computation(first)? == computation(def)?
        && (cx.body[inst].kind, cx.body[inst].effect) == (InstKind::Plain, Effect::Pure)
        && cx.body[inst].uses.iter().all(|id| cx.def_of(id).is_some())
        && cx.is_available(first, Point::Before(inst));
    is_repeat.then(|| {
        let mut rewrite = Rewrite::default();
        Lines::new(cx).remove(&mut rewrite, inst);
        Fix::new("Remove the repeated definition", rewrite)
    })
}

fn convert_to_ssa(cx: Context<'_>, name: NameId, rivals: usize) -> Option<Fix> {
    let defs = cx.bindings.defs(name);
    if defs.iter().any(|&def| cx.is_label(def)) || defs.iter().filter(|&&def| cx.inst_of(def).is_none()).count() > 1 {
        return None;
    }
    let variable = Variable::new(cx, defs, &uses_of_name(cx, name), Lifetime::Lasting, rivals)?;
    let mut rewrite = variable.rewrite(|_| Operand::placeholder(cx))?;
    rename_later(cx, &mut rewrite, defs);
    let title = match variable.joins().len() {
        0 => "Convert to SSA".to_owned(),
        1 => format!("Convert to SSA, with a phi in `{}`", cx.show_block(variable.joins()[0])),
        count => format!("Convert to SSA, with {count} phis"),
    };
    Some(Fix::new(title, rewrite))
}

/// Gives each later definition a name of its own, which the uses that most likely mean it follow.
fn rename(cx: Context<'_>, name: NameId) -> Fix {
    let defs = cx.bindings.defs(name);
    let mut rewrite = Rewrite::default();
    for id in uses_of_name(cx, name) {
        if let Some(&def) = readings(cx, id).first() {
            rewrite.replace(cx.body[id].span, def);
        }
    }
    rename_later(cx, &mut rewrite, defs);
    let later = inflected("definition", defs.len() - 1);
    Fix::new(format!("Rename the later {later} of `{}`", cx.show(defs[0])), rewrite)
}

fn rename_later(cx: Context<'_>, rewrite: &mut Rewrite, defs: &[DefId]) {
    for &def in &defs[1..] {
        if let Naming::Written(name) = cx.body[def].naming {
            rewrite.rename_like(def, cx.body[name].clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_variable_gets_a_phi_where_its_assignments_meet() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %test
            test:
              br i1 %c, label %body, label %done
            body:
              %n = sub i32 %n, 1
            ; ^^ error: duplicate-definition
              br label %test
            done:
              ret i32 %n
            }
            ";
        check(text);
        check_fix(
            "Convert to SSA",
            text,
            &edited(
                text,
                &[
                    ("test:\n", "test:\n  %n.phi = phi i32 [ %n, %entry ], [ %n.1, %body ]\n"),
                    ("%n = sub i32 %n", "%n.1 = sub i32 %n.phi"),
                    ("ret i32 %n", "ret i32 %n.phi"),
                ],
            ),
        );
    }

    #[test]
    fn a_repeated_instruction_can_go() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              %a = add i32 %n, 1
              %a = add i32 %n, 1
              ret i32 %a
            }
            ";
        check_fix("Remove the repeated", text, &edited(text, &[("1\n  %a = add i32 %n, 1", "1")]));
        check_fix(
            "Rename",
            text,
            &edited(text, &[("%a = add i32 %n, 1\n  ret i32 %a", "%a.1 = add i32 %n, 1\n  ret i32 %a.1")]),
        );
    }

    #[test]
    fn each_branch_follows_its_own_copy_of_a_label() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %next
            next:
              %a = phi i32 [ 0, %entry ]
              br label %mid
            mid:
              br label %next
            next:
            ^^^^^ error: duplicate-definition two blocks
              %b = phi i32 [ %a, %mid ]
              ret i32 %b
            }
            ";
        check(text);
        check_fix("Rename", text, &edited(text, &[("%next\nnext:\n  %b", "%next.1\nnext.1:\n  %b")]));
    }
}
