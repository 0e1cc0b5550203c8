//! `phiscope explain`, and `docs/rules.md`, from the Markdown files beside this one.
//!
//! Each code has one `###` section there, whose first paragraph is its summary. The tests run its
//! examples through phiscope and through `llvm-as`, which must say the first wording listed.

use annotate_snippets::renderer::DEFAULT_EMPHASIS_STYLE;

use super::args::Explain;
use super::terminal::{Look, Terminal};
use super::{Failure, Status};
use crate::ide::levels::parse_code;
use crate::ir::{Code, Severity};

const INTRODUCTION: &str = include_str!("introduction.md");
const CHAPTERS: [&str; 7] = [
    include_str!("phis.md"),
    include_str!("blocks.md"),
    include_str!("names.md"),
    include_str!("types.md"),
    include_str!("modules.md"),
    include_str!("bril.md"),
    include_str!("reading.md"),
];

pub fn run(arguments: &Explain, terminal: &mut Terminal) -> Result<Status, Failure> {
    let look = terminal.out.look;
    let text = match &arguments.code {
        _ if arguments.all => page(),
        None => list(look),
        Some(query) => matching(query)?.iter().map(|rule| rule.for_terminal(look)).collect::<Vec<_>>().join("\n"),
    };
    terminal.out.write(text.as_bytes());
    Ok(Status::Clean)
}

pub struct Rule {
    pub code: Code,
    /// In Markdown, without the heading.
    pub text: &'static str,
}

/// Every rule, in the order of the page.
pub fn rules() -> impl Iterator<Item = Rule> {
    CHAPTERS.into_iter().flat_map(|chapter| chapter.split("\n### ")).filter_map(|section| {
        let (name, text) = section.split_once('\n')?;
        Some(Rule { code: Code::from_name(name.trim())?, text: text.trim() })
    })
}

impl Rule {
    pub fn summary(&self) -> String {
        self.text.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn severity(&self) -> &'static str {
        match self.code.severity() {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Hint => "hint",
        }
    }

    fn wordings(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(|line| line.strip_prefix("- `")?.strip_suffix('`'))
    }

    fn for_terminal(&self, look: Look) -> String {
        let mut text = format!("{} ({})\n\n", look.paint(DEFAULT_EMPHASIS_STYLE, self.code), self.severity());
        let mut in_example = false;
        for line in self.text.lines() {
            match line {
                _ if line.starts_with("```") => in_example = !in_example,
                "" => text += "\n",
                _ if in_example => text += &format!("    {line}\n"),
                _ => text += &format!("{line}\n"),
            }
        }
        text
    }
}

/// The rule with this code, or else those that LLVM words in this way.
fn matching(query: &str) -> Result<Vec<Rule>, Failure> {
    let words = query.trim().to_lowercase();
    if !words.contains(' ') {
        let code = parse_code(query)?;
        return Ok(rules().filter(|rule| rule.code == code).collect());
    }
    let is_wording = |wording: &str| {
        let wording = wording.to_lowercase();
        wording.contains(&words) || words.contains(&wording)
    };
    let found: Vec<Rule> = rules().filter(|rule| rule.wordings().any(is_wording)).collect();
    if found.is_empty() {
        return Err("no rule lists these words of LLVM's; `phiscope check` on the file gives the code".to_owned());
    }
    Ok(found)
}

fn list(look: Look) -> String {
    let width = Code::ALL.iter().map(|code| code.name().len()).max().unwrap_or_default();
    let line = |rule: Rule| {
        let name = look.paint(DEFAULT_EMPHASIS_STYLE, format!("{:width$}", rule.code.name()));
        format!("{name}  {:7}  {}\n", rule.severity(), rule.summary())
    };
    rules().map(line).collect()
}

fn page() -> String {
    let row = |rule: Rule| format!("| [`{0}`](#{0}) | {1} | {2} |\n", rule.code, rule.severity(), rule.summary());
    let rows: String = rules().map(row).collect();
    format!("{INTRODUCTION}\n| Code | Severity | Meaning |\n| --- | --- | --- |\n{rows}\n{}", CHAPTERS.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_is_explained_once() {
        let mut explained: Vec<Code> = rules().map(|rule| rule.code).collect();
        explained.sort();
        assert_eq!(explained, Code::ALL, "add a section to a Markdown file in src/cli/explain");
    }
}
