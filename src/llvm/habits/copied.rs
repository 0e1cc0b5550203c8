//! Does without a statement that only copies a value.

use super::scope::definition;
use crate::ir::{Binding, Context, Fix, Name, Rewrite, Snippet};
use crate::llvm::edit::inst_at;
use crate::llvm::model::Tables;
use crate::rules::edit::Lines;
use crate::text::Span;

/// What a statement copies.
pub struct Copied {
    pub value: Span,
    /// Its name, if it is a local.
    pub local: Option<Name>,
}

impl Copied {
    /// The fix that removes the copy, and writes the value wherever that is used.
    pub fn in_its_uses(&self, cx: Context<'_>, statement: Span) -> Option<Fix> {
        let value = self.value;
        let copied = self.local.as_ref();
        let inst = inst_at(cx, statement).filter(|&inst| cx.body[inst].span == statement)?;
        let def = cx.body[inst].def?;
        let name = cx.name_of(def)?;
        let is_plain = |name: &Name| cx.name_id(name).is_some_and(|id| matches!(cx.bindings.get(id), Binding::One(_)));
        // Broken text may hide a use of this name, or of a number that would change.
        let is_hidden =
            cx.is_doubtful(cx.name_id(&name)?) || (name.number().is_some() && has_other_broken_lines(cx, statement));
        if is_hidden || !is_plain(&name) || !copied.is_none_or(is_plain) {
            return None;
        }
        let text = match copied {
            Some(name) => Snippet::from(definition(cx, name, value.start)?),
            None => Snippet::from(value.of(cx.source.text)),
        };
        let mut rewrite = Rewrite::default();
        Lines::new(cx).remove(&mut rewrite, inst);
        cx.uses_of(def).iter().for_each(|&at| rewrite.replace(cx.body[at].span, text.clone()));
        Some(Fix::new(format!("Use `{}` in place of `{}`", cx.source.excerpt(value), cx.show(def)), rewrite))
    }
}

fn has_other_broken_lines(cx: Context<'_>, statement: Span) -> bool {
    Tables::of(cx.source.unit).unparsed.iter().any(|it| it.span != statement)
}
