//! Judges the mentions of a module-level name.

use super::mentions::Mention;
use super::names::Symbol;
use super::rename::Rename;
use super::verdict::Verdict;
use super::words::{is_distinctive, is_prose};
use crate::lit::Output;
use crate::lit::lines::Directive;

pub struct Judge<'a> {
    pub rename: &'a Rename<'a>,
    pub symbol: &'a Symbol,
}

impl Judge<'_> {
    pub fn is_known(&self, name: &str) -> bool {
        self.symbol.names.contains(name)
    }

    pub fn judge(&self, line: &Directive<'_>, mention: &Mention<'_>, output: Output) -> Verdict {
        let is_heading = line.suffix == Some("LABEL");
        let Rename { change, homonyms, .. } = self.rename;
        let tools = self.rename.tested.tools;
        match output {
            Output::Result => Verdict::Stays,
            _ if tools.may_be_mangled(mention, change) => Verdict::Unclear,
            _ if !mention.ends_a_stem() || self.is_of_another(mention) => Verdict::Stays,
            _ if !self.symbol.is_global => tools.judge_non_global(mention, change, self.symbol, output),
            Output::Assembly => tools.judge_in_assembly(mention, is_heading, *homonyms, self.symbol),
            _ if mention.is_in_string() && mention.is_set_off() => self.judge_in_string(mention),
            _ if mention.has_sigil(change.sigil) => judge_global(mention, tools.is_built_in(mention.word)),
            _ => self.judge_bare(mention, is_heading, output),
        }
    }

    /// Whether the word has a longer name of the module in the place of this one.
    fn is_of_another(&self, mention: &Mention<'_>) -> bool {
        const MOST_AROUND: usize = 200;
        let Mention { word, head, name, .. } = *mention;
        let may_start = |&at: &usize| {
            !word[..at].ends_with(char::is_alphanumeric) || self.rename.tested.tools.is_decoration(&word[..at])
        };
        let end = head.len() + name.len();
        let starts = (head.len().saturating_sub(MOST_AROUND)..=head.len()).filter(may_start);
        let mut around =
            starts.flat_map(|start| (end..=word.len().min(end + MOST_AROUND)).map(move |end| &word[start..end]));
        around.any(|longer| longer != name && self.is_known(longer))
    }

    /// A string that the module has is copied. Another may be made from the name, by a pass that instruments.
    fn judge_in_string(&self, mention: &Mention<'_>) -> Verdict {
        Verdict::unclear_if(!self.rename.homonyms.is_text && (mention.is_whole() || is_distinctive(mention.name)))
    }

    fn judge_bare(&self, mention: &Mention<'_>, is_heading: bool, output: Output) -> Verdict {
        let is_label = mention.opens_line() && mention.after.starts_with(':') && output == Output::Ir && !is_heading;
        if is_label || mention.before.ends_with(['%', '!', '$', '@']) {
            let is_inlined = self.rename.tested.tools.is_inlined_function(mention);
            return Verdict::follows_if(is_inlined && !self.symbol.locals.contains(mention.word));
        }
        let is_in_report = output == Output::Report;
        let is_alone = mention.opens_line() && (mention.after.trim().is_empty() || mention.after.starts_with('('));
        let is_unmistakable = is_distinctive(mention.name) && !self.symbol.locals.contains(mention.name);
        // A line that has a name with its sigil needs no other way to tell its function.
        let has_global = mention.before.contains('@') || mention.after.contains('@');
        if !mention.is_whole() {
            // `_ZGV_foo`
            Verdict::unclear_if(is_in_report && mention.is_set_off() && is_unmistakable)
        } else if (is_heading && !has_global)
            || (is_in_report && is_announced(mention) && !self.rename.homonyms.is_text)
        {
            // `CHECK-LABEL: add`, `name: add`, `for function 'add'`
            Verdict::Follows
        } else if self.rename.homonyms.is_keyword || is_prose(mention) {
            // `%x = add i32`, `cannot add to it`
            Verdict::unclear_if(is_alone)
        } else if self.rename.homonyms.is_text && is_in_report {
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
fn judge_global(mention: &Mention<'_>, is_built_in: bool) -> Verdict {
    if (is_built_in && !mention.head.is_empty()) || !mention.is_set_off() {
        Verdict::Stays
    } else if mention.head.is_empty() || is_distinctive(mention.name) || mention.head.ends_with('.') {
        Verdict::Follows
    } else {
        Verdict::Unclear
    }
}
