//! Tells a value that a patch lacks from a parameter of its function, whose header no patch has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::sighting::Prints;
use crate::ide::finding::Finding;
use crate::ir::{Code, Dump, Form, Scope, Spelt};
use crate::text::{Span, next_line_start};

#[derive(Default)]
pub struct Parameters<'a> {
    /// The first lines of each function that was shown whole.
    headers: FxHashMap<String, Span>,
    /// The names that were taken for parameters without a header to say so.
    assumed: FxHashSet<&'a [u8]>,
}

impl<'a> Parameters<'a> {
    pub fn note(&mut self, log: &[u8], function: &str, lines: Span) {
        let end = next_line_start(log, next_line_start(log, lines.start)).min(lines.end);
        self.headers.insert(function.to_owned(), Span::new(lines.start, end));
    }

    /// Drops the findings about parameters, whose spans count from `origin`. Gives the names that are new to be
    /// taken for one although the log never showed the function's header.
    pub fn excuse(&mut self, prints: Prints<'a>, dump: &Dump, origin: u32, findings: &mut Vec<Finding>) -> Vec<Span> {
        // A pass on more than one function may give them other parameters.
        let header = match &dump.scope {
            Scope::Function(function) | Scope::Loop(function) => self.headers.get(function),
            _ => None,
        };
        let lines = header.map(|&header| prints.listing(header, Form::Dump)).unwrap_or_default();
        let declared: FxHashSet<Spelt<'a>> = lines.iter().take(2).flat_map(|line| line.definitions()).collect();
        let mut unverified = Vec::new();
        findings.retain(|finding| {
            if finding.code() != Code::UndefinedValue || finding.diagnostic.subject.is_none() {
                return true;
            }
            let span = finding.span.shifted(origin);
            let name = span.of(prints.log).get(1..).unwrap_or_default();
            if header.is_some() {
                return !declared.contains(&Spelt::Word(name)) && !self.assumed.contains(name);
            }
            let is_new = self.assumed.insert(name);
            unverified.extend((is_new && self.headers.is_empty()).then_some(span));
            false
        });
        unverified
    }
}
