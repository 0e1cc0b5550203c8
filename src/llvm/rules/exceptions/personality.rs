//! A function that handles exceptions names the routine that interprets its pads.

use crate::ir::{Code, Defined, Diagnostic, Fix, InstKind, Key, Rewrite, SymbolIndex, SymbolKind};
use crate::llvm::model::{Global, GlobalSummary, Types};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::text::Span;

pub fn check_personality(needy: Site<'_>, header: &Global) -> Checked {
    // Old releases wrote it on each `landingpad`, which is an error of its own.
    let has_broken_pad = || needy.body.cx.body.insts.iter().any(|inst| inst.broken && inst.kind == InstKind::Pad);
    if header.clause("personality").is_some() || has_broken_pad() {
        return Ok(());
    }
    let name = needy.instruction.opcode.name();
    let brace = needy.body.cx.body.inside.start - 1;
    let at = Span::at(header.attachments.first().map_or(brace, |first| first.kind_span.start));
    let message = format!("`{name}` needs a `personality` on its function, and `@{}` has none", header.name);
    let error = Diagnostic::new(Code::ExceptionHandling, header.name_span, message);
    Err(Box::new(error.related(needy.instruction.opcode_span, "this needs one").fixed_by(move |source, module| {
        let space = if source.text[..at.start as usize].ends_with(b" ") { "" } else { " " };
        Vec::from_iter(module.index::<Personality>().0.as_ref().and_then(|key| {
            let routine = module.lookup(key)?.get::<GlobalSummary>()?;
            let clause =
                format!("personality {} {key}", Types::of(source).pointer_to(&routine.ty, routine.address_space));
            Some(Fix::new(format!("Add `{clause}`"), Rewrite::replacing(at, format!("{space}{clause} "))))
        }))
    })))
}

/// The module's function that sounds like a personality routine. Of several, the first by name.
struct Personality(Option<Key>);

impl SymbolIndex for Personality {
    fn new<'a>(symbols: impl Iterator<Item = (Key, &'a Defined)>) -> Personality {
        let functions = symbols.filter(|(_, it)| matches!(it.kind, SymbolKind::Declaration | SymbolKind::Function));
        let is_routine = |name: &str| name.contains("personality") || name.contains("FrameHandler");
        Personality(functions.map(|(key, _)| key).filter(|key| key.name.text().is_some_and(is_routine)).min())
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check_fix;

    #[test]
    fn the_modules_personality_is_offered() {
        let before = "declare i32 @__gxx_personality_v0(...)\ndefine void @f() {\n  resume i8 0\n}";
        check_fix("Add `personality", before, &before.replace("() {", "() personality ptr @__gxx_personality_v0 {"));
    }
}
