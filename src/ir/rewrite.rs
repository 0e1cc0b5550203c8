//! A change to a chunk that names values by their definitions instead of by their text.
//!
//! Moving one instruction can renumber a whole function, so plain edits from two fixes could not be
//! combined: one would insert `%7` while the other turns `%7` into `%8`. Rewrites can. They are
//! merged first, and then rendered to edits once.

use super::{DefId, Name};
use crate::text::Span;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rewrite {
    pub(super) replacements: Vec<(Span, Snippet)>,
    /// The names that the new locals would like to have.
    pub(super) fresh: Vec<Name>,
    pub(super) renames: Vec<(DefId, Name)>,
    /// The definitions that take one of the `fresh` names.
    pub(super) refreshed: Vec<(DefId, usize)>,
    pub(super) dropped: Vec<DefId>,
    pub(super) close_gaps: bool,
    /// New text for spans of other chunks, each with its chunk's position in the section.
    pub elsewhere: Vec<(usize, Span, String)>,
}

/// A value or label that exists, or one that the rewrite adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Local {
    Def(DefId),
    Fresh(usize),
}

/// Text with holes for names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Snippet(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Text(Vec<u8>),
    /// A local's name where it is used, or where a new value is defined.
    Local(Local),
    /// A new block's label, with its colon.
    Label(Local),
    /// Text of the chunk, with the replacements and the new numbers that lie within it. If it holds
    /// definitions, the same rewrite must remove it from where it was.
    Source(Span),
}

/// Joins strings, locals, pieces and snippets into a [`Snippet`].
macro_rules! snippet {
    ($($part:expr),* $(,)?) => {
        [$($crate::ir::Snippet::from($part)),*].into_iter().collect::<$crate::ir::Snippet>()
    };
}
pub(crate) use snippet;

impl Rewrite {
    /// A rewrite of one replacement.
    pub fn replacing(span: Span, with: impl Into<Snippet>) -> Rewrite {
        let mut rewrite = Rewrite::default();
        rewrite.replace(span, with);
        rewrite
    }

    /// Definitions in `span` go with it, unless a [`Piece::Source`] puts them elsewhere.
    pub fn replace(&mut self, span: Span, with: impl Into<Snippet>) {
        self.replacements.push((span, with.into()));
    }

    /// Insertions at one offset keep their order.
    pub fn insert(&mut self, offset: u32, text: impl Into<Snippet>) {
        self.replace(Span::at(offset), text);
    }

    pub fn remove(&mut self, span: Span) {
        self.replace(span, Snippet::default());
    }

    /// A new local, called `wish` or, if that is taken, `wish.1` and so on. It takes no number.
    pub fn fresh(&mut self, wish: Name) -> Local {
        self.fresh.push(wish);
        Local::Fresh(self.fresh.len() - 1)
    }

    /// Gives a definition and all its uses a name, which the caller knows to be free.
    pub fn rename(&mut self, def: DefId, name: Name) {
        self.renames.push((def, name));
    }

    /// Gives a definition and all its uses a new name, chosen as by [`Rewrite::fresh`].
    pub fn rename_like(&mut self, def: DefId, wish: Name) {
        self.refreshed.push((def, self.fresh.len()));
        self.fresh.push(wish);
    }

    /// Frees the number of a definition that goes without its text showing it: an unlabelled block.
    pub fn drop_def(&mut self, def: DefId) {
        self.dropped.push(def);
    }

    /// Numbers the function from 0 without gaps.
    pub fn renumber(&mut self) {
        self.close_gaps = true;
    }

    /// The text that this replaces, and the offsets at which it inserts.
    pub fn spans(&self) -> impl Iterator<Item = Span> + '_ {
        self.replacements.iter().map(|(span, _)| *span)
    }

    /// The existing definitions that the new text names.
    pub fn named_defs(&self) -> impl Iterator<Item = DefId> + '_ {
        self.replacements.iter().flat_map(|(_, snippet)| &snippet.0).filter_map(|piece| match piece {
            Piece::Local(Local::Def(def)) => Some(*def),
            _ => None,
        })
    }

    /// The definitions that get a new name.
    pub fn renamed(&self) -> impl Iterator<Item = DefId> + '_ {
        self.renames.iter().map(|(def, _)| *def).chain(self.refreshed.iter().map(|(def, _)| *def))
    }

    /// Takes in another rewrite of the same function, whose spans do not overlap this one's.
    pub fn merge(&mut self, mut other: Rewrite) {
        for piece in other.replacements.iter_mut().flat_map(|(_, snippet)| &mut snippet.0) {
            if let Piece::Local(Local::Fresh(index)) | Piece::Label(Local::Fresh(index)) = piece {
                *index += self.fresh.len();
            }
        }
        self.refreshed.extend(other.refreshed.iter().map(|&(def, index)| (def, index + self.fresh.len())));
        self.replacements.append(&mut other.replacements);
        self.fresh.append(&mut other.fresh);
        self.renames.append(&mut other.renames);
        self.dropped.append(&mut other.dropped);
        self.elsewhere.append(&mut other.elsewhere);
        self.close_gaps |= other.close_gaps;
    }
}

impl From<DefId> for Local {
    fn from(def: DefId) -> Local {
        Local::Def(def)
    }
}

impl From<Piece> for Snippet {
    fn from(piece: Piece) -> Snippet {
        Snippet(vec![piece])
    }
}

impl From<&[u8]> for Snippet {
    fn from(text: &[u8]) -> Snippet {
        Piece::Text(text.to_vec()).into()
    }
}

impl From<&str> for Snippet {
    fn from(text: &str) -> Snippet {
        text.as_bytes().into()
    }
}

impl From<String> for Snippet {
    fn from(text: String) -> Snippet {
        Piece::Text(text.into_bytes()).into()
    }
}

impl From<Local> for Snippet {
    fn from(local: Local) -> Snippet {
        Piece::Local(local).into()
    }
}

impl From<DefId> for Snippet {
    fn from(def: DefId) -> Snippet {
        Local::Def(def).into()
    }
}

impl FromIterator<Snippet> for Snippet {
    fn from_iter<I: IntoIterator<Item = Snippet>>(parts: I) -> Snippet {
        Snippet(parts.into_iter().flat_map(|part| part.0).collect())
    }
}
