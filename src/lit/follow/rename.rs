//! One rename in one test: the check lines that it concerns, and how verdicts become edits or a refusal.

use super::homonyms::Homonyms;
use super::mentions::{Mention, mentions};
use super::names::Change;
use super::readers::Readers;
use super::toolchain::Toolchain;
use super::verdict::Verdict;
use crate::lit::lines::{Directive, directives};
use crate::lit::{Output, Script, Test};
use crate::text::{Edit, LineIndex, Span};

/// The module in which the name is, within the text of its test.
#[derive(Clone, Copy)]
pub struct Tested<'a> {
    pub text: &'a [u8],
    pub lines: &'a LineIndex,
    pub module: Span,
    /// The module's name, if `split-file` cuts it out.
    pub part: Option<&'a str>,
    pub tools: &'a dyn Toolchain,
}

pub struct Rename<'a> {
    pub(super) tested: Tested<'a>,
    pub(super) script: &'a Script,
    pub(super) change: Change,
    pub(super) homonyms: Homonyms,
    pub(super) readers: Readers<'a>,
    /// Those that are matched against something made from the module.
    pub(super) lines: Vec<Directive<'a>>,
}

impl<'a> Rename<'a> {
    pub fn new(test: &'a Test, tested: Tested<'a>, change: Change) -> Rename<'a> {
        let readers = Readers::of(test, tested.part);
        let mut lines = directives(tested.text, &test.checks);
        lines.retain(|line| !readers.outputs(line.prefix).is_empty());
        let homonyms = Homonyms::of(tested.text, tested.module, change.sigil, &change.old, &test.checks);
        Rename { tested, script: &test.script, change, homonyms, readers, lines }
    }

    /// `judge` is given the position of a line, a mention in it, and an output that it is matched against.
    pub(super) fn edits(&self, judge: impl Fn(usize, &Mention<'_>, Output) -> Verdict) -> Result<Vec<Edit>, String> {
        let mut edits = Vec::new();
        // The numbers of the output are not those of the input.
        for (index, line) in self.lines.iter().enumerate().filter(|_| !self.change.is_numbered) {
            for mention in mentions(self.tested.text, line.pattern, &self.change.old) {
                let outputs = self.readers.outputs(line.prefix).iter();
                let verdicts: Vec<Verdict> = outputs.map(|&output| judge(index, &mention, output)).collect();
                if verdicts.iter().all(|&verdict| verdict == Verdict::Stays) {
                    continue;
                }
                let all_follow = verdicts.iter().all(|&verdict| verdict == Verdict::Follows);
                self.refuse_if(line, !all_follow || !self.fits(&mention) || self.readers.is_shared(line.prefix))?;
                edits.push(Edit::new(mention.span, self.change.new.as_str()));
            }
        }
        Ok(edits)
    }

    /// Whether the new name can be put in the place of a mention. Quotes cannot stand within a longer name.
    fn fits(&self, mention: &Mention<'_>) -> bool {
        let is_whole = mention.is_whole() && mention.has_sigil(self.change.sigil);
        let is_plain = !self.change.new.contains(['"', '$', '-'])
            && !mention.before.ends_with('"')
            && !self.change.old.contains('"');
        is_plain || (is_whole && !mention.is_in_regex && !self.change.new.contains(['[', '{']))
    }

    pub(super) fn refuse_if(&self, line: &Directive<'_>, is_unclear: bool) -> Result<(), String> {
        if is_unclear { Err(self.refusal("check", line.pattern.start)) } else { Ok(()) }
    }

    pub(super) fn refusal(&self, what: &str, offset: u32) -> String {
        let line = self.tested.lines.line_of(offset) + 1;
        let Change { sigil, old, .. } = &self.change;
        format!(
            "the {what} on line {line} may depend on the name `{sigil}{old}`, so the test might fail after a rename"
        )
    }
}
