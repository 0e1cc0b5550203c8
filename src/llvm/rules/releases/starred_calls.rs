//! `call i32 (i8*, ...)* @printf(...)`: up to LLVM 3.6 a call named the pointer to its callee.
//!
//! That type is now taken for the result, so the mistake shows in the call, in its readers and in the numbering.
//! All of that is replaced by one diagnostic at the `*`, which is an error if any of it was.

use rustc_hash::FxHashMap;

use crate::ir::{Code, Context, Diagnostic, Fix, InstId, Naming, Rewrite, Severity, Source};
use crate::llvm::edit::inst_at;
use crate::llvm::model::{FunctionType, Instruction, Pointees, Pointers, Tables, Type, Types, Value, View};
use crate::llvm::rules::calls::callee::takes;
use crate::llvm::typing::own_type;
use crate::text::Span;

struct Starred {
    star: Span,
    arguments: Span,
    /// It returns nothing and has no name, so it takes a number that its author did not count.
    takes_a_number: bool,
    is_rejected: bool,
}

pub fn blame(source: Source<'_>, found: &mut Vec<Diagnostic>) {
    if Pointers::of(source.imports).is_none_or(|pointers| pointers == Pointers::Opaque) {
        return;
    }
    let types = Types::new(source.imports, Pointees::Compared);
    let mut functions: Vec<Calls> = source.contexts().map(|cx| Calls::of(cx, &types)).collect();
    found.retain(|diagnostic| {
        let cx = source.context_at(diagnostic.span.start);
        let Some(call) = cx.and_then(|cx| functions[cx.index].cause_of(cx, diagnostic)) else { return true };
        call.is_rejected |= diagnostic.severity == Severity::Error;
        false
    });
    found.extend(functions.iter().flat_map(|calls| calls.starred.values()).map(Starred::diagnostic));
}

/// The starred calls of one function.
struct Calls {
    starred: FxHashMap<InstId, Starred>,
    /// The first that shifts a number which is written below it.
    shifting: Option<InstId>,
}

impl Calls {
    fn of(cx: Context<'_>, types: &Types<'_>) -> Calls {
        let with_id = |inst: InstId| Some((inst, starred(cx, types, inst)?));
        let starred: FxHashMap<InstId, Starred> = cx.body.inst_ids().iter().filter_map(with_id).collect();
        let numbered = starred.iter().filter(|(_, call)| call.takes_a_number).map(|(&inst, _)| inst).min();
        Calls { starred, shifting: numbered.filter(|&inst| counts_on_numbers_below(cx, inst)) }
    }

    /// The call of which a diagnostic is an echo.
    fn cause_of(&mut self, cx: Context<'_>, diagnostic: &Diagnostic) -> Option<&mut Starred> {
        let is_own = matches!(diagnostic.code, Code::Syntax | Code::WrongRelease | Code::NotText | Code::Limit);
        if self.starred.is_empty() || is_own || !cx.body.inside.contains(diagnostic.span) {
            return None;
        }
        let may_be_shifted = diagnostic.severity == Severity::Error || diagnostic.code == Code::CodeAfterTerminator;
        let cause = mistyped_by(cx, &self.starred, diagnostic).or(self.shifting.filter(|_| may_be_shifted))?;
        self.starred.get_mut(&cause)
    }
}

impl Starred {
    fn diagnostic(&self) -> Diagnostic {
        let message = "this `*` makes the function's type that of the call's result";
        let diagnostic = Diagnostic::new(Code::WrongRelease, self.star, message).label("as written up to LLVM 3.6");
        let severity = if self.is_rejected { Severity::Error } else { Severity::Warning };
        diagnostic.severity(severity).with_fix(Fix::new("Remove the `*`", Rewrite::replacing(self.star, "")))
    }
}

fn starred(cx: Context<'_>, types: &Types<'_>, inst: InstId) -> Option<Starred> {
    let instruction = Tables::instruction(cx, inst)?;
    let View::Call { call, ty: written, .. } = instruction.view() else { return None };
    let Type::Pointer(_, Some(pointee)) = &written.ty else { return None };
    let function = types.function(pointee).filter(|it| is_type_of_callee(cx.source, types, instruction, it))?;
    let is_unnamed = cx.body[inst].def.is_some_and(|def| cx.body[def].naming == Naming::Implicit);
    let before_star = written.span.of(cx.source.text).strip_suffix(b"*")?.trim_ascii_end();
    before_star.ends_with(b")").then_some(Starred {
        star: Span::new(written.span.start + before_star.len() as u32, written.span.end),
        arguments: call.arguments_span,
        takes_a_number: is_unnamed && function.result == Type::Void,
        is_rejected: false,
    })
}

/// Where the callee is unknown, the arguments have to tell.
fn is_type_of_callee(source: Source<'_>, types: &Types<'_>, call: &Instruction, function: &FunctionType) -> bool {
    let Some(callee) = call.call().map(|call| &call.callee) else { return false };
    match own_type(source, types, callee).filter(|own| !types.is_unknown(own)) {
        Some(own) => types.pointee(&own).and_then(|it| types.function(it)) == Some(function),
        None => {
            let mut pairs = call.arguments().iter().zip(&function.parameters);
            let fits = takes(function, call.arguments().len()) && pairs.all(|(given, ty)| given.ty == *ty);
            fits && (function.variadic || (matches!(callee.value, Value::Global(_)) && !source.options.fragment))
        }
    }
}

fn counts_on_numbers_below(cx: Context<'_>, inst: InstId) -> bool {
    let own = cx.body[inst].def.and_then(|def| cx.bindings.number(def));
    own.is_some_and(|own| cx.body.names.iter().any(|name| name.number().is_some_and(|number| number >= own)))
}

/// The starred call that a diagnostic is about, itself or through its result.
fn mistyped_by(cx: Context<'_>, calls: &FxHashMap<InstId, Starred>, diagnostic: &Diagnostic) -> Option<InstId> {
    let Diagnostic { code, span, .. } = *diagnostic;
    if !matches!(code, Code::CallSignature | Code::TypeMismatch | Code::PointeeMismatch | Code::InvalidAttribute) {
        return None;
    }
    let inst = inst_at(cx, span)?;
    if calls.get(&inst).is_some_and(|call| code == Code::CallSignature || !call.arguments.contains(span)) {
        return Some(inst);
    }
    let read = cx.body[inst].uses.iter().filter(|&id| span.contains(cx.body[id].span));
    read.filter_map(|id| cx.inst_of(cx.def_of(id)?)).find(|source| calls.contains_key(source))
}
