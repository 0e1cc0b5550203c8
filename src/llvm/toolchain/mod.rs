//! What `opt`, `llc` and their kin do with names, for carrying a rename into a test's check lines.
//!
//! All of it is a guess from the words of one pattern or command. Where a guess could break a test,
//! the verdict is that it is unclear.

mod assembly;
mod vocabulary;

use crate::ir::Space;
use crate::lit::follow::{Change, Homonyms, Mention, Symbol, Toolchain, Verdict};
use crate::lit::{Command, Output};

pub struct Tools;

impl Toolchain for Tools {
    fn takes_no_name(&self, option: &str) -> bool {
        const NAMELESS: [&str; 8] =
            ["passes", "mtriple", "march", "mcpu", "mattr", "aa-pipeline", "debug-only", "stop-"];
        NAMELESS.iter().any(|start| option.starts_with(start))
    }

    fn command_depends_on(&self, command: &Command, symbol: &Symbol, name: &str) -> bool {
        let is_of_library = !symbol.is_defined && vocabulary::means_something(name);
        let shows_encoding = command.program == "llvm-bcanalyzer";
        self.is_built_in(name) || (symbol.is_global && (is_of_library || shows_encoding))
    }

    fn pattern_depends_on(&self, pattern: &str, change: &Change) -> bool {
        // A summary is sorted by a hash of each name.
        let shows_hashes = is_of(Space::Global, change) && (pattern.contains("= gv:") || pattern.contains("guid"));
        let counts_unnamed = change.is_numbered && pattern.contains("__unnamed_");
        shows_hashes || counts_unnamed
    }

    fn inlines(&self, command: &Command) -> bool {
        command.arguments.iter().any(|word| word.contains("inline"))
    }

    fn opens_function(&self, pattern: &str) -> bool {
        pattern.trim_start().starts_with("define")
    }

    fn is_made_by_pass(&self, mention: &Mention<'_>) -> bool {
        vocabulary::is_made_by_pass(mention)
    }

    /// `%r.i`
    fn is_inlined_local(&self, mention: &Mention<'_>) -> bool {
        mention.tail.strip_prefix(".i").is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    }

    /// `f.exit:`
    fn is_inlined_function(&self, mention: &Mention<'_>) -> bool {
        mention.head.is_empty() && mention.tail.starts_with(".exit")
    }

    fn edge_suffix(&self) -> Option<&'static str> {
        Some("_crit_edge")
    }

    /// Machine IR does, as in `%stack.0.slot`.
    fn marks_local(&self, head: &str) -> bool {
        let without_digits: String = head.chars().filter(|character| !character.is_ascii_digit()).collect();
        ["ir.", "ir-block.", "bb..", "stack.."].contains(&without_digits.as_str())
    }

    fn stands_for_type(&self, mention: &Mention<'_>) -> bool {
        vocabulary::stands_for_type(mention)
    }

    fn is_built_in(&self, word: &str) -> bool {
        word.starts_with("llvm.")
    }

    /// The name of an intrinsic has those of its types.
    fn may_be_mangled(&self, mention: &Mention<'_>, change: &Change) -> bool {
        is_of(Space::Type, change) && self.is_built_in(mention.head) && mention.head.ends_with("s_")
    }

    fn judge_non_global(&self, mention: &Mention<'_>, change: &Change, symbol: &Symbol, output: Output) -> Verdict {
        let is_named = mention.head.is_empty() && mention.has_sigil(change.sigil) && !mention.is_in_string();
        if is_of(Space::Type, change) {
            // Linking adds a number to the name of a type.
            let is_stem = mention.tail.trim_start_matches(|it: char| it == '.' || it.is_ascii_digit()).is_empty();
            let is_type = !symbol.locals.contains(mention.word) || self.stands_for_type(mention);
            Verdict::follows_if(output != Output::Assembly && is_named && is_stem && is_type)
        } else if is_named {
            Verdict::follows_if(mention.tail.is_empty())
        } else {
            Verdict::unclear_if(is_of(Space::Comdat, change) && output != Output::Ir && mention.is_set_off())
        }
    }

    fn is_decoration(&self, head: &str) -> bool {
        assembly::DECORATIONS.contains(&head)
    }

    fn names_block_in_assembly(&self, mention: &Mention<'_>) -> bool {
        assembly::is_block_comment(mention)
    }

    fn judge_in_assembly(
        &self,
        mention: &Mention<'_>,
        is_heading: bool,
        homonyms: Homonyms,
        symbol: &Symbol,
    ) -> Verdict {
        assembly::judge(mention, is_heading, homonyms, symbol.is_used)
    }
}

/// Whether it is a symbol of this name space that changes.
fn is_of(space: Space, change: &Change) -> bool {
    change.sigil == space.sigil()
}
