//! A row for each pass, and under it what the pass changed.

use annotate_snippets::renderer::{DEFAULT_EMPHASIS_STYLE, DEFAULT_ERROR_STYLE, DEFAULT_WARNING_STYLE, Style};

use super::hunks::hunks;
use super::log::Log;
use super::selection::Selection;
use crate::api::logs::{Counts, Pass, Tally, doubt};
use crate::cli::terminal::Look;
use crate::report::shortened;
use crate::rules::wording::counted;

/// One longer name, such as a mangled one, pushes its own row aside and not the whole table.
const WIDEST_NAME: usize = 40;

pub fn table(log: &Log<'_>, selection: &Selection<'_>, with_diffs: bool, look: Look) -> Vec<u8> {
    let width = |of: fn(&Pass) -> &String| {
        selection.rows.iter().map(|pass| of(pass).chars().count().min(WIDEST_NAME)).fold(4, usize::max)
    };
    let name_width = width(|pass| &pass.name);
    let unit_width = width(|pass| &pass.unit);
    let row = |[line, name, unit, changed, blocks, phis, instructions, remark]: [&str; 8], style: Style| {
        let counts = format!("{blocks:>6} {phis:>5} {instructions:>12}");
        let row = format!("{line:>8}  {name:name_width$}  {unit:unit_width$}  {changed:7} {counts}  {remark}");
        (look.paint(style, row.trim_end()) + "\n").into_bytes()
    };

    let mut table =
        row(["line", "pass", "on", "changed", "blocks", "phis", "instructions", ""], DEFAULT_EMPHASIS_STYLE);
    for &pass in &selection.rows {
        let changed = pass.changed.map_or("?", |changed| if changed { "yes" } else { "no" });
        let counts = pass.counts.map(|Counts { blocks, phis, instructions }| [blocks, phis, instructions]);
        let [blocks, phis, instructions] =
            counts.map_or_else(|| ["-"; 3].map(String::from), |counts| counts.map(|count| count.to_string()));
        let style = match pass {
            _ if !pass.errors.is_empty() => DEFAULT_ERROR_STYLE,
            _ if !pass.warnings.is_empty() => DEFAULT_WARNING_STYLE,
            _ if with_diffs && !pass.changes.is_empty() => DEFAULT_EMPHASIS_STYLE,
            _ => Style::new(),
        };
        let line = log.line_of(pass.banner).to_string();
        let unit = shortened(pass.unit.as_bytes());
        let remark = remark(log, selection, pass);
        table.extend(row([&line, &pass.name, &unit, changed, &blocks, &phis, &instructions, &remark], style));
        for change in selection.changes(pass).filter(|_| with_diffs) {
            table.extend(hunks(change, log.text, look).bytes());
        }
    }
    table
}

fn remark<'a>(log: &Log<'_>, selection: &Selection<'a>, pass: &'a Pass) -> String {
    let new = |count: usize, noun: &str| if count == 0 { String::new() } else { counted(count, noun) };
    let tally: Tally = selection.changes(pass).map(|change| change.tally).sum();
    let is_unexplained = pass.changed == Some(true) && pass.changes.is_empty() && !pass.is_cut_off;
    let parts = [
        new(pass.errors.len(), "new error"),
        new(pass.warnings.len(), "new warning"),
        String::from(if pass.is_cut_off { "cut off" } else { "" }),
        if is_unexplained { "the log does not show how".to_owned() } else { tally.to_string() },
        doubt(log.passes, pass).unwrap_or_default(),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
}
