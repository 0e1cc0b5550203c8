//! What the commands of a `split-file` test tell of its parts.

use rustc_hash::FxHashSet;

use crate::lit::{Command, Script, names_part};

/// The files that commands name, by what is done with them.
pub struct Uses<'a> {
    joined: FxHashSet<&'a str>,
    compared: FxHashSet<&'a str>,
    read: FxHashSet<&'a str>,
}

impl<'a> Uses<'a> {
    pub fn of(script: &'a Script) -> Uses<'a> {
        let all = || script.commands.iter();
        let grown: FxHashSet<&str> = all().filter(|command| command.appends).flat_map(Command::outputs).collect();
        let joins = |command: &&Command| {
            let several = command.inputs().count() + usize::from(command.is_piped) > 1;
            let adds_to_more = command.outputs().any(|file| grown.contains(file));
            adds_to_more || (command.program == "cat" && (several || command.inputs().any(|it| it.contains('*'))))
        };
        let compares = |command: &&Command| command.is_text_tool();
        Uses {
            joined: all().filter(joins).flat_map(Command::inputs).chain(grown.iter().copied()).collect(),
            compared: all().filter(compares).flat_map(Command::inputs).collect(),
            read: all().filter(|command| !compares(command)).flat_map(Command::inputs).collect(),
        }
    }

    /// Whether a part is put together with other text, whose names it may then use.
    pub fn is_joined(&self, part: &str) -> bool {
        self.joined.iter().any(|word| names_part(word, part))
    }

    /// Whether a part is only searched, compared or edited, as an expected output or a template is.
    pub fn is_only_text(&self, part: &str) -> bool {
        let is_among = |words: &FxHashSet<&str>| words.iter().any(|word| names_part(word, part));
        is_among(&self.compared) && !is_among(&self.read)
    }
}
