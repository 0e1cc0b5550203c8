//! Errors, with their fixes, for what other languages allow and Bril does not.

use super::parser::Parser;
use super::{Kind, Lexer};
use crate::bril::types::{Base, Type};
use crate::flow::Id;
use crate::ir::{Code, Context, Diagnostic, Fix, InstId, Rewrite, Source, snippet};
use crate::rules::edit::Lines;
use crate::text::Span;

/// `add n 1`
pub fn literal_operand(p: &Parser<'_>, kind: Kind) -> Diagnostic {
    let span = p.span();
    let error = p.unexpected("a variable").label("only `const` takes a literal");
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
    let error = p.unexpected("an operand or `;`").label("only spaces separate operands");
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
