//! Tells a fault that a pass brought in from one that an earlier dump had already.
//!
//! Passes renumber values and rename blocks, so a lasting fault may be worded differently in each
//! dump. It is matched by its wording if it can be, and else by its function and its code.

use rustc_hash::FxHashMap;

use super::contents::Contents;
use crate::ide::finding::Finding;
use crate::ir::{Code, Dialect, Dump, Moment, RegionKind, Severity};

/// Stands for the name of a function where a fault lies in none.
const TOP_LEVEL: &[u8] = b"";

pub struct History<'a> {
    local_sigil: &'static str,
    functions: FxHashMap<&'a [u8], Record<'a>>,
    /// The dump just before, if it showed only a loop.
    loop_dump: Option<&'a Dump>,
}

#[derive(Default)]
struct Record<'a> {
    /// The last dump that showed the function.
    shown_in: Option<&'a Dump>,
    faults: Vec<Lasting<'a>>,
}

struct Lasting<'a> {
    code: Code,
    wording: String,
    /// Of the last dump that showed it. A function's dump cannot show all that its module's does,
    /// so the fault is gone only when another dump of the same unit lacks it.
    unit: Option<&'a str>,
}

impl<'a> History<'a> {
    pub fn new(dialect: &dyn Dialect) -> History<'a> {
        History { local_sigil: dialect.local_sigil(), functions: FxHashMap::default(), loop_dump: None }
    }

    /// Keeps those findings of the next dump that are new or hints, and says in each new one where
    /// it came from. Their spans count from `origin` in the log. Gives, for each that is kept, the
    /// dump whose pass is to blame.
    pub fn admit(
        &mut self,
        log: &'a [u8],
        dump: &'a Dump,
        contents: &Contents,
        origin: u32,
        findings: &mut Vec<Finding>,
    ) -> Vec<&'a Dump> {
        if dump.kind == RegionKind::Foreign {
            if dump.is_of_loop() {
                self.loop_dump = Some(dump);
            }
            return vec![dump; findings.len()];
        }
        let names = contents.functions().map(|function| function.name.of(log));
        let mut by_function: FxHashMap<&[u8], Vec<usize>> =
            names.chain([TOP_LEVEL]).map(|name| (name, Vec::new())).collect();
        let mut blamed = vec![Some(dump); findings.len()];
        for (index, finding) in findings.iter().enumerate() {
            if finding.severity != Severity::Hint && finding.diagnostic.code != Code::TruncatedLog {
                let function = contents.function_at(origin + finding.span.start);
                by_function.entry(function.map_or(TOP_LEVEL, |it| it.name.of(log))).or_default().push(index);
            }
        }

        let loop_dump = self.loop_dump.take();
        for (name, indices) in by_function {
            let record = self.functions.entry(name).or_default();
            let earlier = record.shown_in.replace(dump);
            let lasting = |it: &Finding| Lasting {
                code: it.diagnostic.code,
                wording: wording(it, self.local_sigil),
                unit: dump.unit(),
            };
            let is_new = record.update(indices.iter().map(|&index| lasting(&findings[index])).collect(), dump.unit());
            for (index, is_new) in indices.into_iter().zip(is_new) {
                blamed[index] = is_new.then(|| blame(&mut findings[index], dump, earlier, loop_dump));
            }
        }
        let mut verdicts = blamed.iter();
        findings.retain(|_| verdicts.next().is_some_and(Option::is_some));
        blamed.into_iter().flatten().collect()
    }
}

impl<'a> Record<'a> {
    /// Takes in the faults that the function has now, and tells of each whether it is new.
    fn update(&mut self, now: Vec<Lasting<'a>>, unit: Option<&'a str>) -> Vec<bool> {
        let mut is_new = vec![true; now.len()];
        let mut is_gone = vec![true; self.faults.len()];
        for by_wording in [true, false] {
            let mut unmatched: FxHashMap<(Code, Option<&str>), Vec<usize>> = FxHashMap::default();
            for (index, old) in self.faults.iter().enumerate().filter(|&(index, _)| is_gone[index]) {
                unmatched.entry((old.code, by_wording.then_some(&old.wording))).or_default().push(index);
            }
            for (fault, is_new) in now.iter().zip(&mut is_new).filter(|(_, is_new)| **is_new) {
                let key = (fault.code, by_wording.then_some(fault.wording.as_str()));
                let matched = unmatched.get_mut(&key).and_then(Vec::pop);
                if let Some(old) = matched {
                    *is_new = false;
                    is_gone[old] = false;
                }
            }
        }
        let mut is_gone = is_gone.into_iter();
        self.faults.retain(|old| is_gone.next() == Some(true) && old.unit != unit);
        self.faults.extend(now);
        is_new
    }
}

/// The message without the numbers of unnamed values.
fn wording(finding: &Finding, local_sigil: &str) -> String {
    let parts = finding.diagnostic.message.split(local_sigil);
    parts.map(|part| part.trim_start_matches(|it: char| it.is_ascii_digit())).collect()
}

/// Adds to a new finding's message where it came from. `earlier` last showed its function.
fn blame<'a>(
    finding: &mut Finding,
    dump: &'a Dump,
    earlier: Option<&'a Dump>,
    loop_dump: Option<&'a Dump>,
) -> &'a Dump {
    let Some(banner) = &dump.banner else { return dump };
    let pass_of = |dump: &'a Dump| dump.banner.as_ref().map_or("", |banner| &banner.pass);
    let pass = &banner.pass;
    let (culprit, source) = match (banner.moment, earlier, loop_dump) {
        (Moment::Start, ..) => (dump, "already in the input".to_owned()),
        (Moment::Before, Some(earlier), None) if earlier.moment() == Some(Moment::Before) => {
            (earlier, format!("first seen after {}", pass_of(earlier)))
        }
        (Moment::Before, Some(_), Some(of_loop)) => {
            (of_loop, format!("first seen after {} and the passes before it on that loop", pass_of(of_loop)))
        }
        (Moment::Before, ..) => (dump, format!("already there before {pass}")),
        (_, None, _) => (dump, format!("already in the first dump, after {pass}")),
        (_, _, Some(_)) => (dump, format!("first seen after {pass}, which follows passes that print only a loop")),
        _ => (dump, format!("first seen after {pass}")),
    };
    finding.diagnostic.message += &format!(" ({source})");
    culprit
}
