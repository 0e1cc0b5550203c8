//! Random programs print the same in either SSA form, and out of it again.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::machine::{Phis, parse, run};
use crate::bril::{Conversion, Form, convert};
use crate::fixture::Fixture;
use crate::ir::{Code, Options, Severity};

const INPUTS: [[i64; 2]; 3] = [[0, 1], [7, -3], [-20, 50]];
const VARIABLES: [&str; 6] = ["a", "b", "x", "y", "z", "x.1"];

/// Any control flow, irreducible loops and dead code included, over variables that are not always
/// defined. `fuel` runs out, so it ends. With `mixed`, it has phis, sets and gets in no discipline.
fn program(random: &mut Rng, mixed: bool) -> String {
    let blocks = random.usize(1..7);
    let mut lines: Vec<String> = ["fuel: int = const 12;", "one: int = const 1;"].map(String::from).into();
    for name in VARIABLES[2..].iter().filter(|_| random.u8(..3) > 0) {
        lines.push(format!("{name}: int = const {};", lines.len() * 100));
    }
    // Each block is entered through its own gate, `.gN`, which is the one predecessor of `.bN`.
    let exits: Vec<[usize; 2]> = (0..blocks).map(|_| [random.usize(..blocks), random.usize(..blocks)]).collect();
    let kinds: Vec<u8> = (0..blocks).map(|_| random.u8(..8)).collect();
    let leads_to = |from: usize, to: usize| match kinds[from] {
        0 => false,
        1 => from + 1 == to,
        2 => exits[from][0] == to,
        _ => exits[from].contains(&to),
    };
    for block in 0..blocks {
        lines.push(format!(".g{block}:"));
        let mut labels: Vec<String> =
            (0..blocks).filter(|&it| leads_to(it, block)).map(|it| format!(".b{it}")).collect();
        labels.extend((block == 0).then(|| ".start".to_owned()));
        for name in VARIABLES.iter().filter(|_| mixed && !labels.is_empty() && random.u8(..3) == 0).collect::<Vec<_>>()
        {
            let source = |_| if random.u8(..12) == 0 { "__undefined" } else { VARIABLES[random.usize(..6)] };
            let sources: Vec<&str> = labels.iter().map(source).collect();
            lines.push(format!("{name}: int = phi {} {};", sources.join(" "), labels.join(" ")));
        }
        lines.push(format!("fuel: int = sub fuel one; go: bool = lt one fuel; br go .b{block} .end;\n.b{block}:"));
        lines.extend((0..random.u8(..6)).map(|_| statement(random, mixed)));
        let [first, second] = exits[block];
        lines.push(match kinds[block] {
            0 => "ret;".to_owned(),
            1 => "# falls through".to_owned(),
            2 => format!("jmp .g{first};"),
            _ => format!("c: bool = lt {} fuel;\nbr c .g{first} .g{second};", VARIABLES[random.usize(..3)]),
        });
    }
    let start = if mixed || random.bool() { ".start:\n" } else { "" };
    let mut text = format!("@main(a: int, b: int) {{\n{start}");
    for line in lines {
        text += &line;
        text += if line.starts_with('#') || random.u8(..6) > 0 { "\n" } else { [" ", " # note\n"][random.usize(..2)] };
    }
    text + ".end:\nprint a;\n}\n"
}

fn statement(random: &mut Rng, mixed: bool) -> String {
    let [to, one, other] = [(); 3].map(|()| VARIABLES[random.usize(..VARIABLES.len())]);
    match random.u8(..if mixed { 12 } else { 8 }) {
        0 => format!("{to}: int = const {};", random.i8(..)),
        1 | 2 => format!("{to}: int = add {one} {other};"),
        3..=5 => format!("{to}: int = id {one};"),
        6 | 7 => format!("print {one};"),
        8 | 9 => format!("set {to} {one};"),
        10 => format!("{to}: int = get;"),
        _ => format!("{to}: int = undef;"),
    }
}

/// Copy propagation, which gives SSA the overlapping lifetimes of the swap and lost-copy problems.
fn without_copies(ssa: &str) -> String {
    let statements = parse(ssa);
    let copies: HashMap<&str, &str> =
        statements.iter().filter(|it| it.words[0] == "id").map(|it| (it.destination.unwrap().0, it.words[1])).collect();
    let mut text = "@main(a: int, b: int) {\n".to_owned();
    for mut statement in parse(ssa) {
        let skipped = if statement.words[0] == "set" { 2 } else { 1 };
        for word in statement.words.iter_mut().skip(skipped) {
            // Dead code may copy in a circle.
            *word = std::iter::successors(Some(*word), |it| copies.get(it).copied()).take(50).last().unwrap();
        }
        text.extend(statement.destination.map(|(name, of)| format!("{name}: {of} = ")));
        text += &(statement.words.join(" ") + if statement.words[0].starts_with('.') { ":\n" } else { ";\n" });
    }
    text + "}\n"
}

#[track_caller]
fn converted(text: &str, conversion: Conversion) -> String {
    let new = convert(text.as_bytes(), conversion).unwrap_or_else(|refusal| panic!("{refusal:?}\n{text}"));
    let new = String::from_utf8(new).unwrap();
    let findings =
        Fixture::with(Options { ssa: conversion != Conversion::From, ..Options::default() }, &new).findings();
    let error = findings.iter().find(|it| it.severity == Severity::Error);
    assert_eq!(error.map(|it| &it.diagnostic.message), None, "{text}\n{new}");
    assert!(findings.iter().all(|it| it.diagnostic.code != Code::PhiOrder), "{new}");
    assert_eq!(new.matches('#').count(), text.matches('#').count(), "{text}\n{new}");

    let allowed: &[&str] = match conversion {
        Conversion::To(Form::SetGet) => &["set", "get", "undef"],
        Conversion::To(Form::Phi) => &["phi", "__undefined"],
        Conversion::From => &[],
    };
    let words: HashSet<&str> = parse(&new).into_iter().flat_map(|it| it.words).collect();
    let all = ["set", "get", "undef", "phi", "__undefined"];
    assert!(all.iter().all(|word| allowed.contains(word) || !words.contains(word)), "{new}");
    new
}

/// Asserts that `new` prints what `old` prints, up to where `old` is stuck. Gives the runs that end.
#[track_caller]
fn assert_same_output(old: &str, new: &str, phis: Phis) -> Vec<(usize, usize)> {
    let mut finished = Vec::new();
    for arguments in INPUTS {
        let before = run(old, arguments, Phis::Together);
        let after = run(new, arguments, phis);
        if before.is_stuck {
            assert!(after.output.starts_with(&before.output), "{arguments:?}\n{old}\n{new}");
        } else {
            assert_eq!((after.is_stuck, after.output), (false, before.output), "{arguments:?}\n{old}\n{new}");
            finished.push((before.steps, after.steps));
        }
    }
    finished
}

fn well_formed_programs(seed: u64, mixed: bool) -> impl Iterator<Item = String> {
    let mut random = Rng::with_seed(seed);
    std::iter::repeat_with(move || program(&mut random, mixed))
        .filter(|text| convert(text.as_bytes(), Conversion::From).is_ok())
}

#[test]
fn plain_programs_go_into_ssa_and_out_again() {
    let mut finished = 0;
    let mut partly_defined = 0;
    for text in well_formed_programs(1, false).take(150) {
        let is_sound = Fixture::new(&text).findings().iter().all(|it| it.diagnostic.code != Code::MaybeUndefined);
        partly_defined += usize::from(!is_sound);
        assert!(!is_sound || INPUTS.iter().all(|&it| !run(&text, it, Phis::Together).is_stuck), "{text}");
        for form in [Form::SetGet, Form::Phi] {
            let ssa = converted(&text, Conversion::To(form));
            assert_same_output(&text, &ssa, Phis::Together);
            assert_same_output(&text, &ssa, Phis::InOrder);
            let steps = assert_same_output(&text, &converted(&ssa, Conversion::From), Phis::Together);
            assert!(!is_sound || steps.iter().all(|(before, after)| before == after), "copies are left\n{ssa}");
            finished += steps.len();
            assert_same_output(&text, &converted(&without_copies(&ssa), Conversion::From), Phis::Together);
        }
    }
    assert!(finished > 500 && partly_defined > 10, "{finished} runs ended, {partly_defined} programs had a warning");
}

#[test]
fn any_mixture_of_the_forms_leaves_ssa_and_enters_it() {
    let mut finished = 0;
    for text in well_formed_programs(2, true).take(150) {
        for conversion in [Conversion::From, Conversion::To(Form::SetGet), Conversion::To(Form::Phi)] {
            finished += assert_same_output(&text, &converted(&text, conversion), Phis::InOrder).len();
        }
    }
    assert!(finished > 300, "only {finished} runs ended");
}
