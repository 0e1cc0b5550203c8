//! Variables, the headers of functions, aliases and ifuncs. Each gets at most one error for its properties.

mod aliases;
mod comdats;
mod conventions;
mod functions;
mod linkage;
mod variables;

use super::checker::Checker;
use super::types::flaws;
use super::verdict::Checked;
use super::{addresses, alignment, attributes};
use crate::ir::Module;
use crate::llvm::model::{Global, GlobalKind, Word};
use crate::llvm::tables::keywords::LINKAGES;

pub fn check(checker: Checker<'_>) {
    for global in &checker.tables.globals {
        checker.report(check_global(checker, global));
        attributes::check_global(checker, global);
    }
}

pub fn check_links(checker: Checker<'_>, module: &dyn Module) {
    for global in &checker.tables.globals {
        checker.report(aliases::check(checker, module, global));
        checker.report(comdats::check(checker, module, global));
        checker.report(comdats::check_leader(checker, module, global));
        checker.report(attributes::zeroed_variants::check(checker, module, global));
    }
}

fn check_global(checker: Checker<'_>, global: &Global) -> Checked {
    let linkage = global.word_among(LINKAGES).unwrap_or(Word { text: "external", span: global.name_span });
    linkage::check(checker, global, linkage)?;
    global.alignment.map_or(Ok(()), alignment::check)?;
    flaws::check_written(checker, &global.ty)?;
    match global.kind {
        GlobalKind::Variable => variables::check(checker, global, linkage)?,
        GlobalKind::Function => functions::check_header(checker, global)?,
        GlobalKind::Alias | GlobalKind::IFunc => {}
    }
    global.operands().try_for_each(|operand| addresses::check(checker, operand))
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn the_linker_must_be_able_to_comply() {
        check(
            "
            @a = internal hidden global i8 0
            ;             ^^^^^^ error: invalid-global `@a` is `internal`
            @b = common global i8 1
            ;                     ^ error: invalid-global zero
            @c = appending global i8 0
            ;    ^^^^^^^^^ error: invalid-global array
            @d = dllimport global i8 0
            ;    ^^^^^^^^^ error: invalid-global defined here
            @e = external global i8, align 3
            ;                              ^ error: invalid-alignment
            @f = external global token
            ;                    ^^^^^ error: invalid-type
            @g = common hidden global [2 x i8] zeroinitializer
            declare extern_weak dllimport void @h()",
        );
        check_fix("Remove `internal`", "declare internal void @f()", "declare void @f()");
    }
}
