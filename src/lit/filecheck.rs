//! The calls of FileCheck in a script, and the prefixes that they read.

use rustc_hash::FxHashSet;

use super::{Command, Script};

pub struct FileChecks {
    pub calls: Vec<Call>,
    /// Those of all calls.
    pub prefixes: FxHashSet<String>,
    /// The words that make a line a comment to any call.
    pub comment_prefixes: FxHashSet<String>,
    /// False if a substitution or another program may read more.
    pub is_complete: bool,
}

pub struct Call {
    /// Its position among the commands of the script.
    pub command: usize,
    pub prefixes: Vec<String>,
}

impl FileChecks {
    pub fn of(script: &Script) -> FileChecks {
        let mut checks = FileChecks {
            calls: Vec::new(),
            prefixes: FxHashSet::default(),
            comment_prefixes: ["COM", "RUN"].map(str::to_owned).into_iter().collect(),
            is_complete: !script.commands.iter().any(may_hide_prefixes),
        };
        for (index, command) in script.commands.iter().enumerate() {
            let mut prefixes = listed(command, &["check-prefix", "check-prefixes"]);
            if prefixes.is_empty() && is_filecheck(command) {
                prefixes.push("CHECK".to_owned());
            }
            checks.comment_prefixes.extend(listed(command, &["comment-prefixes"]));
            checks.prefixes.extend(prefixes.iter().cloned());
            if !prefixes.is_empty() {
                checks.calls.push(Call { command: index, prefixes });
            }
        }
        // Without a call in sight, another test or a script may be what reads the check lines.
        let reads_the_test = |command: &Command| command.inputs().any(|file| file == "%s");
        checks.is_complete &= !checks.calls.is_empty() || script.commands.iter().any(reads_the_test);
        checks
    }
}

/// A project may wrap it in a substitution such as `%FileCheckAll`.
fn is_filecheck(command: &Command) -> bool {
    command.program == "filecheck" || (command.is_substituted && command.program.contains("filecheck"))
}

fn may_hide_prefixes(command: &Command) -> bool {
    let is_unknown = |word: &String| {
        let is_test_or_scratch = ["%s", "%S", "%t", "%p", "%/"].iter().any(|path| word.starts_with(path));
        let is_prefix = word.contains("-prefix") && word.contains(['%', '$', '`']);
        is_prefix || (word.starts_with(['%', '$', '`']) && !is_test_or_scratch)
    };
    let may_be_call = |word: &String| {
        let is_shell_text = word.contains("FileCheck ") || word.eq_ignore_ascii_case("FileCheck");
        is_shell_text
            || word.starts_with("%{")
            || (word.starts_with('%') && word.contains("check") && !word.contains(['/', '.']))
    };
    if command.program == "filecheck" {
        return command.arguments.iter().any(is_unknown);
    }
    let is_wrapper = command.program.starts_with(['{', '$', '`']) || command.program.contains("check");
    (command.is_substituted && is_wrapper) || command.arguments.iter().any(may_be_call)
}

fn listed(command: &Command, options: &[&str]) -> Vec<String> {
    let lists = options.iter().flat_map(|option| command.values(option));
    // A subshell's parenthesis may cling to its last word.
    let prefixes = lists.flat_map(|list| list.trim_end_matches(')').split(','));
    prefixes.filter(|prefix| !prefix.is_empty()).map(str::to_owned).collect()
}

/// The values of every `--check-prefix` and `--check-prefixes` in any text, even one that is never run.
pub fn named_prefixes(text: &str) -> impl Iterator<Item = &str> {
    text.split("-check-prefix").skip(1).flat_map(|rest| {
        let value = rest.strip_prefix("es").unwrap_or(rest).trim_start_matches(['=', ' ', '\t']);
        let list = value.split(|it: char| it.is_whitespace() || matches!(it, ';' | ')' | '<' | '>' | '|')).next();
        list.unwrap_or_default().split(',').map(|it| it.trim_matches(['"', '\''])).filter(|it| !it.is_empty())
    })
}
