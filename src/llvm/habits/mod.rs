//! A second reading of what the parser gave up on, as its author may have meant it.
//!
//! Whoever prints IR from templates brings habits from other languages: a name without its sigil, an operand
//! without its type, `div`, `1e-05`. This reading allows them, knows the names and types around it, and notes each
//! departure with its repair. It is believed only if the parser accepts the repaired statement. It finds no error
//! by itself: it says better what is wrong with text that has one.

mod arithmetic;
mod calls;
mod constants;
mod control;
mod copied;
mod copies;
mod headers;
mod instructions;
mod items;
mod memory;
mod nothing;
mod operands;
mod operators;
mod passages;
mod punctuation;
mod python;
mod reader;
mod reading;
mod scope;
mod settle;
mod slip;
mod strings;
mod types;
mod undefined;
mod unfolding;
mod words;

use rustc_hash::FxHashSet;

use passages::Passage;
use reader::Reader;
use reading::Reading;
use scope::Scope;
use words::{Kind, Word};

use super::model::UnparsedKind;
use super::syntax;
use crate::ir::{Code, Diagnostic, Module, Severity, Source};
use crate::text::Span;

/// Replaces the errors that a habit explains.
pub fn explain(source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>) {
    if found.iter().all(|it| it.severity != Severity::Error) {
        return;
    }
    let mut scope = Scope::new(source, module);
    let passages = passages::find(&scope, found);
    // A name may be used above the broken statement that defines it, so the first pass only learns.
    for passage in &passages {
        passage.read(&mut scope);
    }
    scope.forget_new_names();
    let mut consequences: FxHashSet<Span> = undefined::explain(&scope, found).into_iter().collect();
    let mut explained = FxHashSet::default();
    for passage in &passages {
        let error = &found[passage.error];
        let mut readings = passage.read(&mut scope).into_iter();
        let Some(mut first) = readings.next().filter(|_| !follows(error, &consequences)) else { continue };
        let following = std::mem::take(&mut first.consequences);
        let Some(better) = first.in_place_of(error, passage.doubt) else { continue };
        found[passage.error] = better;
        found.extend(readings.map(|reading| reading.error(Code::Syntax)));
        explained.insert(passage.error);
        consequences.extend(following);
    }
    let all = std::mem::take(found).into_iter().enumerate();
    let kept = all.filter(|(index, error)| explained.contains(index) || !follows(error, &consequences));
    found.extend(kept.map(|(_, error)| error));
}

/// Whether an error only follows from a slip that another explains.
fn follows(error: &Diagnostic, consequences: &FxHashSet<Span>) -> bool {
    !matches!(error.code, Code::Syntax | Code::UndefinedGlobal) && consequences.contains(&error.span)
}

impl Passage<'_> {
    /// Its statements, up to the first that no habit explains.
    fn read(&self, scope: &mut Scope<'_>) -> Vec<Reading> {
        let mut readings = Vec::new();
        let mut rest = &self.words[..];
        while !rest.is_empty() {
            let (statement, later) = rest.split_at(words::statement_length(rest));
            readings.push(self.read_statement(scope, statement));
            rest = later;
        }
        readings.into_iter().map_while(|reading| reading).collect()
    }

    fn read_statement(&self, scope: &mut Scope<'_>, all: &[Word<'_>]) -> Option<Reading> {
        let source = scope.source;
        let span = all.first()?.span.cover(all.last()?.span);
        let cx = source.context_at(span.start);
        let is_known = |word: Word<'_>| {
            let local = cx.and_then(|cx| scope.local(cx, &word.name(), word.span.start));
            word.may_be_name() && local.or_else(|| scope.global(&word.name())).is_some()
        };
        let separated = cx.and_then(|_| operators::separate(all, is_known));
        let all = separated.as_deref().unwrap_or(all);
        let (comments, words): (Vec<Word<'_>>, Vec<Word<'_>>) = all.iter().partition(|it| it.kind == Kind::Comment);
        let mut reader = Reader::new(scope, cx, &words);
        let outcome = match self.kind {
            _ if words.is_empty() || reader.doubled_brace() => Some(()),
            UnparsedKind::Instruction => reader.statement(),
            UnparsedKind::Item => reader.item(),
        };
        comments.into_iter().for_each(|comment| reader.foreign_comment(comment));
        let Reader { slips, lessons, copied, consequences, .. } = reader;
        if let Some(cx) = cx {
            scope.learn(cx.index, lessons);
        }
        let reading = outcome.map(|()| Reading { span, slips, copied, consequences })?;
        self.parses(&reading.first_repair(source)?).then_some(reading)
    }

    fn parses(&self, mended: &[u8]) -> bool {
        let (before, after): (&[u8], &[u8]) = match self.kind {
            UnparsedKind::Instruction => (b"define void @f() {\n", b"\nunreachable\n}"),
            UnparsedKind::Item if mended.starts_with(b"define") && !mended.ends_with(b"}") => {
                (b"", b"\nunreachable\n}")
            }
            UnparsedKind::Item => (b"", b""),
        };
        syntax::parse(&[before, mended, after].concat()).errors.is_empty()
    }
}
