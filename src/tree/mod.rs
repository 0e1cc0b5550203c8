//! Building and reading rowan's lossless trees quickly, for any dialect.
//!
//! A tree's text is always the text that was parsed. Trees are read through [`Node`], a view of
//! the green tree that carries its own offset: it allocates nothing, unlike rowan's red nodes.
//! The blanks before a token or a node are stored in it, but are no part of its span.

mod builder;
mod tag;
mod token_cache;
mod view;

pub use builder::{Builder, Checkpoint};
pub use rowan::GreenNode;
pub use view::{Element, Node, Token};

/// A dialect's kinds of tokens and nodes.
pub trait Kind: Copy + Eq + std::fmt::Debug {
    fn to_raw(self) -> u8;
    fn from_raw(raw: u8) -> Self;
    /// Comments, and the rare whitespace that is a token. Views step over them unless asked.
    fn is_trivia(self) -> bool;
}

/// The kind of a tree whose dialect does not matter to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyKind(pub u8);

impl AnyKind {
    /// Every dialect numbers its whitespace 0 and its comments 1.
    pub const WHITESPACE: AnyKind = AnyKind(0);
    pub const COMMENT: AnyKind = AnyKind(1);
}

impl Kind for AnyKind {
    fn to_raw(self) -> u8 {
        self.0
    }

    fn from_raw(raw: u8) -> AnyKind {
        AnyKind(raw)
    }

    fn is_trivia(self) -> bool {
        self == AnyKind::WHITESPACE || self == AnyKind::COMMENT
    }
}

/// Declares a dialect's enum of kinds, with `Whitespace` and `Comment` before those listed.
macro_rules! syntax_kinds {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$kind_doc:meta])* $kind:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { Whitespace, Comment, $($(#[$kind_doc])* $kind,)* }

        impl $crate::tree::Kind for $name {
            fn to_raw(self) -> u8 {
                self as u8
            }

            #[inline]
            fn from_raw(raw: u8) -> $name {
                #[allow(non_upper_case_globals)]
                mod raw { $(pub const $kind: u8 = super::$name::$kind as u8;)* }
                match raw {
                    $(raw::$kind => $name::$kind,)*
                    1 => $name::Comment,
                    _ => $name::Whitespace,
                }
            }

            fn is_trivia(self) -> bool {
                matches!(self, $name::Whitespace | $name::Comment)
            }
        }
    };
}
pub(crate) use syntax_kinds;
