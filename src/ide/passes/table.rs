//! The passes of a log, each with what it changed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::by_dump::{Reader, Reading, dumps_in};
use super::contents::{Contents, Counts};
use super::history::History;
use crate::ide::levels::Levels;
use crate::ir::{Banner, Code, Dialect, Dump, Moment, Options, Printer, RegionKind, Severity, Unread};
use crate::text::{Span, printable};

/// One run of a pass. Its spans are those of the log.
#[derive(Debug)]
pub struct Pass {
    pub banner: Span,
    pub name: String,
    /// What it ran on: a function, a loop, a list of functions or the module.
    pub unit: String,
    /// `None` if the log does not show.
    pub changed: Option<bool>,
    /// Of its dump, if that has whole functions.
    pub counts: Option<Counts>,
    /// Those that it brought in.
    pub errors: Vec<Fault>,
    /// The lines of each thing that it changed, before and after. An empty span means that it was not there.
    pub changes: Vec<(Span, Span)>,
    pub is_cut_off: bool,
}

#[derive(Debug)]
pub struct Fault {
    pub code: Code,
    pub span: Span,
    pub message: String,
}

/// Empty if the text has no banner. `reached` is told of the offsets that have been dealt with.
pub fn passes(
    dialect: &'static dyn Dialect,
    text: &[u8],
    options: Options,
    levels: &Levels,
    reached: impl FnMut(u32),
) -> Vec<Pass> {
    let Some(printer) = dialect.printer() else { return Vec::new() };
    let dumps = dumps_in(dialect, text);
    let mut table = Table::new(printer, text);
    let mut history = History::new(dialect);
    let reader = Reader { dialect, printer, text, options, levels };
    reader.read_all(&dumps, reached, |dump, Reading { contents, mut findings }| {
        let Some(banner) = &dump.banner else { return };
        let blamed = history.admit(text, dump, &contents, dump.span.start, &mut findings);
        let is_cut_off = findings.iter().any(|finding| finding.diagnostic.code == Code::TruncatedLog);
        let row = table.add(dump, banner, &contents, is_cut_off);
        for (finding, culprit) in findings.into_iter().zip(blamed).filter(|(it, _)| it.severity == Severity::Error) {
            let code = finding.diagnostic.code;
            let message = finding.diagnostic.message;
            let row = table.row_of.get(&culprit.section).copied().unwrap_or(row);
            table.rows[row].errors.push(Fault { code, span: finding.span.shifted(dump.span.start), message });
        }
    });
    table.rows
}

struct Table<'a> {
    printer: &'a dyn Printer,
    text: &'a [u8],
    rows: Vec<Pass>,
    /// By the section of a dump.
    row_of: FxHashMap<usize, usize>,
    /// The last row, while only the dump before its pass has been seen.
    running: Option<usize>,
    /// How each global and function was last shown, by its name.
    items: FxHashMap<&'a [u8], Shown>,
    /// The same for loops and machine code, by their first line.
    unread: FxHashMap<&'a [u8], Shown>,
    has_seen_module: bool,
    /// Such a log has a dump only after a change.
    starts_with_input: bool,
}

#[derive(Clone, Copy)]
struct Shown {
    lines: Span,
    /// The row of the pass that was about to run on it.
    before: Option<usize>,
}

impl<'a> Table<'a> {
    fn new(printer: &'a dyn Printer, text: &'a [u8]) -> Table<'a> {
        Table {
            printer,
            text,
            rows: Vec::new(),
            row_of: FxHashMap::default(),
            running: None,
            items: FxHashMap::default(),
            unread: FxHashMap::default(),
            has_seen_module: false,
            starts_with_input: false,
        }
    }

    /// Takes in a dump, and gives the row of its pass.
    fn add(&mut self, dump: &Dump, banner: &Banner, contents: &Contents, is_cut_off: bool) -> usize {
        self.starts_with_input |= self.rows.is_empty() && banner.moment == Moment::Start;
        let is_before = banner.moment == Moment::Before;
        let running = self.running.take().filter(|&row| !is_before && self.rows[row].name == banner.pass);
        let row = running.unwrap_or_else(|| {
            self.rows.push(self.blank_row(dump, banner, contents));
            self.rows.len() - 1
        });
        self.row_of.insert(dump.section, row);
        self.running = is_before.then_some(row);
        let pass = &mut self.rows[row];
        pass.counts = contents.counts().filter(|_| !is_cut_off);
        pass.is_cut_off = is_cut_off;

        let shown = |lines| Shown { lines, before: is_before.then_some(row) };
        match banner.moment {
            Moment::Unchanged => pass.changed = Some(false),
            Moment::Deleted => pass.changed = Some(true),
            _ if is_cut_off => {}
            _ if dump.kind == RegionKind::Foreign => self.compare_unread(dump, shown(dump.body), row),
            _ => self.compare_items(dump, contents, shown, row),
        }
        if banner.moment == Moment::After && self.starts_with_input {
            self.rows[row].changed = Some(true);
        }
        row
    }

    fn blank_row(&self, dump: &Dump, banner: &Banner, contents: &Contents) -> Pass {
        let unit = banner.unit.clone().unwrap_or_else(|| match dump.kind {
            RegionKind::Module => "[module]".to_owned(),
            RegionKind::Foreign => match dump.unread {
                Some(Unread::Loop { .. }) => "[loop]".to_owned(),
                Some(Unread::Compiled { name }) => printable(name.of(self.text)),
                None => String::new(),
            },
            RegionKind::Fragment => {
                let names = contents.functions().map(|function| printable(&function.name.of(self.text)[1..]));
                names.collect::<Vec<_>>().join(", ")
            }
        });
        Pass {
            banner: dump.banner_line(self.text),
            name: banner.pass.clone(),
            unit,
            changed: None,
            counts: None,
            errors: Vec::new(),
            changes: Vec::new(),
            is_cut_off: false,
        }
    }

    fn compare_items(&mut self, dump: &Dump, contents: &Contents, shown: impl Fn(Span) -> Shown, row: usize) {
        let text = self.text;
        let nowhere = Span::at(dump.body.start);
        let is_module = dump.kind == RegionKind::Module;
        for item in &contents.0 {
            let now = shown(item.lines);
            let absent = Shown { lines: nowhere, before: None };
            let old = self.items.insert(item.name.of(text), now);
            if let Some(old) = old.or(self.has_seen_module.then_some(absent)) {
                self.compare(old, now, row);
            }
        }
        if is_module {
            let present: FxHashSet<&[u8]> = contents.0.iter().map(|item| item.name.of(text)).collect();
            let mut deleted: Vec<Shown> =
                self.items.extract_if(|name, _| !present.contains(name)).map(|it| it.1).collect();
            deleted.sort_by_key(|old| old.lines);
            deleted.into_iter().for_each(|old| self.compare(old, shown(nowhere), row));
        }
        self.has_seen_module |= is_module;
    }

    fn compare_unread(&mut self, dump: &Dump, now: Shown, row: usize) {
        let Some(Unread::Compiled { name } | Unread::Loop { header: Some(name) }) = dump.unread else { return };
        let old = self.unread.insert(name.of(self.text), now);
        // Between two runs of loop passes, other passes may have changed the loop.
        let is_comparable = |old: &Shown| {
            let last_banner = self.rows[..row].last().map_or(0, |last| last.banner.start);
            !dump.is_of_loop() || old.lines.start > last_banner
        };
        if let Some(old) = old.filter(is_comparable) {
            self.compare(old, now, row);
        }
    }

    /// Charges the difference to the pass that ran between the two, if the log tells which that is.
    fn compare(&mut self, old: Shown, now: Shown, row: usize) {
        let Some(row) = (if now.before.is_some() { old.before } else { Some(row) }) else { return };
        let differs = self.printer.differ(old.lines.of(self.text), now.lines.of(self.text));
        let pass = &mut self.rows[row];
        pass.changed = Some(differs || pass.changed == Some(true));
        pass.changes.extend(differs.then_some((old.lines, now.lines)));
    }
}
