//! Building and reading rowan's lossless trees quickly, for any dialect.
//!
//! A tree's text is always the text that was parsed. Trees are read through [`Node`], a view of
//! the green tree that carries its own offset: it allocates nothing, unlike rowan's red nodes.

mod builder;
mod view;

pub use builder::{Builder, Checkpoint};
pub use rowan::GreenNode;
pub use view::{Element, Node, Token};

/// A dialect's kinds of tokens and nodes.
pub trait Kind: Copy + Eq + std::fmt::Debug {
    fn to_raw(self) -> u16;
    fn from_raw(raw: u16) -> Self;
    /// Whitespace and comments, which views step over unless they are asked for.
    fn is_trivia(self) -> bool;
}

/// The kind of a tree whose dialect does not matter to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyKind(pub u16);

impl AnyKind {
    /// Every dialect numbers its whitespace 0 and its comments 1.
    pub const WHITESPACE: AnyKind = AnyKind(0);
    pub const COMMENT: AnyKind = AnyKind(1);
}

impl Kind for AnyKind {
    fn to_raw(self) -> u16 {
        self.0
    }

    fn from_raw(raw: u16) -> AnyKind {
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
            fn to_raw(self) -> u16 {
                self as u16
            }

            fn from_raw(raw: u16) -> $name {
                const ALL: &[$name] = &[$name::Whitespace, $name::Comment, $($name::$kind,)*];
                ALL[usize::from(raw)]
            }

            fn is_trivia(self) -> bool {
                matches!(self, $name::Whitespace | $name::Comment)
            }
        }
    };
}
pub(crate) use syntax_kinds;
