//! A small interpreter for one function over integers, which shares no code with the dialect.

use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phis {
    Together,
    InOrder,
}

#[derive(Debug, Default)]
pub struct Run {
    pub output: Vec<i64>,
    pub steps: usize,
    /// It read a variable without a value, or used a placeholder.
    pub is_stuck: bool,
}

/// A statement as its words: `x: int = add a b;` is `x int add a b`, with `destination` split off.
pub struct Statement<'a> {
    pub destination: Option<(&'a str, &'a str)>,
    pub words: Vec<&'a str>,
}

pub fn parse(text: &str) -> Vec<Statement<'_>> {
    let mut statements = Vec::new();
    let mut words: Vec<&str> = Vec::new();
    let inside = &text[text.find('{').unwrap() + 1..text.rfind('}').unwrap()];
    for word in inside.lines().flat_map(|line| line.split('#').next().unwrap().split_whitespace()) {
        words.push(word.trim_end_matches([':', ';']));
        if word.ends_with(';') || (word.starts_with('.') && word.ends_with(':')) {
            let assigns = words.get(2) == Some(&"=");
            let destination = assigns.then(|| (words[0], words[1]));
            statements.push(Statement { destination, words: words.split_off(if assigns { 3 } else { 0 }) });
            words.clear();
        }
    }
    statements
}

/// Runs a function whose parameters are `a` and `b`. A placeholder is a value of `None`.
pub fn run(text: &str, arguments: [i64; 2], phis: Phis) -> Run {
    let mut run = Run::default();
    run.is_stuck = execute(&parse(text), arguments, phis, &mut run).is_none();
    run
}

fn execute(program: &[Statement<'_>], [a, b]: [i64; 2], phis: Phis, run: &mut Run) -> Option<()> {
    let mut variables: HashMap<&str, Option<i64>> = HashMap::from([("a", Some(a)), ("b", Some(b))]);
    let mut shadows = HashMap::new();
    let mut on_edge = HashMap::new();
    let mut previous = "";
    let mut current = "";
    let mut at = 0;
    let place = |label: &str| program.iter().position(|it| it.words == [label]).unwrap();
    while let Some(Statement { destination, words }) = program.get(at) {
        at += 1;
        if words[0].starts_with('.') {
            previous = current;
            current = words[0];
            on_edge = variables.clone();
            continue;
        }
        run.steps += 1;
        assert!(run.steps < 100_000, "the program does not end");
        let value = |index: usize| variables.get(words[index]).copied().flatten();
        let mut result = None;
        match words[0] {
            "const" => result = Some(words[1].parse().unwrap_or(0)),
            "add" => result = Some(value(1)?.wrapping_add(value(2)?)),
            "sub" => result = Some(value(1)?.wrapping_sub(value(2)?)),
            "lt" => result = Some(i64::from(value(1)? < value(2)?)),
            "id" => result = *variables.get(words[1])?,
            "undef" => {}
            "get" => result = *shadows.get(destination.unwrap().0)?,
            "set" => _ = shadows.insert(words[1], *variables.get(words[2])?),
            "phi" => {
                let source = words[words.iter().position(|word| *word == previous).unwrap() - words.len() / 2];
                result = (if phis == Phis::Together { &on_edge } else { &variables }).get(source).copied().flatten();
            }
            "print" => run.output.push(value(1)?),
            "jmp" => at = place(words[1]),
            "br" => at = place(words[if value(1)? == 1 { 2 } else { 3 }]),
            "ret" => break,
            other => panic!("`{other}` is not known here"),
        }
        match destination {
            Some((name, _)) if words[0] == "phi" && result.is_none() => _ = variables.remove(name),
            Some((name, _)) => _ = variables.insert(name, result),
            None => {}
        }
    }
    Some(())
}
