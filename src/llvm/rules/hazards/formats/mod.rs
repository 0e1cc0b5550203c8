//! `format-mismatch`: the variable arguments of `printf`, `scanf` and their kin, against the format.

mod printed;
mod respell;
mod scanned;

pub use printed::unpromoted;

use super::pointers::Text;
use super::scene::Scene;
use crate::ir::{Code, Diagnostic, Key};
use crate::llvm::literals::format_string::{Directive, Kind, Width, directives};
use crate::llvm::model::Operand;
use crate::llvm::rules::body::Site;
use crate::llvm::tables::c_library::Family;
use crate::rules::wording::counted;
use crate::text::printable;

/// A call with a format.
#[derive(Clone, Copy)]
pub struct Formatted<'a> {
    pub scene: &'a Scene<'a>,
    pub site: Site<'a>,
    pub callee: &'a Key,
    pub family: Family,
    pub format: &'a Operand,
    pub values: &'a [Operand],
    /// The callee is declared as C declares it. If not, an argument cannot change its type.
    pub takes_any: bool,
}

/// One argument, and the part of the format that takes it.
#[derive(Clone, Copy)]
struct Pair<'a, 'd> {
    call: Formatted<'a>,
    text: Text<'a>,
    directive: &'d Directive,
    value: &'a Operand,
}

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

fn shown(text: Text<'_>, directive: &Directive) -> String {
    printable(&text.whole[text.start..][directive.whole.clone()])
}

impl Pair<'_, '_> {
    /// `complaint` follows the directive, which is the subject of the sentence.
    fn warning(self, complaint: String) -> Diagnostic {
        let star = if self.directive.kind == Kind::Star { "the `*` of " } else { "" };
        let message = format!("{star}`{}` {complaint}", shown(self.text, self.directive));
        Diagnostic::new(Code::FormatMismatch, self.value.whole_span(), message)
            .related_symbol(self.text.key.clone(), "the format is here")
    }

    /// The bits of one of C's integers, if the module tells. Only `long` differs among 64-bit systems.
    fn bits(self, width: Width) -> Option<u32> {
        let scene = self.call.scene;
        let address = scene.sizes.pointer_bits()?;
        match width {
            Width::Char => Some(8),
            Width::Short => Some(16),
            Width::Int => Some(32),
            Width::Long if address == 32 => Some(32),
            Width::Long => scene.types.triple().is_some_and(|it| it.has_wide_long()).then_some(64),
            Width::LongLong => Some(64),
            Width::Size => Some(address),
        }
    }
}
