//! What the check lines of each prefix are matched against.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lit::{Output, Test, flows, names_part};

/// As far as one module is concerned.
pub struct Readers<'a> {
    outputs: FxHashMap<&'a str, Vec<Output>>,
    /// The prefixes that are also matched against text that is made without the module.
    foreign: FxHashSet<&'a str>,
    /// For each command, whether it is given something made from the module.
    pub concerned: Vec<bool>,
    /// For each command, whether it is given something made from another file as well.
    pub linked: Vec<bool>,
}

impl<'a> Readers<'a> {
    /// `part` is the module's name, if `split-file` cuts it out.
    pub fn of(test: &'a Test, part: Option<&str>) -> Readers<'a> {
        let flows = flows(&test.script);
        let is_module = |file: &str| match part {
            Some(part) => names_part(file, part),
            None => file == "%s" || file == "%/s",
        };
        // A scratch file of unknown origin may have been made from anything.
        let is_other = |file: &str| {
            let is_part = part.is_some() && file.ends_with(".ll");
            !is_module(file) && (is_part || file.starts_with("%S") || file.starts_with("%p"))
        };
        let concerned: Vec<bool> = (flows.iter())
            .map(|flow| flow.sources.iter().any(|file| is_module(file)) || !flow.sources.iter().any(|it| is_other(it)))
            .collect();
        let linked = flows.iter().map(|flow| flow.sources.iter().any(|file| is_other(file))).collect();

        let mut readers = Readers { outputs: FxHashMap::default(), foreign: FxHashSet::default(), concerned, linked };
        for call in &test.checks.calls {
            for prefix in &call.prefixes {
                readers.add(prefix, call.command, flows[call.command].output);
            }
        }
        readers
    }

    fn add(&mut self, prefix: &'a str, command: usize, output: Output) {
        if !self.concerned[command] {
            self.foreign.insert(prefix);
            return;
        }
        let outputs = self.outputs.entry(prefix).or_default();
        if !outputs.contains(&output) {
            outputs.push(output);
        }
    }

    pub fn outputs(&self, prefix: &str) -> &[Output] {
        self.outputs.get(prefix).map_or(&[], Vec::as_slice)
    }

    pub fn is_shared(&self, prefix: &str) -> bool {
        self.foreign.contains(prefix)
    }
}
