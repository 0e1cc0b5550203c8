//! Debug records, and the calls of `@llvm.dbg.*` that say the same. Each gets at most one warning.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::flaw::{Judge, diagnostic, with_fixes};
use super::locations::{Located, no_location};
use super::wording::{blaming, named, pointing_to, shown, string_in, what_it_is};
use super::{expressions, repairs};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Described, Description, Instruction, Node, Slot, Statement, Value};
use crate::llvm::rules::body::{Body, Origin};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::debug_links::{EXPRESSION, LOCATION, Wanted, one};
use crate::llvm::tables::node_kinds::Kind;
use crate::llvm::tables::releases::Releases;
use crate::text::Span;

const VARIABLE: Wanted = one("a `!DILocalVariable`", &[Kind::LocalVariable]);
const LABEL: Wanted = one("a `!DILabel`", &[Kind::Label]);
const IDENTITY: Wanted = one("a `!DIAssignID`", &[Kind::AssignId]);
/// A numbered expression is read again for each use, so one of more bytes is judged only by itself.
const LONGEST_SHARED: u32 = 1000;

/// The variables that stand for a function's parameters.
#[derive(Default)]
struct Parameters<'a> {
    by_position: FxHashMap<i128, Node<'a>>,
    seen: FxHashSet<u32>,
}

pub fn check<'a>(judge: Judge<'a>, body: &'a Body<'a>, located: &Located<'_>) {
    let mut parameters = Parameters::default();
    for (inst, statement) in body.cx.body.insts.iter().zip(body.statements) {
        let Some(description) = statement.description(judge.home.text) else {
            statement.instruction().into_iter().for_each(|call| check_count(judge, call));
            continue;
        };
        let is_record = matches!(statement, Statement::Record(_));
        let Some(location) = description.location else {
            unlocated(judge, located, &description, inst.span);
            continue;
        };
        if !LOCATION.kinds.contains(judge.home.follow(location.metadata).kind()) {
            // That of a call is reported with those of all instructions, and that of a label is never read.
            if is_record && description.value.is_some() {
                no_location(judge, located, location);
            }
            continue;
        }
        check_address(judge, &description);
        let outcome = check_kinds(judge, &description, is_record)
            .and_then(|()| check_subprogram(judge, located, description.subject, location))
            .and_then(|()| check_expression(judge, body, &description))
            .and_then(|()| parameters.check(judge, located, description.subject, location));
        if let Err(warning) = outcome {
            judge.warn(*warning);
        }
    }
}

/// A call is read as a record before its signature is checked, with nothing for the operands that it lacks.
fn check_count(judge: Judge<'_>, call: &Instruction) {
    let Some((form, arguments)) = call.describes().zip(call.call().map(|it| it.arguments_span)) else { return };
    let wanted = match form {
        "value" | "declare" => 3,
        "assign" => 6,
        _ => return,
    };
    if call.arguments().len() < wanted {
        let message = format!("`@llvm.dbg.{form}` takes {wanted} arguments");
        judge.warn_in(Releases::since(21), diagnostic(arguments, message));
    }
}

fn unlocated(judge: Judge<'_>, located: &Located<'_>, description: &Description<'_>, call: Span) {
    let subject = judge.home.follow(description.subject.metadata);
    let location = location_for(judge, located, subject).or_else(|| located.near(call));
    let fix = location
        .map(|it| Fix::new(format!("Add `!dbg {it}`"), Rewrite::replacing(Span::at(call.end), format!(", !dbg {it}"))));
    let message = format!("a call of `@llvm.dbg.{}` needs a `!dbg`", description.form);
    if subject.kind() == Kind::Label && description.value.is_none() {
        judge.checker.note(with_fixes(Diagnostic::new(Code::InvalidMetadata, call, message), fix));
    } else if subject.kind() != Kind::Unknown {
        judge.warn(with_fixes(diagnostic(call, message), fix));
    }
}

/// Where a variable or a label of this function is declared.
fn location_for(judge: Judge<'_>, located: &Located<'_>, subject: Node<'_>) -> Option<String> {
    judge.scopes.owner(subject).filter(|&owner| Some(owner) == located.subprogram.and_then(|it| it.number))?;
    Some(format!("!DILocation(line: {}, scope: !{})", subject.number_in("line")?, subject.link("scope").number?))
}

fn check_kinds(judge: Judge<'_>, description: &Description<'_>, is_record: bool) -> Checked {
    let want = |operand: Described<'_>, wanted: Wanted| {
        let node = judge.home.follow(operand.metadata);
        if wanted.kinds.contains(node.kind()) {
            return Ok(());
        }
        let warning = diagnostic(operand.span, format!("{} must stand here, but {}", wanted.noun, what_it_is(node)));
        let fix = (wanted == EXPRESSION).then(|| repairs::replace(operand.span, "!DIExpression()"));
        Err(Box::new(with_fixes(blaming(warning, node, wanted.noun), fix)))
    };
    let want_value = |operand: Described<'_>, may_be_many: bool| {
        let node = judge.home.follow(operand.metadata);
        // An argument that is a tuple of one constant is read as that constant.
        let is_wrapped = !is_record
            && node.parts().len() == 1
            && node.entries().all(|it| matches!(it.kind(), Kind::Value | Kind::Null));
        let is_empty =
            matches!(node.kind(), Kind::Tuple | Kind::Expression | Kind::AssignId) && node.parts().is_empty();
        if is_wrapped || is_empty || (may_be_many && node.kind() == Kind::ArgList) {
            return Ok(());
        }
        want(operand, one("a value such as `i32 %x`", &[Kind::Value]))
    };
    let Some((value, expression)) = description.value else { return want(description.subject, LABEL) };
    want_value(value, true)?;
    want(description.subject, VARIABLE)?;
    want(expression, EXPRESSION)?;
    let Some([identity, address, offset]) = description.assignment else { return Ok(()) };
    want(identity, IDENTITY)?;
    want_value(address, false)?;
    want(offset, EXPRESSION)
}

fn check_address(judge: Judge<'_>, description: &Description<'_>) {
    let Some((address, _)) = description.value.filter(|_| description.form == "declare") else { return };
    let types = judge.checker.types;
    if let Some(operand) = judge.home.follow(address.metadata).value()
        && !types.is_pointer(&operand.ty)
        && !types.is_integer(&operand.ty)
    {
        let message =
            format!("`declare` gives a variable's address, but this is a `{}`: a value needs `value`", operand.ty);
        judge.warn_in(Releases::since(21), diagnostic(address.span, message));
    }
}

/// A variable or a label lies in the same subprogram as the location at which it is described.
fn check_subprogram(
    judge: Judge<'_>,
    located: &Located<'_>,
    subject: Described<'_>,
    written: Described<'_>,
) -> Checked {
    let node = judge.home.follow(subject.metadata);
    let location = judge.home.follow(written.metadata);
    let Some((ours, theirs)) = judge.scopes.owner(node).zip(judge.scopes.owner(location)) else { return Ok(()) };
    if ours == theirs {
        return Ok(());
    }
    let [ours, theirs] = [ours, theirs].map(|number| named(judge.home.numbered(number)));
    let message = format!("{} belongs to {ours}, but the location {} lies in {theirs}", named(node), shown(location));
    let own_location = location_for(judge, located, node);
    let span = if own_location.is_some() { written.span } else { subject.span };
    let warning = pointing_to(
        blaming(diagnostic(span, message), node, "subject"),
        location,
        "the location's scope is given here",
    );
    Err(Box::new(with_fixes(warning, own_location.map(|it| repairs::replace(span, it)))))
}

fn check_expression<'a>(judge: Judge<'a>, body: &'a Body<'a>, description: &Description<'a>) -> Checked {
    let Some((value, written)) = description.value else { return Ok(()) };
    let expression = judge.home.follow(written.metadata);
    if expression.number.is_some() && expression.specialised().is_some_and(|it| it.span.len() > LONGEST_SHARED) {
        return Ok(());
    }
    if let Some(message) = expressions::misfit(judge.home.follow(description.subject.metadata), expression) {
        return Err(Box::new(diagnostic(written.span, message)));
    }
    let may_be_entry_value = || {
        let Some(operand) = judge.home.follow(value.metadata).value() else { return false };
        match body.origin(operand) {
            Origin::Parameter(position) => body.header.is_none_or(|header| {
                let mut attributes = header.attributes.iter().filter(|it| it.slot == Slot::Parameter(position));
                attributes.any(|it| it.attribute.keyword() == Some("swiftasync"))
            }),
            Origin::Unknown => true,
            _ => matches!(operand.value, Value::Undef | Value::Poison),
        }
    };
    if expressions::is_entry_value(expression) && !may_be_entry_value() {
        return Err(Box::new(diagnostic(written.span, "only a `swiftasync` parameter has an entry value in IR")));
    }
    Ok(())
}

impl<'a> Parameters<'a> {
    /// Each position is that of one variable.
    fn check(
        &mut self,
        judge: Judge<'a>,
        located: &Located<'_>,
        subject: Described<'a>,
        location: Described<'a>,
    ) -> Checked {
        let variable = judge.home.follow(subject.metadata);
        let location = judge.home.follow(location.metadata);
        if located.subprogram.is_none() || !variable.has("arg") || location.link("inlinedAt").kind() != Kind::Null {
            return Ok(());
        }
        let is_new = variable.number.is_none_or(|number| self.seen.insert(number));
        let Some(position) = is_new.then(|| variable.number_in("arg")).flatten().filter(|&it| it > 0) else {
            return Ok(());
        };
        match self.by_position.entry(position) {
            Entry::Vacant(vacant) => _ = vacant.insert(variable),
            Entry::Occupied(first) if differ(*first.get(), variable) => {
                let message = format!("{} and {} both have `arg: {position}`", named(*first.get()), named(variable));
                let warning = pointing_to(diagnostic(subject.span, message), *first.get(), "one is defined here");
                return Err(Box::new(pointing_to(warning, variable, "the other is defined here")));
            }
            Entry::Occupied(_) => {}
        }
        Ok(())
    }
}

/// Nodes with equal fields are one node, whatever their numbers.
fn differ(one: Node<'_>, other: Node<'_>) -> bool {
    let name = |it| string_in(it, "name").unwrap_or_default();
    one.distinct
        || other.distinct
        || name(one) != name(other)
        || one.number_in("line") != other.number_in("line")
        || distinct_scope(one) != distinct_scope(other)
}

fn distinct_scope(variable: Node<'_>) -> Option<u32> {
    let scope = variable.link("scope");
    scope.number.filter(|_| scope.distinct)
}
