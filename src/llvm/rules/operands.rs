//! The first error of each instruction, initialiser and tuple: a type that does not suit.

use super::body::{Body, Site};
use super::checker::Checker;
use super::instructions::returns;
use super::{constants, types};
use crate::llvm::model::{OrderOf, Statement};
use crate::llvm::tables::opcodes::Opcode;

pub fn check_items(checker: Checker<'_>) {
    let tables = checker.tables;
    for global in &tables.globals {
        global.operands().for_each(|operand| checker.report(constants::check(checker, operand)));
        for attachment in &global.attachments {
            checker.report(constants::check_metadata(checker, &attachment.node.metadata));
        }
    }
    for definition in &tables.metadata {
        checker.report(constants::check_metadata(checker, &definition.node.metadata));
    }
    let ordered = tables.use_list_orders.iter().filter_map(|order| match &order.of {
        OrderOf::Constant(operand) => Some(operand),
        OrderOf::Local(..) | OrderOf::Block(_) => None,
    });
    tables.inline_fields.iter().for_each(|field| checker.report(constants::check_metadata(checker, field)));
    ordered.for_each(|operand| checker.report(constants::check(checker, operand)));
}

pub fn check_body(body: &Body<'_>) {
    let checker = body.checker;
    let mistyped = types::uses::check(body);
    let common = returns::CommonType::new();
    for (id, statement) in body.cx.body.inst_ids().iter().zip(body.statements) {
        let outcome = match statement {
            _ if mistyped.contains(&id) => Ok(()),
            Statement::Instruction(instruction) if instruction.opcode == Opcode::Ret => {
                let site = Site { checker, body, id, instruction };
                returns::check(site, &common).and_then(|()| constants::check_instruction(checker, instruction))
            }
            Statement::Instruction(instruction) => constants::check_instruction(checker, instruction),
            Statement::Record(record) => {
                record.operands.iter().try_for_each(|operand| constants::check_metadata(checker, &operand.metadata))
            }
            Statement::Broken => Ok(()),
        };
        checker.report(outcome.map_err(|error| body.site(id).and_then(types::unloaded::error).map_or(error, Box::new)));
    }
}
