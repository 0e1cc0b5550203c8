//! Whether a module's pointers are typed, as `i8*` is, and what follows from that in each release.

use std::sync::Arc;

use super::{Fact, Producer};
use crate::ir::{Imports, Summary};
use crate::llvm::tables::releases::{LAST_WITH_POINTEES, OPAQUE_POINTERS};

/// The kinds of pointer type that are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointers {
    Typed,
    Opaque,
    TypedThenOpaque,
    OpaqueThenTyped,
}

impl Pointers {
    /// `None` if the module writes no pointer type at all.
    pub fn of(imports: &Imports) -> Option<Pointers> {
        imports.get(&Fact::Pointers.key()).copied()
    }

    pub fn then(self, later: Pointers) -> Pointers {
        match self {
            _ if self == later => self,
            Pointers::Typed | Pointers::TypedThenOpaque => Pointers::TypedThenOpaque,
            Pointers::Opaque | Pointers::OpaqueThenTyped => Pointers::OpaqueThenTyped,
        }
    }
}

impl Summary for Pointers {
    fn followed_by(&self, later: &dyn Summary) -> Option<Arc<dyn Summary>> {
        let later = *later.get::<Pointers>()?;
        let both = self.then(later);
        (both != later).then(|| Arc::new(both) as Arc<dyn Summary>)
    }
}

/// What becomes of the type that a pointer points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointees {
    /// New text says `ptr`.
    Absent,
    /// New text writes it, as the old does, but LLVM does not look at it.
    Ignored,
    /// It is part of the pointer's type.
    Compared,
}

impl Pointees {
    pub fn of(imports: &Imports, release: Option<u8>) -> Pointees {
        let reader = || release.or_else(|| imports.get(&Fact::Producer.key()).map(|Producer(release)| *release));
        match (Pointers::of(imports), release) {
            // For a release without `ptr`, that is one mistake and not one on each line.
            (Some(Pointers::Opaque), _) => Pointees::Absent,
            (_, Some(release)) if !OPAQUE_POINTERS.releases.include(release) => Pointees::Compared,
            // The one release that has both kinds goes by the first that it meets.
            (Some(Pointers::TypedThenOpaque), Some(LAST_WITH_POINTEES)) => Pointees::Compared,
            (Some(Pointers::Typed), _) if reader().is_none_or(|it| it <= LAST_WITH_POINTEES) => Pointees::Compared,
            (Some(Pointers::Typed), _) => Pointees::Ignored,
            _ => Pointees::Absent,
        }
    }
}
