//! What may come next in an instruction or an item that is being written.

use super::statement::Statement;
use super::tokens::{Lexeme, first_type, open_brackets, spell, split_at_commas};
use super::{intrinsics, manual, phis, templates};
use crate::ir::assist::{Class, Prompt, Read, Want, Word};
use crate::ir::{Effect, InstKind, Key, Source, Space};
use crate::llvm::syntax::{SyntaxKind as Kind, is_type_word};
use crate::llvm::tables::attributes::{ATTRIBUTES, Places};
use crate::llvm::tables::opcodes::{ATOMIC_OPERATIONS, DEBUG_RECORDS, Form, ORDERINGS, Opcode, TAIL_KINDS};
use crate::llvm::tables::{debug_info, keywords};
use crate::text::Span;

const TYPES: &[&str] = &[
    "i32", "i64", "ptr", "i1", "i8", "i16", "i128", "double", "float", "half", "bfloat", "fp128", "void", "token",
    "metadata",
];
const ATTACHMENTS: &[&str] =
    &["!dbg", "!tbaa", "!prof", "!range", "!nonnull", "!noundef", "!align", "!llvm.loop", "!alias.scope", "!noalias"];

pub fn prompt(source: Source<'_>, statement: &Statement<'_>) -> Option<Prompt> {
    let typed = match statement.current {
        None => Span::at(statement.offset),
        Some(token) if matches!(token.text, [b'%' | b'@' | b'$', b'"', ..]) && token.kind == Kind::Unknown => {
            Span::new(token.span.start, statement.offset)
        }
        Some(token) if token.kind == Kind::Word || b"%@!#$".contains(&token.text[0]) => token.span,
        Some(_) => return None,
    };
    let sigil = statement.current.map(|token| token.text[0]).filter(|first| b"%@!#$".contains(first));
    let mut wants = match (sigil, statement.before.last().map(|last| last.kind)) {
        (Some(b'#'), None) => vec![words(DEBUG_RECORDS.iter().map(|(name, _)| *name), Class::Annotation)],
        (Some(_), None) => Vec::new(),
        (Some(b'#'), _) => vec![Want::Symbol(Space::Attributes)],
        (Some(b'$'), _) => vec![Want::Symbol(Space::Comdat)],
        (Some(b'!'), _) | (None, Some(Kind::MetadataName)) => metadata(statement),
        _ => field_names(&statement.before).or_else(|| block_address(&statement.before)).unwrap_or_else(|| {
            if statement.in_body { instruction(source, statement) } else { item(source, statement) }
        }),
    };
    wants.extend(snippets(statement));
    wants.retain(|want| sigil.is_none_or(|sigil| begins_with(want, sigil)));
    Some(Prompt { typed, statement: statement.start, draft: phis::draft(source, statement), wants })
}

fn snippets(statement: &Statement<'_>) -> Option<Want> {
    let fitting = match (&statement.before[..], statement.in_body) {
        _ if !statement.after.is_empty() => return None,
        ([], false) => templates::ITEMS,
        ([], true) => templates::INSTRUCTIONS,
        ([_, equals], true) if equals.kind == Kind::Equals => templates::OPERATIONS,
        _ => return None,
    };
    Some(Want::Templates(fitting))
}

fn begins_with(want: &Want, sigil: u8) -> bool {
    let first = match want {
        Want::Value { .. } | Want::Label { .. } | Want::Predecessor { .. } | Want::LabelOf(_) => "%",
        Want::Entries { .. } => "[",
        Want::Callee => "@",
        Want::Symbol(space) => space.sigil(),
        Want::Words(words) => words.first().map_or("", |word| &word.text),
        Want::Templates(_) => "",
    };
    first.as_bytes().first() == Some(&sigil)
}

fn words<'a>(words: impl IntoIterator<Item = &'a str>, class: Class) -> Want {
    Want::Words(words.into_iter().map(|word| Word::plain(word, class)).collect())
}

fn keywords(list: &[&str]) -> Want {
    words(list.iter().copied(), Class::Keyword)
}

fn types() -> Vec<Want> {
    vec![words(TYPES.iter().copied(), Class::Type), Want::Symbol(Space::Type)]
}

fn attributes(fits: fn(Places) -> bool) -> Want {
    let names = ATTRIBUTES.iter().filter(|info| fits(info.places)).map(|info| info.name);
    Want::Words(names.map(|name| Word { explain: manual::attribute, ..Word::plain(name, Class::Modifier) }).collect())
}

fn metadata(statement: &Statement<'_>) -> Vec<Want> {
    let is_enclosed = !open_brackets(&statement.before).is_empty();
    match statement.before.last().map(|last| last.kind) {
        Some(Kind::Comma) if !is_enclosed => vec![words(ATTACHMENTS.iter().copied(), Class::Annotation)],
        Some(Kind::MetadataName) => vec![Want::Symbol(Space::Metadata)],
        _ => {
            let nodes = debug_info::NODES.iter().map(|node| Word::plain(format!("!{}", node.name), Class::Annotation));
            let nodes = Want::Words(nodes.collect());
            if is_enclosed { vec![Want::Symbol(Space::Metadata), nodes] } else { vec![nodes] }
        }
    }
}

/// The fields that a specialised node does not have yet.
fn field_names(before: &[Lexeme<'_>]) -> Option<Vec<Want>> {
    let open = *open_brackets(before).last().filter(|_| innermost_part(before).is_empty())?;
    let name = before[..open].last().filter(|name| name.kind == Kind::MetadataName)?.name();
    let labels = debug_info::lookup(name.text()?)?.fields.iter().map(|field| format!("{}:", field.name));
    let unused = labels.filter(|label| !before[open..].iter().any(|token| token.is(label)));
    Some(vec![Want::Words(unused.map(|label| Word::plain(label, Class::Field)).collect())])
}

fn block_address(before: &[Lexeme<'_>]) -> Option<Vec<Want>> {
    match before {
        [.., word, _] if word.is("blockaddress") && before.last()?.kind == Kind::OpenParen => Some(vec![Want::Callee]),
        [.., word, _, function, comma] if word.is("blockaddress") && function.kind == Kind::Global && comma.is(",") => {
            Some(vec![Want::LabelOf(Key::new(Space::Global, function.name()))])
        }
        _ => None,
    }
}

/// At the top level.
fn item(source: Source<'_>, statement: &Statement<'_>) -> Vec<Want> {
    let before = &statement.before[..];
    let Some(first) = before.first() else { return vec![keywords(keywords::ITEM_WORDS)] };
    let is_enclosed = !open_brackets(before).is_empty();
    let linkages = || keywords(&[keywords::LINKAGES, keywords::PREEMPTIONS, keywords::UNNAMED_ADDRESSES].concat());
    match (first.kind, first.word(), first_type(innermost_part(&before[1..]))) {
        (_, "target", _) if before.len() == 1 => vec![keywords(&["triple", "datalayout"])],
        (_, "attributes", _) => vec![attributes(|places| places.function)],
        (_, "define" | "declare", None) if !is_enclosed => [types(), vec![linkages()]].concat(),
        (_, "define" | "declare", Some(_)) if is_enclosed => vec![attributes(|places| places.parameter)],
        (_, "define" | "declare", Some((_, []))) if first.is("declare") => vec![intrinsic_names(source, statement)],
        (_, "define" | "declare", Some((_, []))) => Vec::new(),
        (_, "define" | "declare", Some(_)) => {
            vec![attributes(|places| places.function), Want::Symbol(Space::Attributes)]
        }
        (Kind::Local, ..) if before.len() == 2 => vec![keywords(&["type"])],
        (Kind::ComdatName, ..) => vec![keywords(if before.len() == 2 { &["comdat"] } else { keywords::COMDAT_KINDS })],
        (Kind::Global, ..)
            if !before.iter().any(|it| matches!(it.word(), "global" | "constant" | "alias" | "ifunc")) =>
        {
            vec![keywords(&["global", "constant", "alias", "ifunc"]), linkages()]
        }
        (Kind::Global | Kind::MetadataId, _, Some((ty, []))) => constants(&spell(ty)),
        (Kind::Global | Kind::Local, _, None) | (_, "define" | "declare", None) => types(),
        _ => Vec::new(),
    }
}

/// What follows the last comma within the innermost bracket that is open.
fn innermost_part<'t, 'a>(tokens: &'t [Lexeme<'a>]) -> &'t [Lexeme<'a>] {
    let inside = &tokens[open_brackets(tokens).last().map_or(0, |open| open + 1)..];
    split_at_commas(inside).pop().unwrap_or_default()
}

fn instruction(source: Source<'_>, statement: &Statement<'_>) -> Vec<Want> {
    let [_, operands @ ..] = statement.operation() else { return opcodes(statement) };
    let part = innermost_part(operands);
    let is_enclosed = !open_brackets(operands).is_empty();
    match statement.opcode() {
        _ if part.last().is_some_and(|last| last.is("label")) => vec![Want::Label { entry: false }],
        Some(Opcode::Phi) => phi(statement, operands),
        Some(Opcode::Switch) if part.last().is_some_and(|last| last.kind == Kind::Local) && is_enclosed => types(),
        Some(Opcode::Switch) if is_enclosed && part.is_empty() && operands.last().is_some_and(|it| it.is(",")) => {
            vec![keywords(&["label"])]
        }
        Some(Opcode::Switch) if is_enclosed => Vec::new(),
        Some(opcode) if !is_enclosed && opcode.is_call() => {
            call(opcode, operands, || intrinsic_names(source, statement))
        }
        Some(opcode) if !is_enclosed => operand(opcode, &split_at_commas(operands)),
        _ => match first_type(part) {
            Some((ty, rest)) if rest.iter().all(|it| !matches!(it.kind, Kind::Local | Kind::Global)) => {
                [values(ty, Read::Here), vec![attributes(|places| places.parameter)]].concat()
            }
            Some(_) => Vec::new(),
            None => types(),
        },
    }
}

/// Those that give a value after `%x =`, and else those that are there for their effect first.
fn opcodes(statement: &Statement<'_>) -> Vec<Want> {
    use Opcode::*;
    let is_void = |opcode| {
        matches!(opcode, Ret | Br | Switch | IndirectBr | Resume | CatchRet | CleanupRet | Unreachable | Store | Fence)
    };
    let mut opcodes: Vec<Opcode> = Opcode::ALL.to_vec();
    match statement.before.last() {
        Some(last) if TAIL_KINDS.contains(&last.word()) => return vec![keywords(&["call"])],
        Some(_) => opcodes.retain(|&opcode| !is_void(opcode)),
        None => opcodes.sort_by_key(|&opcode| (!is_void(opcode), opcode.effect() != Effect::Call)),
    }
    let word = |opcode: Opcode| Word { explain: manual::instruction, ..Word::plain(opcode.name(), Class::Keyword) };
    vec![Want::Words(opcodes.into_iter().map(word).collect()), keywords(TAIL_KINDS)]
}

/// In an instruction that is no phi or call, and outside any bracket.
fn operand(opcode: Opcode, parts: &[&[Lexeme<'_>]]) -> Vec<Want> {
    use Opcode::*;
    let part = parts[parts.len() - 1];
    let is_first = parts.len() == 1;
    let has_word = |list: &[&str]| part.iter().any(|token| list.contains(&token.word()));
    let flags = || words(opcode.flags().iter().map(|(flag, _)| *flag), Class::Modifier);
    match (opcode.form(), first_type(part)) {
        (Form::Binary | Form::Compare, _) if parts.len() == 2 && part.is_empty() => {
            first_type(parts[0]).map(|(ty, _)| values(ty, Read::Here)).unwrap_or_default()
        }
        (Form::Compare, None) if is_first && !has_word(opcode.predicates()) => {
            vec![keywords(opcode.predicates()), flags()]
        }
        (Form::Cast, _) if part.last().is_some_and(|last| last.is("to")) => types(),
        (Form::Cast, Some((_, [_]))) => vec![keywords(&["to"])],
        (_, Some((_, []))) if is_first && matches!(opcode, Load | GetElementPtr | Alloca | LandingPad) => Vec::new(),
        (_, Some((ty, []))) => values(ty, Read::Here),
        (_, Some((_, [_]))) if matches!(opcode, Load | Store | CmpXchg | AtomicRmw) && !is_first => {
            vec![keywords(ORDERINGS)]
        }
        (_, Some(_)) => Vec::new(),
        (_, None) => match opcode {
            Unreachable => Vec::new(),
            Fence => vec![keywords(ORDERINGS)],
            Br if is_first => vec![keywords(&["label", "i1"])],
            AtomicRmw if is_first && part.is_empty() => {
                vec![words(ATOMIC_OPERATIONS.iter().map(|(name, _)| *name), Class::Keyword)]
            }
            Load | Store | Alloca if !is_first => [vec![keywords(&["ptr", "align"])], types()].concat(),
            _ if !is_first && opcode.kind() == InstKind::Terminator => vec![keywords(&["label"])],
            _ if is_first => [types(), vec![flags()]].concat(),
            _ => types(),
        },
    }
}

/// In a call, outside any bracket.
fn call(opcode: Opcode, operands: &[Lexeme<'_>], intrinsic_names: impl Fn() -> Want) -> Vec<Want> {
    match first_type(operands) {
        None => [types(), vec![attributes(|places| places.result)]].concat(),
        Some((_, [])) => {
            vec![Want::Callee, intrinsic_names(), Want::Value { ty: Some("ptr".to_owned()), read: Read::Here }]
        }
        Some((_, [_])) => Vec::new(),
        Some((_, [.., last])) if last.is("to") || last.is("unwind") => vec![keywords(&["label"])],
        Some((_, [.., last])) if last.kind == Kind::Local && opcode == Opcode::Invoke => vec![keywords(&["unwind"])],
        Some(_) if opcode != Opcode::Call => vec![keywords(&["to"]), attributes(|places| places.function)],
        Some(_) => vec![attributes(|places| places.function), Want::Symbol(Space::Attributes)],
    }
}

fn intrinsic_names(source: Source<'_>, statement: &Statement<'_>) -> Want {
    let typed = statement.current.and_then(|token| str::from_utf8(token.text.strip_prefix(b"@")?).ok());
    let word = |name| Word { explain: manual::intrinsic, ..Word::plain(format!("@{name}"), Class::Function) };
    Want::Words(intrinsics::names(source, typed.unwrap_or_default()).map(word).collect())
}

fn values(ty: &[Lexeme<'_>], read: Read) -> Vec<Want> {
    let ty = spell(ty);
    if ty == "void" {
        return Vec::new();
    }
    let constants = constants(&ty);
    [vec![Want::Value { ty: Some(ty), read }], constants].concat()
}

fn constants(ty: &str) -> Vec<Want> {
    let any = keywords(&["poison", "undef", "zeroinitializer"]);
    match ty {
        "i1" => vec![keywords(&["true", "false"]), any],
        _ if ty.starts_with("ptr") || ty.ends_with('*') => vec![Want::Symbol(Space::Global), keywords(&["null"]), any],
        _ => vec![any],
    }
}

fn phi(statement: &Statement<'_>, operands: &[Lexeme<'_>]) -> Vec<Want> {
    let may_add_entries = statement.after.first().is_none_or(|next| next.kind == Kind::Comma);
    let entries_after = |lead: String, covered| {
        Vec::from_iter(may_add_entries.then_some(Want::Entries { covered, lead, write: phis::write_entries }))
    };
    let Some((ty, entries)) = first_type(operands) else {
        // The word at the cursor is replaced, so a type that is already whole leads the snippet.
        let typed = statement.current.map(|token| token.word()).filter(|word| is_type_word(word));
        return [types(), typed.map(|ty| entries_after(format!("{ty} "), Vec::new())).unwrap_or_default()].concat();
    };
    let covered = [entries, &statement.after].map(phis::labels_of_entries).concat();
    let in_entry = open_brackets(entries).first().map(|&open| split_at_commas(&entries[open + 1..]));
    match (in_entry.as_deref(), entries.last().map(|last| last.kind)) {
        (Some([[]]), _) => {
            let rest = statement.after.iter().take_while(|token| !token.closes());
            let from = rest.last().filter(|last| last.kind == Kind::Local);
            values(ty, from.map_or(Read::FromAny, |label| Read::From(label.name())))
        }
        (Some([_, []]), _) => vec![Want::Predecessor { covered }],
        (None, None | Some(Kind::Comma)) => entries_after(String::new(), covered),
        (None, Some(Kind::CloseBracket)) => entries_after(", ".to_owned(), covered),
        _ => Vec::new(),
    }
}
