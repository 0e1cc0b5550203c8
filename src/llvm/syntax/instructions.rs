//! The grammar of instructions.

use super::SyntaxKind::*;
use super::parser::{Parsed, Parser};
use super::types::{address_space, ty, ty_and_pointee};
use super::values::{argument, keyword_then, operand, operands, value};
use super::{calls, metadata, old_forms, old_instructions, stray_items};
use crate::ir::{Code, Diagnostic};
use crate::llvm::literals::float::Format;
use crate::llvm::tables::opcodes::{ATOMIC_OPERATIONS, DEBUG_RECORDS, Form, ORDERINGS, Opcode as Op, TAIL_KINDS};
use crate::text::Span;

pub fn instruction(p: &mut Parser<'_>) -> Parsed {
    if p.at(Global) && p.at_definition() {
        return p.fail("an instruction's result has a local name, which starts with `%`");
    }
    let is_named = p.eat(Local);
    if is_named {
        p.expect(Equals)?;
    }
    old_forms::volatile_first(p);
    if p.eat_one_of(TAIL_KINDS, Flag) && p.word() != "call" {
        return p.expected("`call`");
    }
    let Some(opcode) = Op::from_name(p.word()) else { return no_opcode(p, is_named) };
    let opcode_span = p.span();
    p.bump_as(Opcode);
    let is_atomic = flags(p, opcode);
    match opcode.form() {
        Form::Special => special(p, opcode, opcode_span, is_atomic)?,
        form => regular(p, opcode, form)?,
    }
    while p.eat(Comma) {
        if !metadata::at_attachment(p) {
            return p.expected("a metadata attachment such as `!dbg !1`");
        }
        metadata::attachment(p)?;
    }
    Ok(())
}

fn no_opcode(p: &mut Parser<'_>, is_named: bool) -> Parsed {
    if is_named && p.at_line_start() {
        return p.expected("an instruction");
    }
    if p.word() == if is_named { "malloc" } else { "free" } {
        old_instructions::heap_instruction(p);
        return Ok(());
    }
    if is_named && (matches!(p.kind(), Local | Global | Integer | Float) || super::is_type_word(p.word())) {
        let error = Diagnostic::new(Code::Syntax, p.span(), "expected an instruction after `=`");
        return p.report(error.label("LLVM has no plain copy: use this value itself wherever it is needed"));
    }
    // `cmp` is as near to `fcmp` as to `icmp`, and the type tells which was meant.
    let on_floats = (1..4).any(|ahead| Format::from_keyword(p.peek(ahead).1).is_some());
    let suits = |opcode: &&Op| match opcode {
        Op::ICmp => !on_floats,
        _ => on_floats || !(opcode.is_float_arithmetic() || **opcode == Op::FCmp),
    };
    p.unexpected("an instruction", Op::ALL.iter().filter(suits).map(|opcode| opcode.name()))
}

/// Takes an opcode's flags, and tells whether `atomic` is among them.
pub fn flags(p: &mut Parser<'_>, opcode: Op) -> bool {
    let mut seen = 0u32;
    let mut is_atomic = false;
    while let Some(index) = opcode.flags().iter().position(|(flag, _)| *flag == p.word()) {
        let forbidden = if opcode.orders_flags() { u32::MAX << index } else { 1 << index };
        if seen & forbidden != 0 && !opcode.allows_repeats_of(p.word()) {
            break;
        }
        seen |= 1 << index;
        is_atomic |= p.word() == "atomic";
        p.bump_as(Flag);
    }
    is_atomic
}

pub fn predicate(p: &mut Parser<'_>, opcode: Op) -> Parsed {
    p.expect_one_of(opcode.predicates(), Predicate, "a predicate")
}

pub fn regular(p: &mut Parser<'_>, opcode: Op, form: Form) -> Parsed {
    match form {
        Form::Operands(count) => operands(p, count),
        Form::Binary | Form::Compare => {
            if form == Form::Compare {
                predicate(p, opcode)?;
            }
            operand(p)?;
            p.expect(Comma)?;
            if super::is_type_word(p.word()) {
                return p.fail(format!("`{}` has its type written once, before the first operand", opcode.name()));
            }
            value(p)
        }
        Form::Cast => {
            operand(p)?;
            p.expect_word("to")?;
            ty(p)
        }
        Form::Indexed(count) => {
            operands(p, count)?;
            p.expect(Comma)?;
            p.number(u32::MAX.into())?;
            while eat_own_comma(p) {
                p.number(u32::MAX.into())?;
            }
            Ok(())
        }
        Form::Special => Ok(()),
    }
}

fn special(p: &mut Parser<'_>, opcode: Op, opcode_span: Span, is_atomic: bool) -> Parsed {
    match opcode {
        Op::Ret if p.word() == "void" && !matches!(p.peek(1).0, OpenParen | Star) => ty(p),
        Op::Ret => operand(p),
        Op::Br => operands(p, if p.word() == "label" { 1 } else { 3 }),
        Op::Switch => operands(p, 2).and_then(|()| p.node(OperandList, cases)),
        Op::IndirectBr => operand(p).and_then(|()| p.expect(Comma)).and_then(|()| labels(p)),
        Op::Call => calls::call_site(p),
        Op::Invoke => {
            calls::call_site(p).and_then(|()| word_then_operand(p, "to")).and_then(|()| word_then_operand(p, "unwind"))
        }
        Op::CallBr => calls::call_site(p).and_then(|()| word_then_operand(p, "to")).and_then(|()| labels(p)),
        Op::Phi => phi(p),
        Op::VaArg => operand(p).and_then(|()| p.expect(Comma)).and_then(|()| ty(p)),
        Op::GetElementPtr => {
            pointee_and_pointer(p, opcode)?;
            while eat_own_comma(p) {
                operand(p)?;
            }
            Ok(())
        }
        Op::Alloca => alloca(p),
        Op::Load | Op::Store | Op::Fence | Op::CmpXchg | Op::AtomicRmw => {
            memory_access(p, opcode, opcode_span, is_atomic)
        }
        _ => exception_handling(p, opcode),
    }
}

fn cases(p: &mut Parser<'_>) -> Parsed {
    let open = p.span();
    p.expect(OpenBracket)?;
    while !p.eat(CloseBracket) {
        if super::types::at_type(p) {
            operands(p, 2)?;
        } else if !stray_items::item_among_cases(p, open) {
            return p.expected("a case or `]`");
        }
    }
    Ok(())
}

fn labels(p: &mut Parser<'_>) -> Parsed {
    p.node(OperandList, |p| p.list(OpenBracket, CloseBracket, operand))
}

fn word_then_operand(p: &mut Parser<'_>, word: &str) -> Parsed {
    p.expect_word(word)?;
    operand(p)
}

fn phi(p: &mut Parser<'_>) -> Parsed {
    ty(p)?;
    let mut more = p.at(OpenBracket);
    while more {
        p.node(Incoming, |p| {
            p.expect(OpenBracket)?;
            value(p)?;
            p.expect(Comma)?;
            if p.at_definition() || !p.eat(Local) {
                return p.expected("the label of a predecessor");
            }
            p.expect(CloseBracket)
        })?;
        more = eat_own_comma(p);
    }
    Ok(())
}

/// `T, ptr %p`
pub fn pointee_and_pointer(p: &mut Parser<'_>, opcode: Op) -> Parsed {
    let pointee = ty_and_pointee(p)?;
    let is_old = old_forms::lone_pointer(p, opcode, pointee);
    if is_old {
        return value(p);
    }
    if matches!(p.kind(), Local | Global) && pointee.is_none() && !p.at_definition() {
        let name = opcode.name();
        let what = if opcode == Op::Load { "loaded" } else { "indexed" };
        return p
            .fail(format!("`{name}` names the type that is {what} and then the pointer, as in `{name} i32, ptr %p`"));
    }
    p.expect(Comma)?;
    operand(p)
}

fn alloca(p: &mut Parser<'_>) -> Parsed {
    ty(p)?;
    if !matches!(p.peek(1).1, "align" | "addrspace") && eat_own_comma(p) {
        operand(p)?;
    }
    optional_alignment(p)?;
    if p.peek(1).1 == "addrspace" && p.eat(Comma) {
        address_space(p)?;
    }
    Ok(())
}

fn memory_access(p: &mut Parser<'_>, opcode: Op, opcode_span: Span, is_atomic: bool) -> Parsed {
    let orderings = match opcode {
        Op::Load => pointee_and_pointer(p, opcode).map(|()| usize::from(is_atomic))?,
        Op::Store => operands(p, 2).map(|()| usize::from(is_atomic))?,
        Op::CmpXchg => operands(p, 3).map(|()| 2)?,
        Op::AtomicRmw => {
            if !ATOMIC_OPERATIONS.iter().any(|(name, _)| *name == p.word()) {
                return p.expected("an operation such as `xchg` or `add`");
            }
            p.bump_as(Predicate);
            operands(p, 2).map(|()| 1)?
        }
        _ => 1,
    };
    if orderings > 0 && p.word() == "syncscope" {
        keyword_then(p, Clause, |p| p.in_parens(|p| p.expect(String)))?;
    }
    for index in 0..orderings {
        match index {
            0 => old_forms::single_thread(p),
            _ if !ORDERINGS.contains(&p.word()) && (p.at_line_start() || p.at(Comma)) => {
                old_instructions::lone_ordering(p, opcode_span);
                break;
            }
            _ => {}
        }
        p.expect_one_of(ORDERINGS, Ordering, "an ordering")?;
    }
    while opcode != Op::Fence && eat_own_comma(p) {
        alignment(p)?;
    }
    Ok(())
}

fn optional_alignment(p: &mut Parser<'_>) -> Parsed {
    if p.peek(1).1 == "align" && p.eat(Comma) { alignment(p) } else { Ok(()) }
}

pub fn alignment(p: &mut Parser<'_>) -> Parsed {
    p.node(Alignment, |p| {
        p.expect_word("align")?;
        p.number(u64::MAX).map(drop)
    })
}

fn exception_handling(p: &mut Parser<'_>, opcode: Op) -> Parsed {
    if opcode == Op::LandingPad {
        ty(p)?;
        if p.word() == "personality" {
            old_instructions::personality(p)?;
        }
        p.eat_one_of(&["cleanup"], Flag);
        while matches!(p.word(), "catch" | "filter") {
            keyword_then(p, Clause, operand)?;
        }
        return Ok(());
    }
    p.expect_word(if matches!(opcode, Op::CatchRet | Op::CleanupRet) { "from" } else { "within" })?;
    value(p)?;
    match opcode {
        Op::CatchRet => word_then_operand(p, "to"),
        Op::CleanupRet => unwind_destination(p),
        Op::CatchSwitch if p.peek(1).0 == CloseBracket => p.fail("a `catchswitch` needs at least one handler"),
        Op::CatchSwitch => labels(p).and_then(|()| unwind_destination(p)),
        _ => p.node(OperandList, |p| p.list(OpenBracket, CloseBracket, |p| argument(p, |_, _| Ok(())))),
    }
}

fn unwind_destination(p: &mut Parser<'_>) -> Parsed {
    p.expect_word("unwind")?;
    if p.eat_word("to") { p.expect_word("caller") } else { operand(p) }
}

/// Takes a comma, unless it is the one before the attachments.
fn eat_own_comma(p: &mut Parser<'_>) -> bool {
    p.at(Comma) && p.peek(1).0 != MetadataName && p.eat(Comma)
}

/// `#dbg_value(i32 %x, !1, !DIExpression(), !2)`
pub fn debug_record(p: &mut Parser<'_>) -> Parsed {
    let Some(&(name, count)) = DEBUG_RECORDS.iter().find(|(name, _)| *name == p.text()) else {
        return p.unexpected("a debug record such as `#dbg_value`", []);
    };
    p.bump();
    p.in_parens(|p| {
        for index in 0..count {
            if index > 0 {
                p.expect(Comma)?;
            }
            let is_location = name != "#dbg_label" && matches!(index, 0 | 4);
            if is_location { metadata::metadata(p)? } else { metadata::node(p)? }
        }
        Ok(())
    })
}
