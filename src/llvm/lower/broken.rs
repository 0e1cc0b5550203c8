//! Salvages what it can from text that could not be parsed, so that one slip stays one error.
//!
//! Names that such text defines are still defined, and names that it may have been meant to define
//! are *doubtful*: nobody is told that they are undefined.

use super::Lowerer;
use super::functions::yields_value;
use super::instructions::opcode_of;
use super::metadata::metadata_key;
use crate::ir::{Damage, Effect, Exit, InstKind, Key, Naming, Reference, Role, Space, SymbolKind};
use crate::llvm::model::{Statement, Unparsed, UnparsedKind};
use crate::llvm::syntax::{Node, SyntaxKind::*, Token, lexer, names, starts_instruction};
use crate::text::{Span, line_end};
use crate::tree::Kind;

impl<'t> Lowerer<'t> {
    pub(super) fn broken_instruction(&mut self, node: Node<'_>) -> Statement {
        let opcode = opcode_of(node).map(|(opcode, _)| opcode);
        let kind = opcode.map_or(InstKind::Plain, |opcode| opcode.kind());
        // An item may stand among the cases of a `switch`.
        node.nodes().flat_map(|list| list.nodes()).filter(|it| it.kind == Broken).for_each(|it| self.stray_item(it));
        self.tables.unparsed.push(Unparsed { span: node.span, kind: UnparsedKind::Instruction });
        let tokens: Vec<Token<'_>> = node.leaves().filter(|token| !token.kind.is_trivia()).collect();
        // `%next:` is plainly meant to start a block.
        let label = tokens.first_chunk().filter(|[name, colon]| name.kind == Local && colon.kind == Colon);
        if let Some(&[name, colon]) = label {
            let naming = self.naming(name);
            self.builder().block(naming, name.span.cover(colon.span), Exit::Missing);
        }
        self.ensure_block(Naming::Anonymous, node.span.start);
        self.builder().inst(node.span, kind, Effect::Call);
        self.builder().break_inst();
        self.builder().exit(Exit::Unknown);

        let rest = match tokens[..] {
            _ if label.is_some() => 2,
            [name, equals, ..] if name.kind == Local && equals.kind == Equals => {
                let naming = self.naming(name);
                self.builder().result(naming, name.span);
                2
            }
            // It may be meant to define the global.
            [name, equals, word, ..] if name.kind == Global && equals.kind == Equals => {
                if !starts_instruction(word.text.as_bytes()) {
                    self.doubt_symbol(name);
                }
                0
            }
            _ if opcode.is_some_and(|opcode| yields_value(opcode) && !opcode.is_call()) => {
                self.builder().result(Naming::Implicit, Span::at(node.span.start));
                0
            }
            _ => 0,
        };
        for (index, &token) in tokens.iter().enumerate().skip(rest) {
            let is_target = kind.ends_block() && index > 0 && tokens[index - 1].text == "label";
            self.salvage_local(token, if is_target { Role::Target } else { Role::Doubtful });
            self.salvage_reference(token);
        }
        Statement::Broken
    }

    /// Unlike a broken one it hides nothing, so the blocks around it are plain and keep their numbers.
    pub(super) fn outdated_instruction(&mut self, node: Node<'_>) -> Statement {
        self.ensure_block(Naming::Implicit, node.span.start);
        let statement = self.broken_instruction(node);
        let ends_block = opcode_of(node).is_some_and(|(opcode, _)| opcode.kind().ends_block());
        self.builder().exit(if ends_block { Exit::Terminator } else { Exit::Missing });
        statement
    }

    /// An item in the middle of a function.
    pub(super) fn stray_item(&mut self, node: Node<'_>) {
        self.builder().damage(Damage::Lines);
        self.broken_item(node, node.span);
    }

    fn salvage_local(&mut self, token: Token<'_>, role: Role) {
        let text = token.span.of(self.text);
        let spelling = match token.kind {
            Local | TypeName | Global => &text[1..],
            Label => &text[..text.len() - 1],
            Word | Integer => self.whole_word(token),
            String => text,
            // `%"name = ...`, whose quote is never closed.
            Unknown => text.split(|&byte| !lexer::is_name_byte(byte)).find(|word| !word.is_empty()).unwrap_or_default(),
            _ => return,
        };
        let name = self.builder().name(names::read(spelling));
        self.builder().doubt(name);
        if token.kind == Local {
            self.builder().operand(name, token.span, role);
        }
    }

    /// The lexer ends a word at a `.`, but a name that has lost its sigil goes on.
    fn whole_word(&self, token: Token<'_>) -> &'t [u8] {
        let (before, rest) = self.text.split_at(token.span.start as usize);
        let is_start = before.last().is_none_or(|&byte| !lexer::is_name_byte(byte));
        let length = if is_start { rest.iter().take_while(|&&byte| lexer::is_name_byte(byte)).count() } else { 0 };
        &rest[..length.max(token.span.len() as usize)]
    }

    /// Keeps a module-level name in broken text for navigation.
    pub(super) fn salvage_reference(&mut self, token: Token<'_>) {
        let key = match token.kind {
            MetadataId => metadata_key(token),
            Global | TypeName | GroupId | ComdatName => Key::clone(&self.key(token)),
            _ => return,
        };
        self.unit.references.push(Reference { key, span: token.span, doubtful: true });
    }

    /// A broken item or header. Gives the symbol that it defines, if that is plain to see.
    pub(super) fn broken_item(&mut self, node: Node<'_>, whole: Span) -> Option<Key> {
        self.tables.unparsed.push(Unparsed { span: node.span, kind: UnparsedKind::Item });
        let tokens: Vec<Token<'_>> = node.leaves().filter(|token| !token.kind.is_trivia()).collect();
        let first_line_end = line_end(self.text, node.span.start);
        let first_line = &tokens[..tokens.partition_point(|token| token.span.start < first_line_end)];
        let first_of = |kind| first_line.iter().copied().find(|token| token.kind == kind);
        let defined = match *first_line {
            [first, ..] if first.text == "define" => first_of(Global).map(|name| (name, SymbolKind::Function)),
            [first, ..] if first.text == "declare" => first_of(Global).map(|name| (name, SymbolKind::Declaration)),
            [first, ..] if first.text == "attributes" => first_of(GroupId).map(|name| (name, SymbolKind::Attributes)),
            [name, equals, ..] if equals.kind == Equals => match name.kind {
                Global => Some((name, SymbolKind::Variable)),
                TypeName => Some((name, SymbolKind::Type)),
                Local if first_line.get(2).is_some_and(|word| word.text == "type") => Some((name, SymbolKind::Type)),
                ComdatName => Some((name, SymbolKind::Comdat)),
                MetadataId | MetadataName => Some((name, SymbolKind::Metadata)),
                _ => None,
            },
            _ => None,
        };
        let key = defined.map(|(name, kind)| {
            let key = if kind == SymbolKind::Metadata { metadata_key(name) } else { Key::clone(&self.key(name)) };
            self.define(key.clone(), kind, name.span, whole, None);
            key
        });
        if let Some(name) = misnamed(first_line) {
            let spelling = match name.kind {
                Local | TypeName | Global => &name.span.of(self.text)[1..],
                _ => self.whole_word(name),
            };
            [Space::Global, Space::Type].into_iter().for_each(|space| self.doubt(space, spelling, name.span));
        }
        // An item whose start is garbled may hide in the skipped lines too.
        let mut previous_end = node.span.start;
        for &token in tokens.iter().filter(|token| defined.is_none_or(|(name, _)| name.span != token.span)) {
            self.salvage_reference(token);
            let starts_line = self.text[previous_end as usize..token.span.start as usize].contains(&b'\n');
            if starts_line || token.kind == Global || (key.is_none() && token.span.start < first_line_end) {
                self.doubt_symbol(token);
            }
            previous_end = token.span.end;
        }
        key
    }

    fn doubt_symbol(&mut self, token: Token<'_>) {
        let text = token.span.of(self.text);
        let (space, spelling) = match token.kind {
            Global => (Space::Global, &text[1..]),
            Word => (Space::Global, self.whole_word(token)),
            Unknown if text.starts_with(b".") => (Space::Global, text),
            Local | TypeName => (Space::Type, &text[1..]),
            MetadataId => (Space::Metadata, text.strip_prefix(b"!").unwrap_or(text)),
            GroupId => (Space::Attributes, &text[1..]),
            ComdatName => (Space::Comdat, &text[1..]),
            _ => return,
        };
        self.doubt(space, spelling, token.span);
    }

    fn doubt(&mut self, space: Space, spelling: &[u8], span: Span) {
        self.define(Key::new(space, names::read(spelling)).doubted(), SymbolKind::Fact, span, span, None);
    }
}

/// The name that the first line of an item defines, if its sigil is not the one for such an item.
fn misnamed<'t>(line: &[Token<'t>]) -> Option<Token<'t>> {
    match *line {
        [name, ..] if let Some(equals) = line.iter().take(4).position(|it| it.kind == Equals) => {
            let is_type = matches!(line.get(equals + 1)?.text, "type" | "struct" | "{");
            (name.kind != if is_type { TypeName } else { Global }).then_some(name)
        }
        [first, ..] if matches!(first.text, "define" | "declare") && line.iter().all(|it| it.kind != Global) => {
            line.windows(2).find(|pair| pair[1].kind == OpenParen).map(|pair| pair[0])
        }
        _ => None,
    }
    .filter(|name| matches!(name.kind, Word | String | Local | TypeName | Global))
}
