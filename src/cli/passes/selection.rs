//! The rows and the changes that `--changed`, `--function` and `--pass` leave.

use std::collections::BTreeSet;

use crate::api::logs::{Change, Pass, demangled, is_function, is_pass, may_be_pass};
use crate::cli::args::Passes;
use crate::rules::near_names::nearest_or_longer;
use crate::text::printable;

pub struct Selection<'a> {
    pub rows: Vec<&'a Pass>,
    /// Empty if all are wanted.
    functions: BTreeSet<&'a str>,
}

impl<'a> Selection<'a> {
    /// Or what is to be said of the log.
    pub fn new(passes: &'a [Pass], arguments: &Passes) -> Result<Selection<'a>, String> {
        let known: BTreeSet<&str> = passes.iter().flat_map(functions_of).collect();
        let functions = chosen(&arguments.function, &known, &[is_function], "function")?;
        let known: BTreeSet<&str> = passes.iter().map(|pass| pass.name.as_str()).collect();
        let names = chosen(&arguments.pass, &known, &[is_pass, may_be_pass], "pass")?;
        let is_wanted = |pass: &&Pass| {
            (!arguments.changed || pass.changed != Some(false))
                && (names.is_empty() || names.contains(pass.name.as_str()))
                && (functions.is_empty() || functions_of(pass).any(|function| functions.contains(function)))
        };
        Ok(Selection { rows: passes.iter().filter(is_wanted).collect(), functions })
    }

    pub fn changes(&self, pass: &'a Pass) -> impl Iterator<Item = &'a Change> {
        let is_own = pass.function().is_some_and(|function| self.functions.contains(function));
        pass.changes.iter().filter(move |change| match &change.function {
            _ if self.functions.is_empty() => true,
            Some(function) => self.functions.contains(function.as_str()),
            None => is_own,
        })
    }
}

/// Those that it ran on or changed.
fn functions_of(pass: &Pass) -> impl Iterator<Item = &str> {
    pass.functions.iter().chain(pass.changes.iter().filter_map(|change| change.function.as_ref())).map(String::as_str)
}

/// Whether what the user wrote means a name.
type Test = fn(&str, &str) -> bool;

/// Each wanted name means those that pass the first test which any passes.
fn chosen<'a>(
    wanted: &[String],
    known: &BTreeSet<&'a str>,
    tests: &[Test],
    what: &str,
) -> Result<BTreeSet<&'a str>, String> {
    let mut chosen = BTreeSet::new();
    for wanted in wanted {
        let is_exact: Test = |wanted, name| wanted == name;
        let passing = |test: &Test| known.iter().copied().filter(|name| test(wanted, name)).collect::<Vec<_>>();
        let meant = [is_exact].iter().chain(tests).map(passing).find(|meant| !meant.is_empty()).unwrap_or_default();
        if meant.is_empty() {
            let plain: Vec<String> =
                known.iter().map(|name| demangled(name).unwrap_or_else(|| (*name).to_owned())).collect();
            let near = nearest_or_longer(wanted, plain.iter().map(String::as_str));
            let hint = near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
            return Err(printable(format!("shows no {what} `{wanted}`{hint}").as_bytes()));
        }
        chosen.extend(meant);
    }
    Ok(chosen)
}
