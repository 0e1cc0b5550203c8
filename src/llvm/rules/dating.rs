//! Which releases of LLVM a module may be for.
//!
//! With no release chosen, newer syntax is accepted. So is removed syntax, and what only newer releases
//! forbid, in a file that shows its age by typed pointers or by the compiler that it names.

use super::checker::Checker;
use crate::ir::{Code, Diagnostic, Key, Space};
use crate::llvm::model::{Fact, Pointers, Producer};
use crate::llvm::tables::releases::{Feature, REFEREE};
use crate::llvm::tables::restrictions::Restriction;
use crate::text::Span;

impl Checker<'_> {
    pub fn enforces(self, Restriction(first): Restriction) -> bool {
        match self.source.options.release {
            Some(release) => release >= first,
            None => !self.has_typed_pointers() && self.producer().is_none_or(|release| release >= first),
        }
    }

    /// Whether a release is named, and is older than a change.
    pub fn is_before(self, Restriction(first): Restriction) -> bool {
        self.source.options.release.is_some_and(|release| release < first)
    }

    /// Whether the module is for the release that the tables describe, as far as can be told.
    pub fn is_for_referee(self) -> bool {
        let release = self.source.options.release.or(self.producer());
        release.is_none_or(|release| release == REFEREE) && self.enforces(Restriction(REFEREE))
    }

    /// The release of the compiler that the module names.
    pub fn producer(self) -> Option<u8> {
        self.source.imports.get(&Fact::Producer.key()).map(|Producer(release)| *release)
    }

    pub fn has_typed_pointers(self) -> bool {
        Pointers::of(self.source.imports).is_some_and(|pointers| pointers != Pointers::Opaque)
    }

    /// The error for a feature, unless the module may be for one of the releases that read it.
    pub fn unreadable(self, Feature { what, releases }: Feature, span: Span) -> Option<Diagnostic> {
        let shows_age = || self.has_typed_pointers() || self.producer().is_some_and(|it| it <= releases.last);
        let release = match self.source.options.release {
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
}
