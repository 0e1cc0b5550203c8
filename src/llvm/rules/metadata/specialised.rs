//! The fields of specialised nodes such as `!DILocation(...)`, against their table. A node gets at most one error.

use std::ops::RangeInclusive;

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Field, Piece, PieceKind, Specialised};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::syntax::names;
use crate::llvm::tables::debug_info::{self, Distinct, Relation, Value};
use crate::llvm::tables::dwarf::{self, Enumeration};
use crate::llvm::tables::releases::{COMPUTED_SIZES, Feature, OLDEST, REFEREE, Releases, Syntax};
use crate::rules::near_names::nearest;
use crate::text::{Span, printable, with_stand_ins};

const UNSIGNED: RangeInclusive<i128> = 0..=u64::MAX as i128;
pub fn check(checker: Checker<'_>) {
    let is_for_older = checker.source.options.release.is_some_and(|release| release < REFEREE);
    for &node in &checker.tables.specialised {
        if is_for_older || !node.is_plain {
            checker.report(check_node(checker, node));
        } else {
            debug_assert!(check_node(checker, node).is_ok(), "a plain node has a flaw");
        }
    }
}

fn check_node(checker: Checker<'_>, node: Specialised) -> Checked {
    let text = checker.source.text;
    let head = node.head(text);
    if let Some(release) = checker.source.options.release.filter(|&release| release < REFEREE) {
        note_newer_values(checker, node, release);
    }
    match &*names::node_kind(&with_stand_ins(head.text)) {
        "DIExpression" => node.fields(text).try_for_each(operation),
        "DIArgList" => match node.fields(text).find(|it| it.label.is_some() || it.value.kind != PieceKind::Operand) {
            Some(stray) => wrong(stray.span, "`!DIArgList` holds typed values, such as `i32 %x`"),
            None => Ok(()),
        },
        name => match debug_info::lookup(name) {
            Some(info) => fields(checker, node, head, info).and_then(|()| distinctness(text, node, info)),
            None => unknown_node(head),
        },
    }
}

fn fields(checker: Checker<'_>, node: Specialised, head: Piece<'_>, info: &debug_info::Node) -> Checked {
    let text = checker.source.text;
    note_if_too_new(checker, Syntax::Node(info.name), info.since, head.span);
    // A bit for each of the node's fields that has been given.
    let mut seen = 0;
    node.fields(text).try_for_each(|it| field(checker, it, info, &mut seen))?;
    match info.fields.iter().enumerate().find(|(index, field)| field.required && seen & (1 << index) == 0) {
        Some((_, field)) => wrong(head.span, format!("`!{}` needs the field `{}:`", info.name, field.name)),
        None => info.relations().iter().try_for_each(|&relation| related_fields(text, node, relation)),
    }
}

fn field(checker: Checker<'_>, written: Field<'_>, info: &debug_info::Node, seen: &mut u32) -> Checked {
    let Some(label) = written.label else {
        return wrong(written.span, format!("`!{}` takes only fields, written `name: value`", info.name));
    };
    let Some(position) = written.name().and_then(|name| info.position(name)) else {
        let name = with_stand_ins(&label.text[..label.text.len() - 1]);
        let known = || info.fields.iter().map(|field| field.name);
        let abbreviated = || known().find(|whole| name.len() > 2 && whole.starts_with(&*name));
        let renamed = || (info.name == "DISubprogram" && name == "variables").then_some("retainedNodes");
        let near = renamed().or_else(|| nearest(&name, known())).or_else(abbreviated).map(|near| format!("{near}:"));
        return misspelt(label.span, format!("`!{}` has no field `{}`", info.name, shown(label)), near);
    };
    let field = &info.fields[position];
    if *seen & (1 << position) != 0 {
        return wrong(written.span, format!("the field `{}:` is given twice", field.name));
    }
    *seen |= 1 << position;
    note_if_too_new(checker, Syntax::Field(info.name, field.name), field.since, label.span);
    let (removed, last) = dwarf::REMOVED;
    if written.value.text == removed.as_bytes() {
        let feature = Feature { what: Syntax::Keyword(removed), releases: Releases::until(last) };
        checker.unreadable(feature, written.value.span).into_iter().for_each(|error| checker.note(error));
    }
    written.values().enumerate().try_for_each(|(index, value)| match field.value {
        Value::Flags(flags) => word(value, flags),
        _ if index > 0 => wrong(value.span, format!("`{}:` takes a single value", field.name)),
        _ => suits(value, field),
    })
}

fn note_newer_values(checker: Checker<'_>, node: Specialised, release: u8) {
    for field in node.fields(checker.source.text) {
        for value in field.values().filter(|value| value.kind == PieceKind::Word) {
            if let Some((word, since)) = dwarf::later_than(release).find(|(word, _)| word.as_bytes() == value.text) {
                note_if_too_new(checker, Syntax::Keyword(word), since, value.span);
            }
        }
        if matches!(field.value.kind, PieceKind::Node | PieceKind::Operand | PieceKind::List)
            && matches!(field.name(), Some("size" | "offset"))
            && let Some(error) = checker.unreadable(COMPUTED_SIZES, field.value.span)
        {
            checker.note(error);
        }
    }
}

fn note_if_too_new(checker: Checker<'_>, what: Syntax, since: u8, span: Span) {
    if since > OLDEST
        && let Some(error) = checker.unreadable(Feature { what, releases: Releases::since(since) }, span)
    {
        checker.note(error);
    }
}

fn suits(value: Piece<'_>, field: &debug_info::Field) -> Checked {
    let Piece { kind, text, .. } = value;
    let name = field.name;
    let is_node = matches!(kind, PieceKind::Node | PieceKind::List | PieceKind::Operand);
    let in_range = |range: RangeInclusive<i128>| match value.number() {
        Some(number) if range.contains(&number) => Ok(()),
        _ => wrong(value.span, format!("`{name}:` must be from {} to {}", range.start(), range.end())),
    };
    let wanted = match (field.value, kind == PieceKind::Integer) {
        (Value::Word(words) | Value::Flags(words), _) => return word(value, words),
        (Value::Unsigned { max }, true) => return in_range(0..=max.into()),
        (Value::Signed { min, max }, true) => return in_range(min.into()..=max.into()),
        (Value::SignedOrNode { min, .. }, true) => return in_range(min.into()..=i64::MAX.into()),
        (Value::UnsignedOrNode, true) => return in_range(UNSIGNED),
        (Value::Integer, true) => return Ok(()),
        (Value::Unsigned { .. } | Value::Signed { .. } | Value::Integer, false) => "a plain integer",
        (Value::Bool, _) if matches!(text, b"true" | b"false") => return Ok(()),
        (Value::Bool, _) => "`true` or `false`",
        (Value::Text { may_be_empty: false }, _) if text == b"\"\"" => "a string that is not empty",
        (Value::Text { .. }, _) if kind == PieceKind::String => return Ok(()),
        (Value::Text { .. }, _) => "a quoted string, without a `!`",
        (Value::NodeList, _) if kind == PieceKind::List => return Ok(()),
        (Value::NodeList, _) => "a list such as `{!0, null}`",
        _ if is_node => return Ok(()),
        (Value::Metadata { may_be_null: false } | Value::SignedOrNode { may_be_null: false, .. }, _)
            if text == b"null" =>
        {
            return wrong(value.span, format!("`{name}:` cannot be `null`"));
        }
        _ if text == b"null" => return Ok(()),
        (Value::Metadata { .. }, _) => "a node such as `!0`",
        (Value::SignedOrNode { .. } | Value::UnsignedOrNode, _) => "an integer or a node",
    };
    wrong(value.span, format!("`{name}:` takes {wanted}"))
}

/// One of an enumeration's words, or a number in its place.
fn word(value: Piece<'_>, words: Enumeration) -> Checked {
    let span = value.span;
    let noun = words.noun();
    match (value.kind, words.max()) {
        (PieceKind::Word, _) => {
            let text = with_stand_ins(value.text);
            if words.contains(&text) {
                return Ok(());
            }
            let known: Vec<String> = words.words().collect();
            let near = nearest(&text, known.iter().map(String::as_str)).map(str::to_owned);
            misspelt(span, format!("there is no {noun} `{}`", shown(value)), near)
        }
        (PieceKind::Integer, Some(max)) => match value.number() {
            Some(number) if (0..=max.into()).contains(&number) => Ok(()),
            _ => wrong(span, format!("the number of this {noun} must be from 0 to {max}")),
        },
        _ => wrong(span, format!("this is no {noun}, as `{}` is", words.example())),
    }
}

/// An element of `!DIExpression`.
fn operation(element: Field<'_>) -> Checked {
    let value = element.value;
    if element.span != value.span {
        return wrong(element.span, "`!DIExpression` holds single operations and numbers");
    }
    let is_encoding = value.text.starts_with(Enumeration::Encoding.prefix().as_bytes());
    word(value, if is_encoding { Enumeration::Encoding } else { Enumeration::Operation })
}

fn related_fields(text: &[u8], node: Specialised, relation: Relation) -> Checked {
    let (Relation::ExactlyOne(one, other) | Relation::Needs(one, other) | Relation::UnsignedIf(one, other)) = relation;
    let head = node.head(text);
    match (relation, node.field(text, one), node.field(text, other)) {
        (Relation::ExactlyOne(..), None, None) => {
            wrong(head.span, format!("`{}` needs the field `{one}:` or `{other}:`", shown(head)))
        }
        (Relation::ExactlyOne(..), Some(_), Some(second)) => {
            wrong(second.span, format!("`{other}:` cannot stand beside `{one}:`"))
        }
        (Relation::Needs(..), Some(first), None) => wrong(first.span, format!("`{one}:` needs `{other}:` beside it")),
        (Relation::UnsignedIf(..), Some(number), Some(flag))
            if flag.value.text == b"true" && number.value.text.starts_with(b"-") && number.value.text != b"-0" =>
        {
            wrong(number.span, format!("`{one}:` cannot be negative with `{other}: true`"))
        }
        _ => Ok(()),
    }
}

fn distinctness(text: &[u8], node: Specialised, info: &debug_info::Node) -> Checked {
    let which = match info.distinct {
        Distinct::Always if !node.distinct => "",
        Distinct::IfDefinition if !node.distinct && node.is_definition => " that is a definition",
        _ => return Ok(()),
    };
    let head = node.head(text);
    let error =
        Diagnostic::new(Code::InvalidMetadata, head.span, format!("a `{}`{which} must be `distinct`", shown(head)));
    let start = head.span.start;
    Err(Box::new(error.fixed_by(move |source, _| {
        // Only a numbered node can be distinct.
        let is_numbered = source.text[..start as usize].trim_ascii_end().ends_with(b"=");
        Vec::from_iter(
            is_numbered.then(|| Fix::new("Add `distinct`", Rewrite::replacing(Span::at(start), "distinct "))),
        )
    })))
}

fn unknown_node(head: Piece<'_>) -> Checked {
    let known = debug_info::NODES.iter().map(|node| node.name).chain(["DIExpression", "DIArgList"]);
    let near = nearest(&with_stand_ins(&head.text[1..]), known).map(|near| format!("!{near}"));
    misspelt(head.span, format!("there is no kind of node called `{}`", shown(head)), near)
}

fn shown(piece: Piece<'_>) -> String {
    printable(with_stand_ins(piece.text).chars().take(60).collect::<String>().as_bytes())
}

fn wrong(span: Span, message: impl Into<String>) -> Checked {
    fail(Code::InvalidMetadata, span, message)
}

#[cold]
fn misspelt(span: Span, message: String, near: Option<String>) -> Checked {
    let error = Diagnostic::new(Code::InvalidMetadata, span, message);
    Err(Box::new(match near {
        Some(near) => error.with_fix(Fix::new(format!("Replace with `{near}`"), Rewrite::replacing(span, near))),
        None => error,
    }))
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix, check_with};
    use crate::ir::Options;

    #[test]
    fn fields_follow_the_table() {
        check(
            r#"
            !0 = !DIFile(filename: "a.c")
            ;    ^^^^^^^ error: invalid-metadata needs the field `directory:`
            !1 = !DILocation(line: 1, line: 2, scope: !0)
            ;                         ^^^^^^^ error: invalid-metadata twice
            !2 = !DILocation(column: 65536, scope: null)
            ;                        ^^^^^ error: invalid-metadata from 0 to 65535
            !3 = !DIBasicType(name: !"int")
            ;                       ^^^^^^ error: invalid-metadata quoted string
            !4 = !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed, -1)
            ;                                                        ^^ error: invalid-metadata
            !5 = !DIEnumerator(name: "a", value: -1, isUnsigned: true)
            ;                             ^^^^^^^^^ error: invalid-metadata negative
            !6 = !DISubprogram(flags: DIFlagPublic | 64, spFlags: DISPFlagOptimized, scope: !9)
            ;                                                                               ^^ error: undefined-metadata"#,
        );
    }

    #[test]
    fn slips_are_mended() {
        let right = "!0 = distinct !DISubprogram(line: 1, flags: DIFlagPublic, spFlags: DISPFlagDefinition)";
        for (word, slip) in [("Subprogram", "SubProgram"), ("line", "lien"), ("Public", "Pubic"), ("spFlags", "spF")] {
            check_fix("Replace with", &right.replace(word, slip), right);
        }
        check_fix("Add `distinct`", &right.replace("distinct ", ""), right);
    }

    #[test]
    fn a_newer_field_is_reported_once() {
        check_with(
            Options { release: Some(20), ..Options::default() },
            "
            !0 = !DILocation(scope: !0, atomGroup: 1)
            ;                           ^^^^^^^^^^ error: wrong-release came with LLVM 21
            !1 = !DILocation(scope: !0, atomGroup: 2)",
        );
    }
}
