//! Judges the mentions of a global, a type, a comdat or a named list of metadata.

use memchr::memmem;
use rustc_hash::FxHashSet;

use super::Verdict;
use super::mentions::Mention;
use super::vocabulary::{is_distinctive, may_be_register, stands_for_type};
use crate::db::Chunk;
use crate::ide::lit::lines::Directive;
use crate::ir::{Key, Space};
use crate::lit::Output;
use crate::text::lines;

pub struct Symbol {
    space: Space,
    /// The module's names in that space.
    names: FxHashSet<String>,
    /// A value or a label has the same name.
    is_also_local: bool,
    /// A string of the module holds the name.
    is_also_text: bool,
}

/// What assemblers and code generators put before the name of a symbol.
const DECORATIONS: [&str; 12] =
    ["", "_", ".", ".L", "L", "L_", "l_", "L..", "__imp_", "__imp__", ".refptr.", "__emutls_v."];

impl Symbol {
    pub fn new(chunk: Chunk<'_>, key: &Key) -> Symbol {
        let symbols = chunk.siblings().flat_map(|chunk| &chunk.unit().symbols).filter(|it| it.key.space == key.space);
        let has_local = |chunk: Chunk<'_>| chunk.source().contexts().any(|cx| cx.name_id(&key.name).is_some());
        let name = key.name.to_string();
        let text = chunk.snapshot().text();
        let code = lines(text, chunk.region().span).filter_map(|line| line.of(text).split(|&it| it == b';').next());
        let mut strings = code.flat_map(|line| line.split(|&byte| byte == b'"').skip(1).step_by(2));
        Symbol {
            space: key.space,
            names: symbols.map(|symbol| symbol.key.name.to_string()).collect(),
            is_also_local: chunk.siblings().any(has_local),
            is_also_text: strings.any(|string| memmem::find(string, name.as_bytes()).is_some()),
        }
    }

    pub fn is_known(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub fn judge(&self, line: &Directive<'_>, mention: &Mention<'_>, output: Output) -> Verdict {
        let is_heading = line.suffix == Some("LABEL");
        match output {
            Output::Result => Verdict::Stays,
            _ if !mention.ends_a_stem() || self.is_of_another(mention) => Verdict::Stays,
            _ if self.space != Space::Global => self.judge_by_sigil(mention, output),
            Output::Assembly => self.judge_in_assembly(mention, is_heading),
            _ if mention.is_in_string() && mention.is_set_off() => self.judge_in_string(mention),
            _ if mention.has_sigil("@") => judge_global(mention),
            _ => self.judge_bare(mention, is_heading, output),
        }
    }

    /// Whether the word has a longer name of the module in the place of this one.
    fn is_of_another(&self, mention: &Mention<'_>) -> bool {
        const MOST_AROUND: usize = 200;
        let (start, end) = (mention.head.len(), mention.head.len() + mention.name.len());
        let starts = (start.saturating_sub(MOST_AROUND)..=start).filter(|&at| {
            at == 0
                || !mention.word.as_bytes()[at - 1].is_ascii_alphanumeric()
                || DECORATIONS.contains(&&mention.word[..at])
        });
        let mut longer =
            starts.flat_map(|from| (end..=mention.word.len().min(end + MOST_AROUND)).map(move |to| from..to));
        longer.any(|range| {
            range.len() > mention.name.len() && mention.word.get(range).is_some_and(|it| self.is_known(it))
        })
    }

    fn judge_by_sigil(&self, mention: &Mention<'_>, output: Output) -> Verdict {
        let is_named = mention.head.is_empty() && mention.has_sigil(self.space.sigil()) && !mention.is_in_string();
        // Linking adds a number to the name of a type.
        let is_stem = mention.tail.trim_start_matches(|it: char| it == '.' || it.is_ascii_digit()).is_empty();
        match self.space {
            Space::Type if output == Output::Assembly => Verdict::Stays,
            Space::Type => {
                Verdict::follows_if(is_named && is_stem && (!self.is_also_local || stands_for_type(mention)))
            }
            _ if is_named => Verdict::follows_if(mention.tail.is_empty()),
            Space::Comdat if output != Output::Ir && mention.is_set_off() => Verdict::Unclear,
            _ => Verdict::Stays,
        }
    }

    fn judge_in_assembly(&self, mention: &Mention<'_>, is_heading: bool) -> Verdict {
        let is_section = mention.head.starts_with('.') && mention.head.ends_with('.');
        let is_decorated = DECORATIONS.contains(&mention.head) || is_section;
        let is_offset = mention.head.ends_with('-') && mention.head.len() > 1;
        let is_label = mention.after.starts_with(':') || mention.after.starts_with('(');
        let is_mnemonic = mention.opens_line() && !is_label && !mention.after.starts_with('$') && !is_heading;
        if !(is_decorated || is_offset) || !mention.is_set_off() {
            let is_built_on_it = mention.is_set_off() && is_distinctive(mention.name) && !may_be_register(mention.name);
            Verdict::follows_if(is_built_on_it)
        } else if mention.before.ends_with('%') || (mention.is_in_string() && self.is_also_text) {
            Verdict::Stays
        } else if is_heading || (is_label && mention.tail.is_empty()) || mention.after.starts_with('@') {
            Verdict::Follows
        } else if is_mnemonic && !is_distinctive(mention.name) {
            let is_alone = mention.is_whole() && mention.after.trim().is_empty();
            if is_alone { Verdict::Unclear } else { Verdict::Stays }
        } else if may_be_register(mention.name) || (mention.head == "." && !is_distinctive(mention.name)) {
            Verdict::Unclear
        } else {
            Verdict::Follows
        }
    }

    /// A string that the module has is copied. Another may be made from the name, by a pass that instruments.
    fn judge_in_string(&self, mention: &Mention<'_>) -> Verdict {
        if self.is_also_text || (!mention.is_whole() && !is_distinctive(mention.name)) {
            Verdict::Stays
        } else {
            Verdict::Unclear
        }
    }

    fn judge_bare(&self, mention: &Mention<'_>, is_heading: bool, output: Output) -> Verdict {
        let is_local = mention.has_sigil("%") || (mention.opens_line() && mention.after.starts_with(':'));
        // Inlining names a block after the function.
        if is_local && !self.is_also_local && mention.head.is_empty() && mention.tail.starts_with(".exit") {
            return Verdict::Follows;
        }
        let is_other_kind =
            mention.before.ends_with(['%', '!', '$', '@']) || (is_local && output == Output::Ir && !is_heading);
        let is_quoted = mention.before.ends_with('\'') && mention.after.starts_with('\'');
        if is_other_kind || !mention.is_whole() {
            let may_be_built_on_it =
                output == Output::Report && !is_other_kind && mention.is_set_off() && is_distinctive(mention.name);
            if may_be_built_on_it { Verdict::Unclear } else { Verdict::Stays }
        } else if is_heading || is_quoted || (is_distinctive(mention.name) && !self.is_also_local) {
            Verdict::Follows
        } else if output == Output::Report
            || mention.after.starts_with('(')
            || (mention.opens_line() && mention.after.trim().is_empty())
        {
            Verdict::Unclear
        } else {
            Verdict::Stays
        }
    }
}

/// Passes name their globals after others: `@f.cold`, `@switch.table.f`, `@__profc_f`.
fn judge_global(mention: &Mention<'_>) -> Verdict {
    let is_intrinsic = mention.word.starts_with("llvm.") && !mention.head.is_empty();
    if is_intrinsic || !mention.is_set_off() {
        Verdict::Stays
    } else if mention.head.is_empty() || is_distinctive(mention.name) || mention.head.ends_with('.') {
        Verdict::Follows
    } else {
        Verdict::Unclear
    }
}
