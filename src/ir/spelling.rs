//! How dialect-neutral fixes write text.

use super::{DefId, EntryId, InstId, Key, Local, Name, Rewrite, Snippet, UseId};
use crate::text::Edit;

/// Spells new text as the author of one function spells theirs.
pub trait Spelling {
    /// A local name where it is used, or where a value is defined.
    fn local(&self, name: &Name) -> String;

    /// A label where it opens its block, with the colon.
    fn label(&self, name: &Name) -> String;

    /// The edit that writes a name on a definition that has none.
    fn write_name(&self, def: DefId, name: &Name) -> Edit;

    /// A new name for a block, built on `word`.
    fn block_name(&self, word: &str) -> Name {
        word.into()
    }

    /// One entry of a phi by itself, for titles and messages.
    fn incoming(&self, phi: InstId, value: &str, from: &str) -> String;

    fn add_incoming(&self, rewrite: &mut Rewrite, phi: InstId, entries: Vec<(Snippet, Local)>);

    /// Removes some of a phi's entries, given in order, with their separators.
    fn remove_incoming(&self, rewrite: &mut Rewrite, phi: InstId, entries: &[EntryId]);

    /// A phi of the type of `like`. `None` if that type is unknown.
    fn phi(&self, result: Local, like: DefId, entries: Vec<(Snippet, Local)>) -> Option<Snippet>;

    fn branch(&self, to: Local) -> Snippet;

    /// A branch to one of two blocks, if `condition` is of the type for that.
    fn branch_if(&self, _condition: DefId, _then: Local, _otherwise: Local) -> Option<Snippet> {
        None
    }

    /// Takes some of a terminator's targets out, with the tests that lead to them. `None` if it cannot do without.
    fn remove_targets(&self, _rewrite: &mut Rewrite, _targets: &[UseId]) -> Option<()> {
        None
    }

    /// What opens a comment that runs to the end of its line.
    fn comment_sign(&self) -> u8 {
        b';'
    }

    /// The terminator of a block whose end is never reached.
    fn unreachable(&self) -> Option<Snippet> {
        None
    }

    /// The type of the function's result, as [`super::Typing::type_of`] spells it, if it has one.
    fn return_type(&self) -> Option<String> {
        None
    }

    /// A return of `value`, or else of zero if the function has a result.
    fn ret(&self, _value: Option<DefId>) -> Option<Snippet> {
        None
    }

    /// A number as a constant of the type of `like`, if that type has it. Zero may be `null` or `false`.
    fn number(&self, _like: DefId, _number: i64) -> Option<String> {
        None
    }

    /// A symbol of the module as an operand, if one may stand at the place of a use.
    fn symbol(&self, _key: &Key, _at: UseId) -> Option<String> {
        None
    }
}
