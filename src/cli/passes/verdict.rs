//! What stands below the table: how many passes changed something, and which one broke the IR.

use annotate_snippets::renderer::{DEFAULT_ERROR_STYLE, DEFAULT_WARNING_STYLE};

use super::log::Log;
use super::selection::Selection;
use crate::api::logs::{Fault, Pass};
use crate::cli::terminal::Look;
use crate::report::shortened;
use crate::rules::wording::counted;
use crate::text::printable;

const MOST_FAULTS: usize = 10;
const MOST_NAMES: usize = 5;

pub fn verdict(log: &Log<'_>, selection: &Selection<'_>, look: Look) -> String {
    let mut text = format!("\n{}\n", count(log, selection));
    let faults = |faults: &[Fault], severity: &str, style| {
        let line = |fault: &Fault| {
            let at = log.places.range(fault.span).start;
            let heading = look.paint(style, format!("{severity}[{}]", fault.code));
            format!("{}:{}:{}: {heading}: {}\n", log.name, at.line, at.column, printable(fault.message.as_bytes()))
        };
        faults.iter().take(MOST_FAULTS).map(line).collect::<String>()
    };
    let garbled = log.passes.iter().filter(|pass| pass.is_garbled).count();
    if let Some(culprit) = log.passes.iter().find(|pass| !pass.errors.is_empty()) {
        text += &format!("The IR is first invalid {}:\n", when(log, culprit, &culprit.errors[0]));
        text += &faults(&culprit.errors, "error", DEFAULT_ERROR_STYLE);
        text += "`phiscope check` shows every error with its source.\n";
    } else {
        let read = if garbled > 0 { " that could be read" } else { "" };
        text += &unverified(log).unwrap_or_else(|| format!("No dump{read} has an error.\n"));
        if let Some(suspect) = log.passes.iter().find(|pass| !pass.warnings.is_empty()) {
            text += &format!("The first warning comes {}:\n", when(log, suspect, &suspect.warnings[0]));
            text += &faults(&suspect.warnings, "warning", DEFAULT_WARNING_STYLE);
        }
    }
    if garbled > 0 {
        text += &format!(
            "{} could not be read: up to release 15, a patch has the entry block in place of every unnamed one. \
             Use `-print-changed` without `=diff`.\n",
            counted(garbled, "dump")
        );
    }
    if log.passes.iter().any(|pass| pass.is_on_machine_code) {
        text += "Machine code is compared, but not checked.\n";
    }
    if let Some(cut) = log.passes.iter().find(|pass| pass.is_cut_off) {
        text += &format!("The log is cut off in the dump of {}.\n", describe(log, cut));
    }
    text
}

fn count(log: &Log<'_>, selection: &Selection<'_>) -> String {
    let having = |changed| selection.rows.iter().filter(|pass| pass.changed == changed && !pass.is_input).count();
    let all = counted(log.passes.len(), "pass");
    let shown =
        if selection.rows.len() == log.passes.len() { all } else { format!("{} of {all}", selection.rows.len()) };
    let mut text = format!("{shown}, of which {} changed the IR.", having(Some(true)));
    if having(None) > 0 {
        text += &format!(" Of {} the log cannot tell.", having(None));
    }
    if selection.rows.iter().any(|pass| pass.changed.is_none() && !pass.suspects.is_empty()) {
        text += " One made with both `-print-before-all` and `-print-after-all` tells more.";
    }
    text
}

fn unverified(log: &Log<'_>) -> Option<String> {
    let mut names = log.passes.iter().flat_map(|pass| &pass.unverified);
    let first: Vec<String> =
        names.by_ref().take(MOST_NAMES).map(|name| format!("`{}`", shortened(name.of(log.text)))).collect();
    let more = if names.next().is_some() { " and others" } else { "" };
    (!first.is_empty()).then(|| {
        format!(
            "No line defines {}{more}. That is an error unless each is a parameter, and the log has no header to tell.\n\
             Nothing else is wrong.\n",
            first.join(", ")
        )
    })
}

fn when(log: &Log<'_>, pass: &Pass, fault: &Fault) -> String {
    if pass.is_input {
        return format!("in the input, at line {}", log.line_of(pass.banner));
    }
    format!("{} {}", if fault.is_older { "before" } else { "after" }, describe(log, pass))
}

fn describe(log: &Log<'_>, pass: &Pass) -> String {
    let on = if pass.unit.is_empty() { String::new() } else { format!(" on {}", shortened(pass.unit.as_bytes())) };
    format!("{}{on}, at line {}", pass.name, log.line_of(pass.banner))
}
