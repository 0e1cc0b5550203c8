//! A pass's changes as two texts, which any tool for comparing lines shows rightly.

use serde::Serialize;

use super::pass::{Change, Pass};
use crate::ide::compare::{Diff, Presence};
use crate::ir::{Dialect, Form, LineKind, Printer};
use crate::text::{Span, lines, with_stand_ins};

#[derive(Debug, Default, Serialize)]
pub struct SideBySide {
    /// With the numbers and comments of `after`, so it is no valid IR.
    pub before: String,
    /// As in the log, under a banner.
    pub after: String,
    pub functions: Vec<ChangedFunction>,
    /// Where each run of changed lines begins.
    pub changes: Vec<LinePair>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ChangedFunction {
    pub name: String,
    /// In `after`, from 0.
    pub line: usize,
    pub new_blocks: Vec<String>,
    pub changed_blocks: Vec<String>,
}

/// Lines count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct LinePair {
    pub before: usize,
    pub after: usize,
}

/// Of all its changes, or of those in one function. Where there are none, both sides are its dump.
pub fn side_by_side(dialect: &dyn Dialect, log: &[u8], pass: &Pass, function: Option<&str>) -> SideBySide {
    let Some(printer) = dialect.printer() else { return SideBySide::default() };
    let mut writer = Writer { texts: SideBySide::default(), next: LinePair::default(), is_in_change: false };
    writer.line(printer.banner(&pass.name, &pass.unit).as_bytes(), Presence::Both);
    let changes = pass.changes.iter().filter(|change| function.is_none() || change.function.as_deref() == function);
    let changes: Vec<&Change> = changes.collect();
    for (index, change) in changes.iter().enumerate() {
        let diff = change.diff(log);
        let first = diff.lines.iter().find(|line| line.presence != Presence::Before && !line.text.is_empty());
        let opening = if index == 0 { first.and_then(|line| printer.opening(&line.text)) } else { Some("") };
        if let Some(line) = opening {
            writer.line(line.as_bytes(), Presence::Both);
        }
        if let Some(name) = change.function.as_ref().filter(|_| first.is_some()) {
            writer.texts.functions.push(changed_function(name, writer.next.after, &diff, dialect.local_sigil()));
        }
        diff.lines.iter().for_each(|line| writer.line(&line.text, line.presence));
    }
    if changes.is_empty() {
        writer.unchanged(printer, log, pass);
    }
    writer.texts
}

fn changed_function(name: &str, line: usize, diff: &Diff, sigil: &str) -> ChangedFunction {
    let blocks = |presence: Presence| {
        let changed = diff.blocks.iter().filter(|block| block.is_changed && block.presence == presence);
        changed.map(|block| block.shown(sigil)).collect()
    };
    ChangedFunction {
        name: name.to_owned(),
        line,
        new_blocks: blocks(Presence::After),
        changed_blocks: blocks(Presence::Both),
    }
}

struct Writer {
    texts: SideBySide,
    next: LinePair,
    is_in_change: bool,
}

impl Writer {
    fn unchanged(&mut self, printer: &dyn Printer, log: &[u8], pass: &Pass) {
        let Some((dump, form)) = pass.dump else {
            return self.line(b"; The log has no dump of the IR as this pass left it.", Presence::Both);
        };
        let mut headless = pass.function().filter(|_| form != Form::Dump).map(str::to_owned);
        for line in printer.listing(dump.of(log), form, 0) {
            lines(line.lead, Span::from(0..line.lead.len()))
                .for_each(|it| self.line(it.of(line.lead).trim_ascii_end(), Presence::Both));
            let named = if line.kind == LineKind::Header { printer.globals_in(line.text) } else { Vec::new() };
            let name = headless.take().or_else(|| named.first().map(|name| printer.plain_name(name)));
            if let Some(name) = name {
                let line = self.next.after;
                self.texts.functions.push(ChangedFunction {
                    name,
                    line,
                    new_blocks: Vec::new(),
                    changed_blocks: Vec::new(),
                });
            }
            if !line.text.is_empty() {
                self.line(line.text, Presence::Both);
            }
        }
    }

    fn line(&mut self, text: &[u8], presence: Presence) {
        if !text.is_empty() {
            let is_change = presence != Presence::Both;
            self.texts.changes.extend((is_change && !self.is_in_change).then_some(self.next));
            self.is_in_change = is_change;
        }
        let line = with_stand_ins(text) + "\n";
        if presence != Presence::After {
            self.texts.before += &line;
            self.next.before += 1;
        }
        if presence != Presence::Before {
            self.texts.after += &line;
            self.next.after += 1;
        }
    }
}
