//! What the shared rules say and write where only LLVM has the thing that they speak of.

use crate::ir::{Code, Context, Diagnostic, InstId, Key, Space};

pub fn undefined_symbol(key: &Key) -> (Code, String) {
    match key.space {
        Space::Global | Space::Fact => (Code::UndefinedGlobal, format!("`{key}` is neither defined nor declared")),
        Space::Type => (Code::UndefinedType, format!("the type `{key}` is not defined")),
        Space::Metadata => (Code::UndefinedMetadata, format!("the metadata node `{key}` is not defined")),
        Space::Comdat => (Code::UndefinedComdat, format!("the comdat `{key}` is not defined")),
        Space::Attributes => {
            (Code::UndefinedAttributeGroup, format!("the attribute group `{key}` is not defined, so it adds nothing"))
        }
    }
}

/// Some front ends quote every name, whether it needs that or not.
pub fn spell_symbol(key: &Key, like: &[u8]) -> String {
    let plain = key.to_string();
    let lacks_quotes = like.ends_with(b"\"") && !plain.ends_with('"');
    if lacks_quotes { format!("{}\"{}\"", key.space.sigil(), key.name) } else { plain }
}

pub fn debug_record_above_phi(cx: Context<'_>, record: InstId) -> Diagnostic {
    let block = cx.show_block(cx.body[record].block);
    let message =
        format!("this debug record stands above a phi of `{block}`, so LLVM drops the module's debug information");
    Diagnostic::new(Code::DebugRecordAbovePhi, cx.body[record].span, message)
}
