//! `phiscope explain`.

use annotate_snippets::renderer::DEFAULT_EMPHASIS_STYLE;

use super::args::Explain;
use super::terminal::{Look, Terminal};
use super::{Failure, Status};
use crate::explain::{Rule, matching, page, rules};

pub fn run(arguments: &Explain, terminal: &mut Terminal) -> Result<Status, Failure> {
    let look = terminal.out.look;
    let text = match arguments.code.join(" ").as_str() {
        _ if arguments.all => page(),
        "" => list(&Vec::from_iter(rules()), look),
        query => answer(&matching(query)?, look),
    };
    terminal.out.write(text.as_bytes());
    Ok(Status::Clean)
}

fn answer(found: &[Rule], look: Look) -> String {
    match found {
        [] => String::new(),
        [only] => in_full(only, look),
        [first, others @ ..] => format!("{}\nLLVM says the same of:\n\n{}", in_full(first, look), list(others, look)),
    }
}

fn list(rules: &[Rule], look: Look) -> String {
    let width = rules.iter().map(|rule| rule.code.name().len()).max().unwrap_or_default();
    let line = |rule: &Rule| {
        let name = look.paint(DEFAULT_EMPHASIS_STYLE, format!("{:width$}", rule.code.name()));
        format!("{name}  {:7}  {}\n", rule.severity(), rule.summary())
    };
    rules.iter().map(line).collect()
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
