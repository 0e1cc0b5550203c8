//! The dialects that phiscope reads.

use std::fmt;

use crate::ir::Dialect;

/// The first is the default: a text is taken for it unless another recognises the text.
pub static DIALECTS: &[&dyn Dialect] = &[&crate::llvm::LLVM, &crate::bril::Bril];

/// The dialect of a file: by its extension, else by its content.
pub fn dialect_for(extension: Option<&str>, text: &[u8]) -> &'static dyn Dialect {
    let by_extension =
        |dialect: &&dyn Dialect| extension.is_some_and(|it| it.eq_ignore_ascii_case(dialect.extension()));
    let mut dialects = DIALECTS.iter().copied();
    dialects.clone().find(by_extension).or_else(|| dialects.rfind(|it| it.recognises(text))).unwrap_or(DIALECTS[0])
}

/// A dialect as the library's users know it: by name, and with nothing of how it is read.
#[derive(Clone, Copy)]
pub struct Language(pub(crate) &'static dyn Dialect);

impl Language {
    /// LLVM IR, also within pass logs, lit tests and machine IR.
    pub const LLVM: Language = Language(&crate::llvm::LLVM);
    /// Bril's text form.
    pub const BRIL: Language = Language(&crate::bril::Bril);

    /// Every language, the default first.
    pub fn all() -> impl Iterator<Item = Language> {
        DIALECTS.iter().copied().map(Language)
    }

    /// The language with this [`name`](Language::name).
    pub fn named(name: &str) -> Option<Language> {
        Language::all().find(|language| language.name() == name)
    }

    /// The language of a file: by its extension, else by its content.
    pub fn detect(extension: Option<&str>, text: &[u8]) -> Language {
        Language(dialect_for(extension, text))
    }

    /// Whether the text shows by its content that it is in this language.
    pub fn recognises(self, text: &[u8]) -> bool {
        self.0.recognises(text)
    }

    /// As `--dialect` spells it.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        self.0.extension()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
