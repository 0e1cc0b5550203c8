//! Carries a rename into a test's check lines, so that a test that passed still passes.
//!
//! A check line speaks of a tool's output, not of the IR beside it. So each mention of the old name
//! is judged by what its line is matched against. If one cannot be judged, the rename is refused.

mod assembly;
mod columns;
mod commands;
mod fragile;
mod homonyms;
mod locals;
mod mentions;
mod owners;
mod readers;
mod symbols;
#[cfg(test)]
mod tests;
mod vocabulary;

use super::Test;
use super::lines::{Directive, directives};
use crate::db::Chunk;
use crate::ide::cursor::LocalTarget;
use crate::ir::{Key, Name};
use crate::lit::Output;
use crate::text::Edit;
use homonyms::Homonyms;
use mentions::{Mention, mentions};
use readers::Readers;

/// What becomes of a mention when the name changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Follows,
    /// It is of something else, which only has the same letters.
    Stays,
    Unclear,
}

impl Verdict {
    fn follows_if(is_meant: bool) -> Verdict {
        if is_meant { Verdict::Follows } else { Verdict::Stays }
    }

    fn unclear_if(may_be_meant: bool) -> Verdict {
        if may_be_meant { Verdict::Unclear } else { Verdict::Stays }
    }
}

/// The edits of check lines that go with `renamed`, those of the code. An error says why the test might break.
pub fn follow_local(target: LocalTarget<'_>, new: &Name, renamed: &[Edit]) -> Result<Vec<Edit>, String> {
    let LocalTarget { chunk, cx, def, .. } = target;
    let (Some(test), Some(old)) = (Test::of(chunk.snapshot().text()), cx.name_of(def)) else { return Ok(Vec::new()) };
    let rename = Rename::new(chunk, &test, cx.source.dialect.local_sigil(), &old, new);
    let local = locals::Local::new(target, &rename);
    commands::check_local(&rename, &test.script)?;
    for (index, line) in rename.lines.iter().enumerate().filter(|&(index, _)| local.may_own(index)) {
        rename.refuse_if(line, fragile::of_local(&rename, line, &|name| local.is_known(index, name)))?;
    }
    let names = rename.edits(|index, mention, output| local.judge(index, mention, output))?;
    rename.complete(names, renamed)
}

/// The same for a module-level name.
pub fn follow_symbol(chunk: Chunk<'_>, old: &Key, new: &Key, renamed: &[Edit]) -> Result<Vec<Edit>, String> {
    let Some(test) = Test::of(chunk.snapshot().text()) else { return Ok(Vec::new()) };
    let rename = Rename::new(chunk, &test, old.space.sigil(), &old.name, &new.name);
    let symbol = symbols::Symbol::new(&rename, old);
    commands::check_symbol(&rename, &test.script, old)?;
    for line in &rename.lines {
        rename.refuse_if(line, fragile::of_symbol(&rename, line, &|name| symbol.is_known(name)))?;
    }
    let names = rename.edits(|index, mention, output| symbol.judge(&rename.lines[index], mention, output))?;
    rename.complete(names, renamed)
}

struct Rename<'a> {
    /// One of the module in which the name is.
    chunk: Chunk<'a>,
    text: &'a [u8],
    sigil: &'static str,
    old: String,
    new: String,
    is_numbered: bool,
    homonyms: Homonyms,
    readers: Readers<'a>,
    /// Those that are matched against something made from the module.
    lines: Vec<Directive<'a>>,
}

impl<'a> Rename<'a> {
    fn new(chunk: Chunk<'a>, test: &'a Test, sigil: &'static str, old: &Name, new: &Name) -> Rename<'a> {
        let text = chunk.snapshot().text();
        let readers = Readers::of(test, chunk.region().title.as_deref());
        let mut lines = directives(text, &test.checks);
        lines.retain(|line| !readers.outputs(line.prefix).is_empty());
        let is_numbered = old.number().is_some();
        let (old, new) = (old.to_string(), new.to_string());
        let homonyms = Homonyms::of(chunk, sigil, &old, &test.checks);
        Rename { chunk, text, sigil, old, new, is_numbered, homonyms, readers, lines }
    }

    /// `judge` is given the position of a line, a mention in it, and an output that it is matched against.
    fn edits(&self, judge: impl Fn(usize, &Mention<'_>, Output) -> Verdict) -> Result<Vec<Edit>, String> {
        let mut edits = Vec::new();
        // The numbers of the output are not those of the input.
        for (index, line) in self.lines.iter().enumerate().filter(|_| !self.is_numbered) {
            for mention in mentions(self.text, line.pattern, &self.old) {
                let outputs = self.readers.outputs(line.prefix).iter();
                let verdicts: Vec<Verdict> = outputs.map(|&output| judge(index, &mention, output)).collect();
                if verdicts.iter().all(|&verdict| verdict == Verdict::Stays) {
                    continue;
                }
                let all_follow = verdicts.iter().all(|&verdict| verdict == Verdict::Follows);
                self.refuse_if(line, !all_follow || !self.fits(&mention) || self.readers.is_shared(line.prefix))?;
                edits.push(Edit::new(mention.span, self.new.as_str()));
            }
        }
        Ok(edits)
    }

    /// Adds the edits of columns. A check line that quotes a `; preds` comment is among the `renamed` already.
    fn complete(&self, mut edits: Vec<Edit>, renamed: &[Edit]) -> Result<Vec<Edit>, String> {
        let is_new = |edit: &Edit| {
            let next = renamed.get(renamed.partition_point(|other| other.span.end <= edit.span.start));
            next.is_none_or(|other| !other.span.overlaps(edit.span))
        };
        edits.retain(is_new);
        edits.extend(columns::edits(self, renamed)?);
        Ok(edits)
    }

    /// Whether the new name can be put in the place of a mention. Quotes cannot stand within a longer name.
    fn fits(&self, mention: &Mention<'_>) -> bool {
        let is_whole = mention.is_whole() && mention.has_sigil(self.sigil);
        let is_plain = !self.new.contains(['"', '$', '-']) && !mention.before.ends_with('"') && !self.old.contains('"');
        is_plain || (is_whole && !mention.is_in_regex && !self.new.contains(['[', '{']))
    }

    fn refuse_if(&self, line: &Directive<'_>, is_unclear: bool) -> Result<(), String> {
        if is_unclear { Err(self.refusal("check", line.pattern.start)) } else { Ok(()) }
    }

    fn refusal(&self, what: &str, offset: u32) -> String {
        let line = self.chunk.snapshot().lines().line_of(offset) + 1;
        let Rename { sigil, old, .. } = self;
        format!(
            "the {what} on line {line} may depend on the name `{sigil}{old}`, so the test might fail after a rename"
        )
    }
}
