//! `call-signature`: a call's function type against that of what it calls.
//!
//! With opaque pointers LLVM accepts a call of any type, and leaves it undefined if the callee has another. With
//! typed ones the callee's type is its pointee, so even an indirect call must agree.

use crate::ir::{Code, Diagnostic, Fix, Key, Severity, Source, snippet};
use crate::llvm::edit::{change_type, inst_at, mender};
use crate::llvm::model::{Call, FunctionType, Instruction, Operand, Tables, Type, Value, View, Written};
use crate::llvm::rules::attributes::declared_by;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::types::respell::wanted_type;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::typing::{call_signature, callee_signature, own_type};
use crate::rules::wording::counted;
use crate::text::Span;

pub fn check(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    let types = checker.types;
    let View::Call { call, ty: written, arguments, .. } = instruction.view() else { return Ok(()) };
    let it = Called { checker, instruction, call, written, arguments };
    if types.is_unknown(&written.ty) {
        return Ok(());
    }
    if types.compares_pointees() {
        return it.check_pointee();
    }
    if let Value::Global(key) = &call.callee.value
        && let Some(declared) = callee_signature(types, instruction)
        && let Some(warning) = it.disagreement(declared)
        && !is_excused(key, declared, &call_signature(types, instruction))
        && !is_naked(checker, key)
    {
        checker.note(warning);
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Called<'a> {
    checker: Checker<'a>,
    instruction: &'a Instruction,
    call: &'a Call,
    /// Its result or its function type.
    written: &'a Written,
    arguments: &'a [Operand],
}

impl Called<'_> {
    fn check_pointee(self) -> Checked {
        let Checker { source, types, .. } = self.checker;
        let callee = &self.call.callee;
        let Some(own) = own_type(source, types, callee) else { return Ok(()) };
        let Some(pointee) = types.pointee(&own) else { return Ok(()) };
        let called = Type::Function(call_signature(types, self.instruction));
        if types.same(pointee, &called) {
            return Ok(());
        }
        let Some(declared) = types.function(pointee) else {
            let message = format!("{} points to `{pointee}`, which is no function", self.name());
            let mend = mender(source, types, callee, &wanted_type(self.checker, Some(self.instruction), callee));
            let error = Diagnostic::new(Code::TypeMismatch, callee.span, message);
            return Err(error.fixed_by(move |source, _| mend(source)).into());
        };
        let error = self.disagreement(declared).unwrap_or_else(|| {
            let message = format!("{} is `{declared}`, but this call spells out `{called}`", self.name());
            self.respelt(self.diagnostic(self.written.span, message), declared)
        });
        Err(error.severity(Severity::Error).into())
    }

    fn disagreement(self, declared: &FunctionType) -> Option<Diagnostic> {
        let Called { checker: Checker { source, types, .. }, written, arguments, .. } = self;
        let stated = types.function(&written.ty);
        let result = stated.map_or(&written.ty, |stated| &stated.result);
        let mut pairs = arguments.iter().zip(&declared.parameters);
        let mistyped = pairs.find(|(argument, parameter)| !types.same(&argument.ty, parameter));
        let is_spelt_out = stated.is_some_and(|it| it.variadic && it.parameters.len() == declared.parameters.len());
        Some(if !types.same(result, &declared.result) {
            let message = format!("{} returns `{}`, but this call expects `{result}`", self.name(), declared.result);
            self.respelt(self.diagnostic(written.span, message), declared)
        } else if !takes(declared, arguments.len()) {
            let count = parameter_count(declared);
            let message = format!("{} takes {count}, but this call passes {}", self.name(), arguments.len());
            self.diagnostic(self.call.arguments_span, message)
        } else if let Some((argument, parameter)) = mistyped {
            let message = format!("{} takes `{parameter}` here, but this call passes `{}`", self.name(), argument.ty);
            let mend = mender(source, types, argument, parameter);
            let respell = stated.map(|_| (written.span, declared.to_string()));
            self.diagnostic(argument.whole_span(), message).fixed_by(move |source, _| {
                let mut fixes = mend(source);
                if let Some((span, ty)) = &respell {
                    fixes.iter_mut().for_each(|fix| fix.rewrite.replace(*span, ty.as_str()));
                }
                fixes
            })
        } else if declared.variadic && !is_spelt_out {
            let name = self.name();
            let message = format!("{name} has variable arguments, so its call must spell out its type, `{declared}`");
            self.respelt(self.diagnostic(written.span, message), declared)
        } else {
            return None;
        })
    }

    fn name(self) -> String {
        match &self.call.callee.value {
            Value::Global(key) => format!("`{key}`"),
            Value::Local(_) => format!("`{}`", self.checker.source.excerpt(self.call.callee.span)),
            _ => "the callee".to_owned(),
        }
    }

    fn diagnostic(self, span: Span, message: String) -> Diagnostic {
        let diagnostic = Diagnostic::new(Code::CallSignature, span, message);
        match &self.call.callee.value {
            Value::Global(key) => diagnostic.related_symbol(Key::clone(key), "declared here"),
            _ => diagnostic,
        }
    }

    /// Adds the fix of writing the callee's own type.
    fn respelt(self, diagnostic: Diagnostic, declared: &FunctionType) -> Diagnostic {
        let whole = Type::Function(declared.clone().into());
        let ty = if declared.variadic { whole } else { declared.result.clone() };
        let span = self.written.span;
        let has_result = declared.result != Type::Void;
        diagnostic.fixed_by(move |source, _| Vec::from_iter(retype(source, span, &ty, has_result)))
    }
}

/// A call that gains a result gets a name for it, which shifts no number. One that loses it must not be read.
fn retype(source: Source<'_>, span: Span, ty: &Type, has_result: bool) -> Option<Fix> {
    let cx = source.context_at(span.start).filter(|_| ty.is_known())?;
    let inst = inst_at(cx, span)?;
    let start = cx.body[inst].span.start;
    let mut fix = change_type(span, ty);
    match cx.body[inst].def {
        None if has_result => {
            let name = fix.rewrite.fresh("ignored".into());
            fix.rewrite.insert(start, snippet![name, " = "]);
        }
        Some(def) if !has_result => {
            let instruction = Tables::instruction(cx, inst).filter(|_| cx.uses_of(def).is_empty())?;
            fix.rewrite.remove(Span::new(start, instruction.opcode_and_words().start));
            fix.rewrite.drop_def(def);
        }
        _ => {}
    }
    Some(fix)
}

/// Compilers call C functions without a prototype and Objective-C's dispatchers so on purpose.
/// Intrinsics have a stricter rule of their own.
fn is_excused(callee: &Key, declared: &FunctionType, called: &FunctionType) -> bool {
    let name = callee.name.text().unwrap_or_default().trim_start_matches('"');
    let lacks_prototype =
        (declared.variadic && declared.parameters.is_empty()) || (called.variadic && !declared.variadic);
    lacks_prototype || reserved(&callee.name).is_some() || name.starts_with("objc_msg")
}

/// The body of such a function is assembly, which takes whatever it finds in the registers.
fn is_naked(checker: Checker<'_>, callee: &Key) -> bool {
    let function = checker.types.global(callee);
    function.is_some_and(|function| declared_by(checker, function).any(|it| it.keyword() == Some("naked")))
}

pub fn takes(signature: &FunctionType, arguments: usize) -> bool {
    arguments == signature.parameters.len() || (signature.variadic && arguments > signature.parameters.len())
}

pub fn parameter_count(signature: &FunctionType) -> String {
    let least = if signature.variadic { "at least " } else { "" };
    format!("{least}{}", counted(signature.parameters.len(), "argument"))
}
