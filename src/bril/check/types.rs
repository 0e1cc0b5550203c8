//! Arguments, results and calls have the types that their operations call for, and a variable has one type.

use crate::bril::listing::{Listing, Written};
use crate::bril::lower::{miscount, remove_destination};
use crate::bril::ops::{Op, Yields};
use crate::bril::syntax::Kind;
use crate::bril::types::{Signature, Type};
use crate::bril::typing::{Types, arguments};
use crate::flow::Id;
use crate::ir::{Code, Context, DefId, Diagnostic, Fix, InstId, NameId, Rewrite, Severity, UseId, snippet};
use crate::text::Span;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let checker = Checker { cx, listing: Listing::of(cx), types: Types::of(cx.function) };
    let mut is_blamed = vec![false; cx.body.defs.len()];
    for inst in cx.body.inst_ids().iter().filter(|&inst| checker.listing[inst].is_sound) {
        if let Some(error) = checker.call_shape(inst) {
            found.push(error);
            continue;
        }
        found.extend(checker.arguments(inst));
        if let Some(def) = cx.body[inst].def {
            let error = checker.result(inst, def);
            is_blamed[def.index()] = error.is_some();
            found.extend(error.or_else(|| checker.lossy_literal(inst, def)));
        }
    }
    if cx.body.name.text() == Some("main") {
        found.extend(cx.body.parameters().filter_map(|def| checker.dynamic_argument(def)));
    }
    for name in (0..cx.body.names.len()).map(NameId::new) {
        checker.conflicts(cx.bindings.defs(name).iter().copied().filter(|def| !is_blamed[def.index()]), found);
    }
}

struct Checker<'a> {
    cx: Context<'a>,
    listing: &'a Listing,
    types: &'a Types,
}

impl Checker<'_> {
    fn signature(&self, inst: InstId) -> Option<&Signature> {
        self.cx.source.imports.get(&self.listing[inst].callee.as_ref()?.0)
    }

    /// The opcode, or the function that is called.
    fn taker(&self, inst: InstId) -> String {
        let operation = &self.listing[inst];
        self.cx.source.excerpt(operation.callee.as_ref().map_or(operation.opcode, |(_, span)| *span))
    }

    fn call_shape(&self, inst: InstId) -> Option<Diagnostic> {
        let body = &self.cx.body;
        let signature = self.signature(inst)?;
        let (callee, span) = self.listing[inst].callee.clone()?;
        let wanted = signature.parameters.len();
        let given = arguments(body, inst).count();
        let error = match (body[inst].def, signature.result) {
            _ if wanted != given => miscount(span, &callee.to_string(), wanted, given, "argument"),
            (Some(def), None) => {
                Diagnostic::new(Code::NamedVoid, body[def].span, format!("`{callee}` returns nothing to assign"))
                    .with_fix(remove_destination(body[def].span, self.listing[inst].opcode))
            }
            (None, Some(result)) => {
                let mut rewrite = Rewrite::default();
                let name = rewrite.fresh("unused".into());
                rewrite.insert(body[inst].span.start, snippet![name, format!(": {result} = ")]);
                let message = format!("`{callee}` returns `{result}`, so its call needs a destination");
                Diagnostic::new(Code::InvalidCall, span, message).with_fix(Fix::new("Add a destination", rewrite))
            }
            _ => return None,
        };
        Some(error.related_symbol(callee, "defined here"))
    }

    /// One error for each variable that does not fit, however often the instruction names it.
    fn arguments(&self, inst: InstId) -> Vec<Diagnostic> {
        // Where a copy does not fit, its own type is the one to change.
        if self.listing[inst].op == Some(Op::Id) {
            return Vec::new();
        }
        let mut wrong: Vec<(NameId, Diagnostic)> = arguments(&self.cx.body, inst)
            .filter_map(|id| Some((self.cx.body[id].name, self.argument(inst, id)?)))
            .collect();
        wrong.sort_by_key(|(name, _)| *name);
        wrong.dedup_by_key(|(name, _)| *name);
        wrong.into_iter().map(|(_, error)| error).collect()
    }

    fn argument(&self, inst: InstId, id: UseId) -> Option<Diagnostic> {
        let cx = self.cx;
        let argument = self.cx.body[id];
        let actual = self.types.variable(argument.name)?;
        let expected = self.types.expected(id)?;
        if actual.agrees_with(expected) {
            return None;
        }
        let name = &cx.body[argument.name];
        let taker = self.taker(inst);
        let message = format!("`{name}` has type `{actual}`, but `{taker}` needs {} here", describe(expected));
        let mut error = Diagnostic::new(Code::TypeMismatch, argument.span, message);
        if let Some(written) = cx.def_meant(argument.name, argument.span.start).and_then(|it| self.listing.declared(it))
        {
            error = error.related(written.span, format!("`{name}` is declared here"));
        }
        Some(match self.sibling_operation(inst) {
            Some(fix) => error.with_fix(fix),
            None => error,
        })
    }

    /// Replaces `add` by `fadd`, `feq` by `ceq` and so on, where every argument asks for that.
    fn sibling_operation(&self, inst: InstId) -> Option<Fix> {
        let body = &self.cx.body;
        let operation = &self.listing[inst];
        let name = operation.op?.info().name;
        let stem = name.strip_prefix(['f', 'c']).unwrap_or(name);
        let mut given = arguments(body, inst).map(|id| self.types.variable(body[id].name));
        let prefix = match (given.next()??, given.next()??) {
            (Type::INT, Type::INT) => "",
            (Type::FLOAT, Type::FLOAT) => "f",
            (Type::CHAR, Type::CHAR) => "c",
            _ => return None,
        };
        let sibling = Op::named(&format!("{prefix}{stem}")).filter(|&op| Some(op) != operation.op)?.info().name;
        Some(Fix::new(format!("Change the operation to `{sibling}`"), Rewrite::replacing(operation.opcode, sibling)))
    }

    /// The widest type that an instruction's result may be declared with.
    fn produced(&self, inst: InstId) -> Option<Type> {
        let body = &self.cx.body;
        let operation = &self.listing[inst];
        let first = || self.types.variable(body[arguments(body, inst).next()?].name);
        match (operation.op?, operation.op?.info().yields) {
            (Op::Id, _) => first(),
            (Op::Load, _) => first()?.pointee(),
            (Op::PtrAdd, _) => first().filter(|it| it.pointers > 0).or(Some(Type::POINTER)),
            (Op::Const, _) => Some(operation.literal?.0.type_of_literal()),
            (_, Yields::Value(widest)) => Some(widest),
            (_, Yields::AsCalled) => self.signature(inst)?.result,
            (_, Yields::Nothing) => None,
        }
    }

    fn result(&self, inst: InstId, def: DefId) -> Option<Diagnostic> {
        let produced = self.produced(inst);
        let exact = produced.filter(|&it| it != Type::ANY && it != Type::POINTER);
        let Some(Written { meaning, span }) = self.listing.declared(def) else { return Some(self.untyped(def, exact)) };
        let declared = meaning?;
        let produced = produced?;
        let is_number = |it| it == Type::INT || it == Type::FLOAT;
        let literal = self.listing[inst].literal;
        // A literal may be either kind of number, and with the right operation the declared type may be right too.
        let is_excused =
            is_number(declared) && is_number(produced) && (literal.is_some() || self.sibling_operation(inst).is_some());
        if declared.agrees_with(produced) || is_excused {
            return None;
        }
        let source = match (self.listing[inst].op, literal, arguments(&self.cx.body, inst).next()) {
            (_, Some((_, literal)), _) => format!("`{}` is", self.cx.source.excerpt(literal)),
            (Some(Op::Id), _, Some(copied)) => format!("`{}` is", self.cx.body[self.cx.body[copied].name]),
            _ => format!("`{}` gives", self.taker(inst)),
        };
        let message =
            format!("`{}` is declared as `{declared}`, but {source} {}", self.cx.show(def), describe(produced));
        let better = exact.unwrap_or(Type { pointers: 1, ..declared });
        Some(Diagnostic::new(Code::TypeMismatch, span, message).with_fix(change_type(span, better)))
    }

    fn untyped(&self, def: DefId, exact: Option<Type>) -> Diagnostic {
        let name = self.cx.show(def);
        let span = self.cx.body[def].span;
        let elsewhere = self.cx.name_id(&name.as_str().into()).and_then(|id| self.types.variable(id));
        let meant = elsewhere.or(exact);
        let message = format!("`{name}` needs a type, as in `{name}: {} = …`", meant.unwrap_or(Type::INT));
        let error = Diagnostic::new(Code::InvalidType, span, message);
        let Some(meant) = meant else { return error };
        let rewrite = Rewrite::replacing(Span::at(span.end), format!(": {meant}"));
        error.with_fix(Fix::new(format!("Add the type `{meant}`"), rewrite))
    }

    fn lossy_literal(&self, inst: InstId, def: DefId) -> Option<Diagnostic> {
        let (kind, span) = self.listing[inst].literal.filter(|_| self.types.declared(def) == Some(Type::INT))?;
        let text = std::str::from_utf8(span.of(self.cx.source.text)).ok()?;
        let shown = self.cx.source.excerpt(span);
        if kind == Kind::Integer {
            let too_wide = || Diagnostic::new(Code::LiteralTooWide, span, format!("`{shown}` does not fit in 64 bits"));
            return text.parse::<i64>().is_err().then(too_wide);
        }
        let message = format!("`{shown}` is not a whole number, but `{}` is declared as `int`", self.cx.show(def));
        let warning = Diagnostic::new(Code::TypeMismatch, span, message).severity(Severity::Warning);
        let fix = change_type(self.listing.declared(def)?.span, Type::FLOAT);
        (text.parse::<f64>().ok()?.fract() != 0.0).then(|| warning.with_fix(fix))
    }

    /// Compares the definitions of one variable with the first, or with a later one that says more than its `any`.
    fn conflicts(&self, defs: impl Iterator<Item = DefId>, found: &mut Vec<Diagnostic>) {
        let mut typed = defs.filter_map(|def| Some((def, self.types.declared(def)?, self.listing.declared(def)?.span)));
        let Some((_, mut first, mut first_span)) = typed.next() else { return };
        for (def, later, span) in typed {
            if later.agrees_with(first) {
                if first.narrowed_by(later) != first {
                    (first, first_span) = (later, span);
                }
                continue;
            }
            let message = format!("`{}` already has type `{first}`, and cannot also be `{later}`", self.cx.show(def));
            let error =
                Diagnostic::new(Code::TypeMismatch, span, message).label("a variable keeps one type in a function");
            found.push(error.related(first_span, "first declared here"));
        }
    }

    /// Its arguments come from the command line, whose words are read by their types.
    fn dynamic_argument(&self, def: DefId) -> Option<Diagnostic> {
        let span = self.listing.declared(def).filter(|it| it.meaning == Some(Type::ANY))?.span;
        let error = Diagnostic::new(Code::InvalidType, span, "an argument of `@main` cannot have the type `any`");
        Some(error.fixed_in(self.cx, move |cx| {
            let mut expected = cx.uses_of(def).iter().filter_map(|&id| Types::of(cx.function).expected(id));
            vec![change_type(span, expected.find(|it| *it != Type::ANY && it.pointers == 0).unwrap_or(Type::INT))]
        }))
    }
}

fn describe(widest: Type) -> String {
    if widest == Type::POINTER { "a pointer".to_owned() } else { format!("`{widest}`") }
}

fn change_type(written: Span, to: Type) -> Fix {
    Fix::new(format!("Change type to `{to}`"), Rewrite::replacing(written, to.to_string()))
}
