//! Carries a rename into a test's check lines, so that a test that passed still passes.
//!
//! A check line speaks of a tool's output, not of the IR beside it. So each mention of the old name
//! is judged by what its line is matched against. If one cannot be judged, the rename is refused.
//! What a dialect's own tools do with names is asked of its [`Toolchain`].

mod columns;
mod commands;
mod fragile;
mod homonyms;
mod locals;
mod mentions;
mod names;
mod owners;
mod readers;
mod rename;
mod symbols;
mod toolchain;
mod verdict;
mod words;

pub use homonyms::Homonyms;
pub use mentions::Mention;
pub use names::{Change, Function, Local, Symbol};
pub use rename::{Rename, Tested};
pub use toolchain::{PlainTools, Toolchain};
pub use verdict::Verdict;
pub use words::is_distinctive;

use crate::text::Edit;

impl Rename<'_> {
    /// The edits of check lines that go with `renamed`, those of the code. An error says why the test might break.
    pub fn of_local(&self, local: &Local, renamed: &[Edit]) -> Result<Vec<Edit>, String> {
        let judge = locals::Judge::new(self, local);
        commands::check_local(self)?;
        for (index, line) in self.lines.iter().enumerate().filter(|&(index, _)| judge.may_own(index)) {
            self.refuse_if(line, fragile::of_local(self, line, &|name| judge.is_known(index, name)))?;
        }
        let names = self.edits(|index, mention, output| judge.judge(index, mention, output))?;
        self.complete(names, renamed)
    }

    /// The same for a module-level name. `function_at` names the function in which an offset lies.
    pub fn of_symbol(
        &self,
        symbol: &Symbol,
        function_at: &dyn Fn(u32) -> Option<String>,
        renamed: &[Edit],
    ) -> Result<Vec<Edit>, String> {
        let judge = symbols::Judge { rename: self, symbol };
        commands::check_symbol(self, symbol)?;
        for line in &self.lines {
            let around = function_at(line.pattern.start);
            self.refuse_if(line, fragile::of_symbol(self, line, around.as_deref(), &|name| judge.is_known(name)))?;
        }
        let names = self.edits(|index, mention, output| judge.judge(&self.lines[index], mention, output))?;
        self.complete(names, renamed)
    }

    /// Adds the edits of columns. A check line that quotes a `; preds` comment is among the `renamed` already.
    fn complete(&self, mut edits: Vec<Edit>, renamed: &[Edit]) -> Result<Vec<Edit>, String> {
        let is_new = |edit: &Edit| {
            let next = renamed.get(renamed.partition_point(|other| other.span.end <= edit.span.start));
            next.is_none_or(|other| !other.span.overlaps(edit.span))
        };
        edits.retain(is_new);
        edits.extend(columns::edits(self, renamed)?);
        Ok(edits)
    }
}
