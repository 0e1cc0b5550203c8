//! Judges the mentions of a value or a label.

use super::homonyms::Homonyms;
use super::mentions::Mention;
use super::names::Local;
use super::owners::owners;
use super::rename::Rename;
use super::toolchain::Toolchain;
use super::verdict::Verdict;
use super::words::{is_distinctive, is_prose};
use crate::lit::Output;

pub struct Judge<'a> {
    local: &'a Local,
    tools: &'a dyn Toolchain,
    sigil: &'static str,
    homonyms: Homonyms,
    /// No other function has the name.
    is_unique: bool,
    /// For each line, the position of its function.
    owners: Vec<Option<usize>>,
}

impl<'a> Judge<'a> {
    pub fn new(rename: &Rename<'a>, local: &'a Local) -> Judge<'a> {
        Judge {
            local,
            tools: rename.tested.tools,
            sigil: rename.change.sigil,
            homonyms: rename.homonyms,
            is_unique: local.functions.iter().filter(|it| it.locals.contains(&rename.change.old)).count() == 1,
            owners: owners(rename, &local.functions),
        }
    }

    fn has_local(&self, function: usize, name: &str) -> bool {
        self.local.functions[function].locals.contains(name)
    }

    pub fn may_own(&self, line: usize) -> bool {
        self.owners[line].is_none_or(|owner| owner == self.local.home)
    }

    /// Whether the renamed function, or that of a line, has a name.
    pub fn is_known(&self, line: usize, name: &str) -> bool {
        [Some(self.local.home), self.owners[line]].into_iter().flatten().any(|it| self.has_local(it, name))
    }

    pub fn judge(&self, line: usize, mention: &Mention<'_>, output: Output) -> Verdict {
        let verdict = match output {
            Output::Result => Verdict::Stays,
            Output::Assembly if !self.local.is_label || !self.tools.names_block_in_assembly(mention) => Verdict::Stays,
            _ if mention.is_in_string() && output == Output::Ir => Verdict::Stays,
            _ if mention.is_whole() && self.local.is_also_type && self.tools.stands_for_type(mention) => Verdict::Stays,
            _ if mention.head.is_empty() => self.judge_stem(line, mention, output),
            _ => self.judge_inner(line, mention, output),
        };
        // Another function may have got the name by inlining, or the line may be ours after all.
        match self.owners[line].filter(|&owner| owner != self.local.home) {
            Some(owner) if self.has_local(owner, mention.name) => {
                let is_inlined = self.tools.is_inlined_local(mention) && !self.has_local(owner, mention.word);
                Verdict::unclear_if(is_inlined && verdict != Verdict::Stays)
            }
            Some(_) if verdict == Verdict::Follows && !self.is_unique => Verdict::Unclear,
            _ => verdict,
        }
    }

    /// The name itself, or one that a pass made by adding to it.
    fn judge_stem(&self, line: usize, mention: &Mention<'_>, output: Output) -> Verdict {
        let mut longer = (mention.name.len() + 1..=mention.word.len()).filter_map(|end| mention.word.get(..end));
        let is_edge_from_it = |rest: &str| self.is_known(line, rest.trim_start_matches('.'));
        let edge = self.tools.edge_suffix().and_then(|suffix| mention.tail.strip_suffix(suffix));
        let splits_its_edge = edge.is_some_and(is_edge_from_it);
        let is_another = longer.any(|stem| self.is_known(line, stem)) && !splits_its_edge;
        // It may be the namesake in a function that was inlined into this one.
        let is_inlined = self.tools.is_inlined_local(mention) && !self.is_unique && self.may_own(line);
        if !mention.ends_a_stem() || is_another || is_inlined || self.tools.is_made_by_pass(mention) {
            Verdict::Stays
        } else if self.is_written_as_local(mention) {
            // `%loop`, `%loop.exit`, `loop:`
            Verdict::Follows
        } else if mention.is_in_regex && mention.before.ends_with(".*") {
            // `%{{.*loop}}`
            Verdict::Unclear
        } else if self.homonyms.is_keyword || is_prose(mention) || mention.before.ends_with(['@', '$', '!']) {
            // `load i8, ptr`, `must be a string`, `@loop`
            Verdict::Stays
        } else if output != Output::Report {
            // `CHECK: entry`
            let is_whole_pattern = mention.opens_line() && mention.after.trim().is_empty();
            Verdict::follows_if(is_whole_pattern && (self.local.is_label || is_distinctive(mention.name)))
        } else if mention.is_whole() && !self.homonyms.is_text && self.is_listed(mention) {
            Verdict::Follows
        } else {
            Verdict::unclear_if(mention.is_set_off())
        }
    }

    /// As an analysis lists a name: `for.body`, `'loop'`, or `- loop: float = 32.0`.
    fn is_listed(&self, mention: &Mention<'_>) -> bool {
        let is_item = self.local.is_label && mention.before.trim() == "-" && mention.after.starts_with(':');
        is_item || is_distinctive(mention.name) || mention.before.ends_with('\'')
    }

    /// A name that ends in this one, or has it in the middle.
    fn judge_inner(&self, line: usize, mention: &Mention<'_>, output: Output) -> Verdict {
        let rest = &mention.word[mention.head.len()..];
        if output == Output::Report && self.tools.marks_local(mention.head) {
            let stem = Mention { word: rest, head: "", before: self.sigil, ..*mention };
            return self.judge_stem(line, &stem, output);
        }
        let is_local = self.is_written_as_local(mention) && !self.sigil.is_empty();
        let mut stems = (mention.head.len() + 1..=mention.word.len()).filter_map(|end| mention.word.get(..end));
        if !is_local || !mention.head.ends_with('.') || !mention.ends_a_stem() {
            Verdict::Stays
        } else if let Some((target, _)) = self.tools.edge_suffix().and_then(|suffix| rest.split_once(suffix)) {
            let source = mention.head.trim_end_matches('.');
            let is_its_edge = target == mention.name && self.is_known(line, source);
            let is_another = self.is_known(line, target) && target != mention.name;
            if is_its_edge || is_another { Verdict::follows_if(is_its_edge) } else { Verdict::Unclear }
        } else {
            let is_known = stems.any(|stem| self.is_known(line, stem));
            // `%slot.0.sum` may be made from two names.
            let mut heads = mention.head.match_indices('.').map(|(at, _)| &mention.head[..at]);
            Verdict::unclear_if(!is_known && heads.any(|head| self.is_known(line, head)))
        }
    }

    fn is_written_as_local(&self, mention: &Mention<'_>) -> bool {
        let ends_as_label = mention.after.starts_with(':') || mention.after.starts_with("{{");
        let defines_label = mention.opens_line() && ends_as_label;
        let has_sigil = mention.has_sigil(self.sigil) && !mention.before.ends_with('@');
        has_sigil || (defines_label && (self.local.is_label || !mention.is_whole()))
    }
}
