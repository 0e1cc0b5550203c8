//! Syntax that the chosen release of LLVM cannot read.
//!
//! With no release chosen, newer syntax is accepted, and so is removed syntax in a file that shows
//! its age by typed pointers or by the compiler that it names.

use crate::ir::{Code, Damage, Diagnostic, Fix, Key, Rewrite, Source, Space};
use crate::llvm::model::{Fact, Producer, Stated, Tables};
use crate::llvm::tables::releases::{Feature, LOCAL_NUMBER_GAPS, REFEREE};
use crate::text::Span;

pub fn check(source: Source<'_>, tables: &Tables, found: &mut Vec<Diagnostic>) {
    found.extend(tables.dated.iter().filter_map(|dated| unreadable(source, dated.feature, dated.span)));

    let since = LOCAL_NUMBER_GAPS.releases.first;
    let Some(release) = source.options.release.filter(|&release| release < since) else { return };
    for cx in source.contexts().filter(|cx| cx.body.damage == Damage::None && cx.bindings.too_low.is_empty()) {
        found.extend(cx.bindings.gaps.iter().map(|&(def, next)| {
            let message = format!(
                "LLVM {release} needs `%{next}` here; {} is allowed since LLVM {since}",
                LOCAL_NUMBER_GAPS.what
            );
            let mut rewrite = Rewrite::default();
            rewrite.renumber();
            // A gap is the only trace of a lost line, so closing it is a guess.
            Diagnostic::new(Code::Numbering, cx.body[def].span, message).with_fix(Fix::new("Renumber", rewrite))
        }));
    }
}

/// The error for a feature, unless the module may be for one of the releases that read it.
pub fn unreadable(source: Source<'_>, Feature { what, releases }: Feature, span: Span) -> Option<Diagnostic> {
    let shows_age = || {
        source.imports.get::<Stated>(&Fact::TypedPointers.key()).is_some()
            || producer(source).is_some_and(|it| it <= releases.last)
    };
    let release = match source.options.release {
        Some(release) if releases.include(release) => return None,
        None if releases.last >= REFEREE || shows_age() => return None,
        release => release.unwrap_or(REFEREE),
    };
    let error = |change: String| {
        Diagnostic::new(Code::WrongRelease, span, format!("LLVM {release} cannot read {what}: {change}"))
    };
    Some(if release < releases.first {
        // The file is for a newer release, and once is enough to say so.
        error(format!("it came with LLVM {}", releases.first))
            .once_for(Key::new(Space::Fact, what.to_string().as_str()))
    } else {
        error(format!("it was removed in LLVM {}", releases.last + 1))
    })
}

/// The release of the compiler that the module names.
pub fn producer(source: Source<'_>) -> Option<u8> {
    source.imports.get(&Fact::Producer.key()).map(|Producer(release)| *release)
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
