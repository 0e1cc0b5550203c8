//! The cursor over one statement's words, which notes slips and reads on.
//!
//! A rule gives `None` where it cannot tell what was meant. The parser's own error then stands.

use super::copied::Copied;
use super::scope::{Known, Lessons, Scope};
use super::slip::{Mend, Slip, shown};
use super::words::{Kind, Word, nesting};
use crate::ir::{Context, Name};
use crate::llvm::syntax::SyntaxKind;
use crate::llvm::tables::{attributes, keywords};
use crate::text::Span;

/// The deepest nesting of types and constants that is read.
const DEEPEST: usize = 24;

pub struct Reader<'a> {
    pub scope: &'a Scope<'a>,
    /// The function in which the statement lies.
    pub cx: Option<Context<'a>>,
    pub slips: Vec<Slip>,
    pub lessons: Lessons,
    /// The name to which the statement assigns.
    pub result: Option<Word<'a>>,
    /// The value of a statement that only copies it.
    pub copied: Option<Copied>,
    /// Where other errors follow from its slips.
    pub consequences: Vec<Span>,
    /// The names that already stand in for a `None`.
    pub taken: Vec<String>,
    words: &'a [Word<'a>],
    position: usize,
    depth: usize,
}

impl<'a> Reader<'a> {
    pub fn new(scope: &'a Scope<'a>, cx: Option<Context<'a>>, words: &'a [Word<'a>]) -> Reader<'a> {
        let lessons = Lessons::default();
        Reader {
            scope,
            cx,
            slips: Vec::new(),
            lessons,
            result: None,
            copied: None,
            consequences: Vec::new(),
            taken: Vec::new(),
            words,
            position: 0,
            depth: 0,
        }
    }

    pub fn peek(&self, ahead: usize) -> Word<'a> {
        let end = self.words.last().map_or(0, |last| last.span.end);
        let past = Word { kind: Kind::End, text: "", span: Span::at(end), starts_line: true };
        self.words.get(self.position + ahead).copied().unwrap_or(past)
    }

    pub fn next(&self) -> Word<'a> {
        self.peek(0)
    }

    pub fn at(&self, text: &str) -> bool {
        self.next().text == text
    }

    pub fn at_end(&self) -> bool {
        self.next().kind == Kind::End
    }

    /// Whether the word so far `ahead` is one before which an operand ends.
    pub fn ends_operand(&self, ahead: usize) -> bool {
        matches!(self.peek(ahead).text, "" | "," | ")" | "]" | "}" | ">" | "to")
    }

    pub fn previous(&self) -> Span {
        self.last().span
    }

    /// The last word that was taken.
    pub fn last(&self) -> Word<'a> {
        self.words[..self.position].last().copied().unwrap_or(self.next())
    }

    /// From the first word to the last.
    pub fn whole(&self) -> Span {
        self.words.first().unwrap_or(&self.next()).span.cover(self.peek(self.words.len()).span)
    }

    /// How often a word stands near the next one.
    pub fn count(&self, text: &str) -> usize {
        const NEAR: usize = 64;
        self.words[self.position.saturating_sub(NEAR)..].iter().take(2 * NEAR).filter(|word| word.text == text).count()
    }

    pub fn words_after(&self, span: Span) -> &'a [Word<'a>] {
        &self.words[self.words.partition_point(|word| word.span.start < span.end)..]
    }

    pub fn bump(&mut self) -> Word<'a> {
        let word = self.next();
        self.position = self.words.len().min(self.position + 1);
        word
    }

    pub fn eat(&mut self, text: &str) -> bool {
        self.expect(text).is_some()
    }

    pub fn expect(&mut self, text: &str) -> Option<Word<'a>> {
        self.at(text).then(|| self.bump())
    }

    /// Runs a rule that may recurse. If it fails, nothing has been read.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let position = self.position;
        let slips = self.slips.len();
        self.depth += 1;
        let outcome = if self.depth <= DEEPEST { rule(self) } else { None };
        self.depth -= 1;
        if outcome.is_none() {
            self.position = position;
            self.slips.truncate(slips);
        }
        outcome
    }

    pub fn slip(&mut self, span: Span, message: impl Into<String>, mend: Mend) {
        self.choice(span, message, vec![mend]);
    }

    pub fn choice(&mut self, span: Span, message: impl Into<String>, mends: Vec<Mend>) {
        self.slips.push(Slip { span, message: message.into(), mends, is_mendable: true });
    }

    /// A slip that has no sensible repair. `stand_in` would make the statement parse.
    pub fn beyond_repair(&mut self, span: Span, message: impl Into<String>, stand_in: Mend) {
        self.slips.push(Slip { span, message: message.into(), mends: vec![stand_in], is_mendable: false });
    }

    pub fn respell(&mut self, span: Span, message: impl Into<String>, text: &str) {
        self.slip(span, message, Mend::replace(span, text));
    }

    /// Takes the next word, and if it opens a bracket, all that is in it.
    pub fn skip(&mut self) {
        let mut depth = nesting(self.bump());
        while depth > 0 && !self.at_end() {
            depth += nesting(self.bump());
        }
    }

    /// Takes attributes and calling conventions, and any of `others`. One before the end of an operand is a name.
    pub fn skip_keywords(&mut self, others: &[&[&str]]) {
        loop {
            let word = self.next().text;
            let is_keyword = attributes::lookup(word).is_some()
                || keywords::calling_convention(word).is_some()
                || others.iter().any(|words| words.contains(&word));
            if !is_keyword || (self.ends_operand(1) && self.local(self.next()).is_some()) {
                return;
            }
            self.bump();
            if self.at("(") || word == "align" {
                self.skip();
            }
        }
    }

    pub fn local(&self, word: Word<'_>) -> Option<Known> {
        self.scope.local(self.cx.filter(|_| word.may_be_name())?, &word.name(), word.span.start)
    }

    /// A name with its sigil, in quotes if the word or its neighbours have them.
    pub fn spelt(&self, sigil: char, word: Word<'_>) -> String {
        match word.without_sigils() {
            quoted if quoted.starts_with('"') => format!("{sigil}{quoted}"),
            _ => self.spelt_name(sigil, &word.name()),
        }
    }

    pub fn spelt_name(&self, sigil: char, name: &Name) -> String {
        self.cx.map_or_else(|| format!("{sigil}{name}"), |cx| format!("{sigil}{}", &cx.spelling().local(name)[1..]))
    }

    /// Notes it if a word is not the name of `what`, which starts with `sigil`.
    pub fn demand_sigil(&mut self, word: Word<'_>, sigil: char, what: &str) {
        let kind = if sigil == '%' { SyntaxKind::Local } else { SyntaxKind::Global };
        let written = shown(word.text);
        let message = match word.text.strip_suffix(word.without_sigils()).unwrap_or_default() {
            _ if word.token() == Some(kind) => return,
            "" => format!("{written} lacks its `{sigil}`, with which the name of {what} starts"),
            sigils if sigils.len() > 1 => format!("{written} has two sigils, but the name of {what} has one `{sigil}`"),
            other if !other.starts_with(sigil) => format!("the name of {what} starts with `{sigil}`, not `{other}`"),
            _ => format!("{written} needs quotes: a plain name has only `a-z A-Z 0-9 _ . - $`, and no digit first"),
        };
        self.respell(word.span, message, &self.spelt(sigil, word));
    }
}
