//! The uses of a global or a label lie all over the module. LLVM counts those that it has read so far.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::check_count;
use crate::ir::{Body, Damage, Key, LabelReference, Module, Name, NameId, Role, Space, Unit};
use crate::llvm::model::{Operand, OrderOf, Tables, UseListOrder, Value, View};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;

/// A chunk with such a directive reads all that are above it. In a larger module, that is left to LLVM.
const MOST_CHUNKS: usize = 200;

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    let orders = &checker.tables.use_list_orders;
    let own = checker.source.unit;
    let is_wide = |order: &UseListOrder| match order.of {
        OrderOf::Local(name, _) => label_of(checker, order, name).is_some(),
        _ => true,
    };
    if !orders.iter().any(is_wide) || module.units().len() > MOST_CHUNKS {
        return;
    }
    let mut uses = Uses { is_complete: true, ..Uses::default() };
    module.units().take_while(|unit| !std::ptr::eq(*unit, own)).for_each(|unit| uses.add(unit, false));
    uses.add(own, true);
    for order in orders.iter().filter(|order| is_wide(order) && super::check_indexes(order).is_ok()) {
        checker.report_within(order.span, check_order(checker, module, order, &uses));
    }
}

/// The function and the name of the label that a directive within a function orders.
fn label_of(checker: Checker<'_>, order: &UseListOrder, name: NameId) -> Option<(Name, Name)> {
    let cx = checker.source.context_at(order.span.start)?;
    let is_label = matches!(cx.bindings.defs(name), [def] if cx.is_label(*def));
    is_label.then(|| (cx.body.name.clone(), cx.body[name].clone()))
}

fn check_order(checker: Checker<'_>, module: &dyn Module, order: &UseListOrder, uses: &Uses) -> Checked {
    let source = checker.source;
    let at = order.span.start;
    let count = match &order.of {
        OrderOf::Constant(constant) => {
            // LLVM replaces some calls of intrinsics as it reads them.
            let is_plain = |key: &&Key| module.lookup(key).is_some() && reserved(&key.name).is_none();
            let count = global_in(constant).filter(is_plain).map(|key| uses.of_global(key, at));
            // A constant has many spellings, but each names the global in it.
            count.map(|count| if matches!(constant.value, Value::Global(_)) { count } else { 0..=*count.end() })
        }
        OrderOf::Local(name, _) => label_of(checker, order, *name).map(|label| uses.of_label(&label, at)),
        OrderOf::Block(label) => {
            let key = Key::new(Space::Global, label.0.clone());
            let Some(function) = module.lookup(&key) else { return Ok(()) };
            let Some(labels) = module.labels_of(function) else { return Ok(()) };
            let is_above = uses.has_body(&label.0, at);
            demand!(is_above, InvalidUseListOrder, order.span, "`uselistorder_bb` must stand below `{key}`");
            (label.1.text().is_some() && labels.all.contains(&label.1)).then(|| uses.of_label(label, at))
        }
    };
    count.filter(|_| uses.is_complete && !source.options.fragment).map_or(Ok(()), |count| check_count(order, count))
}

/// The global that a constant is, or one that no folding takes out of it.
fn global_in(constant: &Operand) -> Option<&Key> {
    match &constant.value {
        Value::Global(key) => Some(key),
        Value::BlockAddress(block) => Some(&block.0),
        Value::Aggregate(_, parts) => parts.iter().find_map(global_in),
        Value::Expression(expression) => match expression.view() {
            View::Cast { from, .. } | View::ElementPointer { base: from, .. } => global_in(from),
            _ => None,
        },
        _ => None,
    }
}

/// Where things are used, each list in the order of the text. A place in an earlier chunk is 0.
#[derive(Default)]
struct Uses {
    /// Globals that are a whole operand.
    direct: FxHashMap<Key, Vec<u32>>,
    /// Those within constants too. LLVM folds some constants and keeps equal ones once, so these may be no uses.
    written: FxHashMap<Key, Vec<u32>>,
    /// By function and label.
    branches: FxHashMap<(Name, Name), usize>,
    addresses: FxHashMap<(Name, Name), u32>,
    bodies: FxHashMap<Name, u32>,
    is_complete: bool,
}

impl Uses {
    fn of_global(&self, key: &Key, end: u32) -> RangeInclusive<usize> {
        let count =
            |all: &FxHashMap<Key, Vec<u32>>| all.get(key).map_or(0, |places| places.partition_point(|&at| at <= end));
        count(&self.direct)..=count(&self.written)
    }

    /// Phis do not use the labels that they name, and all `blockaddress`es of one label are one constant.
    fn of_label(&self, label: &(Name, Name), end: u32) -> RangeInclusive<usize> {
        let has_address = self.addresses.get(label).is_some_and(|&at| at <= end);
        let count = self.branches.get(label).copied().unwrap_or(0) + usize::from(has_address);
        count..=count
    }

    fn has_body(&self, function: &Name, end: u32) -> bool {
        self.bodies.get(function).is_some_and(|&at| at <= end)
    }

    fn add(&mut self, unit: &Unit, is_own: bool) {
        let tables = Tables::of(unit);
        let place = |offset: u32| if is_own { offset } else { 0 };
        let orders = &tables.use_list_orders;
        let is_in_directive = |offset: u32| {
            orders[..orders.partition_point(|it| it.span.start <= offset)]
                .last()
                .is_some_and(|it| it.span.touches(offset))
        };
        self.is_complete &= unit.diagnostics.is_empty();

        let in_headers = tables.globals.iter().flat_map(|global| global.operands());
        let mut whole: Vec<&Operand> =
            in_headers.chain(tables.instructions().flat_map(|it| it.all_operands())).collect();
        whole.sort_by_key(|operand| operand.span.start);
        for operand in whole {
            if let Value::Global(key) = &operand.value {
                self.direct.entry(Key::clone(key)).or_default().push(place(operand.span.start));
            }
        }
        for reference in unit.references.in_space(Space::Global).filter(|it| !is_in_directive(it.span.start)) {
            self.written.entry(reference.key).or_default().push(place(reference.span.start));
        }
        for LabelReference { function, label, span } in &unit.label_references {
            if !is_in_directive(span.start) {
                self.addresses.entry((function.clone(), label.clone())).or_insert(place(span.start));
            }
        }
        for body in &unit.bodies {
            self.bodies.insert(body.name.clone(), place(body.span.start));
            self.add_branches(body);
        }
    }

    fn add_branches(&mut self, body: &Body) {
        self.is_complete &= body.damage == Damage::None;
        for label in body.uses.iter().filter(|it| matches!(it.role, Role::Target | Role::Label)) {
            *self.branches.entry((body.name.clone(), body[label.name].clone())).or_default() += 1;
        }
    }
}
