//! Names of locals and of a module's symbols.

use std::fmt;
use std::sync::Arc;

/// A name without its sigil.
///
/// The dialect picks one spelling for each name, so that equal names are equal values, and that
/// spelling is safe to print. It includes quotes where the name needs them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Name {
    Number(u32),
    Text(Arc<str>),
}

impl Name {
    pub fn text(&self) -> Option<&str> {
        match self {
            Name::Number(_) => None,
            Name::Text(text) => Some(text),
        }
    }

    pub fn number(&self) -> Option<u32> {
        match self {
            Name::Number(number) => Some(*number),
            Name::Text(_) => None,
        }
    }

    /// This name with `suffix` at its end, inside its quotes. A number becomes `v7` first.
    pub fn with_suffix(&self, suffix: &str) -> Name {
        let text = match self {
            Name::Number(number) => format!("v{number}{suffix}"),
            Name::Text(text) => match text.strip_suffix('"') {
                Some(open) => format!("{open}{suffix}\""),
                None => format!("{text}{suffix}"),
            },
        };
        Name::Text(text.into())
    }
}

/// A name's text without the quotes that it may have.
pub fn unquoted(text: &str) -> &str {
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}

impl From<&str> for Name {
    fn from(text: &str) -> Name {
        Name::Text(text.into())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Name::Number(number) => number.fmt(f),
            Name::Text(text) => text.fmt(f),
        }
    }
}

/// The separate name spaces of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Space {
    /// Functions and global variables. Their numbers must rise through the module.
    Global,
    Type,
    Metadata,
    Attributes,
    Comdat,
    /// No name that the user writes, but something that one chunk tells the others, such as the
    /// data layout. It may be stated many times, and the last statement holds.
    Fact,
}

impl Space {
    pub fn sigil(self) -> &'static str {
        match self {
            Space::Global => "@",
            Space::Type => "%",
            Space::Metadata => "!",
            Space::Attributes => "#",
            Space::Comdat => "$",
            Space::Fact => "",
        }
    }
}

/// What a symbol is looked up by. It displays with its sigil.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    pub space: Space,
    pub name: Name,
}

impl Key {
    pub fn new(space: Space, name: impl Into<Name>) -> Key {
        Key { space, name: name.into() }
    }

    /// The fact that text which could not be parsed may have been meant to define this symbol.
    pub fn doubted(&self) -> Key {
        Key::new(Space::Fact, self.to_string().as_str())
    }

    /// Whether this is `@""`, which takes the module's next number.
    pub fn is_unnamed_global(&self) -> bool {
        self.space == Space::Global && self.name.text() == Some("\"\"")
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.space.sigil(), self.name)
    }
}
