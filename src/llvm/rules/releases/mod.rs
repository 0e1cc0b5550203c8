//! What the chosen release of LLVM cannot read, and the rules that only older releases have.
//!
//! Without `--llvm-version` only removed syntax is reported: the rest is right for some release.

mod attributes;
mod callbr;
pub mod globals;
pub mod instructions;
pub mod numbering;
pub mod starred_calls;

use super::checker::Checker;
use super::verdict::Checked;
use crate::ir::{Code, Diagnostic, Key, Space};
use crate::llvm::edit::{change_type, without_expression};
use crate::llvm::model::{Dated, Length, Pointers, Type};
use crate::llvm::tables::releases::{
    Feature, INRANGE_INDEX, LAST_WITH_POINTEES, MMX, OPAQUE_POINTERS, Releases, Syntax,
};
use crate::text::Span;

const ONE_LANE: Length = Length { count: 1, scalable: false };

impl Checker<'_> {
    /// The chosen release, if it is one of these.
    fn chosen_among(self, releases: Releases) -> Option<u8> {
        self.source.options.release.filter(|&release| releases.include(release))
    }

    /// Fails if the feature `is_used`, and the chosen release lacks it.
    fn needs(self, is_used: bool, feature: Feature, span: Span) -> Checked {
        let error = is_used.then(|| self.unreadable(feature, span)).flatten();
        error.map_or(Ok(()), |error| Err(error.into()))
    }
}

pub fn check_syntax(checker: Checker<'_>) {
    let errors = checker.tables.dated.iter().filter_map(|dated| unreadable(checker, dated));
    errors.for_each(|error| checker.note(error));
    let enforced = checker.tables.restricted.iter().filter(|(restriction, _)| checker.enforces(*restriction));
    enforced.for_each(|(_, error)| checker.note(error.clone()));
    check_mixed_pointers(checker);
}

fn unreadable(checker: Checker<'_>, &Dated { feature, span }: &Dated) -> Option<Diagnostic> {
    let error = checker.unreadable(feature, span)?;
    Some(match feature.what {
        Syntax::Expression(_) => error.fixed_by(move |source, _| without_expression(source, span)),
        _ if feature == INRANGE_INDEX => *checker.removable(error),
        _ if feature == MMX => error.with_fix(change_type(span, &Type::Integer(64).repeated(Some(ONE_LANE)))),
        _ => error,
    })
}

fn check_mixed_pointers(checker: Checker<'_>) {
    if checker.source.options.release == Some(LAST_WITH_POINTEES)
        && Pointers::of(checker.source.imports) == Some(Pointers::TypedThenOpaque)
        && let Some(first) = checker.tables.dated.iter().find(|dated| dated.feature == OPAQUE_POINTERS)
    {
        let message = format!("LLVM {LAST_WITH_POINTEES} cannot read `ptr` in a file whose first pointer is typed");
        checker.note(Diagnostic::new(Code::WrongRelease, first.span, message).once_for(Key::new(Space::Fact, "ptr")));
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::{Fixture, check, check_fix_all, check_with};
    use crate::ide::fix_all::Boldness;
    use crate::ir::Options;

    fn release(release: u8) -> Options {
        Options { release: Some(release), ..Options::default() }
    }

    #[test]
    fn newer_syntax_is_reported_once_with_its_release() {
        check_with(
            release(14),
            "@a = global ptr null\n;           ^^^ error: wrong-release came with LLVM 15\ndefine void @f(ptr %p) {\n  ret void\n}",
        );
        check("@a = global float +inf");
    }

    #[test]
    fn removed_syntax_is_accepted_in_a_file_that_shows_its_age() {
        check("@a = global i8 and (i8 1, i8 2)\n;              ^^^ error: wrong-release removed in LLVM 18");
        check("@a = global i8 and (i8 1, i8 2)\n@p = global i8* @a");
        check("@a = global i8 and (i8 1, i8 2)\n!llvm.ident = !{!0}\n!0 = !{!\"clang version 17.0.1\"}");
        check_with(release(17), "@a = global i8 and (i8 1, i8 2)");
        check_with(release(18), "%t = type opaque\n@a = global %t undef\ndeclare void @f(label)");
    }

    #[test]
    fn gaps_in_the_numbering_came_with_18() {
        let text = "define i8 @f() {\n  %5 = add i8 1, 1\n  ret i8 %5\n}";
        check_with(release(17), &text.replace("1, 1\n", "1, 1\n; ^^ error: numbering needs `%1`\n"));
        check_fix_all(Boldness::Guess, text, text);
        let offered = Fixture::with(release(17), text).fixes();
        assert_eq!(offered.iter().map(|fix| (&*fix.title, fix.safe)).collect::<Vec<_>>(), [("Renumber", false)]);
    }
}
