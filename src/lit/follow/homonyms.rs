//! What else in a module is spelt like a name, and may be what a check line means.

use super::mentions::{Mention, mentions};
use crate::lit::FileChecks;
use crate::lit::lines::Directive;
use crate::text::{Span, line_end, lines};

#[derive(Clone, Copy, Default)]
pub struct Homonyms {
    /// The code has it without a sigil, as `ptr` or `call`.
    pub is_keyword: bool,
    /// A string holds it, as debug information does the name of a function.
    pub is_text: bool,
    /// A comment has it with its sigil, and so may be code that a command switches on.
    pub is_commented_out: bool,
}

impl Homonyms {
    pub fn of(text: &[u8], module: Span, sigil: &str, name: &str, checks: &FileChecks) -> Homonyms {
        let mut homonyms = Homonyms::default();
        for line in lines(text, module).map(|line| Span::new(line.start, line_end(text, line.start))) {
            for mention in mentions(text, line, name).iter().filter(|mention| mention.is_set_off()) {
                let mut outside_strings = mention.before.split('"').step_by(2);
                if outside_strings.any(|code| code.contains(';')) {
                    let is_check = Directive::in_line(text, line, checks).is_some();
                    homonyms.is_commented_out |= !is_check && mention.is_whole() && mention.has_sigil(sigil);
                } else if mention.is_in_string() {
                    homonyms.is_text = true;
                } else {
                    homonyms.is_keyword |= !sigil.is_empty() && is_bare(mention);
                }
            }
        }
        homonyms
    }
}

fn is_bare(mention: &Mention<'_>) -> bool {
    let is_label = mention.opens_line() && mention.after.starts_with(':');
    mention.is_whole() && !is_label && !mention.before.ends_with(['%', '@', '$', '!', '"'])
}
