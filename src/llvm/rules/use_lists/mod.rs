//! A `uselistorder` directive gives a new order to its value's uses.

pub mod module_wide;

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::checker::Checker;
use super::verdict::Checked;
use crate::ir::{Binding, Damage, DefId, Role};
use crate::llvm::model::{OrderOf, UseListOrder};
use crate::llvm::typing::ResultTypes;
use crate::rules::wording::counted;

/// The uses of the values that have been counted, by the position of their function.
type Counts = FxHashMap<(usize, DefId), usize>;

pub fn check(checker: Checker<'_>) {
    let mut counts = Counts::default();
    for order in &checker.tables.use_list_orders {
        checker.report(check_indexes(order).and_then(|()| check_in_function(checker, order, &mut counts)));
    }
}

fn check_indexes(order: &UseListOrder) -> Checked {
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
    Ok(())
}

fn check_in_function(checker: Checker<'_>, order: &UseListOrder, counts: &mut Counts) -> Checked {
    let span = order.span;
    let Some(cx) = checker.source.context_at(span.start).filter(|cx| cx.body.span.contains(span)) else {
        return Ok(());
    };
    let is_last = cx.body.insts.last().is_none_or(|last| last.span.start < span.start || last.broken);
    demand!(is_last, InvalidUseListOrder, span, "`uselistorder` must follow the function's last block");
    let (OrderOf::Local(name, written), Damage::None) = (&order.of, cx.body.damage) else { return Ok(()) };
    let def = match cx.bindings.get(*name) {
        Binding::One(def) => def,
        Binding::Undefined => return check_count(order, 0..=0),
        Binding::Many => return Ok(()),
    };
    let ty = ResultTypes::of(&cx).get(def);
    let has_type = checker.types.same(ty, &written.ty);
    demand!(has_type, TypeMismatch, written.span, "`{}` has type `{ty}`, not `{}`", cx.show(def), written.ty);
    // A label is also used by each `blockaddress`, wherever that is.
    if cx.is_label(def) {
        return Ok(());
    }
    let count = || cx.uses_of(def).iter().filter(|&&id| cx.body[id].role != Role::Described).count();
    let uses = *counts.entry((cx.index, def)).or_insert_with(count);
    check_count(order, uses..=uses)
}

fn check_count(order: &UseListOrder, uses: RangeInclusive<usize>) -> Checked {
    let count = order.indexes.len();
    let (bound, nearest) = match (*uses.start(), *uses.end()) {
        (least, most) if least == most => ("", least),
        (least, _) if count < least => ("at least ", least),
        (_, most) => ("at most ", most),
    };
    let has = counted(nearest, "use");
    demand!(uses.contains(&count), InvalidUseListOrder, order.span, "this value has {bound}{has}, not {count}");
    Ok(())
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
