//! The passes of a log, each with what it changed.

use rustc_hash::FxHashMap;

use super::by_dump::{Reader, Reading, dumps_in};
use super::contents::Contents;
use super::history::{History, Origin};
use super::ledger::{Ledger, Row, Verdict};
use super::pass::{Fault, Pass};
use super::patches::Bodies;
use super::sighting::{Actor, Prints};
use super::watch::Watch;
use crate::ide::levels::Levels;
use crate::ir::{Banner, Code, Dialect, Dump, Form, Moment, Options, Scope, Severity};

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
    let mut table = Table::new(Prints { printer, log: text }, &dumps);
    let mut history = History::new(dialect, printer, text, levels);
    let reader = Reader { dialect, printer, text, options, levels };
    reader.read_all(&dumps, reached, |dump, Reading { contents, mut findings }| {
        let Some(banner) = &dump.banner else { return };
        let admitted = history.admit(dump, &contents, Origin::of_excerpt(dump), &mut findings);
        let is_cut_off = findings.iter().any(|finding| finding.diagnostic.code == Code::TruncatedLog);
        let Some(row) = table.add(dump, banner, &contents, is_cut_off) else { return };
        table.ledger.rows[row].pass.unverified.extend(admitted.unverified);
        for (finding, culprit) in findings.into_iter().zip(admitted.culprits) {
            let code = finding.diagnostic.code;
            let span = finding.span.shifted(dump.span.start);
            let is_older = culprit.section == dump.section && matches!(banner.moment, Moment::Start | Moment::Before);
            let fault = Fault { code, span, message: finding.diagnostic.message, is_older };
            let pass = &mut table.ledger.rows[table.row_of.get(&culprit.section).copied().unwrap_or(row)].pass;
            match finding.severity {
                Severity::Error => pass.errors.push(fault),
                _ if code == Code::TruncatedLog => {}
                _ => pass.warnings.push(fault),
            }
        }
    });
    table.ledger.close(text)
}

struct Table<'a> {
    prints: Prints<'a>,
    ledger: Ledger<'a>,
    watch: Watch<'a>,
    /// Only in a log of patches.
    bodies: Option<Bodies>,
    /// By the section of a dump.
    row_of: FxHashMap<usize, usize>,
    /// The last row, while only the dump before its pass has been seen.
    running: Option<usize>,
    /// The log shows one pass again and again, so it was told to leave out the others.
    is_of_one_pass: bool,
}

impl<'a> Table<'a> {
    fn new(prints: Prints<'a>, dumps: &[Dump]) -> Table<'a> {
        let mut of_passes = dumps.iter().filter(|dump| dump.banner.is_some());
        let first = of_passes.next();
        Table {
            prints,
            ledger: Ledger::default(),
            watch: Watch::new(prints),
            bodies: dumps.iter().any(|dump| dump.form == Form::Patch).then(Bodies::default),
            row_of: FxHashMap::default(),
            running: None,
            is_of_one_pass: of_passes.all(|dump| Some(dump.pass()) == first.map(Dump::pass)),
        }
    }

    /// Takes in a dump, and gives the row of its pass if that has one.
    fn add(&mut self, dump: &'a Dump, banner: &Banner, contents: &Contents, is_cut_off: bool) -> Option<usize> {
        let moment = banner.moment;
        self.watch.forget_other_module(dump);
        if moment == Moment::Unprinted {
            self.watch.ran(Actor::Unprinted, dump, contents);
            return None;
        }
        let running = self
            .running
            .take()
            .filter(|&row| moment != Moment::Before && self.ledger.rows[row].pass.name == banner.pass);
        let row = running.unwrap_or_else(|| self.open_row(dump, banner));
        let actor = Actor::Pass(row);
        self.row_of.insert(dump.section, row);
        self.running = (moment == Moment::Before).then_some(row);

        let is_patch = matches!(dump.form, Form::Patch | Form::MachinePatch | Form::GarbledPatch);
        let is_shown = dump.form != Form::Written && !is_patch && !is_cut_off;
        if self.is_of_one_pass && running.is_none() {
            self.watch.ran(Actor::Unprinted, dump, contents);
        }
        if running.is_none() && matches!(moment, Moment::After | Moment::Deleted) && !is_patch {
            self.watch.ran(actor, dump, contents);
        }
        if is_shown {
            let own = matches!(moment, Moment::After | Moment::Deleted).then_some(actor);
            self.watch.see(dump, contents, own, &mut self.ledger);
        }
        match moment {
            Moment::Before => self.watch.ran(actor, dump, contents),
            Moment::Unchanged => self.ledger.judge(actor, Verdict::Unchanged),
            Moment::Deleted => self.ledger.judge(actor, Verdict::Changed),
            _ if dump.follows_change => self.ledger.judge(actor, Verdict::Changed),
            _ => {}
        }

        let Row { pass, is_unseen, .. } = &mut self.ledger.rows[row];
        *is_unseen = moment == Moment::Deleted && !is_shown;
        pass.counts = contents.counts().filter(|_| !is_cut_off);
        pass.is_cut_off = is_cut_off;
        pass.dump = match pass.function().filter(|_| self.bodies.is_none()) {
            _ if is_shown => Some((dump.body, dump.form)),
            function => function.and_then(|function| self.watch.current(function)).map(|it| (it.lines, it.form)),
        };
        if is_patch && !is_cut_off && !pass.is_garbled {
            pass.changes = self.bodies.get_or_insert_default().changes(self.prints, dump);
        } else if let Some(bodies) = &mut self.bodies {
            for item in contents.functions() {
                let function = self.prints.printer.plain_name(item.name.of(self.prints.log));
                bodies.note(&function, &self.prints.listing(item.lines, Form::Dump));
            }
        }
        Some(row)
    }

    fn open_row(&mut self, dump: &'a Dump, banner: &Banner) -> usize {
        let unit = banner.unit.clone().unwrap_or_else(|| match &dump.scope {
            Scope::Module => "[module]".to_owned(),
            Scope::Loop(function) if function.is_empty() => "[loop]".to_owned(),
            Scope::Loop(function) => format!("a loop in function {function}"),
            scope => scope.functions().join(", "),
        });
        let pass = Pass {
            banner: dump.banner_line(self.prints.log),
            name: banner.pass.clone(),
            unit,
            functions: dump.scope.functions().iter().filter(|function| !function.is_empty()).cloned().collect(),
            changed: None,
            changes: Vec::new(),
            suspects: Vec::new(),
            follows_unprinted: false,
            counts: None,
            errors: Vec::new(),
            warnings: Vec::new(),
            unverified: Vec::new(),
            is_input: banner.moment == Moment::Start,
            is_cut_off: false,
            is_on_machine_code: matches!(dump.form, Form::MachineCode | Form::MachinePatch),
            is_garbled: dump.form == Form::GarbledPatch,
            dump: None,
        };
        self.ledger.rows.push(Row { pass, scope: &dump.scope, verdict: None, is_unseen: false });
        self.ledger.rows.len() - 1
    }
}
