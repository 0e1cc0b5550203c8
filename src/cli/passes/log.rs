//! A log with its passes and their places.

use crate::api::Span;
use crate::api::logs::Pass;
use crate::report::Places;

pub struct Log<'a> {
    pub name: String,
    pub text: &'a [u8],
    pub passes: &'a [Pass],
    pub places: Places,
}

impl<'a> Log<'a> {
    pub fn new(name: String, text: &'a [u8], passes: &'a [Pass]) -> Log<'a> {
        let faults = passes.iter().flat_map(|pass| pass.errors.iter().chain(&pass.warnings)).map(|fault| fault.span);
        let places = Places::new(text, passes.iter().map(|pass| pass.banner).chain(faults));
        Log { name, text, passes, places }
    }

    pub fn line_of(&self, span: Span) -> u32 {
        self.places.range(span).start.line
    }
}
