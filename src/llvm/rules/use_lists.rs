//! A `uselistorder` directive gives a new order to its value's uses.

use rustc_hash::FxHashMap;

use super::checker::Checker;
use super::verdict::Checked;
use crate::ir::{Binding, Context, Damage, DefId, Role, Source};
use crate::llvm::model::{OrderOf, UseListOrder};
use crate::rules::wording::counted;

/// The uses of the values that have been counted, by the position of their function.
type Counts = FxHashMap<(usize, DefId), usize>;

pub fn check(checker: Checker<'_>) {
    let mut counts = Counts::default();
    for order in &checker.tables.use_list_orders {
        checker.report(check_order(checker.source, order, &mut counts));
    }
}

fn check_order(source: Source<'_>, order: &UseListOrder, counts: &mut Counts) -> Checked {
    let span = order.span;
    let count = order.indexes.len();
    demand!(count >= 2, InvalidUseListOrder, span, "an order needs at least two indexes");
    // LLVM tests only the indexes' sum and the largest, which lets some repeats through.
    let sum: u64 = order.indexes.iter().map(|index| index.value).sum();
    let is_permutation =
        sum == (0..count as u64).sum::<u64>() && order.indexes.iter().all(|index| index.value < count as u64);
    demand!(is_permutation, InvalidUseListOrder, span, "the indexes must be 0 to {}, each once", count - 1);
    let is_new = (0..).zip(&order.indexes).any(|(place, index)| index.value != place);
    demand!(is_new, InvalidUseListOrder, span, "this is the order that the uses already have");

    let Some(cx) = source.context_at(span.start).filter(|cx| cx.body.span.contains(span)) else { return Ok(()) };
    let is_last = cx.body.insts.last().is_none_or(|last| last.span.start < span.start || last.broken);
    demand!(is_last, InvalidUseListOrder, span, "`uselistorder` must follow the function's last block");
    match uses(cx, order, counts) {
        Some(uses) => {
            demand!(uses == count, InvalidUseListOrder, span, "this value has {}, not {count}", counted(uses, "use"));
            Ok(())
        }
        None => Ok(()),
    }
}

/// How often a local value is used, if that is certain.
fn uses(cx: Context<'_>, order: &UseListOrder, counts: &mut Counts) -> Option<usize> {
    let (&OrderOf::Local(name), Damage::None) = (&order.of, cx.body.damage) else { return None };
    match cx.bindings.get(name) {
        Binding::Undefined => Some(0),
        Binding::One(def) if !cx.is_label(def) => {
            let count = || cx.uses_of(def).iter().filter(|&&id| cx.body[id].role != Role::Described).count();
            Some(*counts.entry((cx.index, def)).or_insert_with(count))
        }
        // A label is also used by each `blockaddress`, wherever that is.
        Binding::One(_) | Binding::Many => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn the_indexes_permute_the_uses() {
        check(
            "
            define i8 @f(i8 %n) {
              %r = add i8 %n, %n
              ret i8 %r
              uselistorder i8 %n, { 1, 0 }
              uselistorder i8 %n, { 0, 1 }
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: invalid-use-list-order already
              uselistorder i8 %n, { 2, 0 }
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: invalid-use-list-order each once
              uselistorder i8 %r, { 1, 0 }
              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: invalid-use-list-order has 1 use
            }",
        );
    }
}
