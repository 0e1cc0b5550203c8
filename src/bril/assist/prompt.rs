//! What may come next in a statement that is being written.

use super::manual::explain;
use super::templates;
use crate::bril::listing::Listing;
use crate::bril::ops::{Op, Takes, Yields};
use crate::bril::syntax::{Kind, Lexer};
use crate::bril::types::{Base, Signature, Type};
use crate::ir::assist::{Class, Part, Prompt, Read, Want, Word};
use crate::ir::{Damage, Key, Name, Source, Space};
use crate::text::{Span, line_end, line_start};

type Lexeme<'a> = (Kind, &'a str);

/// The tokens of the statement at the cursor, as far as they lie on its line.
pub struct Statement<'a> {
    start: u32,
    before: Vec<Lexeme<'a>>,
    /// The word at the cursor.
    typed: Span,
    after: Vec<Lexeme<'a>>,
}

impl<'a> Statement<'a> {
    /// `None` within a comment or a literal.
    pub fn at(text: &'a [u8], offset: u32) -> Option<Statement<'a>> {
        let line = Span::new(line_start(text, offset), line_end(text, offset));
        let mut statement = Statement { start: offset, before: Vec::new(), typed: Span::at(offset), after: Vec::new() };
        for (kind, span) in Lexer::new(line.of(text)).map(|(kind, span)| (kind, span.shifted(line.start))) {
            let word = std::str::from_utf8(span.of(text)).unwrap_or_default();
            let is_name =
                matches!(kind, Kind::Word | Kind::LabelName | Kind::FunctionName) || matches!(word, "." | "@");
            match kind {
                Kind::Whitespace => {}
                _ if is_name && span.touches(offset) && statement.typed.is_empty() => statement.typed = span,
                Kind::Semicolon | Kind::Comment if span.start >= offset => break,
                _ if span.start >= offset => statement.after.push((kind, word)),
                _ if kind == Kind::Comment || span.end > offset || (kind.is_literal() && span.end == offset) => {
                    return None;
                }
                Kind::Semicolon | Kind::OpenBrace | Kind::CloseBrace => statement.before.clear(),
                Kind::Colon if matches!(statement.before[..], [(Kind::LabelName, _)]) => statement.before.clear(),
                _ => {
                    if statement.before.is_empty() {
                        statement.start = span.start;
                    }
                    statement.before.push((kind, word));
                }
            }
        }
        if statement.before.is_empty() {
            statement.start = statement.typed.start;
        }
        Some(statement)
    }

    /// The callee, and how many arguments stand before the cursor.
    pub fn call(&self) -> Option<(Key, usize)> {
        let [(_, "call"), operands @ ..] = self.operation() else { return None };
        let (_, callee) = operands.iter().chain(&self.after).find(|(kind, _)| *kind == Kind::FunctionName)?;
        Some((Key::new(Space::Global, &callee[1..]), count(operands, Kind::Word)))
    }

    /// The opcode, and the operands before the cursor.
    fn operation(&self) -> &[Lexeme<'a>] {
        self.before.rsplit(|(kind, _)| *kind == Kind::Equals).next().unwrap_or_default()
    }

    fn has_destination(&self) -> bool {
        count(&self.before, Kind::Equals) > 0
    }

    fn declared(&self) -> Option<Type> {
        let written = self.before.iter().skip(2).take_while(|(kind, _)| *kind != Kind::Equals);
        let base = written.clone().find_map(|(_, word)| Base::named(word))?;
        Some(Type { base, pointers: written.filter(|(_, word)| *word == "ptr").count() as u16 })
    }
}

fn count(lexemes: &[Lexeme<'_>], wanted: Kind) -> usize {
    lexemes.iter().filter(|(kind, _)| *kind == wanted).count()
}

pub fn prompt(source: Source<'_>, offset: u32) -> Option<Prompt> {
    let statement = Statement::at(source.text, offset)?;
    let function = source.contexts().take_while(|cx| cx.body.inside.start <= offset).last();
    let function = function.filter(|cx| offset <= cx.body.inside.end || cx.body.damage == Damage::Frame);
    let mut wants = match (statement.before.last(), statement.operation(), function) {
        (Some((Kind::Colon | Kind::OpenAngle, _)), ..) => vec![types()],
        (_, [], Some(_)) => vec![opcodes(&statement)],
        (_, [(Kind::Word, opcode), operands @ ..], Some(cx)) if count(operands, Kind::Colon) == 0 => {
            let result = Listing::of(cx).result.and_then(|written| written.meaning);
            next_operand(source, &statement, Op::named(opcode)?, operands, result)
        }
        (None, _, None) => Vec::new(),
        _ => return None,
    };
    wants.extend(snippets(source, &statement, function.is_some()));
    Some(Prompt { typed: statement.typed, statement: statement.start, draft: None, wants })
}

fn snippets(source: Source<'_>, statement: &Statement<'_>, in_body: bool) -> Option<Want> {
    let has_sigil = matches!(statement.typed.of(source.text), [b'.' | b'@', ..]);
    // Each snippet brings its own semicolon.
    let rest_of_line = Span::new(statement.typed.end, line_end(source.text, statement.typed.end));
    let is_last =
        Lexer::new(rest_of_line.of(source.text)).all(|(kind, _)| matches!(kind, Kind::Whitespace | Kind::Comment));
    let fitting = match (statement.before.last(), in_body) {
        _ if has_sigil || !is_last => return None,
        (None, false) => templates::ITEMS,
        (None, true) => templates::INSTRUCTIONS,
        (Some((Kind::Equals, _)), true) => templates::OPERATIONS,
        _ => return None,
    };
    Some(Want::Templates(fitting))
}

fn types() -> Want {
    let plain = Base::ALL.into_iter().map(|base| base.name().to_owned());
    Want::Words(plain.chain(["ptr".to_owned()]).map(|name| Word::plain(name, Class::Type)).collect())
}

/// Those whose result has the declared type come first.
fn opcodes(statement: &Statement<'_>) -> Want {
    let mut ops: Vec<Op> = Op::ALL.to_vec();
    ops.retain(|op| match op.info().yields {
        Yields::Nothing => !statement.has_destination(),
        Yields::Value(_) => statement.has_destination(),
        Yields::AsCalled => true,
    });
    ops.sort_by_key(|op| match (op.info().yields, statement.declared()) {
        (Yields::Value(result), Some(declared)) => !result.agrees_with(declared),
        _ => false,
    });
    let word =
        |op: Op| Word { explain: |name| Op::named(name).map(explain), ..Word::plain(op.info().name, Class::Keyword) };
    Want::Words(ops.into_iter().map(word).collect())
}

fn next_operand(
    source: Source<'_>,
    statement: &Statement<'_>,
    op: Op,
    operands: &[Lexeme<'_>],
    result: Option<Type>,
) -> Vec<Want> {
    let value = |ty: Option<Type>| vec![Want::Value { ty: ty.map(|ty| ty.to_string()), read: Read::Here }];
    let arguments = count(operands, Kind::Word);
    match (op, op.info().takes) {
        (Op::Const, _) if statement.declared() == Some(Type::BOOL) && operands.is_empty() => {
            vec![Want::Words(["true", "false"].map(|word| Word::plain(word, Class::Keyword)).into())]
        }
        (Op::Phi, _) => phi_operand(source, statement, operands),
        (Op::Call, _) => match statement.call() {
            Some((callee, at)) => {
                value(source.imports.get::<Signature>(&callee).and_then(|it| Some(it.parameters.get(at)?.1)))
            }
            None => vec![Want::Callee],
        },
        (Op::Ret, _) => value(result),
        (Op::Id, _) if arguments == 0 => value(statement.declared()),
        (_, Takes::Several) => value(None),
        (_, Takes::Exactly(types)) if arguments < types.len() => value(Some(types[arguments])),
        _ if count(operands, Kind::LabelName) < op.info().labels => vec![Want::Label { entry: true }],
        _ => Vec::new(),
    }
}

/// The nth argument belongs to the nth label, however the two are interleaved.
fn phi_operand(source: Source<'_>, statement: &Statement<'_>, operands: &[Lexeme<'_>]) -> Vec<Want> {
    let labels = operands.iter().chain(&statement.after).filter(|(kind, _)| *kind == Kind::LabelName);
    let covered: Vec<Name> = labels.map(|(_, label)| Name::from(*label)).collect();
    let arguments = count(operands, Kind::Word);
    let read = covered.get(arguments).cloned().map_or(Read::FromAny, Read::From);
    let value = Want::Value { ty: statement.declared().map(|ty| ty.to_string()), read };
    if statement.typed.of(source.text).starts_with(b".") {
        vec![Want::Predecessor { covered }]
    } else if arguments == covered.len() && statement.after.is_empty() {
        vec![Want::Entries { covered, lead: String::new(), write: entries }, value]
    } else {
        vec![value, Want::Predecessor { covered }]
    }
}

fn entries(entries: Vec<(Part, String)>) -> Vec<Part> {
    let entry = |(value, label)| vec![value, Part::Text(format!(" {label}"))];
    entries.into_iter().map(entry).collect::<Vec<_>>().join(&Part::Text(" ".to_owned()))
}
