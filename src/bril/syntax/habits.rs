//! Errors, with their fixes, for what other languages allow and Bril does not.

use super::parser::Parser;
use super::{Kind, Lexer};
use crate::bril::ops::Op;
use crate::bril::types::{Base, Type};
use crate::bril::typing::Types;
use crate::flow::Id;
use crate::ir::{Code, Context, Diagnostic, Fix, InstId, Name, Rewrite, Source, snippet};
use crate::rules::edit::Lines;
use crate::text::Span;

/// `add n 1`
pub fn literal_operand(p: &Parser<'_>, kind: Kind) -> Diagnostic {
    let span = p.span();
    let error = Diagnostic::new(Code::Syntax, span, "an operand is a variable: only `const` takes a literal");
    error.fixed_by(move |source, _| {
        let Some((cx, inst)) = instruction_at(source, span) else { return Vec::new() };
        let lines = Lines::new(cx);
        let of = kind.type_of_literal();
        let mut rewrite = Rewrite::default();
        let variable = rewrite.fresh("literal".into());
        let constant = snippet![variable, format!(": {of} = const "), span.of(source.text), ";"];
        lines.insert(&mut rewrite, lines.before(inst), constant);
        rewrite.replace(span, variable);
        vec![Fix::new(format!("Put `{}` into a variable", source.excerpt(span)), rewrite)]
    })
}

/// `add a, b` and `call @f(a)`
pub fn punctuated_operands(p: &Parser<'_>) -> Diagnostic {
    let first = p.span();
    let mark = if p.at(Kind::Comma) { "`,` between them" } else { "`( )` around them" };
    let error = Diagnostic::new(Code::Syntax, first, format!("only spaces separate operands: Bril has no {mark}"));
    error.fixed_by(move |source, _| {
        let Some((cx, inst)) = instruction_at(source, first) else { return Vec::new() };
        let mut rewrite = Rewrite::default();
        for (kind, mark) in Lexer::new(Span::new(first.start, cx.body[inst].span.end).of(source.text)) {
            if matches!(kind, Kind::Comma | Kind::OpenParen | Kind::CloseParen) {
                let mark = mark.shifted(first.start);
                let joins = source.text.get(mark.end as usize).is_some_and(|next| !b" \t\r\n;)".contains(next));
                rewrite.replace(mark, if joins { " " } else { "" });
            }
        }
        vec![Fix::new("Separate the operands by spaces", rewrite)]
    })
}

/// `const True`
pub fn capital_truth(p: &Parser<'_>) -> Option<Diagnostic> {
    let meant = ["true", "false"].into_iter().find(|it| it.eq_ignore_ascii_case(p.word()))?;
    let error = Diagnostic::new(Code::Syntax, p.span(), format!("Bril writes `{}` as `{meant}`", p.word()));
    Some(error.with_fix(Fix::new(format!("Replace with `{meant}`"), Rewrite::replacing(p.span(), meant))))
}

/// `int n`, as a destination or a parameter. `next` is what follows the name there.
pub fn type_first(p: &Parser<'_>, next: &[Kind]) -> Option<Diagnostic> {
    let (_, name, last) = p.spellings().nth(1).filter(|(kind, ..)| *kind == Kind::Word)?;
    p.peek(2).filter(|kind| next.contains(kind))?;
    let meant = format!("{name}: {}", Type { base: Base::known_elsewhere_as(p.word())?, pointers: 0 });
    let span = p.span().cover(last);
    let error = Diagnostic::new(Code::Syntax, span, format!("a type stands after its variable, as in `{meant}`"));
    Some(error.with_fix(Fix::new(format!("Replace with `{meant}`"), Rewrite::replacing(span, meant))))
}

const OPERATORS: &[(&str, &str)] = &[
    ("+", "add"),
    ("-", "sub"),
    ("*", "mul"),
    ("/", "div"),
    ("==", "eq"),
    ("<", "lt"),
    (">", "gt"),
    ("<=", "le"),
    (">=", "ge"),
    ("&&", "and"),
    ("||", "or"),
];

/// `a < b`, where an opcode should be.
pub fn infix(p: &Parser<'_>) -> Option<Diagnostic> {
    let is_sign = |kind| matches!(kind, Kind::Unknown | Kind::Equals | Kind::OpenAngle | Kind::CloseAngle);
    p.peek(1).filter(|&kind| is_sign(kind))?;
    let signs: Vec<_> = p.spellings().skip(1).take(2).take_while(|(kind, ..)| is_sign(*kind)).collect();
    let operator: String = signs.iter().map(|(_, text, _)| *text).collect();
    let &(_, opcode) = OPERATORS.iter().find(|(sign, _)| *sign == operator)?;
    let (.., right) =
        p.spellings().nth(1 + signs.len()).filter(|(kind, ..)| *kind == Kind::Word || kind.is_literal())?;
    let is_whole = p.peek(2 + signs.len()) == Some(Kind::Semicolon);
    let left = p.span();
    let name = Name::from(p.word());
    let message = format!("Bril has no operator `{operator}`: an opcode such as `{opcode}` stands before its operands");
    Some(Diagnostic::new(Code::Syntax, left.cover(right), message).fixed_by(move |source, _| {
        let ty = source.context_at(left.start).and_then(|cx| Types::of(cx.function).variable(cx.name_id(&name)?));
        let prefix = match ty {
            Some(Type::FLOAT) => "f",
            Some(Type::CHAR) => "c",
            Some(Type { pointers: 1.., .. }) => "ptr",
            _ => "",
        };
        let opcode = format!("{prefix}{opcode}");
        let mut rewrite = Rewrite::replacing(Span::at(left.start), format!("{opcode} "));
        rewrite.replace(Span::new(left.end, right.start), " ");
        Vec::from_iter(Op::named(&opcode).filter(|_| is_whole).map(|_| Fix::new(format!("Write `{opcode}`"), rewrite)))
    }))
}

/// `int*`, `int[]`, `&int` or `ptr[int]` as the type that starts at the cursor.
pub fn foreign_pointer(p: &Parser<'_>) -> Option<Diagnostic> {
    let is_part = |&(kind, ..): &(Kind, &str, Span)| {
        matches!(kind, Kind::Word | Kind::Unknown | Kind::Integer | Kind::OpenAngle | Kind::CloseAngle)
    };
    let parts = || p.spellings().take_while(is_part);
    parts().find(|(_, text, _)| matches!(*text, "*" | "&" | "["))?;
    let pointers = parts().filter(|(_, text, _)| matches!(*text, "*" | "&" | "[" | "<")).count().try_into().ok()?;
    let (_, name, _) = parts().filter(|(kind, ..)| *kind == Kind::Word).last()?;
    let meant = Type { base: Base::known_elsewhere_as(name)?, pointers };
    let span = p.span().cover(parts().last()?.2);
    let error = Diagnostic::new(Code::Syntax, span, format!("a pointer or an array has a type such as `{meant}`"));
    Some(error.with_fix(Fix::new(format!("Replace with `{meant}`"), Rewrite::replacing(span, meant.to_string()))))
}

/// `@f() -> int`
pub fn arrow(p: &Parser<'_>) -> Option<Diagnostic> {
    let (.., tip) = p.spellings().nth(1).filter(|(kind, ..)| *kind == Kind::CloseAngle && p.word() == "-")?;
    let fix = Fix::new("Replace with `:`", Rewrite::replacing(Span::new(p.previous_span().end, tip.end), ":"));
    Some(Diagnostic::new(Code::Syntax, p.span().cover(tip), "a return type stands after `:`").with_fix(fix))
}

/// The error for text that begins no `what`: perhaps `main {` or `// note`.
pub fn stray(p: &Parser<'_>, what: &str) -> Diagnostic {
    let error = p.unexpected(what);
    if p.word() == "/" {
        error.label("a comment starts with `#`")
    } else if p.at(Kind::Word) && matches!(p.peek(1), Some(Kind::OpenParen | Kind::OpenBrace)) {
        let fix = Fix::new("Insert `@`", Rewrite::replacing(Span::at(p.span().start), "@"));
        error.label("a function's name starts with `@`").with_fix(fix)
    } else {
        error
    }
}

fn instruction_at(source: Source<'_>, span: Span) -> Option<(Context<'_>, InstId)> {
    let cx = source.context_at(span.start)?;
    let index = cx.body.insts.partition_point(|inst| inst.span.start <= span.start).checked_sub(1)?;
    Some((cx, InstId::new(index)))
}
