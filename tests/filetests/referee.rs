//! Asks `llvm-as` about the cases, so that no mark enshrines a wrong verdict.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use rayon::prelude::*;

use crate::cases::{Case, Program};
use crate::{checker, marks};

/// The release that judges a case which names none.
const USUAL_RELEASE: u32 = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Accepts,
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
    let expected = if marks::has_error(&case.body, case.program.dialect) { Verdict::Rejects } else { Verdict::Accepts };
    Question { subject: subject(case), program: case.program.clone(), expected }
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
    let is_clean = remaining.iter().map(|diagnostics| diagnostics.iter().all(|it| it.severity != "error"));
    questions.into_iter().zip(is_clean).filter_map(|(question, is_clean)| is_clean.then_some(question)).collect()
}

fn disagreement(Question { subject, program, expected }: &Question) -> Option<String> {
    let tool = format!("llvm-as-{}", program.release.unwrap_or(USUAL_RELEASE));
    let (verdict, stderr) = assemble(&tool, &program.text);
    let said: String = stderr.lines().take(3).map(|line| format!("    {line}\n")).collect();
    (verdict != *expected).then(|| format!("{subject}: phiscope {expected:?}, {tool} {verdict:?}\n{said}"))
}

fn assemble(tool: &str, text: &str) -> (Verdict, String) {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(text.as_bytes()).unwrap();
    input.rewind().unwrap();
    let output = Command::new(tool).args(["-o", "-"]).stdin(input).stdout(Stdio::null()).output();
    let output = output.unwrap_or_else(|why| panic!("cannot run {tool}: {why}"));
    let verdict = match output.status.code() {
        Some(0) => Verdict::Accepts,
        Some(1) => Verdict::Rejects,
        _ => Verdict::Crashes,
    };
    (verdict, String::from_utf8_lossy(&output.stderr).into_owned())
}
