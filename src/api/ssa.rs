//! Converts a Bril program to SSA form and back.

use super::{Document, Finding, Language, Levels, Options, Severity, diagnostics};
use crate::bril;
pub use crate::bril::{Conversion, Form};
use crate::report::{Audience, Problem, problems};

/// The converted program, with its comments and layout, or else the errors that stand in the way.
pub fn convert(text: &[u8], options: Options, conversion: Conversion) -> Result<Vec<u8>, Vec<Problem>> {
    // A demand for single assignment must not refuse the very program that needs converting.
    let document = Document::open(Language::BRIL, text, Options { ssa: false, ..options });
    let mut errors = diagnostics(document.current(), &Levels::default());
    errors.retain(|finding| finding.severity == Severity::Error);
    if errors.is_empty() {
        match bril::convert(text, conversion) {
            Ok(converted) => return Ok(converted),
            Err(refusal) => errors.push(Finding::outside_chunks(0, refusal)),
        }
    }
    Err(problems(document.current(), errors, Audience::Person))
}
