//! Who else can reach a symbol, and what the linker is to do with it.

use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Global, GlobalKind, Word};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::keywords::{CODE_MODELS, DLL_STORAGES};
use crate::llvm::tables::restrictions;

pub fn check(checker: Checker<'_>, global: &Global, linkage: Word) -> Checked {
    check_kind(checker, global, linkage)?;
    check_reach(checker, global, linkage.text)?;
    check_clauses(global, linkage.text)
}

fn check_kind(checker: Checker<'_>, global: &Global, Word { text, span }: Word) -> Checked {
    let subject = match (global.kind, text) {
        (_, "external") | (GlobalKind::Variable, _) => return Ok(()),
        (GlobalKind::Function, "common" | "appending") => "a function",
        (GlobalKind::Function, "extern_weak") if global.is_declaration() => return Ok(()),
        (GlobalKind::Function, "extern_weak") => "a function with a body",
        (GlobalKind::Function, _) if global.is_declaration() => "a function that is only declared",
        (GlobalKind::Alias, "common" | "appending" | "extern_weak") => "an alias",
        (GlobalKind::IFunc, _) if !checker.enforces(restrictions::DEFINED_IFUNCS) => return Ok(()),
        (GlobalKind::IFunc, "common" | "appending" | "extern_weak" | "available_externally") => "an ifunc",
        _ => return Ok(()),
    };
    Err(checker.removable(Diagnostic::new(Code::InvalidGlobal, span, format!("{subject} cannot be `{text}`"))))
}

/// Visibility and DLL storage say who else can reach a symbol.
fn check_reach(checker: Checker<'_>, global: &Global, linkage: &str) -> Checked {
    let refuse = |word: Word, reason: String| {
        let message = format!("`@{}` {reason}, so it cannot be `{}`", global.name, word.text);
        Err(checker.removable(Diagnostic::new(Code::InvalidGlobal, word.span, message)))
    };
    let visibility = global.word_among(&["hidden", "protected"]);
    let storage = global.word_among(DLL_STORAGES);
    if matches!(linkage, "private" | "internal")
        && let Some(word) = visibility.or(storage.filter(|_| checker.enforces(restrictions::LOCAL_DLL_STORAGE)))
    {
        return refuse(word, format!("is `{linkage}`"));
    }
    let Some(storage) = storage else { return Ok(()) };
    let is_imported = storage.text == "dllimport";
    let clash = match visibility {
        _ if is_imported => global.word("dso_local").or(visibility),
        hidden => hidden.filter(|word| word.text == "hidden" && checker.enforces(restrictions::HIDDEN_EXPORTS)),
    };
    match clash {
        Some(word) => refuse(word, format!("is `{}`", storage.text)),
        None if is_imported && !global.is_declaration() && linkage != "available_externally" => {
            refuse(storage, "is defined here".to_owned())
        }
        None => Ok(()),
    }
}

fn check_clauses(global: &Global, linkage: &str) -> Checked {
    if let Some(comdat) = global.clause("comdat") {
        let is_defined = !global.is_declaration() && linkage != "available_externally";
        demand!(is_defined, InvalidGlobal, comdat.span, "only what is defined in this module can be in a comdat");
        demand!(linkage != "common", InvalidGlobal, comdat.span, "a `common` global cannot be in a comdat");
        let is_named = comdat.comdat.is_some() || global.name.text().is_some_and(|name| name != "\"\"");
        demand!(is_named, InvalidGlobal, comdat.span, "a global without a name must name its comdat: `comdat($name)`");
    }
    if let Some(clause) = global.clause("code_model") {
        let is_known = clause.text.as_deref().is_none_or(|model| CODE_MODELS.contains(&model));
        demand!(is_known, InvalidGlobal, clause.span, "a code model is one of {}", CODE_MODELS.join(", "));
    }
    Ok(())
}
