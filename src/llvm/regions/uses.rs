//! What the commands of a `split-file` test tell of its parts.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lit::{Command, Script, base_name, names_part};

/// The files that commands name, by what is done with them.
pub struct Uses<'a> {
    joined: Files<'a>,
    edited: Files<'a>,
    compared: Files<'a>,
    read: Files<'a>,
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
        Uses {
            joined: Files::new(all().filter(joins).flat_map(Command::inputs).chain(grown.iter().copied())),
            edited: Files::new(all().filter(|command| command.program == "sed").flat_map(Command::inputs)),
            compared: Files::new(all().filter(|command| command.is_text_tool()).flat_map(Command::inputs)),
            read: Files::new(all().filter(|command| !command.is_text_tool()).flat_map(Command::inputs)),
        }
    }

    /// Whether a part is put together with other text, whose names it may then use.
    pub fn is_joined(&self, part: &str) -> bool {
        self.joined.has(part)
    }

    /// Whether a part becomes IR only once `sed` has filled it in.
    pub fn is_template(&self, part: &str) -> bool {
        self.edited.has(part) && !self.read.has(part)
    }

    /// Whether a part is only searched, compared or edited, as an expected output is.
    pub fn is_only_text(&self, part: &str) -> bool {
        self.compared.has(part) && !self.read.has(part)
    }
}

/// Words of commands, by the last part of their path. Those with a `*` are under `*`.
struct Files<'a>(FxHashMap<&'a str, Vec<&'a str>>);

impl<'a> Files<'a> {
    /// Of so many words with one name, the rest is not looked at.
    const MOST_ALIKE: usize = 256;

    fn new(words: impl Iterator<Item = &'a str>) -> Files<'a> {
        let mut files: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
        for word in words {
            let alike = files.entry(if base_name(word).contains('*') { "*" } else { base_name(word) }).or_default();
            if alike.len() < Files::MOST_ALIKE && !alike.contains(&word) {
                alike.push(word);
            }
        }
        Files(files)
    }

    fn has(&self, part: &str) -> bool {
        [base_name(part), "*"].iter().filter_map(|name| self.0.get(name)).flatten().any(|word| names_part(word, part))
    }
}
