//! The dialects that phiscope reads.

use crate::ir::Dialect;

/// The first is the default: a text is taken for it unless another recognises the text.
pub static DIALECTS: &[&dyn Dialect] = &[&crate::llvm::Llvm, &crate::bril::Bril];

pub fn dialect_named(name: &str) -> Option<&'static dyn Dialect> {
    DIALECTS.iter().copied().find(|dialect| dialect.name() == name)
}

/// The dialect of a file: by its extension, else by its content.
pub fn dialect_for(extension: Option<&str>, text: &[u8]) -> &'static dyn Dialect {
    let by_extension =
        |dialect: &&dyn Dialect| extension.is_some_and(|it| it.eq_ignore_ascii_case(dialect.extension()));
    let mut dialects = DIALECTS.iter().copied();
    dialects.clone().find(by_extension).or_else(|| dialects.rfind(|it| it.recognises(text))).unwrap_or(DIALECTS[0])
}
