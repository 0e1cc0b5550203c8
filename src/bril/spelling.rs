//! How fixes write Bril.

use super::listing::Listing;
use super::typing::Types;
use crate::ir::{
    Body, Context, DefId, Entry, EntryId, Fix, InstId, Local, Name, Rewrite, Site, Snippet, Spelling, snippet,
};
use crate::text::{Edit, Span, indentation, line_start, newline};

pub struct Speller<'a>(pub Context<'a>);

/// Removes a function's return type, which is written at `ty`, with its colon.
pub fn remove_result(text: &[u8], ty: Span) -> Fix {
    let before = text[..ty.start as usize].trim_ascii_end();
    let start = before.strip_suffix(b":").unwrap_or(before).trim_ascii_end().len() as u32;
    Fix::new("Remove the return type", Rewrite::replacing(Span::new(start, ty.end), ""))
}

/// The ways in which a phi orders its operands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// `phi a b .x .y`
    ValuesFirst,
    /// `phi a .x b .y`
    Pairs,
    /// `phi .x a .y b`
    ReversedPairs,
}

impl Order {
    fn of(body: &Body, entries: &[Entry]) -> Order {
        match entries {
            [first, ..] if body[first.source].span < first.value_span => Order::ReversedPairs,
            [first, second, ..] if body[first.source].span < second.value_span => Order::Pairs,
            _ => Order::ValuesFirst,
        }
    }

    /// Each operand with a space before it.
    fn spell(self, entries: Vec<(Snippet, Local)>) -> Snippet {
        let labels: Snippet = entries.iter().map(|&(_, label)| snippet![" ", label]).collect();
        let parts = entries.into_iter().map(|(value, label)| match self {
            Order::ValuesFirst => snippet![" ", value],
            Order::Pairs => snippet![" ", value, " ", label],
            Order::ReversedPairs => snippet![" ", label, " ", value],
        });
        parts.chain((self == Order::ValuesFirst).then_some(labels)).collect()
    }
}

impl Speller<'_> {
    fn entries(&self, phi: InstId) -> &[Entry] {
        &self.0.body.entries[self.0.body[phi].entries.indices()]
    }

    /// An operand with the blanks before it.
    fn with_blanks(&self, operand: Span) -> Span {
        let before = self.0.source.text[..operand.start as usize].iter().rev();
        Span::new(operand.start - before.take_while(|byte| matches!(byte, b' ' | b'\t')).count() as u32, operand.end)
    }
}

impl Spelling for Speller<'_> {
    fn local(&self, name: &Name) -> String {
        name.to_string()
    }

    fn label(&self, name: &Name) -> String {
        format!("{name}:")
    }

    /// Only a block can lack a name.
    fn write_name(&self, def: DefId, name: &Name) -> Edit {
        let body = &self.0.body;
        let text = self.0.source.text;
        let at = body[def].span.start;
        let is_empty = matches!(body[def].site, Site::Block(block) if body[block].insts.is_empty());
        let line = line_start(text, at);
        if is_empty {
            let next = at + (text[at as usize..].iter().take_while(|byte| byte.is_ascii_whitespace()).count() as u32);
            Edit::new(Span::at(next), format!("{name}:{}{}", newline(text, at), indentation(text, next)))
        } else if line + indentation(text, at).len() as u32 == at {
            Edit::new(Span::at(line), format!("{name}:{}", newline(text, at)))
        } else {
            Edit::new(Span::at(at), format!("{name}: "))
        }
    }

    fn block_name(&self, word: &str) -> Name {
        format!(".{}", word.trim_start_matches('.')).as_str().into()
    }

    fn incoming(&self, phi: InstId, value: &str, from: &str) -> String {
        match Order::of(&self.0.body, self.entries(phi)) {
            Order::ValuesFirst | Order::Pairs => format!("{value} {from}"),
            Order::ReversedPairs => format!("{from} {value}"),
        }
    }

    fn add_incoming(&self, rewrite: &mut Rewrite, phi: InstId, entries: Vec<(Snippet, Local)>) {
        let body = &self.0.body;
        let opcode = Listing::of(self.0)[phi].opcode;
        let order = Order::of(body, self.entries(phi));
        let (value, label) =
            self.entries(phi).last().map_or((opcode, opcode), |last| (last.value_span, body[last.source].span));
        if order == Order::ValuesFirst {
            rewrite.insert(value.end, entries.iter().map(|it| snippet![" ", it.0.clone()]).collect::<Snippet>());
            rewrite.insert(label.end, entries.iter().map(|it| snippet![" ", it.1]).collect::<Snippet>());
        } else {
            rewrite.insert(value.end.max(label.end), order.spell(entries));
        }
    }

    fn remove_incoming(&self, rewrite: &mut Rewrite, _: InstId, entries: &[EntryId]) {
        let body = &self.0.body;
        for &entry in entries {
            rewrite.remove(self.with_blanks(body[entry].value_span));
            rewrite.remove(self.with_blanks(body[body[entry].source].span));
        }
    }

    fn phi(&self, result: Local, like: DefId, entries: Vec<(Snippet, Local)>) -> Option<Snippet> {
        let body = &self.0.body;
        let model = body.insts.iter().map(|inst| inst.entries).find(|entries| entries.len() > 1);
        let order = Order::of(body, &body.entries[model.unwrap_or_default().indices()]);
        let declared = Types::of(self.0.function).declared(like)?;
        Some(snippet![result, format!(": {declared} = phi"), order.spell(entries), ";"])
    }

    fn comment_sign(&self) -> u8 {
        b'#'
    }

    fn branch(&self, to: Local) -> Snippet {
        snippet!["jmp ", to, ";"]
    }
}
