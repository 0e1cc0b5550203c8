//! One program's part in a command line.

use super::shell::{Token, tokens};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// Where its `RUN:` starts.
    pub offset: u32,
    /// In lower case, and without a folder, a `%`, a version or `.exe`: `/usr/bin/FileCheck-22` is `filecheck`.
    pub program: String,
    /// The program is named by a substitution, so it may be any.
    pub is_substituted: bool,
    pub arguments: Vec<String>,
    /// It stands under `not` or `!`, or before `||`.
    pub may_fail: bool,
    /// It reads what the command before it writes.
    pub is_piped: bool,
    /// The file after `<`.
    pub input: Option<String>,
    /// The files after `>` and its kin.
    pub redirections: Vec<String>,
    /// Its output is added to what the file holds.
    pub appends: bool,
    /// Its messages go to a pipe or a file.
    pub keeps_messages: bool,
}

/// The words that run the rest of their command.
const WRAPPERS: [&str; 11] = ["env", "time", "timeout", "exec", "command", "xargs", "then", "else", "do", "{", ""];
/// The same, for a command that may fail.
const NEGATIONS: [&str; 4] = ["not", "!", "if", "expect_crash"];

pub fn commands(line: &str, offset: u32) -> Vec<Command> {
    let mut commands = Vec::new();
    let mut command = Command { offset, ..Command::default() };
    let mut tokens = tokens(line).into_iter().peekable();
    while let Some(token) = tokens.next() {
        match token {
            Token::Word(word) => command.add_word(word),
            Token::Operator(operator) if operator.contains(['<', '>']) => {
                if let Some(Token::Word(file)) = tokens.next_if(|it| matches!(it, Token::Word(_))) {
                    command.redirect(&operator, file);
                }
            }
            Token::Operator(operator) => {
                command.may_fail |= operator == "||";
                command.keeps_messages |= operator == "|&";
                let next = Command { offset, is_piped: matches!(operator.as_str(), "|" | "|&"), ..Command::default() };
                commands.push(std::mem::replace(&mut command, next));
            }
        }
    }
    commands.push(command);
    commands.retain(|command| !command.program.is_empty());
    commands
}

impl Command {
    fn add_word(&mut self, word: String) {
        if !self.program.is_empty() {
            self.arguments.push(word);
            return;
        }
        let word = word.trim_start_matches('(');
        let name = program_name(word);
        let is_for_wrapper = word.starts_with(|it: char| it == '-' || it.is_ascii_digit()) || word.contains('=');
        if NEGATIONS.contains(&name.as_str()) || name.starts_with("not_") {
            self.may_fail = true;
        } else if !is_for_wrapper && !WRAPPERS.contains(&name.as_str()) {
            self.is_substituted = base_name(word).starts_with(['%', '$', '`']);
            self.program = name;
        }
    }

    fn redirect(&mut self, operator: &str, file: String) {
        if operator.starts_with('<') {
            self.input = Some(file);
        } else if file != "/dev/null" {
            self.keeps_messages |= operator.starts_with(['2', '&']) || operator == ">&";
            self.appends |= operator.ends_with(">>");
            self.redirections.extend(Some(file).filter(|file| file != "1" && file != "2"));
        }
    }

    /// The values of `-name=value` and `-name value`, with one dash or two.
    pub fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.arguments.iter().enumerate().filter_map(move |(index, argument)| {
            match option(argument)?.strip_prefix(name)? {
                "" => self.arguments.get(index + 1).map(String::as_str),
                rest => rest.strip_prefix('='),
            }
        })
    }

    /// Whether an option begins like this.
    pub fn has_option(&self, start: &str) -> bool {
        self.arguments.iter().filter_map(|argument| option(argument)).any(|option| option.starts_with(start))
    }

    /// The files that it writes.
    pub fn outputs(&self) -> impl Iterator<Item = &str> {
        let by_option = self.values("o").filter(|&file| file != "-" && file != "/dev/null");
        by_option.chain(self.redirections.iter().map(String::as_str))
    }

    /// The words that may name a file which it reads.
    pub fn inputs(&self) -> impl Iterator<Item = &str> {
        let previous = std::iter::once("").chain(self.arguments.iter().map(String::as_str));
        let operands =
            self.arguments.iter().zip(previous).filter(|(word, before)| !word.starts_with('-') && *before != "-o");
        operands.map(|(word, _)| word.as_str()).chain(self.input.as_deref())
    }

    /// Whether it only searches, compares or edits text.
    pub fn is_text_tool(&self) -> bool {
        const TOOLS: [&str; 14] = [
            "filecheck",
            "grep",
            "egrep",
            "diff",
            "cmp",
            "sed",
            "awk",
            "tr",
            "sort",
            "head",
            "tail",
            "count",
            "test",
            "ls",
        ];
        TOOLS.contains(&self.program.as_str())
    }
}

/// Whether a word of a command names the file that `split-file` makes of a part. It may hold a `*`.
pub fn names_part(word: &str, part: &str) -> bool {
    match base_name(word).split_once('*') {
        Some((start, end)) => base_name(part).strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => word.strip_suffix(part).is_some_and(|folder| folder.is_empty() || folder.ends_with('/')),
    }
}

fn option(argument: &str) -> Option<&str> {
    argument.strip_prefix("--").or_else(|| argument.strip_prefix('-'))
}

pub fn base_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn program_name(word: &str) -> String {
    let name = base_name(word).trim_start_matches('%').to_ascii_lowercase();
    let name = name.strip_suffix(".exe").or(name.strip_suffix(".py")).unwrap_or(&name);
    let versioned = name.rsplit_once('-').filter(|(_, version)| version.parse::<f32>().is_ok());
    versioned.map_or(name, |(name, _)| name).to_owned()
}
