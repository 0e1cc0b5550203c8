//! Tells a value that a patch lacks from a parameter of its function, whose header no patch has.

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::sighting::Prints;
use crate::ide::finding::Finding;
use crate::ir::{Code, Dump, Form, Listed, Scope, Spelt};
use crate::text::{Span, next_line_start};

#[derive(Default)]
pub struct Parameters<'a> {
    /// The first lines of each function that was shown whole.
    headers: FxHashMap<String, Span>,
    /// The parameters of all of those, once a patch of several functions has asked.
    of_any: OnceCell<FxHashSet<Spelt<'a>>>,
    /// The names that were taken for parameters without a header to say so.
    assumed: FxHashSet<&'a [u8]>,
}

impl<'a> Parameters<'a> {
    pub fn note(&mut self, log: &[u8], function: &str, lines: Span) {
        let end = next_line_start(log, next_line_start(log, lines.start)).min(lines.end);
        self.headers.insert(function.to_owned(), Span::new(lines.start, end));
        self.of_any.take();
    }

    /// Drops the findings about parameters, whose spans count from `origin`. Gives the names that are new to be
    /// taken for one although no header has them.
    pub fn excuse(&mut self, prints: Prints<'a>, dump: &Dump, origin: u32, findings: &mut Vec<Finding>) -> Vec<Span> {
        // A pass on more than one function may give them other parameters.
        let header = match &dump.scope {
            Scope::Function(function) | Scope::Loop(function) => self.headers.get(function),
            _ => None,
        };
        let declared_in = |&header: &Span| {
            prints.listing(header, Form::Dump).iter().take(2).flat_map(Listed::definitions).collect::<Vec<_>>()
        };
        let declared: FxHashSet<Spelt<'a>> = header.into_iter().flat_map(declared_in).collect();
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
            let of_any = self.of_any.get_or_init(|| self.headers.values().flat_map(declared_in).collect());
            let is_new = self.assumed.insert(name);
            unverified.extend((is_new && !of_any.contains(&Spelt::Word(name))).then_some(span));
            false
        });
        unverified
    }
}
