//! `phiscope explain`.

use annotate_snippets::renderer::DEFAULT_EMPHASIS_STYLE;

use super::args::Explain;
use super::terminal::{Look, Terminal};
use super::{Failure, Status};
use crate::explain::{Rule, matching, page, rules};

pub fn run(arguments: &Explain, terminal: &mut Terminal) -> Result<Status, Failure> {
    let look = terminal.out.look;
    let text = match &arguments.code {
        _ if arguments.all => page(),
        None => list(look),
        Some(query) => matching(query)?.iter().map(|rule| in_full(rule, look)).collect::<Vec<_>>().join("\n"),
    };
    terminal.out.write(text.as_bytes());
    Ok(Status::Clean)
}

fn list(look: Look) -> String {
    let width = rules().map(|rule| rule.code.name().len()).max().unwrap_or_default();
    let line = |rule: Rule| {
        let name = look.paint(DEFAULT_EMPHASIS_STYLE, format!("{:width$}", rule.code.name()));
        format!("{name}  {:7}  {}\n", rule.severity(), rule.summary())
    };
    rules().map(line).collect()
}

fn in_full(rule: &Rule, look: Look) -> String {
    let mut text = format!("{} ({})\n\n", look.paint(DEFAULT_EMPHASIS_STYLE, rule.code), rule.severity());
    let mut in_example = false;
    for line in rule.text.lines() {
        match line {
            _ if line.starts_with("```") => in_example = !in_example,
            "" => text += "\n",
            _ if in_example => text += &format!("    {line}\n"),
            _ => text += &format!("{line}\n"),
        }
    }
    text
}
