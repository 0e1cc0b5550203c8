//! Checks the types of every operand, instruction and constant, as LLVM's parser does.
//!
//! An instruction or an initialiser gets at most one error, its first: a check gives up through
//! `?`. Rules that reach further than types are in `verify`.

mod aggregates;
mod calls;
mod casts;
mod constants;
mod equality;
mod instructions;
mod links;
mod memory;
mod mismatch;
mod named_types;
mod releases;
mod results;
mod uses;

pub use links::{check_links, may_be_defined_unseen};
pub use memory::check_alignment;
pub use releases::{producer, unreadable};
pub use results::{ResultTypes, call_signature};

use std::cell::OnceCell;

use super::model::{Metadata, OrderOf, Statement, Tables, Type, Types};
use super::verdict::{Checked, fail};
use crate::ir::{Context, Diagnostic, Source};

struct Checker<'a> {
    source: Source<'a>,
    types: &'a Types<'a>,
    /// The function whose instructions are being checked.
    function: Option<Context<'a>>,
    /// Worked out at that function's first wrong `ret`.
    common_return: OnceCell<Option<&'a Type>>,
    found: &'a mut Vec<Diagnostic>,
}

pub fn check<'a>(source: Source<'a>, types: &'a Types<'a>, found: &'a mut Vec<Diagnostic>) {
    let tables = Tables::of(source.unit);
    releases::check(source, tables, found);
    named_types::check(source, types, tables, found);

    let mut checker = Checker { source, types, function: None, common_return: OnceCell::new(), found };
    for global in &tables.globals {
        let clauses = global.clauses.iter().filter_map(|clause| clause.operand.as_ref());
        global.value.iter().chain(clauses).for_each(|operand| checker.run(|it| it.operand(operand)));
        global.attachments.iter().for_each(|attachment| checker.run(|it| it.metadata(&attachment.node.metadata)));
    }
    for definition in tables.metadata.iter().filter(|it| !matches!(it.node.metadata, Metadata::Specialised)) {
        checker.run(|it| it.metadata(&definition.node.metadata));
    }
    let ordered = tables.use_list_orders.iter().filter_map(|order| match &order.of {
        OrderOf::Constant(operand) => Some(operand),
        OrderOf::Local(..) | OrderOf::Block => None,
    });
    tables.field_values.iter().chain(ordered).for_each(|operand| checker.run(|it| it.operand(operand)));
    source.contexts().for_each(|cx| checker.body(cx, &tables.definitions[cx.index].statements));
}

impl<'a> Checker<'a> {
    fn body(&mut self, cx: Context<'a>, statements: &[Statement]) {
        (self.function, self.common_return) = (Some(cx), OnceCell::new());
        let mistyped = uses::check(cx, self.types, statements, self.found);
        for (_, statement) in cx.body.inst_ids().iter().zip(statements).filter(|(id, _)| !mistyped.contains(id)) {
            self.run(|checker| match statement {
                Statement::Instruction(instruction) => checker.instruction(instruction),
                Statement::Record(record) => record.operands.iter().try_for_each(|it| checker.metadata(&it.metadata)),
                Statement::Broken => Ok(()),
            });
        }
    }

    fn run(&mut self, check: impl FnOnce(&mut Self) -> Checked) {
        if let Err(error) = check(self) {
            self.found.push(*error);
        }
    }
}
