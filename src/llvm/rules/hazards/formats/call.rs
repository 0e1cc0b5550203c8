//! A call with a format, and each of its arguments beside the directive that takes it.

use super::super::pointers::Text;
use super::super::scene::Scene;
use crate::ir::{Code, Diagnostic, Key};
use crate::llvm::literals::format_string::{Directive, Kind, Width};
use crate::llvm::model::Operand;
use crate::llvm::rules::body::Site;
use crate::llvm::tables::c_library::Family;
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
pub struct Pair<'a, 'd> {
    pub call: Formatted<'a>,
    pub text: Text<'a>,
    pub directive: &'d Directive,
    pub value: &'a Operand,
}

impl Pair<'_, '_> {
    /// `complaint` follows the directive, which is the subject of the sentence.
    pub fn warning(self, complaint: String) -> Diagnostic {
        let star = if self.directive.kind == Kind::Star { "the `*` of " } else { "" };
        let message = format!("{star}`{}` {complaint}", shown(self.text, self.directive));
        Diagnostic::new(Code::FormatMismatch, self.value.whole_span(), message)
            .related_symbol(self.text.key.clone(), "the format is here")
    }

    /// The bits of one of C's integers, if the module tells. Only `long` differs among 64-bit systems.
    pub fn bits(self, width: Width) -> Option<u32> {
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

pub fn shown(text: Text<'_>, directive: &Directive) -> String {
    printable(&text.whole[text.start..][directive.whole.clone()])
}
