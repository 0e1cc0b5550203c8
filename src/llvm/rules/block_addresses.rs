//! A label that is named from outside its function's branches, as by `blockaddress`.

use super::checker::Checker;
use super::types::order;
use super::verdict::Checked;
use crate::ir::{Code, Diagnostic, Fix, Key, LabelReference, Module, Rewrite, Source, Space, SymbolKind};
use crate::llvm::model::Tables;
use crate::rules::near_names::nearest_in;

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    let source = checker.source;
    source.unit.label_references.iter().for_each(|reference| checker.report(check_label(source, module, reference)));
}

fn check_label(source: Source<'_>, module: &dyn Module, reference: &LabelReference) -> Checked {
    let LabelReference { function, label, span } = reference;
    let key = Key::new(Space::Global, function.clone());
    let span = *span;
    let Some(defined) = module.lookup(&key).filter(|it| it.summary.is_some()) else { return Ok(()) };
    demand!(defined.kind == SymbolKind::Function, UndefinedLabel, span, "`{key}` has no body, so it has no labels");
    let Some(labels) = module.labels_of(defined).filter(|labels| labels.complete) else { return Ok(()) };
    if !labels.all.contains(label) {
        let error = Diagnostic::new(Code::UndefinedLabel, span, format!("`{key}` has no block `%{label}`"));
        let label = label.clone();
        return Err(Box::new(error.related_symbol(key.clone(), "defined here").fixed_by(move |_, module| {
            let labels = module.lookup(&key).and_then(|it| module.labels_of(it));
            let near = labels.and_then(|labels| nearest_in(&label, &labels.all));
            let replace = |new: String| Fix::new(format!("Replace with `{new}`"), Rewrite::replacing(span, new));
            Vec::from_iter(near.map(|near| replace(format!("%{near}"))))
        })));
    }
    // LLVM forgets a function's numbers at its closing brace.
    let is_forgotten = label.number().is_some() && order::ends_above(source, module, defined, span);
    demand!(!is_forgotten, UndefinedLabel, span, "below `{key}`, only a block with a name can be referred to");
    // Neither a directive nor metadata counts as a use of the address.
    let tables = Tables::of(source.unit);
    let mut idle = tables.use_list_orders.iter().map(|it| it.span).chain(tables.metadata.iter().map(|it| it.node.span));
    let is_entry = labels.entry.as_ref() == Some(label) && !idle.any(|place| place.contains(span));
    demand!(!is_entry, InvalidOperand, span, "nothing may jump to the entry block of `{key}`, so it has no address");
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    const FUNCTION: &str = "define void @f() {\nentry:\n  br label %0\n0:\n  br label %exit\nexit:\n  ret void\n}\n";

    #[test]
    fn an_address_is_that_of_a_later_block() {
        check(&format!("@a = global ptr blockaddress(@f, %0)\n{FUNCTION}@b = global ptr blockaddress(@f, %exit)"));
        let marked = |label: &str, error| {
            let carets = "^".repeat(label.len());
            check(&format!("{FUNCTION}@a = global ptr blockaddress(@f, {label})\n{:33}{carets} error: {error}", ""));
        };
        marked("%entry", "invalid-operand");
        marked("%0", "undefined-label with a name");
    }

    #[test]
    fn a_misspelt_label_is_replaced() {
        let right = format!("@a = global ptr blockaddress(@f, %exit)\n{FUNCTION}");
        check_fix("Replace with `%exit`", &right.replace("%exit)", "%eixt)"), &right);
    }
}
