//! What a check or a fix is given to look at.

use std::ops::Deref;

use super::{DefId, Dialect, Function, Imports, Name, Spelling, Unit};
use crate::flow::BlockId;
use crate::text::{Span, cut_short, printable};

/// The settings that change what is found. Those that only filter it are not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The LLVM release that must be able to read the text.
    pub release: Option<u8>,
    /// Module-level names that the text does not define are no error.
    pub fragment: bool,
    /// Bril must have single assignment and dominance too.
    pub ssa: bool,
    /// A test reads the text from its `Inputs` folder, and may need it to be wrong.
    pub is_test_input: bool,
}

/// One chunk, with everything that is known about it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub dialect: &'static dyn Dialect,
    pub options: Options,
    pub text: &'a [u8],
    pub unit: &'a Unit,
    pub imports: &'a Imports,
    pub functions: &'a [Function],
}

impl<'a> Source<'a> {
    pub fn contexts(self) -> impl Iterator<Item = Context<'a>> {
        self.functions.iter().map(move |function| Context { source: self, function })
    }

    /// The function whose text touches `offset`.
    pub fn context_at(self, offset: u32) -> Option<Context<'a>> {
        let after = self.functions.partition_point(|function| function.body.span.start <= offset);
        let function = self.functions[..after].last().filter(|function| function.body.span.touches(offset))?;
        Some(Context { source: self, function })
    }

    /// The user's text for a message: on one line, and cut short if it is long.
    pub fn excerpt(self, span: Span) -> String {
        const LONGEST: usize = 60;
        let text = span.of(self.text);
        let words: Vec<&[u8]> = text[..text.len().min(LONGEST * 8)]
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty())
            .collect();
        cut_short(printable(&words.join(&b' ')), LONGEST)
    }
}

/// One function of a chunk.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub source: Source<'a>,
    pub function: &'a Function,
}

impl Deref for Context<'_> {
    type Target = Function;

    fn deref(&self) -> &Function {
        self.function
    }
}

impl<'a> Context<'a> {
    pub fn spelling(self) -> Box<dyn Spelling + 'a> {
        self.source.dialect.spelling(self)
    }

    /// A local name with its sigil, for a message.
    pub fn show_name(self, name: &Name) -> String {
        format!("{}{name}", self.source.dialect.local_sigil())
    }

    /// A definition's name or number with its sigil, for a message.
    pub fn show(self, def: DefId) -> String {
        self.name_of(def).map_or_else(|| "(unnamed)".to_owned(), |name| self.show_name(&name))
    }

    pub fn show_block(self, block: BlockId) -> String {
        match self.name_of(self.body[block].def) {
            Some(name) => self.show_name(&name),
            None if block == BlockId::ENTRY => "(entry)".to_owned(),
            None => format!("(block {})", block.0),
        }
    }
}
