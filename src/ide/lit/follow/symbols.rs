//! Judges the mentions of a global, a type, a comdat or a named list of metadata.

use rustc_hash::FxHashSet;

use super::homonyms::Homonyms;
use super::locals::local_names;
use super::mentions::Mention;
use super::vocabulary::{is_distinctive, is_prose, may_be_register, stands_for_type};
use super::{Rename, Verdict};
use crate::ide::lit::lines::Directive;
use crate::ir::Space;
use crate::lit::Output;

pub struct Symbol {
    space: Space,
    /// The module's names in that space.
    names: FxHashSet<String>,
    /// Those of its values and labels.
    locals: FxHashSet<String>,
    homonyms: Homonyms,
}

/// What assemblers and code generators put before the name of a symbol.
const DECORATIONS: [&str; 12] =
    ["", "_", ".", ".L", "L", "L_", "l_", "L..", "__imp_", "__imp__", ".refptr.", "__emutls_v."];

impl Symbol {
    pub fn new(rename: &Rename<'_>, space: Space) -> Symbol {
        let chunks = rename.chunk.siblings();
        let symbols = chunks.clone().flat_map(|chunk| &chunk.unit().symbols).filter(|it| it.key.space == space);
        Symbol {
            space,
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
            Output::Assembly => self.judge_in_assembly(mention, is_heading),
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

    fn judge_in_assembly(&self, mention: &Mention<'_>, is_heading: bool) -> Verdict {
        let is_section = mention.head.starts_with('.') && mention.head.ends_with('.');
        let is_decorated = DECORATIONS.contains(&mention.head) || is_section;
        let is_offset = mention.head.ends_with('-') && mention.head.len() > 1;
        let is_label = mention.after.starts_with(':') || mention.after.starts_with('(');
        let is_mnemonic = mention.opens_line() && !is_label && !mention.after.starts_with('$') && !is_heading;
        if !(is_decorated || is_offset) || !mention.is_set_off() {
            let is_built_on_it = mention.is_set_off() && is_distinctive(mention.name) && !may_be_register(mention.name);
            Verdict::follows_if(is_built_on_it)
        } else if mention.before.ends_with('%') || (self.homonyms.is_text && is_from_debug_info(mention)) {
            Verdict::Stays
        } else if is_heading || (is_label && mention.tail.is_empty()) || mention.after.starts_with('@') {
            Verdict::Follows
        } else if is_mnemonic && !is_distinctive(mention.name) {
            let is_alone = mention.is_whole() && mention.after.trim().is_empty();
            Verdict::unclear_if(is_alone)
        } else if may_be_register(mention.name) || (mention.head == "." && !is_distinctive(mention.name)) {
            Verdict::Unclear
        } else {
            Verdict::Follows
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
        let is_quoted = mention.before.ends_with('\'') && mention.after.starts_with('\'');
        let is_alone = mention.opens_line() && (mention.after.trim().is_empty() || mention.after.starts_with('('));
        let is_unmistakable = is_distinctive(mention.name) && !self.locals.contains(mention.name);
        if !mention.is_whole() {
            Verdict::unclear_if(is_in_report && mention.is_set_off() && is_unmistakable)
        } else if self.homonyms.is_keyword || is_prose(mention) {
            Verdict::unclear_if(is_alone)
        } else if self.homonyms.is_text && is_in_report && !is_heading {
            Verdict::Unclear
        } else if is_heading || is_quoted || is_unmistakable || (is_alone && !is_in_report) {
            Verdict::Follows
        } else {
            Verdict::unclear_if(is_in_report)
        }
    }
}

/// Assembly has the source's names in its strings, and in comments such as `DEBUG_VALUE: f:x`.
fn is_from_debug_info(mention: &Mention<'_>) -> bool {
    mention.is_in_string() || mention.before.contains("DEBUG_") || mention.after.contains("DW_")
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
