//! Adds, replaces and removes whole instructions, and loses no comment.

use super::syntax::{Kind, Lexer};
use super::types::Type;
use crate::ir::{Context, InstId, Rewrite, Snippet, snippet};
use crate::rules::edit::{Lines, Slot};
use crate::text::{indentation, newline};

pub struct Editor<'a> {
    cx: Context<'a>,
    pub lines: Lines<'a>,
    pub rewrite: Rewrite,
}

impl<'a> Editor<'a> {
    pub fn new(cx: Context<'a>) -> Editor<'a> {
        Editor { cx, lines: Lines::new(cx), rewrite: Rewrite::default() }
    }

    pub fn insert(&mut self, slot: Slot, instructions: impl IntoIterator<Item = Snippet>) {
        instructions.into_iter().for_each(|instruction| self.lines.insert(&mut self.rewrite, slot, instruction));
    }

    /// Puts any number of instructions in place of one.
    pub fn replace(&mut self, inst: InstId, mut instructions: Vec<Snippet>) {
        let span = self.cx.body[inst].span;
        let text = self.cx.source.text;
        let inner = Lexer::new(span.of(text)).filter(|(kind, _)| *kind == Kind::Comment);
        let keep = |comment| snippet![comment, newline(text, span.start), indentation(text, span.start)];
        let comments: Snippet = inner.map(|(_, comment)| keep(comment.shifted(span.start).of(text))).collect();
        let last = instructions.pop();
        self.insert(self.lines.before(inst), instructions);
        match last {
            None if comments.0.is_empty() => self.lines.remove(&mut self.rewrite, inst),
            _ => self.rewrite.replace(span, snippet![comments, last.unwrap_or_default()]),
        }
    }

    /// The instructions that assign zero. A pointer has no literal, so it gets a cell that is freed at once.
    pub fn zero(&mut self, variable: Snippet, of: Type) -> Vec<Snippet> {
        if let Some(zero) = of.zero() {
            return vec![snippet![variable, format!(": {of} = const {zero};")]];
        }
        let size = self.rewrite.fresh("size".into());
        vec![
            snippet![size, ": int = const 1;"],
            snippet![variable.clone(), format!(": {of} = alloc "), size, ";"],
            snippet!["free ", variable, ";"],
        ]
    }
}
