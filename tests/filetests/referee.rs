//! Asks `llvm-as` about the cases, so that no mark enshrines a wrong verdict.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use rayon::prelude::*;

use crate::cases::{Case, Program};
use crate::{checker, marks};

/// The release that judges a case which names none.
const USUAL_RELEASE: u32 = 22;

pub const DROPPING_CODES: [&str; 2] = ["dropped-debug-info", "debug-record-above-phi"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Accepts,
    DropsDebugInfo,
    Rejects,
    Crashes,
}

struct Question {
    /// The place and name of the case, and the title of the fix if it is about one.
    subject: String,
    program: Program,
    expected: Verdict,
}

pub fn disagreements(cases: &[&Case]) -> Vec<String> {
    let judged: Vec<&Case> = cases.iter().copied().filter(|case| case.is_judged).collect();
    let questions: Vec<Question> = judged.iter().map(|case| as_written(case)).chain(clean_fixes(&judged)).collect();
    questions.par_iter().filter_map(disagreement).collect()
}

fn subject(case: &Case) -> String {
    format!("{}:{}: {}", case.file, case.line, case.name)
}

fn as_written(case: &Case) -> Question {
    let has = |heading: &str| marks::has(&case.body, case.program.dialect, heading);
    let drops = DROPPING_CODES.iter().any(|code| has(&format!("warning[{code}]")));
    let expected = if has("error[") { Verdict::Rejects } else { accepted(drops) };
    Question { subject: subject(case), program: case.program.clone(), expected }
}

fn accepted(drops_debug_info: bool) -> Verdict {
    if drops_debug_info { Verdict::DropsDebugInfo } else { Verdict::Accepts }
}

/// The text after each fix, if it is a whole module in which phiscope finds no error.
fn clean_fixes(cases: &[&Case]) -> Vec<Question> {
    let reports = checker::check(&cases.iter().map(|case| &case.program).collect::<Vec<_>>());
    let mut questions = Vec::new();
    for (case, diagnostics) in cases.iter().zip(reports) {
        questions.extend(diagnostics.iter().flat_map(|diagnostic| &diagnostic.fixes).map(|fix| Question {
            subject: format!("{}, after \"{}\"", subject(case), fix.title),
            program: Program { text: fix.applied_to(&case.program.text), ..case.program.clone() },
            expected: Verdict::Accepts,
        }));
    }
    questions.retain(|question| !question.program.text.contains("; phiscope: fragment"));
    let remaining = checker::check(&questions.iter().map(|question| &question.program).collect::<Vec<_>>());
    let clean = questions.into_iter().zip(remaining).filter(|(_, left)| left.iter().all(|it| it.severity != "error"));
    let judged = clean.map(|(question, left)| {
        let drops = left.iter().any(|it| DROPPING_CODES.contains(&it.code.as_str()));
        Question { expected: accepted(drops), ..question }
    });
    judged.collect()
}

fn disagreement(Question { subject, program, expected }: &Question) -> Option<String> {
    let tool = format!("llvm-as-{}", program.release.unwrap_or(USUAL_RELEASE));
    let (verdict, stderr) = assemble(&tool, &[], &program.text);
    let said: String = stderr.lines().take(3).map(|line| format!("    {line}\n")).collect();
    (verdict != *expected).then(|| format!("{subject}: phiscope {expected:?}, {tool} {verdict:?}\n{said}"))
}

/// What a release says of a text that it does not accept whole.
pub fn complaint(release: u32, flags: &[&str], text: &str) -> Option<String> {
    let (verdict, said) = assemble(&format!("llvm-as-{release}"), flags, text);
    matches!(verdict, Verdict::Rejects | Verdict::DropsDebugInfo).then_some(said)
}

fn assemble(tool: &str, flags: &[&str], text: &str) -> (Verdict, String) {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(text.as_bytes()).unwrap();
    input.rewind().unwrap();
    let mut command = Command::new(tool);
    // A crash would otherwise spend seconds on its backtrace.
    command.arg("-disable-output").args(flags).env("LLVM_DISABLE_SYMBOLIZATION", "1");
    let output = command.stdin(input).stdout(Stdio::null()).output();
    let output = output.unwrap_or_else(|why| panic!("cannot run {tool}: {why}"));
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    let verdict = match output.status.code() {
        Some(0) => accepted(said.contains("ignoring invalid debug info") || said.contains("ignoring debug info")),
        Some(1) => Verdict::Rejects,
        // So it ends when a module that has debug information is wrong in another way.
        _ if said.contains("Broken module found") => Verdict::Rejects,
        _ => Verdict::Crashes,
    };
    (verdict, said)
}
