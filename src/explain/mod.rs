//! What each code means, with a wrong and a right example.
//!
//! Each code has a Markdown file beside its rule, whose first paragraph is its summary. The tests run its
//! examples through phiscope and through `llvm-as`, which must say the first wording listed.

mod messages;

use crate::ide::levels::parse_code;
use crate::ir::Code;

const INTRODUCTION: &str = include_str!("introduction.md");

/// The explanation of one code.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub code: Code,
    /// In Markdown, without the heading.
    pub text: &'static str,
}

/// Every rule, in the order of the page.
pub fn rules() -> impl Iterator<Item = Rule> {
    Code::ALL.iter().copied().map(Rule::of)
}

impl Rule {
    fn of(code: Code) -> Rule {
        Rule { code, text: code.explanation().trim() }
    }

    /// Its first paragraph, on one line.
    pub fn summary(&self) -> String {
        self.text.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// The word for its usual severity.
    pub fn severity(&self) -> &'static str {
        self.code.severity().name()
    }
}

/// The rule with this code, or else those that LLVM words in this way, the likeliest first. An error is a message for the user.
pub fn matching(query: &str) -> Result<Vec<Rule>, String> {
    let is_code = !query.trim().contains(char::is_whitespace);
    let codes = if is_code { vec![parse_code(query)?] } else { messages::codes_for(query) };
    let found: Vec<Rule> = codes.into_iter().map(Rule::of).collect();
    if found.is_empty() {
        return Err("no rule lists these words of LLVM's; `phiscope check` on the file gives the code".to_owned());
    }
    Ok(found)
}

/// All of it as one page of Markdown, which is `docs/rules.md`.
pub fn page() -> String {
    let row = |rule: Rule| format!("| [`{0}`](#{0}) | {1} | {2} |\n", rule.code, rule.severity(), rule.summary());
    let rows: String = rules().map(row).collect();
    let mut page = format!("{INTRODUCTION}\n| Code | Severity | Meaning |\n| --- | --- | --- |\n{rows}");
    for chapter in Code::ALL.chunk_by(|one, next| one.chapter() == next.chapter()) {
        page += &format!("\n## {}\n", chapter[0].chapter());
        page.extend(chapter.iter().map(|code| format!("\n### {code}\n\n{}", code.explanation())));
    }
    page
}
