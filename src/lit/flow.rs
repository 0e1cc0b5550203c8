//! Follows text through pipes and files: what each command is given, and what that was made from.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Command, Script};

/// What sort of text a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// The language of the test itself.
    Ir,
    Assembly,
    /// Messages, an analysis, or another language.
    Report,
    /// What the program under test prints as it runs.
    Result,
}

#[derive(Clone, Debug)]
pub struct Flow<'a> {
    pub output: Output,
    /// The files at its origin, which no command wrote.
    pub sources: BTreeSet<&'a str>,
}

/// More origins than this are not told apart.
const MOST_SOURCES: usize = 64;

/// For each command, what it is given.
pub fn flows(script: &Script) -> Vec<Flow<'_>> {
    let mut files: FxHashMap<&str, Flow<'_>> = FxHashMap::default();
    let mut piped = Flow { output: Output::Report, sources: BTreeSet::new() };
    let mut flows = Vec::new();
    for command in &script.commands {
        let mut given = Flow { output: Output::Ir, sources: BTreeSet::new() };
        if command.is_piped {
            given = piped;
        }
        for file in files_read(command) {
            match files.get(file) {
                Some(written) => given.add(written),
                None => _ = given.sources.insert(file),
            }
        }
        piped = Flow { output: output_of(command, given.output), sources: given.sources.clone() };
        files.extend(command.outputs().map(|file| (file, piped.clone())));
        flows.push(given);
    }
    flows
}

impl<'a> Flow<'a> {
    fn add(&mut self, other: &Flow<'a>) {
        self.output = other.output;
        self.sources.extend(other.sources.iter().take(MOST_SOURCES));
    }
}

fn files_read(command: &Command) -> Vec<&str> {
    if command.program == "filecheck" {
        // Its operand holds the check lines.
        return command.values("input-file").chain(command.input.as_deref()).collect();
    }
    let is_path = |word: &&str| word.starts_with('%') || word.contains(['/', '.']);
    let is_script =
        |word: &&str| command.is_text_tool() && !word.starts_with('%') && word.contains(['/', ' ', '*', '\\']);
    command.inputs().filter(|word| is_path(word) && !is_script(word)).collect()
}

fn output_of(command: &Command, given: Output) -> Output {
    let program = command.program.as_str();
    let prints_ir = match program {
        _ if command.is_text_tool() || matches!(program, "cat" | "tee") => return given,
        "lli" | "brili" | "brilirs" => return Output::Result,
        "llvm-mc" | "llvm-objdump" => return Output::Assembly,
        _ if program.starts_with("llc") || program == "clang" => {
            let prints_passes = ["stop-", "print-", "debug", "run-pass"].iter().any(|it| command.has_option(it));
            if !prints_passes && !command.has_option("emit-llvm") {
                return Output::Assembly;
            }
            !prints_passes
        }
        "llvm-dis" | "bril2txt" => true,
        _ => command.arguments.iter().any(|it| it == "-S") || program.ends_with("-opt"),
    };
    if prints_ir && !command.keeps_messages { Output::Ir } else { Output::Report }
}
