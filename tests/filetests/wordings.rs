//! Asks each release of `llvm-as` how it words each wrong case, and `explain` what those words mean.

use std::collections::BTreeSet;
use std::fs;

use phiscope::explain::matching;
use rayon::prelude::*;

use crate::cases::{Case, Program};
use crate::checker::{self, Diagnostic};
use crate::referee::{self, DROPPING_CODES};

const RELEASES: [u32; 5] = [14, 15, 16, 19, 22];
const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/explain/messages.tsv");

/// What LLVM printed, and the code that phiscope gives for the same mistake.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Wording {
    pub code: String,
    pub printed: String,
}

pub fn unknown(cases: &[&Case]) -> Vec<Wording> {
    let wrong: Vec<&Case> =
        cases.iter().copied().filter(|case| case.is_judged && case.body != case.program.text).collect();
    let all: BTreeSet<Wording> = RELEASES.into_iter().flat_map(|release| heard(&wrong, release)).collect();
    assert!(all.len() > 500, "only {} messages were heard", all.len());
    let is_known =
        |it: &Wording| matching(&it.printed).is_ok_and(|rules| rules.iter().any(|rule| rule.code.name() == it.code));
    all.into_par_iter().filter(|wording| !is_known(wording)).collect()
}

fn heard(cases: &[&Case], release: u32) -> Vec<Wording> {
    // LLVM 14 reads `ptr` only on request, and would otherwise stop there in most cases.
    let needs_flag = |case: &Case| release == 14 && case.program.release.is_none() && case.program.text.contains("ptr");
    let cases: Vec<&Case> =
        cases.iter().copied().filter(|it| it.program.release.is_none_or(|own| own == release)).collect();
    let program =
        |case: &&Case| Program { release: Some(if needs_flag(case) { 15 } else { release }), ..case.program.clone() };
    let programs: Vec<Program> = cases.iter().map(program).collect();
    let reports = checker::check(&programs.iter().collect::<Vec<_>>());
    let wording = |(case, diagnostics): (&&Case, Vec<Diagnostic>)| {
        let flags: &[&str] = if needs_flag(case) { &["-opaque-pointers"] } else { &[] };
        let said = referee::complaint(release, flags, &case.program.text)?;
        let printed = said.lines().find(|line| !line.contains("does not verify as correct"))?;
        let code = code_for(printed, &diagnostics)?;
        // That an older release cannot read a case is heard only from the cases that are about that.
        let is_meant = case.body.contains(&format!("[{code}]"));
        is_meant.then(|| Wording { code: code.to_owned(), printed: printed.to_owned() })
    };
    cases.par_iter().zip(reports).filter_map(wording).collect()
}

/// `None` if the case has several kinds of mistake, and LLVM's message may be about any.
fn code_for<'a>(printed: &str, diagnostics: &'a [Diagnostic]) -> Option<&'a str> {
    let errors: BTreeSet<&str> =
        diagnostics.iter().filter(|it| it.severity == "error").map(|it| it.code.as_str()).collect();
    let dropping = diagnostics.iter().map(|it| it.code.as_str()).find(|code| DROPPING_CODES.contains(code));
    match Vec::from_iter(errors)[..] {
        [] => dropping.filter(|_| !printed.contains("error: ")),
        [only] if dropping.is_none() => Some(only).filter(|_| !printed.contains("ignoring debug info")),
        _ => None,
    }
}

pub fn add_to_table(wordings: &[Wording]) {
    let old = fs::read_to_string(TABLE).unwrap();
    let new = wordings.iter().map(|Wording { code, printed }| format!("{code}\t{}\n", general(printed)));
    let rows: BTreeSet<String> = old.lines().map(|row| format!("{row}\n")).chain(new).collect();
    fs::write(TABLE, String::from_iter(rows)).unwrap();
}

/// A message without the tool's prefix, and with `…` for what it quotes or names.
fn general(printed: &str) -> String {
    let message = ["error: ", "warning: "].iter().find_map(|mark| printed.split_once(mark)).map_or(printed, |it| it.1);
    let mut words: Vec<&str> = Vec::new();
    let mut is_quoted = false;
    for word in message.split_whitespace() {
        let bare = word.trim_matches(|it| "(),.:!?".contains(it));
        let opens = !is_quoted && bare.starts_with(['\'', '"']);
        let is_own = is_quoted || opens || bare.starts_with(['%', '@', '$', '<']) || bare.starts_with(char::is_numeric);
        is_quoted = (is_quoted || opens) && !(bare.ends_with(['\'', '"']) && (bare.len() > 1 || !opens));
        if !is_own || words.last() != Some(&"…") {
            words.push(if is_own { "…" } else { word });
        }
    }
    // In so short a message, what is quoted is LLVM's own.
    let is_short = words.iter().filter(|word| !matches!(**word, "…" | "or")).count() < 2;
    if is_short { message.to_owned() } else { words.join(" ") }
}
