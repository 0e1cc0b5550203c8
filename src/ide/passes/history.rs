//! Tells a fault that a pass brought in from one that an earlier dump had already.
//!
//! Passes renumber values and rename blocks, so a lasting fault may be worded differently in each
//! dump. It is matched by its wording if it can be, and else by its function and its code.

use rustc_hash::FxHashMap;

use super::blame::{Past, blame};
use super::calls::Calls;
use super::contents::Contents;
use super::parameters::Parameters;
use super::sighting::Prints;
use crate::ide::finding::Finding;
use crate::ide::levels::Levels;
use crate::ir::{Code, Dialect, Dump, Form, Moment, Printer, RegionKind, Scope, Severity};
use crate::text::Span;

/// Stands for the name of a function where a fault lies in none, or in one that the dump does not name.
const TOP_LEVEL: &str = "";

pub struct History<'a> {
    prints: Prints<'a>,
    levels: &'a Levels,
    local_sigil: &'static str,
    functions: FxHashMap<String, Record<'a>>,
    /// Each fault that was reported, by its wording, and whether that was in a function without a name.
    reported: FxHashMap<(Code, String), bool>,
    calls: Calls<'a>,
    parameters: Parameters<'a>,
}

/// Where the findings of a dump lie.
#[derive(Clone, Copy)]
pub struct Origin {
    /// The offset in the log from which their spans count.
    pub offset: u32,
    pub section: usize,
}

impl Origin {
    /// For a dump that is a document of its own.
    pub fn of_excerpt(dump: &Dump) -> Origin {
        Origin { offset: dump.span.start, section: dump.regions.len() - 1 }
    }
}

#[derive(Default)]
pub struct Admitted<'a> {
    /// For each finding that is kept, the dump whose pass is to blame.
    pub culprits: Vec<&'a Dump>,
    /// See [`super::Pass::unverified`].
    pub unverified: Vec<Span>,
}

#[derive(Default)]
struct Record<'a> {
    past: Past<'a>,
    faults: Vec<Lasting<'a>>,
}

struct Lasting<'a> {
    code: Code,
    wording: String,
    /// The last dump that showed it.
    shown_in: &'a Dump,
}

impl<'a> History<'a> {
    pub fn new(dialect: &dyn Dialect, printer: &'static dyn Printer, log: &'a [u8], levels: &'a Levels) -> History<'a> {
        History {
            prints: Prints { printer, log },
            levels,
            local_sigil: dialect.local_sigil(),
            functions: FxHashMap::default(),
            reported: FxHashMap::default(),
            calls: Calls::default(),
            parameters: Parameters::default(),
        }
    }

    /// Keeps those findings of the next dump that are new or hints, and says in each new one where it came from.
    pub fn admit(
        &mut self,
        dump: &'a Dump,
        contents: &Contents,
        origin: Origin,
        findings: &mut Vec<Finding>,
    ) -> Admitted<'a> {
        let Prints { printer, log } = self.prints;
        if dump.kind == RegionKind::Foreign {
            if matches!(dump.moment(), Some(Moment::Deleted | Moment::Unprinted)) {
                for function in dump.scope.functions() {
                    self.functions.entry(function.clone()).or_default().past.note(log, dump);
                }
            }
            return Admitted { culprits: vec![dump; findings.len()], ..Admitted::default() };
        }
        let is_patch = dump.form == Form::Patch;
        let unverified =
            if is_patch { self.parameters.excuse(self.prints, dump, origin.offset, findings) } else { Vec::new() };
        let headless = match &dump.scope {
            Scope::Function(function) | Scope::Loop(function) if dump.form.is_headless() => function,
            _ => TOP_LEVEL,
        };
        let function_at = |offset: u32| {
            contents.function_at(offset).map_or_else(|| headless.to_owned(), |it| printer.plain_name(it.name.of(log)))
        };
        self.add_calls(dump, contents, origin, findings);

        let mut by_function: FxHashMap<String, Vec<usize>> = FxHashMap::from_iter([(headless.to_owned(), Vec::new())]);
        for item in contents.functions() {
            let function = printer.plain_name(item.name.of(log));
            if dump.moment() == Some(Moment::Start) {
                self.parameters.note(log, &function, item.lines);
            }
            by_function.insert(function, Vec::new());
        }
        for (index, finding) in findings.iter().enumerate() {
            if finding.severity != Severity::Hint && finding.diagnostic.code != Code::TruncatedLog {
                by_function.entry(function_at(origin.offset + finding.span.start)).or_default().push(index);
            }
        }

        let mut blamed = vec![Some(dump); findings.len()];
        for (function, indices) in by_function {
            let is_unnamed = is_patch && function == TOP_LEVEL;
            let record = self.functions.entry(function).or_default();
            let lasting = |&index: &usize| Lasting {
                code: findings[index].code(),
                wording: wording(&findings[index], self.local_sigil),
                shown_in: dump,
            };
            let now: Vec<Lasting<'a>> = indices.iter().map(lasting).collect();
            let keys: Vec<(Code, String)> = now.iter().map(|it| (it.code, it.wording.clone())).collect();
            for ((index, is_new), key) in indices.into_iter().zip(record.update(now, dump)).zip(keys) {
                let is_known = self.reported.get(&key).is_some_and(|&was_unnamed| is_unnamed || was_unnamed);
                self.reported.entry(key).or_insert(is_unnamed);
                blamed[index] = (is_new && !is_known).then(|| blame(&mut findings[index], dump, &record.past));
            }
            record.past.note(log, dump);
        }
        let mut verdicts = blamed.iter();
        findings.retain(|_| verdicts.next().is_some_and(Option::is_some));
        Admitted { culprits: blamed.into_iter().flatten().collect(), unverified }
    }

    fn add_calls(&mut self, dump: &Dump, contents: &Contents, origin: Origin, findings: &mut Vec<Finding>) {
        for mut warning in self.calls.check(self.prints.log, dump, contents) {
            if let Some(severity) = self.levels.apply(warning.code, warning.severity) {
                warning.span = Span::new(warning.span.start - origin.offset, warning.span.end - origin.offset);
                findings.push(Finding::outside_chunks(origin.section, warning.severity(severity)));
            }
        }
        findings.sort_by_key(|finding| finding.span.start);
    }
}

impl<'a> Record<'a> {
    /// Takes in the faults that a dump shows in the function, and tells of each whether it is new.
    fn update(&mut self, now: Vec<Lasting<'a>>, dump: &Dump) -> Vec<bool> {
        let mut is_new = vec![true; now.len()];
        let mut is_unmatched = vec![true; self.faults.len()];
        for by_wording in [true, false] {
            let mut unmatched: FxHashMap<(Code, Option<&str>), Vec<usize>> = FxHashMap::default();
            for (index, old) in self.faults.iter().enumerate().filter(|&(index, _)| is_unmatched[index]) {
                unmatched.entry((old.code, by_wording.then_some(&old.wording))).or_default().push(index);
            }
            for (fault, is_new) in now.iter().zip(&mut is_new).filter(|(_, is_new)| **is_new) {
                let key = (fault.code, by_wording.then_some(fault.wording.as_str()));
                let matched = unmatched.get_mut(&key).and_then(Vec::pop);
                if let Some(old) = matched {
                    *is_new = false;
                    is_unmatched[old] = false;
                }
            }
        }
        let mut is_unmatched = is_unmatched.into_iter();
        self.faults.retain(|old| is_unmatched.next() == Some(true) && sight(dump) < sight(old.shown_in).max(1));
        self.faults.extend(now);
        is_new
    }
}

/// How much a dump can show. A fault is gone only when a dump lacks it that would have shown it.
fn sight(dump: &Dump) -> u8 {
    match (dump.form, dump.kind) {
        (Form::Loop, _) => 0,
        (Form::Patch, _) => 1,
        (_, RegionKind::Module) => 3,
        _ => 2,
    }
}

/// The message without the numbers of unnamed values.
fn wording(finding: &Finding, local_sigil: &str) -> String {
    let parts = finding.diagnostic.message.split(local_sigil);
    parts.map(|part| part.trim_start_matches(|it: char| it.is_ascii_digit())).collect()
}
