//! The commands of a test may depend on a name too. They are never rewritten.

use super::Rename;
use super::fragile::forbids_new_name;
use super::mentions::{Mention, mentions};
use super::vocabulary::{is_distinctive, means_something};
use crate::ir::{Key, Space, SymbolKind};
use crate::lit::{Command, Script};
use crate::text::Span;

/// The options whose values are never names of the module.
const NAMELESS: [&str; 9] =
    ["passes", "check-prefix", "mtriple", "march", "mcpu", "mattr", "aa-pipeline", "debug-only", "stop-"];

pub fn check_local(rename: &Rename<'_>, script: &Script) -> Result<(), String> {
    let is_meant = |command: &Command, mention: &Mention<'_>| {
        let is_searched = command.is_text_tool() && is_distinctive(mention.name);
        mention.is_set_off() && ((mention.has_sigil("%") && command.is_text_tool()) || is_searched)
    };
    check(rename, script, is_meant)
}

pub fn check_symbol(rename: &Rename<'_>, script: &Script, key: &Key) -> Result<(), String> {
    let chunk = rename.chunk;
    let is_global = key.space == Space::Global;
    let is_declared = chunk.definition(key).is_none_or(|(_, symbol)| symbol.kind == SymbolKind::Declaration);
    let is_special = rename.old.starts_with("llvm.") || (is_global && is_declared && means_something(&rename.old));
    let is_in_other_part = || {
        let others = chunk.snapshot().chunks().filter(|other| other.section != chunk.section);
        others.flat_map(|other| &other.unit().symbols).any(|symbol| symbol.key == *key)
    };
    let links_by_name = chunk.region().title.is_none() || is_in_other_part();
    for (index, command) in script.commands.iter().enumerate().filter(|&(index, _)| rename.readers.concerned[index]) {
        let starts_there = is_global && rename.old == "main" && ["lli", "brili"].contains(&command.program.as_str());
        let is_linked = rename.readers.linked[index] && links_by_name && !command.is_text_tool();
        let shows_encoding = is_global && command.program == "llvm-bcanalyzer";
        if is_special || starts_there || is_linked || shows_encoding {
            return Err(rename.refusal("command", command.offset));
        }
    }
    check(rename, script, |command, mention| {
        let is_option = mention.before.is_empty() && mention.head.starts_with('-');
        let is_file = mention.before.contains(['%', '/']) && !mention.before.contains(',') && !command.is_text_tool();
        let is_named = mention.is_whole() || (mention.is_set_off() && is_distinctive(mention.name));
        is_named && !is_option && !is_file && (is_global || mention.has_sigil(rename.sigil))
    })
}

fn check(
    rename: &Rename<'_>,
    script: &Script,
    is_meant: impl Fn(&Command, &Mention<'_>) -> bool,
) -> Result<(), String> {
    for (command, _) in script.commands.iter().zip(&rename.readers.concerned).filter(|(_, concerned)| **concerned) {
        let is_nameless =
            |word: &&String| NAMELESS.iter().any(|option| word.trim_start_matches('-').starts_with(option));
        let is_scratch = |word: &&String| *word == "%s" || word.starts_with("%t");
        let words = command.arguments.iter().filter(|word| !is_nameless(word) && !is_scratch(word));
        let mut found = words.flat_map(|word| mentions(word.as_bytes(), Span::from(0..word.len()), &rename.old));
        let may_uncomment = command.program == "sed" && rename.homonyms.is_commented_out;
        // Inlining carries a number into the checks of another function, and an error may be about the number itself.
        let inlines = || command.arguments.iter().any(|word| word.contains("inline"));
        let may_count = rename.is_numbered && (command.may_fail || inlines());
        let forbids = command.values("implicit-check-not").any(|pattern| forbids_new_name(rename, pattern));
        if may_uncomment
            || may_count
            || forbids
            || (!rename.is_numbered && found.any(|mention| is_meant(command, &mention)))
        {
            return Err(rename.refusal("command", command.offset));
        }
    }
    Ok(())
}
