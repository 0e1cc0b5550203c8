//! `!DIExpression`: its operations, and the part of a variable that it describes.

use super::flaw::Flaws;
use super::wording::named;
use crate::llvm::model::{Node, Piece, PieceKind};
use crate::llvm::tables::dwarf::{self, Enumeration};
use crate::llvm::tables::dwarf_meanings::{ARTIFICIAL, OPERATIONS, Operation, REGISTER_OPERATIONS};
use crate::llvm::tables::node_kinds::Kind;
use crate::llvm::tables::releases::OLDEST;
use crate::rules::wording::counted;
use crate::text::{Span, with_stand_ins};

const FRAGMENT: &str = "DW_OP_LLVM_fragment";
const ENTRY_VALUE: &str = "DW_OP_LLVM_entry_value";
/// A type that takes more steps to reach its size is taken to have none.
const MOST_STEPS: usize = 64;

/// An operation with its operands.
struct Step {
    operation: &'static Operation,
    span: Span,
    /// `None` for a word, or where there are fewer.
    operands: [Option<i128>; 2],
}

/// An expression, as far as LLVM reads it.
#[derive(Default)]
struct Reading {
    steps: Vec<Step>,
    /// Whether anything follows those.
    is_cut: bool,
    fault: Option<(Span, String)>,
}

fn read(expression: Node<'_>) -> Reading {
    let mut reading = Reading::default();
    let Some(node) = expression.specialised().filter(|it| it.kind == Kind::Expression && it.given != 0) else {
        return reading;
    };
    let mut elements = node.fields(expression.home.text).map(|field| field.value);
    while let Some(element) = elements.next() {
        let number = element.number();
        let is_it = |it: &&Operation| element.text == it.word.as_bytes() || number == Some(it.number.into());
        let Some(operation) = OPERATIONS.iter().find(is_it) else {
            reading.is_cut = true;
            reading.fault = stranger(element).map(|message| (element.span, message));
            break;
        };
        let operands: Vec<Piece<'_>> = elements.by_ref().take(operation.operands).collect();
        if operands.len() < operation.operands {
            let message = format!("`{}` takes {}", operation.word, counted(operation.operands, "operand"));
            reading.fault = Some((element.span, message));
            break;
        }
        let number = |position: usize| operands.get(position)?.number();
        reading.steps.push(Step { operation, span: element.span, operands: [number(0), number(1)] });
        if operation.word == ENTRY_VALUE {
            reading.is_cut = true;
            break;
        }
    }
    reading
}

/// What is wrong with something that stands for an operation and is not in the table, unless the parser says it.
fn stranger(element: Piece<'_>) -> Option<String> {
    let text = with_stand_ins(element.text);
    let register = text.strip_prefix("DW_OP_reg").or_else(|| text.strip_prefix("DW_OP_breg"));
    if register.is_some_and(|it| it.parse::<u8>().is_ok()) {
        return None;
    }
    match (element.kind, element.number()) {
        (_, Some(number)) if REGISTER_OPERATIONS.contains(&number) || u64::try_from(number).is_err() => None,
        (_, Some(number)) => Some(format!("an operation must stand here, and {number} is none that LLVM allows")),
        (PieceKind::Word, _) if Enumeration::Operation.contains(&text) || Enumeration::Encoding.contains(&text) => {
            Some(format!("LLVM does not allow `{text}` as an operation in an expression"))
        }
        _ => None,
    }
}

pub fn check(expression: Node<'_>, flaws: &mut Flaws) {
    let reading = read(expression);
    if let Some((span, message)) = misplaced(&reading).or(reading.fault) {
        flaws.add(expression, span, message);
    } else if let Some(Step { operation, span, .. }) = reading.steps.iter().max_by_key(|step| step.operation.since)
        && operation.since > OLDEST
        && !dwarf::later_than(OLDEST).any(|(word, _)| word == operation.word)
    {
        let message = format!("an expression may hold `{}` only from LLVM {} on", operation.word, operation.since);
        flaws.add(expression, *span, message).until(operation.since - 1);
    }
}

fn misplaced(Reading { steps, is_cut, fault }: &Reading) -> Option<(Span, String)> {
    steps.iter().enumerate().find_map(|(position, step)| {
        let next = steps.get(position + 1).map(|next| next.operation.word);
        let is_last = next.is_none() && !is_cut && fault.is_none();
        let rule = match step.operation.word {
            FRAGMENT if !is_last => "must be the last operation",
            "DW_OP_stack_value" if !is_last && next != Some(FRAGMENT) && fault.is_none() => {
                "may be followed only by a fragment"
            }
            "DW_OP_swap" if position == 0 && is_last => "needs a second value on the stack",
            ENTRY_VALUE if !starts_at(steps, position) => "must be the first operation",
            ENTRY_VALUE if step.operands[0] != Some(1) => "takes the number 1",
            _ => return None,
        };
        Some((step.span, format!("`{}` {rule}", step.operation.word)))
    })
}

/// Whether nothing comes before a position but the choice of the first argument.
fn starts_at(steps: &[Step], position: usize) -> bool {
    match &steps[..position] {
        [] => true,
        [only] => only.operation.word == "DW_OP_LLVM_arg" && only.operands[0] == Some(0),
        _ => false,
    }
}

/// Whether it describes the value that a register had on entry to the function.
pub fn is_entry_value(expression: Node<'_>) -> bool {
    let reading = read(expression);
    reading.steps.last().is_some_and(|step| step.operation.word == ENTRY_VALUE) && misplaced(&reading).is_none()
}

/// What is wrong with the fragment of `variable` that an expression ends in, if anything.
pub fn misfit(variable: Node<'_>, expression: Node<'_>) -> Option<String> {
    let reading = read(expression);
    let last = reading.steps.last().filter(|step| step.operation.word == FRAGMENT && !reading.is_cut)?;
    let [Some(start), Some(bits)] = last.operands else { return None };
    // Front ends describe the members of an anonymous union as artificial variables of other sizes.
    let size = size_of(variable).filter(|_| !variable.has_flag(ARTIFICIAL))?;
    // LLVM keeps the low 32 bits of both.
    let end = i128::from((start as u32).wrapping_add(bits as u32));
    if end > size {
        Some(format!("this fragment ends at bit {end}, but {} has {}", named(variable), counted(size as usize, "bit")))
    } else {
        (bits == size).then(|| format!("this fragment is the whole of {}, so it must be left out", named(variable)))
    }
}

/// In bits.
fn size_of(variable: Node<'_>) -> Option<i128> {
    let under = |ty: &Node<'_>| ty.kind() == Kind::DerivedType;
    let chain = std::iter::successors(Some(variable.link("type")), |ty| under(ty).then(|| ty.link("baseType")));
    let mut sizes = chain.take(MOST_STEPS).map(|ty| ty.number_in("size"));
    sizes.find(|&size| size != Some(0))?
}
