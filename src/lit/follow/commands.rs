//! The commands of a test may depend on a name too. They are never rewritten.

use super::fragile::forbids_new_name;
use super::mentions::{Mention, mentions};
use super::names::Symbol;
use super::rename::Rename;
use super::words::is_distinctive;
use crate::lit::Command;
use crate::text::Span;

pub fn check_local(rename: &Rename<'_>) -> Result<(), String> {
    let is_meant = |command: &Command, mention: &Mention<'_>| {
        let is_searched = command.is_text_tool() && is_distinctive(mention.name);
        mention.is_set_off() && ((mention.has_sigil("%") && command.is_text_tool()) || is_searched)
    };
    check(rename, is_meant)
}

pub fn check_symbol(rename: &Rename<'_>, symbol: &Symbol) -> Result<(), String> {
    let is_global = symbol.is_global;
    let links_by_name = rename.tested.part.is_none() || symbol.is_in_other_part;
    for (index, command) in
        rename.script.commands.iter().enumerate().filter(|&(index, _)| rename.readers.concerned[index])
    {
        let starts_there =
            is_global && rename.change.old == "main" && ["lli", "brili"].contains(&command.program.as_str());
        let is_linked = rename.readers.linked[index] && links_by_name && !command.is_text_tool();
        if starts_there || is_linked || rename.tested.tools.command_depends_on(command, symbol, &rename.change.old) {
            return Err(rename.refusal("command", command.offset));
        }
    }
    check(rename, |command, mention| {
        let is_option = mention.before.is_empty() && mention.head.starts_with('-');
        let is_file = mention.before.contains(['%', '/']) && !mention.before.contains(',') && !command.is_text_tool();
        let is_named = mention.is_whole() || (mention.is_set_off() && is_distinctive(mention.name));
        is_named && !is_option && !is_file && (is_global || mention.has_sigil(rename.change.sigil))
    })
}

fn check(rename: &Rename<'_>, is_meant: impl Fn(&Command, &Mention<'_>) -> bool) -> Result<(), String> {
    for (command, _) in
        rename.script.commands.iter().zip(&rename.readers.concerned).filter(|(_, concerned)| **concerned)
    {
        let is_nameless = |word: &&String| {
            let option = word.trim_start_matches('-');
            option.starts_with("check-prefix") || rename.tested.tools.takes_no_name(option)
        };
        let is_scratch = |word: &&String| *word == "%s" || word.starts_with("%t");
        let words = command.arguments.iter().filter(|word| !is_nameless(word) && !is_scratch(word));
        let mut found = words.flat_map(|word| mentions(word.as_bytes(), Span::from(0..word.len()), &rename.change.old));
        let may_uncomment = command.program == "sed" && rename.homonyms.is_commented_out;
        // Inlining carries a number into the checks of another function, and an error may be about the number itself.
        let may_count = rename.change.is_numbered && (command.may_fail || rename.tested.tools.inlines(command));
        let forbids = command.values("implicit-check-not").any(|pattern| forbids_new_name(rename, pattern));
        if may_uncomment
            || may_count
            || forbids
            || (!rename.change.is_numbered && found.any(|mention| is_meant(command, &mention)))
        {
            return Err(rename.refusal("command", command.offset));
        }
    }
    Ok(())
}
