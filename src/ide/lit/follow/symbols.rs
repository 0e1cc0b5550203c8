//! Judges the mentions of a global, a type, a comdat or a named list of metadata.

use rustc_hash::FxHashSet;

use super::assembly::{self, DECORATIONS};
use super::homonyms::Homonyms;
use super::locals::local_names;
use super::mentions::Mention;
use super::vocabulary::{is_distinctive, is_prose, stands_for_type};
use super::{Rename, Verdict};
use crate::ide::lit::lines::Directive;
use crate::ir::{Key, Space};
use crate::lit::Output;

pub struct Symbol {
    space: Space,
    /// The module's names in that space.
    names: FxHashSet<String>,
    /// Those of its values and labels.
    locals: FxHashSet<String>,
    homonyms: Homonyms,
    /// The module refers to it.
    is_used: bool,
}

impl Symbol {
    pub fn new(rename: &Rename<'_>, key: &Key) -> Symbol {
        let space = key.space;
        let chunks = rename.chunk.siblings();
        let symbols = chunks.clone().flat_map(|chunk| &chunk.unit().symbols).filter(|it| it.key.space == space);
        Symbol {
            space,
            is_used: chunks.clone().any(|chunk| chunk.unit().references.iter().any(|it| it.key == *key)),
            names: symbols.map(|symbol| symbol.key.name.to_string()).collect(),
            locals: chunks.flat_map(|chunk| chunk.source().contexts()).flat_map(local_names).collect(),
            homonyms: rename.homonyms,
        }
    }

    pub fn is_known(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub fn judge(&self, line: &Directive<'_>, mention: &Mention<'_>, output: Output) -> Verdict {
        let is_heading = line.suffix == Some("LABEL");
        match output {
            Output::Result => Verdict::Stays,
            // The name of an intrinsic has those of its types.
            _ if self.space == Space::Type && mention.head.starts_with("llvm.") && mention.head.ends_with("s_") => {
                Verdict::Unclear
            }
            _ if !mention.ends_a_stem() || self.is_of_another(mention) => Verdict::Stays,
            _ if self.space != Space::Global => self.judge_by_sigil(mention, output),
            Output::Assembly => assembly::judge(mention, is_heading, self.homonyms, self.is_used),
            _ if mention.is_in_string() && mention.is_set_off() => self.judge_in_string(mention),
            _ if mention.has_sigil("@") => judge_global(mention),
            _ => self.judge_bare(mention, is_heading, output),
        }
    }

    /// Whether the word has a longer name of the module in the place of this one.
    fn is_of_another(&self, mention: &Mention<'_>) -> bool {
        const MOST_AROUND: usize = 200;
        let Mention { word, head, name, .. } = *mention;
        let may_start =
            |&at: &usize| !word[..at].ends_with(char::is_alphanumeric) || DECORATIONS.contains(&&word[..at]);
        let end = head.len() + name.len();
        let starts = (head.len().saturating_sub(MOST_AROUND)..=head.len()).filter(may_start);
        let mut around =
            starts.flat_map(|start| (end..=word.len().min(end + MOST_AROUND)).map(move |end| &word[start..end]));
        around.any(|longer| longer != name && self.is_known(longer))
    }

    fn judge_by_sigil(&self, mention: &Mention<'_>, output: Output) -> Verdict {
        let is_named = mention.head.is_empty() && mention.has_sigil(self.space.sigil()) && !mention.is_in_string();
        // Linking adds a number to the name of a type.
        let is_stem = mention.tail.trim_start_matches(|it: char| it == '.' || it.is_ascii_digit()).is_empty();
        match self.space {
            Space::Type if output == Output::Assembly => Verdict::Stays,
            Space::Type => Verdict::follows_if(
                is_named && is_stem && (!self.locals.contains(mention.word) || stands_for_type(mention)),
            ),
            _ if is_named => Verdict::follows_if(mention.tail.is_empty()),
            Space::Comdat if output != Output::Ir && mention.is_set_off() => Verdict::Unclear,
            _ => Verdict::Stays,
        }
    }

    /// A string that the module has is copied. Another may be made from the name, by a pass that instruments.
    fn judge_in_string(&self, mention: &Mention<'_>) -> Verdict {
        Verdict::unclear_if(!self.homonyms.is_text && (mention.is_whole() || is_distinctive(mention.name)))
    }

    fn judge_bare(&self, mention: &Mention<'_>, is_heading: bool, output: Output) -> Verdict {
        let is_label = mention.opens_line() && mention.after.starts_with(':') && output == Output::Ir && !is_heading;
        if is_label || mention.before.ends_with(['%', '!', '$', '@']) {
            // Inlining names a block after the function.
            let is_exit = mention.head.is_empty() && mention.tail.starts_with(".exit");
            return Verdict::follows_if(is_exit && !self.locals.contains(mention.word));
        }
        let is_in_report = output == Output::Report;
        let is_alone = mention.opens_line() && (mention.after.trim().is_empty() || mention.after.starts_with('('));
        let is_unmistakable = is_distinctive(mention.name) && !self.locals.contains(mention.name);
        // A line that has a name with its sigil needs no other way to tell its function.
        let has_global = mention.before.contains('@') || mention.after.contains('@');
        if !mention.is_whole() {
            // `_ZGV_foo`
            Verdict::unclear_if(is_in_report && mention.is_set_off() && is_unmistakable)
        } else if (is_heading && !has_global) || (is_in_report && is_announced(mention) && !self.homonyms.is_text) {
            // `CHECK-LABEL: add`, `name: add`, `for function 'add'`
            Verdict::Follows
        } else if self.homonyms.is_keyword || is_prose(mention) {
            // `%x = add i32`, `cannot add to it`
            Verdict::unclear_if(is_alone)
        } else if self.homonyms.is_text && is_in_report {
            // `Subprogram: foo`, which is the name in the source
            Verdict::Unclear
        } else if is_unmistakable || (is_alone && !is_in_report) {
            // `test_add`, `f()`
            Verdict::Follows
        } else {
            Verdict::unclear_if(is_in_report)
        }
    }
}

/// Whether a message sets the word off as a name: in quotes, or at its end after a colon.
fn is_announced(mention: &Mention<'_>) -> bool {
    let is_quoted = mention.before.ends_with('\'') && mention.after.starts_with('\'');
    let key = mention.before.trim_end();
    is_quoted || (key.ends_with(':') && !key.ends_with("error:") && mention.after.trim().is_empty())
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
