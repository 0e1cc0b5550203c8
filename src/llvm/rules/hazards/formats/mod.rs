//! `format-mismatch`: the variable arguments of `printf`, `scanf` and their kin, against the format.

mod call;
mod printed;
mod respell;
mod scanned;

pub use call::Formatted;
use call::{Pair, shown};
pub use printed::unpromoted;

use super::pointers::Text;
use crate::ir::{Code, Diagnostic};
use crate::llvm::literals::format_string::{Directive, directives};
use crate::llvm::tables::c_library::Family;
use crate::rules::wording::counted;

pub fn check(call: Formatted<'_>) {
    let Formatted { scene, site, family, values, .. } = call;
    let warn = |warning: Diagnostic| {
        scene.warn(site, if call.takes_any { warning } else { warning.fixed_by(|_, _| Vec::new()) });
    };
    let text = scene.string_at(call.format);
    let read = text.and_then(|text| directives(text.up_to_nul().unwrap_or(&text.whole[text.start..]), family));
    match text.zip(read) {
        Some((text, directives)) if directives.len() == values.len() => {
            for (directive, value) in directives.iter().zip(values) {
                let pair = Pair { call, text, directive, value };
                let warning = if family == Family::Print { printed::check(pair) } else { scanned::check(pair) };
                warning.into_iter().for_each(warn);
            }
        }
        // Which argument was meant for which directive is then unknown.
        Some((text, directives)) => scene.warn(site, miscounted(call, text, &directives)),
        None if family == Family::Print => {
            values.iter().filter_map(|it| unpromoted(site, call.callee, it)).for_each(warn)
        }
        None => {}
    }
}

fn miscounted(call: Formatted<'_>, text: Text<'_>, directives: &[Directive]) -> Diagnostic {
    let given = call.values.len();
    let (span, outcome) = match (directives.get(given), call.family) {
        (Some(next), Family::Print) => {
            (call.format.span, format!("`{}` prints garbage, or crashes", shown(text, next)))
        }
        (Some(next), Family::Scan) => (call.format.span, format!("`{}` writes to a random address", shown(text, next))),
        (None, _) => (call.values[directives.len()].whole_span(), "this one is ignored".to_owned()),
    };
    let wanted = counted(directives.len(), "argument");
    let message = format!("the format takes {wanted}, but the call passes {given}, so {outcome}");
    Diagnostic::new(Code::FormatMismatch, span, message).related_symbol(text.key.clone(), "the format is here")
}
