//! Reads a log one dump at a time, so that it takes little more memory than its text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::contents::Contents;
use super::cut_off;
use super::history::{History, Origin};
use crate::db::{Document, Snapshot, in_pool, map_in_pool};
use crate::ide::finding::{Finding, in_chunks};
use crate::ide::levels::Levels;
use crate::ide::settle::settle;
use crate::ide::unchecked::Unchecked;
use crate::ir::{Dialect, Dump, Options, Printer, RegionKind, Severity, directive};
use crate::text::sniff;

/// A smaller log may as well be one document.
const LARGE: usize = 1 << 20;

/// So much text is shared among the cores at once.
const BATCH: u32 = 4 << 20;

/// A log that is better given to [`check_by_dump`] than opened as a document.
pub struct LargeLog {
    pub dumps: Vec<Dump>,
    pub unchecked: Unchecked,
}

impl LargeLog {
    pub fn of(dialect: &'static dyn Dialect, text: &[u8]) -> Option<LargeLog> {
        if text.len() < LARGE || sniff(text).is_some() {
            return None;
        }
        let printer = dialect.printer()?;
        let regions = dialect.regions(text);
        let dumps = printer.dumps(text, &regions.iter().collect::<Vec<_>>());
        // A directive may speak for the whole file.
        let is_log = !dumps.is_empty() && !directive::may_hold(text);
        is_log.then(|| LargeLog { dumps, unchecked: Unchecked::of(text, regions.iter()) })
    }
}

/// Finds what [`crate::ide::diagnostics::diagnostics`] would, apart from hints. `found` gets each
/// dump that has findings as a document of its own, with the offset at which that starts in the log.
pub fn check_by_dump(
    dialect: &'static dyn Dialect,
    text: &[u8],
    dumps: &[Dump],
    options: Options,
    levels: &Levels,
    reached: impl FnMut(u32),
    mut found: impl FnMut(&Snapshot, u32, Vec<Finding>),
) {
    let Some(printer) = dialect.printer() else { return };
    let reader = Reader { dialect, printer, text, options, levels };
    let mut history = History::new(dialect, printer, text, levels);
    reader.read_all(dumps, reached, |dump, Reading { contents, mut findings }| {
        history.admit(dump, &contents, Origin::of_excerpt(dump), &mut findings);
        if !findings.is_empty() {
            found(&reader.open(dump), dump.span.start, findings);
        }
    });
}

pub fn dumps_in(dialect: &dyn Dialect, text: &[u8]) -> Vec<Dump> {
    let Some(printer) = dialect.printer().filter(|_| sniff(text).is_none()) else { return Vec::new() };
    printer.dumps(text, &dialect.regions(text).iter().collect::<Vec<_>>())
}

pub struct Reader<'a> {
    pub dialect: &'static dyn Dialect,
    pub printer: &'static dyn Printer,
    pub text: &'a [u8],
    pub options: Options,
    pub levels: &'a Levels,
}

#[derive(Default)]
pub struct Reading {
    /// With the spans of the log.
    pub contents: Contents,
    /// With spans that count from the start of the dump.
    pub findings: Vec<Finding>,
}

impl Reader<'_> {
    /// Reads the dumps on all cores, and gives them to `take` in order.
    pub fn read_all<'d>(
        &self,
        dumps: &'d [Dump],
        mut reached: impl FnMut(u32),
        mut take: impl FnMut(&'d Dump, Reading),
    ) {
        // Most passes change nothing, so most dumps repeat a sound one.
        let mut sound: FxHashMap<&[u8], Contents> = FxHashMap::default();
        for batch in dumps.chunk_by(|one, next| one.span.end / BATCH == next.span.end / BATCH) {
            let mut met = FxHashSet::default();
            let is_first = |dump: &Dump| {
                let body = dump.body.of(self.text);
                if dump.kind == RegionKind::Foreign || sound.contains_key(body) {
                    return false;
                }
                met.insert(body)
            };
            let are_first: Vec<bool> = batch.iter().map(is_first).collect();
            let marked = batch.iter().zip(are_first).collect();
            let readings = map_in_pool(marked, self, |reader, (dump, is_first)| is_first.then(|| reader.read(dump)));

            for (dump, reading) in batch.iter().zip(readings) {
                let body = dump.body.of(self.text);
                let start = dump.body.start;
                if let Some(first) = reading.as_ref().filter(|first| first.findings.is_empty()) {
                    sound.insert(body, first.contents.moved(start, 0));
                }
                let repeated = || Some(Reading { contents: sound.get(body)?.moved(0, start), findings: Vec::new() });
                take(dump, reading.or_else(repeated).unwrap_or_else(|| in_pool(|| self.read(dump))));
                reached(dump.span.end);
            }
        }
    }

    fn read(&self, dump: &Dump) -> Reading {
        if dump.kind == RegionKind::Foreign && !dump.is_plainly_cut {
            return Reading::default();
        }
        let snapshot = self.open(dump);
        let section = snapshot.regions().len() - 1;
        let mut findings = in_chunks(&snapshot);
        cut_off::excuse(self.printer, &snapshot, section, dump, &mut findings);
        settle(&snapshot, self.levels, &mut findings);
        findings.retain(|finding| finding.severity != Severity::Hint);
        let head = dump.body.start - dump.span.start;
        Reading {
            contents: Contents::of(self.printer, &snapshot, section, head).moved(head, dump.body.start),
            findings,
        }
    }

    fn open(&self, dump: &Dump) -> Snapshot {
        Document::excerpt(self.dialect, dump.span.of(self.text).to_vec(), dump.regions.clone(), self.options)
    }
}
