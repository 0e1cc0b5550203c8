//! What the tools of one dialect do with names.

use super::homonyms::Homonyms;
use super::mentions::Mention;
use super::names::{Change, Symbol};
use super::verdict::Verdict;
use crate::lit::{Command, Output};

/// Each default is that of tools which keep the names that they are given, and make up none.
pub trait Toolchain {
    /// Whether the value of an option, given without its dashes, is never a name of the module.
    fn takes_no_name(&self, _option: &str) -> bool {
        false
    }

    /// Whether a command depends on the name of a symbol that it does not spell out.
    fn command_depends_on(&self, _command: &Command, _symbol: &Symbol, _name: &str) -> bool {
        false
    }

    /// The same of a pattern.
    fn pattern_depends_on(&self, _pattern: &str, _change: &Change) -> bool {
        false
    }

    /// Whether a command may carry one function's locals into another.
    fn inlines(&self, _command: &Command) -> bool {
        false
    }

    /// Whether a pattern is the first line of a function.
    fn opens_function(&self, _pattern: &str) -> bool {
        false
    }

    /// Whether a word only happens to begin with the name, and is one that a pass gives of its own accord.
    fn is_made_by_pass(&self, _mention: &Mention<'_>) -> bool {
        false
    }

    /// Whether a word is what inlining makes of a local's name.
    fn is_inlined_local(&self, _mention: &Mention<'_>) -> bool {
        false
    }

    /// Whether a word is the label that inlining makes of a function's name.
    fn is_inlined_function(&self, _mention: &Mention<'_>) -> bool {
        false
    }

    /// What ends the name of a block on a split edge, after those of the edge's ends with a dot between them.
    fn edge_suffix(&self) -> Option<&'static str> {
        None
    }

    /// Whether a report puts `head` in the place of a local's sigil.
    fn marks_local(&self, _head: &str) -> bool {
        false
    }

    /// Whether a name that both a local and a type have stands for the type.
    fn stands_for_type(&self, _mention: &Mention<'_>) -> bool {
        false
    }

    /// Whether a global's name is one that the language gives.
    fn is_built_in(&self, _word: &str) -> bool {
        false
    }

    /// Whether a word may be a name that the language makes from the one that changes.
    fn may_be_mangled(&self, _mention: &Mention<'_>, _change: &Change) -> bool {
        false
    }

    /// Judges a mention of a symbol that is no function and no variable.
    fn judge_non_global(&self, _mention: &Mention<'_>, _change: &Change, _symbol: &Symbol, _output: Output) -> Verdict {
        Verdict::Unclear
    }

    /// Whether an assembler puts `head` before the name of a symbol.
    fn is_decoration(&self, _head: &str) -> bool {
        false
    }

    /// Whether assembly has the name of a block at this place.
    fn names_block_in_assembly(&self, _mention: &Mention<'_>) -> bool {
        false
    }

    /// Judges a mention of a global in assembly. `is_heading` is true in a `-LABEL` line.
    fn judge_in_assembly(
        &self,
        _mention: &Mention<'_>,
        _is_heading: bool,
        _homonyms: Homonyms,
        _symbol: &Symbol,
    ) -> Verdict {
        Verdict::Unclear
    }
}

/// The tools that have every default.
pub struct PlainTools;

impl Toolchain for PlainTools {}
