//! Judges the mentions of a value or a label.

use rustc_hash::FxHashSet;

use super::homonyms::Homonyms;
use super::mentions::Mention;
use super::owners::owners;
use super::vocabulary::{is_distinctive, is_made_by_pass, is_prose, stands_for_type};
use super::{Rename, Verdict};
use crate::ide::cursor::LocalTarget;
use crate::ir::{Context, Key, Space};
use crate::lit::Output;

pub struct Local {
    sigil: &'static str,
    is_label: bool,
    homonyms: Homonyms,
    /// A type has the same name.
    is_also_type: bool,
    /// The position of its function among those of the module.
    home: usize,
    /// The local names of each function.
    names: Vec<FxHashSet<String>>,
    /// No other function has the name.
    is_unique: bool,
    owners: Vec<Option<usize>>,
}

/// What machine IR puts before a name that it takes from the IR, digits aside.
const MACHINE_HEADS: [&str; 4] = ["ir.", "ir-block.", "bb..", "stack.."];

impl Local {
    pub fn new(target: LocalTarget<'_>, rename: &Rename<'_>) -> Local {
        let chunk = target.chunk;
        let function = chunk.absolute(target.cx.body.span);
        let mut functions = Vec::new();
        let mut names: Vec<FxHashSet<String>> = Vec::new();
        for chunk in chunk.siblings() {
            for cx in chunk.source().contexts() {
                functions.push((chunk.absolute(cx.body.span), cx.body.name.to_string()));
                names.push(local_names(cx));
            }
        }
        Local {
            sigil: rename.sigil,
            is_label: target.block().is_some(),
            homonyms: rename.homonyms,
            is_also_type: chunk.definition(&Key::new(Space::Type, rename.old.as_str())).is_some(),
            home: functions.partition_point(|(span, _)| span.start < function.start),
            is_unique: names.iter().filter(|names| names.contains(&rename.old)).count() == 1,
            names,
            owners: owners(rename.text, &functions, &rename.lines),
        }
    }

    pub fn may_own(&self, line: usize) -> bool {
        self.owners[line].is_none_or(|owner| owner == self.home)
    }

    /// Whether the renamed function, or that of a line, has a name.
    pub fn is_known(&self, line: usize, name: &str) -> bool {
        [Some(self.home), self.owners[line]].into_iter().flatten().any(|it| self.names[it].contains(name))
    }

    pub fn judge(&self, line: usize, mention: &Mention<'_>, output: Output) -> Verdict {
        let verdict = match output {
            Output::Result => Verdict::Stays,
            Output::Assembly if !self.is_label || !is_block_comment(mention) => Verdict::Stays,
            _ if mention.is_in_string() && output == Output::Ir => Verdict::Stays,
            _ if mention.is_whole() && self.is_also_type && stands_for_type(mention) => Verdict::Stays,
            _ if mention.head.is_empty() => self.judge_stem(line, mention, output),
            _ => self.judge_inner(line, mention, output),
        };
        // Another function may have got the name by inlining, or the line may be ours after all.
        match self.owners[line].filter(|&owner| owner != self.home) {
            Some(owner) if self.names[owner].contains(mention.name) => {
                let is_inlined = is_inlined(mention) && !self.names[owner].contains(mention.word);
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
        let splits_its_edge = mention.tail.strip_suffix("_crit_edge").is_some_and(is_edge_from_it);
        let is_another = longer.any(|stem| self.is_known(line, stem)) && !splits_its_edge;
        // `%r.i` is the `%r` of a function that was inlined into this one.
        let is_inlined = is_inlined(mention) && !self.is_unique && self.may_own(line);
        if !mention.ends_a_stem() || is_another || is_inlined || is_made_by_pass(mention) {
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
            Verdict::follows_if(is_whole_pattern && (self.is_label || is_distinctive(mention.name)))
        } else if mention.is_whole() && !self.homonyms.is_text && self.is_listed(mention) {
            Verdict::Follows
        } else {
            Verdict::unclear_if(mention.is_set_off())
        }
    }

    /// As an analysis lists a name: `for.body`, `'loop'`, or `- loop: float = 32.0`.
    fn is_listed(&self, mention: &Mention<'_>) -> bool {
        let is_item = self.is_label && mention.before.trim() == "-" && mention.after.starts_with(':');
        is_item || is_distinctive(mention.name) || mention.before.ends_with('\'')
    }

    /// A name that ends in this one, or has it in the middle.
    fn judge_inner(&self, line: usize, mention: &Mention<'_>, output: Output) -> Verdict {
        let head: String = mention.head.chars().filter(|character| !character.is_ascii_digit()).collect();
        let rest = &mention.word[mention.head.len()..];
        if output == Output::Report && MACHINE_HEADS.contains(&head.as_str()) {
            let stem = Mention { word: rest, head: "", before: self.sigil, ..*mention };
            return self.judge_stem(line, &stem, output);
        }
        let is_local = self.is_written_as_local(mention) && !self.sigil.is_empty();
        let mut stems = (mention.head.len() + 1..=mention.word.len()).filter_map(|end| mention.word.get(..end));
        if !is_local || !mention.head.ends_with('.') || !mention.ends_a_stem() {
            Verdict::Stays
        } else if let Some((target, _)) = rest.split_once("_crit_edge") {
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
        has_sigil || (defines_label && (self.is_label || !mention.is_whole()))
    }
}

fn is_inlined(mention: &Mention<'_>) -> bool {
    mention.tail.strip_prefix(".i").is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

pub fn local_names(cx: Context<'_>) -> FxHashSet<String> {
    cx.body.def_ids().iter().filter_map(|def| Some(cx.name_of(def)?.to_string())).collect()
}

/// Assembly has the names of blocks in its comments, as in `.LBB0_1: # %loop`.
fn is_block_comment(mention: &Mention<'_>) -> bool {
    let before = mention.before.strip_suffix('%').map(str::trim_end);
    before.is_some_and(|before| before.is_empty() || before.ends_with(['#', ';', '@', '/', '!', '}', '-', '*']))
}
